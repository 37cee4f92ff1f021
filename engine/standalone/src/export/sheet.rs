//! Puts a theme's pictures in a game's sheet of sprites.

use tilefair_scene::Sheets;

use crate::slots::{GameSlots, Slot, SlotGroup};
use crate::theme::Theme;

/// Each picture is defined once, and the symbols of its slot then show it in place of ours. Symbols that use one of
/// those, such as a piece painted on an obstacle, change with it.
pub fn themed_sheet(ours: &str, game: &GameSlots, theme: &Theme) -> Result<String, String> {
    let (mut sheet, mut pictures) = (ours.to_owned(), String::new());
    for slot in game.slots.iter().filter(|slot| slot.group != SlotGroup::Sounds) {
        let Some(media) = theme.media_in(&slot.path) else { continue };
        let id = format!("{}-theme-{}", game.game.name(), slot.name());
        let follows =
            |other: &&Slot| other.follows.as_deref() == Some(slot.name()) && theme.media_in(&other.path).is_none();
        let followers = game.slots.iter().filter(follows).flat_map(|other| &other.targets);
        for (place, sprite) in slot.targets.iter().chain(followers).enumerate() {
            let missing = || format!("the site has no {sprite}");
            let (old, size) = Sheets::element(ours, sprite).zip(size_of(ours, sprite)).ok_or_else(missing)?;
            let new =
                format!(r##"<symbol id="{sprite}" viewBox="0 0 {} {}"><use href="#{id}"/></symbol>"##, size.0, size.1);
            sheet = sheet.replacen(old, &new, 1);
            if place == 0 {
                pictures += &media.image_element(&format!(" id=\"{id}\""), size);
            }
        }
    }
    // They go last, as the app searches a sheet from its start.
    let end = sheet.rfind("</svg>").filter(|_| !pictures.is_empty());
    end.inspect(|&end| sheet.insert_str(end, &format!("<defs>{pictures}</defs>")));
    Ok(sheet)
}

/// One sprite as a file that needs no other.
pub fn sprite_picture(sheet: &str, id: &str) -> Option<String> {
    let ((width, height), definitions) = (size_of(sheet, id)?, Sheets::extract(sheet, vec![id]));
    let size = format!(r#"viewBox="0 0 {width} {height}""#);
    Some(format!(r##"<svg xmlns="http://www.w3.org/2000/svg" {size}>{definitions}<use href="#{id}"/></svg>"##))
}

fn size_of(sheet: &str, id: &str) -> Option<(u32, u32)> {
    let (_, cells) = Sheets::symbols_of(sheet).find(|(other, _)| *other == id)?;
    Some(((cells.x * 100.0).round() as u32, (cells.y * 100.0).round() as u32))
}
