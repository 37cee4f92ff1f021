//! Every entry of a text catalogue is used, so that nobody translates words that are never shown.
//!
//! It goes by names, so an unused entry can hide behind a used one of the same name in a neighbouring file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::sources::{files_in, read};

/// What the app puts round the id of a mode, a booster, a look or an achievement to make a key.
const PREFIXES: [&str; 4] = ["aim_", "backdrop_", "booster_", "pieces_"];
const SUFFIXES: [&str; 2] = ["_blurb", "_how"];
/// What sources call the module of a catalogue that is not the player's, besides names that end in `text`.
const MODULES: [&str; 3] = ["board", "shared", "words"];

struct Source {
    path: PathBuf,
    code: String,
    /// Each name that follows a `::`, with the names that go before it.
    paths: BTreeMap<String, BTreeSet<String>>,
    /// What stands between any two quotation marks.
    strings: BTreeSet<String>,
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn first_name(code: &str) -> &str {
    code.split(|letter| !is_in_name(letter)).next().unwrap()
}

impl Source {
    fn new(path: PathBuf, code: String) -> Source {
        let last_name = |code: &str| code.rsplit(|letter| !is_in_name(letter)).next().unwrap().to_owned();
        let mut paths = BTreeMap::<String, BTreeSet<String>>::new();
        for (at, _) in code.match_indices("::") {
            paths.entry(first_name(&code[at + 2..]).to_owned()).or_default().insert(last_name(&code[..at]));
        }
        let strings = code.split('"').filter(|part| part.chars().all(is_in_name)).map(str::to_owned).collect();
        Source { path, code, paths, strings }
    }

    fn is_in(&self, folder: impl AsRef<Path>) -> bool {
        self.path.starts_with(folder)
    }

    fn calls(&self, key: &str, is_module: impl Fn(&str) -> bool) -> bool {
        self.paths.get(key).is_some_and(|modules| modules.iter().any(|module| is_module(module)))
    }

    /// The player's modules are named for their files, and each source says what it calls them.
    fn calls_players(&self, file: &str, key: &str) -> bool {
        let is_alias =
            |module: &str| self.code.split(&format!("{file} as ")).skip(1).any(|rest| first_name(rest) == module);
        self.calls(key, |module| module == file || is_alias(module))
    }

    fn calls_others(&self, key: &str) -> bool {
        self.calls(key, |module| module.ends_with("text") || MODULES.contains(&module))
    }

    /// Whether it has the string from which this key is looked up at run time.
    fn quotes(&self, key: &str) -> bool {
        let id = SUFFIXES.iter().find_map(|suffix| key.strip_suffix(suffix)).unwrap_or(key);
        let bare = PREFIXES.iter().find_map(|prefix| id.strip_prefix(prefix)).unwrap_or(id);
        [key, id, bare].iter().any(|&name| self.strings.contains(name))
    }
}

/// `owner` is the folder of the crate that has the catalogue's file.
fn is_used(owner: &Path, file: &str, key: &str, sources: &[Source]) -> bool {
    sources.iter().any(|source| match file {
        "first_screen" if source.is_in("web/static") => {
            source.code.contains(&format!("{file}.{key}")) || (source.code.contains(file) && source.quotes(key))
        }
        "achievements" => source.is_in("app/player/src/records") && source.quotes(key),
        "campaign" if source.is_in("engine/levels") => ["easy", "medium", "hard"].contains(&key) && source.quotes(key),
        "standalone" if key.starts_with("instead_") => {
            let (file, key) = key["instead_".len()..].split_once('_').unwrap();
            source.calls_players(file, key)
        }
        _ if owner == Path::new("app/player") => source.calls_players(file, key),
        "review" if source.is_in("games") => source.quotes(key),
        _ if file.ends_with("review") => source.is_in(owner) && (source.calls_others(key) || source.quotes(key)),
        _ if file.ends_with("_missions") => source.is_in(owner) && source.code.contains(&format!("words: {key}")),
        _ if owner.starts_with("games") && source.is_in(owner) => {
            source.calls_others(key) || (!file.ends_with("_editor") && source.quotes(key))
        }
        _ if owner.starts_with("games") => source.quotes(key) && source.code.contains(&format!(".text(\"{key}\")")),
        _ => source.calls_others(key),
    })
}

fn keys(catalogue: &str) -> impl Iterator<Item = &str> {
    catalogue.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).filter(|key| key.chars().all(is_in_name))
}

#[test]
fn every_entry_of_the_english_text_is_used() {
    let files = files_in(&["app", "engine", "games", "web"]);
    let code = files.iter().filter(|file| file.extension().is_some_and(|it| it == "rs" || it == "html" || it == "js"));
    let sources: Vec<Source> = code.map(|file| Source::new(file.clone(), read(file))).collect();
    let (mut count, mut unused) = (0, Vec::new());
    for catalogue in files.iter().filter(|file| file.parent().is_some_and(|folder| folder.ends_with("text/en"))) {
        let (owner, file) = (catalogue.ancestors().nth(3).unwrap(), catalogue.file_stem().unwrap().to_str().unwrap());
        for key in keys(&read(catalogue)) {
            count += 1;
            if !is_used(owner, file, key, &sources) {
                unused.push(format!("{}: {key}", catalogue.display()));
            }
        }
    }
    assert!(count > 1000, "only {count} entries were found");
    assert!(unused.is_empty(), "nothing shows these, so remove them:\n{}", unused.join("\n"));
}

#[test]
fn an_entry_is_used_only_through_its_own_module() {
    let code = "use crate::text::{map as text, play}; fn f() { text::stay(); play::undo(); class(\"blurb\") }";
    let sources = [Source::new("web/src/a.rs".into(), code.to_owned())];
    let used = |(file, key)| is_used(Path::new("app/player"), file, key, &sources);
    assert_eq!([("map", "stay"), ("play", "undo")].map(used), [true; 2]);
    assert_eq!([("play", "stay"), ("map", "undo"), ("map", "blurb")].map(used), [false; 3]);
}
