//! A level's goals, limits and other keys, as controls.

use tilefair_core::{Item, Value};

use crate::Document;

pub struct Section {
    pub title: &'static str,
    pub fields: &'static [Field],
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub path: &'static str,
    pub label: &'static str,
    pub sprite: Option<&'static str>,
    pub control: Control,
    /// A key that cannot be set as well as this one.
    pub(crate) excludes: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
pub enum Control {
    /// A whole number, which may be left out. Stepping up from nothing gives `first`.
    Number {
        least: i64,
        most: i64,
        step: i64,
        first: i64,
        default: Option<i64>,
    },
    /// One of the two scores in `stars`.
    StarScore(usize),
    Text,
    /// One of some values, each with its label. The first is what a level has that names none.
    Choice(&'static [(&'static str, &'static str)]),
    /// Whether a list holds this word. A level without the list has `default`.
    Member {
        word: &'static str,
        default: &'static [&'static str],
    },
}

impl Field {
    pub(crate) const fn new(path: &'static str, label: &'static str, control: Control) -> Field {
        Field { path, label, sprite: None, control, excludes: None }
    }

    pub(crate) const fn pictured(self, sprite: &'static str) -> Field {
        Field { sprite: Some(sprite), ..self }
    }

    pub(crate) const fn excluding(self, path: &'static str) -> Field {
        Field { excludes: Some(path), ..self }
    }

    /// What its control shows. It is empty for a key that is left out, and for a word that is not in its list.
    pub fn read(&self, document: &Document) -> String {
        match self.control {
            Control::Number { .. } | Control::Text => document.words(self.path).unwrap_or_default(),
            Control::StarScore(place) => {
                star_scores(document).map_or(String::new(), |scores| scores[place].to_string())
            }
            Control::Choice(values) => {
                document.words(self.path).map_or(values[0].0.to_owned(), |value| value.trim().to_ascii_lowercase())
            }
            Control::Member { word, default } => {
                self.members(document, default).into_iter().find(|member| member == word).unwrap_or_default()
            }
        }
    }

    /// What a number's control would show a step up or down. Stepping below the least leaves the key out.
    pub fn stepped(&self, document: &Document, up: bool) -> String {
        let Control::Number { least, most, step, first, default } = self.control else { return self.read(document) };
        let next = match self.read(document).parse::<i64>().ok().or(default) {
            None => up.then_some(first),
            Some(now) if up => Some(now.saturating_add(step).clamp(least, most)),
            Some(now) if now <= least => default.map(|_| least),
            Some(now) => Some((now - step).clamp(least, most)),
        };
        next.map_or(String::new(), |next| next.to_string())
    }

    /// The key's value once its control shows this. A number out of range is written, and the rules say what is wrong.
    pub(crate) fn value(&self, document: &Document, shown: &str) -> Option<Value> {
        let number = shown.trim().parse::<i64>().ok();
        match self.control {
            Control::Number { .. } => number.map(Value::Whole),
            Control::Text | Control::Choice(_) => (!shown.is_empty()).then(|| shown.into()),
            Control::StarScore(place) => {
                let score = number?;
                let [second, third] = star_scores(document).unwrap_or([score; 2]);
                Some(Value::list(if place == 0 { [score, third.max(score)] } else { [second.min(score), score] }))
            }
            Control::Member { word, default } => {
                let mut members = self.members(document, default);
                members.retain(|member| member != word);
                members.extend((!shown.is_empty()).then(|| word.to_owned()));
                let is_default =
                    members.len() == default.len() && members.iter().all(|member| default.contains(&member.as_str()));
                (!is_default).then(|| Value::list(members))
            }
        }
    }

    fn members(&self, document: &Document, default: &[&str]) -> Vec<String> {
        let word = |item: &Item| Some(item.text(self.path).ok()?.trim().to_ascii_lowercase());
        match document.get(self.path) {
            Some(Value::List(items)) => items.iter().filter_map(word).collect(),
            _ => default.iter().map(ToString::to_string).collect(),
        }
    }
}

fn star_scores(document: &Document) -> Option<[i64; 2]> {
    match document.keys()?.list("stars").ok()?? {
        [Item { value: Value::Whole(second), .. }, Item { value: Value::Whole(third), .. }] => Some([*second, *third]),
        _ => None,
    }
}
