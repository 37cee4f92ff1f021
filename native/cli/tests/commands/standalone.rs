//! `export --standalone`, `theme new` and themes in `check`, on the checkout's own pages, art and words.

use std::fs;
use std::io::Write;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::support::{TestFolder, in_repository};

const PACK: &str = "format = 1\ntitle = 'Tom & <Jo>'\nauthor = 'Me'\n[[level]]\nid = 1\ngame = 'fruit'\n";
const EXPORT: &str = "export out --levels pack.toml --standalone";
const GAMES: [&str; 5] = ["stars", "fruit", "blocks", "bubbles", "snow"];

/// With a site that has no program, and the pack.
fn folder() -> TestFolder {
    let (folder, read) = (TestFolder::new(), |path: &str| fs::read(in_repository(path)).unwrap());
    for file in fs::read_dir(in_repository("web/static")).unwrap().map(|file| file.unwrap().file_name()) {
        folder.write(&format!("draft/{}", file.display()), read(&format!("web/static/{}", file.display())));
    }
    let mut catalogue = Vec::new();
    for game in GAMES {
        folder.write(&format!("draft/art/{game}.svg"), read(&format!("games/{game}/art/sprites.svg")));
        for file in ["", "_missions", "_review"].map(|end| format!("{game}{end}")) {
            catalogue.extend(entries(&file, &format!("games/{game}/text/en/{file}.toml")));
        }
    }
    for file in ["app", "campaign", "keeping", "standalone"] {
        catalogue.extend(entries(file, &format!("app/player/text/en/{file}.toml")));
    }
    for ours in ["app.css", "worlds/fruit.svg", "worlds/home.svg", "art/fruit_host.svg", "campaigns/fruit/1.bin"] {
        folder.write(&format!("draft/{ours}"), "");
    }
    for scenery in ["park-finale.svg", "park-tent.svg"] {
        folder.write(&format!("draft/chapters/{scenery}"), read(&format!("web/art/chapters/{scenery}")));
    }
    folder.write("draft/menus.css", "/* sheet home.css */.stall{}/* sheet map.css */.stop{}");
    folder.write("draft/text/en.txt", catalogue.concat()).write("pack.toml", PACK);
    folder
}

fn entries(file: &str, path: &str) -> Vec<String> {
    fn flat(key: String, value: &toml::Value) -> Vec<(String, String)> {
        match value {
            toml::Value::Array(list) => {
                list.iter().zip(0..).flat_map(|(it, at)| flat(format!("{key}.{at}"), it)).collect()
            }
            toml::Value::Table(forms) => {
                forms.iter().flat_map(|(form, it)| flat(format!("{key}.{form}"), it)).collect()
            }
            text => vec![(key, text.as_str().unwrap().to_owned())],
        }
    }
    let table: toml::Table = fs::read_to_string(in_repository(path)).unwrap().parse().unwrap();
    let all = table.iter().flat_map(|(key, value)| flat(key.clone(), value));
    all.map(|(key, text)| format!("{file}\x1f{key}\x1f{text}\x1e")).collect()
}

fn picture(name: &str) -> Vec<u8> {
    fs::read(in_repository("native/cli/tests/commands/pictures").join(name)).unwrap()
}

fn said(folder: &TestFolder, file: &str, key: &str) -> String {
    let catalogue = folder.read("out/text/en.txt");
    catalogue.split('\x1e').find_map(|entry| entry.strip_prefix(&format!("{file}\x1f{key}\x1f"))).unwrap().to_owned()
}

fn files_of(folder: &TestFolder) -> Vec<String> {
    serde_json::from_str(&folder.read("out/files.json")).unwrap()
}

#[test]
fn a_site_has_the_maker_s_title_as_text_and_nothing_of_ours_but_its_game() {
    let folder = folder();
    folder.write("kit.js", "\u{feff}start()").run(&format!("{EXPORT} --script kit.js")).done();
    let (files, page) = (files_of(&folder), folder.read("out/index.html"));
    let is_ours =
        |name: &&String| ["studio", "campaigns", "host", "home", "stars", "logo"].iter().any(|it| name.contains(it));
    assert_eq!(files.iter().find(is_ours), None);
    assert!(["art/fruit.svg", "worlds/fruit.svg", "licences.txt"].iter().all(|name| files.contains(&name.to_string())));
    assert!(page.contains("<title>Tom &amp; &lt;Jo&gt;</title>") && !page.contains("Tilefair"), "{page}");
    assert!(page.contains("script.js") && folder.read("out/script.js") == "start()");
    assert_eq!(
        [said(&folder, "app", "name"), said(&folder, "standalone", "made_with")],
        ["Tom & <Jo>", "Made with Tilefair."]
    );
    assert_eq!(folder.read("out/menus.css"), ".stop{}");
    assert!(
        !["stars", "fruit_missions"]
            .iter()
            .any(|file| folder.read("out/text/en.txt").contains(&format!("\x1e{file}\x1f")))
    );
    assert!(!said(&folder, "keeping", "not_kept").contains("Records"));
    assert!(files.iter().all(|name| folder.read("out/offline.js").contains(&format!("\"{name}\":"))));
}

#[test]
fn a_site_speaks_the_languages_of_its_pack_and_never_names_a_piece_that_its_theme_has_replaced() {
    let folder = folder();
    let catalogue = |[one, other, open, pear]: [&str; 4]| {
        format!("app|name|Tilefair;app|open|{open};fruit|count.{one};fruit|count.other|{other};fruit|pear|{pear};")
            .replace('|', "\x1f")
            .replace(';', "\x1e")
    };
    folder.write("draft/text/en.txt", catalogue(["one|1 pear", "{count} pears", "Open Tilefair", "A pear"]));
    for tag in ["ru", "fr"] {
        let words = ["one|{count} груша", "{count} груши", "Открыть Tilefair", "Груша"];
        folder.write(&format!("draft/translations/{tag}.txt"), catalogue(words));
    }
    folder.write("pack.toml", format!("{PACK}[translations.ru]\n'Tom & <Jo>' = 'Том'\n'A nut' = 'Орех'\n"));
    folder.write("theme/theme.toml", "[words]\npear = 'nut'\npears = 'nuts'\n");
    folder.run(&format!("{EXPORT} --theme theme")).done();
    let russian = folder.read("out/translations/ru.txt").replace('\x1f', "|").replace('\x1e', ";");
    let nuts = "fruit|count.one|{count} nuts;fruit|count.other|{count} nuts;fruit|pear|Орех;";
    assert_eq!(russian, format!("app|name|Том;app|open|Открыть Том;{nuts}"));
    assert!(folder.read("out/index.html").contains("data-languages=\"en ru\""));
    assert!(
        !files_of(&folder).iter().any(|name| name.contains("/fr.")) && folder.read("out/pack.toml").contains("Том")
    );
}

#[test]
fn a_site_s_id_is_frozen_outlasts_its_levels_and_can_be_chosen() {
    let folder = folder();
    let id = |words: &str| {
        folder.run(words).done();
        folder
            .read("out/index.html")
            .split("data-site-id=\"")
            .nth(1)
            .map(|rest| rest[..rest.find('"').unwrap()].to_owned())
    };
    assert_eq!(id(EXPORT).unwrap(), "pack-997612b109dd162d");
    folder.write("pack.toml", PACK.replace("id = 1", "id = 2\nseed = 5"));
    assert_eq!(id(EXPORT).unwrap(), "pack-997612b109dd162d");
    assert_eq!(id(&format!("{EXPORT} --site-id My-Game")).unwrap(), "my-game");
    assert_eq!((id("export out --site-id all").unwrap().as_str(), id("export out")), ("all", None));
    folder.write("pack.toml", PACK.replace("Tom & <Jo>", "Untitled pack")).run(EXPORT).ends(0, "could share its saves");
    folder.run("export out --site-id a/b").ends(2, "1 to 64 letters");
}

#[test]
fn a_starting_theme_changes_nothing_and_every_line_of_it_that_names_our_picture_can_be_used() {
    for game in GAMES {
        let folder = folder();
        folder.run(&format!("theme new {game} mine")).done();
        assert_eq!(folder.run("check --strict mine").done(), "Checked 1 theme: 0 faults, 0 warnings\n");
        let text = folder.read("mine/theme.toml");
        let used = |line: &str| format!("{}\n", if line.contains("\"ours/") { &line[2..] } else { line });
        folder.write("mine/theme.toml", text.lines().map(used).collect::<String>()).run("check mine").done();
        folder.run(&format!("theme new {game} mine")).ends(2, "theme.toml: this is in the way");
    }
}

#[test]
fn a_theme_as_people_make_it_gives_the_same_site_from_its_folder_and_from_a_zip_of_that() {
    let folder = folder();
    let text = "\u{feff}[Fruit.Pictures]\r\nstrawberry = 'Art\\toadstool.jpg'\r\nshell-1 = './art/pi\u{e8}ce.png'\r\n\
                [colors]\r\nsky = '#ABC'\r\n[words]\r\nStrawberry = 'acorn'\r\nstrawberries = 'acorns'\r\n";
    let files = [
        ("Theme.toml", text.into()),
        ("art/Toadstool.JPG", picture("wide.jpg")),
        ("art/pie\u{300}ce.png", picture("triangle.webp")),
    ];
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path("mine.zip")).unwrap());
    for (name, bytes) in &files {
        folder.write(&format!("mine/{name}"), bytes);
        for stored in [format!("__MACOSX/My theme/._{name}"), format!("My theme/{name}")] {
            zip.start_file(stored, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
    }
    zip.finish().unwrap();
    folder.run(&format!("{EXPORT} --theme mine")).done();
    let (sheet, receipt) = (folder.read("out/art/fruit.svg"), folder.read("out/.tilefair-export"));
    assert!(sheet.contains(r##"<symbol id="fruit-r" viewBox="0 0 100 100"><use href="#fruit-theme-strawberry"/>"##));
    assert!(sheet.contains(&format!("image/jpeg;base64,{}", BASE64_STANDARD.encode(picture("wide.jpg")))));
    assert!(sheet.contains("data:image/webp") && !sheet.contains("fruit-theme-pear"));
    assert_eq!([said(&folder, "fruit", "fruit.0"), said(&folder, "fruit", "fruit_goals.0")], ["acorn", "Acorns"]);
    assert!(folder.read("out/standalone.css").contains("--theme-sky: #aabbcc;"));
    folder.run(&format!("{EXPORT} --theme mine.zip")).done();
    assert_eq!(folder.read("out/.tilefair-export"), receipt);
}

#[test]
fn a_game_s_noun_changes_only_in_that_game() {
    let folder = folder();
    folder
        .write("pack.toml", PACK.replace("fruit", "stars"))
        .write("mine/theme.toml", "[words]\nstar = 'cat'\nstars = 'cats'");
    folder.run(&format!("{EXPORT} --theme mine")).done();
    assert_eq!(said(&folder, "stars", "aim_endless"), "Keep the cats from reaching the top.");
    assert_eq!(said(&folder, "campaign", "stars_held.other"), "{earned} of {count} stars");
}

#[test]
fn every_fault_of_a_theme_is_named_with_its_line_slot_and_file_and_nothing_is_written() {
    let folder = folder();
    let faults = [
        ("strawbery = 'a.png'", "unknown slot `strawbery` in [fruit.pictures]; did you mean `strawberry`?"),
        ("pear = 'pear.png'", "`pear` names `pear.png`, which is missing; did you mean `art/pear.jpg`?"),
        ("banana = '../pack.toml'", "`banana` names `../pack.toml`, which is outside the theme's folder"),
        ("grapes = 'too-wide.png'", "`grapes` names `too-wide.png`, which is 4097 by 1 pixels, but the limit is 4,096"),
        ("orange = 'huge.png'", "`orange` names `huge.png`, which is too large: the limit is 8 MiB"),
        ("wind = 'old.png'", "`wind` names `old.png`, which is of the type GIF; save it as a PNG"),
        ("net = \"art\\net.png\"", "which has a backslash that TOML reads as a code"),
        ("logo = 'a.png'", "unknown slot `logo` in [fruit.pictures]; it belongs under [pictures]"),
        ("[sounds]\nwin = 'too-wide.png'", "`win` names `too-wide.png`, which is of the type PNG; save it as an MP3"),
        ("[colours]\nsky = 'red; x'", "`sky` is `red; x`, but a colour is written as"),
        ("[pieces]\nreef = 'a.png'", "unknown key `pieces`; `reef` belongs under [fruit.pictures]"),
        ("[text]\nfruit.won = '{who} won'", "`fruit.won` has no placeholder `{who}`"),
    ];
    let lines: Vec<&str> = faults.iter().map(|(line, _)| *line).collect();
    folder.write("mine/theme.toml", format!("[fruit.pictures]\nwater = 'cut.png'\n{}", lines.join("\n")));
    folder
        .write("mine/art/pear.jpg", "")
        .write("mine/too-wide.png", picture("too-wide.png"))
        .write("mine/old.png", b"GIF89a\0");
    folder.write("mine/huge.png", vec![0; (8 << 20) + 1]).write("mine/cut.png", &picture("red-disc.png")[..200]);
    let finished = folder.run(&format!("{EXPORT} --theme mine"));
    for cause in faults.map(|(_, cause)| cause).into_iter().chain(["`water` names `cut.png`, which is damaged"]) {
        assert!(finished.err.contains(cause), "{cause}: {}", finished.err);
    }
    finished.ends(2, &format!("{}:3: unknown slot", Path::new("mine").join("theme.toml").display()));
    assert!(!folder.path("out").exists());
    folder.run("check mine").ends(1, "unknown slot");
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_a_theme_out_of_its_folder() {
    let folder = folder();
    folder.write("private.png", picture("red-disc.png")).write("mine/theme.toml", "[pictures]\nlogo = 'logo.png'");
    std::os::unix::fs::symlink(folder.path("private.png"), folder.path("mine/logo.png")).unwrap();
    folder.run("check mine").ends(1, "is a link that leads out");
}

#[test]
fn pieces_that_differ_by_colour_alone_and_a_forgotten_plural_are_warned_of() {
    let folder = folder();
    let square = |colour| format!("<svg viewBox='0 0 9 9'><rect width='8' height='8' fill='{colour}'/></svg>");
    let slots = "strawberry = 'red-disc.png'\npear = 'green-disc.png'\nbanana = 'marked-disc.png'\ngrapes = 'a.svg'\norange = 'b.svg'";
    folder.write("mine/theme.toml", format!("[fruit.pictures]\n{slots}\n[words]\nshell = 'pot'"));
    folder.write("mine/a.svg", square("purple")).write("mine/b.svg", square("orange"));
    for name in ["red-disc.png", "green-disc.png", "marked-disc.png"] {
        folder.write(&format!("mine/{name}"), picture(name));
    }
    let report = folder.run("check mine --json").json();
    let causes = report["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["cause"].as_str().unwrap().split(',').next().unwrap());
    let alike = ["`strawberry` and `pear` differ by colour alone", "`grapes` and `orange` differ by colour alone"];
    assert_eq!(causes.collect::<Vec<_>>(), ["`shell` changes", alike[0], alike[1]]);
    folder.run("check mine --strict").ends(1, "colour alone");
}

#[test]
fn a_piece_s_other_states_follow_its_picture_and_one_that_is_mostly_margin_is_warned_of() {
    let folder = folder();
    folder.write("pack.toml", PACK.replace("fruit", "snow")).write("mine/speck.png", picture("speck.png"));
    folder.write("mine/theme.toml", "[snow.pictures]\nlantern = 'speck.png'");
    folder.run(&format!("{EXPORT} --theme mine")).ends(0, "`speck.png`, which is mostly margin");
    let sheet = folder.read("out/art/snow.svg");
    assert!(sheet.matches("#snow-theme-lantern\"").count() == 3 && sheet.contains("pixelated"));
}

#[test]
fn colours_on_which_words_cannot_be_read_are_warned_of() {
    let folder = folder();
    let checked =
        folder.write("mine/theme.toml", "[colours]\nmenu = '#06c'\nbutton = '#fe0'\ncard = '#333'").run("check mine");
    assert!(checked.err.contains(":3: `button` is too light") && checked.err.contains(":4: `card` makes a card hard"));
    assert_eq!(checked.done(), "Checked 1 theme: 0 faults, 2 warnings\n");
}

#[test]
fn a_maker_s_markup_enters_no_file_of_the_site() {
    let folder = folder();
    folder.write("mine/a.svg", "<svg width='2cm' height='1cm' onload='alert(1)'><script>alert(2)</script></svg>");
    folder.write("mine/theme.toml", "[pictures]\nlogo = 'a.svg'\nicon = 'a.svg'\n[fruit.pictures]\npear = 'a.svg'");
    folder.run(&format!("{EXPORT} --theme mine")).ends(0, "holds script, which will not run");
    let holds_it =
        |name: &&String| String::from_utf8_lossy(&fs::read(folder.path("out").join(name)).unwrap()).contains("alert(");
    assert_eq!(files_of(&folder).iter().find(holds_it), None);
}

#[test]
fn the_worked_example_has_no_warning_and_is_exported() {
    let (folder, example) = (folder(), in_repository("examples/toadstool-hollow"));
    let checked = folder.command("check --strict").arg(example.join("theme")).output().unwrap();
    assert!(checked.status.success(), "{checked:?}");
    // Its levels are checked by a thorough test, and exported by the browser's.
    assert!(folder.command(&format!("{EXPORT} --theme")).arg(example.join("theme")).output().unwrap().status.success());
    assert_eq!([said(&folder, "fruit", "fruit_goals.0"), said(&folder, "fruit", "won")], ["Toadstools", "Enchanting!"]);
    assert!(said(&folder, "fruit_review", "hits_syrup.one").contains("mud"));
    assert!(folder.read("out/standalone.js").contains(r#""fruit-MATCH":"theme/fruit-sounds-match.wav""#));
    assert!(folder.read("out/chapters/park-finale.svg").contains("data:image/png"));
    assert!(!folder.read("out/chapters/park-tent.svg").contains("<path"));
    assert!(!folder.path("out/worlds").exists());
}
