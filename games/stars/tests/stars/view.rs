//! The order in which a pop is seen.

use tilefair_conformance::support::animation::{Animation, STEP, animations, first_change};
use tilefair_conformance::support::levels::level;
use tilefair_conformance::support::stage::TestStage;
use tilefair_core::Cell;
use tilefair_scene::timeline::{Cue, Ms};
use tilefair_scene::{Input, Layer, Point, Shape, StageEvent};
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
