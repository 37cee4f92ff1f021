//! The five beats of every power and combo, at the centre, an edge and two corners.

use std::collections::BTreeSet;

use tilefair_conformance::support::animation::{Animation, STEP, animations, first_change, times};
use tilefair_conformance::support::drawing::{covers, sprite_of};
use tilefair_conformance::support::levels;
use tilefair_conformance::support::stage::TestStage;
use tilefair_core::Cell;
use tilefair_fruit::rules::{Blast, Event, Firing, Fruit, Motion, Piece, Power, Taken, Wave};
use tilefair_fruit::{FruitScene, MODULE};
use tilefair_scene::common::Swapping;
use tilefair_scene::timeline::{Clip, Ms};
use tilefair_scene::{Input, Layer, Point, Presentation, Rect, StageEvent};

use crate::conformance::FruitSamples;

/// Each power's letter, the sprite that it is known by, and the sprites by which it reaches a cell.
fn marks(power: Power) -> (char, &'static str, &'static [&'static str]) {
    match power {
        Power::Wind => ('-', "fruit-gust", &["fruit-gust"]),
        Power::Water => ('|', "fruit-wave", &["fruit-wave"]),
        Power::Solar => ('*', "fruit-sunburst", &["fruit-sunbeam", "fruit-corona"]),
        Power::Volcano => ('@', "fruit-eruption", &["fruit-eruption"]),
        Power::Earth => ('+', "fruit-crack", &["fruit-crack"]),
    }
}

/// One firing on a board where nothing else happens in the first wave.
struct Case {
    animation: Animation<FruitScene>,
    powers: Vec<Power>,
    anchor: Cell,
    partner: Option<Cell>,
}

impl Case {
    fn new(powers: Vec<Power>, anchor: Cell, partner: Option<Cell>, reversed: bool) -> Case {
        let letter = |cell: Cell| match [Some(anchor), partner].iter().position(|&held| held == Some(cell)) {
            Some(place) => marks(powers[place]).0,
            None => b"RGBYP"[usize::from(cell.col + 2 * cell.row) % 5].into(),
        };
        let rows = (0..8).map(|row| (0..8).map(|col| letter(Cell::new(col, row))).collect::<String>());
        let written = match partner {
            Some(partner) if reversed => format!("{partner}-{anchor}"),
            Some(partner) => format!("{anchor}-{partner}"),
            None => anchor.to_string(),
        };
        let animation = Animation::first(&format!("board = '''{}'''", rows.collect::<Vec<_>>().join("\n")), &written);
        Case { animation, powers, anchor, partner }
    }

    fn wave(&self) -> &Wave {
        waves(&self.animation).next().unwrap()
    }

    fn blast(&self) -> &Blast {
        &self.wave().blasts[0]
    }

    fn clip(&self, cell: Cell) -> &Clip {
        self.animation.piece(Layer::Pieces, cell).unwrap()
    }

    /// When each fruit in the reach first stirs.
    fn reactions(&self) -> Vec<(Cell, Ms)> {
        let fruit = self.blast().cells.iter().filter(|&&cell| cell != self.anchor && Some(cell) != self.partner);
        fruit.map(|&cell| (cell, first_change(self.clip(cell), 0.0).unwrap())).collect()
    }
}

fn waves(animation: &Animation<FruitScene>) -> impl Iterator<Item = &Wave> {
    animation.turn.events.iter().filter_map(|event| if let Event::Wave(wave) = event { Some(wave) } else { None })
}

fn cases() -> Vec<Case> {
    let places = [((3, 3), (4, 3)), ((0, 0), (0, 1)), ((6, 7), (7, 7)), ((7, 3), (7, 4))];
    let mut cases = Vec::new();
    for (place, (anchor, partner)) in places.into_iter().enumerate() {
        let (anchor, partner) = (Cell::new(anchor.0, anchor.1), Cell::new(partner.0, partner.1));
        for one in Power::ALL {
            cases.push(Case::new(vec![one], anchor, None, false));
            cases.extend(Power::ALL.map(|other| Case::new(vec![one, other], anchor, Some(partner), place % 2 == 1)));
        }
    }
    cases
}

#[test]
fn resolver_pair_and_drawn_origin_agree() {
    for case in cases() {
        let (blast, name, anchor) = (case.blast(), &case.animation.name, Point::centre_of(case.anchor));
        let firing = match case.powers[..] {
            [one, other] => Firing::combo(one, other),
            _ => Firing::Single(case.powers[0]),
        };
        assert_eq!((blast.firing, blast.origin, blast.partner), (firing, case.anchor, case.partner), "{name}");
        for spent in case.partner.into_iter().chain([case.anchor]).map(|cell| case.clip(cell)) {
            let last_seen = spent.at(spent.last_change() - 10.0).unwrap();
            assert!((last_seen.at - anchor).length() < 0.01, "{name}: a power is spent at {:?}", last_seen.at);
        }
        for &power in &case.powers {
            let tells = case
                .animation
                .timeline
                .effects()
                .iter()
                .filter(|clip| sprite_of(&clip.draw).as_deref() == Some(marks(power).1));
            let first = tells.min_by(|one, other| one.from.total_cmp(&other.from)).unwrap();
            // Water's wave falls onto its cell from above.
            let away = first.draw.at - anchor;
            assert!(
                away.x.abs() < 0.01 && (power == Power::Water || away.y.abs() < 0.01),
                "{name}: {power:?} at {away:?}"
            );
        }
    }
}

#[test]
fn exactly_the_fruit_that_the_rules_reach_are_seen_to_go() {
    for case in cases() {
        let last = case.reactions().into_iter().map(|(_, at)| at).fold(0.0, Ms::max);
        let stirred = |cell: &Cell| first_change(case.clip(*cell), 0.0).is_some_and(|at| at <= last);
        let seen: BTreeSet<Cell> = case.animation.turn.before.board().cells().iter().filter(stirred).collect();
        assert_eq!(seen, case.blast().cells.iter().copied().collect(), "{}", case.animation.name);
    }
}

#[test]
fn identity_comes_before_the_clear() {
    const LONG_ENOUGH_TO_SEE: Ms = 150.0;
    for case in cases() {
        let clears = case.reactions().into_iter().map(|(_, at)| at).fold(Ms::MAX, Ms::min);
        let shown: Vec<String> =
            case.animation.effects_at(clears - LONG_ENOUGH_TO_SEE).filter_map(|draw| sprite_of(&draw)).collect();
        let colour = case.blast().colour.map(|colour| format!("fruit-{}", colour.letter().to_ascii_lowercase()));
        for wanted in case.powers.iter().map(|&power| marks(power).1.to_owned()).chain(colour) {
            assert!(shown.contains(&wanted), "{}: no {wanted} before the clear", case.animation.name);
        }
    }
}

#[test]
fn a_cell_reacts_only_on_contact() {
    for case in cases() {
        let reaches = |id: String| case.powers.iter().any(|&power| marks(power).2.contains(&id.as_str()));
        for (cell, at) in case.reactions() {
            let fruit = Rect::around(Point::centre_of(cell), Point::both(0.5));
            let mut fronts = case.animation.effects_at(at).filter(|draw| sprite_of(draw).is_some_and(reaches));
            assert!(
                fronts.any(|front| covers(&front).overlaps(fruit)),
                "{}: nothing touches {cell}",
                case.animation.name
            );
        }
    }
}

#[test]
fn a_single_power_clears_outward_from_its_cell() {
    for case in cases().into_iter().filter(|case| case.partner.is_none()) {
        let rings = |cell: Cell| cell.col.abs_diff(case.anchor.col).max(cell.row.abs_diff(case.anchor.row));
        let reactions = case.reactions();
        for (near, far) in reactions.iter().flat_map(|near| reactions.iter().map(move |far| (near, far))) {
            let is_farther = rings(far.0) > rings(near.0)
                && far.0.squared_distance(case.anchor) > near.0.squared_distance(case.anchor);
            assert!(!is_farther || near.1 < far.1 + STEP, "{}: {} before {}", case.animation.name, far.0, near.0);
        }
    }
}

#[test]
fn the_board_falls_after_the_clear_and_bounces_once() {
    let is_plain = |case: &Case| waves(&case.animation).count() == 1 && case.animation.turn.after.shuffles() == 0;
    let plain: Vec<Case> = cases().into_iter().filter(is_plain).collect();
    assert!(plain.len() > 10);
    for case in plain {
        let cleared = case.reactions().into_iter().map(|(_, at)| at).fold(0.0, Ms::max);
        for step in case.wave().steps.iter().filter(|step| step.motion == Motion::Fall) {
            let Some(clip) = case.animation.piece(Layer::Pieces, step.from) else { continue };
            let heights: Vec<f32> =
                times(0.0, clip.last_change()).filter_map(|time| Some(clip.at(time)?.at.y)).collect();
            let mut rising: Vec<bool> = heights.windows(2).map(|pair| pair[1] < pair[0] - 1e-4).collect();
            rising.dedup();
            assert!(rising.iter().filter(|&&rising| rising).count() <= 1, "{}: {}", case.animation.name, step.from);
            assert!(first_change(clip, 0.0).is_none_or(|at| at > cleared), "{}: {}", case.animation.name, step.from);
        }
    }
}

#[test]
fn the_shown_score_never_runs_ahead_of_the_fruit_seen_to_go() {
    let played = animations::<FruitSamples>()
        .into_iter()
        .filter(|animation| waves(animation).count() == 1 && animation.turn.after.moves_left().is_none());
    for animation in cases().into_iter().map(|case| case.animation).chain(played) {
        let (wave, mut shown) = (waves(&animation).next().unwrap(), 0);
        let is_going = |clip: &Clip, at: Ms| {
            clip.until.is_some() && first_change(clip, Swapping::SWAP_TIME + 1.0).is_none_or(|stirs| stirs <= at + STEP)
        };
        let fruit = wave.hits.iter().filter(|hit| matches!(hit.took, Some(Taken::Piece(Piece::Fruit(_))))).count();
        for (at, points) in animation.scores() {
            shown += points;
            let is_fruit =
                |clip: &&Clip| clip.draw.cell.is_some_and(|cell| animation.turn.before.board().fruit().contains(cell));
            let gone = animation.timeline.pieces().iter().filter(is_fruit).filter(|clip| is_going(clip, at)).count();
            assert!(gone >= fruit || shown <= 10 * gone as i64, "{}: {shown} points for {gone} fruit", animation.name);
        }
    }
}

/// Firing the Wind wins with six moves to spare.
const QUICK_WIN: &str = "moves = 7\ngoals.score = 10\nboard = '''\n-?????\n??????\n??????\n??????\n??????\n??????'''";

#[test]
fn each_spare_move_explodes_in_turn_for_250_points() {
    let animation = Animation::<FruitScene>::first(QUICK_WIN, "a1");
    let is_planted = |clip: &&Clip| clip.draw.cell.is_none() && clip.draw.layer == Layer::Held;
    let planted: Vec<&Clip> = animation.timeline.pieces().iter().filter(is_planted).collect();
    assert!(planted.len() == 6 && planted.windows(2).all(|two| two[0].last_change() < two[1].last_change()));
    assert!(animation.scores().iter().rev().take(6).all(|&(at, points)| points == 250 && at > planted[5].from));
}

#[test]
fn a_tap_skips_the_explosions_and_changes_no_result() {
    let outcome = |taps| {
        let mut player = TestStage::new(&MODULE, levels::level::<Fruit>(QUICK_WIN), 0.5);
        player.stage.play("a1");
        player.wait(100.0);
        if taps {
            player.send(Input::Press { at: Point::both(2.5), by_touch: true });
        }
        player.wait(16.0);
        let is_at_rest = player.stage.is_at_rest();
        player.run_to_rest();
        let settled = player.stage.take_events().iter().filter(|&event| *event == StageEvent::Settled).count();
        (is_at_rest, settled, player.stage.result().score)
    };
    let (watched, skipped) = (outcome(false), outcome(true));
    assert_eq!(((watched.0, watched.1), skipped), ((false, 1), (true, 1, watched.2)));
}

#[test]
fn the_combo_table_names_fifteen_combos() {
    let table = FruitScene::combo_table().unwrap();
    assert_eq!(table.pairs.iter().flatten().map(|reach| reach.name).collect::<BTreeSet<_>>().len(), 15);
    assert_eq!(table.powers.len(), 5);
}
