//! What is true of every move's timeline.

use tilefair_core::Game;
use tilefair_scene::timeline::{Clip, Cue, Ms, Timeline};
use tilefair_scene::{CounterKind, Draw, Scene, Shape};

use crate::Samples;
use crate::support::animation::{Animation, animations, scene_for};
use crate::support::drawing::{SHEETS, assert_paintable, assert_same_picture};

fn last_frame(timeline: &Timeline) -> Vec<Draw> {
    timeline.pieces().iter().filter_map(|clip| clip.at(timeline.length() + 0.01)).collect()
}

pub fn the_last_frame_equals_the_state<S: Samples>() {
    for Animation { turn, timeline, scene, name } in animations::<S>() {
        assert_same_picture(&last_frame(&timeline), &scene.pieces(&turn.after), &name);
    }
}

pub fn an_opening_ends_on_the_state<S: Samples>() {
    for Animation { turn, mut scene, name, .. } in animations::<S>().into_iter().step_by(7) {
        let mut timeline = Timeline::new(scene.pieces(&turn.before));
        scene.open(&turn.before, &mut timeline);
        assert_same_picture(&last_frame(&timeline), &scene.pieces(&turn.before), &name);
    }
}

pub fn a_refused_move_puts_every_piece_back<S: Samples>() {
    let (animations, mut refused) = (animations::<S>(), 0);
    for (animation, other) in animations.iter().zip(animations.iter().rev()) {
        let game = &animation.turn.before;
        let refusal = |attempt| Some((attempt, game.check(attempt).err()?));
        let any_refusal = || S::candidates(game).iter().find_map(|text| refusal(text.parse().ok()?));
        let Some((attempt, why)) = refusal(other.turn.made).or_else(any_refusal) else { continue };
        let mut scene = scene_for::<S::Scene>(game, 0.5, false);
        let mut timeline = Timeline::new(scene.pieces(game));
        scene.refuse(game, attempt, &why, &mut timeline);
        assert_same_picture(
            &last_frame(&timeline),
            &scene.pieces(game),
            &format!("{attempt} before {}", animation.name),
        );
        refused += 1;
    }
    assert!(refused > 5);
}

pub fn the_score_grows_only_as_its_points_are_shown<S: Samples>() {
    for animation in animations::<S>() {
        let earned = animation.turn.after.score().unwrap_or(0) - animation.turn.before.score().unwrap_or(0);
        assert_eq!(animation.scores().iter().map(|(_, points)| points).sum::<i64>(), earned, "{}", animation.name);
        for (at, points) in animation.scores() {
            let says_so = |clip: &Clip| matches!(&clip.draw.shape, Shape::Text { text, .. } if **text == tilefair_scene::common::words::signed(points));
            assert!(
                animation.timeline.effects().iter().any(|clip| clip.from <= at && says_so(clip)),
                "{}",
                animation.name
            );
        }
    }
}

pub fn goal_counters_arrive_at_the_rules_figures<S: Samples>() {
    for Animation { turn, timeline, scene, name } in animations::<S>() {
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

pub fn every_sprite_is_in_a_sheet_and_every_number_is_finite<S: Samples>() {
    for Animation { turn, timeline, scene, name } in animations::<S>() {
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
