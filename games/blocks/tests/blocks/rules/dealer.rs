use tilefair_blocks::rules::{Cells, Dealer, Family, Hand, Lines, Move, Occupancy, Pose};
use tilefair_core::{Chance, Game, Quiet};

use super::{CHEQUERS, board, start};

fn noise(dice: &mut Chance) -> u64 {
    u64::from(dice.bits()) << 32 | u64::from(dice.bits())
}

/// Boards from nearly empty to as full as can be, with lattices that leave no room for most pieces.
fn awkward_boards() -> impl Iterator<Item = Cells> {
    let mut dice = Chance::imagined(1);
    let lattices = [0, 0xaa55_aa55_aa55_aa55, 0x0055_0055_0055_0055, 0x0000_2400_0024_0000, !0x8040_2010_0804_0201];
    (0..600).map(move |round| {
        let scatter = (0..round % 4).fold(noise(&mut dice), |bits, _| bits & noise(&mut dice));
        let filled = Cells(if round % 7 == 0 { !scatter } else { lattices[round % 5] | scatter });
        filled - (Lines::full(filled).cells() & Cells(0x2008_0280_4010_0401))
    })
}

#[test]
fn every_hand_from_the_dealer_can_be_placed() {
    let mut chance = Chance::imagined(2);
    for (board, dealer) in
        awkward_boards().map(Occupancy::plain).flat_map(|board| [(board, Dealer::Helpful), (board, Dealer::Fair)])
    {
        let (mut hand, mut filled) = (Hand::from(dealer.deal(board, &mut chance)), board);
        for placement in hand.fitting(board).unwrap() {
            let pose = hand.get(placement.slot).unwrap();
            assert!(pose.spots(filled.taken).contains(placement.corner));
            (hand, filled) = (hand.without(placement.slot), filled.after_placing(pose.at(placement.corner)).0);
        }
        assert!(hand.is_empty());
    }
}

#[test]
fn the_helpful_dealer_gives_smaller_pieces_as_the_board_fills() {
    let mut chance = Chance::imagined(3);
    let mut cells_dealt = |filled| -> u32 {
        (0..100)
            .flat_map(|_| Dealer::Helpful.deal(Occupancy::plain(Cells(filled)), &mut chance))
            .map(|pose| pose.cells().count())
            .sum()
    };
    assert!(cells_dealt(0) > cells_dealt(0x1f3e_7cf8_f1e3_c78f) + 200);
}

#[test]
fn the_helpful_dealer_finishes_lines_more_often_than_the_fair_one() {
    let (filled, mut chance) = (Occupancy::plain(Cells(0x0000_00fc_00e7_003f)), Chance::imagined(4));
    let clears =
        |pose: &Pose| pose.spots(filled.taken).iter().any(|at| !filled.after_placing(pose.at(at)).1.is_empty());
    let [helpful, fair] = [Dealer::Helpful, Dealer::Fair]
        .map(|dealer| (0..200).flat_map(|_| dealer.deal(filled, &mut chance)).filter(clears).count());
    assert!(helpful > fair, "{helpful} {fair}");
}

#[test]
fn a_pure_game_draws_every_family_alike_whatever_the_board() {
    let (mut counts, mut chance) = ([0; Family::ALL.len()], Chance::imagined(5));
    for pose in (0..5000).flat_map(|_| Dealer::Blind.deal(Occupancy::plain(Cells(0xaa55_aa55_aa55_aa55)), &mut chance))
    {
        counts[pose.family() as usize] += 1;
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn a_lost_hand_can_be_shown_fitting() {
    let mut referee = start(&format!("hands = [['#####', '####', '#']]\n{}", board(&CHEQUERS)));
    assert_eq!(referee.game().last_deal().fitting(), None);
    referee = start(&format!("hands = [['#####', '###', '#']]\n{}", board(&CHEQUERS)));
    referee.play_line("3:b1").unwrap();
    assert!(referee.status().has_ended());
    let mut again = referee.game().replaying_last_deal();
    for placement in referee.game().last_deal().fitting().unwrap() {
        again.play(Move::Place(placement), &mut Chance::imagined(0), &mut Quiet).unwrap();
    }
    assert!(again.hand().is_empty());
}
