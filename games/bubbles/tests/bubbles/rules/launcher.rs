use tilefair_bubbles::rules::{Event, Shot};
use tilefair_core::{Chance, Colour, Game, Quiet};

use super::{on_board, start};

#[test]
fn the_launcher_offers_only_colours_on_the_board() {
    let (mut dice, mut moves, mut recolourings) = (Chance::imagined(1), Vec::new(), 0);
    for seed in 0..200 {
        let mut referee = on_board(&format!("seed = {seed}"), &["RRGGWW"]);
        while !referee.status().has_ended() {
            let game = referee.game();
            for shot in [game.loaded(), game.next()] {
                assert!(!matches!(shot, Shot::Coloured(colour) if !game.board().colours().contains(&colour)));
            }
            game.legal_moves(&mut moves);
            let mut events = Vec::new();
            referee.play(dice.pick(&moves).unwrap(), &mut events).unwrap();
            recolourings += events.iter().filter(|event| matches!(event, Event::Recoloured { .. })).count();
        }
    }
    assert!(recolourings > 0);
}

#[test]
fn a_scripted_bubble_keeps_a_colour_that_has_gone() {
    let mut referee = on_board("shots = 'r R y'", &["G...RR.."]);
    referee.play_line("l3").unwrap();
    let waiting = [referee.game().loaded(), referee.game().next()];
    assert_eq!(waiting, [Colour::Red, Colour::Yellow].map(Shot::Coloured));
}

#[test]
fn a_swap_uses_no_shot_and_no_chance() {
    let mut referee = start("moves = 1\nceiling_every = 1");
    let before = referee.game().clone();
    referee.play_line("swap swap").unwrap();
    assert_eq!(referee.game(), &before);
    let mut chance = Chance::imagined(0);
    before.clone().play("swap".parse().unwrap(), &mut chance, &mut Quiet).unwrap();
    assert_eq!(chance, Chance::imagined(0));
}
