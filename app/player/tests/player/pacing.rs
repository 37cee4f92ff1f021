//! How often something new reaches a casual player. `--nocapture` prints what came when.
//!
//! The casual bot plays through the app. A move takes its animation and two seconds of thought, and a level ten
//! seconds more. It starts a visit with two dailies, and up to five if it has yet to win one. It keeps to one game
//! for four levels, skips a level when that is offered, uses no booster or hint, and goes after no mission.

use std::collections::BTreeSet;

use tilefair_app::missions::boosters_earned;
use tilefair_app::rewards::boosters::Booster;
use tilefair_app::rewards::fairground::Fairground;
use tilefair_app::rewards::introductions::System;
use tilefair_app::rewards::looks::LookKind;
use tilefair_app::rewards::{postcards, today};
use tilefair_app::streak::Streak;
use tilefair_app::{CampaignId, CampaignSummary, Message, PlayMessage};
use tilefair_bots::Skill;
use tilefair_core::GameId;
use tilefair_registry::{GAMES, analyzer};

use crate::fake_shell::{Browser, HOUR, Tab};

const MINUTE: f64 = 60_000.0;
const THOUGHT_MILLIS: f64 = 2000.0;
/// For the goal card, and again for the result.
const READING_MILLIS: f64 = 5000.0;
const LEVELS_IN_A_STINT: u64 = 4;
const DAILIES_A_DAY: usize = 2;
const MOST_DAILIES_A_DAY: usize = 5;
const MOST_MOVES: u32 = 150;

struct CasualPlayer {
    /// The place of the game that it starts with.
    first_game: usize,
    games_played: u64,
    seen: BTreeSet<String>,
}

impl CasualPlayer {
    fn starting_with(first_game: usize) -> CasualPlayer {
        CasualPlayer { first_game, games_played: 0, seen: BTreeSet::new() }
    }

    /// Gives each new thing with the minute at which it came.
    fn visit(&mut self, browser: &Browser, minutes: f64) -> Vec<(f64, String)> {
        let (mut tab, start, mut news) = (browser.open(""), browser.now().steady_millis, Vec::new());
        let minute = || (browser.now().steady_millis - start) / MINUTE;
        let (knows_of_dailies, mut dailies) = (System::Today.is_earned(&tab.state.context), 0);
        while minute() < minutes {
            let stint = (self.games_played / LEVELS_IN_A_STINT) as usize;
            let game = GAMES.ids().cycle().nth(self.first_game + stint).unwrap();
            let context = &tab.go(game.name()).state.context;
            let campaign = context.campaigns.loaded(CampaignId::Game(game)).unwrap();
            let level = campaign.next_index(context.progress());
            let level = level.and_then(|index| campaign.route_to(CampaignId::Game(game), index));
            let is_kept = Streak::of(context.progress(), context.today()).is_kept_today;
            let wants_a_daily = knows_of_dailies && dailies < if is_kept { DAILIES_A_DAY } else { MOST_DAILIES_A_DAY };
            let from = GAMES.ids().cycle().nth(self.first_game + stint + dailies);
            let daily = today::next_daily(context, from).filter(|_| wants_a_daily).map(|(_, route)| route);
            dailies += usize::from(daily.is_some());
            self.games_played += 1;
            let Some(route) = daily.or(level) else {
                tab.wait(READING_MILLIS);
                continue;
            };
            tab.send(Message::PlayAt(route));
            news.extend(self.notice(on_the_board(&tab)).map(|thing| (minute(), thing)));
            self.play(&mut tab);
            news.extend(self.notice(earned(&tab, game)).map(|thing| (minute(), thing)));
            tab.effects.clear();
        }
        news
    }

    fn play(&self, tab: &mut Tab) {
        tab.wait(READING_MILLIS).send(Message::CloseAllDialogs).send(PlayMessage::EndTutorial).rest();
        if tab.stage().place_in_line().1 > 0 {
            tab.send(PlayMessage::Restart).send(Message::CloseAllDialogs).rest();
        }
        let level = tab.stage().level().clone();
        let line = analyzer(level.game()).play_bot(level, Skill::Casual, self.games_played, MOST_MOVES).unwrap();
        for (_, made) in &line.moves {
            tab.wait(THOUGHT_MILLIS).play(made);
        }
        tab.wait(READING_MILLIS).send(PlayMessage::Skip);
    }

    fn notice(&mut self, things: Vec<String>) -> impl Iterator<Item = String> {
        things.into_iter().filter(|thing| self.seen.insert(thing.clone()))
    }
}

/// A campaign level's chapter, and a mechanic that its card names. Another game is not counted as new.
fn on_the_board(tab: &Tab) -> Vec<String> {
    let about = &tab.stage().level().about;
    let game = tab.stage().level().game().name();
    let mechanic = about.intro.iter().filter_map(|intro| Some(format!("mechanic {game}/{}", intro.name.as_ref()?)));
    let is_past_the_first = CampaignSummary::of(tab.progress(), game).passed > 0;
    let chapter = about.chapter.iter().filter(|_| is_past_the_first).map(|name| format!("chapter {game}/{name}"));
    chapter.chain(mechanic).collect()
}

/// Of a game's boosters, only the first is new.
fn earned(tab: &Tab, game: GameId) -> Vec<String> {
    let (context, name) = (&tab.state.context, game.name());
    let attractions = Fairground::of(GAMES, tab.progress()).built().iter().map(|it| format!("attraction {}", it.id));
    let systems = System::ALL.into_iter().filter(|system| system.is_earned(context));
    let booster = Booster::all(context, game).find(|it| it.earned(context) > 0).map(|_| format!("boosters {name}"));
    let postcard = (1..=postcards::count(tab.progress())).map(|number| format!("postcard {number}"));
    let for_chapters = |id| GAMES[game].info.piece_sets.iter().any(|look| look.id == id && look.chapters > 0);
    let unlocked = LookKind::Pieces.offers(context, game).into_iter().filter(|offer| offer.lock.is_none());
    let looks =
        unlocked.filter_map(|offer| offer.id).filter(|&id| for_chapters(id)).map(|id| format!("look {name}/{id}"));
    attractions
        .chain(systems.map(|system| format!("system {}", system.id())))
        .chain(booster)
        .chain(looks)
        .chain(postcard)
        .collect()
}

fn hold_the_first_half_hour(first_game: usize) {
    let news = CasualPlayer::starting_with(first_game).visit(&Browser::new(), 30.0);
    news.iter().for_each(|(minute, thing)| println!("{minute:4.1} {thing}"));
    let minutes: Vec<f64> = [0.0].into_iter().chain(news.iter().map(|new| new.0.min(30.0))).chain([30.0]).collect();
    let longest_wait = minutes.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max);
    let (first_attraction, _) = news.iter().find(|(_, thing)| thing.starts_with("attraction")).unwrap();
    println!("{} things; longest wait {longest_wait:.1}; first attraction at {first_attraction:.1}\n", news.len());
    assert!(longest_wait <= 5.0 && *first_attraction <= 5.0);
}

#[test]
fn something_new_comes_at_least_every_five_minutes_of_the_first_half_hour() {
    hold_the_first_half_hour(0);
}

#[test]
#[ignore = "thorough"]
fn the_first_half_hour_keeps_its_pace_whichever_stall_is_tried_first() {
    (1..GAMES.ids().count()).for_each(hold_the_first_half_hour);
}

#[test]
#[ignore = "thorough"]
fn something_new_comes_on_each_of_thirty_days() {
    let (mut player, browser, mut dull_days) = (CasualPlayer::starting_with(0), Browser::new(), Vec::new());
    for day in 1..=30 {
        let start = browser.now().steady_millis;
        let news = player.visit(&browser, if day == 1 { 30.0 } else { 20.0 });
        let tab = browser.open("");
        let missions: usize = GAMES.ids().map(|game| boosters_earned(tab.progress(), game)).sum();
        let (stars, things) = (Fairground::of(GAMES, tab.progress()).stars, news.iter().map(|(_, thing)| thing));
        println!("day {day}: {stars} stars, {missions} missions; {:?}", things.collect::<Vec<_>>());
        dull_days.extend(news.is_empty().then_some(day));
        browser.sleep(start + 24.0 * HOUR - browser.now().steady_millis);
    }
    assert_eq!(dull_days, [0; 0]);
}
