//! Compiles a language's TOML files into the one file that [`install`](crate::install) reads.

use std::collections::BTreeMap;

use toml::{Table, Value};

use crate::language::catalogue_of;

/// `files` are each file's name, without `.toml`, and its text.
pub fn compile(files: impl IntoIterator<Item = (String, String)>) -> Result<String, String> {
    let mut catalogue = BTreeMap::new();
    for (name, text) in files {
        let mut texts = BTreeMap::new();
        for (key, value) in text.parse::<Table>().map_err(|error| format!("{name}.toml: {error}"))? {
            flatten(key, value, &mut texts).map_err(|key| format!("{name}.toml: `{key}` is not text"))?;
        }
        if catalogue.insert(name.clone(), texts).is_some() {
            return Err(format!("two text files are named {name}.toml"));
        }
    }
    let entries = catalogue.iter().flat_map(|(name, texts)| texts.iter().map(move |(key, text)| (name, key, text)));
    Ok(catalogue_of(entries.map(|(name, key, text)| (name.as_str(), key.as_str(), text.clone()))))
}

/// Fails with the key of a value that is not text.
fn flatten(key: String, value: Value, texts: &mut BTreeMap<String, String>) -> Result<(), String> {
    match value {
        Value::String(text) => {
            texts.insert(key, text);
            Ok(())
        }
        Value::Array(list) => {
            list.into_iter().zip(0..).try_for_each(|(text, place)| flatten(format!("{key}.{place}"), text, texts))
        }
        Value::Table(forms) => {
            forms.into_iter().try_for_each(|(form, text)| flatten(format!("{key}.{form}"), text, texts))
        }
        _ => Err(key),
    }
}
