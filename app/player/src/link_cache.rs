//! The link in the address, unpacked once. Its screen asks for its parts again as each arrives, and it may hold 8 MiB.

use std::cell::RefCell;

use tilefair_lazy::lazy;
use tilefair_levels::games_named_in;
use tilefair_module::{Games, Part};
use tilefair_session::{DecodeError, Link};

#[derive(Default)]
pub(crate) struct LinkCache(RefCell<Option<Box<Unpacked>>>);

struct Unpacked {
    fragment: String,
    link: Result<Link, DecodeError>,
    parts: Vec<Part>,
}

impl LinkCache {
    /// The link, for the screen that is opening it. Nothing is kept.
    pub fn take(&self, games: Games, fragment: &str) -> Result<Link, DecodeError> {
        self.unpacked(games, fragment).link
    }

    fn unpacked(&self, games: Games, fragment: &str) -> Box<Unpacked> {
        self.0.take().filter(|kept| kept.fragment == fragment).unwrap_or_else(|| {
            let link = Link::read(fragment);
            let parts = match &link {
                Ok(Link { daily: Some(named), .. }) => {
                    games.find(&named.game).into_iter().flat_map(Part::for_jobs).chain([Part::Actions]).collect()
                }
                Ok(link) => games_named_in(&link.replay.level, &games).pop().map(Part::Game).into_iter().collect(),
                Err(_) => Vec::new(),
            };
            Box::new(Unpacked { fragment: fragment.to_owned(), link, parts })
        })
    }
}

/// There are none for a link that will be refused without a look at any game's rules.
#[lazy(links)]
pub(crate) fn parts_for_link(cache: &LinkCache, games: Games, fragment: &str) -> Vec<Part> {
    let unpacked = cache.unpacked(games, fragment);
    cache.0.borrow_mut().insert(unpacked).parts.clone()
}
