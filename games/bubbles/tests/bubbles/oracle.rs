//! The fast engine of Bubbles against the plain one, shot by shot.

use std::collections::BTreeSet;

use tilefair_bubbles::plain;
use tilefair_bubbles::rules::{Angle, Booster, Bubble, Bubbles, Cells, Cover, Event, Mode, Move, Setup, Shot};
use tilefair_core::{Cell, Chance, Game, Keys, Revision, Seed, Setup as _, Status};
use tilefair_levels::Referee;

/// The table's directions are rounded, so a shot that stops this near to midway between two cells may take either.
const NEAR_TIE: f64 = 1e-3;

/// A board of any width and height, with stones, bombs and rainbows. Some are tall, and some have covers.
fn random_setup(dice: &mut Chance) -> Setup {
    let mut keys = Keys::default();
    if dice.below(3) == 0 {
        keys.put("height", [13, 14, 19, 33, 60][dice.below(5) as usize] as u8);
    } else {
        keys.put("mode", ["puzzle", "endless"][dice.below(2) as usize]);
        keys.put("height", 2 + dice.below(8));
        keys.put("ceiling_every", 4 + dice.below(30));
    }
    keys.put("width", 5 + dice.below(12));
    keys.put("colours", 2 + dice.below(3));
    keys.put("max_angle", 85_u8);
    keys.put("shots", ["", "*R*"][dice.below(2) as usize]);
    let mut setup = Setup::read(&keys, Revision::FIRST, dice).unwrap();
    for cell in setup.board.occupied().iter().skip(1) {
        if let Some(&special) = [Bubble::Stone, Bubble::Bomb].get(dice.below(14) as usize) {
            setup.board.remove(Cells::only(cell));
            setup.board.put(cell, special);
        }
    }
    if setup.board.is_tall() && dice.below(2) == 0 {
        // An open side lets shots reach the top of the view.
        setup.board.remove(setup.board.occupied().iter().filter(|cell| cell.col > 2).collect());
        setup.board.remove(setup.board.loose());
    }
    let covers = [Cover::Cage, Cover::Chameleon(dice.colour(4)), Cover::Firefly, Cover::CagedFirefly];
    let covers = &covers[..[0, 2, if setup.mode == Mode::Puzzle { 4 } else { 2 }][dice.below(3) as usize]];
    for (cell, bubble) in setup.board.bubbles() {
        match (covers.get(dice.below(16) as usize), bubble) {
            (Some(&cover), Bubble::Coloured(own)) if cover != Cover::Chameleon(own) => {
                setup.board.put_cover(cell, cover)
            }
            _ => {}
        }
    }
    setup
}

fn place(cell: Cell) -> plain::Place {
    (cell.row.into(), cell.col.into())
}

fn assert_same_landing(game: &Bubbles, plain: &plain::PlainBubbles, angle: Angle) {
    let stop = plain.stop(f64::from(angle.half_degrees()) / 2.0);
    let (Some(fast), Some(stop)) = (game.flight(angle).cell, stop) else {
        return assert_eq!((game.flight(angle).cell, stop), (None, None), "{angle}: {:#?}", game.rows());
    };
    let (fast, slow) = (place(fast), plain.snap(stop).unwrap());
    let is_near_tie = angle != Angle::UP && plain.distance(fast, stop) - plain.distance(slow, stop) < NEAR_TIE;
    assert!(fast == slow || is_near_tie, "{angle}: {fast:?}, {slow:?} in {:?} {:#?}", game.layout(), game.rows());
}

/// Makes the shot, takes what chance gave from the events, and gives the points.
fn follow(plain: &mut plain::PlainBubbles, shot: Shot, cell: Option<Cell>, events: &[Event], after: &Bubbles) -> i64 {
    let fireflies = plain.fireflies();
    let (popped, dropped) = cell.map_or((0, 0), |cell| plain.land(place(cell), shot.letter()));
    plain.end_shot();
    let mut points = 10 * popped + 20 * dropped + 50 * (fireflies - plain.fireflies());
    if !plain.has_colour() && after.mode() == Mode::Endless {
        *plain = plain::PlainBubbles::new(&after.rows());
        points += 1000;
    } else if after.status() != Status::Won
        && after.ceiling_every().is_some_and(|every| after.shots_fired().is_multiple_of(every))
    {
        plain.depth += 1;
    }
    for event in events {
        if let Event::RowPushed { row, .. } = event {
            plain.push_row(row.iter().map(|colour| colour.letter()).collect());
        }
    }
    points as i64
}

fn follow_pin(plain: &mut plain::PlainBubbles, cell: Cell, after: &Bubbles) -> i64 {
    let fireflies = plain.fireflies();
    let (popped, dropped) = plain.prick(place(cell));
    let mut points = 10 * popped + 20 * dropped + 50 * (fireflies - plain.fireflies());
    if !plain.has_colour() && after.mode() == Mode::Endless {
        *plain = plain::PlainBubbles::new(&after.rows());
        points += 1000;
    }
    points as i64
}

fn kind(event: &Event) -> &'static str {
    match event {
        Event::Opened { .. } => "cage",
        Event::Boosted(_) => "pin",
        Event::Turned { .. } => "chameleon",
        Event::Freed { .. } => "firefly",
        Event::Flew { flight, .. } if flight.cell.is_none() => "lost shot",
        Event::ViewRaised { .. } => "view",
        _ => "other",
    }
}

/// It also shows that every move ends, on boards with every mechanic and at every angle.
#[test]
fn both_engines_agree_on_landings_boards_scores_and_endings() {
    let (mut dice, mut seen) = (Chance::imagined(1), BTreeSet::new());
    for seed in 0..100 {
        let mut referee = Referee::<Bubbles>::from_setup(&random_setup(&mut dice), &Seed::new(seed.to_string()));
        let (mut plain, mut score) =
            (plain::PlainBubbles::new(&referee.game().rows()).with_cover(&referee.game().cover_rows()), 0);
        let is_rescue = plain.fireflies() > 0;
        while !referee.status().has_ended() && referee.moves_made() < 60 {
            let game = referee.game();
            let angles: Vec<Angle> = (0..12).map(|_| Angle::from_half_degrees(dice.below(341) as i16 - 170)).collect();
            angles.iter().chain([&Angle::UP]).for_each(|&angle| assert_same_landing(game, &plain, angle));
            let angle = *angles[..3].iter().max_by_key(|&&angle| game.preview(angle).points()).unwrap();
            let (shot, cell, mut events) = (game.loaded(), game.flight(angle).cell, Vec::new());
            let (aim, _) = dice.pick(&game.bubbles()).unwrap();
            if let Some(pin) = game.check(Move::Boost(Booster::Pin(aim))).ok().filter(|_| dice.below(5) == 0) {
                referee.play(pin, &mut events).unwrap();
                score += follow_pin(&mut plain, aim, referee.game());
            } else {
                referee.play(Move::Shoot(angle), &mut events).unwrap();
                score += follow(&mut plain, shot, cell, &events, referee.game());
            }
            assert_eq!((referee.game().rows(), referee.game().score()), (plain.rows(), Some(score)));
            assert_eq!(referee.game().cover_rows(), plain.cover_rows());
            assert_eq!(usize::from(referee.game().layout().hidden_rows()), plain.hidden);
            let is_won = if is_rescue { plain.fireflies() == 0 } else { !plain.has_colour() };
            assert_eq!(
                (referee.status() == Status::Won, referee.status().has_ended()),
                (is_won, is_won || plain.is_too_low())
            );
            seen.extend(events.iter().map(kind));
        }
    }
    assert_eq!(seen, BTreeSet::from(["cage", "chameleon", "firefly", "lost shot", "other", "pin", "view"]));
}
