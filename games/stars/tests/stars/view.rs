//! The order in which a pop is seen.

use tilefair_conformance::support::animation::{Animation, STEP, animations, first_change};
use tilefair_conformance::support::levels::level;
use tilefair_conformance::support::stage::TestStage;
use tilefair_core::Cell;
use tilefair_scene::timeline::{Clip, Cue, Ms, Timeline};
use tilefair_scene::{DisplayOptions, Input, Key, Layer, Point, Scene, Shape, StageEvent, ToolState};
use tilefair_session::Session;
use tilefair_stars::MODULE;
use tilefair_stars::StarsScene;
use tilefair_stars::rules::{Event, Stars};

use crate::conformance::StarsSamples;

#[test]
fn a_pop_spreads_from_the_tapped_star_and_only_then_scores_and_falls() {
    for animation in animations::<StarsSamples>() {
        let Some(Event::Popped { origin, cells, .. }) = animation.turn.events.first() else { continue };
        let stirs = |cell: Cell| first_change(animation.piece(Layer::Pieces, cell).unwrap(), 0.0).unwrap();
        let last = cells.iter().map(|&cell| stirs(cell)).fold(0.0, Ms::max);
        assert!(stirs(*origin) <= STEP && stirs(*origin) < last, "{}", animation.name);
        assert!(animation.scores().iter().all(|(at, _)| at + STEP >= last), "{}", animation.name);
        if let Some(Event::Fell { shifts }) =
            animation.turn.events.iter().find(|event| matches!(event, Event::Fell { .. }))
        {
            assert!(shifts.iter().all(|shift| stirs(shift.from) > last), "{}", animation.name);
        }
    }
}

#[test]
fn only_big_pops_shake_the_board_and_bigger_ones_more() {
    let shake = |stars: usize| {
        let animation = Animation::<StarsScene>::first(&format!("board = '{}GG'", "R".repeat(stars)), "a1");
        animation.timeline.cues().iter().find_map(|(_, cue)| match cue {
            Cue::Event(StageEvent::Shake(cells)) => Some(*cells),
            _ => None,
        })
    };
    assert!(shake(4).is_none() && shake(4) < shake(9) && shake(9) < shake(20));
}

#[test]
fn pointing_at_a_group_lights_all_of_it_and_shows_its_score() {
    let mut player = TestStage::new(&MODULE, level::<Stars>("scoring = 'samegame'\nboard = '''RRG\nRRB\nRGG'''"), 0.5);
    player.send(Input::Hover(Point::both(0.5)));
    let (frame, _) = player.frame();
    assert!(frame.iter().any(|draw| matches!(&draw.shape, Shape::Patch { cells, .. } if cells.len() == 5)));
    assert!(frame.iter().any(|draw| matches!(&draw.shape, Shape::Text { text, .. } if &**text == "+9")));
}

#[test]
fn the_praise_and_the_meter_give_one_combo_which_stops_where_it_stops_counting() {
    let rows = "RRRRRRRR\nGGGGGGGG\n".repeat(7);
    let keys = format!("mode = 'challenge'\nmoves = 50\ntarget = 999999\nboard = '''\n{rows}'''");
    let mut session = Session::<Stars>::start(level::<Stars>(&keys)).unwrap();
    for pop in 1..=12_u32 {
        let turn = session.play("a14".parse().unwrap()).unwrap();
        let mut scene = StarsScene::new(&turn.before, &DisplayOptions::default());
        let mut timeline = Timeline::new(scene.pieces(&turn.before));
        scene.animate(&turn, &mut timeline);
        let meter = scene.counters(&turn.after).pop().unwrap().value;
        let says_meter =
            |clip: &Clip| matches!(&clip.draw.shape, Shape::Text { text, .. } if **text == format!("Combo ×{meter}"));
        assert_eq!((meter, timeline.effects().iter().any(says_meter)), (pop.min(10).into(), pop > 1));
    }
}

#[test]
fn a_player_with_no_group_left_is_pointed_to_a_power_up() {
    let keys = "mode = 'challenge'\nmoves = 9\ntarget = 999999\nboard = 'RRRRRRRRGBY'";
    let mut session = Session::<Stars>::start(level::<Stars>(keys)).unwrap();
    let turn = session.play("a1".parse().unwrap()).unwrap();
    let mut scene = StarsScene::new(&turn.before, &DisplayOptions::default());
    let mut timeline = Timeline::new(scene.pieces(&turn.before));
    scene.animate(&turn, &mut timeline);
    let says_so = |clip: &Clip| matches!(&clip.draw.shape, Shape::Text { text, .. } if text.contains("use a power-up"));
    assert!(timeline.effects().iter().any(says_so));
    assert_eq!(scene.tools(&turn.after)[0].state, ToolState::Suggested);
}

#[test]
fn the_next_key_passes_through_the_power_ups_and_spends_none_until_a_press() {
    let keys = "mode = 'challenge'\nmoves = 9\ntarget = 999999\nboard = '''\nGBYGBY\nYYBBGG\nPPPPPP\nPPPPPP\nRRRRRR\nRRGGBB'''";
    let mut player = TestStage::new(&MODULE, level::<Stars>(keys), 0.5);
    // They earn a shuffle and a bomb.
    ["a3", "a5"].into_iter().for_each(|pop| player.stage.play(pop));
    let mut press = |key| {
        player.send(Input::KeyDown { key, repeated: false });
        (player.stage.hud().tools.iter().position(|tool| tool.state == ToolState::Armed), player.moves()[2..].concat())
    };
    for armed in [Some(0), Some(1), None, Some(0), Some(1)] {
        assert_eq!(press(Key::NEXT), (armed, String::new()));
    }
    assert_eq!(press(Key::Act), (None, "shuffle".to_owned()));
}
