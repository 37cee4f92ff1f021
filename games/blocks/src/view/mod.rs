//! Blocks: cut jewels on a velvet tray.

mod animate;
mod boosters;
mod controls;
mod crates;
mod fuses;
mod gaps;
mod goals;
mod grip;
mod picture;
mod presentation;
mod preview;
mod speech;
mod sweeps;
mod tray;

use crate::rules::{Blocks, Move, Placement, Refusal, Slot};
use crate::sound;
use crate::text;
use tilefair_core::{Cell, Game};
use tilefair_scene::text as board;
use tilefair_session::Turn;

use self::controls::Controls;
use self::grip::Drag;
use self::tray::{Perch, Tray};
use tilefair_scene::common::boosters::Target;
use tilefair_scene::common::flourish;
use tilefair_scene::common::words::Praise;
use tilefair_scene::timeline::{Ease, Timeline};
use tilefair_scene::{Counter, DisplayOptions, Draw, FrameTime, Gesture, Input, Layout, Lesson, Reply, Scene};

/// The space between the blocks and the frame, and that space with the frame.
const PADDING: f32 = 0.06;
const BORDER: f32 = 0.2;
/// With more, a phone has no room for the streak's counter. Its lamps and its banner still show it.
const MOST_GOALS_BESIDE_THE_STREAK: usize = 2;

pub struct BlocksScene {
    controls: Controls,
    praise: Praise,
    is_left_handed: bool,
}

impl Scene for BlocksScene {
    type Game = Blocks;

    fn new(_: &Blocks, options: &DisplayOptions) -> BlocksScene {
        let controls = Controls::new(options.by_touch);
        BlocksScene { controls, praise: Praise::default(), is_left_handed: options.is_left_handed() }
    }

    fn restyle(&mut self, options: &DisplayOptions) {
        self.is_left_handed = options.is_left_handed();
    }

    fn lay_out(&mut self, game: &Blocks, aspect: f32) -> Layout {
        self.controls.lay_out(Tray::for_aspect(aspect, self.is_left_handed));
        picture::layout(game, self.controls.tray)
    }

    fn backdrop(&self, game: &Blocks) -> Vec<Draw> {
        picture::backdrop(game, self.controls.tray)
    }

    fn pieces(&self, game: &Blocks) -> Vec<Draw> {
        picture::pieces(game, self.controls.tray)
    }

    fn decorate(&mut self, game: &Blocks, moment: FrameTime, frame: &mut Vec<Draw>) -> bool {
        preview::decorate(&self.controls, game, moment.now, frame)
    }

    fn input(&mut self, game: &Blocks, input: Input, reply: &mut Reply<Move>) {
        self.controls.input(game, input, reply);
    }

    fn is_holding(&self) -> bool {
        self.controls.grip().is_some()
    }

    fn animate(&mut self, turn: &Turn<Blocks>, timeline: &mut Timeline) {
        animate::turn(turn, &mut self.controls, &mut self.praise, timeline);
    }

    fn refuse(&mut self, game: &Blocks, attempt: Move, why: &Refusal, timeline: &mut Timeline) {
        self.controls.take_back();
        timeline.sound(0.0, sound::BAD_DROP);
        timeline.say(speech::refusal(*why));
        if let (Move::Place(Placement { slot, corner }), Refusal::Covers(_) | Refusal::CoversGap(_)) = (attempt, why) {
            let covered = game.hand().get(slot).map(|pose| pose.at(corner)).unwrap_or_default();
            for cross in preview::crosses(covered & game.board().taken()) {
                timeline.effect(0.0, cross).turn_to(0.0, 320.0, 0.2, Ease::Wobble).fade_to(260.0, 180.0, 0.0, Ease::In);
            }
        }
    }

    fn open(&mut self, game: &Blocks, timeline: &mut Timeline) {
        sweeps::opening(timeline, self.controls.tray, game.board().gaps());
        for words in gaps::describe(game).into_iter().chain(crates::describe(game)).chain(fuses::describe(game)) {
            timeline.say(words);
        }
        timeline.say(speech::hand(game));
    }

    fn counters(&self, game: &Blocks) -> Vec<Counter> {
        let moves = game.moves_left().map(|left| Counter::limit(board::moves(), left));
        let has_room = game.goals().iter().count() <= MOST_GOALS_BESIDE_THE_STREAK;
        let streak = has_room.then(|| Counter::note(text::streak(), game.streak().length()));
        moves.into_iter().chain(goals::counters(game)).chain(streak).collect()
    }

    fn aims(game: &Blocks) -> Vec<&'static str> {
        game.goals().iter().map(goals::aim).collect()
    }

    fn booster_targets(game: &Blocks, booster: &str) -> Vec<Target> {
        boosters::targets(game, booster)
    }

    fn gesture(&self, game: &Blocks, legal: Move) -> Gesture {
        let placed = placement_of(legal).and_then(|placement| Some((placement, game.preview(placement).ok()?)));
        let Some((Placement { slot, corner }, preview)) = placed else {
            return Gesture { words: board::time_up().to_owned(), ..Gesture::default() };
        };
        let tray = self.controls.tray;
        let mut marks = flourish::marked(preview.cells.iter());
        marks.extend(picture::ghost(preview.pose, corner).chain([picture::lit_slot(tray, slot)]));
        let (from, goal) = (tray.perch(slot).centre, Perch::on_board(preview.pose, corner));
        let to = Drag::begin(tray, slot, preview.pose, from, self.controls.by_touch).pointer_for(goal.centre);
        let carried = picture::piece(preview.pose, goal).collect();
        Gesture {
            stroke: Some((from, to)),
            tool: None,
            marks,
            carried,
            words: text::hint(corner, slot),
            instruction: text::follow(),
        }
    }

    /// The piece, and the blocks that it would clear.
    fn nudged(&self, game: &Blocks, legal: Move) -> Vec<Cell> {
        let Some(placement) = placement_of(legal) else { return Vec::new() };
        let Ok(preview) = game.preview(placement) else { return Vec::new() };
        let piece = preview.pose.cells().iter().map(|part| tray::name_of(placement.slot, part));
        piece.chain(((preview.removed | preview.cracked) - preview.cells).iter()).collect()
    }

    fn lesson(game: &Blocks) -> Option<Lesson<Move>> {
        let left = game.hand().pieces().count();
        let had_the_moves = game.moves_left().is_none_or(|moves| moves as usize >= left);
        let had_the_time = game.last_deal().board.fuses_within(Slot::ALL.len() as u8).is_empty();
        if !(game.status().has_ended() && game.is_stuck() && had_the_moves && had_the_time) {
            return None;
        }
        let moves = game.last_deal().fitting()?.into_iter().map(Move::Place).collect();
        Some(Lesson { take_back: game.moves_since_deal() as usize, moves })
    }
}

fn placement_of(any: Move) -> Option<Placement> {
    match any {
        Move::Place(placement) => Some(placement),
        Move::Boost(_) | Move::TimeUp => None,
    }
}
