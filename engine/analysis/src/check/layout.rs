//! A starting board with all that only disguises it taken away: its colours, and which way round it is.

use tilefair_core::{Colour, Game};
use tilefair_games::fruit::Fruit;
use tilefair_games::{GameId, with_game};
use tilefair_levels::{Level, Referee};

/// Rows of cells. A cell is its character on the board, and in Fruit those of its cover and its floor.
type Picture = Vec<Vec<[char; 3]>>;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Layout(GameId, Picture);

impl Layout {
    /// `None` for an empty board, which is nobody's design.
    pub fn of(level: &Level) -> Option<Layout> {
        let game = level.game();
        let picture = if game == GameId::Fruit { fruit_picture(level)? } else { picture(level)? };
        let has_gravity = !matches!(game, GameId::Blocks | GameId::Snow);
        let turns = std::iter::successors(Some(picture), |picture| (!has_gravity).then(|| turned(picture))).take(4);
        let views = turns.flat_map(|view| [mirrored(&view), view]).map(recoloured);
        views.min().filter(|view| view.iter().flatten().any(|cell| cell[0] != '.')).map(|view| Layout(game, view))
    }
}

fn picture(level: &Level) -> Option<Picture> {
    let mut rows = with_game!(level.game(), G => Referee::<G>::start(level).ok()?.game().rows());
    if level.game() == GameId::Stars {
        // Stars settle down and to the left, so the room round them is no part of the puzzle.
        let width = rows.last()?.trim_end_matches('.').len();
        rows.retain(|row| row.contains(|letter| letter != '.'));
        rows.iter_mut().for_each(|row| row.truncate(width));
    }
    let essence = |letter| match (level.game(), letter) {
        (GameId::Snow | GameId::Blocks, 'A'..='Z') => '#',
        _ => letter,
    };
    Some(rows.iter().map(|row| row.chars().map(|letter| [essence(letter), '.', '.']).collect()).collect())
}

/// Fruit that the seed chose stay `?`, so that another seed makes no new layout.
fn fruit_picture(level: &Level) -> Option<Picture> {
    let board = *level.setup::<Fruit>().ok()?.board();
    let written = level.written().grid("board").ok()?;
    let occupant = |row: usize, col: usize| written.as_ref().map_or('?', |grid| grid.rows()[row].characters[col]);
    let row = |(row, (cover, floor)): (usize, (String, String))| {
        let layers = cover.chars().zip(floor.chars()).enumerate();
        layers.map(|(col, (cover, floor))| [occupant(row, col), cover, floor]).collect()
    };
    Some(board.cover_rows().into_iter().zip(board.floor_rows()).enumerate().map(row).collect())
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
