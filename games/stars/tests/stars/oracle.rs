//! The fast engine of Stars, and its search, against the plain one.

use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Chance, Game, Keys, Named, Quiet, Revision, Setup, Status};
use tilefair_stars::StarsBots;
use tilefair_stars::plain::PlainStars;
use tilefair_stars::rules::board::{Cells, Large, Task};
use tilefair_stars::rules::{Move, Scoring, Stars};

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
