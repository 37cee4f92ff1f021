//! A starting board with all that only disguises it taken away: its colours, and which way round it is.

use tilefair_core::{Colour, GameId};

/// Rows of cells. A cell is its character in each of up to three grids, with `.` for nothing.
type Picture = Vec<Vec<[char; 3]>>;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout(GameId, Picture);

impl Layout {
    /// Of a board that has a top and a bottom. Each of these is `None` for an empty board, which is nobody's design.
    pub fn of_rows(game: GameId, rows: &[String]) -> Option<Layout> {
        Layout::of_grids(game, plain(rows, |letter| letter))
    }

    /// The same, where cells have layers.
    pub fn of_grids(game: GameId, picture: Picture) -> Option<Layout> {
        Layout::least_view(game, [picture])
    }

    /// Of a board that plays alike whichever way up it is, and on which one letter does as well as another.
    pub fn of_outline(game: GameId, rows: &[String]) -> Option<Layout> {
        let picture = plain(rows, |letter| if letter.is_ascii_uppercase() { '#' } else { letter });
        Layout::least_view(game, std::iter::successors(Some(picture), |picture| Some(turned(picture))).take(4))
    }

    fn least_view(game: GameId, turns: impl IntoIterator<Item = Picture>) -> Option<Layout> {
        let views = turns.into_iter().flat_map(|view| [mirrored(&view), view]).map(recoloured);
        views.min().filter(|view| view.iter().flatten().any(|cell| cell[0] != '.')).map(|view| Layout(game, view))
    }
}

fn plain(rows: &[String], essence: fn(char) -> char) -> Picture {
    rows.iter().map(|row| row.chars().map(|letter| [essence(letter), '.', '.']).collect()).collect()
}

fn mirrored(picture: &Picture) -> Picture {
    picture.iter().map(|row| row.iter().rev().copied().collect()).collect()
}

fn turned(picture: &Picture) -> Picture {
    let width = picture.first().map_or(0, Vec::len);
    (0..width).map(|col| picture.iter().rev().map(|row| row[col]).collect()).collect()
}

/// Names the colours in the order that they are first met.
fn recoloured(mut picture: Picture) -> Picture {
    let mut met = Vec::new();
    for [letter, ..] in picture.iter_mut().flatten().filter(|[letter, ..]| Colour::from_letter(*letter).is_some()) {
        if !met.contains(letter) {
            met.push(*letter);
        }
        *letter = Colour::ALL[met.iter().take_while(|&known| known != letter).count()].letter();
    }
    picture
}
