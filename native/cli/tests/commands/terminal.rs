//! A user's text cannot give orders to the terminal.

use serde_json::Value;

use crate::support::{TestFolder, level};

const UNSAFE: &str = "a\u{202e}b\u{9b}c\u{2066}d\u{7f}e";

#[test]
fn a_name_is_shown_without_its_controls() {
    let folder = TestFolder::new();
    folder.write("a.toml", level("stars", r#"name = "\u001b[2Jhello\nthere""#));
    assert!(folder.run("play a.toml").done().starts_with("\u{fffd}[2Jhello\u{fffd}there"));
}

#[test]
fn no_command_prints_a_control_from_a_name_a_key_a_path_or_an_argument() {
    let (folder, in_toml) = (TestFolder::new(), UNSAFE.replace('\u{7f}', "\\u007f"));
    folder.write(UNSAFE, level("stars", &format!("board = 'RR'\nname = \"{in_toml}\"\nsolution = \"{in_toml}\"")));
    folder.write("key.toml", level("stars", &format!("\"{in_toml}\" = 1")));
    let uses =
        ["play @", "solve @ --nodes 1", "rate @ --games 1", "rate @ --games 1 --json", "check @ key.toml --json"];
    let mistakes = ["import key.toml --out @", "import @ --out @.d", "new stars --mode @", "new @", "play a --@", "@"];
    for words in uses.into_iter().chain(mistakes) {
        let run = folder.run(&words.replace('@', UNSAFE));
        let printed = format!("{}{}", run.out, run.err);
        assert!(printed.contains(['\u{fffd}', '\\']), "{words}: {printed:?}");
        assert!(
            !printed.contains(|found: char| !found.is_ascii_alphabetic() && UNSAFE.contains(found)),
            "{words}: {printed:?}"
        );
    }
    assert_eq!(folder.run(&format!("rate {UNSAFE} --games 1 --json")).json()[0]["name"], UNSAFE);
}

#[test]
fn a_seed_is_printed_with_escapes_and_keeps_its_value() {
    for seed in [UNSAFE, "\\\"\u{202e}"] {
        let text = TestFolder::new().run(&format!("new stars --seed {seed}")).done();
        assert!(text.is_ascii(), "{text:?}");
        assert_eq!(toml::from_str::<Value>(&text).unwrap()["seed"], seed);
    }
}
