//! What Fruit shows and counts away from its board.

use tilefair_core::{Game, Keys};
use tilefair_levels::{Level, Referee};
use tilefair_scene::Illustration::Sprites;
use tilefair_scene::{ComboTable, DisplayOptions, HelpPanel, Illustration, Presentation, ReachDiagram, StaticPicture};
use tilefair_session::{StatEvent, Turn};
use tilefair_sound::Soundtrack;

use super::{FruitScene, picture, words};
use crate::rules::{Firing, Fruit, Power, Taken};
use crate::{sound, text};

impl Presentation for FruitScene {
    const SOUNDTRACK: Soundtrack = sound::SOUNDTRACK;
    const NUDGES: bool = true;

    fn world(_: &DisplayOptions) -> &'static str {
        "fruit"
    }

    fn showcase(options: &DisplayOptions) -> StaticPicture {
        StaticPicture::showing::<Self>(
            Keys::new().with("colours", 6_u8).with("board", "RGYO\nO*RB\nPRY@\nY-GR"),
            options,
        )
    }

    fn help(options: &DisplayOptions) -> Vec<HelpPanel> {
        // Nothing new falls in, so that a picture shows only what its move did.
        let board = |rows| Keys::new().with("refill", "none").with("colours", 6_u8).with("board", rows);
        let of_move = |keys, made| Illustration::of_move::<Self>(keys, made, options);
        vec![
            HelpPanel::new(
                text::help_swap(),
                text::help_swap_body(),
                of_move(board("GBYP\nPYRG\nRRBY\nBGPB"), "c2-c3"),
            ),
            HelpPanel::new(
                text::help_four(),
                text::help_four_body(),
                of_move(board("GBRP\nPYGY\nBPYG\nYYBY"), "c3-c4"),
            ),
            HelpPanel::new(
                text::help_bend(),
                text::help_bend_body(),
                of_move(board("GBYP\nYRBG\nPRGY\nRBRR"), "a4-b4"),
            ),
            HelpPanel::new(
                text::help_five(),
                text::help_five_body(),
                of_move(board("GRYPO\nOYGRY\nRGBYP\nBBPBB"), "c3-c4"),
            ),
            HelpPanel::new(
                text::help_shell(),
                text::help_shell_body(),
                Sprites(&["fruit-shell-3", "fruit-shell-2", "fruit-shell-1"]),
            ),
            HelpPanel::new(text::help_syrup(), text::help_syrup_body(), Sprites(&["fruit-syrup-2", "fruit-syrup-1"])),
            HelpPanel::new(
                text::help_covers(),
                text::help_covers_body(),
                Sprites(&["fruit-net", "fruit-ice-2", "fruit-ice-1"]),
            ),
            HelpPanel::new(text::help_seaweed(), text::help_seaweed_body(), Sprites(&["fruit-seaweed"])),
        ]
    }

    fn stat_events(turn: &Turn<Fruit>) -> Vec<StatEvent> {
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
        counts.map(|(name, count)| (name, count as u64)).into()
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
fn reach(first: char, second: char, made: &str) -> Option<ReachDiagram> {
    const PLAIN: &str = "111111111";
    let middle = format!("1111{first}{second}111");
    let rows = [PLAIN, "1R1111111", "1111111R1", PLAIN, &middle, PLAIN, "11R111111", "111111R11", PLAIN].join("\n");
    let level = Level::of::<Fruit>(Keys::new().with("refill", "none").with("board", rows)).ok()?;
    let referee = Referee::<Fruit>::start(&level).ok()?;
    let game = referee.game();
    let blast = game.preview(game.check(made.parse().ok()?).ok()?).ok()?.blasts.into_iter().next()?;
    Some(ReachDiagram {
        name: words::firing(blast.firing),
        size: game.board().size(),
        origin: blast.origin,
        cells: blast.cells,
    })
}
