//! The fast engine of Stars, and its search, against the plain one.

use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Chance, Game, Keys, Named, Quiet, Revision, Setup, Size, Status, Value};
use tilefair_stars::StarsBots;
use tilefair_stars::plain::PlainStars;
use tilefair_stars::rules::board::{Cells, Large, Task};
use tilefair_stars::rules::{Booster, Move, Piece, Scoring, Stars};

fn random_game(mode: &str, (width, height): (u32, u32), colours: u32, dice: &mut Chance) -> (Stars, PlainStars) {
    let (name, scoring) = dice.pick(Scoring::NAMES).unwrap();
    let mut keys = Keys::default();
    keys.put("scoring", name);
    keys.put("width", width);
    keys.put("height", height);
    keys.put("colours", colours);
    let random = <Stars as Game>::Setup::read(&keys, Revision::FIRST, dice).unwrap();
    keys.put("board", random.write().get("board").unwrap().value.clone());
    keys.put("mode", mode);
    let game = Stars::start(&Setup::read(&keys, Revision::FIRST, dice).unwrap(), dice);
    let plain = PlainStars::new(&game.rows(), scoring);
    (game, plain)
}

fn shapes(dice: &mut Chance) -> Vec<(u32, u32)> {
    let edges = [(16, 16), (17, 16), (16, 17), (26, 26), (1, 26), (26, 1), (16, 1), (1, 16), (2, 1)];
    edges.into_iter().chain((0..120).map(|_| (1 + dice.below(20), 2 + dice.below(19)))).collect()
}

#[test]
fn the_engines_agree_move_by_move() {
    let (mut dice, mut moves) = (Chance::imagined(1), Vec::new());
    for shape in shapes(&mut dice) {
        let (mut game, mut plain) = random_game("classic", shape, 2 + dice.below(8), &mut dice);
        loop {
            game.legal_moves(&mut moves);
            assert_eq!(moves, plain.groups().into_iter().map(Move::Pop).collect::<Vec<_>>(), "{:#?}", plain.rows());
            assert_eq!((game.rows(), game.score()), (plain.rows(), Some(plain.score())));
            let Some(cell) = dice.pick(&plain.groups()) else { break };
            game.play(Move::Pop(cell), &mut dice, &mut Quiet).unwrap();
            plain.pop(cell);
        }
        assert_eq!(game.status(), if plain.is_empty() { Status::Won } else { Status::Over });
    }
}

/// Plays a board out beside the plain engine, with one kind of set.
struct Shadow(Stars, PlainStars);

impl Task for Shadow {
    type Output = ();

    fn run<C: Cells>(self) {
        let Shadow(game, mut plain) = self;
        let (mut board, mut dice) = (game.board::<C>(), Chance::imagined(2));
        loop {
            let heads = board.links().heads().spots();
            assert_eq!(heads.iter().map(|head| head.cell(game.size())).collect::<Vec<_>>(), plain.groups());
            let Some(tap) = dice.pick(&heads) else { return };
            board.remove(board.links().group_at(tap));
            plain.pop(tap.cell(game.size()));
        }
    }
}

#[test]
fn vector_portable_and_large_sets_all_agree() {
    let mut dice = Chance::imagined(3);
    for shape in shapes(&mut dice) {
        let (game, plain) = random_game("classic", shape, 2 + dice.below(8), &mut dice);
        let shadow = || Shadow(game.clone(), plain.clone());
        shadow().run_fastest(game.size());
        shadow().run_portable(game.size());
        shadow().run::<Large>();
    }
}

/// Whether the board ends empty and its score, for every way to play it.
fn endings(plain: &PlainStars) -> Vec<(bool, i64)> {
    let after = |cell| {
        let mut next = plain.clone();
        next.pop(cell);
        endings(&next)
    };
    let groups = plain.groups();
    if groups.is_empty() {
        vec![(plain.is_empty(), plain.score())]
    } else {
        groups.into_iter().flat_map(after).collect()
    }
}

fn solved(mut game: Stars) -> (bool, i64) {
    let line = StarsBots::search(&game, &Effort::nodes(2_000_000)).unwrap();
    assert!(line.optimal);
    line.moves.into_iter().for_each(|choice| game.play(choice, &mut Chance::imagined(0), &mut Quiet).unwrap());
    (game.status() == Status::Won, game.score().unwrap())
}

#[test]
fn a_line_called_optimal_scores_the_most_of_all_lines() {
    let mut dice = Chance::imagined(4);
    for _ in 0..60 {
        let (game, plain) = random_game("classic", (5, 4), 3, &mut dice);
        assert_eq!(Some(solved(game).1), endings(&plain).into_iter().map(|(_, score)| score).max());
    }
}

#[test]
fn in_clear_the_search_and_the_proof_agree_with_trying_every_line() {
    let (mut dice, mut wins) = (Chance::imagined(5), 0);
    for _ in 0..60 {
        let (game, plain) = random_game("clear", (4, 5), 3, &mut dice);
        let best = endings(&plain).into_iter().max().unwrap();
        assert_eq!(StarsBots::proved_lost(&game, 1_000_000), !best.0);
        assert_eq!(solved(game), best);
        wins += u32::from(best.0);
    }
    assert!((10..50).contains(&wins), "{wins}");
}

/// A board strewn with meteors and frost, and in `moons` with moons. `None` if the rules refuse it.
fn cluttered(mode: &str, scoring: &str, size: Size, dice: &mut Chance) -> Option<(Stars, PlainStars)> {
    let mut symbols: Vec<char> = "RRRRRGGGGGB#".chars().collect();
    symbols.extend((mode == "moons").then_some('@'));
    let mut cells: Vec<char> = size.cells().filter_map(|_| dice.pick(&symbols)).collect();
    cells.iter_mut().rev().take(size.width.into()).filter(|symbol| **symbol == '@').for_each(|symbol| *symbol = 'R');
    let is_frosted: Vec<bool> = cells.iter().map(|symbol| symbol.is_alphabetic() && dice.below(6) == 0).collect();
    let board = size.draw(|cell| cells[size.index(cell)]);
    let frost = size.draw(|cell| if is_frosted[size.index(cell)] { '*' } else { '.' });
    let keys = Keys::new().with("mode", mode).with("scoring", scoring);
    let keys = keys.with("board", Value::grid(&board)).with("frost", Value::grid(&frost));
    let game = Stars::start(&Setup::read(&keys, Revision::FIRST, dice).ok()?, dice);
    let plain = PlainStars::new(&board, game.scoring()).with_frost(&frost);
    Some((game, plain))
}

#[test]
fn the_engines_agree_among_meteors_moons_and_frost_and_every_game_ends() {
    let (mut dice, mut moves, mut blasts, mut wins) = (Chance::imagined(6), Vec::new(), 0, 0);
    let kinds = [("moons", "burst"), ("classic", "samegame"), ("moons", "combo"), ("clear", "galaxy")];
    for ((width, height), (mode, scoring)) in shapes(&mut dice).into_iter().zip(kinds.into_iter().cycle()) {
        let size = Size::new(width as u8, height as u8);
        let Some((mut game, mut plain)) = cluttered(mode, scoring, size, &mut dice) else { continue };
        loop {
            assert!(size.cells().all(|cell| game.piece_at(cell) == plain.piece_at(cell)), "{:#?}", plain.rows());
            assert_eq!(game.score(), Some(plain.score()));
            game.legal_moves(&mut moves);
            let Some(listed) = dice.pick(&moves) else { break };
            let aim = dice.pick(&game.pieces()).unwrap().cell;
            let booster = [Booster::Wand(aim), Booster::Comet(aim)].get(dice.below(24) as usize).copied();
            let choice = booster.and_then(|booster| game.check(Move::Boost(booster)).ok()).unwrap_or(listed);
            let pops = moves.iter().copied().filter(|listed| matches!(listed, Move::Pop(_)));
            assert!(pops.eq(plain.groups().into_iter().map(Move::Pop)), "{:#?}", plain.rows());
            match choice {
                Move::Pop(cell) => plain.pop(cell),
                Move::Bomb(cell) => plain.bomb(cell),
                Move::ColourBomb(cell) => plain.colour_bomb(cell),
                Move::Boost(booster) => plain.boost(booster),
                _ if moves.len() == 1 => break,
                _ => continue,
            }
            blasts += u32::from(!matches!(choice, Move::Pop(_)));
            game.play(choice, &mut dice, &mut Quiet).unwrap();
        }
        let has_moon = size.cells().any(|cell| plain.piece_at(cell) == Some(Piece::Moon));
        assert_eq!(game.status() == Status::Won, if mode == "moons" { !has_moon } else { plain.is_empty() });
        wins += u32::from(game.status() == Status::Won);
    }
    assert!(blasts > 50 && wins > 5, "{blasts} {wins}");
}

#[test]
fn among_meteors_and_frost_the_search_and_the_proof_agree_with_trying_every_line() {
    let (mut dice, mut wins) = (Chance::imagined(7), 0);
    for _ in 0..60 {
        let Some((game, plain)) = cluttered("clear", "samegame", Size::new(4, 4), &mut dice) else { continue };
        let best = endings(&plain).into_iter().max().unwrap();
        assert_eq!(StarsBots::proved_lost(&game, 1_000_000), !best.0);
        assert_eq!(solved(game), best);
        wins += u32::from(best.0);
    }
    assert!((5..50).contains(&wins), "{wins}");
}

#[test]
fn galaxy_is_plain_boards_in_turn_for_as_long_as_the_totals_are_met() {
    let (mut dice, mut furthest) = (Chance::imagined(8), 0);
    for _ in 0..20 {
        let keys = Keys::new().with("mode", "galaxy").with("width", 8_u8).with("height", 8_u8).with("colours", 3_u8);
        let mut game = Stars::start(&Setup::read(&keys, Revision::FIRST, &mut dice).unwrap(), &mut dice);
        let (mut score, mut total, mut step) = (0, 0, 500);
        while score >= total {
            step += 500;
            total += step;
            assert_eq!((game.status(), game.total_needed()), (Status::Playing, Some(total)));
            let mut plain = PlainStars::new(&game.rows(), Scoring::Galaxy);
            while let Some(cell) = dice.pick(&plain.groups()) {
                game.play(Move::Pop(cell), &mut dice, &mut Quiet).unwrap();
                plain.pop(cell);
            }
            score += plain.score();
            assert_eq!(game.score(), Some(score));
        }
        assert_eq!(game.status(), Status::Over);
        furthest = furthest.max(game.board_number());
    }
    assert!(furthest > 5, "{furthest}");
}
