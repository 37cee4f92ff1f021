//! What Stars shows and counts away from its board.

use tilefair_core::Keys;
use tilefair_scene::Illustration::Sprites;
use tilefair_scene::{DisplayOptions, HelpPanel, Illustration, Presentation, StaticPicture};
use tilefair_session::{StatEvent, Turn};
use tilefair_sound::Soundtrack;

use super::{StarsScene, obstacles, picture};
use crate::rules::{Event, Mode, Stars};
use crate::{sound, text};

impl Presentation for StarsScene {
    const SOUNDTRACK: Soundtrack = sound::SOUNDTRACK;
    const NUDGES: bool = true;

    fn world(options: &DisplayOptions) -> &'static str {
        picture::Style::of(options).world()
    }

    fn showcase(options: &DisplayOptions) -> StaticPicture {
        StaticPicture::showing::<Self>(Keys::new().with("board", "YY.B.\nRYBBG\nRRYGG\nBRYYG\nBBRRY"), options)
    }

    fn help(options: &DisplayOptions) -> Vec<HelpPanel> {
        let board = |rows| Keys::new().with("board", rows);
        let of_move = |keys, made| Illustration::of_move::<Self>(keys, made, options);
        let mut panels = vec![
            HelpPanel::new(text::help_pop(), text::help_pop_body(), of_move(board("BGYB\nGRRG\nYRRB\nYBGB"), "b2")),
            HelpPanel::new(text::help_close(), text::help_close_body(), of_move(board("GB.R\nRB.Y\nYBYG\nYBGG"), "b3")),
            HelpPanel::new(text::help_score(), text::help_score_body(), of_move(board("YYBY\nRRRR\nYYYY\nGYYB"), "c2")),
            HelpPanel::new(
                text::help_powers(),
                text::help_powers_body(),
                Sprites(&["stars-bomb", "stars-shuffle", "stars-colour"]),
            ),
            HelpPanel::new(text::galaxy(), text::help_galaxy(), Sprites(&["stars-star-b", "ui-next", "ui-trophy"])),
        ];
        for (heading, body, keys, made) in obstacles::lessons() {
            panels.push(HelpPanel::new(heading, body, of_move(keys, made)));
        }
        panels
    }

    fn help_topics(game: &Stars) -> Vec<&'static str> {
        let topics = [
            (game.moons_left() > 0, text::moon()),
            (game.frost_rows().is_some(), text::frost()),
            (game.began_with_meteors(), text::meteor()),
            (game.mode() == Mode::Galaxy, text::galaxy()),
            (game.mode().has_powers(), text::help_powers()),
        ];
        topics.into_iter().filter_map(|(applies, heading)| applies.then_some(heading)).collect()
    }

    fn stat_events(turn: &Turn<Stars>) -> Vec<StatEvent> {
        let of = |event: &Event| match event {
            Event::Popped { cells, combo, .. } => {
                vec![
                    ("stars_popped", cells.len() as u64),
                    ("stars_big_pops", (cells.len() >= 8).into()),
                    ("stars_huge_pops", (cells.len() >= 15).into()),
                    ("stars_chain", u64::from(*combo) + 1),
                ]
            }
            Event::Blasted { .. } | Event::Shuffled { .. } => vec![("stars_powers", 1)],
            Event::Dealt { swept, .. } => {
                let reached = if turn.after.mode() == Mode::Galaxy { turn.after.board_number() } else { 0 };
                vec![("stars_emptied", swept.is_empty().into()), ("stars_galaxy", reached.into())]
            }
            Event::Ended { .. } => vec![("stars_emptied", (turn.after.pieces_left() == 0).into())],
            _ => Vec::new(),
        };
        turn.events.iter().flat_map(of).collect()
    }
}
