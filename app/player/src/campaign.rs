//! Levels that open one after another.

use tilefair_core::{Named, stable_hash};
use tilefair_games::GameId;
use tilefair_levels::{Level, Pack, numbered_id};

use crate::{Origin, Progress, Standing};

#[derive(Clone, Debug)]
pub struct Campaign {
    /// Progress is kept under it.
    key: String,
    pub title: Option<String>,
    pub author: Option<String>,
    pub levels: Vec<Level>,
}

/// How far a campaign has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub passed: usize,
    pub done: usize,
    pub stars: usize,
}

impl Campaign {
    /// A game's own campaign.
    pub fn of_game(game: GameId, levels: Vec<Level>) -> Campaign {
        Campaign { key: game.name().to_owned(), title: None, author: None, levels }
    }

    /// A maker's pack is known by its title and author, so that progress outlives changes to its levels.
    pub fn of_pack(Pack { title, author, levels, .. }: Pack) -> Campaign {
        let name = match &title {
            Some(title) => stable_hash([title, "\n", author.as_deref().unwrap_or_default()].concat().bytes()),
            None => levels.first().map_or(0, Level::hash),
        };
        Campaign { key: format!("pack/{name:016x}"), title, author, levels }
    }

    pub fn id(&self, place: usize) -> String {
        self.levels.get(place).and_then(|level| level.about.id.clone()).unwrap_or_else(|| numbered_id(place + 1))
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        (0..self.levels.len()).find(|&place| self.id(place) == id)
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn level_key(campaign: &str, id: &str) -> String {
        format!("{campaign}/{id}")
    }

    pub fn standing(&self, progress: &Progress, place: usize) -> Standing {
        progress.level(&Campaign::level_key(&self.key, &self.id(place)))
    }

    /// The first level that has not been passed.
    pub fn next_place(&self, progress: &Progress) -> Option<usize> {
        (0..self.levels.len()).find(|&place| !self.standing(progress, place).is_passed())
    }

    pub fn is_open(&self, progress: &Progress, place: usize) -> bool {
        place == 0 || [place - 1, place].iter().any(|&place| self.standing(progress, place).is_passed())
    }

    /// A level's tutorial is followed until the level has once been won.
    pub fn origin(&self, progress: &Progress, place: usize) -> Origin {
        let guided = !self.standing(progress, place).done;
        Origin::Campaign { campaign: self.key.clone(), id: self.id(place), number: place + 1, guided }
    }
}

impl Summary {
    /// Of the campaign with this key. It needs no levels, so a menu can show it before they have loaded.
    pub fn of(progress: &Progress, campaign: &str) -> Summary {
        progress.levels_under(&Campaign::level_key(campaign, "")).fold(Summary::default(), |sum, level| Summary {
            passed: sum.passed + usize::from(level.is_passed()),
            done: sum.done + usize::from(level.done),
            stars: sum.stars + usize::from(level.stars),
        })
    }
}
