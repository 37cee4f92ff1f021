//! The choices that a booster's move is compared with. The bots use none, so they cannot say whether it was worth using.

use tilefair_core::{BoosterText, Cell, Game};

/// The same booster at every cell where the rules accept it. There are none for one that is not aimed.
pub(crate) fn aims<G: Game>(game: &G, played: G::Move) -> Vec<G::Move> {
    let written = played.to_string();
    let Some(BoosterText { name, cell: Some(_) }) = BoosterText::parse(&written) else { return Vec::new() };
    let rows = game.rows();
    let cells =
        rows.iter().zip(0..).flat_map(|(letters, row)| (0..letters.len() as u8).map(move |col| Cell::new(col, row)));
    let aimed = cells.filter_map(|cell| BoosterText { name, cell: Some(cell) }.to_string().parse().ok());
    aimed.filter_map(|aimed| game.check(aimed).ok()).collect()
}
