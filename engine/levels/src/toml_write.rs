//! Keys as TOML, laid out as a person would write a level.

use tilefair_core::{Item, Keys, Value};
use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};

/// Writes plain values first, then each table and list of tables under its own header.
pub fn write(keys: &Keys) -> String {
    section(keys, "")
}

fn section(keys: &Keys, prefix: &str) -> String {
    let (mut plain, mut nested) = (String::new(), String::new());
    for (name, item) in keys.iter() {
        let name = name.to_toml_key();
        let path = format!("{prefix}{name}");
        match &item.value {
            Value::Table(table) => nested += &format!("\n[{path}]\n{}", pairs(table, "\n")),
            Value::List(items) if is_list_of_tables(items) => {
                for table in items.iter().filter_map(|item| item.table(&name).ok()) {
                    nested += &format!("\n[[{path}]]\n{}", section(table, &format!("{path}.")));
                }
            }
            value => plain += &format!("{name} = {}\n", inline(value)),
        }
    }
    plain + &nested
}

fn is_list_of_tables(items: &[Item]) -> bool {
    !items.is_empty() && items.iter().all(|item| matches!(item.value, Value::Table(_)))
}

fn pairs(table: &Keys, end: &str) -> String {
    table.iter().map(|(name, item)| format!("{} = {}{end}", name.to_toml_key(), inline(&item.value))).collect()
}

pub(crate) fn inline(value: &Value) -> String {
    match value {
        // In a string of several lines, the reader would take these two for one line end.
        Value::Text(text) | Value::Lines(text, _) if text.contains("\r\n") => {
            TomlStringBuilder::new(text).as_basic().to_toml_value()
        }
        Value::Text(text) | Value::Lines(text, _) => text.to_toml_value(),
        Value::Whole(whole) => whole.to_string(),
        Value::Flag(flag) => flag.to_string(),
        Value::List(items) => {
            format!("[{}]", items.iter().map(|item| inline(&item.value)).collect::<Vec<_>>().join(", "))
        }
        Value::Table(table) => format!("{{ {} }}", pairs(table, ", ").trim_end_matches(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toml_read::parse;

    #[test]
    fn line_ends_within_text_are_read_back_as_they_were() {
        for text in ["a\nb", "a\rb", "a\r\nb", "'\n\r\""] {
            assert_eq!(parse(&write(&Keys::new().with("seed", text))).unwrap().text("seed"), Ok(Some(text)));
        }
    }
}
