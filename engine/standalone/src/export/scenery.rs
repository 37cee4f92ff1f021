//! Takes out the scenery of ours that a theme replaces, and stands the theme's own on the map.

use tilefair_archive::SiteFiles;

use crate::slots::{BACKDROP, MAP, MAP_SCENERY};
use crate::theme::{Media, Theme};

/// How the names begin of our map's ground, and of the sights on it.
const PARK: &str = "chapters/park-";
/// The page asks for each sight, whatever the ground is.
const BLANK: &str = r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#;

pub(super) fn write(site: &mut SiteFiles, theme: &Theme) -> Result<(), String> {
    if theme.media_in(BACKDROP).is_some() {
        site.retain(|name, _| !name.starts_with("worlds/"));
    }
    if theme.media_in(MAP).is_some() {
        let is_sight = |name: &str| name.starts_with(PARK) && MAP_SCENERY.iter().all(|(_, file)| *file != name);
        site.iter_mut().filter(|(name, _)| is_sight(name)).for_each(|(_, sight)| *sight = BLANK.into());
    }
    for (slot, file) in MAP_SCENERY {
        let (Some(media), Some(ours)) = (theme.media_in(slot), site.get_mut(file)) else { continue };
        *ours = media.standing_in(Media::picture(file, ours.clone())?.size);
    }
    Ok(())
}
