//! A level's hash, which names it in saves, links and leaderboards.
//!
//! **Frozen.** It is the hash of a text that looks like the level's file. That text is made here, and not by the TOML
//! writer, so that no change to a library or to the layout of files can change a hash.

use tilefair_core::{Keys, Value, stable_hash};

/// Plain values come first, then each table under a header.
pub(crate) fn hash(keys: &Keys) -> u64 {
    let (mut plain, mut tables) = (String::new(), String::new());
    for (name, item) in keys.iter() {
        match &item.value {
            Value::Table(table) => {
                tables += &format!("\n[{name}]\n{}", pairs(table).map(|pair| pair + "\n").collect::<String>())
            }
            other => plain += &format!("{name} = {}\n", value(other)),
        }
    }
    stable_hash(plain.bytes().chain(tables.bytes()))
}

fn pairs(table: &Keys) -> impl Iterator<Item = String> {
    table.iter().map(|(name, item)| format!("{name} = {}", value(&item.value)))
}

fn value(written: &Value) -> String {
    match written {
        Value::Text(text) | Value::Lines(text, _) => quoted(text),
        Value::Whole(whole) => whole.to_string(),
        Value::Flag(flag) => flag.to_string(),
        Value::List(items) => {
            format!("[{}]", items.iter().map(|item| value(&item.value)).collect::<Vec<_>>().join(", "))
        }
        Value::Table(table) => format!("{{ {} }}", pairs(table).collect::<Vec<_>>().join(", ")),
    }
}

/// The first quotes that hold the text as it stands, or else double quotes with escapes.
fn quoted(text: &str) -> String {
    let has_lines = text.contains('\n');
    let has_controls = text.contains(|letter: char| letter.is_ascii_control() && !matches!(letter, '\t' | '\n'));
    let holds = |quotes: &&str| {
        let would_escape = quotes.starts_with('"') && text.contains('\\');
        !(has_controls || would_escape || text.contains(quotes) || has_lines && quotes.len() == 1)
    };
    let quotes =
        ["\"", "'", "\"\"\"", "'''"].into_iter().find(holds).unwrap_or(if has_lines { "\"\"\"" } else { "\"" });
    let body = if quotes.starts_with('"') { escaped(text, quotes.len()) } else { text.to_owned() };
    format!("{quotes}{}{body}{quotes}", if has_lines { "\n" } else { "" })
}

/// A run of `closing` double quotes would end the text, so its last is escaped.
fn escaped(text: &str, closing: usize) -> String {
    let (mut body, mut run) = (String::new(), 0);
    for letter in text.chars() {
        run = if letter == '"' { run + 1 } else { 0 };
        match letter {
            '"' if run % closing == 0 => body += "\\\"",
            '\\' => body += "\\\\",
            '\x08' => body += "\\b",
            '\t' => body += "\\t",
            '\x0c' => body += "\\f",
            '\r' => body += "\\r",
            _ if letter.is_ascii_control() && letter != '\n' => body += &format!("\\u{:04X}", u32::from(letter)),
            _ => body.push(letter),
        }
    }
    body
}
