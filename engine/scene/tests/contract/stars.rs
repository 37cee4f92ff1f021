//! The order in which a pop is seen.

use tilefair_core::Cell;
use tilefair_games::stars::{Event, Stars};
use tilefair_scene::timeline::{Cue, Ms};
use tilefair_scene::{Input, Layer, Point, Shape, Signal};

use crate::controls::Player;
use crate::film::{STEP, Take, first_change, takes};
use crate::levels::level;

#[test]
fn a_pop_spreads_from_the_tapped_star_and_only_then_scores_and_falls() {
    for take in takes::<Stars>() {
        let Some(Event::Popped { origin, cells, .. }) = take.turn.events.first() else { continue };
        let stirs = |cell: Cell| first_change(take.piece(Layer::Pieces, cell).unwrap(), 0.0).unwrap();
        let last = cells.iter().map(|&cell| stirs(cell)).fold(0.0, Ms::max);
        assert!(stirs(*origin) <= STEP && stirs(*origin) < last, "{}", take.name);
        assert!(take.scores().iter().all(|(at, _)| at + STEP >= last), "{}", take.name);
        if let Some(Event::Fell { shifts }) = take.turn.events.iter().find(|event| matches!(event, Event::Fell { .. }))
        {
            assert!(shifts.iter().all(|shift| stirs(shift.from) > last), "{}", take.name);
        }
    }
}

#[test]
fn only_big_pops_shake_the_board_and_bigger_ones_more() {
    let shake = |stars: usize| {
        let take = Take::<Stars>::first(&format!("board = '{}GG'", "R".repeat(stars)), "a1");
        take.timeline.cues().iter().find_map(|(_, cue)| match cue {
            Cue::Signal(Signal::Shake(cells)) => Some(*cells),
            _ => None,
        })
    };
    assert!(shake(4).is_none() && shake(4) < shake(9) && shake(9) < shake(20));
}

#[test]
fn pointing_at_a_group_lights_all_of_it_and_shows_its_score() {
    let mut player = Player::new(level::<Stars>("scoring = 'samegame'\nboard = '''RRG\nRRB\nRGG'''"), 0.5);
    player.send(Input::Hover(Point::both(0.5)));
    let (frame, _) = player.frame();
    assert!(frame.iter().any(|draw| matches!(&draw.shape, Shape::Patch { cells, .. } if cells.len() == 5)));
    assert!(frame.iter().any(|draw| matches!(&draw.shape, Shape::Text { text, .. } if &**text == "+9")));
}
