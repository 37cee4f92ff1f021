//! The fast engine of Blocks against the plain one, placement by placement.

use tilefair_blocks::plain;
use tilefair_blocks::rules::{Blocks, Move};
use tilefair_core::{Chance, Game, Keys, Quiet, Status};
use tilefair_levels::{Level, Referee};

fn plain_placement(choice: Move) -> plain::Placement {
    let Move::Place(placement) = choice else { panic!("the clock's move is listed") };
    (placement.slot.index(), placement.corner.row.into(), placement.corner.col.into())
}

#[test]
fn both_engines_agree_on_moves_boards_scores_and_which_hands_fit() {
    let (mut dice, mut moves, mut clears, mut misfits) = (Chance::imagined(1), Vec::new(), 0, 0);
    for (seed, mode) in (0..160_u32).zip(["classic", "hard", "puzzle", "pure"].into_iter().cycle()) {
        let level = Level::of::<Blocks>(Keys::default().with("seed", seed).with("mode", mode)).unwrap();
        let mut referee = Referee::<Blocks>::start(&level).unwrap();
        let mut plain = plain::PlainBlocks::new(&referee.game().rows());
        while referee.status() != Status::Won {
            let game = referee.game();
            if plain.needs_a_hand() {
                plain.deal(game.last_deal().hand.map(|pose| (pose.to_string(), pose.colour().letter())));
                assert!(mode == "pure" || plain.can_place_hand());
            }
            let fits = game.hand().fitting(game.board().filled()).is_some();
            assert_eq!(fits, plain.can_place_hand(), "{game:?}");
            game.legal_moves(&mut moves);
            assert_eq!(moves.iter().copied().map(plain_placement).collect::<Vec<_>>(), plain.placements());
            let Some(choice) = dice.pick(&moves) else { break };
            referee.play(choice, &mut Quiet).unwrap();
            plain.place(plain_placement(choice));
            let (game, streak) = (referee.game(), i64::from(referee.game().streak().length()));
            assert_eq!((game.rows(), game.score(), streak), (plain.rows(), Some(plain.score), plain.streak));
            (clears, misfits) = (clears + u32::from(streak > 0), misfits + u32::from(!fits));
        }
    }
    assert!(clears > 100 && misfits > 50, "{clears} {misfits}");
}
