//! Prints a campaign's difficulty curve as SVG: the casual bot's win rate level by level, or Snow's par.

use std::error::Error;
use std::path::PathBuf;

use maud::{Markup, html};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use tilefair_bots::Unwatched;
use tilefair_core::{Fault, Named};
use tilefair_games::snow::Snow;
use tilefair_games::{GameId, with_game};
use tilefair_levels::contract::{BAND_RUNS, casual_wins};
use tilefair_levels::{Difficulty, Level, new_things};
use tilefair_tools::files;

const LEFT: u32 = 48;
const TOP: u32 = 48;
const WIDTH: u32 = 840;
const HEIGHT: u32 = 200;
const STYLE: &str = "text{font:13px sans-serif;fill:#333}.easy{fill:#56b4e9}.medium{fill:#e69f00}.hard{fill:#9b2d5f}";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("usage: curve FOLDER > curve.svg")?;
    let levels = files::pack(&PathBuf::from(folder))?.levels;
    let heights = levels.par_iter().map(measure).collect::<Result<Vec<u32>, Fault>>()?;
    println!("{}", chart(&levels, &heights).into_string());
    Ok(())
}

/// Par, or the share of runs that are lost, so that taller is harder in every game.
fn measure(level: &Level) -> Result<u32, Fault> {
    Ok(match level.game() {
        GameId::Snow => level.setup::<Snow>()?.par.map_or(0, |par| par.moves),
        game => 100 - 100 * with_game!(game, G => casual_wins::<G>(level, &Unwatched)?) / BAND_RUNS,
    })
}

fn chart(levels: &[Level], heights: &[u32]) -> Markup {
    let (title, most) = match levels[0].game() {
        GameId::Snow => {
            ("Proved par, in moves", heights.iter().fold(1, |most, &par| par.max(most)).next_multiple_of(4))
        }
        _ => ("Bot-measured: the casual bot's losses, in per cent", 100),
    };
    let step = (WIDTH / levels.len() as u32).max(2);
    let (x, y) = (|place: u32| LEFT + place * step, |value: u32| TOP + HEIGHT - value * HEIGHT / most);
    html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (2 * LEFT + WIDTH) " " (2 * TOP + HEIGHT) } {
            style { (STYLE) }
            rect width="100%" height="100%" fill="#fff" {}
            text x=(LEFT) y="24" { (title) }
            (legend())
            @for value in (0..=4).map(|quarter| quarter * most / 4) {
                path d={ "M" (LEFT) " " (y(value)) "h" (WIDTH) } stroke="#ddd" {}
                text x=(LEFT - 8) y=(y(value) + 4) text-anchor="end" { (value) }
            }
            @for (((level, &value), new), place) in levels.iter().zip(heights).zip(new_things(levels)).zip(0..) {
                @let band = level.about.difficulty.map(Named::name);
                rect class=[band] x=(x(place)) y=(y(value) - 2) width=(step - 1) height=(y(0) - y(value) + 2) {}
                @if !new.is_empty() { circle cx=(x(place) + step / 2) cy=(y(0) + 8) r="3" {} }
                @if place % 10 == 9 { text x=(x(place) + step / 2) y=(y(0) + 28) text-anchor="middle" { (place + 1) } }
            }
        }
    }
}

fn legend() -> Markup {
    html! {
        @for ((name, _), x) in Difficulty::NAMES.iter().zip((500..).step_by(84)) {
            rect class=(name) x=(x) y="13" width="12" height="12" {}
            text x=(x + 17) y="24" { (name) }
        }
        circle cx="758" cy="19" r="3" {}
        text x="768" y="24" { "something new" }
    }
}
