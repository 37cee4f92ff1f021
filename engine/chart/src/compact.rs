//! The studio's small charts of one win rate, 300 wide and 150 high.

use crate::plot::{Plot, ShadedRange, span_of_places, tick_step};
use crate::svg::{Element, Length};

const AREA: Plot = Plot { left: 36.0, right: 292.0, top: 8.0, bottom: 126.0, span: (0.0, 1.0) };
const MOST_TICKS: f64 = 8.0;
const TICKS_BELOW: f64 = 16.0;

pub struct CompactChart<'a> {
    pub ranges: &'a [ShadedRange<'a>],
    /// Writes 0, 50 or 100 as a percentage, in the reader's language.
    pub percent: &'a dyn Fn(u32) -> String,
}

impl CompactChart<'_> {
    /// The share of games won against the moves allowed. `wins[n]` of the `games` were won within `n` moves.
    pub fn against_limit(&self, wins: &[u32], games: u32, limit: Option<u32>) -> String {
        if games == 0 {
            return self.frame().to_string();
        }
        // A few very long wins would squeeze the part that matters into a corner.
        let most_wins = wins.last().copied().unwrap_or(0);
        let nearly_all = wins.iter().position(|&won| u64::from(won) * 50 >= u64::from(most_wins) * 49).unwrap_or(0);
        let reach = (nearly_all as u32).max(limit.map_or(0, |limit| limit.saturating_mul(5) / 4)).max(5);
        let step = tick_step(reach.into(), MOST_TICKS);
        let last = reach.next_multiple_of(step);
        let plot = Plot { span: (0.0, last.into()), ..AREA };
        let at = |moves: u32| {
            let won = wins.get(moves as usize).copied().unwrap_or(most_wins);
            (plot.x(moves.into()).round(), plot.y(f64::from(won) / f64::from(games)).round())
        };
        let mut points: Vec<_> = (0..=last.min(wins.len() as u32)).chain([last]).map(at).collect();
        points.dedup();
        let mark = |limit: u32| [plot.vertical_line("limit", limit.into(), plot.top), dot(at(limit), 5.0)];
        let chart = self.frame().children(plot.ticks(step, TICKS_BELOW)).children([curve(&points)]);
        chart.children(limit.into_iter().flat_map(mark)).to_string()
    }

    /// The win rate of each level of a pack, in order. One that has none, or none yet, leaves a gap.
    pub fn along_pack(&self, percents: &[Option<u32>]) -> String {
        let plot = Plot { span: span_of_places(percents.len()), ..AREA };
        let at = |(percent, number): (&Option<u32>, u32)| {
            percent.map(|percent| (plot.x(number.into()), plot.y(f64::from(percent) / 100.0)))
        };
        let points: Vec<_> = percents.iter().zip(1..).map(at).collect();
        let runs = points.split(Option::is_none).map(|run| run.iter().flatten().copied().collect::<Vec<_>>());
        let radius = (120 / percents.len().max(1)).clamp(1, 4) as f64;
        let chart = self.frame().children(plot.ticks(tick_step(percents.len() as f64, MOST_TICKS), TICKS_BELOW));
        let chart = chart.children(runs.filter(|run| run.len() > 1).map(|run| curve(&run)));
        chart.children(points.iter().flatten().map(|&point| dot(point, radius))).to_string()
    }

    fn frame(&self) -> Element {
        let range = |range| {
            [AREA.stripe(range), Element::label((AREA.right - 4.0, AREA.edges(range).1 - 4.0), "end", range.label)]
        };
        let scale = |percent: u32| {
            Element::label((AREA.left - 5.0, AREA.y(f64::from(percent) / 100.0) + 4.0), "end", &(self.percent)(percent))
        };
        let axes = format!("V{}H{}", Length(AREA.bottom), Length(AREA.right));
        let chart = Element::svg(300.0, 150.0).set("aria-hidden", "true").children(self.ranges.iter().flat_map(range));
        chart.children([0, 50, 100].map(scale)).children([Element::path("axes", (AREA.left, AREA.top), &axes)])
    }
}

fn curve(points: &[(f64, f64)]) -> Element {
    Element::through("polyline", "curve", points)
}

fn dot(centre: (f64, f64), radius: f64) -> Element {
    Element::circle(centre, radius).set("class", "dot")
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHART: CompactChart<'_> = CompactChart { ranges: &[], percent: &|percent| format!("{percent}%") };

    #[test]
    fn the_limit_is_marked_on_the_curve() {
        let chart = CHART.against_limit(&[0, 0, 5, 10], 10, Some(2));
        assert!(chart.contains(r#"<path class="limit" d="M138.4 8V126"/><circle cx="138" cy="67""#), "{chart}");
        assert!(!CHART.against_limit(&[], 0, Some(2)).contains("limit"));
    }

    #[test]
    fn a_level_without_a_rate_breaks_the_line() {
        let chart = CHART.along_pack(&[Some(100), Some(50), None, Some(0)]);
        assert_eq!((chart.matches("<circle").count(), chart.matches("<polyline").count()), (3, 1));
        assert!(chart.contains(r#"points="68,8 132,67""#), "{chart}");
    }
}
