//! A level's goals, limits and other keys, as controls.

use std::ops::RangeInclusive;

use tilefair_core::Keys;

use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormSection {
    pub title: &'static str,
    pub fields: Vec<FormField>,
}

impl FormSection {
    pub fn new(title: &'static str, fields: impl IntoIterator<Item = FormField>) -> FormSection {
        FormSection { title, fields: fields.into_iter().collect() }
    }

    /// `moves`, by the name that a game has for them, and `seconds`.
    pub fn limits(moves_label: &'static str) -> FormSection {
        FormSection::new(text::limit(), [FormField::moves(moves_label), FormField::seconds()])
    }

    pub fn star_scores() -> FormSection {
        let score = |label, place| FormField::new("stars", label, FieldControl::StarScore(place));
        FormSection::new(text::star_scores(), [score(text::second_star(), 0), score(text::third_star(), 1)])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormField {
    /// The dotted path of its key, such as `goals.collect.R`.
    pub path: String,
    pub label: &'static str,
    pub sprite: Option<String>,
    pub control: FieldControl,
    /// A key that cannot be set as well as this one.
    pub excludes: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldControl {
    /// A whole number, which may be left out. Stepping up from nothing gives `first`.
    Number {
        limits: RangeInclusive<i64>,
        step: i64,
        first: i64,
        default: Option<i64>,
    },
    /// One of the two scores in `stars`.
    StarScore(usize),
    Text,
    /// One of some values, each with its label. The first is what a level has that names none.
    Choice(Vec<(&'static str, &'static str)>),
    /// Whether a list holds this word. A level without the list has `default`.
    Member {
        word: &'static str,
        default: Vec<&'static str>,
    },
}

impl FieldControl {
    /// A number that means nothing when it is left out.
    pub fn number(limits: RangeInclusive<impl Into<i64>>, step: i64, first: i64) -> FieldControl {
        FieldControl::Number { limits: widened(limits), step, first, default: None }
    }

    pub fn number_with_default(limits: RangeInclusive<impl Into<i64>>, step: i64, default: i64) -> FieldControl {
        FieldControl::Number { limits: widened(limits), step, first: default, default: Some(default) }
    }
}

fn widened(limits: RangeInclusive<impl Into<i64>>) -> RangeInclusive<i64> {
    let (least, most) = limits.into_inner();
    least.into()..=most.into()
}

impl FormField {
    pub fn new(path: impl Into<String>, label: &'static str, control: FieldControl) -> FormField {
        FormField { path: path.into(), label, sprite: None, control, excludes: None }
    }

    pub fn moves(label: &'static str) -> FormField {
        FormField::new("moves", label, FieldControl::number(Keys::MOVES, 1, 20))
    }

    pub fn seconds() -> FormField {
        FormField::new("seconds", text::seconds(), FieldControl::number(5..=*Keys::SECONDS.end(), 5, 90))
    }

    /// Each mode is its value and its label, the default first.
    pub fn mode(modes: impl Into<Vec<(&'static str, &'static str)>>) -> FormField {
        FormField::new("mode", text::mode(), FieldControl::Choice(modes.into()))
    }

    pub fn with_sprite(self, sprite: impl Into<String>) -> FormField {
        FormField { sprite: Some(sprite.into()), ..self }
    }

    pub fn excluding(self, path: &'static str) -> FormField {
        FormField { excludes: Some(path), ..self }
    }

    /// Its path, followed by its word if it is one entry of a list: `goals.clear.shell`.
    pub fn id(&self) -> String {
        match self.control {
            FieldControl::Member { word, .. } => format!("{}.{word}", self.path),
            _ => self.path.clone(),
        }
    }
}
