//! Where a finished daily stands: among the players, or among the casual bot's games if they cannot be had.

use tilefair_contest::{Contest, Histogram, Spread};
use tilefair_core::CompactSort;
use tilefair_module::{Advice, Job, JobResult};
use tilefair_session::{GameResult, MoveLog};

use super::context::OnlineContext;
use crate::board::Board;
use crate::effect::{HttpResponse, Ticket};
use crate::posting::{Delivery, api};
use crate::route::{Route, Slot};
use crate::text::{leaders, standing as text};
use crate::words::merit_like;

/// Fewer make a histogram of chance.
const FEWEST_PLAYERS: i64 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting,
    Known(Chart),
}

/// Better results lie to the right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub verdict: String,
    /// Whose games the bars count.
    pub source: String,
    pub is_of_players: bool,
    /// In hundredths of the highest.
    pub bars: Vec<u8>,
    /// How many of them lie wholly below the player's result.
    pub bars_beaten: usize,
    /// Where they begin and end, in thousandths of the axis.
    pub span: [u16; 2],
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub kind: MarkKind,
    /// In thousandths of the axis.
    pub place: u16,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Player,
    Casual,
    Expert,
}

/// Something that has been asked for.
struct Asked<T> {
    ticket: Ticket,
    answer: Option<T>,
}

/// What is known of one daily. The bots' games are kept for as long as it is the latest, so they are played once.
struct Known {
    contest: Contest,
    casual: Asked<Vec<Option<i64>>>,
    expert: Asked<Vec<Option<i64>>>,
    /// With the count of posting's changes when it was asked for.
    players: Option<(u32, Asked<Spread>)>,
}

#[derive(Default)]
pub(super) struct Comparison {
    pub standing: Option<Standing>,
    known: Option<Known>,
}

impl Comparison {
    pub fn run(&mut self, app: &mut OnlineContext, route: &Route, board: Option<&Board>) {
        self.standing = None;
        let (&Route::Play(game, Slot::Daily(date)), Some(board)) = (route, board) else { return };
        let (contest, result) = (Contest::daily(game, date), board.stage().result());
        if !result.is_success() || result.assisted {
            return;
        }
        self.known.take_if(|known| known.contest != contest);
        let known = self.known.get_or_insert_with(|| {
            let mut ask = |want| {
                let job = Job::Advise { level: board.stage().level().to_keys(), log: MoveLog::default(), want };
                Asked { ticket: app.device.run_job(job), answer: None }
            };
            Known { contest, casual: ask(Advice::CasualResults), expert: ask(Advice::ExpertResults), players: None }
        });
        // A request says which daily was played, so it waits for the player's agreement to post.
        let (posting, changes) = (&app.posting, app.posting.changes());
        if !posting.is_posting() || !posting.has_server {
            known.players = None;
        } else if posting.delivery(contest) != Some(&Delivery::Sending)
            && known.players.as_ref().is_none_or(|(seen, _)| *seen != changes)
        {
            let request = api::request("GET", &format!("histograms/{contest}"), posting.entrant(), None);
            let answer = known.players.take().and_then(|(_, earlier)| earlier.answer);
            known.players = Some((changes, Asked { ticket: app.device.call_server(request), answer }));
        }
        self.standing = known.standing(result, app.records.progress().contest(contest).best);
    }

    /// Says whether it was waiting for this answer.
    pub fn receive_results(&mut self, ticket: Ticket, answer: &JobResult) -> bool {
        let mut all = self.known.iter_mut().flat_map(|known| [&mut known.casual, &mut known.expert]);
        let Some(asked) = all.find(|asked| asked.ticket == ticket) else { return false };
        asked.answer = Some(if let JobResult::Results(results) = answer { results.clone() } else { Vec::new() });
        true
    }

    /// Says whether it was waiting for this answer.
    pub fn receive(&mut self, ticket: Ticket, response: &Option<HttpResponse>) -> bool {
        let asked = self.known.as_mut().and_then(|known| known.players.as_mut());
        let Some((_, asked)) = asked.filter(|(_, asked)| asked.ticket == ticket) else { return false };
        asked.answer = api::json(response.clone()).ok();
        true
    }
}

impl Known {
    /// `None` if there is nothing to compare with.
    fn standing(&self, result: GameResult, best: Option<i64>) -> Option<Standing> {
        let mut wins: Vec<i64> = self.casual.answer.iter().flatten().flatten().copied().collect();
        wins.order();
        let spread = self.players.as_ref().and_then(|(_, asked)| asked.answer.as_ref());
        let players = spread.filter(|it| it.players >= FEWEST_PLAYERS).and_then(|it| Some((it, it.own?)));
        let (histogram, own, verdict, source) = if let Some((spread, own)) = players {
            let (others, is_best) = (spread.players - 1, own == result.merit());
            let verdict = match spread.beaten.saturating_mul(100) / others {
                // Where many reach the best result, the share beaten would make it sound poor.
                _ if is_best && spread.tied > 0 && spread.beaten.saturating_add(spread.tied) >= others => {
                    text::joint_best().to_owned()
                }
                percent if is_best => text::above_players(percent),
                percent => text::best_above_players(percent),
            };
            (spread.histogram.clone(), own, verdict, text::players(tilefair_text::number(spread.players)))
        } else {
            let Some(games) = self.casual.answer.as_ref().map(Vec::len) else { return Some(Standing::Waiting) };
            let own = best.unwrap_or(i64::MIN).max(result.merit());
            // A game that the bot lost is beaten too, though it has no place in the bars.
            let percent = ((games - wins.iter().filter(|&&win| win >= own).count()) * 100).checked_div(games)?;
            let verdict = if own == result.merit() { text::above_bot(percent) } else { text::best_above_bot(percent) };
            (Histogram::of(wins.clone()), own, verdict, text::stand_in(games))
        };

        let expert = self.expert.answer.iter().flatten().flatten().next().copied();
        let marked = [
            (MarkKind::Player, Some(own)),
            (MarkKind::Casual, wins.get(wins.len() / 2).copied()),
            (MarkKind::Expert, expert),
        ];
        let marked: Vec<_> = marked.into_iter().filter_map(|(kind, merit)| Some((kind, merit?))).collect();
        let Histogram { from, width, counts } = histogram;
        let (from, width) = (if counts.is_empty() { own } else { from }, width.max(1));
        let to = from.saturating_add(width.saturating_mul(counts.len() as i64));
        let low = marked.iter().fold(from, |low, (_, merit)| low.min(*merit));
        let high = marked.iter().fold(to, |high, (_, merit)| high.max(merit.saturating_add(1)));
        // In halves, so that a mark stands in the middle of a bar that is one merit wide.
        let place = |merit: i64, half: i128| {
            ((2 * (i128::from(merit) - i128::from(low)) + half) * 500 / (i128::from(high) - i128::from(low)).max(1))
                as u16
        };
        let mark = |&(kind, merit): &(MarkKind, i64)| {
            let words = merit_like(result, merit);
            let label = match kind {
                MarkKind::Player if merit == result.merit() => leaders::you().to_owned(),
                MarkKind::Player => text::your_best(words),
                MarkKind::Casual => text::casual(words),
                MarkKind::Expert => text::expert(words),
            };
            Mark { kind, place: place(merit, 1), label }
        };
        let highest = counts.iter().copied().max().unwrap_or(0).max(1);
        Some(Standing::Known(Chart {
            verdict,
            source,
            is_of_players: players.is_some(),
            bars: counts
                .iter()
                .map(|&count| (count.saturating_mul(100).saturating_add(highest - 1) / highest) as u8)
                .collect(),
            bars_beaten: (own.saturating_sub(from) / width).clamp(0, counts.len() as i64) as usize,
            span: [place(from, 0), place(to, 0)],
            marks: marked.iter().map(mark).collect(),
        }))
    }
}
