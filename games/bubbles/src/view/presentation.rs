//! What Bubbles shows and counts away from its board.

use tilefair_core::Keys;
use tilefair_scene::Illustration::Sprites;
use tilefair_scene::{Choice, DisplayOptions, HelpPanel, Illustration, Presentation, StaticPicture};
use tilefair_session::{StatEvent, Turn};
use tilefair_sound::Soundtrack;

use super::{BubblesScene, controls, showcase};
use crate::rules::{Bubble, Bubbles, Cause, Cover, Event};
use crate::{sound, text};

impl Presentation for BubblesScene {
    const SOUNDTRACK: Soundtrack = sound::SOUNDTRACK;

    fn world(_: &DisplayOptions) -> &'static str {
        "bubbles"
    }

    fn choices() -> Vec<Choice> {
        vec![controls::guide(), controls::fire_button(), Choice::left_handed()]
    }

    fn showcase(_: &DisplayOptions) -> StaticPicture {
        showcase::showcase()
    }

    fn help(options: &DisplayOptions) -> Vec<HelpPanel> {
        let board = |rows| Keys::new().with("shots", "RB").with("board", rows);
        let popping = board("GGBBYYGGBBYY\nGBBYYRGBBYY\nYYGGBRRYYGGB\nYG...R...GB");
        let dropping = board("GGBBYRRGBBYY\nGB...R...YY\n.....BB.....\n.....BY....\n......YY....");
        let climbing = board(concat!(
            "PPYYGGBBPPYY\nPYYGGBBPPYY\nGGBBPPYYGGBB\nGBBPPYYGGBB\nPPYYGGBBPPYY\nPYYGGBBPPYY\nGGBBPPYYGGBB\n",
            "GBBPPYYGGBB\n..YYGGBBPP..\n...GGRBB...\n.....RR.....\n.....R.....\n.....RR.....\n.....R.....",
        ));

        let of_move = |keys, made| Illustration::of_move::<Self>(keys, made, options);
        vec![
            HelpPanel::new(text::help_aim(), text::help_aim_body(), of_move(popping, "up")),
            HelpPanel::new(text::help_drop(), text::help_drop_body(), of_move(dropping, "r43.5")),
            HelpPanel::new(
                text::help_swap(),
                text::help_swap_body(),
                Sprites(&["bubbles-bubble-r", "ui-swap", "bubbles-bubble-b"]),
            ),
            HelpPanel::new(
                text::help_specials(),
                text::help_specials_body(),
                Sprites(&["bubbles-stone", "bubbles-bomb", "bubbles-rainbow"]),
            ),
            HelpPanel::new(
                text::help_firefly(),
                text::help_firefly_body(),
                Sprites(&["bubbles-firefly-b", "bubbles-firefly"]),
            ),
            HelpPanel::new(
                text::help_cage(),
                text::help_cage_body(),
                Sprites(&["bubbles-help-caged", "bubbles-bubble-r", "bubbles-splash-r"]),
            ),
            HelpPanel::new(text::help_tall(), text::help_tall_body(), of_move(climbing, "up")),
            HelpPanel::new(
                text::help_chameleon(),
                text::help_chameleon_body(),
                Sprites(&["bubbles-help-turning", "ui-swap", "bubbles-help-turned"]),
            ),
        ]
    }

    fn help_topics(game: &Bubbles) -> Vec<&'static str> {
        let bubbles = game.bubbles();
        let has_cover = |is_it: fn(Cover) -> bool| bubbles.iter().any(|&(cell, _)| game.cover(cell).is_some_and(is_it));
        let topics = [
            (has_cover(|cover| matches!(cover, Cover::Chameleon(_))), text::help_chameleon()),
            (has_cover(|cover| matches!(cover, Cover::Cage | Cover::CagedFirefly)), text::help_cage()),
            (game.fireflies_left().is_some(), text::help_firefly()),
            (game.is_tall(), text::help_tall()),
            (bubbles.iter().any(|(_, bubble)| !matches!(bubble, Bubble::Coloured(_))), text::help_specials()),
        ];
        topics.into_iter().filter_map(|(applies, heading)| applies.then_some(heading)).collect()
    }

    fn stat_events(turn: &Turn<Bubbles>) -> Vec<StatEvent> {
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
