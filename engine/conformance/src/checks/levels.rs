//! Levels that are written, generated, dealt or shipped.

use tilefair_bots::Strategy;
use tilefair_core::{Chance, Game, Seed, Setup, Status};
use tilefair_levels::{Level, LevelReader, Pack, Purpose, Referee};

use super::rules::SEEDS;
use crate::Samples;
use crate::support::files::read_folder;
use crate::support::levels::{parse_file, seeded};

pub fn a_level_is_the_same_once_written_out<S: Samples>() {
    for (level, _) in seeded::<S::Game>(S::LEVELS, SEEDS) {
        let setup = level.setup::<S::Game>().unwrap();
        let reread = Setup::read(&setup.write(), level.revision(), &mut Chance::for_setup(&Seed::new("another")));
        assert_eq!(reread.as_ref(), Ok(&setup));
        for copy in [parse_file::<S::Game>(&level.to_text()), Level::of::<S::Game>(level.to_keys())].map(Result::unwrap)
        {
            assert_eq!((copy.to_text(), copy.hash()), (level.to_text(), level.hash()));
            assert_eq!(Referee::<S::Game>::start(&copy), Referee::start(&level));
        }
    }
}

pub fn a_generated_level_follows_its_seed<S: Samples>() {
    let reader = LevelReader::of::<S::Game>();
    let text = |seed| Level::generate(&reader, reader.game, None, &Seed::new(seed)).unwrap().to_text();
    assert_eq!(parse_file::<S::Game>(&text("a")).unwrap().to_text(), text("a"));
    assert_ne!(text("a"), text("b"));
    assert!(Level::generate(&reader, reader.game, Some("no such mode"), &Seed::default()).is_err());
}

pub fn every_preset_deals_a_playable_level<S: Samples>() {
    assert!(!S::MODULE.info.presets.is_empty());
    for preset in S::MODULE.info.presets {
        let rounds: &[u32] = if preset.purpose == Purpose::Run { &[1, 12] } else { &[1] };
        for &round in rounds {
            let name = format!("round {round} of {}", preset.key());
            let level = S::MODULE.bots().deal(preset, round, &Seed::new("dealt")).expect(&name);
            let start = Referee::<S::Game>::start(&level).unwrap();
            assert_eq!((start.status(), level.revision()), (Status::Playing, preset.revision), "{name}");
            let is_to_be_won = matches!(preset.purpose, Purpose::Win | Purpose::Run);
            assert!(!is_to_be_won || S::Bots::has_goal(start.game()), "{name} has no goal");
        }
    }
}

pub fn the_campaign_opens_and_its_solutions_win<S: Samples>() {
    let levels = campaign::<S>();
    for level in &levels {
        let name = level.about.id.as_deref().unwrap();
        let mut referee = Referee::<S::Game>::start(level).expect(name);
        referee.play_line(level.about.solution.as_deref().expect(name)).expect(name);
        assert_eq!(referee.status(), Status::Won, "{name}");
    }
    let id = format!("{}_campaign", S::Game::NAME);
    let achievements = S::MODULE.info.achievements;
    if let Some(first) = achievements.iter().find(|achievement| achievement.id == id) {
        // A target is never raised, so a campaign that has grown has a further achievement.
        let targets = achievements.iter().filter(|other| other.measure == first.measure).map(|other| other.target);
        assert_eq!(targets.max(), Some(levels.len() as u64), "one achievement like {id} must ask for every level");
    }
}

pub fn campaign<S: Samples>() -> Vec<Level> {
    let games = tilefair_module::Games::new(const { &[S::MODULE] });
    Pack::from_files(read_folder("campaign", "toml"), &games).unwrap_or_else(|fault| panic!("{fault}")).levels
}
