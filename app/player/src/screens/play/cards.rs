//! What the dialogs of a game say and offer: before it, in a pause, and after it.

use std::cmp::Ordering;

use tilefair_core::Status;
use tilefair_levels::{Intro, Purpose};
use tilefair_scene::common::words::sentences;
use tilefair_scene::{Counter, CounterKind};
use tilefair_session::Origin;

use super::attempt::Attempt;
use super::gains::{Outcome, gains_and_actions};
use super::shortfall;
use super::source::Source;
use crate::context::Context;
use crate::dialog::{GoalCard, PauseMenu, ResultCard, ResultChoice};
use crate::message::{HelpKind, Message, PlayMessage};
use crate::progress::Progress;
use crate::records::{Badge, Statistics};
use crate::rewards::today;
use crate::route::Route;
use crate::streak::Streak;
use crate::text::{app as app_text, campaign, play, sharing};
use crate::words;

#[derive(Clone, Copy)]
pub(super) struct Cards<'a> {
    pub context: &'a Context,
    pub source: &'a Source,
    pub attempt: &'a Attempt,
}

impl Cards<'_> {
    /// The best result of this level or way to play, where it has one.
    pub fn best(self) -> Option<i64> {
        let progress = self.context.progress();
        match self.attempt.progress_key() {
            Some(key) => progress.level(&key).best,
            None => {
                progress.best(&self.source.preset(self.context).filter(|preset| preset.purpose != Purpose::Run)?.key())
            }
        }
    }

    /// Once a campaign's level has beaten the player often enough.
    pub fn can_skip(self) -> bool {
        self.source.campaign_level(self.context).is_some() && self.attempt.progress(self.context).can_skip()
    }

    /// What the level asks.
    pub fn aim(self) -> String {
        let (level, module, hud) =
            (self.attempt.level(), &self.context.games[self.attempt.game()], self.attempt.board.hud());
        let has_goal = hud.counters.iter().any(|counter| counter.kind == CounterKind::Goal);
        let aim_of_mode = level.mode().and_then(|mode| module.info.text(&format!("aim_{mode}")));
        let usual_aim = aim_of_mode.or(module.info.text("aim").filter(|_| has_goal)).unwrap_or(campaign::aim_score());
        if hud.aims.is_empty() { usual_aim.to_owned() } else { sentences(&hud.aims) }
    }

    /// A mode that the player chose by name, a file of their own, or a game under way needs no introduction. A
    /// campaign's first level has its tutorial for one.
    pub fn goal(self) -> Option<GoalCard> {
        let Cards { context, source, attempt } = self;
        let (level, module) = (attempt.level(), &context.games[attempt.game()]);
        let (title, name) = match &attempt.origin {
            _ if attempt.board.stage().place_in_line().1 > 0 => return None,
            Origin::Preset { .. } | Origin::Opened { .. } | Origin::Shared { to_beat: Some(_) } => return None,
            Origin::Campaign { number: 1, guided: true, .. } if !level.about.tutorial.is_empty() => return None,
            Origin::Campaign { number, .. } => {
                (app_text::level(number), source.level_name(context, level).unwrap_or_default())
            }
            Origin::Daily { .. } | Origin::Weekly { .. } | Origin::Shared { .. } => {
                (module.info.title().to_owned(), attempt.title.clone())
            }
        };
        let (hud, progress) = (attempt.board.stage().hud(), attempt.progress(context));
        let is_new = context.records.statistics().total(&Statistics::of_game(attempt.game(), "moves")) == 0;
        let first_help = || module.view().help(&context.settings.display()).first().map(|panel| panel.body);
        let has_tutorial = !level.about.tutorial.is_empty() && !attempt.is_guided();
        let tutorial = source.campaign_level(context).filter(|_| has_tutorial);
        let shown = |Intro { name, sprite, text }| Intro {
            name: name.map(|name| source.shown(context, &name)),
            sprite,
            text: source.shown(context, &text),
        };
        Some(GoalCard {
            title,
            name,
            level: level.clone(),
            aim: self.aim(),
            novelty: level.about.intro.clone().filter(|intro| intro.name.is_some() && !progress.done).map(shown),
            hud,
            stars: progress.done.then_some(progress.stars),
            how_to_move: (is_new && !attempt.is_guided()).then(first_help).flatten(),
            way_out: source.way_out(context),
            can_watch_solution: attempt.has_solution(),
            can_skip: self.can_skip(),
            replay_tutorial: tutorial.map(|level| Message::ReplayTutorial(level.id, level.index)),
        })
    }

    pub fn pause(self) -> PauseMenu {
        let so_far = self.attempt.result();
        PauseMenu {
            title: self.attempt.title.clone(),
            how_to_play: Route::HowToPlay(self.source.game),
            way_out: self.source.way_out(self.context),
            can_deal: self.source.preset(self.context).is_some(),
            can_review: so_far.moves > 0 && !self.context.is_standalone,
            can_share: so_far.moves > 0 && so_far.score.is_some() && !self.context.is_standalone,
        }
    }

    pub fn result(self, before: &Progress, achievements: Vec<Badge>, tutorial_words: Option<String>) -> ResultCard {
        let Cards { context, source, attempt } = self;
        let result = attempt.result();
        // It stays true for as long as the best that this game set is the best.
        let is_new_best = !result.assisted && [attempt.notes.best_set, self.best()] == [Some(result.merit()); 2];
        let best = match self.best().filter(|&best| best != result.merit()) {
            _ if is_new_best => None,
            _ if result.assisted => Some(play::assisted_result().to_owned()),
            best => best.map(|best| app_text::best(words::merit_like(result, best))),
        };
        let keeps_streak = matches!(attempt.origin, Origin::Daily { .. }) && result.is_success();
        let (counters, is_lost) = (attempt.board.hud().counters.clone(), result.status == Status::Lost);
        let goals_left = if is_lost { shortfall::goals_left(&counters) } else { Vec::new() };
        let (outcome, choices, way_out) =
            (Outcome { context, attempt: self.attempt, result, before }, self.choices(), source.way_out(context));
        let (gains, actions) = if context.is_standalone { Default::default() } else { gains_and_actions(outcome) };
        let cause = shortfall::cause(context.games[attempt.game()].info, attempt.board.hud()).filter(|_| is_lost);
        let leaves = |(_, choice): &(_, Message)| matches!(choice, Message::Replace(route) if *route == way_out);
        ResultCard {
            game: attempt.game(),
            heading: match result.status {
                Status::Won => play::won(),
                Status::Lost => shortfall::heading(&self.opening_counters(), &goals_left),
                Status::Over | Status::Playing => play::over(),
            },
            title: attempt.title.clone(),
            result,
            counters,
            goals_left,
            gains,
            is_new_best,
            remarks: [cause.map(str::to_owned), best, self.next_star(), self.remark(tutorial_words)]
                .into_iter()
                .flatten()
                .collect(),
            streak: keeps_streak.then(|| Streak::of(context.progress(), context.today()).days),
            achievements,
            contest: attempt.contest(context).filter(|_| result.is_success() && context.posting.has_server),
            way_out: (!choices.iter().any(leaves)).then(|| way_out.clone()),
            choices,
            actions,
        }
    }

    fn opening_counters(self) -> Vec<Counter> {
        let view = self.context.games[self.attempt.game()].view();
        let opening = view.start(self.attempt.level().clone(), &self.context.play_options());
        opening.map(|stage| stage.hud().counters).unwrap_or_default()
    }

    fn next_star(self) -> Option<String> {
        let result = self.attempt.result();
        let scores = self.attempt.level().about.stars.filter(|_| !result.assisted && result.score.is_some())?;
        Some(play::next_star(tilefair_text::number(*scores.get(usize::from(result.stars).checked_sub(1)?)?)))
    }

    /// What else there is to say of this game, given where it came from.
    fn remark(self, tutorial_words: Option<String>) -> Option<String> {
        let result = self.attempt.result();
        match self.attempt.origin {
            Origin::Campaign { .. } | Origin::Daily { .. } if !result.is_success() => {
                self.attempt.has_solution().then(|| campaign::lost_hint().to_owned())
            }
            Origin::Shared { to_beat: Some(merit) } => {
                let theirs = words::merit_like(result, merit);
                Some(match (result.is_success(), result.merit().cmp(&merit)) {
                    (true, Ordering::Greater) => sharing::beaten(theirs),
                    (true, Ordering::Equal) => sharing::tied(theirs),
                    (false, Ordering::Greater | Ordering::Equal) => sharing::not_won(theirs),
                    (_, Ordering::Less) => sharing::not_beaten(theirs),
                })
            }
            _ => tutorial_words,
        }
    }

    fn choices(self) -> Vec<(ResultChoice, Message)> {
        use ResultChoice::*;
        let Cards { context, source, attempt } = self;
        let result = attempt.result();
        let won = result.status == Status::Won;
        let restart = (if won { Replay } else { Retry }, PlayMessage::Restart.into());
        let deal = |choice| (choice, PlayMessage::NewGame.into());
        let leave = |choice| (choice, Message::Replace(source.way_out(context)));
        let mut choices = match (&attempt.origin, source.preset(context).map(|preset| preset.purpose)) {
            (_, Some(Purpose::Run)) if won => vec![deal(NextLevel), restart],
            (_, Some(Purpose::Run | Purpose::Win)) if !won => vec![restart, deal(NewGame)],
            (_, Some(_)) => vec![deal(PlayAgain)],
            (Origin::Campaign { .. }, _) if result.is_success() => {
                let to_map = leave(source.ceremony(context).map_or(Map, Ceremony));
                vec![source.next_level(context).map_or(to_map, |next| (NextLevel, Message::Replace(next))), restart]
            }
            (Origin::Daily { date }, _) if result.is_success() && *date == context.today() => {
                let next = today::next_daily(context, Some(source.game));
                vec![next.map_or(leave(Today), |(_, next)| (NextDaily, Message::Replace(next))), restart]
            }
            (Origin::Daily { .. }, _) if won => vec![leave(Calendar), restart],
            (Origin::Opened { place }, _) if context.opened_level(place.saturating_add(1)).is_some() => {
                let next = (NextLevel, Message::PlayOpened(place + 1));
                if won { vec![next, restart] } else { vec![restart, next] }
            }
            _ => {
                let can_watch = !won && attempt.has_solution();
                let watch =
                    can_watch.then(|| (WatchSolution, PlayMessage::AskForHelp(HelpKind::WrittenSolution).into()));
                let skip = self.can_skip().then(|| (Skip, PlayMessage::Skip.into()));
                [restart].into_iter().chain(watch).chain(skip).collect()
            }
        };
        choices.extend(attempt.board.stage().lesson().map(|_| (Lesson, PlayMessage::ShowLesson.into())));
        choices
    }
}
