//! Input, through the stage that the shell uses.

use tilefair_bots::Strategy;
use tilefair_core::{Chance, Game};
use tilefair_scene::{Draw, Input, Key, Layer, Point, PointerId, Scene, StageEvent};
use tilefair_session::Session;

use super::levels::campaign;
use crate::Samples;
use crate::support::animation::scene_for;
use crate::support::drawing::{assert_paintable, assert_same_picture};
use crate::support::levels::seeded;
use crate::support::stage::TestStage;

pub fn a_gesture_makes_its_move_even_before_the_last_has_been_shown<S: Samples>() {
    let devices = [(0.5, true), (2.0, false), (0.5, false), (2.0, true)];
    for ((level, keys), (aspect, by_touch)) in seeded::<S::Game>(S::ANIMATED_LEVELS, 4).zip(devices.into_iter().cycle())
    {
        let (mut dice, mut legal) = (Chance::imagined(level.hash()), Vec::new());
        let (mut session, mut player) =
            (Session::<S::Game>::start(level.clone()).unwrap(), TestStage::new(S::MODULE, level, aspect));
        for made in 1..=30 {
            session.game().legal_moves(&mut legal);
            // The ends of the list hold the rare moves, such as power-ups and `swap`.
            let ends = [
                legal.first().copied(),
                legal.last().copied(),
                dice.pick(&legal),
                S::Bots::casual(session.game(), &mut dice),
            ];
            let Some(chosen) = dice.pick(&ends).flatten() else { break };
            player.perform(
                &scene_for::<S::Scene>(session.game(), aspect, by_touch).gesture(session.game(), chosen),
                by_touch,
            );
            player.wait(10.0);
            let performed = player.moves().last().and_then(|written| session.game().check(written.parse().ok()?).ok());
            assert_eq!((player.moves().len(), performed), (made, session.game().check(chosen).ok()), "{keys}");
            session.play(chosen).unwrap();
        }
    }
}

pub fn a_move_settles_once_and_then_asks_for_no_frames<S: Samples>() {
    for (level, keys) in seeded::<S::Game>(S::ANIMATED_LEVELS, 3) {
        let game = Session::<S::Game>::start(level.clone()).unwrap().game().clone();
        let mut player = TestStage::new(S::MODULE, level, 0.5);
        let made = S::Bots::casual(&game, &mut Chance::imagined(0)).unwrap();
        player.perform(&scene_for::<S::Scene>(&game, 0.5, false).gesture(&game, made), false);
        assert_eq!(
            player.stage.take_events().iter().filter(|&event| *event == StageEvent::Changed).count(),
            1,
            "{keys}"
        );
        while !player.stage.is_at_rest() {
            player.wait(16.0);
        }
        assert_eq!(
            player.stage.take_events().iter().filter(|&event| *event == StageEvent::Settled).count(),
            1,
            "{keys}"
        );
        player.run_to_rest();
    }
}

pub fn random_input_never_panics_and_leaves_the_picture_true<S: Samples>() {
    for (level, keys) in seeded::<S::Game>(S::ANIMATED_LEVELS, 2) {
        let mut dice = Chance::imagined(level.hash());
        let mut player = TestStage::new(S::MODULE, level, 0.5);
        for step in 0..1500 {
            act_at_random(&mut player, &mut dice);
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
        assert_eq!(player.stage.hud().score, player.stage.result().score, "{keys}");
    }
}

/// Does any one thing that the shell can, from any of three pointers, on or off the board.
fn act_at_random(player: &mut TestStage, dice: &mut Chance) {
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

pub fn every_tutorial_can_be_followed_by_its_hand_alone<S: Samples>() {
    for level in campaign::<S>().into_iter().filter(|level| !level.about.tutorial.is_empty()) {
        let mut session = Session::<S::Game>::start(level.clone()).unwrap();
        let mut player = TestStage::new(S::MODULE, level.clone(), 0.5);
        for step in &level.about.tutorial {
            let shown = step.point_at.parse().unwrap();
            let gesture = scene_for::<S::Scene>(session.game(), 0.5, true).gesture(session.game(), shown);
            assert!(!gesture.instruction.is_empty(), "{step:?}");
            player.stage.insist_on(&step.point_at).unwrap();
            player.perform(&gesture, true);
            player.wait(10.0);
            session.play(shown).unwrap();
            assert_eq!(player.stage.rows(), session.game().rows(), "{step:?}");
        }
    }
}
