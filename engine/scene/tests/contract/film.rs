//! Moves with their timelines, and ways to look at what a timeline shows.

use std::sync::LazyLock;

use tilefair_bots::Strategy;
use tilefair_core::{Cell, Chance, Named};
use tilefair_games::GameId;
use tilefair_levels::Level;
use tilefair_runtime::{Session, Turn};
use tilefair_scene::timeline::{Clip, Cue, Ms, Timeline};
use tilefair_scene::{Draw, Layer, Look, Point, Rect, Scene, Shape, Sheets, Shown};

use crate::levels;

/// How finely a timeline is sampled.
pub const STEP: Ms = 2.0;

pub static SHEETS: LazyLock<Sheets> = LazyLock::new(|| {
    let mut sheets = Sheets::default();
    for name in GameId::ALL.iter().map(|game| game.name()).chain(["fx", "ui"]) {
        let path = format!("{}/../../assets/art/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        sheets.add(&std::fs::read_to_string(path).unwrap());
    }
    sheets
});

/// One move as it is shown.
pub struct Take<G: Shown> {
    pub turn: Turn<G>,
    pub timeline: Timeline,
    pub scene: G::Scene,
    /// Says which move this is, in a failure.
    pub name: String,
}

pub fn scene_for<G: Shown>(game: &G, aspect: f32, by_touch: bool) -> G::Scene {
    let mut scene = G::Scene::new(game, &Look { by_touch, ..Look::default() });
    scene.lay_out(game, aspect);
    scene
}

impl<G: Shown> Take<G> {
    pub fn of(turn: Turn<G>, level: &str) -> Take<G> {
        let mut scene = scene_for(&turn.before, 0.5, false);
        let mut timeline = Timeline::new(scene.pieces(&turn.before));
        scene.animate(&turn, &mut timeline);
        let name = format!("{} on {:?} in {}, {level}", turn.made, turn.before.rows(), G::NAME);
        Take { turn, timeline, scene, name }
    }

    /// The first move of a level.
    pub fn first(keys: &str, written: &str) -> Take<G> {
        let mut session = Session::<G>::start(levels::level::<G>(keys)).unwrap();
        Take::of(session.play(written.parse().unwrap()).unwrap(), keys)
    }

    /// The piece that stood in a cell before the move.
    pub fn piece(&self, layer: Layer, cell: Cell) -> Option<&Clip> {
        self.timeline.pieces().iter().find(|clip| clip.draw.cell == Some(cell) && clip.draw.layer == layer)
    }

    /// Each change of the shown score, the earliest first.
    pub fn scores(&self) -> Vec<(Ms, i64)> {
        let points = |(at, cue): &(Ms, Cue)| if let Cue::Score(points) = cue { Some((*at, *points)) } else { None };
        let mut scores: Vec<_> = self.timeline.cues().iter().filter_map(points).collect();
        scores.sort_by(|one, other| one.0.total_cmp(&other.0));
        scores
    }

    pub fn effects_at(&self, time: Ms) -> impl Iterator<Item = Draw> {
        self.timeline
            .effects()
            .iter()
            .filter(move |clip| time < clip.last_change())
            .filter_map(move |clip| clip.at(time))
    }
}

/// Games of mostly sensible moves, a second apart, with those that the clock makes between them.
pub fn takes<G: Shown + Strategy>() -> Vec<Take<G>> {
    let id = GameId::from_name(G::NAME).unwrap();
    let played = |(level, keys): (Level, String)| turns::<G>(level).into_iter().map(move |turn| Take::of(turn, &keys));
    levels::varied::<G>(id, 3).flat_map(played).collect()
}

fn turns<G: Strategy>(level: Level) -> Vec<Turn<G>> {
    let mut dice = Chance::imagined(level.hash());
    let (mut session, mut turns, mut legal) = (Session::<G>::start(level).unwrap(), Vec::new(), Vec::new());
    for second in 1..=45 {
        session.game().legal_moves(&mut legal);
        let chosen = if dice.below(4) == 0 { dice.pick(&legal) } else { session.game().casual(&mut dice) };
        let Some(chosen) = chosen.filter(|_| !session.status().has_ended()) else { break };
        turns.push(session.play(chosen).unwrap());
        turns.extend(session.advance(second * 1000));
    }
    turns
}

pub fn times(from: Ms, to: Ms) -> impl Iterator<Item = Ms> {
    (0u16..).map(move |step| from + STEP * f32::from(step)).take_while(move |&time| time <= to + STEP)
}

/// The first time after `from` at which a piece no longer looks as it did then.
pub fn first_change(clip: &Clip, from: Ms) -> Option<Ms> {
    let before = clip.at(from)?;
    times(from, clip.last_change()).find(|&time| !clip.at(time).is_some_and(|now| now.looks_like(&before)))
}

pub fn sprite_of(draw: &Draw) -> Option<String> {
    if let Shape::Sprite(sprite) = draw.shape { Some(sprite.to_string()) } else { None }
}

pub fn covers(draw: &Draw) -> Rect {
    draw.bounds(|shape| if let Shape::Sprite(sprite) = shape { SHEETS.size(*sprite).unwrap() } else { Point::ZERO })
}

/// Fails unless the two lists paint the same things.
pub fn assert_same_picture(shown: &[Draw], wanted: &[Draw], name: &str) {
    let mut missing: Vec<&Draw> = wanted.iter().filter(|draw| draw.is_visible()).collect();
    for draw in shown {
        let place = missing.iter().position(|wanted| wanted.looks_like(draw));
        missing.swap_remove(place.unwrap_or_else(|| panic!("{name}: {draw:?} should not be there")));
    }
    assert!(missing.is_empty(), "{name}: {missing:?} should be there");
}

pub fn assert_paintable(draw: &Draw, name: &str) {
    let numbers = [draw.at.x, draw.at.y, draw.scale.x, draw.scale.y, draw.turn, draw.alpha];
    assert!(numbers.iter().all(|number| number.is_finite()), "{name}: {draw:?}");
    if let Shape::Sprite(sprite) = draw.shape {
        assert!(SHEETS.size(sprite).is_some(), "{name}: no sheet has {sprite}");
    }
}

/// Runs a generic check as a test of each game.
macro_rules! for_each_game {
    ($($check:ident),+ $(,)?) => {$(
        mod $check {
            $crate::film::for_each_game!(@games $check: stars Stars, fruit Fruit, blocks Blocks, bubbles Bubbles, snow Snow);
        }
    )+};
    (@games $check:ident: $($folder:ident $game:ident),+) => {$(
        #[test]
        fn $folder() {
            super::$check::<tilefair_games::$folder::$game>();
        }
    )+};
}
pub(crate) use for_each_game;
