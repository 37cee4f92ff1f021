//! Snow's engine and solver agree with the plain ones.

use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Chance, Game, Quiet, Size, Status};
use tilefair_snow::SnowBots;
use tilefair_snow::bench::{generated, strewn, with_lanterns};
use tilefair_snow::plain::{PlainSnow, every_par};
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

#[test]
fn the_engines_agree_move_by_move() {
    let (mut dice, mut moves, mut wins) = (Chance::imagined(1), Vec::new(), 0);
    for round in 0..120 {
        let mut game = generated(MODES[round % 2], any_size(10, &mut dice), 1 + dice.below(6), &mut dice);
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
        let pars = every_par(size, mode, lanterns);
        assert_eq!(pars.len(), (0..lanterns).fold(1, |ways, placed| ways * (size.area() - placed) / (placed + 1)));
        for (cells, par) in pars {
            assert_eq!(solved_in(&with_lanterns(mode, size, &cells)), par, "{mode:?} {size:?} {cells:?}");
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
