//! Orders a WebAssembly module's functions by name, and then drops the names.
//!
//! The copies of a generic function then lie side by side, within gzip's 32 kB window, which saves about 5%.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload, TypeRef,
};

pub(crate) fn compact(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    Order::by_name(wasm)?.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Order {
    /// Imported functions take the first indexes, and keep them.
    imported: u32,
    /// The old indexes of the module's own functions, in their new order.
    old: Vec<u32>,
    new: HashMap<u32, u32>,
}

impl Order {
    fn by_name(wasm: &[u8]) -> Result<Order> {
        let (mut imported, mut own, mut names) = (0, 0, HashMap::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(section) => own = section.count(),
                Payload::CustomSection(section) => names.extend(function_names(&section)?),
                _ => {}
            }
        }
        let mut old: Vec<u32> = (imported..imported + own).collect();
        old.sort_by_key(|index| names.get(index).map(|name| without_hash(name)));
        Ok(Order { imported, new: old.iter().copied().zip(imported..).collect(), old })
    }

    fn arrange<T: Clone>(&self, items: impl IntoIterator<Item = wasmparser::Result<T>>) -> wasmparser::Result<Vec<T>> {
        let items: Vec<T> = items.into_iter().collect::<wasmparser::Result<_>>()?;
        Ok(self.old.iter().map(|index| items[(index - self.imported) as usize].clone()).collect())
    }
}

pub(crate) fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>> {
    let mut names = Vec::new();
    if let KnownCustom::Name(subsections) = section.as_known() {
        for subsection in subsections {
            if let Name::Function(map) = subsection? {
                for naming in map {
                    names.push(naming.map(|naming| (naming.index, naming.name))?);
                }
            }
        }
    }
    Ok(names)
}

/// Copies of one function then tie, and stay in order of size, which puts the most alike together.
pub(crate) fn without_hash(name: &str) -> &str {
    name.rsplit_once("::h").filter(|(_, hash)| u64::from_str_radix(hash, 16).is_ok()).map_or(name, |(path, _)| path)
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        for signature in self.arrange(section)? {
            functions.function(signature);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, code: &mut CodeSection, section: CodeSectionReader<'_>) -> Result<(), Error> {
        self.arrange(section)?.into_iter().try_for_each(|body| self.parse_function_body(code, body))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Result<(), Error> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ExportKind, ExportSection, Function, NameMap, NameSection, TypeSection};

    use super::*;

    /// Two functions, of which the one at `caller` is exported and calls the other.
    fn module(caller: u32, names: &[&str]) -> Vec<u8> {
        let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
        let (mut exports, mut code) = (ExportSection::new(), CodeSection::new());
        types.ty().function([], []);
        exports.export("start", ExportKind::Func, caller);
        for index in 0..2 {
            let mut body = Function::new([]);
            if index == caller {
                body.instructions().call(1 - caller);
            }
            body.instructions().end();
            functions.function(0);
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&functions).section(&exports).section(&code);
        if !names.is_empty() {
            let (mut section, mut map) = (NameSection::new(), NameMap::new());
            names.iter().zip(0..).for_each(|(name, index)| map.append(index, name));
            section.functions(&map);
            module.section(&section);
        }
        module.finish()
    }

    #[test]
    fn calls_and_exports_follow_their_functions_and_the_names_go() {
        assert_eq!(compact(&module(0, &["walk", "step"])).unwrap(), module(1, &[]));
    }

    #[test]
    fn copies_of_one_function_keep_their_order() {
        assert_eq!(compact(&module(0, &["sort::hffff", "sort::h0000"])).unwrap(), module(0, &[]));
    }
}
