use tilefair_core::{Cell, Game, Size};
use tilefair_games::snow::{Event, Snow};

use crate::Sampled;

impl Sampled for Snow {
    const LEVELS: &[&str] = &[
        "width = 5\nheight = 6\npar = 1",
        "width = 10\nheight = 5\npar = 9",
        "mode = \"leap\"\nwidth = 6\nheight = 5\npar = 2",
        "board = \"\"\"\nA*CABA\nBCABCB\nCABCAC\nABCABA\nBCABCB\n\"\"\"",
    ];

    fn candidates(&self) -> Vec<String> {
        let cells = Size::new(self.size().width + 1, self.size().height + 1).cells();
        cells.clone().flat_map(|from| cells.clone().map(move |to| format!("{from}-{to}"))).collect()
    }

    fn follow(&self, events: &[Event]) -> (Vec<String>, Option<i64>) {
        let mut rows: Vec<Vec<char>> = self.rows().iter().map(|row| row.chars().collect()).collect();
        let mut put = |cell: Cell, character| rows[usize::from(cell.row)][usize::from(cell.col)] = character;
        for event in events {
            if let Event::Swapped { from, to, carried, displaced, .. } = *event {
                put(to, carried.character());
                put(from, displaced.character());
            }
        }
        (rows.iter().map(String::from_iter).collect(), None)
    }
}
