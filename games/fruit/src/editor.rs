//! Fruit in the level studio.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Colour, Keys, Named};
use tilefair_editor::drafting::Syllabus;
use tilefair_editor::{
    Brush, BrushGroup, CellArt, DrawnCell, EditorSpec, FieldControl, FormField, FormSection, GridLayer, Inspector,
    ListEntry, Palette, text as shared,
};

use crate::bots::FruitBots;
use crate::rules::{COLOURS, Direction, Fruit, Goal, GridKey, Obstacle, Power, Setup, Stack};
use crate::text as words;
use crate::view::current;
use crate::view::listed;
use crate::view::obstacles::{sprite_of, view_of};
use crate::view::picture::PEARL;

mod text {
    tilefair_text::messages!("fruit_editor");
}

pub static EDITOR: &dyn EditorSpec = &FruitEditor;

const RANDOM: char = '?';
const MISSING: char = '#';
const EMPTY: char = '.';
const CLEAR_GOALS: &str = "goals.clear";

const BOARD: GridLayer = GridLayer { blank: RANDOM, ..GridLayer::BOARD };
const COVER: GridLayer = GridLayer {
    key: "cover",
    blank: EMPTY,
    is_beneath: false,
    can_lie_with: |symbol| symbol == RANDOM || Colour::from_letter(symbol).is_some(),
};
const FLOOR: GridLayer =
    GridLayer { key: "floor", blank: EMPTY, is_beneath: true, can_lie_with: |symbol| symbol != MISSING };
const CURRENT: GridLayer = GridLayer { key: "current", ..FLOOR };

struct FruitEditor;

impl EditorSpec for FruitEditor {
    fn widths(&self) -> RangeInclusive<u8> {
        Setup::SIDES
    }

    fn starter(&self) -> Keys {
        let goals = Keys::default().with("collect", Keys::default().with("R", 20_u32));
        Keys::default().with("moves", 20_u32).with("goals", goals)
    }

    fn palette(&self) -> Palette {
        let random = || Brush::new(RANDOM, "studio-random", text::random_fruit());
        let obstacles = |layer: &GridLayer| {
            let key = layer.key;
            Obstacle::ALL.into_iter().flat_map(obstacle_brushes).filter(move |brush| brush.layer == key)
        };
        let erased = |layer, name| obstacles(layer).chain([Brush::eraser().on(layer).named(name)]);
        let plain = [
            Brush::new(MISSING, "studio-gap", words::missing()),
            Brush::new(EMPTY, "studio-empty", Brush::eraser().name),
            random(),
        ];
        let groups = vec![
            BrushGroup::new(text::obstacles(), obstacles(&BOARD).chain(plain)),
            BrushGroup::new(text::cover(), erased(&COVER, text::no_cover())),
            BrushGroup::new(text::floor(), erased(&FLOOR, text::no_syrup())),
            BrushGroup::new(text::current(), current_brushes().chain(erased(&CURRENT, text::no_current()))),
            BrushGroup::new(words::title(), COLOURS.map(fruit_brush).into_iter().chain([random()])),
            BrushGroup::new(text::powers(), Power::ALL.map(power_brush)),
        ];
        Palette { groups }
    }

    fn form(&self) -> Vec<FormSection> {
        let limits = [FormField::moves(shared::moves()).excluding("seconds"), FormField::seconds().excluding("moves")];
        let to_collect = COLOURS.map(Goal::Collect).into_iter().chain([Goal::Pearls, Goal::Score]);
        let refills = vec![("random", text::refill_random()), ("none", text::refill_none())];
        let supply = [
            FormField::new("colours", text::kinds(), FieldControl::number_with_default(Setup::COLOURS, 1, 5)),
            FormField::new("refill", text::refill(), FieldControl::Choice(refills)),
        ];
        let mut prizes: Vec<_> = Power::ALL.map(|power| (power.name(), power_brush(power).name)).into();
        prizes.swap(0, Setup::USUAL_CHEST_POWER as usize);
        let most_hits = (*Setup::CHEST_HITS.end()).into();
        let chests_and_coconuts = [
            FormField::new(
                "chest_hits",
                text::chest_hits(),
                FieldControl::number_with_default(Setup::CHEST_HITS, 1, most_hits),
            ),
            FormField::new("chest_power", text::chest_power(), FieldControl::Choice(prizes)),
            FormField::new(
                "more_coconuts",
                text::more_coconuts(),
                FieldControl::number_with_default(Setup::MORE_COCONUTS, 1, 0),
            ),
        ];
        vec![
            FormSection::new(shared::limit(), limits),
            FormSection::new(text::clear_goals(), Goal::CLEARABLE.iter().copied().map(Goal::Clear).map(goal_field)),
            FormSection::new(text::collect_goals(), to_collect.map(goal_field)),
            FormSection::new(text::new_fruit(), supply),
            FormSection::new(text::chests_and_coconuts(), chests_and_coconuts),
            FormSection::new(text::powers_made(), Power::ALL.map(power_field)),
            FormSection::star_scores(),
        ]
    }

    fn theme_slots(&self) -> &'static str {
        include_str!("../art/slots.toml")
    }

    fn syllabus(&self) -> Option<&'static Syllabus> {
        Some(&crate::drafting::SYLLABUS)
    }

    fn advice(&self) -> &'static str {
        text::advice()
    }

    fn layers(&self) -> &'static [GridLayer] {
        &[BOARD, COVER, CURRENT, FLOOR]
    }

    fn seed_fills_blank_cells(&self) -> bool {
        true
    }

    fn ground(&self, cell: &DrawnCell<'_>) -> Vec<CellArt> {
        vec![if cell.symbol == MISSING { CellArt::Patch { side: 100, class: "gap" } } else { cell.chequer() }]
    }

    fn piece(&self, cell: &DrawnCell<'_>) -> Vec<CellArt> {
        let art = match cell.symbol {
            MISSING | EMPTY => None,
            RANDOM => {
                let fruit = cell.dealt.filter(char::is_ascii_alphabetic).unwrap_or(RANDOM);
                let faint = |brush: &Brush| CellArt::Sprite { id: brush.sprite.clone(), side: 68, class: "by-chance" };
                cell.palette.brush(&BOARD, fruit).map(faint)
            }
            _ => cell.brush_art(),
        };
        art.into_iter().collect()
    }
}

impl Inspector for FruitEditor {
    type Bots = FruitBots;

    fn cells_left(game: &Fruit) -> Vec<Cell> {
        let holding = |goal| if let Goal::Clear(obstacle) = goal { Some(game.board().holding(obstacle)) } else { None };
        let cells = game.rules().goals.iter().filter_map(holding).reduce(|one, other| one | other);
        cells.into_iter().flat_map(|cells| cells.iter()).collect()
    }

    fn goals_missed(game: &Fruit) -> Vec<String> {
        let id = |goal| match goal {
            Goal::Clear(obstacle) => format!("{CLEAR_GOALS}.{}", obstacle.name()),
            _ => goal_path(goal),
        };
        game.progress().filter(|progress| progress.left > 0).map(|progress| id(progress.goal)).collect()
    }
}

/// One for each of its characters.
fn obstacle_brushes(obstacle: Obstacle) -> impl Iterator<Item = Brush> {
    let (spec, view) = (obstacle.spec(), view_of(obstacle));
    let layer = match spec.grid() {
        GridKey::Board => BOARD,
        GridKey::Cover => COVER,
        GridKey::Floor => FLOOR,
    };
    Stack::all_of(obstacle).zip((view.brushes)()).map(move |(stack, name)| {
        let goal = spec.is_goal().then_some(ListEntry { path: CLEAR_GOALS, word: spec.name });
        Brush { goal, ..Brush::new(stack.symbol(), sprite_of(stack), name).on(&layer) }
    })
}

fn current_brushes() -> impl Iterator<Item = Brush> {
    let arrows = Direction::SYMBOLS.into_iter().zip(current::BRUSH_SPRITES).zip(words::current_brushes());
    arrows.map(|((symbol, sprite), name)| Brush::new(symbol, sprite, name).on(&CURRENT))
}

fn fruit_brush(colour: Colour) -> Brush {
    Brush::coloured(colour, "fruit").named(listed(words::fruit(), colour.index()))
}

fn power_brush(power: Power) -> Brush {
    Brush::new(power.symbol(), format!("fruit-{}", power.name()), listed(words::powers(), power as usize))
}

fn power_field(power: Power) -> FormField {
    let control = FieldControl::Member { word: power.name(), default: Power::ALL.map(Named::name).into() };
    let brush = power_brush(power);
    FormField::new("powers", brush.name, control).with_sprite(brush.sprite)
}

fn goal_path(goal: Goal) -> String {
    match goal {
        Goal::Collect(colour) => format!("goals.collect.{}", colour.letter()),
        Goal::Clear(_) => CLEAR_GOALS.to_owned(),
        Goal::Pearls => "goals.pearls".to_owned(),
        Goal::Score => "goals.score".to_owned(),
    }
}

fn goal_field(goal: Goal) -> FormField {
    let (label, control, sprite) = match goal {
        Goal::Collect(colour) => (
            listed(words::fruit_goals(), colour.index()),
            FieldControl::number(5..=1_000_000, 5, 20),
            Some(fruit_brush(colour).sprite),
        ),
        Goal::Clear(obstacle) => (
            (view_of(obstacle).goal)(),
            FieldControl::Member { word: obstacle.name(), default: Vec::new() },
            obstacle_brushes(obstacle).last().map(|brush| brush.sprite),
        ),
        Goal::Pearls => (words::clam_goal(), FieldControl::number(1..=1_000_000, 1, 10), Some(PEARL.to_owned())),
        Goal::Score => {
            (text::points(), FieldControl::number(500..=1_000_000_000, 500, 3000), Some("ui-star-full".to_owned()))
        }
    };
    FormField { sprite, ..FormField::new(goal_path(goal), label, control) }
}
