//! The player's language: its text, and its plurals, numbers and dates from the browser's `Intl`.

use std::cell::{Cell, RefCell};

use js_sys::{Array, BigInt, Function, Intl, JSON, Object};
use tilefair_app::{DateFormat, LoadError};
use tilefair_core::GameId;
use tilefair_levels::calendar::Date;
use tilefair_text::{ENGLISH, Language, Locale};
use wasm_bindgen::prelude::*;

use crate::{dom, downloads};

// `first-screen.js` chooses, because the page needs the answer before the app has started.
#[wasm_bindgen(js_namespace = tilefairLanguage)]
extern "C" {
    #[wasm_bindgen(js_name = choose)]
    fn choose_tag(choice: &str) -> String;
    #[wasm_bindgen(js_name = regionalTag)]
    fn regional_tag(tag: &str, otherwise: &str) -> JsValue;
}

/// Which words a catalogue has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Words {
    FirstLevel(GameId),
    Player,
    Studio,
}

thread_local! {
    static INSTALLED: Cell<Option<Words>> = const { Cell::new(None) };
    /// Counts the changes of language that have been asked for, so that the last wins.
    static SWITCHES: Cell<u32> = const { Cell::new(0) };
}

/// The page's `lang` says which is in use.
fn in_use() -> &'static Language {
    Language::find(&dom::page_attribute("lang").unwrap_or_default()).unwrap_or(&ENGLISH)
}

/// The one that the site offers for a player's choice or, with none, for the browser's list.
pub fn language_for(choice: Option<&str>) -> &'static Language {
    Language::find(&choose_tag(choice.unwrap_or_default())).unwrap_or(&ENGLISH)
}

/// The game whose first level's words are all that have been loaded so far.
pub fn only_first_level() -> Option<GameId> {
    if let Some(Words::FirstLevel(game)) = INSTALLED.get() { Some(game) } else { None }
}

/// The request starts at once, not when it is awaited.
pub fn load_text(words: Words) -> impl Future<Output = Result<(), LoadError>> {
    let request = downloads::text(&path(in_use(), words));
    async move {
        let catalogue = request.await.ok_or_else(downloads::latest_error)?;
        if INSTALLED.replace(Some(words)) != Some(words) {
            install(catalogue);
        }
        Ok(())
    }
}

/// Takes up the language for a choice, and says whether that is another. `None` if a later choice has overtaken it.
pub async fn switch(choice: Option<&str>) -> Option<Result<bool, LoadError>> {
    let (language, turn) = (language_for(choice), SWITCHES.get() + 1);
    SWITCHES.set(turn);
    if language.tag == in_use().tag {
        return Some(Ok(false));
    }
    let words = INSTALLED.get().filter(|words| *words == Words::Studio).unwrap_or(Words::Player);
    let catalogue = downloads::text(&path(language, words)).await;
    (SWITCHES.get() == turn).then(|| {
        let catalogue = catalogue.ok_or_else(downloads::latest_error)?;
        dom::document().document_element().inspect(|root| dom::set_attribute(root, "lang", language.tag));
        INSTALLED.set(Some(words));
        install(catalogue);
        Ok(true)
    })
}

fn path(language: &Language, words: Words) -> String {
    match words {
        Words::FirstLevel(game) => tilefair_text::first_level_catalogue_path(language.tag, game.name()),
        Words::Player | Words::Studio => tilefair_text::catalogue_path(language.tag, words == Words::Studio),
    }
}

fn install(catalogue: String) {
    let language = in_use();
    // The forms are the catalogue's, whatever the region: in Portugal 0 is plural, and in Brazil it is not.
    let plurals = Intl::PluralRules::new(&Array::of1(&language.locale.into()), &Object::new());
    let format = Intl::NumberFormat::new(&locales(), &Object::new()).format();
    tilefair_text::install(language.tag, catalogue, Box::new(Formats { plurals, format }));
}

struct Formats {
    plurals: Intl::PluralRules,
    format: Function,
}

impl Locale for Formats {
    fn plural_category(&self, count: f64) -> String {
        self.plurals.select(count).into()
    }

    fn number(&self, number: i64) -> String {
        // `Intl` writes a hyphen, which is too short beside the typeface's figures.
        apply(&self.format, &BigInt::from(number)).replace('-', "−")
    }
}

#[derive(Default)]
pub struct Dates {
    /// With its language. The first that a page makes takes the browser many milliseconds, and most first screens show
    /// no date.
    day: RefCell<Option<(&'static str, Function)>>,
}

impl DateFormat for Dates {
    fn day(&self, date: Date) -> String {
        let (mut kept, language) = (self.day.borrow_mut(), tilefair_text::language());
        kept.take_if(|(made_for, _)| *made_for != language);
        format_date(&kept.get_or_insert_with(|| (language, date_format(r#""day":"numeric","month":"long""#))).1, date)
    }
}

/// Such as "December 2026".
pub fn month(date: Date) -> String {
    format_date(&date_format(r#""month":"long","year":"numeric""#), date)
}

/// The headings of a calendar's columns, for the week that starts on this day. Two letters fit the narrowest screen.
/// Where those do not tell the days apart, as in Portuguese, calendars use the language's initials.
pub fn weekdays(first: Date) -> Vec<String> {
    let names = |fields: &str| -> Vec<String> {
        let format = date_format(fields);
        (0..7).map(|days| format_date(&format, first.add_days(days)).chars().take(2).collect()).collect()
    };
    let short = names(r#""weekday":"short""#);
    if (1..7).any(|day| short[..day].contains(&short[day])) { names(r#""weekday":"narrow""#) } else { short }
}

fn locales() -> Array {
    Array::of1(&regional_tag(in_use().tag, in_use().locale))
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
