//! Bubbles' how-to-play page and statistics.

use tilefair_games::bubbles::{Bubbles, Cause, Event};
use tilefair_runtime::Measure::{Peak, Total};
use tilefair_runtime::{Feat, Turn};
use tilefair_text::{manual as text, records};

use crate::Illustration::{Move, Sprites};
use crate::{Lore, Panel, Statistic};

const POPPING: &str = r#"shots = "RB"
board = "GGBBYYGGBBYY\nGBBYYRGBBYY\nYYGGBRRYYGGB\nYG...R...GB""#;
const DROPPING: &str = r#"shots = "RB"
board = "GGBBYRRGBBYY\nGB...R...YY\n.....BB.....\n.....BY....\n......YY....""#;

impl Lore for Bubbles {
    const PANELS: &[Panel] = &[
        Panel(text::BUBBLES_AIM, text::BUBBLES_AIM_BODY, Move(POPPING, "up")),
        Panel(text::BUBBLES_DROP, text::BUBBLES_DROP_BODY, Move(DROPPING, "l6.5")),
        Panel(
            text::BUBBLES_SWAP,
            text::BUBBLES_SWAP_BODY,
            Sprites(&["bubbles-bubble-r", "ui-swap", "bubbles-bubble-b"]),
        ),
        Panel(
            text::BUBBLES_SPECIALS,
            text::BUBBLES_SPECIALS_BODY,
            Sprites(&["bubbles-stone", "bubbles-bomb", "bubbles-rainbow"]),
        ),
    ];

    const STATISTICS: &[Statistic] = &[
        (records::BUBBLES_SHOTS, Total("bubbles_shots")),
        (records::BUBBLES_POPPED, Total("bubbles_popped")),
        (records::BUBBLES_DROPPED, Peak("bubbles_dropped")),
        (records::BUBBLES_BANKED, Total("bubbles_banked")),
        (records::BUBBLES_RAINBOWS, Total("bubbles_rainbows")),
    ];

    const TRINKETS: &[&str] = &[
        "bubbles-bubble-r",
        "bubbles-bubble-b",
        "bubbles-rainbow",
        "bubbles-bubble-y",
        "bubbles-bubble-g",
        "bubbles-bomb",
        "bubbles-bubble-p",
    ];

    fn feats(turn: &Turn<Bubbles>) -> Vec<Feat> {
        let (mut shots, mut bounced, mut popped, mut bombs, mut dropped, mut rainbows) = (0, false, 0, 0, 0, 0);
        for event in &turn.events {
            match event {
                Event::Flew { flight, .. } => (shots, bounced) = (1, flight.bounces() > 0),
                Event::Popped { cause, bubbles, .. } => {
                    popped += bubbles.len() as u64;
                    bombs += u64::from(*cause == Cause::Bomb);
                }
                Event::Dropped { bubbles, .. } => dropped += bubbles.len() as u64,
                Event::RainbowEarned => rainbows += 1,
                _ => {}
            }
        }
        vec![
            ("bubbles_shots", shots),
            ("bubbles_popped", popped),
            ("bubbles_banked", (bounced && popped > 0).into()),
            ("bubbles_bombs", bombs),
            ("bubbles_dropped", dropped),
            ("bubbles_rainbows", rainbows),
        ]
    }
}
