//! Prints a page of HTML that shows the opening position of every level in some files and folders, in the real art.
//!
//! `--chapter N` keeps to one chapter, counted from 1.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use tilefair_core::Named;
use tilefair_levels::{Level, chapters, open};
use tilefair_registry::GAMES;
use tilefair_scene::{DisplayOptions, Sheets};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const HEAD: &str = r#"<!doctype html><meta charset="utf-8"><title>Contact sheet</title><style>
body { margin: 8px; background: #27405e; color: #fff; font: 13px system-ui }
main { display: grid; gap: 8px; grid-template-columns: repeat(auto-fill, minmax(180px, 1fr)) }
h2 { grid-column: 1 / -1; margin: 8px 0 0 }
figure { margin: 0; text-align: center }
figure svg { display: block; width: 100%; aspect-ratio: 1 }
aside { position: absolute; width: 0; height: 0; overflow: hidden }
</style>"#;
const USAGE: &str = "usage: contact_sheet [--chapter N] PATH... > sheet.html";

type Attempt<T> = Result<T, Box<dyn Error>>;

fn main() -> Attempt<()> {
    let (mut sheets, mut art, mut figures) = (Sheets::default(), String::new(), String::new());
    for folder in GAMES.ids().map(|game| format!("games/{}/art", game.name())).chain(["web/art".to_owned()]) {
        for file in files(&Path::new(ROOT).join(folder), "svg")? {
            let sheet = fs::read_to_string(file)?;
            sheets.add(&sheet);
            art += &sheet;
        }
    }
    let (mut arguments, mut chapter) = (std::env::args().skip(1), None);
    let (mut levels, mut sources) = (Vec::new(), Vec::new());
    while let Some(argument) = arguments.next() {
        if argument == "--chapter" {
            chapter = Some(arguments.next().and_then(|number| number.parse::<usize>().ok()).ok_or(USAGE)?);
            continue;
        }
        for file in files(Path::new(&argument), "toml")? {
            levels.extend(open(&fs::read(&file)?, &GAMES).map_err(|fault| fault.in_file(file.display()))?.levels);
            sources.resize(levels.len(), file);
        }
    }
    let (chapters, mut shown) = (chapters(&levels), 0..levels.len());
    if let Some(number) = chapter {
        let missing = || format!("there is no chapter {number}: these levels have {}", chapters.len());
        shown = chapters.get(number.wrapping_sub(1)).ok_or_else(missing)?.levels.clone();
    }
    if shown.is_empty() {
        return Err(USAGE.into());
    }
    for (level, file) in levels[shown.clone()].iter().zip(&sources[shown]) {
        if let Some(name) = &level.about.chapter {
            writeln!(figures, "<h2>{}</h2>", escaped(name))?;
        }
        let picture = GAMES[level.game()].view().picture(level, &DisplayOptions::default(), 1.0)?.to_svg(&sheets);
        writeln!(figures, "<figure>{picture}<figcaption>{}</figcaption></figure>", caption(file, level))?;
    }
    println!("{HEAD}<aside>{art}</aside><main>{figures}</main>");
    Ok(())
}

/// A file, or in name order a folder's files of one kind.
fn files(path: &Path, extension: &str) -> Attempt<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Attempt<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files.sort();
    Ok(files)
}

fn caption(file: &Path, level: &Level) -> String {
    let name = escaped(&file.file_stem().unwrap_or_default().to_string_lossy());
    let moves = level.move_limit().map_or(String::new(), |moves| format!(", {moves} moves"));
    format!("{name}<br>{}{moves}", level.about.difficulty.map_or("unrated", Named::name))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
