//! Moves with their timelines, and ways to look at what a timeline shows.

use tilefair_bots::Strategy;
use tilefair_core::{Cell, Chance, Game};
use tilefair_levels::Level;
use tilefair_scene::timeline::{Clip, Cue, Ms, Timeline};
use tilefair_scene::{DisplayOptions, Draw, Layer, Scene};
use tilefair_session::{Session, Turn};

use super::levels::{level, seeded};
use super::play::some_booster;
use crate::Samples;

/// How finely a timeline is sampled.
pub const STEP: Ms = 2.0;

/// One move as it is shown.
pub struct Animation<P: Scene> {
    pub turn: Turn<P::Game>,
    pub timeline: Timeline,
    pub scene: P,
    /// Says which move this is, in a failure.
    pub name: String,
}

pub fn scene_for<P: Scene>(game: &P::Game, aspect: f32, by_touch: bool) -> P {
    let mut scene = P::new(game, &DisplayOptions { by_touch, ..DisplayOptions::default() });
    scene.lay_out(game, aspect);
    scene
}

impl<P: Scene> Animation<P> {
    pub fn of(turn: Turn<P::Game>, level: &str) -> Animation<P> {
        let mut scene = scene_for::<P>(&turn.before, 0.5, false);
        let mut timeline = Timeline::new(scene.pieces(&turn.before));
        scene.animate(&turn, &mut timeline);
        let name = format!("{} on {:?} in {level}", turn.made, turn.before.rows());
        Animation { turn, timeline, scene, name }
    }

    /// The first move of a level.
    pub fn first(keys: &str, written: &str) -> Animation<P> {
        let mut session = Session::<P::Game>::start(level::<P::Game>(keys)).unwrap();
        Animation::of(session.play(written.parse().unwrap()).unwrap(), keys)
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
/// Now and then a booster is tried on the side.
pub fn animations<S: Samples>() -> Vec<Animation<S::Scene>> {
    let played =
        |(level, keys): (Level, String)| turns::<S>(level).into_iter().map(move |turn| Animation::of(turn, &keys));
    seeded::<S::Game>(S::ANIMATED_LEVELS, 3).flat_map(played).collect()
}

fn turns<S: Samples>(level: Level) -> Vec<Turn<S::Game>> {
    let [mut dice, mut aim] = [(); 2].map(|()| Chance::imagined(level.hash()));
    let (mut session, mut turns, mut legal) = (Session::<S::Game>::start(level).unwrap(), Vec::new(), Vec::new());
    for second in 1..=45 {
        let booster = (second % 4 == 1).then(|| some_booster::<S>(session.game(), &mut aim)).flatten();
        turns.extend(booster.map(|booster| session.clone().play(booster).unwrap()));
        session.game().legal_moves(&mut legal);
        let chosen = if dice.below(4) == 0 { dice.pick(&legal) } else { S::Bots::casual(session.game(), &mut dice) };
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
