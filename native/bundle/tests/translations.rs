//! Every translation has the entries of English, and those of each game's campaign.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use tilefair_levels::built_campaign::translated_texts;
use tilefair_text::{ENGLISH, Language, catalogue, entries, levels_file};

/// The example game, which does not ship.
const UNTRANSLATED: &str = "lights";

/// A file's texts by their full keys, such as `moves.one` and `praise.0`.
type Texts = BTreeMap<String, String>;

fn listed(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into_owned()
}

fn toml_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    listed(folder).into_iter().filter(|file| file.extension().is_some_and(|extension| extension == "toml"))
}

fn texts(toml: &str) -> Result<Texts, String> {
    let compiled = catalogue::compile([("this".to_owned(), toml.to_owned())])?;
    Ok(entries(&compiled).map(|(_, key, text)| (key.to_owned(), text.to_owned())).collect())
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split_once('}').map_or(rest, |(name, _)| name)).collect()
}

/// The name of the plural that this English key is a form of.
fn plural_of<'a>(english: &Texts, key: &'a str) -> Option<&'a str> {
    Some(key.rsplit_once('.')?.0).filter(|name| english.contains_key(&format!("{name}.other")))
}

/// Each key that a language needs, with the placeholders that it must have and those that it may.
fn expected<'a>(english: &'a Texts, language: &Language) -> BTreeMap<String, [BTreeSet<&'a str>; 2]> {
    let mut expected = BTreeMap::new();
    for (key, text) in english {
        match plural_of(english, key) {
            None => drop(expected.insert(key.clone(), [placeholders(text), placeholders(text)])),
            Some(name) if key.ends_with(".other") => {
                for form in language.plurals.forms() {
                    let (mut needed, mut allowed) = (placeholders(text), placeholders(text));
                    if language.plurals.is_for_one_number(form) {
                        let one = english.get(&format!("{name}.one")).map_or(needed.clone(), |one| placeholders(one));
                        needed.retain(|name| *name != "count" && one.contains(name));
                    }
                    allowed.insert("count");
                    expected.insert(format!("{name}.{form}"), [needed, allowed]);
                }
            }
            Some(_) => {}
        }
    }
    expected
}

fn faults_of(english: &Texts, translation: &str, language: &Language) -> Vec<String> {
    let translation = match texts(translation) {
        Ok(translation) => translation,
        Err(cause) => return vec![cause],
    };
    let expected = expected(english, language);
    let missing =
        expected.keys().filter(|key| !translation.contains_key(*key)).map(|key| format!("`{key}` is missing"));
    let wrong = translation.iter().filter_map(|(key, text)| {
        let Some([needed, allowed]) = expected.get(key) else { return Some(format!("`{key}` is surplus")) };
        let own = placeholders(text);
        if text.trim().is_empty() && english.get(key).is_none_or(|english| !english.trim().is_empty()) {
            return Some(format!("`{key}` is empty"));
        }
        (!own.is_superset(needed) || !own.is_subset(allowed)).then(|| format!("`{key}` has {own:?}, not {needed:?}"))
    });
    missing.chain(wrong).collect()
}

/// The files that a crate's translations need, by name. A campaign's texts are their own keys.
fn english_files(folder: &Path) -> BTreeMap<String, Texts> {
    let read = |file: &Path| fs::read_to_string(file).unwrap();
    let mut files: BTreeMap<_, _> =
        toml_files(&folder.join("text/en")).map(|file| (stem(&file), texts(&read(&file)).unwrap())).collect();
    let campaign = toml_files(&folder.join("campaign")).flat_map(|file| translated_texts(&read(&file)).unwrap());
    let campaign: Texts = campaign.map(|text| (text.clone(), text)).collect();
    files.extend((!campaign.is_empty()).then(|| (levels_file(&stem(folder)), campaign)));
    files
}

#[test]
fn every_language_that_has_a_folder_is_complete() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let mut crates: Vec<PathBuf> = ["app", "engine", "games"].iter().flat_map(|top| listed(&root.join(top))).collect();
    crates.retain(|folder| folder.join("text/en").is_dir() && stem(folder) != UNTRANSLATED);
    assert!(crates.len() > 5, "the text folders were not found");
    let folders = crates.iter().flat_map(|folder| listed(&folder.join("text"))).filter(|folder| folder.is_dir());
    let tags: BTreeSet<String> = folders.map(|folder| stem(&folder)).filter(|tag| tag != ENGLISH.tag).collect();
    let mut faults = Vec::new();
    for folder in &crates {
        let english = english_files(folder);
        for tag in &tags {
            let language = Language::find(tag).filter(|language| language.tag == tag);
            let language = language.unwrap_or_else(|| panic!("`{tag}` is not in `LANGUAGES`"));
            let own = folder.join("text").join(tag);
            let names: BTreeSet<String> =
                toml_files(&own).map(|file| stem(&file)).chain(english.keys().cloned()).collect();
            for name in names {
                let file = own.join(format!("{name}.toml"));
                let found = match (english.get(&name), fs::read_to_string(&file)) {
                    (Some(english), Ok(translation)) => faults_of(english, &translation, language),
                    (Some(_), Err(error)) => vec![error.to_string()],
                    (None, _) => vec!["English has no such file".to_owned()],
                };
                faults.extend(
                    found.iter().map(|fault| format!("{}: {fault}", file.strip_prefix(root).unwrap().display())),
                );
            }
        }
    }
    faults.sort_by_key(|fault| fault.split('/').nth(3).map(str::to_owned));
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_named() {
    let english = "by = 'By {name}'\npraise = ['Nice', 'Great']\nmoves = { one = '1 move', other = '{count} moves' }";
    let german = "by = 'Von {name}'\npraise = ['Gut', 'Toll']\nmoves = { one = '1 Zug', other = '{count} Züge' }";
    let faults =
        |tag, from, to| faults_of(&texts(english).unwrap(), &german.replace(from, to), Language::find(tag).unwrap());
    assert_eq!(faults("de", "Gut", "Fein"), [""; 0]);
    assert_eq!(faults("de", "by =", "from ="), ["`by` is missing", "`from` is surplus"]);
    assert_eq!(faults("de", "{name}", "{Name}"), [r#"`by` has {"Name"}, not {"name"}"#]);
    assert_eq!(faults("de", "{count} ", ""), [r#"`moves.other` has {}, not {"count"}"#]);
    assert_eq!(faults("de", ", 'Toll'", ""), ["`praise.1` is missing"]);
    assert_eq!(faults("de", "Gut", " "), ["`praise.0` is empty"]);
    assert_eq!(faults("fr", "Zug", "coup"), [r#"`moves.one` has {}, not {"count"}"#]);
    assert_eq!(faults("ru", "1 Zug", "{count} ход"), ["`moves.few` is missing", "`moves.many` is missing"]);
    assert_eq!(faults("ja", "Zug", "手"), ["`moves.one` is surplus"]);

    let campaign = Texts::from(["Tap. Then wait.", "Palm Cove"].map(|text| (text.to_owned(), text.to_owned())));
    let faults = faults_of(&campaign, "'Palm Cove' = 'Palmenbucht'", Language::find("de").unwrap());
    assert_eq!(faults, ["`Tap. Then wait.` is missing"]);
}
