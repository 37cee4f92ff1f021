//! `export`, on a small stand-in for the site.

use std::fs;

use crate::support::{TestFolder, level, sample};

fn folder() -> TestFolder {
    let folder = TestFolder::new();
    folder.write("draft/index.html", "first").write("draft/art/old.svg", "old");
    folder
}

#[test]
fn a_later_export_replaces_its_own_files_and_leaves_the_rest() {
    let folder = folder();
    folder.write("out/CNAME", "mine").run("export out").done();
    fs::remove_file(folder.path("draft/art/old.svg")).unwrap();
    folder.write("draft/index.html", "second").run("export out").done();
    assert_eq!([folder.read("out/index.html"), folder.read("out/CNAME")], ["second", "mine"]);
    assert!(!folder.path("out/art/old.svg").exists());
}

#[test]
fn a_file_that_someone_wrote_or_changed_stops_the_whole_export() {
    let folder = folder();
    folder.write("home/index.html", "mine").run("export home").ends(2, "index.html: this is in the way");
    assert_eq!(fs::read_dir(folder.path("home")).unwrap().count(), 1);
    folder.run("export out").done();
    folder.write("out/index.html", "changed").run("export out").ends(2, "in the way");
    assert_eq!([folder.read("home/index.html"), folder.read("out/index.html")], ["mine", "changed"]);
}

#[test]
fn a_changed_file_that_the_site_no_longer_has_is_kept() {
    let folder = folder();
    folder.run("export out").done();
    fs::remove_file(folder.path("draft/art/old.svg")).unwrap();
    folder.write("out/art/old.svg", "changed").run("export out").done();
    assert_eq!(folder.read("out/art/old.svg"), "changed");
}

#[test]
fn a_zip_is_repeatable_and_replaces_only_an_export() {
    let folder = folder();
    for words in ["export out --zip", "export site.zip --zip", "export site.zip --zip"] {
        folder.run(words).done();
    }
    let bytes = fs::read(folder.path("site.zip")).unwrap();
    assert_eq!(bytes, fs::read(folder.path("out/tilefair.zip")).unwrap());
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    assert_eq!(std::io::read_to_string(zip.by_name("index.html").unwrap()).unwrap(), "first");

    let file = fs::File::options().read(true).write(true).open(folder.path("site.zip")).unwrap();
    let mut added_to = zip::ZipWriter::new_append(file).unwrap();
    added_to.start_file("mine.txt", zip::write::SimpleFileOptions::default()).unwrap();
    added_to.finish().unwrap();
    folder.run("export site.zip --zip").ends(2, "in the way");
    folder.write("notes.zip", "mine").run("export notes.zip --zip").ends(2, "in the way");
}

#[test]
fn levels_are_published_only_once_they_pass_the_check() {
    let folder = folder();
    folder.write("bad.toml", level("stars", "solution = 'z9'")).run("export out --levels bad.toml").ends(1, "z9");
    assert!(!folder.path("out").exists());
    folder.write("mine/a.toml", sample("stars.toml")).run("export out --levels mine").done();
    assert!(folder.read("out/pack.toml").contains("First light"));
    folder.run("check out/pack.toml").done();
}
