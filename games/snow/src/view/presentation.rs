//! What Snow shows and counts away from its board.

use tilefair_core::Keys;
use tilefair_scene::Illustration::Sprites;
use tilefair_scene::{DisplayOptions, HelpPanel, Illustration, Presentation, StaticPicture};
use tilefair_session::{StatEvent, Turn};
use tilefair_sound::Soundtrack;

use super::SnowScene;
use crate::rules::{Event, Mode, Snow, Tile};
use crate::{sound, text};

impl Presentation for SnowScene {
    const SOUNDTRACK: Soundtrack = sound::SOUNDTRACK;

    fn world(_: &DisplayOptions) -> &'static str {
        "snow"
    }

    fn showcase(options: &DisplayOptions) -> StaticPicture {
        StaticPicture::showing::<Self>(Keys::new().with("board", "ABCAB\nB**CA\nCA**B\nA*BAC\nBCA*A"), options)
    }

    fn help(options: &DisplayOptions) -> Vec<HelpPanel> {
        let board = |rows| Keys::new().with("board", rows);
        let leaping = board("ABCA*\nB*CBA\nC*A*B\nABBCC\nBCAAB").with("mode", "leap");
        let icy = board("ABCAB\nBAC*A\nC**BB\nAB*AC\nBCACA").with("floor", ".....\n..~~.\n.....\n.....\n.....");
        let of_move = |keys, made| Illustration::of_move::<Self>(keys, made, options);
        vec![
            HelpPanel::new(
                text::help_join(),
                text::help_join_body(),
                of_move(board("ABCAB\nB**CA\nCAB*B\nAB*AC\nBCACA"), "d3-c3"),
            ),
            HelpPanel::new(
                text::help_ring(),
                text::help_ring_body(),
                of_move(board("ABCAB\nB**CA\nCA*B*\nABCAC\nBCACA"), "e3-d3"),
            ),
            HelpPanel::new(text::help_leap(), text::help_leap_body(), of_move(leaping, "e1-c3")),
            HelpPanel::new(
                text::help_boulder(),
                text::help_boulder_body(),
                of_move(board("ABCAB\nB*#*A\nC*B*B\nAB*AC\nBCACA"), "c4-c3"),
            ),
            HelpPanel::new(
                text::help_cabin(),
                text::help_cabin_body(),
                of_move(board("ABCAB\nH**CA\nCA*BH\nABC*C\nBCACA"), "d4-d3"),
            ),
            HelpPanel::new(text::help_thin_ice(), text::help_thin_ice_body(), of_move(icy, "d2-d3")),
            HelpPanel::new(
                text::help_par(),
                text::help_par_body(),
                Sprites(&["ui-star-full", "ui-star-full", "ui-star-full"]),
            ),
        ]
    }

    fn help_topics(game: &Snow) -> Vec<&'static str> {
        let board = game.board();
        let topics = [
            (!board.thin_ice().is_empty(), text::help_thin_ice()),
            (!board.cabins().is_empty(), text::help_cabin()),
            (!board.cells_of(Tile::Boulder).is_empty(), text::help_boulder()),
            (game.mode() == Mode::Leap, text::help_leap()),
        ];
        topics.into_iter().filter_map(|(applies, heading)| applies.then_some(heading)).collect()
    }

    fn stat_events(turn: &Turn<Snow>) -> Vec<StatEvent> {
        let in_ring = |game: &Snow| (game.board().lanterns() & game.board().ring()).len();
        let of = |event: &Event| match event {
            Event::Swapped { .. } if in_ring(&turn.after) < in_ring(&turn.before) => vec![("snow_rescued", 1)],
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
