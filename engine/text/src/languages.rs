//! The languages that Tilefair can speak. A site offers those whose catalogues it has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// In BCP 47. It names the language's folders and catalogues, and is what settings and packs store.
    pub tag: &'static str,
    /// The conventions that its text is written in, for `Intl`.
    pub locale: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    pub plurals: Plurals,
}

/// The forms that a plural entry has, from Unicode's categories for whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plurals {
    None,
    /// `one` is for 1 alone.
    One,
    /// `one` is for 0 too.
    ZeroOrOne,
    /// `one` is for 1, 21, 31 and so on.
    EastSlavic,
}

/// The language that the others are translated from.
pub const ENGLISH: Language = Language { tag: "en", locale: "en-GB", name: "English", plurals: Plurals::One };

pub const LANGUAGES: [Language; 8] = [
    ENGLISH,
    Language { tag: "es", locale: "es", name: "Español", plurals: Plurals::One },
    Language { tag: "pt-BR", locale: "pt-BR", name: "Português (Brasil)", plurals: Plurals::ZeroOrOne },
    Language { tag: "fr", locale: "fr", name: "Français", plurals: Plurals::ZeroOrOne },
    Language { tag: "de", locale: "de", name: "Deutsch", plurals: Plurals::One },
    Language { tag: "ru", locale: "ru", name: "Русский", plurals: Plurals::EastSlavic },
    Language { tag: "ja", locale: "ja", name: "日本語", plurals: Plurals::None },
    Language { tag: "zh-Hans", locale: "zh-Hans", name: "简体中文", plurals: Plurals::None },
];

impl Language {
    /// Whatever the tag's letter case.
    pub fn find(tag: &str) -> Option<&'static Language> {
        LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(tag))
    }
}

impl Plurals {
    pub fn forms(self) -> &'static [&'static str] {
        match self {
            Plurals::None => &["other"],
            Plurals::One | Plurals::ZeroOrOne => &["one", "other"],
            Plurals::EastSlavic => &["one", "few", "many", "other"],
        }
    }

    /// Whether this form is only ever used for one number, so that its text need not show the count.
    pub fn is_for_one_number(self, form: &str) -> bool {
        (self, form) == (Plurals::One, "one")
    }
}
