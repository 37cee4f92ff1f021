//! `tilefair review`

use std::path::PathBuf;

use clap::Args;
use tilefair_review::{Curve, Verdict, words};
use tilefair_tools::disk;
use tilefair_tools::figures::counted;
use tilefair_tools::review::{self, ReviewedGame};

use crate::arguments::OneLevel;
use crate::failure::{CommandResult, Failure};
use crate::output::{self, FAINT, STRONG};

#[derive(Args)]
pub struct ReviewCommand {
    #[command(flatten)]
    level: OneLevel,
    /// The moves that were made, separated by spaces or commas. A shared link has its own
    #[arg(long)]
    moves: Option<String>,
    /// Also write the review as a page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Let --html replace a file that is not an earlier review
    #[arg(long, requires = "html")]
    force: bool,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

impl ReviewCommand {
    pub fn run(self) -> CommandResult {
        if let Some(file) = self.html.as_ref().filter(|file| !self.force && !review::may_replace(file)) {
            let advice =
                "this is not an earlier review, so it was not replaced; give --html another name, or add --force";
            return Err(Failure::Refused(format!("{}: {advice}", file.display())));
        }
        let game = self.level.open_game()?;
        let status = game.position(self.moves.as_deref())?.status;
        let (level, line) = (game.session.level(), self.moves.as_deref().unwrap_or_default());
        let reviewed = ReviewedGame::new(level, game.session.log(), line, status).map_err(Failure::refused)?;
        if let Some(file) = &self.html {
            disk::write(file, review::page(&reviewed, level.about.name.as_ref().unwrap_or(&game.label)).as_bytes())?;
        }
        if self.json {
            return output::json(&reviewed.json());
        }
        output::say(format!("{}\n{}", output::heading(&game.label, level), summary(&reviewed)))
    }
}

fn summary(game: &ReviewedGame<'_>) -> String {
    let review = &game.review;
    let (status, moves) = (game.status.name(), counted(review.moves as u64, "move"));
    let mut parts = vec![format!("{status} after {moves}, {STRONG}accuracy {}{STRONG:#}", review.accuracy())];
    parts.extend(review.mistakes().next().is_none().then(|| words::no_mistakes(review).to_owned()));
    parts.extend(review.turning_points().into_iter().chain(review.best_move()).map(|verdict| moment(game, verdict)));
    parts.push(sparkline(game));
    parts.push(format!("{} {} {}", words::answer(review), words::skill(review).join(" "), words::luck(review)));
    parts.push(format!("{FAINT}{}{FAINT:#}", words::basis(review).join(" ")));
    parts.join("\n\n")
}

fn moment(game: &ReviewedGame<'_>, verdict: &Verdict) -> String {
    let title = format!("{STRONG}{}{STRONG:#}", words::title(&game.review, verdict));
    let better = verdict.is_mistake().then(|| format!(", better {}", verdict.better.join(" ")));
    let moves = format!("played {}{}", verdict.played, better.unwrap_or_default());
    let cost = words::cost(&game.review, verdict).map(|cost| format!("{FAINT}{cost}{FAINT:#}"));
    [Some(title), game.reason(verdict), Some(moves), cost].into_iter().flatten().collect::<Vec<_>>().join("\n  ")
}

/// The curve in one line, between its first value and its last.
fn sparkline(game: &ReviewedGame<'_>) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const WIDEST: usize = 60;
    let (review, curve) = (&game.review, Curve::of(&game.review));
    let width = review.moves.clamp(1, WIDEST);
    let heights = (0..=width).filter_map(|step| curve.at(step * review.moves / width)).map(|(_, y)| Curve::SIDE - y);
    let bars: String = heights.map(|height| BARS[(height * 8 / (Curve::SIDE + 1)).clamp(0, 7) as usize]).collect();
    let values = review.curve();
    let [first, last] =
        [values.first(), values.last()].map(|end| words::value(review.measure, end.map_or(0, |end| end.1)));
    format!("{}\n  {first} {bars} {last}", words::curve_title(review.measure))
}
