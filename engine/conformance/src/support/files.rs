//! Opening level files, packs and other programs' files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use tilefair_core::Fault;
use tilefair_levels::{Level, open};
use tilefair_module::Games;

/// Every level of a file, written out.
pub fn written_out(games: Games, file: impl AsRef<[u8]>) -> Result<Vec<String>, Fault> {
    Ok(open(file.as_ref(), &games)?.levels.iter().map(Level::to_text).collect())
}

#[track_caller]
pub fn assert_refused(games: Games, file: impl AsRef<[u8]>, line: impl Into<Option<u32>>, cause: &str) {
    let fault = open(file.as_ref(), &games).map(|pack| pack.kind).expect_err(cause);
    assert!(fault.line == line.into() && fault.cause.contains(cause), "{fault}");
}

/// The levels of another program's file, which must be the same under a title and as Windows would save it.
/// `format` is part of its importer's description.
#[track_caller]
pub fn imported(games: Games, text: &str, format: &str) -> Vec<Level> {
    let pack = open(text.as_bytes(), &games).unwrap();
    assert!(pack.kind.is_imported() && pack.kind.description().contains(format), "{:?}", pack.kind);
    let resaved = format!("\u{feff}A title\r\n{}", text.replace('\n', " \r\n"));
    assert_eq!(written_out(games, resaved), written_out(games, text));
    pack.levels
}

/// A file of other people's, in the folder that `TILEFAIR_DATA` names or in `shared/data` beside the repository.
pub fn data_path(name: &str) -> PathBuf {
    let beside_the_repository = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    env::var_os("TILEFAIR_DATA").map_or_else(beside_the_repository, PathBuf::from).join(name)
}

/// Reads a file that is not in the repository. Without it the test is skipped, except in CI.
pub fn read_if_installed(path: &Path) -> Option<String> {
    let text = fs::read_to_string(path).ok();
    if text.is_none() {
        assert!(env::var_os("CI").is_none(), "{} is missing, and CI skips nothing", path.display());
        // Unlike `eprintln!`, this is shown even though the test passes.
        std::io::stderr().write_all(format!("skipped: {} is not here\n", path.display()).as_bytes()).unwrap();
    }
    text
}

/// The name and the bytes of each file in a folder that has this extension.
pub(crate) fn read_folder(folder: &str, extension: &str) -> Vec<(String, Vec<u8>)> {
    let paths =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder}: {error}")).map(|entry| entry.unwrap().path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    wanted.map(|path| (path.file_name().unwrap().to_string_lossy().into_owned(), fs::read(&path).unwrap())).collect()
}
