//! Joins some of the splitter's modules into one.
//!
//! They all have the same types, and import only the main module's memory, table and stack pointer. One calls another
//! through a stub that goes by the table. Here a call to a stub becomes a call to the function, where that is at hand.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::ops::Range;

use anyhow::{Result, bail};
use tilefair_lazy::EXTRAS_SECTION;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{
    CodeSection, ConstExpr, CustomSection, DataSection, ElementSection, Elements, FunctionSection, ImportSection,
    Module, TypeSection,
};
use wasmparser::{
    DataKind, ElementItems, ElementKind, FunctionBody, Import, Operator, Parser, Payload, TypeSectionReader,
};

use crate::compact::{function_names, without_hash};

/// Bytes, and their address in memory.
pub(crate) type Segment<'a> = (i32, &'a [u8]);

#[derive(Default)]
pub(crate) struct Piece<'a> {
    types: Option<TypeSectionReader<'a>>,
    imports: Vec<Import<'a>>,
    signatures: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
    names: HashMap<u32, &'a str>,
    /// Runs of its functions, each with its first place in the table.
    elements: Vec<(i32, Vec<u32>)>,
    pub data: Vec<Segment<'a>>,
}

/// A piece, and a function in it.
type FunctionId = (usize, u32);

impl<'a> Piece<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Piece<'a>> {
        let mut piece = Piece::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(section) => piece.types = Some(section),
                Payload::ImportSection(section) => piece.imports = section.into_imports().collect::<Result<_, _>>()?,
                Payload::FunctionSection(section) => {
                    piece.signatures = section.into_iter().collect::<Result<_, _>>()?
                }
                Payload::CodeSectionEntry(body) => piece.bodies.push(body),
                Payload::CustomSection(section) => piece.names.extend(function_names(&section)?),
                Payload::ElementSection(section) => {
                    for element in section {
                        let element = element?;
                        if let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
                            (element.kind, element.items)
                        {
                            piece
                                .elements
                                .push((constant(&offset_expr)?, functions.into_iter().collect::<Result<_, _>>()?));
                        }
                    }
                }
                Payload::DataSection(section) => {
                    for data in section {
                        let data = data?;
                        if let (DataKind::Active { offset_expr, .. }, [_, ..]) = (data.kind, data.data) {
                            piece.data.push((constant(&offset_expr)?, data.data));
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(piece)
    }

    /// The place in the table that a function does nothing but call.
    fn stub_target(&self, function: u32) -> Option<i32> {
        let mut operators =
            self.bodies[function as usize].get_operators_reader().ok()?.into_iter().map_while(Result::ok);
        let mut passed = 0..;
        let is_passed_on = |operator: &Operator| {
            Some(operator) == passed.next().map(|local_index| Operator::LocalGet { local_index }).as_ref()
        };
        let rest: Vec<Operator> = operators.by_ref().skip_while(is_passed_on).take(4).collect();
        match rest[..] {
            [Operator::I32Const { value }, Operator::CallIndirect { type_index, .. }, Operator::End] => {
                (type_index == self.signatures[function as usize]).then_some(value)
            }
            _ => None,
        }
    }
}

fn constant(expression: &wasmparser::ConstExpr) -> Result<i32> {
    let Operator::I32Const { value } = expression.get_operators_reader().read()? else {
        bail!("an offset is not constant")
    };
    Ok(value)
}

/// Only data in `constants` is kept: modules overlap, so any variable in one would be reset by the next.
/// The pieces from `first_extra` on are those that only the part's extras need.
pub(crate) fn merge(pieces: &[&Piece], first_extra: usize, constants: &Range<i32>) -> Result<Vec<u8>> {
    let mut by_place = HashMap::<i32, FunctionId>::new();
    for (index, piece) in pieces.iter().enumerate() {
        let entries = piece.elements.iter().flat_map(|(first, functions)| (*first..).zip(functions));
        by_place.extend(entries.map(|(place, &function)| (place, (index, function))));
    }
    let all = pieces
        .iter()
        .enumerate()
        .flat_map(|(index, piece)| (0..piece.bodies.len() as u32).map(move |own| (index, own)));
    let mut targets = HashMap::new();
    for id in all.clone() {
        // Of the stubs of a function that is elsewhere, the first stands for all.
        let target = pieces[id.0].stub_target(id.1).map(|place| *by_place.entry(place).or_insert(id));
        targets.insert(id, target.unwrap_or(id));
    }
    let mut kept: Vec<FunctionId> = all.filter(|id| targets[id] == *id).collect();
    kept.sort_by_key(|(piece, function)| pieces[*piece].names.get(function).map(|name| without_hash(name)));
    let extras = (first_extra < pieces.len()).then(|| list_of_extras(pieces, first_extra, &kept, constants));
    let mut numbers = Numbers { piece: 0, new: kept.iter().copied().zip(0..).collect(), targets };

    let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
    if let Some(section) = pieces.first().and_then(|piece| piece.types.clone()) {
        numbers.parse_type_section(&mut types, section)?;
    }
    let wanted: BTreeMap<_, _> =
        pieces.iter().flat_map(|piece| &piece.imports).map(|import| (import.name, import)).collect();
    for import in wanted.into_values() {
        imports.import(import.module, import.name, numbers.entity_type(import.ty)?);
    }
    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for (piece, function) in kept {
        numbers.piece = piece;
        functions.function(pieces[piece].signatures[function as usize]);
        numbers.parse_function_body(&mut code, pieces[piece].bodies[function as usize].clone())?;
    }
    let (mut elements, mut data) = (ElementSection::new(), DataSection::new());
    for (index, piece) in pieces.iter().enumerate() {
        for (first, own) in &piece.elements {
            let own = own.iter().map(|&function| numbers.of((index, function))).collect();
            elements.active(None, &ConstExpr::i32_const(*first), Elements::Functions(own));
        }
        for (address, bytes) in piece.data.iter().filter(|(address, _)| constants.contains(address)) {
            data.active(0, &ConstExpr::i32_const(*address), bytes.iter().copied());
        }
    }
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&elements).section(&code).section(&data);
    extras.inspect(|list| _ = module.section(&CustomSection { name: EXTRAS_SECTION.into(), data: list.into() }));
    Ok(module.finish())
}

/// The contents of [`EXTRAS_SECTION`].
fn list_of_extras(pieces: &[&Piece], first_extra: usize, functions: &[FunctionId], constants: &Range<i32>) -> Vec<u8> {
    let data = pieces[..first_extra].iter().flat_map(|piece| &piece.data);
    let segments = data.filter(|(address, _)| constants.contains(address)).count() as u32;
    let byte = |eight: &[FunctionId]| eight.iter().rfold(0, |bits, id| bits << 1 | u8::from(id.0 >= first_extra));
    segments.to_le_bytes().into_iter().chain(functions.chunks(8).map(byte)).collect()
}

/// The functions' indexes in the merged module.
struct Numbers {
    /// The one whose code is being written.
    piece: usize,
    targets: HashMap<FunctionId, FunctionId>,
    new: HashMap<FunctionId, u32>,
}

impl Numbers {
    fn of(&self, id: FunctionId) -> u32 {
        self.new.get(&id).copied().unwrap_or_else(|| self.of(self.targets[&id]))
    }
}

impl Reencode for Numbers {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, reencode::Error> {
        Ok(self.of((self.piece, old)))
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{Function, MemoryType, RefType, TableType};

    use super::*;

    #[derive(Clone, Copy)]
    enum Body {
        Calls(u32),
        StubOf(i32),
        Empty,
    }

    /// `elements` are places in the table, each with its function.
    fn module(bodies: &[Body], elements: &[(i32, u32)], data: &[Segment]) -> Vec<u8> {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        let (mut table, mut memory) = (ElementSection::new(), DataSection::new());
        types.ty().function([], []);
        let pages = MemoryType { minimum: 1, maximum: None, memory64: false, shared: false, page_size_log2: None };
        let places =
            TableType { element_type: RefType::FUNCREF, table64: false, minimum: 9, maximum: None, shared: false };
        imports.import("main", "memory", pages).import("main", "table", places);
        for body in bodies {
            let mut function = Function::new([]);
            match *body {
                Body::Calls(callee) => function.instructions().call(callee).end(),
                Body::StubOf(place) => function.instructions().i32_const(place).call_indirect(0, 0).end(),
                Body::Empty => function.instructions().end(),
            };
            functions.function(0);
            code.function(&function);
        }
        for &(place, function) in elements {
            table.active(None, &ConstExpr::i32_const(place), Elements::Functions(vec![function].into()));
        }
        for (address, bytes) in data {
            memory.active(0, &ConstExpr::i32_const(*address), bytes.iter().copied());
        }
        let mut module = Module::new();
        module.section(&types).section(&imports).section(&functions).section(&table).section(&code).section(&memory);
        module.finish()
    }

    #[test]
    fn a_function_at_hand_is_called_directly_and_one_elsewhere_through_one_stub_and_variables_are_left_out() {
        use Body::*;
        let first = module(&[Calls(2), Calls(3), StubOf(5), StubOf(1)], &[(4, 0)], &[(10, b"ab"), (100, b"cd")]);
        let second = module(&[Empty, Calls(2), StubOf(1)], &[(5, 0)], &[]);
        let pieces = [&Piece::read(&first).unwrap(), &Piece::read(&second).unwrap()];
        let merged = merge(&pieces, 2, &(0..100)).unwrap();
        assert_eq!(
            merged,
            module(&[Calls(3), Calls(2), StubOf(1), Empty, Calls(2)], &[(4, 0), (5, 3)], &[(10, b"ab")])
        );
        let with_extras = merge(&pieces, 1, &(0..100)).unwrap();
        assert_eq!(with_extras.strip_prefix(&merged[..]), Some(&b"\0\x0c\x06extras\x01\0\0\0\x18"[..]));
    }
}
