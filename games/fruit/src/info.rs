//! Fruit's how-to-play page and statistics.

use tilefair_core::Game;
use tilefair_games::fruit::{Firing, Fruit, Power, Taken};
use tilefair_levels::{Level, Referee};
use tilefair_runtime::Measure::{Peak, Total};
use tilefair_runtime::{Feat, Turn};
use tilefair_text::{manual as text, records};

use super::{picture, words};
use crate::Illustration::{Move, Sprites};
use crate::{ComboTable, Lore, Panel, Reach, Statistic};

/// A level in which nothing new falls in, so that the picture shows only what the move did.
macro_rules! board {
    ($rows:literal) => {
        concat!("refill = \"none\"\ncolours = 6\nboard = \"", $rows, "\"")
    };
}

impl Lore for Fruit {
    const PANELS: &[Panel] = &[
        Panel(text::FRUIT_SWAP, text::FRUIT_SWAP_BODY, Move(board!(r"GBYP\nPYRG\nRRBY\nBGPB"), "c2-c3")),
        Panel(text::FRUIT_FOUR, text::FRUIT_FOUR_BODY, Move(board!(r"GBRP\nPYGY\nBPYG\nYYBY"), "c3-c4")),
        Panel(text::FRUIT_BEND, text::FRUIT_BEND_BODY, Move(board!(r"GBYP\nYRBG\nPRGY\nRBRR"), "a4-b4")),
        Panel(text::FRUIT_FIVE, text::FRUIT_FIVE_BODY, Move(board!(r"GRYPO\nOYGRY\nRGBYP\nBBPBB"), "c3-c4")),
        Panel(text::FRUIT_SHELL, text::FRUIT_SHELL_BODY, Sprites(&["fruit-shell-3", "fruit-shell-2", "fruit-shell-1"])),
        Panel(text::FRUIT_SYRUP, text::FRUIT_SYRUP_BODY, Sprites(&["fruit-syrup-2", "fruit-syrup-1"])),
        Panel(text::FRUIT_COVERS, text::FRUIT_COVERS_BODY, Sprites(&["fruit-net", "fruit-ice-2", "fruit-ice-1"])),
        Panel(text::FRUIT_SEAWEED, text::FRUIT_SEAWEED_BODY, Sprites(&["fruit-seaweed"])),
    ];

    const STATISTICS: &[Statistic] = &[
        (records::FRUIT_CLEARED, Total("fruit_cleared")),
        (records::FRUIT_WAVES, Peak("fruit_waves")),
        (records::FRUIT_POWERS, Total("fruit_powers")),
        (records::FRUIT_COMBOS, Total("fruit_combos")),
        (records::FRUIT_LAYERS, Total("fruit_layers")),
    ];

    const TRINKETS: &[&str] = &[
        "fruit-r",
        "fruit-y",
        "fruit-shell-3",
        "fruit-g",
        "fruit-p",
        "fruit-solar",
        "fruit-o",
        "fruit-b",
        "fruit-seaweed",
    ];

    fn feats(turn: &Turn<Fruit>) -> Vec<Feat> {
        let waves = words::waves(turn);
        let made = waves.clone().flat_map(|wave| &wave.made);
        let firings = waves.clone().flat_map(|wave| &wave.blasts).map(|blast| blast.firing);
        let hits = waves.clone().flat_map(|wave| &wave.hits);
        let counts = [
            ("fruit_cleared", words::fruit_cleared(turn)),
            ("fruit_waves", waves.count()),
            ("fruit_powers", made.clone().count()),
            ("fruit_earths", made.filter(|made| made.power == Power::Earth).count()),
            ("fruit_combos", firings.clone().filter(|firing| matches!(firing, Firing::Combo(..))).count()),
            ("fruit_supernovas", firings.filter(|&firing| firing == Firing::combo(Power::Solar, Power::Solar)).count()),
            ("fruit_layers", hits.filter(|hit| hit.syrup || matches!(hit.took, Some(Taken::Layer(_)))).count()),
        ];
        counts.map(|(feat, count)| (feat, count as u64)).into()
    }

    fn combo_table() -> Option<ComboTable> {
        let alone = |power: Power| Some((picture::power(power), reach(power.symbol(), 'G', "e5")?));
        let row = |one: Power| Power::ALL.iter().map(|other| reach(one.symbol(), other.symbol(), "e5-f5")).collect();
        Some(ComboTable {
            powers: Power::ALL.into_iter().map(alone).collect::<Option<_>>()?,
            pairs: Power::ALL.into_iter().map(row).collect::<Option<_>>()?,
        })
    }
}

/// Asks the rules what a move reaches, with two pieces in the middle of a board of shells and four red fruit.
fn reach(first: char, second: char, made: &str) -> Option<Reach> {
    const PLAIN: &str = "111111111";
    let middle = format!("1111{first}{second}111");
    let rows = [PLAIN, "1R1111111", "1111111R1", PLAIN, &middle, PLAIN, "11R111111", "111111R11", PLAIN].join("\\n");
    let level = Level::parse(&format!("format = 1\ngame = \"fruit\"\nrefill = \"none\"\nboard = \"{rows}\"")).ok()?;
    let referee = Referee::<Fruit>::start(&level).ok()?;
    let game = referee.game();
    let blast = game.preview(game.check(made.parse().ok()?).ok()?).ok()?.blasts.into_iter().next()?;
    Some(Reach {
        name: words::firing(blast.firing),
        size: game.board().size(),
        origin: blast.origin,
        cells: blast.cells,
    })
}
