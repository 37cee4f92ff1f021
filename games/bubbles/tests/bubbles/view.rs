//! A shot is seen to fly as the rules flew it.

use tilefair_bubbles::MODULE;
use tilefair_bubbles::rules::{Bubbles, Event, UNIT};
use tilefair_conformance::support::animation::{animations, first_change};
use tilefair_conformance::support::drawing::sprite_of;
use tilefair_conformance::support::levels::level;
use tilefair_conformance::support::stage::TestStage;
use tilefair_scene::timeline::Ms;
use tilefair_scene::{Input, Key, Layer, Point};

use crate::conformance::BubblesSamples;

#[test]
fn nothing_stirs_or_scores_until_the_shot_has_come_to_the_rules_point_of_contact() {
    for animation in animations::<BubblesSamples>() {
        let Some(Event::Flew { flight, .. }) = animation.turn.events.first() else { continue };
        let (arrives, end) = (flight.millis() as Ms, flight.path.last().unwrap());
        let contact = Point::new(end.x as f32, end.y as f32) * (1.0 / UNIT as f32);
        let mut shown = animation.timeline.pieces().iter().filter_map(|clip| clip.at(arrives));
        assert!(shown.any(|draw| (draw.at - contact).length() < 0.01), "{}", animation.name);
        for (cell, _) in animation.turn.before.bubbles() {
            let piece = animation.piece(Layer::Pieces, cell);
            assert!(piece.is_some() || cell.row < animation.turn.after.layout().hidden_rows());
            let stirs = piece.and_then(|piece| first_change(piece, 0.0));
            assert!(stirs.is_none_or(|at| at >= arrives), "{}: {cell}", animation.name);
        }
        assert!(animation.scores().iter().all(|(at, _)| *at > arrives), "{}", animation.name);
    }
}

#[test]
fn a_held_key_turns_120_degrees_a_second_after_a_fine_first_step() {
    let shot_after = |held: f64| {
        let mut player = TestStage::new(&MODULE, level::<Bubbles>("max_angle = 85"), 0.5);
        player.send(Input::KeyDown { key: Key::Right, repeated: false });
        player.wait(held);
        player.send(Input::KeyUp(Key::Right));
        player.send(Input::KeyDown { key: Key::Act, repeated: false });
        player.moves().concat()
    };
    assert_eq!([100.0, 430.0, 680.0, 9000.0].map(shot_after), ["r0.5", "r30.5", "r60.5", "r85"]);
}

#[test]
fn dragging_back_below_the_launcher_cancels_the_shot() {
    let mut player = TestStage::new(&MODULE, level::<Bubbles>(""), 0.5);
    player.send(Input::Press { at: Point::new(5.0, 8.0), by_touch: true });
    player.send(Input::Release(Point::new(5.0, 12.3)));
    assert!(player.moves().is_empty());
}

#[test]
fn a_stick_turns_as_fast_as_it_is_pushed_however_often_it_reports() {
    let mut player = TestStage::new(&MODULE, level::<Bubbles>("max_angle = 85"), 0.5);
    player.send(Input::KeyDown { key: Key::Left, repeated: false });
    player.wait(180.0);
    // Each report comes before a whole step has been turned.
    for _ in 0..101 {
        player.send(Input::Tilt(0.125));
        player.wait(10.0);
    }
    player.send(Input::KeyUp(Key::Left));
    player.send(Input::KeyDown { key: Key::Act, repeated: false });
    player.send(Input::KeyDown { key: Key::Right, repeated: false });
    player.wait(430.0);
    player.send(Input::KeyUp(Key::Right));
    player.send(Input::KeyDown { key: Key::Act, repeated: false });
    player.send(Input::KeyDown { key: Key::NEXT, repeated: false });
    assert_eq!(player.moves(), ["l15.5", "r15", "swap"]);
}

#[test]
fn the_next_bubble_waits_and_is_tapped_on_the_right_of_a_left_handed_launcher() {
    let mut player = TestStage::new(&MODULE, level::<Bubbles>(""), 0.5);
    let cradle = |player: &mut TestStage| {
        let frame = player.frame().0;
        frame.iter().find(|draw| sprite_of(draw).as_deref() == Some("bubbles-cradle")).unwrap().at
    };
    let usual = cradle(&mut player);
    player.turn_left_handed(0.5);
    let (mirrored, middle) = (cradle(&mut player), player.bounds.centre().x);
    assert!(usual.x < middle && (usual.x + mirrored.x - 2.0 * middle).abs() < 0.01);
    for (at, moves) in [(usual, 0), (mirrored, 1)] {
        player.send(Input::Press { at, by_touch: true });
        player.send(Input::Release(at));
        assert_eq!(player.moves(), vec!["swap"; moves]);
    }
    assert_eq!(cradle(&mut player), mirrored, "it stays there while the swap is shown");
}
