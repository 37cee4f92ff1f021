//! No shipped file outside `games/` names a game. Comments, text catalogues and the examples in `--help` may.

use std::fs;
use std::path::Path;

use syn::visit::Visit;
use syn::{Attribute, Ident, LitStr, Macro};

use crate::sources::{files_in, read, root, shipped_items};

/// Names that are also ordinary words: a level earns stars, and a file has blocks of lines. These count only in the
/// name of a crate or a type, in a path and in a selector.
const ALSO_ORDINARY_WORDS: [&str; 2] = ["blocks", "stars"];

/// The identifiers and strings of Rust code.
#[derive(Default)]
struct Code(Vec<String>);

impl Visit<'_> for Code {
    fn visit_attribute(&mut self, _: &Attribute) {}

    fn visit_ident(&mut self, ident: &Ident) {
        self.0.push(ident.to_string());
    }

    fn visit_lit_str(&mut self, text: &LitStr) {
        self.0.extend(Some(text.value()).filter(|text| !text.contains("tilefair ")));
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.0.push(call.tokens.to_string());
    }
}

/// The parts of a file that the rule covers.
fn code_of(file: &Path, source: impl FnOnce() -> String) -> Vec<String> {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("rs") => {
            let mut code = Code::default();
            shipped_items(&source()).iter().for_each(|item| code.visit_item(item));
            code.0
        }
        Some("toml") if !file.ends_with("Cargo.toml") => Vec::new(),
        // Only selectors, because shared art may be named for what it shows.
        Some("css") => source().lines().filter(|line| line.ends_with(['{', ','])).map(str::to_owned).collect(),
        Some("html" | "js" | "toml") => {
            let is_comment = |line: &str| ["//", "/*", "*", "#"].iter().any(|mark| line.trim_start().starts_with(mark));
            // That is an option of a DOM event.
            source().lines().filter(|line| !is_comment(line)).map(|line| line.replace("bubbles: true", "")).collect()
        }
        _ => Vec::new(),
    }
}

fn names(code: &str, game: &str) -> bool {
    let capitalised = game[..1].to_uppercase() + &game[1..];
    if ALSO_ORDINARY_WORDS.contains(&game) {
        let forms = ["tilefair_@", "tilefair-@", "@/", "=\"@\"]"].map(|form| form.replace('@', game));
        return code.starts_with(&capitalised) || forms.iter().any(|form| code.contains(form));
    }
    let spaced = code.replace(&capitalised, &format!(" {game}"));
    let is_word = |word: &str| word == game.to_uppercase() || word.split(char::is_uppercase).next() == Some(game);
    spaced.split(|letter: char| !letter.is_alphabetic()).any(is_word)
}

/// A manifest's tests may depend on games.
fn without_dev_dependencies(source: String) -> String {
    source.split("\n[").filter(|table| !table.starts_with("dev-dependencies")).collect::<Vec<_>>().join("\n[")
}

#[test]
fn no_shipped_file_outside_the_games_folder_names_a_game() {
    let folders = fs::read_dir(root().join("games")).unwrap().map(|entry| entry.unwrap().path());
    let games: Vec<_> = folders.filter(|folder| folder.join("rules").is_dir()).collect();
    assert!(!games.is_empty());
    let mut found = Vec::new();
    for file in files_in(&["app", "engine", "native", "web", "xtask"]) {
        for code in code_of(&file, || without_dev_dependencies(read(&file))) {
            if games.iter().any(|game| names(&code, game.file_name().unwrap().to_str().unwrap())) {
                found.push(format!("{}: {code}", file.display()));
                break;
            }
        }
    }
    assert!(found.is_empty(), "move these into their game's folder:\n{}", found.join("\n"));
}

#[test]
fn a_name_is_found_in_code_but_not_in_comments_or_tests() {
    let is_found =
        |source: &str| code_of(Path::new("a.rs"), || source.to_owned()).iter().any(|code| names(code, "snow"));
    for source in
        ["struct MySnowScene;", "const SNOW_KEY: u8 = 0;", "fn f() { g!(\"snow/map\") }", "use tilefair_snow;"]
    {
        assert!(is_found(source), "{source}");
    }
    for source in ["/// As in Snow.\nstruct Snowdrop;", "#[cfg(test)] mod tests { use tilefair_snow; }"] {
        assert!(!is_found(source), "{source}");
    }
}
