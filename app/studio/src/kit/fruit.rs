use tilefair_core::{Colour, Named};
use tilefair_games::fruit::{Obstacle, Power, Setup};
use tilefair_text::{fruit as words, studio as text};

use super::{Brush, ERASER, Kit, Layer, SECONDS, STAR_SCORES, Swatches, brush, moves, number};
use crate::{Control, Field, Section};

pub(super) static KIT: Kit = Kit {
    widths: Setup::SIDES,
    heights: Setup::SIDES,
    palette: &[
        Swatches { title: text::OBSTACLES, brushes: OBSTACLES },
        Swatches { title: text::COVER, brushes: COVERS },
        Swatches { title: text::FLOOR, brushes: FLOORS },
        Swatches { title: words::TITLE, brushes: FRUIT },
        Swatches { title: text::POWERS, brushes: POWERS },
    ],
    sections: &[
        Section { title: text::LIMIT, fields: &[moves(text::MOVES).excluding("seconds"), SECONDS.excluding("moves")] },
        Section { title: text::CLEAR_GOALS, fields: CLEAR },
        Section { title: text::COLLECT_GOALS, fields: COLLECT },
        Section { title: text::NEW_FRUIT, fields: SUPPLY },
        Section { title: text::POWERS_MADE, fields: &[allow(0), allow(1), allow(2), allow(3), allow(4)] },
        STAR_SCORES,
    ],
    advice: text::ADVICE_FRUIT,
    layers: &Layer::ALL,
    blank: '?',
    starter: ("moves = 20\n\n[goals]\ncollect = { R = 20 }\n", 0),
};

const RANDOM: Brush = brush('?', "studio-random", text::RANDOM_FRUIT);

const FRUIT: &[Brush] = &[
    fruit(Colour::Red, "fruit-r"),
    fruit(Colour::Green, "fruit-g"),
    fruit(Colour::Blue, "fruit-b"),
    fruit(Colour::Yellow, "fruit-y"),
    fruit(Colour::Purple, "fruit-p"),
    fruit(Colour::Orange, "fruit-o"),
    RANDOM,
];

const OBSTACLES: &[Brush] = &[
    obstacle(Obstacle::Shell, Layer::Board, '1', "fruit-shell-1", text::SHELLS[0]),
    obstacle(Obstacle::Shell, Layer::Board, '2', "fruit-shell-2", text::SHELLS[1]),
    obstacle(Obstacle::Shell, Layer::Board, '3', "fruit-shell-3", text::SHELLS[2]),
    obstacle(Obstacle::Seaweed, Layer::Board, '%', "fruit-seaweed", words::SEAWEED),
    brush('#', "studio-gap", words::MISSING),
    brush('.', "studio-empty", ERASER.name),
    RANDOM,
];

const COVERS: &[Brush] = &[
    obstacle(Obstacle::Net, Layer::Cover, 'N', "fruit-net", text::NET),
    obstacle(Obstacle::Ice, Layer::Cover, '1', "fruit-ice-1", text::ICE[0]),
    obstacle(Obstacle::Ice, Layer::Cover, '2', "fruit-ice-2", text::ICE[1]),
    Brush { layer: Layer::Cover, name: text::NO_COVER, ..ERASER },
];

const FLOORS: &[Brush] = &[
    obstacle(Obstacle::Syrup, Layer::Floor, '1', "fruit-syrup-1", text::SYRUP[0]),
    obstacle(Obstacle::Syrup, Layer::Floor, '2', "fruit-syrup-2", text::SYRUP[1]),
    Brush { layer: Layer::Floor, name: text::NO_SYRUP, ..ERASER },
];

const POWERS: &[Brush] = &[
    power(Power::Wind, "fruit-wind"),
    power(Power::Water, "fruit-water"),
    power(Power::Solar, "fruit-solar"),
    power(Power::Volcano, "fruit-volcano"),
    power(Power::Earth, "fruit-earth"),
];

const CLEAR: &[Field] = &[
    clear(Obstacle::Shell, "fruit-shell-3"),
    clear(Obstacle::Syrup, "fruit-syrup-2"),
    clear(Obstacle::Net, "fruit-net"),
    clear(Obstacle::Ice, "fruit-ice-2"),
    clear(Obstacle::Seaweed, "fruit-seaweed"),
];

const COLLECT: &[Field] = &[
    collect(0, "goals.collect.R"),
    collect(1, "goals.collect.G"),
    collect(2, "goals.collect.B"),
    collect(3, "goals.collect.Y"),
    collect(4, "goals.collect.P"),
    collect(5, "goals.collect.O"),
    Field::new("goals.score", text::POINTS, number(500, 1_000_000_000, 500, 3000)).pictured("ui-star-full"),
];

const SUPPLY: &[Field] = &[
    Field::new("colours", text::KINDS, {
        let (least, most) = (*Setup::COLOURS.start() as i64, *Setup::COLOURS.end() as i64);
        Control::Number { least, most, step: 1, first: 5, default: Some(5) }
    }),
    Field::new(
        "refill",
        text::REFILL,
        Control::Choice(&[("random", text::REFILL_RANDOM), ("none", text::REFILL_NONE)]),
    ),
];

const fn fruit(colour: Colour, sprite: &'static str) -> Brush {
    brush(colour.letter(), sprite, words::FRUIT[colour.index()])
}

const fn power(power: Power, sprite: &'static str) -> Brush {
    brush(power.symbol(), sprite, words::POWERS[power as usize])
}

const fn obstacle(family: Obstacle, layer: Layer, symbol: char, sprite: &'static str, name: &'static str) -> Brush {
    Brush { layer, symbol, sprite, name, obstacle: Some(family) }
}

const fn clear(family: Obstacle, sprite: &'static str) -> Field {
    let member = Control::Member { word: Obstacle::NAMES[family as usize].0, default: &[] };
    Field::new("goals.clear", words::OBSTACLE_GOALS[family as usize], member).pictured(sprite)
}

const fn collect(place: usize, path: &'static str) -> Field {
    Field::new(path, words::FRUIT_GOALS[place], number(5, 1_000_000, 5, 20)).pictured(FRUIT[place].sprite)
}

const fn allow(place: usize) -> Field {
    const ALL: &[&str] =
        &[Power::NAMES[0].0, Power::NAMES[1].0, Power::NAMES[2].0, Power::NAMES[3].0, Power::NAMES[4].0];
    Field::new("powers", POWERS[place].name, Control::Member { word: ALL[place], default: ALL })
        .pictured(POWERS[place].sprite)
}
