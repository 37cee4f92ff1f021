use tilefair_core::{Game, Pace, Status};
use tilefair_stars::rules::{Ending, Event, Refusal, Scoring, Stars};

use super::{board, cell, generated, play, refusal, written};

fn ending(events: &[Event]) -> Option<(Status, Ending)> {
    match events.last()? {
        &Event::Ended { status, ending } => Some((status, ending)),
        _ => None,
    }
}

#[test]
fn a_combo_can_lapse_only_once_it_has_begun() {
    let mut game = written("", "RRGGBB");
    assert_eq!(game.game().lapse_millis(), None);
    play(&mut game, "a1");
    assert_eq!(game.game().lapse_millis(), Some(3000));
    assert_eq!(play(&mut game, "wait"), [Event::ComboEnded { pops: 1 }]);
    assert_eq!((game.game().lapse_millis(), game.game().pops_made()), (None, 1));
}

#[test]
fn some_modes_and_scorings_have_no_lapse() {
    for keys in
        ["mode = 'challenge'\ntarget = 999\nmoves = 9", "mode = 'clear'\nscoring = 'combo'", "scoring = 'tatham1'"]
    {
        let mut game = written(keys, "RRGGBB");
        play(&mut game, "a1");
        let before = game.clone();
        play(&mut game, "wait");
        assert_eq!((game.game().lapse_millis(), &game), (None, &before), "{keys}");
    }
}

#[test]
fn burst_pays_for_a_combo_of_ten_at_most() {
    assert_eq!([9, 10, 11].map(|combo| Scoring::Burst.pop(2, combo)), [110, 120, 120]);
    assert_eq!(Scoring::Combo.pop(2, 11), 130);
}

#[test]
fn a_pop_renews_the_chain_and_takes_time_to_fall_and_close() {
    let events = play(&mut written("", ".GB RRB RRB"), "a3");
    assert_eq!(Stars::pace(&events), Pace { settle_millis: 250 + 2 * 80 + 80, renews_chain: true });
    assert_eq!(Stars::pace(&[Event::ComboEnded { pops: 1 }]), Pace::default());
}

#[test]
fn a_preview_tells_what_the_pop_then_does() {
    let mut game = written("", "RRGGG BBBBY");
    play(&mut game, "a1");
    let group = game.game().group_at(cell("d1")).unwrap();
    let (colour, cells, points) = (group.colour, group.cells, group.points);
    assert_eq!(play(&mut game, "d1")[0], Event::Popped { origin: cell("d1"), colour, cells, combo: 1, points });
    assert_eq!(["e2", "a1", "z9"].map(|name| game.game().group_at(cell(name))), [None, None, None]);
}

#[test]
fn a_refused_pop_says_why() {
    let game = written("", ".RR GBG");
    assert_eq!(refusal(&game, "a1"), Refusal::Empty(cell("a1")));
    assert_eq!(refusal(&game, "a2"), Refusal::Alone(cell("a2")));
    assert_eq!(refusal(&game, "d1"), Refusal::OffBoard(cell("d1")));
    assert_eq!(refusal(&game, "timeup"), Refusal::NoClock);
}

#[test]
fn limits_end_every_mode() {
    use Status::{Lost, Over};
    for (mode, status) in [("classic", Over), ("clear", Lost), ("timed", Over), ("challenge", Lost), ("endless", Over)]
    {
        let target = if mode == "challenge" { "target = 999" } else { "" };
        let game = written(&format!("mode = '{mode}'\nmoves = 1\nseconds = 5\n{target}"), "...... RRGGBB");
        assert_eq!(ending(&play(&mut game.clone(), "a2")), Some((status, Ending::OutOfMoves)));
        assert_eq!(ending(&play(&mut game.clone(), "timeup")), Some((status, Ending::OutOfTime)));
    }
}

#[test]
fn clear_is_won_by_an_empty_board_even_on_the_last_move() {
    let mut game = written("mode = 'clear'\nmoves = 2", "RGGR");
    assert_eq!(ending(&play(&mut game, "b1 a1")), Some((Status::Won, Ending::Emptied)));
    assert_eq!(game.game().score(), Some(1000));
    assert_eq!(ending(&play(&mut written("mode = 'clear'", "RRGR"), "a1")), Some((Status::Lost, Ending::NoGroupLeft)));
}

#[test]
fn a_challenge_is_won_as_soon_as_its_target_is_reached() {
    let mut game = written("mode = 'challenge'\ntarget = 50\nmoves = 2", "RRGGBB");
    assert_eq!(ending(&play(&mut game, "a1 wait a1")), Some((Status::Won, Ending::TargetReached)));
}

#[test]
fn a_penalty_does_not_take_back_a_target() {
    let mut game = written("mode = 'challenge'\nscoring = 'samegame'\ntarget = 4", "RRRRGGGGGG");
    play(&mut game, "a1");
    assert_eq!((game.status(), game.game().score()), (Status::Won, Some(4)));
}

#[test]
fn timed_replaces_an_exhausted_board_and_ends_the_combo() {
    let mut game = written("mode = 'timed'", "RRG BYB");
    let events = play(&mut game, "a1");
    assert!(matches!(&events[1..], [Event::ComboEnded { pops: 1 }, Event::Dealt { swept, .. }] if swept.len() == 4));
    let game = game.game();
    assert_eq!((game.stars_left(), game.has_group(), game.combo(), game.limit_seconds()), (6, true, 0, Some(90)));
}

#[test]
fn endless_starts_half_full() {
    let game = generated("mode = 'endless'");
    assert_eq!((game.game().stars_left(), game.game().headroom(), game.game().in_danger()), (70, 7, false));
}

#[test]
fn a_row_rises_after_five_pops() {
    let mut game = written("mode = 'endless'", "............. RRGGRRGGRRBBY");
    play(&mut game, "a2 a2 a2 a2");
    assert_eq!(game.game().pops_until_rise(), Some(1));
    play(&mut game, "a2");
    assert!(board(&game).starts_with("BBY.......... "));
    let game = game.game();
    assert_eq!((game.stars_left(), game.pops_until_rise(), game.combo()), (16, Some(5), 5));
    assert_eq!(game.columns_in_danger().len(), 13);
}

#[test]
fn rows_rise_sooner_as_the_score_grows() {
    let mut game = written("mode = 'endless'", &format!("{} {} GG{}", ".".repeat(26), "R".repeat(26), "B".repeat(24)));
    play(&mut game, "a2");
    assert_eq!((game.game().score(), game.game().pops_per_row()), (Some(3380), Some(4)));
}

#[test]
fn a_row_rises_at_once_when_no_group_is_left() {
    let mut game = written("mode = 'endless'\ncolours = 1", "... GGB");
    play(&mut game, "a2");
    assert_eq!(board(&game), "B.. RRR");
}

#[test]
fn a_full_column_overflows_when_a_row_is_due() {
    let events = play(&mut written("mode = 'endless'", "..Y GGB"), "a2");
    assert!(events.contains(&Event::Overflowed { cells: vec![cell("a1")] }));
    assert_eq!(ending(&events), Some((Status::Over, Ending::Overflow)));
}

#[test]
fn a_power_up_holds_off_a_row_that_comes_only_for_want_of_a_group() {
    let mut game = written("mode = 'endless'", "GGGGY GGGGB");
    play(&mut game, "a2");
    assert_eq!((game.status(), board(&game).as_str()), (Status::Playing, "Y.... B...."));
}
