//! The files of a maker's site.

mod carried;
mod catalogue;
mod join;
mod page;
mod scenery;
mod sheet;
mod site_id;
mod styles;

use serde_json::{Map, Value};
use tilefair_archive::{SiteFiles, seal, set_constant, text_of};
use tilefair_core::GameId;
use tilefair_levels::{Pack, Translations, publish};
use tilefair_text::{LANGUAGES, Language, catalogue_path};

pub use self::carried::is_carried;
pub use self::sheet::{sprite_picture, themed_sheet};
pub use self::site_id::{SiteId, set_site_id};
use crate::slots::{SlotGroup, Slots};
use crate::theme::{Media, Theme, reworded};

/// It plays the theme's sounds, and speaks to a portal.
const OWN_SCRIPT: &str = "standalone.js";
const MAKERS_SCRIPT: &str = "script.js";
/// The one part that `downloads.js` loads in place of all others.
const JOINED_PARTS: &str = "parts/all.wasm";

/// All that a maker's site is made of, besides ours.
#[derive(Clone, Copy)]
pub struct Standalone<'a> {
    pub pack: &'a Pack,
    pub theme: &'a Theme,
    pub slots: &'a Slots,
    /// Otherwise it comes from the pack.
    pub site_id: Option<&'a SiteId>,
    /// The text of a script of the maker's, which runs before the game.
    pub script: Option<&'a str>,
}

impl Standalone<'_> {
    /// `ours` needs only the files for which [`is_carried`] holds. The same input always gives the same bytes.
    pub fn site(&self, ours: &SiteFiles) -> Result<SiteFiles, String> {
        let games = self.games();
        let carried = ours.iter().filter(|(name, _)| is_carried(name, self.slots, self.pack));
        let mut site: SiteFiles = carried.map(|(name, bytes)| (name.clone(), bytes.clone())).collect();
        join_parts(&mut site)?;
        for game in self.slots.games.iter().filter(|game| games.contains(&game.game)) {
            let name = format!("art/{}.svg", game.game.name());
            let sheet = themed_sheet(text_of(&site, &name)?, game, self.theme)?;
            site.insert(name, sheet.into_bytes());
        }
        // The app looks here for a game's sprite until that game's own sheet has been asked for.
        site.insert("art/emblems.svg".to_owned(), b"<svg></svg>".to_vec());
        let pack = self.reworded_pack();
        catalogue::write(&mut site, self)?;
        styles::write(&mut site, self, &pack.to_text())?;
        scenery::write(&mut site, self.theme)?;
        self.add_sounds(&mut site)?;
        site.extend(self.script.map(|script| (MAKERS_SCRIPT.to_owned(), script.into())));
        page::write(&mut site, self)?;
        site_id::mark_pages(&mut site, Some(&self.id()))?;
        publish::add_pack(&mut site, &pack);
        seal(&mut site).map(|()| site)
    }

    /// Those that the pack uses, in the order that it first does.
    pub fn games(&self) -> Vec<GameId> {
        self.pack.levels.iter().fold(Vec::new(), |mut games, level| {
            games.extend(Some(level.game()).filter(|game| !games.contains(game)));
            games
        })
    }

    pub fn id(&self) -> SiteId {
        self.site_id.cloned().unwrap_or_else(|| SiteId::of_pack(self.pack))
    }

    pub fn title(&self) -> String {
        let titles =
            [self.theme.title.as_deref(), self.pack.title.as_deref(), self.pack.levels[0].about.name.as_deref()];
        let title = titles.into_iter().flatten().find(|title| !title.trim().is_empty()).unwrap_or("Puzzles");
        title.replace(char::is_control, " ").trim().to_owned()
    }

    fn title_in(&self, language: Language) -> String {
        let title = self.title();
        let translated = self.pack.translations.get(language.tag, &title);
        translated.map_or(title.clone(), |title| title.replace(char::is_control, " ").trim().to_owned())
    }

    /// Those whose catalogues have been carried into its site.
    fn languages(&self, site: &SiteFiles) -> Vec<Language> {
        LANGUAGES.into_iter().filter(|language| site.contains_key(&catalogue_path(language.tag, false))).collect()
    }

    /// None of this is in a level's hash.
    fn reworded_pack(&self) -> Pack {
        let mut pack = Pack { title: Some(self.title()), ..self.pack.clone() };
        for about in pack.levels.iter_mut().map(|level| &mut level.about) {
            let steps = about.tutorial.iter_mut().map(|step| &mut step.text);
            let intro = about.intro.iter_mut().flat_map(|intro| intro.name.iter_mut().chain([&mut intro.text]));
            about.name.iter_mut().chain(steps).chain(intro).for_each(|text| *text = reworded(text, &self.theme.words));
        }
        // Chapters and the title are not reworded, so both forms of a text are kept.
        let of_reworded = pack.translations.with_sources_changed(|source| reworded(source, &self.theme.words));
        pack.translations = Translations::merged(vec![pack.translations, of_reworded]);
        pack
    }

    fn add_sounds(&self, site: &mut SiteFiles) -> Result<(), String> {
        let games = self.games();
        let of_games = self.slots.games.iter().filter(|game| games.contains(&game.game)).flat_map(|game| &game.slots);
        let mut files = Map::new();
        for slot in self.slots.shared.iter().chain(of_games).filter(|slot| slot.group == SlotGroup::Sounds) {
            if let Some(sound) = self.theme.media_in(&slot.path) {
                files.insert(slot.targets[0].clone(), add_media(site, &slot.path.replace('.', "-"), sound).into());
            }
        }
        set_constant(site, OWN_SCRIPT, "SOUND_FILES", &Value::Object(files))
    }
}

/// Stores a picture or a sound under a name of ours, and gives its path.
fn add_media(site: &mut SiteFiles, name: &str, media: &Media) -> String {
    let path = format!("theme/{name}.{}", media.extension());
    site.insert(path.clone(), media.as_file());
    path
}

/// A draft has no parts.
fn join_parts(site: &mut SiteFiles) -> Result<(), String> {
    let parts: Vec<Vec<u8>> = site.extract_if(.., |name, _| name.starts_with("parts/")).map(|(_, part)| part).collect();
    if !parts.is_empty() {
        let joined = join::join(&parts).map_err(|cause| format!("the site's program cannot be read: {cause}"))?;
        site.insert(JOINED_PARTS.to_owned(), joined);
    }
    Ok(())
}
