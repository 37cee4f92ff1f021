//! Results, modes and levels in the player's language.

use tilefair_core::GameId;
use tilefair_levels::{Preset, Purpose};
use tilefair_module::Games;
use tilefair_session::{DecodeError, GameResult, Origin};
use tilefair_text::number;

use crate::device::DateFormat;
use crate::text::{app as text, campaign, sharing};

/// A score or, where there is none, a count of moves.
pub fn result(result: GameResult) -> String {
    result.score.map_or_else(|| sharing::moves(number(result.moves as i64)), number)
}

/// The merit of another game of the level that gave this result, whose score may be negative.
pub(crate) fn merit_like(result: GameResult, other: i64) -> String {
    if result.score.is_some() { number(other) } else { merit(other) }
}

/// A contest's score, which is never negative, or a count of moves, which a merit holds as its negative.
pub fn merit(merit: i64) -> String {
    if merit < 0 { sharing::moves(number(merit.saturating_neg())) } else { number(merit) }
}

pub fn best(best: i64) -> String {
    text::best(merit(best))
}

/// Why a link, a file or a recording cannot be read, as a sentence.
pub(crate) fn unreadable(why: &DecodeError) -> String {
    match why {
        DecodeError::Newer(format) => sharing::made_by_newer(format),
        DecodeError::Damaged(detail) => sharing::damaged(detail),
        DecodeError::TooLarge(limit) => sharing::too_large(limit),
        DecodeError::UnknownDaily => sharing::unknown_daily().to_owned(),
    }
}

pub fn refused_link(why: &DecodeError) -> String {
    sharing::refused(unreadable(why))
}

/// Presets whose ids differ only after an underscore are sizes of one mode. This is the mode's id.
pub fn mode_id(preset: &Preset) -> &'static str {
    preset.id.split('_').next().unwrap_or_default()
}

/// A preset's name, with its mode's if it is one size of several.
pub fn preset(games: Games, preset: &Preset) -> String {
    let words = |key| games[preset.game()].info.text(key).unwrap_or(key);
    match mode_id(preset) {
        mode if mode == preset.id => words(mode).to_owned(),
        mode => text::pair(words(mode), words(preset.id)),
    }
}

/// How far the player has got in a preset, given its stored best.
pub fn preset_best(preset: &Preset, best: i64) -> String {
    if preset.purpose == Purpose::Run { text::level(best.saturating_add(1)) } else { text::best(number(best)) }
}

/// What a game of a level with this name is called.
pub(crate) fn title(
    games: Games,
    dates: &dyn DateFormat,
    game: GameId,
    name: Option<String>,
    origin: &Origin,
) -> String {
    let find = |id: &str| games[game].info.preset(id);
    let preset_name = |id: &str| find(id).map_or_else(String::new, |found| preset(games, found));
    match origin {
        Origin::Preset { id, round } if find(id).is_some_and(|found| found.purpose == Purpose::Run) => {
            text::pair(preset_name(id), text::level(round))
        }
        Origin::Preset { id, .. } => preset_name(id),
        Origin::Opened { place } => name.unwrap_or_else(|| text::level(place.saturating_add(1))),
        Origin::Campaign { number, .. } => {
            name.map_or(text::level(number), |name| text::pair(text::level(number), name))
        }
        Origin::Daily { date } => text::pair(campaign::daily_title(), dates.day(*date)),
        Origin::Weekly { preset: id, .. } => text::pair(campaign::weekly_title(), preset_name(id)),
        Origin::Shared { .. } => name.unwrap_or_else(|| sharing::shared_level().to_owned()),
    }
}
