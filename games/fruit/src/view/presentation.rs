//! What Fruit shows and counts away from its board.

use tilefair_core::{Game, Keys};
use tilefair_levels::{Level, Referee};
use tilefair_scene::{ComboTable, DisplayOptions, HelpPanel, Illustration, Presentation, ReachDiagram, StaticPicture};
use tilefair_session::{StatEvent, Turn};
use tilefair_sound::Soundtrack;

use super::help::{Help, HelpPicture};
use super::obstacles::view_of;
use super::{FruitScene, current, picture, words};
use crate::rules::{Firing, Fruit, Obstacle, Power, Taken};
use crate::{sound, text};

/// The panels that come before those of the obstacles.
const MATCHES: &[Help] = &[
    Help {
        heading: text::help_swap,
        body: text::help_swap_body,
        picture: HelpPicture::Move { board: "GBYP\nPYRG\nRRBY\nBGPB", made: "c2-c3" },
    },
    Help {
        heading: text::help_four,
        body: text::help_four_body,
        picture: HelpPicture::Move { board: "GBRP\nPYGY\nBPYG\nYYBY", made: "c3-c4" },
    },
    Help {
        heading: text::help_bend,
        body: text::help_bend_body,
        picture: HelpPicture::Move { board: "GBYP\nYRBG\nPRGY\nRBRR", made: "a4-b4" },
    },
    Help {
        heading: text::help_five,
        body: text::help_five_body,
        picture: HelpPicture::Move { board: "GRYPO\nOYGRY\nRGBYP\nBBPBB", made: "c3-c4" },
    },
];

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
        let obstacles = Obstacle::ALL.into_iter().filter_map(|obstacle| view_of(obstacle).help.as_ref());
        MATCHES.iter().chain(obstacles).chain([&current::HELP]).map(|help| help_panel(help, options)).collect()
    }

    fn help_topics(game: &Fruit) -> Vec<&'static str> {
        // Ice shares the panel of nets.
        let panel = |obstacle| view_of(if obstacle == Obstacle::Ice { Obstacle::Net } else { obstacle }).help.as_ref();
        let obstacles = Obstacle::ALL.into_iter().filter(|&obstacle| game.began_with(obstacle)).filter_map(panel);
        let current = (!game.board().currents().cells().is_empty()).then_some(&current::HELP);
        obstacles.chain(current).map(|help| (help.heading)()).collect()
    }

    fn stat_events(turn: &Turn<Fruit>) -> Vec<StatEvent> {
        let waves = words::waves(turn);
        let made = waves.clone().flat_map(|wave| &wave.made);
        let made_of = |power| made.clone().filter(|made| made.power == power).count();
        let firings = waves.clone().flat_map(|wave| &wave.blasts).map(|blast| blast.firing);
        let hits = waves.clone().flat_map(|wave| &wave.hits);
        let counts = [
            ("fruit_cleared", words::fruit_cleared(turn)),
            ("fruit_waves", waves.count()),
            ("fruit_powers", made.clone().count()),
            ("fruit_volcanoes", made_of(Power::Volcano)),
            ("fruit_solars", made_of(Power::Solar)),
            ("fruit_earths", made_of(Power::Earth)),
            ("fruit_combos", firings.clone().filter(|firing| matches!(firing, Firing::Combo(..))).count()),
            ("fruit_supernovas", firings.filter(|&firing| firing == Firing::combo(Power::Solar, Power::Solar)).count()),
            (
                "fruit_layers",
                hits.filter(|hit| hit.floor.is_some() || matches!(hit.took, Some(Taken::Layer(_)))).count(),
            ),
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

fn help_panel(help: &Help, options: &DisplayOptions) -> HelpPanel {
    let illustration = match help.picture {
        HelpPicture::Sprites(sprites) => Illustration::Sprites(sprites),
        HelpPicture::Move { board, made } => {
            // Nothing new falls in, so that a picture shows only what its move did.
            let keys = Keys::new().with("refill", "none").with("colours", 6_u8).with("board", board);
            Illustration::of_move::<FruitScene>(keys, made, options)
        }
    };
    HelpPanel::new((help.heading)(), (help.body)(), illustration)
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
