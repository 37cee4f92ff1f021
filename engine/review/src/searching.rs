//! Comparing moves by the best whole lines that follow them.
//!
//! A line that has been found is kept for as long as the player follows it. Where no chance comes between two positions,
//! whatever is reached from the later one can be reached from the earlier, so the player's own later play can clear a
//! move that a search had blamed. It shows nothing that was hidden at the time.

use tilefair_bots::MoveOf;
use tilefair_core::{Chance, Game, Quiet};

use crate::{Depth, Judge, Measure, ONE, Plan, Scale, Unit, Verdict, reason};

/// The futures in which a move that draws on chance is searched.
const FUTURES: i64 = 6;
/// Two searches of one position differ by about one part in this many of the points still to come.
const POINTS_NOISE: i64 = 12;
/// How often, in thousandths, the expert wins where a search finds no win and cannot prove that there is none.
const UNFOUND_CHANCE: i64 = 30;

pub(crate) struct Searcher<S: Judge> {
    scale: Scale,
    /// The position after the last move judged, and the best line from it.
    known: Option<(S::Game, Plan<MoveOf<S>>)>,
    /// One for each verdict.
    findings: Vec<Finding>,
}

/// A merit that a line is known to reach.
#[derive(Clone, Copy)]
struct Bound {
    merit: i64,
    is_proved: bool,
}

struct Finding {
    before: Bound,
    after: Bound,
    /// That of the casual bot's move, where it has been searched, or for a booster that of playing on without it.
    ordinary: Option<Bound>,
    margin: i64,
    /// Whether its position is the one that the last verdict's move was sure to reach.
    follows_on: bool,
}

impl Bound {
    fn of<M>(plan: &Plan<M>) -> Bound {
        Bound { merit: plan.merit, is_proved: plan.is_proved }
    }

    fn or_better(self, other: Bound) -> Bound {
        if (other.merit, other.is_proved) > (self.merit, self.is_proved) { other } else { self }
    }
}

impl<S: Judge> Searcher<S> {
    pub fn new(scale: Scale) -> Searcher<S> {
        Searcher { scale, known: None, findings: Vec::new() }
    }

    /// Its loss and its gain are settled by [`Searcher::revise`].
    pub fn judge(&mut self, game: &S::Game, played: MoveOf<S>, dice: &mut Chance) -> Option<Verdict> {
        let (plan, follows_on) = self.plan_from(game)?;
        let to_come = (plan.merit - game.score().unwrap_or(0).saturating_mul(ONE)).abs();
        let margin = self.scale.margin + if self.scale.unit == Unit::Points { to_come / POINTS_NOISE } else { 0 };
        let (after, onward) = probe::<S>(game, played, &plan, margin, dice)?;
        let (before, mut verdict) = (Bound::of(&plan), Verdict::default());
        verdict.forecast = self.shown(&plan);
        let mut finding = Finding { before, after, ordinary: None, margin, follows_on };
        if let Some(&better) = plan.moves.first().filter(|_| after.merit < before.merit) {
            verdict.better = vec![better.to_string()];
            verdict.reason = Some(reason::contrast::<S>(game, &[better], &[played]));
        } else if S::Game::is_booster(played) {
            (finding.ordinary, verdict.reason) = (Some(before), Some(reason::reason_for::<S>(game, played)));
        } else if let Some(ordinary) = S::casual(game, dice).filter(|&ordinary| ordinary != played) {
            finding.ordinary = probe::<S>(game, ordinary, &plan, margin, dice).map(|(bound, _)| bound);
            verdict.reason = Some(reason::praise::<S>(game, played, ordinary));
        }
        self.known = onward;
        self.findings.push(finding);
        Some(verdict)
    }

    /// With whether it is the line that was in hand.
    fn plan_from(&mut self, game: &S::Game) -> Option<(Plan<MoveOf<S>>, bool)> {
        match self.known.take() {
            Some((from, plan)) if from == *game => Some((plan, true)),
            _ => Some((
                S::plan(game, game, if self.findings.is_empty() { Depth::Opening } else { Depth::Quick })?,
                false,
            )),
        }
    }

    pub fn forecast(&mut self, game: &S::Game) -> i64 {
        self.plan_from(game).map_or(0, |(plan, _)| self.shown(&plan))
    }

    fn shown(&self, plan: &Plan<MoveOf<S>>) -> i64 {
        match self.scale.measure {
            Measure::Chance if plan.merit >= ONE => ONE,
            Measure::Chance if plan.is_proved => 0,
            Measure::Chance => UNFOUND_CHANCE,
            Measure::Score | Measure::ScoreAhead => plan.merit / ONE,
            Measure::MovesNeeded => plan.moves.len() as i64,
        }
    }

    /// How much better the position that came is than those that might have.
    pub fn luck(game: &S::Game, played: MoveOf<S>, after: &S::Game, dice: &mut Chance) -> i64 {
        let merit = |game: &S::Game| S::plan(game, game, Depth::Quick).map_or(0, |plan| plan.merit);
        merit(after) - (0..FUTURES).map(|_| merit(&imagine(game, played, dice))).sum::<i64>() / FUTURES
    }

    /// Carries all that is known back from the last verdict to the first.
    pub fn revise(&self, verdicts: &mut [Verdict]) {
        let mut later: Option<(Bound, i64)> = None;
        for (verdict, finding) in verdicts.iter_mut().zip(&self.findings).rev() {
            let after = later.map_or(finding.after, |(bound, _)| finding.after.or_better(bound));
            // That nothing beats the move's own line proves nothing of the other moves, unless that line wins outright.
            let is_win = |bound: Bound| self.scale.unit == Unit::Wins && bound.merit >= ONE;
            // What took a booster was not within reach of the moves before it.
            let before = match verdict.is_booster {
                true => finding.before,
                false => finding.before.or_better(Bound { is_proved: is_win(after), ..after }),
            };
            if let Some((_, forecast)) = later.filter(|_| before.merit > finding.before.merit) {
                verdict.forecast = forecast + i64::from(self.scale.measure == Measure::MovesNeeded);
            }
            // Between two lines that both fall short, a proof of how far is no proof of a mistake.
            let lead = |better: Bound, worse: Bound| {
                let is_exact = worse.is_proved && (self.scale.unit != Unit::Wins || is_win(better));
                Some(better.merit - worse.merit).filter(|&lead| lead > if is_exact { 0 } else { finding.margin })
            };
            verdict.loss = lead(before, after).filter(|_| !verdict.better.is_empty()).unwrap_or(0);
            verdict.gain = finding.ordinary.and_then(|ordinary| lead(after, ordinary)).unwrap_or(0);
            verdict.is_proved = before.is_proved && (after.is_proved || after.merit == before.merit);
            verdict.loses_the_win = verdict.is_mistake() && is_win(before);
            let is_decided = self.scale.unit == Unit::Wins && before.merit <= 0;
            verdict.stake = (!is_decided).then_some(finding.margin);
            if !verdict.is_mistake() {
                verdict.better.clear();
                verdict.reason.take_if(|_| verdict.gain == 0);
            }
            later = finding.follows_on.then_some((before, verdict.forecast));
        }
    }
}

type Onward<S> = Option<(<S as tilefair_bots::Strategy>::Game, Plan<MoveOf<S>>)>;

/// What a move leads to and, unless chance decides that, its position and the best line from there.
fn probe<S: Judge>(
    game: &S::Game,
    choice: MoveOf<S>,
    plan: &Plan<MoveOf<S>>,
    margin: i64,
    dice: &mut Chance,
) -> Option<(Bound, Onward<S>)> {
    let (after, is_certain) = (imagine(game, choice, dice), !draws_on_chance(game, choice));
    if plan.moves.first().is_some_and(|&planned| game.check(planned).ok() == game.check(choice).ok()) {
        let rest = Plan { moves: plan.moves[1..].to_vec(), ..*plan };
        return Some((Bound::of(plan), is_certain.then_some((after, rest))));
    }
    if !is_certain {
        // The gamble gets the benefit of the doubt: so few futures can show only that none of them was any good.
        let futures = (0..FUTURES).filter_map(|_| S::plan(game, &imagine(game, choice, dice), Depth::Quick));
        return Some((Bound { merit: futures.map(|plan| plan.merit).max()?, is_proved: false }, None));
    }
    let mut found = S::plan(game, &after, Depth::Quick)?;
    if !found.is_proved && found.merit < plan.merit && plan.merit - found.merit >= margin {
        let deeper = S::plan(game, &after, Depth::Thorough)?;
        found = if deeper.merit >= found.merit { deeper } else { found };
    }
    Some((Bound::of(&found), Some((after, found))))
}

pub(crate) fn draws_on_chance<G: Game>(game: &G, legal: G::Move) -> bool {
    let mut future = Chance::imagined(0);
    game.clone().apply(legal, &mut future, &mut Quiet);
    future != Chance::imagined(0)
}

fn imagine<G: Game>(game: &G, legal: G::Move, dice: &mut Chance) -> G {
    let mut after = game.clone();
    after.apply(legal, &mut dice.fork(), &mut Quiet);
    after
}
