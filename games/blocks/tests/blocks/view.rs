//! Holding a piece, and the wave that follows it.

use tilefair_blocks::rules::{Blocks, Event, Pose};
use tilefair_blocks::{BlocksScene, MODULE};
use tilefair_conformance::support::animation::{Animation, STEP, animations, first_change};
use tilefair_conformance::support::drawing::{covers, sprite_of};
use tilefair_conformance::support::levels::level;
use tilefair_conformance::support::stage::TestStage;
use tilefair_core::Cell;
use tilefair_scene::timeline::{Cue, Ms};
use tilefair_scene::{Draw, Input, Point, Rect, StageEvent};

use crate::conformance::BlocksSamples;

/// The solid blocks in a frame, as one rectangle.
fn piece_in(frame: &[Draw], colour: char) -> Rect {
    let id = format!("blocks-block-{}", colour.to_ascii_lowercase());
    let solid = frame.iter().filter(|draw| draw.alpha == 1.0 && sprite_of(draw).as_ref() == Some(&id));
    solid.map(covers).reduce(Rect::union).unwrap()
}

#[test]
fn every_pose_is_picked_up_without_a_jump_glides_clear_of_the_finger_and_lands_where_its_corner_rounds() {
    let grabs = [Point::new(0.0, 8.8), Point::new(2.4, 11.2), Point::new(1.2, 10.0)];
    for (pose, (grab, miss)) in
        Pose::ALL.into_iter().flat_map(|pose| grabs.into_iter().zip([0.45, -0.45, 0.0]).map(move |each| (pose, each)))
    {
        let (other, colour) = (if pose.colour() == Pose::SINGLE.colour() { "##" } else { "#" }, pose.colour().letter());
        let mut player =
            TestStage::new(&MODULE, level::<Blocks>(&format!("hands = [['{pose}', '{other}', '{other}']]")), 0.5);
        let lying = piece_in(&player.frame().0, colour);
        player.send(Input::Press { at: grab, by_touch: true });
        let taken = piece_in(&player.frame().0, colour);
        assert!((taken.min - lying.min).length() + (taken.max - lying.max).length() < 0.01, "{pose} jumped");

        player.wait(500.0);
        let held = piece_in(&player.frame().0, colour);
        assert!(held.max.y < grab.y - 0.5 && (held.centre().x - lying.centre().x).abs() < 0.01, "{pose} at {held:?}");
        player.send(Input::Release(grab + Point::new(2.0, 1.0) + Point::both(miss) - held.min));
        assert_eq!(player.moves(), ["1:c2"], "{pose} from {grab:?}");
    }
}

#[test]
fn a_clear_breaks_outward_from_the_piece_and_scores_when_it_has_passed() {
    let mut clears = 0;
    for animation in animations::<BlocksSamples>() {
        let [Event::Placed { cells, .. }, Event::Cleared { blocks, .. }, ..] = &animation.turn.events[..] else {
            continue;
        };
        let origin = cells
            .iter()
            .map(|cell| Rect::around(Point::centre_of(cell), Point::ZERO))
            .reduce(Rect::union)
            .unwrap()
            .centre();
        let breaks = |cell: Cell| {
            let block = animation.timeline.effects().iter().find(|clip| clip.draw.cell == Some(cell)).unwrap();
            ((Point::centre_of(cell) - origin).length(), first_change(block, block.from).unwrap())
        };
        let mut wave: Vec<(f32, Ms)> = blocks.iter().map(|&(cell, _)| breaks(cell)).collect();
        wave.sort_by(|one, other| one.0.total_cmp(&other.0));
        assert!(wave.windows(2).all(|pair| pair[0].1 <= pair[1].1 + STEP), "{}", animation.name);
        assert!(animation.scores().iter().all(|(at, _)| at + STEP >= wave.last().unwrap().1), "{}", animation.name);
        clears += 1;
    }
    assert!(clears > 20);
}

#[test]
fn a_screen_reader_hears_what_a_move_did_to_crates_fuses_and_goals() {
    let board = format!("board = '''\n=-1~###.\n2.......\n{}'''", "........\n".repeat(6));
    let keys = format!("mode = 'puzzle'\nhands = [['#', '#', '#']]\ngoals = {{ lines = 1, streak = 3 }}\n{board}");
    let animation = Animation::<BlocksScene>::first(&keys, "1:h1");
    let words = animation.timeline.cues().iter().filter_map(|(_, cue)| match cue {
        Cue::Event(StageEvent::Say(words)) => Some(words.as_str()),
        _ => None,
    });
    assert_eq!(
        words.collect::<Vec<_>>().join(" "),
        "Placed at h1. Cleared 1 line. Streak 1. Cracked the crate at a1. Broke 1 crate. Put out 1 fuse. \
         11 points. Score 11. Lines: done. Clears in a streak: 2 to go. Fuse at a2: 11 moves left."
    );
}

#[test]
fn a_left_handed_tray_is_left_of_a_sideways_board_and_its_pieces_ride_right_of_the_finger() {
    let mut player = TestStage::new(&MODULE, level::<Blocks>("hands = [['#####', '#', '#']]"), 1.6);
    let colour = Pose::parse("#####").unwrap().colour().letter();
    assert!(piece_in(&player.frame().0, colour).min.x > 8.0);
    player.turn_left_handed(1.6);
    let lying = piece_in(&player.frame().0, colour);
    assert!(player.bounds.min.x < lying.min.x && lying.max.x < 0.0, "{lying:?}");

    player.send(Input::Press { at: lying.centre(), by_touch: true });
    player.wait(500.0);
    let held = piece_in(&player.frame().0, colour);
    assert!(held.min.x > lying.centre().x + 0.5, "{held:?}");
    player.send(Input::Release(lying.centre() + Point::new(2.0, 1.0) - held.min));
    assert_eq!(player.moves(), ["1:c2"]);
}
