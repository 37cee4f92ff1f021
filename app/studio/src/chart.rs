//! Charts of the casual bot's win rate, as SVG. None of the markup is a user's text.

use tilefair_core::Named;
use tilefair_levels::Difficulty;
use tilefair_text::studio as text;

use crate::{Report, Verdict};

/// The plot's edges in a picture 300 wide and 150 high.
const LEFT: i32 = 36;
const RIGHT: i32 = 292;
const TOP: i32 = 8;
const BOTTOM: i32 = 126;

/// The share of games won against the moves allowed, with the level's own limit marked.
pub fn against_limit(report: &Report, limit: Option<u32>) -> String {
    if report.curve_games == 0 {
        return plot("");
    }
    let (games, curve) = (report.curve_games as i32, &report.curve);
    // A few very long wins would squeeze the part that matters into a corner.
    let most_wins = curve.last().copied().unwrap_or(0);
    let nearly_all = curve.iter().position(|&wins| wins * 50 >= most_wins * 49).unwrap_or(0) as i32;
    let reach = nearly_all.max(limit.unwrap_or(0) as i32 * 5 / 4).max(5);
    let step = round_step(reach);
    let last = (reach + step - 1) / step * step;
    let x = |moves: i32| LEFT + (i64::from(RIGHT - LEFT) * i64::from(moves) / i64::from(last)) as i32;
    let at = |moves: i32| (x(moves), y(100 * curve.get(moves as usize).copied().unwrap_or(most_wins) as i32 / games));
    let mut points: Vec<_> = (0..=last.min(curve.len() as i32)).chain([last]).map(at).collect();
    points.dedup();
    let ticks: String = (0..=last / step).map(|tick| tick_label(x(tick * step), tick * step)).collect();
    let marker = limit.map_or(String::new(), |limit| {
        let (x, y) = at(limit as i32);
        format!(r#"<path class="limit" d="M{x} {TOP}V{BOTTOM}"/><circle class="dot" cx="{x}" cy="{y}" r="5"/>"#)
    });
    plot(&[ticks, line(&points), marker].concat())
}

/// The win rate of each level of a pack, in order. One that has none, or none yet, leaves a gap.
pub fn along_pack(percents: &[Option<u32>]) -> String {
    let count = percents.len().max(1) as i32;
    let x = |place: i32| LEFT + (RIGHT - LEFT) * (2 * place + 1) / (2 * count);
    let points: Vec<_> =
        percents.iter().zip(0..).map(|(percent, place)| Some((x(place), y((*percent)? as i32)))).collect();
    let runs = points.split(Option::is_none).map(|run| run.iter().flatten().copied().collect::<Vec<_>>());
    let lines: String = runs.filter(|run| run.len() > 1).map(|run| line(&run)).collect();
    let radius = (120 / count).clamp(1, 4);
    let dots: String = points
        .iter()
        .flatten()
        .map(|(x, y)| format!(r#"<circle class="dot" cx="{x}" cy="{y}" r="{radius}"/>"#))
        .collect();
    let step = round_step(count);
    let ticks: String = (1..=count / step).map(|tick| tick_label(x(tick * step - 1), tick * step)).collect();
    plot(&[ticks, lines, dots].concat())
}

/// A step of 1, 2 or 5 times a power of ten that gives no more than eight ticks.
fn round_step(reach: i32) -> i32 {
    (0..9)
        .flat_map(|power| [1, 2, 5].map(|unit| unit * 10_i32.pow(power)))
        .find(|step| step * 8 >= reach)
        .unwrap_or(reach)
}

fn y(percent: i32) -> i32 {
    BOTTOM - (BOTTOM - TOP) * percent / 100
}

fn tick_label(x: i32, number: i32) -> String {
    format!(r#"<text x="{x}" y="{}" text-anchor="middle">{number}</text>"#, BOTTOM + 16)
}

fn line(points: &[(i32, i32)]) -> String {
    let points: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    format!(r#"<polyline class="curve" points="{points}"/>"#)
}

fn plot(contents: &str) -> String {
    let band = |&(name, difficulty): &(&str, Difficulty)| {
        let (low, high) = (y((*difficulty.band().start()).into()), y((*difficulty.band().end()).into()));
        let (width, height, label) = (RIGHT - LEFT, low - high, Verdict::Within(difficulty).label());
        format!(
            r#"<rect class="band {name}" x="{LEFT}" y="{high}" width="{width}" height="{height}"/><text x="{}" y="{}" text-anchor="end">{label}</text>"#,
            RIGHT - 4,
            low - 4
        )
    };
    let scale = |percent: i32| {
        format!(r#"<text x="{}" y="{}" text-anchor="end">{}</text>"#, LEFT - 5, y(percent) + 4, text::percent(percent))
    };
    let (bands, scale) = (Difficulty::NAMES.iter().map(band).collect::<String>(), [0, 50, 100].map(scale).concat());
    let axes = format!(r#"<path class="axes" d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}"/>"#);
    format!(r#"<svg viewBox="0 0 300 150" aria-hidden="true">{bands}{scale}{axes}{contents}</svg>"#)
}
