//! Stars' how-to-play page and statistics.

use tilefair_games::stars::{Event, Stars};
use tilefair_runtime::Measure::{Peak, Total};
use tilefair_runtime::{Feat, Turn};
use tilefair_text::{manual as text, records};

use crate::Illustration::{Move, Sprites};
use crate::{Lore, Panel, Statistic};

impl Lore for Stars {
    const PANELS: &[Panel] = &[
        Panel(text::STARS_POP, text::STARS_POP_BODY, Move(r#"board = "BGYB\nGRRG\nYRRB\nYBGB""#, "b2")),
        Panel(text::STARS_CLOSE, text::STARS_CLOSE_BODY, Move(r#"board = "GB.R\nRB.Y\nYBYG\nYBGG""#, "b3")),
        Panel(text::STARS_SCORE, text::STARS_SCORE_BODY, Move(r#"board = "YYBY\nRRRR\nYYYY\nGYYB""#, "c2")),
        Panel(text::STARS_POWERS, text::STARS_POWERS_BODY, Sprites(&["stars-bomb", "stars-shuffle", "stars-colour"])),
    ];

    const STATISTICS: &[Statistic] = &[
        (records::STARS_POPPED, Total("stars_popped")),
        (records::STARS_BIGGEST, Peak("stars_popped")),
        (records::STARS_CHAIN, Peak("stars_chain")),
        (records::STARS_POWERS, Total("stars_powers")),
        (records::EMPTIED, Total("stars_emptied")),
    ];

    const TRINKETS: &[&str] =
        &["stars-star-y", "stars-star-b", "stars-star-r", "stars-colour", "stars-star-g", "stars-star-p", "stars-bomb"];

    fn feats(turn: &Turn<Stars>) -> Vec<Feat> {
        let of = |event: &Event| match event {
            Event::Popped { cells, combo, .. } => {
                vec![("stars_popped", cells.len() as u64), ("stars_chain", u64::from(*combo) + 1)]
            }
            Event::Blasted { .. } | Event::Shuffled { .. } => vec![("stars_powers", 1)],
            Event::Dealt { swept, .. } => vec![("stars_emptied", swept.is_empty().into())],
            Event::Ended { .. } => vec![("stars_emptied", (turn.after.stars_left() == 0).into())],
            _ => Vec::new(),
        };
        turn.events.iter().flat_map(of).collect()
    }
}
