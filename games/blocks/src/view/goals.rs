//! A puzzle's goals as counters and as words.

use crate::rules::{Blocks, Goal};
use crate::{sound, text};
use tilefair_core::Game;
use tilefair_scene::Illustration::Sprites;
use tilefair_scene::common::words::goal_progress;
use tilefair_scene::timeline::{Cue, Ms, Timeline};
use tilefair_scene::{Counter, HelpPanel, Sprite};
use tilefair_session::Turn;

use super::{crates, fuses, picture};

fn label(goal: Goal) -> &'static str {
    match goal {
        Goal::Gems => text::gems(),
        Goal::Crates => text::crates(),
        Goal::Fuses => text::fuses(),
        Goal::Lines => text::goal_lines(),
        Goal::Streak => text::goal_streak(),
        Goal::Score => text::goal_score(),
    }
}

pub(super) fn aim(goal: Goal) -> &'static str {
    match goal {
        Goal::Gems => text::aim_puzzle(),
        Goal::Crates => text::ask_crates(),
        Goal::Fuses => text::ask_fuses(),
        Goal::Lines => text::ask_lines(),
        Goal::Streak => text::ask_streak(),
        Goal::Score => text::ask_score(),
    }
}

fn icon(goal: Goal) -> Sprite {
    match goal {
        Goal::Gems => picture::GEM,
        Goal::Crates => crates::WHOLE,
        Goal::Fuses => fuses::LIT,
        Goal::Lines => Sprite::new("blocks-goal-lines"),
        Goal::Streak => Sprite::new("blocks-goal-streak"),
        Goal::Score => Sprite::new("ui-star-full"),
    }
}

pub(super) fn counters(game: &Blocks) -> impl Iterator<Item = Counter> {
    game.goals().iter().map(|goal| Counter::goal(label(goal), Some(icon(goal)), game.left(goal).into()))
}

/// Moves the counters on, but for that of the gems, which count as each is freed.
pub(super) fn count(timeline: &mut Timeline, at: Ms, Turn { before, after, .. }: &Turn<Blocks>) {
    let mut has_met_one = false;
    for goal in after.goals().iter().filter(|&goal| after.left(goal) != before.left(goal)) {
        let left = after.left(goal);
        has_met_one |= left == 0;
        if goal != Goal::Gems {
            timeline.cue(at, Cue::Goal(label(goal), i64::from(before.left(goal)) - i64::from(left)));
            timeline.say(goal_progress(label(goal), left.into()));
        }
    }
    if has_met_one && !after.status().has_ended() {
        timeline.sound(at + 200.0, sound::GOAL_MET);
    }
}

pub(super) fn word_for_a_win(game: &Blocks) -> &'static str {
    if game.goals().asks_for_more_than_gems() { text::won_goals() } else { text::won() }
}

pub(super) fn help() -> HelpPanel {
    let icons = Sprites(&["blocks-goal-lines", "blocks-goal-streak", "ui-star-full"]);
    HelpPanel::new(text::help_goals(), text::help_goals_body(), icons)
}
