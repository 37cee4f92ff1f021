//! What is true of every booster. The checks of timelines cover their moves too.

use tilefair_core::{BoosterText, Chance, Game, Quiet};
use tilefair_scene::{CounterKind, Scene, Sheets};

use super::rules::each_turn;
use crate::Samples;
use crate::support::animation::scene_for;
use crate::support::files::read_folder;
use crate::support::play::some_booster;

pub fn a_booster_is_accepted_but_never_listed_and_takes_no_turn<S: Samples>() {
    let (mut dice, mut listed, mut used) = (Chance::imagined(1), Vec::new(), Vec::new());
    each_turn::<S>(|referee, _| {
        let game = referee.game();
        game.legal_moves(&mut listed);
        assert!(!listed.iter().any(|&each| S::Game::is_booster(each)));
        let Some(booster) = (dice.below(4) == 0).then(|| some_booster::<S>(game, &mut dice)).flatten() else { return };
        let (mut after, mut quiet, mut events) = (referee.clone(), referee.clone(), Vec::new());
        after.play(booster, &mut events).unwrap();
        quiet.play(booster, &mut Quiet).unwrap();
        assert!(after == quiet && after.is_boosted() && !referee.is_boosted());
        assert_eq!(S::follow(game, &events), (after.game().rows(), after.game().score()), "{booster}: {events:#?}");
        assert_eq!(booster.to_string().to_uppercase().parse(), Ok(booster));

        let limits = |game: &S::Game| {
            let counters = scene_for::<S::Scene>(game, 0.5, false).counters(game).into_iter();
            counters.filter(|counter| matches!(counter.kind, CounterKind::Limit { .. })).map(|limit| limit.value).min()
        };
        // A board that is cleared or has no group left may bring new pieces, and start a countdown again.
        assert!(after.status().has_ended() || limits(after.game()) >= limits(game), "{booster} on {game:?}");
        if !game.has_hidden_chance() {
            let mut chance = Chance::imagined(0);
            game.clone().apply(booster, &mut chance, &mut Quiet);
            assert_eq!(chance, Chance::imagined(0));
        }
        used.extend(BoosterText::parse(&booster.to_string()).map(|text| text.name.to_owned()));
    });
    assert!(S::MODULE.info.boosters.iter().all(|name| used.iter().any(|used| used == name)), "{used:?}");
}

pub fn a_booster_off_the_board_is_refused<S: Samples>() {
    each_turn::<S>(|referee, _| {
        for (name, cell) in S::MODULE.info.boosters.iter().flat_map(|name| [(name, "z255"), (name, "a255")]) {
            let candidate = format!("boost:{name}:{cell}").parse();
            assert!(candidate.is_err() || referee.game().check(candidate.unwrap()).is_err());
        }
    });
}

pub fn every_booster_has_its_words_and_its_picture<S: Samples>() {
    let (info, sheets) = (S::MODULE.info, read_folder("art", "svg"));
    for name in info.boosters {
        assert!(info.text(&format!("booster_{name}")).and(info.text(&format!("booster_{name}_how"))).is_some());
        let id = format!("{}_boosters-{name}", info.id.name());
        assert!(sheets.iter().any(|(_, sheet)| Sheets::element(str::from_utf8(sheet).unwrap(), &id).is_some()), "{id}");
    }
}
