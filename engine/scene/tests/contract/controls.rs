//! Input, through the stage that the shell uses.

use tilefair_bots::Strategy;
use tilefair_core::{Chance, Game, Named};
use tilefair_games::GameId;
use tilefair_levels::Level;
use tilefair_runtime::Session;
use tilefair_scene::{Draw, Gesture, Input, Key, Layer, Look, Point, PointerId, Rect, Scene, Shown, Signal, Stage};

use crate::film::{assert_paintable, assert_same_picture, for_each_game, scene_for};
use crate::levels;

for_each_game!(
    a_gesture_makes_its_move_even_before_the_last_has_been_shown,
    a_move_settles_once_and_then_asks_for_no_frames,
    random_input_never_panics_and_leaves_the_picture_true,
);

const FINGER: Option<PointerId> = Some(PointerId(1));

/// A stage whose opening has been shown, with a clock of its own.
pub struct Player {
    pub stage: Box<dyn Stage>,
    pub bounds: Rect,
    now: f64,
}

impl Player {
    pub fn new(level: Level, aspect: f32) -> Player {
        let mut stage = tilefair_scene::start(level, &Look::default()).unwrap();
        let bounds = stage.lay_out(aspect).bounds;
        let mut player = Player { stage, bounds, now: 0.0 };
        player.wait(0.0);
        player.wait(5000.0);
        player.stage.take_signals();
        player
    }

    pub fn wait(&mut self, millis: f64) {
        self.now += millis;
        self.stage.tick(self.now);
    }

    pub fn send(&mut self, input: Input) {
        self.stage.input(FINGER, input);
    }

    /// The picture, and whether another frame is wanted.
    pub fn frame(&mut self) -> (Vec<Draw>, bool) {
        let mut frame = Vec::new();
        let moving = self.stage.paint(&mut frame);
        (frame, moving)
    }

    pub fn moves(&self) -> Vec<String> {
        self.stage.record().moves.into_iter().map(|(_, written)| written).collect()
    }

    fn perform(&mut self, gesture: &Gesture, by_touch: bool) {
        if let Some(tool) = gesture.tool {
            self.stage.input(None, Input::Tool(tool));
        }
        if let Some((from, to)) = gesture.stroke {
            [Input::Press { at: from, by_touch }, Input::Drag(to), Input::Release(to), Input::Leave]
                .into_iter()
                .for_each(|input| self.send(input));
        }
    }

    fn run_to_rest(&mut self) {
        let stopped = (0..2000).any(|_| {
            self.wait(50.0);
            !self.frame().1
        });
        assert!(stopped, "the board never stopped asking for frames");
    }
}

fn varied<G: Game>(seeds: u64) -> impl Iterator<Item = (Level, String)> {
    levels::varied::<G>(GameId::from_name(G::NAME).unwrap(), seeds)
}

fn a_gesture_makes_its_move_even_before_the_last_has_been_shown<G: Shown + Strategy>() {
    let devices = [(0.5, true), (2.0, false), (0.5, false), (2.0, true)];
    for ((level, keys), (aspect, by_touch)) in varied::<G>(4).zip(devices.into_iter().cycle()) {
        let (mut dice, mut legal) = (Chance::imagined(level.hash()), Vec::new());
        let (mut session, mut player) = (Session::<G>::start(level.clone()).unwrap(), Player::new(level, aspect));
        for made in 1..=30 {
            session.game().legal_moves(&mut legal);
            // The ends of the list hold the rare moves, such as power-ups and `swap`.
            let ends =
                [legal.first().copied(), legal.last().copied(), dice.pick(&legal), session.game().casual(&mut dice)];
            let Some(chosen) = dice.pick(&ends).flatten() else { break };
            player.perform(&scene_for(session.game(), aspect, by_touch).gesture(session.game(), chosen), by_touch);
            player.wait(10.0);
            let performed = player.moves().last().and_then(|written| session.game().check(written.parse().ok()?).ok());
            assert_eq!((player.moves().len(), performed), (made, session.game().check(chosen).ok()), "{keys}");
            session.play(chosen).unwrap();
        }
    }
}

fn a_move_settles_once_and_then_asks_for_no_frames<G: Shown + Strategy>() {
    for (level, keys) in varied::<G>(3) {
        let game = Session::<G>::start(level.clone()).unwrap().game().clone();
        let mut player = Player::new(level, 0.5);
        let made = game.casual(&mut Chance::imagined(0)).unwrap();
        player.perform(&scene_for(&game, 0.5, false).gesture(&game, made), false);
        assert_eq!(
            player.stage.take_signals().iter().filter(|&signal| *signal == Signal::Changed).count(),
            1,
            "{keys}"
        );
        while !player.stage.is_at_rest() {
            player.wait(16.0);
        }
        assert_eq!(
            player.stage.take_signals().iter().filter(|&signal| *signal == Signal::Settled).count(),
            1,
            "{keys}"
        );
        player.run_to_rest();
    }
}

fn random_input_never_panics_and_leaves_the_picture_true<G: Shown>() {
    for (level, keys) in varied::<G>(2) {
        let mut dice = Chance::imagined(level.hash());
        let mut player = Player::new(level, 0.5);
        for step in 0..1500 {
            fumble(&mut player, &mut dice);
            if step % 10 == 0 {
                player.frame().0.iter().for_each(|draw| assert_paintable(draw, &keys));
            }
        }
        player.stage.set_paused(true);
        player.stage.set_paused(false);
        player.send(Input::Leave);
        player.run_to_rest();
        let on_board = |draws: Vec<Draw>| -> Vec<Draw> {
            let piece = |draw: Draw| Draw { scale: Point::both(1.0), ..draw.on(Layer::Pieces) };
            draws.into_iter().filter(|draw| draw.cell.is_some()).map(piece).collect()
        };
        assert_same_picture(&on_board(player.frame().0), &on_board(player.stage.pieces()), &keys);
        assert_eq!(player.stage.hud().score, player.stage.outcome().score, "{keys}");
    }
}

/// Does any one thing that the shell can, from any of three pointers, on or off the board.
fn fumble(player: &mut Player, dice: &mut Chance) {
    let mut share = || dice.below(1300) as f32 / 1000.0 - 0.15;
    let at = player.bounds.min + Point::new(player.bounds.size().x * share(), player.bounds.size().y * share());
    let letter = Key::Character(dice.pick(&['1', '2', '3', 'a', 'd', 's', 'n', 'f', 'é']).unwrap());
    let key = dice.pick(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::Act, Key::Act, letter]).unwrap();
    let (pointer, stage) = (Some(PointerId(dice.below(8).saturating_sub(5) as i32)), &mut player.stage);
    match dice.below(60) {
        0..10 => stage.input(pointer, Input::Press { at, by_touch: dice.below(2) == 0 }),
        10..18 => stage.input(pointer, Input::Drag(at)),
        18..28 => stage.input(pointer, Input::Release(at)),
        28..30 => stage.input(pointer, Input::Hover(at)),
        30..40 => stage.input(None, Input::KeyDown { key, repeated: dice.below(5) == 0 }),
        40..43 => stage.input(None, Input::KeyUp(key)),
        43 => stage.input(pointer, Input::Leave),
        44 => stage.input(pointer, Input::Cancel),
        45 => stage.input(None, Input::Tool(dice.below(5) as usize)),
        46 => stage.undo(),
        47 => stage.redo(),
        48 => stage.set_paused(dice.below(4) == 0),
        49 => player.bounds = stage.lay_out(0.4 + dice.below(20) as f32 / 10.0).bounds,
        _ => player.wait(dice.below(200).into()),
    }
}
