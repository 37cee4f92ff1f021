//! The player's language: its text, and its plurals, numbers and dates from the browser's `Intl`.

use std::cell::{Cell, OnceCell};

use js_sys::{Array, BigInt, Function, Intl, JSON, Object};
use tilefair_app::{DateFormat, LoadError};
use tilefair_core::GameId;
use tilefair_levels::calendar::Date;
use tilefair_text::Locale;
use wasm_bindgen::JsValue;

use crate::downloads;

pub const LANGUAGE: &str = "en";
/// The conventions that the text is written in, such as the day before its month.
const LOCALE: &str = "en-GB";

/// Which words a catalogue has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Words {
    FirstLevel(GameId),
    Player,
    Studio,
}

thread_local! {
    static INSTALLED: Cell<Option<Words>> = const { Cell::new(None) };
}

/// The game whose first level's words are all that have been loaded so far.
pub fn only_first_level() -> Option<GameId> {
    if let Some(Words::FirstLevel(game)) = INSTALLED.get() { Some(game) } else { None }
}

/// The request starts at once, not when it is awaited.
pub fn load_text(words: Words) -> impl Future<Output = Result<(), LoadError>> {
    let request = downloads::text(&match words {
        Words::FirstLevel(game) => tilefair_text::first_level_catalogue_path(LANGUAGE, game.name()),
        Words::Player | Words::Studio => tilefair_text::catalogue_path(LANGUAGE, words == Words::Studio),
    });
    async move {
        let catalogue = request.await.ok_or_else(downloads::latest_error)?;
        let numbers = Numbers {
            plurals: Intl::PluralRules::new(&locales(), &Object::new()),
            format: Intl::NumberFormat::new(&locales(), &Object::new()).format(),
        };
        if INSTALLED.replace(Some(words)) != Some(words) {
            tilefair_text::install(catalogue, Box::new(numbers));
        }
        Ok(())
    }
}

struct Numbers {
    plurals: Intl::PluralRules,
    format: Function,
}

impl Locale for Numbers {
    fn plural_category(&self, count: f64) -> String {
        self.plurals.select(count).into()
    }

    fn number(&self, number: i64) -> String {
        // `Intl` writes a hyphen, which is too short beside the typeface's figures.
        apply(&self.format, &BigInt::from(number)).replace('-', "−")
    }
}

pub struct Dates {
    /// The first that a page makes takes the browser many milliseconds, and most first screens show no date.
    day: OnceCell<Function>,
}

impl Dates {
    pub fn new() -> Dates {
        Dates { day: OnceCell::new() }
    }
}

impl DateFormat for Dates {
    fn day(&self, date: Date) -> String {
        format_date(self.day.get_or_init(|| date_format(r#""day":"numeric","month":"long""#)), date)
    }
}

/// Such as "December 2026".
pub fn month(date: Date) -> String {
    format_date(&date_format(r#""month":"long","year":"numeric""#), date)
}

/// The headings of a calendar's columns, for the week that starts on this day. Two letters fit the narrowest screen.
pub fn weekdays(first: Date) -> Vec<String> {
    let format = date_format(r#""weekday":"short""#);
    (0..7).map(|days| format_date(&format, first.add_days(days)).chars().take(2).collect()).collect()
}

fn locales() -> Array {
    Array::of1(&LOCALE.into())
}

/// A [`Date`] has no time zone, so it is handed over as midnight in UTC and read back in UTC.
fn date_format(fields: &str) -> Function {
    let options = JSON::parse(&format!(r#"{{"timeZone":"UTC",{fields}}}"#)).unwrap_or_default();
    Intl::DateTimeFormat::new(&locales(), &options.into()).format()
}

fn format_date(format: &Function, date: Date) -> String {
    apply(format, &(date.days_since_1970() as f64 * 86_400_000.0).into())
}

fn apply(format: &Function, value: &JsValue) -> String {
    format.call1(&JsValue::UNDEFINED, value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
