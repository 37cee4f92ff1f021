//! The macro behind `tilefair_text::messages!`. This crate is internal: its interface may change in any release.

use std::collections::BTreeSet;
use std::error::Error;
use std::{env, fs};

use proc_macro::TokenStream;
use toml::{Table, Value};

/// Defines a function for each entry of the calling crate's `text/en/NAME.toml`, given `"NAME"`.
#[proc_macro]
pub fn messages(name: TokenStream) -> TokenStream {
    let name = name.to_string().trim_matches('"').to_owned();
    let code = functions(&name).unwrap_or_else(|error| format!("compile_error!({:?});", format!("{name}: {error}")));
    code.parse().expect("a catalogue's keys are identifiers")
}

fn functions(name: &str) -> Result<String, Box<dyn Error>> {
    let path = format!("{}/text/en/{name}.toml", env::var("CARGO_MANIFEST_DIR")?);
    let entries: Table = fs::read_to_string(&path)?.parse()?;
    let (mut code, mut english) = (String::new(), String::new());
    for (key, value) in &entries {
        let forms = forms(key, value)?;
        english.extend(forms.iter().map(|form| format!("{form:?},")));
        let names: BTreeSet<&str> = forms.iter().flat_map(|(_, text)| placeholders(text)).collect();
        code += "#[allow(dead_code)]";
        code += &match value {
            Value::Array(texts) => {
                format!("pub fn {key}() -> Vec<&'static str> {{ MESSAGES.list({key:?}, {}) }}", texts.len())
            }
            Value::Table(_) => with_placeholders(key, "plural", &(&names | &BTreeSet::from(["count"]))),
            _ if names.is_empty() => format!("pub fn {key}() -> &'static str {{ MESSAGES.plain({key:?}) }}"),
            _ => with_placeholders(key, "format", &names),
        };
    }
    // The unused `include_bytes!` makes cargo rebuild when the file changes.
    Ok(format!(
        r#"{code}
        const _: &[u8] = include_bytes!({path:?});
        #[cfg(target_family = "wasm")]
        static MESSAGES: ::tilefair_text::Messages = ::tilefair_text::Messages::new({name:?}, &[]);
        #[cfg(not(target_family = "wasm"))]
        static MESSAGES: ::tilefair_text::Messages = ::tilefair_text::Messages::new({name:?}, &[{english}]);
        /// Finds an entry whose key is only known at run time.
        #[allow(dead_code)]
        pub fn get(key: &str) -> Option<&'static str> {{ MESSAGES.get(key) }}"#
    ))
}

/// An entry's texts, each under its full key: `praise.0`, `moves.one`.
fn forms<'a>(key: &str, value: &'a Value) -> Result<Vec<(String, &'a str)>, String> {
    let parts: Vec<(String, &Value)> = match value {
        Value::Array(texts) => texts.iter().zip(0..).map(|(text, place)| (format!("{key}.{place}"), text)).collect(),
        Value::Table(forms) if !forms.contains_key("other") => return Err(format!("`{key}` lacks the form `other`")),
        Value::Table(forms) => forms.iter().map(|(form, text)| (format!("{key}.{form}"), text)).collect(),
        text => vec![(key.to_owned(), text)],
    };
    parts
        .into_iter()
        .map(|(key, text)| text.as_str().ok_or(format!("`{key}` is not text")).map(|text| (key, text)))
        .collect()
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

fn with_placeholders(key: &str, method: &str, names: &BTreeSet<&str>) -> String {
    let parameters: String = names.iter().map(|name| format!("{name}: impl ::std::fmt::Display,")).collect();
    let values: String = names.iter().map(|name| format!("({name:?}, &{name}),")).collect();
    format!("pub fn {key}({parameters}) -> String {{ MESSAGES.{method}({key:?}, &[{values}]) }}")
}
