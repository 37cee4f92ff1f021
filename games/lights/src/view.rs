//! How Lights looks, sounds and answers.

use tilefair_core::{Cell, Game, Keys, Status};
use tilefair_scene::common::{Cursor, flourish};
use tilefair_scene::timeline::Timeline;
use tilefair_scene::{
    Counter, DisplayOptions, Draw, FrameTime, Gesture, HelpPanel, Illustration, Ink, Input, Key, Layout, Point,
    Presentation, Rect, Reply, Rgba, Scene, Sprite, StaticPicture, text as board,
};
use tilefair_session::{StatEvent, Turn};
use tilefair_sound::{Sound, Soundtrack};

use crate::rules::{Board, Event, Lights, Move, OffBoard, SIZE};
use crate::text;

const BORDER: f32 = 0.12;

pub struct LightsScene {
    cursor: Cursor,
}

impl Scene for LightsScene {
    type Game = Lights;

    fn new(_: &Lights, _: &DisplayOptions) -> LightsScene {
        LightsScene { cursor: Cursor::new(SIZE) }
    }

    fn lay_out(&mut self, _: &Lights, _: f32) -> Layout {
        Layout { bounds: Rect::of(SIZE).grown(BORDER + 0.06), well: Rect::of(SIZE).grown(BORDER) }
    }

    fn backdrop(&self, _: &Lights) -> Vec<Draw> {
        flourish::frame(
            Rect::of(SIZE),
            BORDER,
            [0xe8c4_7aff, 0x8a5a_22ff].map(Rgba),
            [0x150f_3aff, 0x261c_5cff].map(Rgba),
        )
    }

    fn pieces(&self, game: &Lights) -> Vec<Draw> {
        let sprite = |cell| Sprite::new(if game.board.is_lit(cell) { "lights-on" } else { "lights-off" });
        SIZE.cells().map(|cell| Draw::piece(sprite(cell), cell)).collect()
    }

    fn decorate(&mut self, _: &Lights, _: FrameTime, frame: &mut Vec<Draw>) -> bool {
        frame.extend(self.cursor.draw());
        false
    }

    fn input(&mut self, game: &Lights, input: Input, reply: &mut Reply<Move>) {
        match input {
            Input::Release(at) => {
                self.cursor.follow_pointer(at);
                at.cell_in(SIZE).into_iter().for_each(|cell| reply.play(Move(cell)));
            }
            Input::KeyDown { key, repeated } => match (key, self.cursor.cell()) {
                (Key::Act, Some(cell)) if !repeated => reply.play(Move(cell)),
                _ => reply.say(describe(game, self.cursor.press(key))),
            },
            _ => {}
        }
    }

    fn is_holding(&self) -> bool {
        false
    }

    fn animate(&mut self, turn: &Turn<Lights>, timeline: &mut Timeline) {
        timeline.sound(0.0, Sound::BUTTON);
        timeline.dissolve_to(0.0, 200.0, self.pieces(&turn.after));
        timeline.say(text::lit(turn.after.board.lit_count()));
        for event in &turn.events {
            if let Event::Scored(points) = event {
                flourish::score(timeline, 100.0, *points, Point::centre_of(turn.made.0), Ink::Gold, Rect::of(SIZE));
            }
        }
        if turn.after.status() == Status::Won {
            flourish::confetti(timeline, 200.0, Rect::of(SIZE));
        }
    }

    fn refuse(&mut self, _: &Lights, _: Move, _: &OffBoard, timeline: &mut Timeline) {
        timeline.sound(0.0, Sound::REFUSE);
    }

    fn open(&mut self, _: &Lights, timeline: &mut Timeline) {
        timeline.clips().for_each(|clip| flourish::appear(clip, 0.0, 250.0));
    }

    fn counters(&self, game: &Lights) -> Vec<Counter> {
        vec![
            game.moves_left
                .map_or(Counter::note(board::moves(), game.moves_made), |left| Counter::limit(board::moves(), left)),
        ]
    }

    fn gesture(&self, _: &Lights, Move(cell): Move) -> Gesture {
        Gesture::tap(cell, Board::reach(cell).collect(), text::tap(cell)).taught_as(text::follow())
    }
}

impl Presentation for LightsScene {
    const SOUNDTRACK: Soundtrack = Soundtrack::HOME;

    fn world(_: &DisplayOptions) -> &'static str {
        "home"
    }

    fn showcase(options: &DisplayOptions) -> StaticPicture {
        StaticPicture::showing::<Self>(Keys::new().with("board", "*..*\n.**.\n.**.\n*..*"), options)
    }

    fn help(options: &DisplayOptions) -> Vec<HelpPanel> {
        let cross = Keys::new().with("board", ".*..\n***.\n.*..\n...*");
        vec![HelpPanel::new(
            text::help_tap(),
            text::help_tap_body(),
            Illustration::of_move::<Self>(cross, "b2", options),
        )]
    }

    fn stat_events(turn: &Turn<Lights>) -> Vec<StatEvent> {
        vec![("lights_switched", Board::reach(turn.made.0).count() as u64)]
    }
}

fn describe(game: &Lights, cell: Cell) -> String {
    board::cell(cell, if game.board.is_lit(cell) { text::lamp_on() } else { text::lamp_off() })
}
