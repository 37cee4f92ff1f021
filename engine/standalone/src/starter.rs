//! The folder that `tilefair theme new` writes: a `theme.toml` that names every slot, and our own pictures and words.

use tilefair_archive::{SiteFiles, text_of};
use tilefair_text::{catalogue_path, entries};

use crate::export::sprite_picture;
use crate::shown_text::is_shown_text;
use crate::slots::{COLOURS, GameSlots, Slot, SlotGroup, Slots};
use crate::theme::{MANY, THEME_FILE};

const INTRODUCTION: &str = r#"# A Tilefair theme. Remove the # from a line to use it. Whatever you leave out stays ours.
# Pictures are PNG, WebP, JPEG or SVG, and sounds MP3, WAV, Ogg, FLAC, AAC or WebM, in or below this folder.
format = 1

# title = "My game"                     # otherwise the pack's
# description = "One line about it."
# address = "https://example.org/game/" # where it will be; link previews need it to find the share picture

[pictures]
# logo = "logo.png"                     # while it loads, and over the map
# icon = "icon.png"                     # square, 512 pixels
# share = "share.png"                   # for link previews, 1200 by 630 pixels
# backdrop = "backdrop.jpg"             # behind the board; a phone shows its middle
# map = "map.jpg"                       # the ground under the map's road, repeated along it
# gateposts = "gateposts.png"           # both, with the road between them; 6 by 5
# gate_door = "door.png"                # the left half of a chapter's gate; 13 by 25
# finale = "finale.png"                 # behind the trophy, at the end of the road; 22 by 15
"#;

/// By their paths in the folder. `site` is ours.
pub fn starter_folder(site: &SiteFiles, slots: &Slots, game: &GameSlots) -> Result<SiteFiles, String> {
    let (name, mut folder) = (game.game.name(), SiteFiles::new());
    let mut text = format!("{INTRODUCTION}\n[colours]\n");
    for (key, about, ours) in COLOURS {
        text += &format!("{:<39} # {about}\n", format!("# {key} = \"{ours}\""));
    }

    text += &format!(
        "\n# Each of ours is in ours/, to look at or paint over. A picture is used only once its line has no #.\n# Crop each closely, on a clear background. 256 pixels a cell is plenty.\n[{name}.pictures]\n"
    );
    let sheet = text_of(site, &format!("art/{name}.svg"))?;
    let headings = [
        (SlotGroup::Pieces, "Pieces. Give each a shape of its own, for players who cannot tell their colours apart."),
        (
            SlotGroup::Obstacles,
            "Powers and obstacles. A number is the hits that it has left. A cover must be partly clear.",
        ),
        (SlotGroup::Effects, "Small things that fly off, and decoration."),
    ];
    for (group, heading) in headings {
        text += &format!("\n## {heading}\n");
        for slot in game.slots.iter().filter(|slot| slot.group == group) {
            let file = format!("ours/{}.svg", slot.name());
            let note = slot.follows.as_ref().map_or(String::new(), |other| format!(" # otherwise your {other}"));
            text += &format!("# {} = \"{file}\"{note}\n", slot.name());
            let picture = sprite_picture(sheet, &slot.targets[0]);
            folder.insert(file, picture.ok_or_else(|| format!("the site has no {}", slot.targets[0]))?.into_bytes());
        }
    }

    text += "\n# A word changes wherever it is said: in goals, hints, tutorials and speech. Give the singular and the plural.\n[words]\n";
    text.extend(game.nouns.iter().map(|noun| format!("# {noun} = \"{}\"\n", noun.trim_start_matches(MANY))));
    text += "\n# Whole sentences. Copy any line here from ours/text.txt, and keep its {placeholders}.\n[text]\n";
    text += &sound_table("sounds", &slots.shared);
    text += &sound_table(&format!("{name}.sounds"), &game.slots);

    let catalogue = entries(text_of(site, &catalogue_path("en", false))?);
    let shown = catalogue.filter(|(file, ..)| is_shown_text(file, slots, &[game.game]));
    let sentences = shown.map(|(file, key, text)| format!("\"{file}.{key}\" = {}\n", serde_json::json!(text)));
    folder.insert("ours/text.txt".to_owned(), sentences.collect::<String>().into_bytes());
    folder.insert(THEME_FILE.to_owned(), text.into_bytes());
    Ok(folder)
}

fn sound_table(table: &str, slots: &[Slot]) -> String {
    let sounds = slots.iter().filter(|slot| slot.group == SlotGroup::Sounds).map(Slot::name);
    format!("\n[{table}]\n") + &sounds.map(|name| format!("# {name} = \"sounds/{name}.mp3\"\n")).collect::<String>()
}
