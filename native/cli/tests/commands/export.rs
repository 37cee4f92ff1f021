//! `export`, on a small stand-in for the site.

use std::fs;

use crate::{Desk, level, sample};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("draft/index.html", "first").write("draft/art/old.svg", "old");
    desk
}

#[test]
fn a_later_export_replaces_its_own_files_and_leaves_the_rest() {
    let desk = desk();
    desk.write("out/CNAME", "mine").run("export out").done();
    fs::remove_file(desk.path("draft/art/old.svg")).unwrap();
    desk.write("draft/index.html", "second").run("export out").done();
    assert_eq!([desk.read("out/index.html"), desk.read("out/CNAME")], ["second", "mine"]);
    assert!(!desk.path("out/art/old.svg").exists());
}

#[test]
fn a_file_that_someone_wrote_or_changed_stops_the_whole_export() {
    let desk = desk();
    desk.write("home/index.html", "mine").run("export home").ends(2, "index.html: this is in the way");
    assert_eq!(fs::read_dir(desk.path("home")).unwrap().count(), 1);
    desk.run("export out").done();
    desk.write("out/index.html", "changed").run("export out").ends(2, "in the way");
    assert_eq!([desk.read("home/index.html"), desk.read("out/index.html")], ["mine", "changed"]);
}

#[test]
fn a_changed_file_that_the_site_no_longer_has_is_kept() {
    let desk = desk();
    desk.run("export out").done();
    fs::remove_file(desk.path("draft/art/old.svg")).unwrap();
    desk.write("out/art/old.svg", "changed").run("export out").done();
    assert_eq!(desk.read("out/art/old.svg"), "changed");
}

#[test]
fn a_zip_is_repeatable_and_replaces_only_an_export() {
    let desk = desk();
    for words in ["export out --zip", "export site.zip --zip", "export site.zip --zip"] {
        desk.run(words).done();
    }
    let bytes = fs::read(desk.path("site.zip")).unwrap();
    assert_eq!(bytes, fs::read(desk.path("out/tilefair.zip")).unwrap());
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    assert_eq!(std::io::read_to_string(zip.by_name("index.html").unwrap()).unwrap(), "first");

    let file = fs::File::options().read(true).write(true).open(desk.path("site.zip")).unwrap();
    let mut added_to = zip::ZipWriter::new_append(file).unwrap();
    added_to.start_file("mine.txt", zip::write::SimpleFileOptions::default()).unwrap();
    added_to.finish().unwrap();
    desk.run("export site.zip --zip").ends(2, "in the way");
    desk.write("notes.zip", "mine").run("export notes.zip --zip").ends(2, "in the way");
}

#[test]
fn levels_are_published_only_once_they_pass_the_check() {
    let desk = desk();
    desk.write("bad.toml", level("stars", "solution = 'z9'")).run("export out --levels bad.toml").ends(1, "z9");
    assert!(!desk.path("out").exists());
    desk.write("mine/a.toml", sample("stars.toml")).run("export out --levels mine").done();
    assert!(desk.read("out/pack.toml").contains("First light"));
    desk.run("check out/pack.toml").done();
}
