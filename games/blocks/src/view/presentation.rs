//! What Blocks shows and counts away from its board.

use tilefair_core::{Keys, Value};
use tilefair_scene::Illustration::Sprites;
use tilefair_scene::{Choice, DisplayOptions, HelpPanel, Illustration, Presentation, StaticPicture};
use tilefair_session::{StatEvent, Turn};
use tilefair_sound::Soundtrack;

use super::{BlocksScene, crates, fuses, gaps, goals, picture};
use crate::rules::{Blocks, Event};
use crate::{sound, text};

impl Presentation for BlocksScene {
    const SOUNDTRACK: Soundtrack = sound::SOUNDTRACK;
    const NUDGES: bool = true;

    fn world(_: &DisplayOptions) -> &'static str {
        "blocks"
    }

    fn choices() -> Vec<Choice> {
        vec![Choice::left_handed()]
    }

    fn showcase(_: &DisplayOptions) -> StaticPicture {
        picture::showcase()
    }

    fn help(options: &DisplayOptions) -> Vec<HelpPanel> {
        let hands = Value::list([Value::list(["##/##", "###", "#./##"])]);
        let board = |rows| Keys::new().with("hands", hands.clone()).with("board", rows);
        let placing = board("........\n........\n........\n........\n........\nG.......\nG.....BB\nGRRR..BB");
        let clearing = board("........\n........\n........\n........\n.......P\nG.....PP\nGYYY..BB\nGRRR..BB");

        let of_move = |keys, made| Illustration::of_move::<Self>(keys, made, options);
        vec![
            HelpPanel::new(text::help_place(), text::help_place_body(), of_move(placing, "2:b7")),
            HelpPanel::new(text::help_clear(), text::help_clear_body(), of_move(clearing, "1:e7")),
            HelpPanel::new(
                text::help_streak(),
                text::help_streak_body(),
                Sprites(&["blocks-flash", "ui-next", "blocks-goal-streak"]),
            ),
            HelpPanel::new(text::help_gems(), text::help_gems_body(), Sprites(&["blocks-gem"])),
            goals::help(),
            crates::help(),
            gaps::help(options),
            fuses::help(),
        ]
    }

    fn help_topics(game: &Blocks) -> Vec<&'static str> {
        let board = game.board();
        let topics = [
            (!board.fuses().is_empty(), text::fuses()),
            (!board.crates().is_empty(), text::crates()),
            (!board.gaps().is_empty(), text::help_gaps()),
            (!board.gems().is_empty(), text::help_gems()),
            (game.goals().asks_for_more_than_gems(), text::help_goals()),
        ];
        topics.into_iter().filter_map(|(applies, heading)| applies.then_some(heading)).collect()
    }

    fn stat_events(turn: &Turn<Blocks>) -> Vec<StatEvent> {
        let of = |event: &Event| match event {
            Event::Placed { .. } => vec![("blocks_placed", 1)],
            Event::Cleared { lines, gems, streak, .. } => vec![
                ("blocks_lines", lines.count().into()),
                ("blocks_doubles", (lines.count() >= 2).into()),
                ("blocks_gems", gems.iter().count() as u64),
                ("blocks_streak", (*streak).into()),
            ],
            Event::Emptied { .. } => vec![("blocks_emptied", 1)],
            _ => Vec::new(),
        };
        turn.events.iter().flat_map(of).collect()
    }
}
