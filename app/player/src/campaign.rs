//! Levels that open one after another.

use std::cell::OnceCell;

use tilefair_core::{Fault, GameId, stable_hash};
use tilefair_levels::built_campaign::LevelSummary;
use tilefair_levels::{Chapter, Level, Pack, Translations, chapters_from, numbered_id};
use tilefair_module::GameInfo;
use tilefair_session::Origin;

use crate::progress::{LevelProgress, Progress};
use crate::route::{CampaignId, Route, Slot};

#[derive(Clone, Debug)]
pub struct Campaign {
    /// Progress is kept under it.
    key: String,
    /// One that it shares with other packs, under which progress may have been stored. It is only ever read.
    shared_key: Option<String>,
    pub title: Option<String>,
    pub author: Option<String>,
    pub levels: Vec<CampaignLevel>,
    pub(crate) translations: Translations,
    /// See [`GameInfo::released_order`].
    released_order: &'static str,
}

#[derive(Clone, Debug)]
pub struct CampaignLevel {
    pub game: GameId,
    pub summary: LevelSummary,
    /// Empty until its page has been fetched and it is wanted.
    pub(crate) level: OnceCell<Result<Level, Fault>>,
}

impl From<Level> for CampaignLevel {
    fn from(level: Level) -> CampaignLevel {
        CampaignLevel { game: level.game(), summary: LevelSummary::of(&level.about), level: Ok(level).into() }
    }
}

/// By identity, which is cheap: its list of levels never changes.
impl PartialEq for Campaign {
    fn eq(&self, other: &Campaign) -> bool {
        std::ptr::eq(self, other)
    }
}

/// How far a campaign has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CampaignSummary {
    pub passed: usize,
    pub done: usize,
    pub stars: usize,
}

impl Campaign {
    /// A game's own campaign.
    pub fn of_game(game: &GameInfo, levels: Vec<CampaignLevel>) -> Campaign {
        let (key, released_order) = (game.id.name().to_owned(), game.released_order);
        Campaign {
            key,
            shared_key: None,
            title: None,
            author: None,
            levels,
            translations: Translations::NONE,
            released_order,
        }
    }

    /// A maker's pack is known by its title and author, so that progress outlives changes to its levels. A site has
    /// only one, so without a title its first level is enough.
    pub fn of_site(Pack { title, author, levels, translations, .. }: Pack) -> Campaign {
        let name = match &title {
            Some(title) => stable_hash([title, "\n", author.as_deref().unwrap_or_default()].concat().bytes()),
            None => levels.first().map_or(0, Level::hash),
        };
        let levels = levels.into_iter().map(CampaignLevel::from).collect();
        Campaign { key: pack_key(name), shared_key: None, title, author, levels, translations, released_order: "" }
    }

    /// A standalone site's storage is its own, so progress there outlives even a new title.
    pub(crate) fn of_standalone(pack: Pack) -> Campaign {
        Campaign { key: pack_key(0), ..Campaign::of_site(pack) }
    }

    /// An opened pack without a title can be told from another only by all its levels.
    pub fn of_pack(pack: Pack) -> Campaign {
        let hash_of_all = || stable_hash(pack.levels.iter().flat_map(|level| level.hash().to_le_bytes()));
        let (name, mut campaign) = (pack.title.is_none().then(hash_of_all), Campaign::of_site(pack));
        campaign.shared_key = name.map(|name| std::mem::replace(&mut campaign.key, pack_key(name)));
        campaign
    }

    /// One of its texts in the player's language. Levels keep the source, so nothing stored depends on the language.
    pub fn shown<'a>(&'a self, source: &'a str) -> &'a str {
        // A game's own campaign has the game's name for its key.
        tilefair_text::level_text(&self.key, source).unwrap_or_else(|| self.translations.shown(source))
    }

    /// That of the level at this index, in the player's language.
    pub fn level_name(&self, index: usize) -> Option<String> {
        Some(self.translations.shown(self.levels.get(index)?.summary.name.as_ref()?).to_owned())
    }

    /// That of the chapter which starts at this index, in the player's language.
    pub fn chapter_name(&self, index: usize) -> Option<String> {
        Some(self.shown(self.levels.get(index)?.summary.chapter.as_ref()?).to_owned())
    }

    pub fn chapters(&self) -> Vec<Chapter<'_>> {
        chapters_from(self.levels.iter().map(|level| level.summary.chapter.as_deref()))
    }

    /// The name of the pictures of the chapter that has this level. Only a game's own campaign has any.
    pub fn chapter_art(&self, index: usize) -> Option<String> {
        let name = self.levels.get(..=index)?.iter().rev().find_map(|level| level.summary.chapter.as_ref())?;
        let letter = |byte: u8| if byte == b' ' { '-' } else { char::from(byte.to_ascii_lowercase()) };
        Some(name.bytes().filter(|byte| byte.is_ascii_alphanumeric() || *byte == b' ').map(letter).collect())
    }

    /// Those won in the levels at these indexes.
    pub fn stars_in(&self, progress: &Progress, levels: std::ops::Range<usize>) -> usize {
        levels.map(|index| usize::from(self.progress_at(progress, index).stars)).sum()
    }

    pub(crate) fn shared_key(&self) -> Option<&str> {
        self.shared_key.as_deref()
    }

    /// Takes as its own whatever is stored for its levels under its shared key.
    pub(crate) fn adopt_shared_progress(&self, progress: &mut Progress) {
        let Some(shared_key) = self.shared_key() else { return };
        for id in (0..self.levels.len()).map(|index| self.id(index)) {
            let shared = progress.level(&Campaign::level_key(shared_key, &id));
            if shared != LevelProgress::default() {
                progress.level_mut(&Campaign::level_key(&self.key, &id)).merge(shared);
            }
        }
    }

    pub fn id(&self, index: usize) -> String {
        self.levels.get(index).and_then(|level| level.summary.id.clone()).unwrap_or_else(|| numbered_id(index + 1))
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        let is_it = |(index, level): (usize, &CampaignLevel)| {
            level.summary.id.as_ref().map_or_else(|| numbered_id(index + 1) == id, |own| own == id)
        };
        self.levels.iter().enumerate().position(is_it)
    }

    /// The address of the level at this index.
    pub fn route_to(&self, id: CampaignId, index: usize) -> Option<Route> {
        Some(Route::Play(self.levels.get(index)?.game, Slot::Level(id, self.id(index))))
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn level_key(campaign: &str, id: &str) -> String {
        format!("{campaign}/{id}")
    }

    pub fn progress_at(&self, progress: &Progress, index: usize) -> LevelProgress {
        progress.level(&Campaign::level_key(&self.key, &self.id(index)))
    }

    /// The first level not passed, on from the furthest that was passed in this edition, or else from the start.
    ///
    /// So a player of an earlier edition is led through the levels that are new, where the new mechanics are taught,
    /// unless they choose to go on from where they were.
    pub fn next_index(&self, progress: &Progress) -> Option<usize> {
        let count = self.levels.len();
        let furthest = (0..count).rfind(|&index| self.progress_at(progress, index).edition > 0).unwrap_or(0);
        (furthest..count).chain(0..furthest).find(|&index| !self.progress_at(progress, index).is_passed())
    }

    /// The level that one leads on to. It passes over those that were passed before this one was there to play.
    pub(crate) fn index_after(&self, progress: &Progress, index: usize) -> Option<usize> {
        let edition = self.progress_at(progress, index).edition;
        let is_older = |level: LevelProgress| level.is_passed() && level.edition < edition;
        (index + 1..self.levels.len()).find(|&later| !is_older(self.progress_at(progress, later)))
    }

    /// Whether every level has been won, not only skipped.
    pub fn is_complete(&self, progress: &Progress) -> bool {
        (0..self.levels.len()).all(|index| self.progress_at(progress, index).done)
    }

    /// A level that was open stays so, wherever it is moved.
    pub fn is_open(&self, progress: &Progress, index: usize) -> bool {
        let own = self.progress_at(progress, index);
        index == 0
            || own.is_passed()
            || own.losses > 0
            || self.progress_at(progress, index - 1).is_passed()
            || self.was_open_as_released(progress, &self.id(index))
    }

    /// Only a pass in edition 0 counts, or the released order would be a short cut for everyone.
    fn was_open_as_released(&self, progress: &Progress, id: &str) -> bool {
        let ids = self.released_order.lines();
        let before = ids.clone().zip(ids.skip(1)).find(|(_, after)| *after == id);
        let before = before.map(|(before, _)| progress.level(&Campaign::level_key(&self.key, before)));
        before.is_some_and(|before| before.is_passed() && before.edition == 0)
    }

    /// Only those of levels that are open, so that a tutorial is no way past the map.
    pub fn tutorials<'a>(&'a self, progress: &'a Progress) -> impl Iterator<Item = usize> + 'a {
        (0..self.levels.len())
            .filter(move |&index| self.levels[index].summary.has_tutorial && self.is_open(progress, index))
    }

    /// A level's tutorial is followed until it has been finished or skipped, or the level has been won.
    pub fn origin(&self, progress: &Progress, index: usize) -> Origin {
        let so_far = self.progress_at(progress, index);
        self.origin_with(index, !so_far.done && !so_far.taught)
    }

    pub(crate) fn origin_with(&self, index: usize, guided: bool) -> Origin {
        Origin::Campaign { campaign: self.key.clone(), id: self.id(index), number: index + 1, guided }
    }
}

fn pack_key(name: u64) -> String {
    format!("pack/{name:016x}")
}

impl CampaignSummary {
    /// Of the campaign with this key. It needs no levels, so a menu can show it before they have loaded.
    pub fn of(progress: &Progress, campaign: &str) -> CampaignSummary {
        progress.levels_under(&Campaign::level_key(campaign, "")).fold(CampaignSummary::default(), |sum, level| {
            CampaignSummary {
                passed: sum.passed + usize::from(level.is_passed()),
                done: sum.done + usize::from(level.done),
                stars: sum.stars + usize::from(level.stars),
            }
        })
    }
}
