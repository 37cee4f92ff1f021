//! A pack's own translations.

use tilefair_levels::{Pack, with_solution};
use tilefair_registry::GAMES;

use crate::support::open;

const PACK: &str = include_str!("../format-1/translated-pack.toml");

fn opened(text: &str) -> Pack {
    open(text.as_bytes()).unwrap()
}

#[test]
fn translations_keep_their_letter_case_through_a_rewrite_and_change_no_hash() {
    let pack = opened(PACK);
    let german = ["Shallows", "Pairs", "PAIRS", "So has blue."].map(|text| pack.translations.get("de", text));
    assert_eq!(german, [Some("Untiefen"), Some("Paare"), Some("PAARE"), None]);
    assert_eq!(pack.translations.get("pt-BR", "Palm Cove"), Some("Enseada das Palmeiras"));
    assert_eq!(pack.notes, [""; 0]);
    assert_eq!(opened(&pack.to_text()).translations, pack.translations);
    assert_eq!(
        open(&with_solution(PACK.as_bytes(), 1, "a1", &GAMES).unwrap()).unwrap().translations,
        pack.translations
    );

    let plain = opened(PACK.split("[translations").next().unwrap());
    assert!(plain.levels.iter().zip(&pack.levels).all(|(plain, level)| plain.to_text() == level.to_text()));
}

#[test]
fn a_folder_has_the_translations_of_its_level_files() {
    let pack = opened(PACK);
    let file = |(place, level): (usize, &tilefair_levels::Level)| {
        (format!("{place}.toml"), (level.to_text() + &pack.translations.of_level(level).to_text()).into_bytes())
    };
    let folder = Pack::from_files(pack.levels.iter().enumerate().map(file).collect(), &GAMES).unwrap();
    assert_eq!(
        ["Tap a pair.", "PAIRS"].map(|text| folder.translations.get("de", text)),
        [Some("Tippe auf ein Paar."), Some("PAARE")]
    );
    assert_eq!(folder.notes, [""; 0]);
}

#[test]
fn a_fault_in_a_translation_has_its_line() {
    for (from, to, line, cause) in [
        ("translations.pt-BR", "translations.pt", 31, "which is not one of en, es, pt-BR"),
        ("\"Paare\"", "7", 26, "must be text in quotes"),
        ("\"Paare\"", "' '", 26, "is empty"),
        ("Palmenbucht", &"Palmen".repeat(7), 25, "the limit is 40"),
        ("[translations.de]", "[translations]\nde = 1\n[translations.fr]", 23, "must be a table"),
    ] {
        let fault = open(PACK.replace(from, to).as_bytes()).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{fault:?}");
    }
    let notes = opened(&PACK.replace("\"First dip\" =", "\"First Dip\" =")).notes;
    assert!(notes.len() == 1 && notes[0].starts_with("line 24 translates"), "{notes:?}");
}
