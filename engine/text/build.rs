//! Compiles the text catalogue. `TILEFAIR_LANGUAGE` names a translation, whose gaps English fills.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::{Table, Value};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let catalogue = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../assets/text");
    println!("cargo::rerun-if-changed={}", catalogue.display());
    println!("cargo::rerun-if-env-changed=TILEFAIR_LANGUAGE");
    let language = env::var("TILEFAIR_LANGUAGE").unwrap_or_else(|_| "en".to_owned());
    if !catalogue.join(&language).is_dir() {
        return Err(format!("TILEFAIR_LANGUAGE is {language}, but there is no assets/text/{language}").into());
    }
    let mut code = format!("/// The language of this build.\npub const LANGUAGE: &str = {language:?};\n");
    let files = fs::read_dir(catalogue.join("en"))?.map(|entry| Ok(entry?.path())).collect::<Result<BTreeSet<_>>>()?;
    for file in files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let translation = catalogue.join(&language).join(format!("{name}.toml"));
        let mut entries = read(&file)?;
        if translation.exists() {
            entries.extend(read(&translation)?);
        }
        code += &module(&name, &entries)?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("catalogue.rs"), code)?)
}

fn read(file: &Path) -> Result<Table> {
    fs::read_to_string(file)?.parse().map_err(|error| format!("{}: {error}", file.display()).into())
}

fn module(name: &str, entries: &Table) -> Result<String> {
    let (mut items, mut plain) = (String::new(), String::new());
    for (key, value) in entries {
        let constant = key.to_uppercase();
        let form = |form: &str| value.get(form).and_then(Value::as_str).ok_or(format!("{name}.{key} lacks `{form}`"));
        items += &match value {
            Value::String(text) if !text.contains('{') => {
                plain += &format!("({key:?}, {constant}),");
                format!("pub const {constant}: &str = {text:?};\n")
            }
            Value::String(text) => function(key, text, &format!("format!({text:?})")),
            Value::Array(texts) => {
                let texts: Vec<&str> = texts.iter().filter_map(Value::as_str).collect();
                format!("pub const {constant}: &[&str] = &{texts:?};\n")
            }
            _ => {
                let (one, other) = (form("one")?, form("other")?);
                let body =
                    format!("if count.to_string() == \"1\" {{ format!({one:?}) }} else {{ format!({other:?}) }}");
                function(key, &format!("{{count}}{one}{other}"), &body)
            }
        };
    }
    Ok(format!(
        "#[allow(clippy::useless_format)] pub mod {name} {{\n{items}
            pub fn get(key: &str) -> Option<&'static str> {{
                const PLAIN: &[(&str, &str)] = &[{plain}];
                PLAIN.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
            }}
        }}\n"
    ))
}

fn function(key: &str, text: &str, body: &str) -> String {
    let names: BTreeSet<&str> = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect();
    let parameters: String = names.iter().map(|name| format!("{name}: impl std::fmt::Display,")).collect();
    format!("pub fn {key}({parameters}) -> String {{ {body} }}\n")
}
