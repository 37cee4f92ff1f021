//! Snow's how-to-play page and statistics.

use tilefair_games::snow::{Event, Snow};
use tilefair_runtime::Measure::{Peak, Total};
use tilefair_runtime::{Feat, Turn};
use tilefair_text::{manual as text, records};

use crate::Illustration::{Move, Sprites};
use crate::{Lore, Panel, Statistic};

const LEAPING: &str = r#"mode = "leap"
board = "ABCA*\nB*CBA\nC*A*B\nABBCC\nBCAAB""#;

impl Lore for Snow {
    const PANELS: &[Panel] = &[
        Panel(text::SNOW_JOIN, text::SNOW_JOIN_BODY, Move(r#"board = "ABCAB\nB**CA\nCAB*B\nAB*AC\nBCACA""#, "d3-c3")),
        Panel(text::SNOW_RING, text::SNOW_RING_BODY, Move(r#"board = "ABCAB\nB**CA\nCA*B*\nABCAC\nBCACA""#, "e3-d3")),
        Panel(text::SNOW_LEAP, text::SNOW_LEAP_BODY, Move(LEAPING, "e1-c3")),
        Panel(text::SNOW_PAR, text::SNOW_PAR_BODY, Sprites(&["ui-star-full", "ui-star-full", "ui-star-full"])),
    ];

    const STATISTICS: &[Statistic] = &[
        (records::SNOW_LANTERNS, Total("snow_lanterns")),
        (records::SNOW_RESCUED, Total("snow_rescued")),
        (records::SNOW_PARS, Total("snow_pars")),
        (records::SNOW_PAR_MOVES, Peak("snow_par_moves")),
    ];

    const TRINKETS: &[&str] =
        &["snow-a", "snow-lantern-bright", "snow-b", "snow-a", "snow-lantern-lit", "snow-c", "snow-a"];

    fn feats(turn: &Turn<Snow>) -> Vec<Feat> {
        let of = |event: &Event| match event {
            Event::Lit(_) => vec![("snow_rescued", 1)],
            Event::Won { trail, stars } => {
                let on_par = u64::from(*stars == 3 && turn.after.par().is_some());
                vec![
                    ("snow_lanterns", trail.iter().map(|lanterns| u64::from(lanterns.len())).sum()),
                    ("snow_pars", on_par),
                    ("snow_par_moves", on_par * u64::from(turn.after.moves_made())),
                ]
            }
            _ => Vec::new(),
        };
        turn.events.iter().flat_map(of).collect()
    }
}
