//! The short form of a link, which names a daily's frozen recipe in place of holding its level.

use tilefair_levels::Level;
use tilefair_levels::calendar::Date;

use crate::{DecodeError, Millis, MoveLog, Rules, hash_text};

/// What a short link's code starts with. No packed data does.
pub(crate) const OPENING: &str = "daily.";
const FORMAT: u32 = 1;
/// Enough of the level's hash to show up a name that was altered.
const HASH_DIGITS: usize = 4;
/// The time between the moves of a link that leaves the times out.
const EVEN_PACE: Millis = 1000;
/// The units that times may be written in, the coarsest first.
const TIME_UNITS: [Millis; 3] = [100, 10, 1];

/// A daily as a link names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedDaily {
    pub game: String,
    pub recipe: u32,
    pub date: Date,
}

impl NamedDaily {
    /// What a level's id says. Any level may carry such an id, so this does not prove that it is that daily.
    pub fn of(level: &Level) -> Option<NamedDaily> {
        let (recipe, date) = level.about.id.as_deref()?.strip_prefix("daily-")?.split_once('/')?;
        Some(NamedDaily {
            game: level.game().name().to_owned(),
            recipe: recipe.parse().ok()?,
            date: date.parse().ok()?,
        })
    }

    /// What stands before the packed moves: `daily.fruit.1.2027-01-04.`
    pub(crate) fn heading(&self) -> String {
        format!("{OPENING}{}.{}.{}.", self.game, self.recipe, self.date)
    }

    /// Reads a heading, and gives what follows it.
    pub(crate) fn read(code: &str) -> Option<(NamedDaily, &str)> {
        let mut parts = code.strip_prefix(OPENING)?.splitn(4, '.');
        let (game, recipe, date) = (parts.next()?.to_owned(), parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some((NamedDaily { game, recipe, date }, parts.next()?))
    }
}

/// All that a short link says of its game.
pub(crate) struct DailyGame {
    /// The start of the level's hash.
    pub hash: String,
    pub assisted: bool,
    pub log: MoveLog,
}

impl DailyGame {
    /// Times take more room than moves, so they are made as coarse as still gives the same result.
    pub fn of(rules: Rules, level: &Level, log: MoveLog, assisted: bool) -> DailyGame {
        let result = |log: &MoveLog| rules.replay(level.clone(), log).ok().map(|session| session.result());
        let (wanted, coarser) = (result(&log), TIME_UNITS.map(|unit| rounded(&log, unit)));
        let same = [evenly_paced(words(&log))].into_iter().chain(coarser).find(|other| result(other) == wanted);
        DailyGame { hash: hash_text(level)[..HASH_DIGITS].to_owned(), assisted, log: same.unwrap_or(log) }
    }

    /// Fields with commas between them: format, assisted, hash, moves, and perhaps a unit and the gaps between times.
    pub fn to_text(&self) -> String {
        let (log, moves) = (&self.log, words(&self.log).collect::<Vec<_>>().join(" "));
        let mut text = format!("{FORMAT},{},{},{moves}", u8::from(self.assisted), self.hash);
        if *log != evenly_paced(words(log)) {
            let unit = TIME_UNITS.into_iter().find(|&unit| rounded(log, unit) == *log).unwrap_or(1);
            text += &format!(",{unit}");
            let mut before = 0;
            for at in log.moves.iter().map(|(at, _)| *at).chain([log.clock]) {
                text += &format!(" {}", at.saturating_sub(before) / unit);
                before = at;
            }
        }
        text
    }

    /// `None` if it is damaged.
    pub fn read(text: &str) -> Option<Result<DailyGame, DecodeError>> {
        let mut fields = text.split(',');
        let format = fields.next()?.parse().ok()?;
        if format > FORMAT {
            return Some(Err(DecodeError::Newer(format)));
        }
        let (assisted, hash) = (fields.next()? == "1", fields.next().filter(|hash| hash.len() == HASH_DIGITS)?);
        let mut log = evenly_paced(fields.next()?.split_whitespace());
        if let Some(times) = fields.next() {
            let mut numbers = times.split(' ').map(|number| number.parse::<Millis>().ok());
            let (unit, mut now) = (numbers.next()??, 0);
            for at in log.moves.iter_mut().map(|(at, _)| at).chain([&mut log.clock]) {
                now = numbers.next()??.checked_mul(unit)?.checked_add(now)?;
                *at = now;
            }
        }
        Some(Ok(DailyGame { hash: hash.to_owned(), assisted, log }))
    }
}

fn words(log: &MoveLog) -> impl Iterator<Item = &str> {
    log.moves.iter().map(|(_, made)| made.as_str())
}

fn evenly_paced<'a>(moves: impl Iterator<Item = &'a str>) -> MoveLog {
    let moves: Vec<_> =
        moves.zip(1..).map(|(made, count)| (EVEN_PACE.saturating_mul(count), made.to_owned())).collect();
    MoveLog { clock: moves.last().map_or(0, |(at, _)| *at), moves }
}

fn rounded(log: &MoveLog, unit: Millis) -> MoveLog {
    let moves = log.moves.iter().map(|(at, made)| (at - at % unit, made.clone())).collect();
    MoveLog { moves, clock: log.clock - log.clock % unit }
}
