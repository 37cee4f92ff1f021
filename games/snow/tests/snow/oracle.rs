//! Snow's engine and solver agree with the plain ones.

use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Cell, Chance, Game, Quiet, Size, Status};
use tilefair_snow::SnowBots;
use tilefair_snow::bench::{cluttered, generated, strewn, with_lanterns};
use tilefair_snow::plain::{PlainSnow, every_par, subsets};
use tilefair_snow::rules::{Mode, Snow};

const MODES: [Mode; 2] = [Mode::Slide, Mode::Leap];

/// The length of a proved line, which the plain engine has played to a win.
fn solved_in(game: &Snow) -> u32 {
    let line = SnowBots::search(game, &Effort::nodes(u64::MAX)).unwrap();
    let mut plain = PlainSnow::copy_of(game);
    for &swap in &line.moves {
        assert!(game.mode() == Mode::Leap || swap.from.shares_side_with(swap.to));
        plain.play(swap);
    }
    assert!(line.optimal && plain.is_won(), "{game:#?}");
    line.moves.len() as u32
}

fn any_size(longest: u32, dice: &mut Chance) -> Size {
    Size::new(5 + dice.below(longest - 4) as u8, 5 + dice.below(longest - 4) as u8)
}

/// A board that the rules accept, with some of each obstacle or none.
pub fn any_cluttered(mode: Mode, longest: u32, most_lanterns: u32, dice: &mut Chance) -> Snow {
    let board = || {
        let counts = [1 + dice.below(most_lanterns), dice.below(7), dice.below(4), dice.below(6)];
        cluttered(mode, any_size(longest, dice), counts.map(|count| count as usize), dice).ok()
    };
    std::iter::repeat_with(board).flatten().next().unwrap()
}

#[test]
fn the_engines_agree_move_by_move() {
    let (mut dice, mut moves, mut wins) = (Chance::imagined(1), Vec::new(), 0);
    for round in 0..120 {
        let mut game = generated(MODES[round % 2], any_size(10, &mut dice), 1 + dice.below(6), &mut dice);
        if round % 4 >= 2 {
            game = any_cluttered(game.mode(), 8, 6, &mut dice);
        }
        let mut plain = PlainSnow::copy_of(&game);
        for _ in 0..15 {
            game.legal_moves(&mut moves);
            assert_eq!((game.rows(), game.status() == Status::Won), (plain.rows(), plain.is_won()));
            assert_eq!(moves, plain.legal_moves());
            let choice = if dice.below(3) == 0 { dice.pick(&moves) } else { SnowBots::casual(&game, &mut dice) };
            let Some(swap) = choice else { break };
            game.play(swap, &mut dice, &mut Quiet).unwrap();
            plain.play(swap);
        }
        wins += u32::from(plain.is_won());
    }
    assert!(wins > 30, "only {wins} games reached a win");
}

#[test]
fn par_equals_breadth_first_search_on_the_smallest_boards() {
    assert_every_par(MODES.into_iter().flat_map(|mode| [1, 3].map(|lanterns| (mode, Size::new(5, 5), lanterns))));
}

#[test]
#[ignore = "thorough"]
fn par_equals_breadth_first_search_on_every_small_board() {
    let (square, wide, tall) = (Size::new(5, 5), Size::new(6, 5), Size::new(5, 7));
    let slides = [(square, 5), (wide, 4), (tall, 3)].map(|(size, lanterns)| (Mode::Slide, size, lanterns));
    let leaps = [(square, 4), (wide, 3), (tall, 3)].map(|(size, lanterns)| (Mode::Leap, size, lanterns));
    assert_every_par(slides.into_iter().chain(leaps));
}

fn assert_every_par(cases: impl Iterator<Item = (Mode, Size, usize)>) {
    for (mode, size, lanterns) in cases {
        let field = size.draw(|_| 'A');
        let pars = every_par(&field, mode, lanterns);
        assert_eq!(pars.len(), (0..lanterns).fold(1, |ways, placed| ways * (size.area() - placed) / (placed + 1)));
        for (cells, par) in pars {
            assert_eq!(solved_in(&with_lanterns(mode, &field, &cells).unwrap()), par, "{mode:?} {size:?} {cells:?}");
        }
    }
}

#[test]
fn par_equals_the_plain_search_on_a_few_larger_boards() {
    assert_plain_pars(20);
}

#[test]
#[ignore = "thorough"]
fn par_equals_the_plain_search_on_many_larger_boards() {
    assert_plain_pars(400);
}

fn assert_plain_pars(rounds: usize) {
    let mut dice = Chance::imagined(2);
    for round in 0..rounds {
        // The plain search copes with a wide board or with many lanterns, but not with both.
        let size = any_size(if round < rounds / 2 { 10 } else { 6 }, &mut dice);
        let most = if round < rounds / 2 { 7 } else { u32::from((size.width - 2) * (size.height - 2)) };
        let game = strewn(MODES[round % 2], size, 1 + dice.below(most) as usize, &mut dice);
        let par = solved_in(&game);
        assert_eq!(PlainSnow::copy_of(&game).par(par + 1), par, "{game:#?}");
    }
}

const FIELDS: [&str; 5] = [
    "AAAAA AA#AA AA#AA AA#AA AAAAA",
    "AHAAA AAA~A AA~AH A#AAA AAAAA",
    "A#AAAA #AA~AA AAH~AA AAA~AH AAAAAA",
    "AAHAA AAAAA HA#AH AAAAA AAAAA",
    "AA#AAA AA#AAA AA#A~A AA#AAA AA#AAA",
];

#[test]
fn among_obstacles_a_board_is_accepted_just_if_it_can_be_won_and_its_par_is_that_of_breadth_first_search() {
    assert_every_placing(2..=3, 7);
}

#[test]
#[ignore = "thorough"]
fn among_obstacles_every_placing_of_up_to_five_lanterns_has_the_par_of_breadth_first_search() {
    assert_every_placing(1..=5, 1);
}

fn assert_every_placing(counts: std::ops::RangeInclusive<usize>, step: usize) {
    let (mut accepted, mut refused) = (0, 0);
    for (mode, rows, lanterns) in MODES
        .into_iter()
        .flat_map(|mode| FIELDS.map(|rows| (mode, rows)))
        .flat_map(|(mode, rows)| counts.clone().map(move |count| (mode, rows, count)))
    {
        let field: Vec<String> = rows.split(' ').map(str::to_owned).collect();
        let (size, tiles) = (Size::new(field[0].len() as u8, field.len() as u8), field.concat());
        let free: Vec<Cell> =
            size.cells().zip(tiles.chars()).filter(|(_, tile)| !"#H".contains(*tile)).map(|(cell, _)| cell).collect();
        let pars = every_par(&field, mode, lanterns);
        for cells in subsets(&free, lanterns).into_iter().step_by(step) {
            let par = with_lanterns(mode, &field, &cells).ok().map(|game| solved_in(&game));
            assert_eq!(par, pars.get(&cells).copied(), "{mode:?} {rows} {cells:?}");
            *(if par.is_some() { &mut accepted } else { &mut refused }) += 1;
        }
    }
    assert!(accepted > 500 && refused > 500, "{accepted} and {refused}");
}

#[test]
fn among_obstacles_par_equals_the_plain_search_on_a_few_boards() {
    assert_cluttered_pars(60);
}

#[test]
#[ignore = "thorough"]
fn among_obstacles_par_equals_the_plain_search_on_many_boards() {
    assert_cluttered_pars(3000);
}

fn assert_cluttered_pars(rounds: usize) {
    let mut dice = Chance::imagined(3);
    for round in 0..rounds {
        let (longest, lanterns) = if round < rounds / 2 { (10, 6) } else { (7, 11) };
        let game = any_cluttered(MODES[round % 2], longest, lanterns, &mut dice);
        let par = solved_in(&game);
        assert_eq!(PlainSnow::copy_of(&game).par(par + 1), par, "{game:#?}");
    }
}

/// One bridge would join both cabins, but by a way that takes one lantern more than there are.
#[test]
fn a_leap_may_be_needed_only_to_shorten_the_way_between_cabins() {
    let field = "AAAAAAA HAAAAAH AA###AA AAAAAAA AAAAAAA".split(' ').map(str::to_owned).collect::<Vec<_>>();
    let lanterns = "b2 b3 b4 c4 d4 e4 f4 f2".split(' ').map(|name| Cell::parse(name).unwrap()).collect::<Vec<_>>();
    let game = with_lanterns(Mode::Leap, &field, &lanterns).unwrap();
    assert_eq!((solved_in(&game), PlainSnow::copy_of(&game).par(9)), (3, 3));
}
