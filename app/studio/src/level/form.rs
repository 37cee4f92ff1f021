//! What a form's controls show of a level, and what they write in it.

use tilefair_core::{Item, Value};
use tilefair_editor::{FieldControl, FormField};

use super::document::LevelDocument;
use super::number::{UnreadableNumber, read_number};
use crate::text;

pub fn name_field() -> FormField {
    FormField::new("name", text::name(), FieldControl::Text)
}

pub fn chapter_field() -> FormField {
    FormField::new("chapter", text::starts_chapter(), FieldControl::Text)
}

pub fn seed_field() -> FormField {
    FormField::new("seed", text::seed(), FieldControl::Text)
}

/// What a field's control shows. It is empty for a key that is left out, and for a word that is not in its list.
pub fn shown(field: &FormField, document: &LevelDocument) -> String {
    match &field.control {
        FieldControl::Number { .. } | FieldControl::Text => document.words(&field.path).unwrap_or_default(),
        FieldControl::StarScore(place) => {
            star_scores(document).map_or(String::new(), |scores| scores[*place].to_string())
        }
        FieldControl::Choice(values) => match document.words(&field.path) {
            Some(value) => value.trim().to_ascii_lowercase(),
            None => values.first().map_or("", |(value, _)| value).to_owned(),
        },
        FieldControl::Member { word, default } => {
            members(field, document, default).into_iter().find(|member| member == word).unwrap_or_default()
        }
    }
}

/// What a number's control would show a step up or down. Stepping below the least leaves the key out.
pub fn stepped(field: &FormField, document: &LevelDocument, up: bool) -> String {
    let FieldControl::Number { ref limits, step, first, default } = field.control else {
        return shown(field, document);
    };
    let (least, most) = (*limits.start(), *limits.end());
    let next = match shown(field, document).parse::<i64>().ok().or(default) {
        None => up.then_some(first),
        Some(now) if up => Some(now.saturating_add(step).clamp(least, most)),
        Some(now) if now <= least => default.map(|_| least),
        Some(now) => Some((now - step).clamp(least, most)),
    };
    next.map_or(String::new(), |next| next.to_string())
}

/// The key's value once its control shows this. A number out of range is written, and the rules say what is wrong.
pub(super) fn value(
    field: &FormField,
    document: &LevelDocument,
    typed: &str,
) -> Result<Option<Value>, UnreadableNumber> {
    let number = || (!typed.trim().is_empty()).then(|| read_number(typed)).transpose();
    Ok(match &field.control {
        FieldControl::Number { .. } => number()?.map(Value::Whole),
        FieldControl::Text | FieldControl::Choice(_) => (!typed.is_empty()).then(|| typed.into()),
        FieldControl::StarScore(place) => number()?.map(|score| {
            let [second, third] = star_scores(document).unwrap_or([score; 2]);
            Value::list(if *place == 0 { [score, third.max(score)] } else { [second.min(score), score] })
        }),
        FieldControl::Member { word, default } => {
            let mut members = members(field, document, default);
            members.retain(|member| member != word);
            members.extend((!typed.is_empty()).then(|| word.to_string()));
            let is_default =
                members.len() == default.len() && members.iter().all(|member| default.contains(&member.as_str()));
            (!is_default).then(|| Value::list(members))
        }
    })
}

fn members(field: &FormField, document: &LevelDocument, default: &[&str]) -> Vec<String> {
    let word = |item: &Item| Some(item.text(&field.path).ok()?.trim().to_ascii_lowercase());
    match document.get(&field.path) {
        Some(Value::List(items)) => items.iter().filter_map(word).collect(),
        _ => default.iter().map(ToString::to_string).collect(),
    }
}

fn star_scores(document: &LevelDocument) -> Option<[i64; 2]> {
    match document.keys()?.list("stars").ok()?? {
        [Item { value: Value::Whole(second), .. }, Item { value: Value::Whole(third), .. }] => Some([*second, *third]),
        _ => None,
    }
}
