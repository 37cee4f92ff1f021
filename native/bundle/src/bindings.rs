//! The main WebAssembly module and its JavaScript glue.

use std::path::Path;

use anyhow::Result;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};
use wasm_bindgen_cli_support::{Bindgen, Output};

use crate::bundle::Bundle;
use crate::compact::compact;
use crate::split::Split;

pub(crate) fn add_draft(bundle: &mut Bundle, linked: &Path) -> Result<()> {
    let mut output = generate(linked)?;
    add(bundle, output.js().to_owned(), output.wasm_mut().emit_wasm());
    Ok(())
}

pub(crate) fn add_split(bundle: &mut Bundle, Split { main, variables, parts }: Split) -> Result<()> {
    let mut output = generate(&main)?;
    let glue = output.js().lines().map(str::trim_start).collect::<Vec<_>>().join("\n");
    let module = output.wasm_mut();
    let memory = module.get_memory_id()?;
    for (address, bytes) in variables {
        module.data.add(DataKind::Active { memory, offset: ConstExpr::Value(Value::I32(address)) }, bytes);
    }
    let glue = shorten_imports(module, glue);
    add(bundle, glue, compact(&module.emit_wasm())?);
    bundle.files.extend(parts);
    Ok(())
}

fn generate(main: &Path) -> Result<Output> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(main).out_name("tilefair").web(true)?.typescript(false).omit_default_module_path(true);
    // The parts import the main module's table and stack pointer.
    bindgen.keep_lld_exports(true).generate_output()
}

fn add(bundle: &mut Bundle, glue: String, wasm: Vec<u8>) {
    bundle.files.extend([("tilefair.js".to_owned(), glue.into_bytes()), ("tilefair_bg.wasm".to_owned(), wasm)]);
}

/// Each of the glue's 300 functions has a hash in its name, in both files, and hashes do not compress.
fn shorten_imports(module: &mut Module, mut glue: String) -> String {
    for (import, number) in module.imports.iter_mut().zip(0..) {
        let definition = format!("\n{}: ", import.name);
        if glue.contains(&definition) {
            import.name = format!("f{number}");
            glue = glue.replacen(&definition, &format!("\n{}: ", import.name), 1);
        }
    }
    glue
}
