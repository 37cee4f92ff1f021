//! The fast engine of Blocks against the plain one, placement by placement.

use tilefair_blocks::BlocksBots;
use tilefair_blocks::plain::{self, PlainBlocks, PlainGoals};
use tilefair_blocks::rules::{Blocks, Booster, Move, SIZE};
use tilefair_bots::Strategy;
use tilefair_core::{Chance, Game, Keys, Quiet, Status, Value};
use tilefair_levels::{Level, Referee};

/// What the games came to, to show that they tried something.
#[derive(Debug, Default)]
struct Tally {
    clears: u32,
    misfits: u32,
    wins: u32,
    burnt: u32,
}

fn plain_placement(choice: Move) -> plain::Placement {
    let Move::Place(placement) = choice else { panic!("the clock's move is listed") };
    (placement.slot.index(), placement.corner.row.into(), placement.corner.col.into())
}

/// Plays up to 40 placements on both, of which `casual_share` in four are the casual bot's.
fn compare(level: &Level, mut plain: PlainBlocks, goals: &PlainGoals, casual_share: u32, tally: &mut Tally) {
    let (mut dice, mut moves, mode) = (Chance::imagined(level.hash()), Vec::new(), level.mode());
    let mut referee = Referee::<Blocks>::start(level).unwrap();
    for _ in 0..40 {
        let game = referee.game();
        if plain.needs_a_hand() {
            plain.deal(game.last_deal().hand.map(|pose| (pose.to_string(), pose.colour().letter())));
            assert!(mode == Some("pure") || plain.can_place_hand(), "{game:?}");
        }
        let fits = game.hand().fitting(game.board().occupancy()).is_some();
        assert_eq!(fits, plain.can_place_hand(), "{game:?}");
        game.legal_moves(&mut moves);
        assert_eq!(moves.iter().copied().map(plain_placement).collect::<Vec<_>>(), plain.placements());
        let choice = if dice.below(4) < casual_share { BlocksBots::casual(game, &mut dice) } else { dice.pick(&moves) };
        let Some(choice) = choice else { return };
        let aim = dice.pick(&game.board().filled().iter().collect::<Vec<_>>());
        match (dice.below(24), aim) {
            (0 | 1, Some(aim)) => {
                referee.play(Move::Boost(Booster::Chisel(aim)), &mut Quiet).unwrap();
                plain.hit(aim.row.into(), aim.col.into());
            }
            (2, _) => {
                referee.play(Move::Boost(Booster::Redeal), &mut Quiet).unwrap();
                plain.hand = Default::default();
            }
            _ => {
                referee.play(choice, &mut Quiet).unwrap();
                plain.place(plain_placement(choice));
            }
        }
        let (game, streak) = (referee.game(), i64::from(referee.game().streak().length()));
        assert_eq!((game.rows(), game.score(), streak), (plain.rows(), Some(plain.score), plain.streak));
        let is_won = mode == Some("puzzle") && plain.has_met(goals);
        let is_burnt = !is_won && plain.has_a_burnt_fuse();
        assert_eq!((game.status() == Status::Won, !game.burnt_fuses().is_empty()), (is_won, is_burnt), "{game:?}");
        tally.clears += u32::from(streak > 0);
        tally.misfits += u32::from(!fits);
        tally.wins += u32::from(is_won);
        tally.burnt += u32::from(is_burnt);
        if is_won || is_burnt {
            return assert!(game.status().has_ended());
        }
    }
}

#[test]
fn both_engines_agree_on_moves_boards_scores_and_which_hands_fit() {
    let mut tally = Tally::default();
    for (seed, mode) in (0..160_u32).zip(["classic", "hard", "puzzle", "pure"].into_iter().cycle()) {
        let level = Level::of::<Blocks>(Keys::default().with("seed", seed).with("mode", mode)).unwrap();
        let plain = PlainBlocks::new(&level.setup::<Blocks>().unwrap().board.rows());
        compare(&level, plain, &PlainGoals::default(), 0, &mut tally);
    }
    assert!(tally.clears > 100 && tally.misfits > 50, "{tally:?}");
}

/// From a few obstacles to a board that is mostly gaps, some with a whole row and column missing.
fn random_rows(dice: &mut Chance) -> Vec<String> {
    let pools = ["..........##=-~", "......=~~", "....~~~~~~=", "..............#=-~1234", "......===--"];
    let pool: Vec<char> = dice.pick(&pools).unwrap().chars().collect();
    let (letters, missing): (Vec<_>, _) =
        (SIZE.cells().map(|_| dice.pick(&pool).unwrap()).collect(), dice.below(20) as u8);
    SIZE.draw(|cell| if cell.row == missing || cell.col == missing { '~' } else { letters[SIZE.index(cell)] })
}

/// Also shows that on any legal board the dealer keeps its promise, and every move ends.
fn compare_on_random_boards(boards: u32) {
    let (mut dice, mut tally) = (Chance::imagined(2), Tally::default());
    for (seed, mode) in (0..boards).zip(["puzzle", "classic", "puzzle", "hard", "puzzle", "pure"].into_iter().cycle()) {
        let rows = random_rows(&mut dice);
        let mut plain = PlainBlocks::new(&rows);
        plain.fuses[0] = (3 + dice.below(20)).into();
        let mut keys = Keys::new().with("seed", seed).with("mode", mode).with("board", Value::grid(&rows));
        keys.put("fuses", Keys::new().with("1", plain.fuses[0]));
        let [lines, streak, score] = [6, 4, 150].map(|most| i64::from(1 + dice.below(most)));
        let mut goals = PlainGoals { gone: String::new(), lines, streak, score };
        if mode == "puzzle" {
            let mut table = Keys::new().with("lines", lines).with("streak", streak).with("score", score);
            if let Some(&(name, letters)) = [("crate", "=-"), ("fuse", "1234")].get(dice.below(6) as usize) {
                table.put("clear", Value::list([name]));
                goals.gone = letters.into();
            }
            keys.put("goals", table);
        }
        match Level::of::<Blocks>(keys) {
            Ok(level) => compare(&level, plain, &goals, 3, &mut tally),
            Err(fault) => assert!(fault.cause.contains("already full") || fault.cause.contains("has none"), "{fault}"),
        }
    }
    assert!(tally.clears > 2 * boards && tally.wins > boards / 20 && tally.burnt > boards / 40, "{tally:?}");
}

#[test]
fn both_engines_agree_on_crates_gaps_fuses_and_goals() {
    compare_on_random_boards(120);
}

#[test]
#[ignore = "thorough"]
fn both_engines_agree_on_thousands_of_boards() {
    compare_on_random_boards(4000);
}
