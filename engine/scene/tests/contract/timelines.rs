//! What is true of every move's timeline in every game.

use tilefair_bots::Strategy;
use tilefair_core::Named;
use tilefair_games::GameId;
use tilefair_scene::timeline::{Clip, Cue, Ms, Timeline};
use tilefair_scene::{Choice, CounterKind, Draw, Look, Scene, Shape, Shown};

use crate::film::{SHEETS, Take, assert_paintable, assert_same_picture, for_each_game, scene_for, takes};

for_each_game!(
    the_last_frame_equals_the_state,
    an_opening_ends_on_the_state,
    a_refused_move_puts_every_piece_back,
    the_score_grows_only_as_its_points_are_shown,
    goal_counters_arrive_at_the_rules_figures,
    every_sprite_is_in_a_sheet_and_every_number_is_finite,
);

fn last_frame(timeline: &Timeline) -> Vec<Draw> {
    timeline.pieces().iter().filter_map(|clip| clip.at(timeline.length() + 0.01)).collect()
}

fn the_last_frame_equals_the_state<G: Shown + Strategy>() {
    for Take { turn, timeline, scene, name } in takes::<G>() {
        assert_same_picture(&last_frame(&timeline), &scene.pieces(&turn.after), &name);
    }
}

fn an_opening_ends_on_the_state<G: Shown + Strategy>() {
    for Take { turn, mut scene, name, .. } in takes::<G>().into_iter().step_by(7) {
        let mut timeline = Timeline::new(scene.pieces(&turn.before));
        scene.open(&turn.before, &mut timeline);
        assert_same_picture(&last_frame(&timeline), &scene.pieces(&turn.before), &name);
    }
}

fn a_refused_move_puts_every_piece_back<G: Shown + Strategy>() {
    let (takes, mut refused) = (takes::<G>(), 0);
    let wide_shot = "r85".parse().ok();
    for (take, other) in takes.iter().zip(takes.iter().rev()) {
        let (game, attempt) = (&take.turn.before, wide_shot.unwrap_or(other.turn.made));
        let Err(why) = game.check(attempt) else { continue };
        let mut scene = scene_for(game, 0.5, false);
        let mut timeline = Timeline::new(scene.pieces(game));
        scene.refuse(game, attempt, &why, &mut timeline);
        assert_same_picture(&last_frame(&timeline), &scene.pieces(game), &format!("{attempt} before {}", take.name));
        refused += 1;
    }
    assert!(refused > 5);
}

fn the_score_grows_only_as_its_points_are_shown<G: Shown + Strategy>() {
    for take in takes::<G>() {
        let earned = take.turn.after.score().unwrap_or(0) - take.turn.before.score().unwrap_or(0);
        assert_eq!(take.scores().iter().map(|(_, points)| points).sum::<i64>(), earned, "{}", take.name);
        for (at, points) in take.scores() {
            let says_so =
                |clip: &Clip| matches!(&clip.draw.shape, Shape::Text { text, .. } if text.parse() == Ok(points));
            assert!(take.timeline.effects().iter().any(|clip| clip.from <= at && says_so(clip)), "{}", take.name);
        }
    }
}

fn goal_counters_arrive_at_the_rules_figures<G: Shown + Strategy>() {
    for Take { turn, timeline, scene, name } in takes::<G>() {
        for (before, after) in scene.counters(&turn.before).into_iter().zip(scene.counters(&turn.after)) {
            let counted = timeline.cues().iter().map(|(_, cue)| match cue {
                Cue::Goal(label, count) if *label == after.label => *count,
                _ => 0,
            });
            if after.kind == CounterKind::Goal {
                assert_eq!((before.value - counted.sum::<i64>()).max(0), after.value, "{}: {name}", after.label);
            }
        }
    }
}

fn every_sprite_is_in_a_sheet_and_every_number_is_finite<G: Shown + Strategy>() {
    for Take { turn, timeline, scene, name } in takes::<G>() {
        for clip in timeline.pieces().iter().chain(timeline.effects()) {
            let moments =
                (0..=4u8).map(|quarter| clip.from + (clip.last_change() - clip.from) * Ms::from(quarter) / 4.1);
            moments.filter_map(|time| clip.at(time)).for_each(|draw| assert_paintable(&draw, &name));
        }
        scene.backdrop(&turn.after).iter().for_each(|draw| assert_paintable(draw, &name));
        let thrown = timeline.cues().iter().filter_map(|(_, cue)| match cue {
            Cue::Burst(burst) => Some(burst.sprite),
            _ => None,
        });
        let icons = scene.counters(&turn.after).into_iter().filter_map(|counter| counter.icon);
        for sprite in thrown.chain(icons).chain(scene.tools(&turn.after).into_iter().map(|tool| tool.icon)) {
            assert!(SHEETS.size(sprite).is_some(), "{name}: no sheet has {sprite}");
        }
    }
}

#[test]
fn every_stall_has_a_picture_with_each_of_its_options() {
    for &game in GameId::ALL {
        let card = tilefair_scene::card(game);
        let picks = |choice: &Choice| {
            let id = choice.id;
            choice.values.iter().map(move |value| [(id.to_owned(), value.0.to_owned())].into())
        };
        for choices in card.choices.iter().flat_map(picks).chain([Default::default()]) {
            let still = (card.showcase)(&Look { choices, ..Look::default() });
            assert!(still.draws.len() > 10, "{} has no picture", game.name());
            still.draws.iter().for_each(|draw| assert_paintable(draw, game.name()));
        }
    }
}
