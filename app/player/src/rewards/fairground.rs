//! The fairground on Home, whose attractions follow from the stars that have been won.

use tilefair_module::Games;
use tilefair_sound::{Sound, fairground as sounds};

use crate::campaign::CampaignSummary;
use crate::context::Context;
use crate::dialog::Gain;
use crate::progress::Progress;
use crate::route::Route;
use crate::text::fairground as text;

#[derive(Debug, PartialEq, Eq)]
pub struct Attraction {
    /// It names the attraction's picture, and its place in the styles.
    pub id: &'static str,
    /// The stars, in all, at which it is built. None is spent.
    pub price: usize,
    pub sound: Sound,
}

const fn attraction(id: &'static str, price: usize, sound: Sound) -> Attraction {
    Attraction { id, price, sound }
}

/// A price may be lowered but never raised, which would take an attraction from whoever has it.
pub static ATTRACTIONS: [Attraction; 30] = [
    attraction("carousel", 3, sounds::CAROUSEL),
    attraction("candyfloss", 8, sounds::CANDYFLOSS),
    attraction("fountain", 15, sounds::FOUNTAIN),
    attraction("helter-skelter", 24, sounds::HELTER_SKELTER),
    attraction("balloons", 34, sounds::BALLOONS),
    attraction("bandstand", 45, sounds::BANDSTAND),
    attraction("high-striker", 56, sounds::HIGH_STRIKER),
    attraction("big-wheel", 68, sounds::BIG_WHEEL),
    attraction("coconut-shy", 80, sounds::COCONUT_SHY),
    attraction("puppet-theatre", 95, sounds::PUPPET_THEATRE),
    attraction("dodgems", 120, sounds::DODGEMS),
    attraction("big-top", 150, sounds::BIG_TOP),
    attraction("teacups", 185, sounds::TEACUPS),
    attraction("ice-cream-van", 220, sounds::ICE_CREAM_VAN),
    attraction("hot-air-balloon", 260, sounds::HOT_AIR_BALLOON),
    attraction("hook-a-duck", 300, sounds::HOOK_A_DUCK),
    attraction("drop-tower", 345, sounds::DROP_TOWER),
    attraction("ghost-train", 390, sounds::GHOST_TRAIN),
    attraction("hall-of-mirrors", 435, sounds::HALL_OF_MIRRORS),
    attraction("fair-organ", 480, sounds::FAIR_ORGAN),
    attraction("chair-swing", 530, sounds::CHAIR_SWING),
    attraction("lantern-tree", 580, sounds::LANTERN_TREE),
    attraction("roller-coaster", 630, sounds::ROLLER_COASTER),
    attraction("fortune-teller", 680, sounds::FORTUNE_TELLER),
    attraction("little-train", 730, sounds::LITTLE_TRAIN),
    attraction("swan-boats", 780, sounds::SWAN_BOATS),
    attraction("pirate-ship", 830, sounds::PIRATE_SHIP),
    attraction("airship", 885, sounds::AIRSHIP),
    attraction("castle", 940, sounds::CASTLE),
    attraction("fireworks", 1000, sounds::FIREWORKS),
];

/// The mark in [`Progress`] whose `best` is the number of attractions that have had their show.
const SHOWN: &str = "shown/attractions";

impl Attraction {
    pub fn name(&self) -> &'static str {
        let mut names = ATTRACTIONS.iter().zip(text::attractions());
        names.find(|(other, _)| other.price == self.price).map_or(self.id, |(_, name)| name)
    }

    /// The path of its picture in the site.
    pub fn picture(&self) -> String {
        format!("fairground/{}.svg", self.id)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fairground {
    pub stars: usize,
}

impl Fairground {
    /// The games' own campaigns and dailies count. A pack does not, as anyone can write one that wins itself.
    pub fn of(games: Games, progress: &Progress) -> Fairground {
        let of_campaigns = games.ids().map(|game| CampaignSummary::of(progress, game.name()).stars);
        let of_dailies = progress.levels_under("daily/").map(|daily| usize::from(daily.stars));
        Fairground { stars: of_campaigns.chain(of_dailies).sum() }
    }

    pub fn built(self) -> &'static [Attraction] {
        &ATTRACTIONS[..ATTRACTIONS.iter().take_while(|attraction| attraction.price <= self.stars).count()]
    }

    pub fn next(self) -> Option<&'static Attraction> {
        ATTRACTIONS.get(self.built().len())
    }

    /// The next one or, when all are built, the last.
    pub fn latest(self) -> Option<&'static Attraction> {
        self.next().or(self.built().last())
    }

    /// The stars won since the last attraction, and those that lie between it and the next.
    pub fn way_to_next(self) -> Option<(usize, usize)> {
        let from = self.built().last().map_or(0, |last| last.price);
        Some((self.stars - from, self.next()?.price - from))
    }
}

/// The attractions that have yet to have their show. They are now taken to have had it.
pub(crate) fn take_new(context: &mut Context) -> &'static [Attraction] {
    let built = Fairground::of(context.games, context.progress()).built();
    let shown = context.progress().level(SHOWN).best.and_then(|count| usize::try_from(count).ok()).unwrap_or(0);
    let new = built.get(shown..).unwrap_or_default();
    if !new.is_empty() {
        context.records.change_progress(|progress| {
            let mark = progress.level_mut(SHOWN);
            mark.best = mark.best.max(Some(built.len() as i64));
        });
    }
    new
}

/// What the stars of a game have built, or how near they have brought the next attraction.
pub(crate) fn gain(context: &Context, before: &Progress) -> Option<Gain> {
    let [before, now] = [before, context.progress()].map(|progress| Fairground::of(context.games, progress));
    let showing = |attraction: &Attraction, words| Gain { picture: Some(attraction.picture()), ..Gain::new("", words) };
    if let Some(built) = now.built().last().filter(|built| built.price > before.stars) {
        return Some(showing(built, text::built(built.name())).leading_to(Route::Home));
    }
    let (next, (part, whole)) = now.next().zip(now.way_to_next()).filter(|_| now.stars > before.stars)?;
    Some(showing(next, text::to_go(next.name(), next.price - now.stars)).with_progress(part as u64, whole as u64))
}
