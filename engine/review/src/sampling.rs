//! Comparing moves in the same imagined futures, so that luck cancels out.
//!
//! The best rival is chosen in one set of futures and measured in another. Otherwise the luckiest of many would always
//! seem better than the move played.

use std::cmp::Reverse;

use tilefair_bots::MoveOf;
use tilefair_core::{Chance, CompactSort, Game, Quiet};

use crate::{Judge, Root, Scale, Trial, Verdict, boosters, reason};

/// The work for each move: see [`Trial::spend`].
const CHOOSING: u32 = 7_000;
const MEASURING: u32 = 9_000;
const LUCK: u32 = 3_000;
const FEWEST_FUTURES: i64 = 6;
const MOST_FUTURES: i64 = 256;
/// A difference must be this many standard errors.
const SURENESS: i128 = 3;

pub(crate) fn judge<S: Judge>(root: &Root<S::Game>, played: MoveOf<S>, scale: Scale, dice: &mut Chance) -> Verdict {
    let mut legal = Vec::new();
    let (ordinary, mut field) = if S::Game::is_booster(played) {
        legal = boosters::aims(root.game, played);
        (None, legal.iter().map(|&aimed| vec![aimed]).collect())
    } else {
        root.game.legal_moves(&mut legal);
        let ordinary = S::casual(root.game, &mut dice.fork()).filter(|&made| made != played && !S::is_neutral(made));
        (ordinary, S::candidates(root, &mut dice.fork()))
    };
    field.retain(|choice| *choice != [played]);
    let rival = best_of::<S>(root, field, dice);
    let (mut loss, mut gain, mut work) = (Differences::default(), Differences::default(), 0_u32);
    while (rival.is_some() || ordinary.is_some()) && wants_more(loss.count.max(gain.count), work, MEASURING) {
        let (future, mut is_certain) = (dice.fork(), true);
        let mut worth = |choice: &[MoveOf<S>]| {
            let mut trial = Trial::new(future.clone());
            let worth = S::worth(root, choice, &mut trial);
            (work, is_certain) = (work.saturating_add(trial.work), is_certain && trial.future == future);
            worth
        };
        let own = worth(&[played]);
        rival.iter().for_each(|rival| loss.add(worth(rival) - own));
        ordinary.iter().for_each(|&ordinary| gain.add(own - worth(&[ordinary])));
        if is_certain {
            break;
        }
    }
    let verdict = Verdict { stake: (legal.len() > 1).then_some(scale.margin), ..Verdict::default() };
    if let Some((rival, loss)) = rival.zip(loss.beyond(scale.margin)) {
        let reason = Some(reason::contrast::<S>(root.game, &rival, &[played]));
        let preface = (rival.len() > 1).then(|| reason::reason_for::<S>(root.game, rival[0]));
        Verdict { loss, better: rival.iter().map(ToString::to_string).collect(), reason, preface, ..verdict }
    } else if let Some((ordinary, gain)) = ordinary.zip(gain.beyond(scale.margin)) {
        Verdict { gain, reason: Some(reason::praise::<S>(root.game, played, ordinary)), ..verdict }
    } else {
        verdict
    }
}

/// How much better the position that came is than those that might have.
pub(crate) fn luck<S: Judge>(root: &Root<S::Game>, played: MoveOf<S>, after: &S::Game, dice: &mut Chance) -> i64 {
    let (mut luck, mut work) = (Differences::default(), 0_u32);
    while wants_more(luck.count, work, LUCK) {
        let (mut imagined, future) = (root.game.clone(), dice.fork());
        imagined.apply(played, &mut dice.fork(), &mut Quiet);
        let [real, imagined] = [after, &imagined].map(|game| {
            let mut trial = Trial::new(future.clone());
            let worth = S::worth_after(root, game, &mut trial);
            work = work.saturating_add(trial.work);
            worth
        });
        luck.add(real - imagined);
    }
    luck.mean()
}

fn wants_more(futures: i64, work: u32, budget: u32) -> bool {
    futures < FEWEST_FUTURES || (futures < MOST_FUTURES && work < budget)
}

/// By successive halving.
fn best_of<S: Judge>(root: &Root<S::Game>, field: Vec<Vec<MoveOf<S>>>, dice: &mut Chance) -> Option<Vec<MoveOf<S>>> {
    let mut field: Vec<(Vec<MoveOf<S>>, i64)> = field.into_iter().map(|choice| (choice, 0)).collect();
    let (rounds, mut work) = (field.len().next_power_of_two().ilog2(), 0_u32);
    for round in 1..=rounds {
        while work < CHOOSING * round / rounds {
            let (future, mut is_certain) = (dice.fork(), true);
            for (choice, total) in &mut field {
                let mut trial = Trial::new(future.clone());
                *total = total.saturating_add(S::worth(root, choice, &mut trial));
                (work, is_certain) = (work.saturating_add(trial.work), is_certain && trial.future == future);
            }
            if is_certain {
                work = work.max(CHOOSING);
            }
        }
        field.order_by_key(|&(_, total)| Reverse(total));
        field.truncate(field.len().div_ceil(2));
    }
    field.pop().map(|(best, _)| best)
}

/// Paired differences, one for each future.
#[derive(Default)]
struct Differences {
    count: i64,
    sum: i128,
    squares: i128,
}

impl Differences {
    /// Keeps the sums of squares within their type.
    const LARGEST: i64 = 1 << 48;

    fn add(&mut self, difference: i64) {
        let difference = i128::from(difference.clamp(-Self::LARGEST, Self::LARGEST));
        (self.count, self.sum, self.squares) =
            (self.count + 1, self.sum + difference, self.squares + difference.pow(2));
    }

    fn mean(&self) -> i64 {
        (self.sum / i128::from(self.count.max(1))) as i64
    }

    /// The mean, if it exceeds both the margin and the noise of sampling.
    fn beyond(&self, margin: i64) -> Option<i64> {
        let count = i128::from(self.count);
        let spread = count * self.squares - self.sum.pow(2);
        let is_sure = self.sum.pow(2) * (count - 1) >= SURENESS.pow(2) * spread;
        Some(self.mean()).filter(|&mean| mean > margin && is_sure)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(differences: &[i64]) -> Differences {
        let mut all = Differences::default();
        differences.iter().for_each(|&difference| all.add(difference));
        all
    }

    #[test]
    fn a_difference_counts_only_beyond_the_margin_and_the_noise() {
        assert_eq!(of(&[900, 1100, 1000, 1000]).beyond(500), Some(1000));
        assert_eq!(of(&[900, 1100, 1000, 1000]).beyond(1000), None);
        assert_eq!(of(&[-2000, 4000, -1000, 3000]).beyond(500), None);
        assert_eq!(of(&[700]).beyond(500), Some(700));
        assert_eq!(of(&[]).beyond(0), None);
    }
}
