//! Looks up one file's entries, and fills in their placeholders.

use std::fmt::{Display, Write};

use crate::language;

type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// What the functions of `messages!` call.
pub struct Messages {
    file: &'static str,
    built_in: &'static [(&'static str, &'static str)],
}

impl Messages {
    pub const fn new(file: &'static str, built_in: &'static [(&'static str, &'static str)]) -> Messages {
        Messages { file, built_in }
    }

    pub fn get(&self, key: &str) -> Option<&'static str> {
        language::find(self.file, key).or_else(|| Some(self.built_in.iter().find(|entry| entry.0 == key)?.1))
    }

    /// An entry that the catalogue lacks shows as its key.
    pub fn plain(&self, key: &'static str) -> &'static str {
        self.get(key).unwrap_or(key)
    }

    pub fn list(&self, key: &'static str, length: usize) -> Vec<&'static str> {
        (0..length).map(|place| self.get(&format!("{key}.{place}")).unwrap_or(key)).collect()
    }

    pub fn format(&self, key: &'static str, values: Values<'_>) -> String {
        fill(self.plain(key), values)
    }

    /// The form is chosen by the digits of the value `count`, which may have its thousands separated.
    pub fn plural(&self, key: &str, values: Values<'_>) -> String {
        let mut digits = fill("{count}", values);
        digits.retain(|character| character.is_ascii_digit());
        let category = language::plural_category(digits.parse().unwrap_or(u64::MAX));
        let form = |category: &str| self.get(&format!("{key}.{category}"));
        fill(form(&category).or_else(|| form("other")).unwrap_or(key), values)
    }
}

/// It makes one pass, so that braces in a value, such as a player's name, stay as they are.
fn fill(template: &str, values: Values<'_>) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let value = |(name, rest)| Some((values.iter().find(|value| value.0 == name)?.1, rest));
        match part.split_once('}').and_then(value) {
            Some((value, rest)) => write!(text, "{value}{rest}"),
            None => write!(text, "{{{part}"),
        }
        .ok();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Locale;

    static PLAY: Messages = Messages::new(
        "play",
        &[("pause", "Pause"), ("by", "{level} by {name}"), ("moves.one", "1 move"), ("moves.other", "{count} moves")],
    );

    struct Polish;

    impl Locale for Polish {
        fn plural_category(&self, count: f64) -> String {
            if (2.0..5.0).contains(&count) { "few" } else { "many" }.to_owned()
        }

        fn number(&self, number: i64) -> String {
            number.to_string()
        }
    }

    #[test]
    fn braces_in_a_value_are_not_a_placeholder() {
        assert_eq!(PLAY.format("by", &[("level", &"{name}"), ("name", &"Ada")]), "{name} by Ada");
    }

    #[test]
    fn english_is_built_in() {
        assert_eq!(PLAY.plural("moves", &[("count", &1)]), "1 move");
        assert_eq!(PLAY.plural("moves", &[("count", &crate::number(1001))]), "1,001 moves");
        assert_eq!([0, -999, -1_234_567].map(crate::number), ["0", "−999", "−1,234,567"]);
    }

    #[test]
    fn an_installed_catalogue_replaces_the_words_and_the_plural_rules() {
        let entries = "play|moves.few|{count} ruchy;play|moves.other|{count} ruchów;play|pause|Pauza;";
        crate::install("pl", entries.replace('|', "\x1f").replace(';', "\x1e"), Box::new(Polish));
        assert_eq!(PLAY.plain("pause"), "Pauza");
        assert_eq!([3, 7].map(|count| PLAY.plural("moves", &[("count", &count)])), ["3 ruchy", "7 ruchów"]);
    }
}
