//! How fast Snow's par is proved, and how near the generator comes to the par asked.

use crate::SnowBots;
use crate::rules::{Cells, FIRM_GROUND, Mode, Setup, Snow, THIN_ICE};
use tilefair_bots::{Effort, Strategy};
use tilefair_core::{Cell, Chance, Fault, Keys, Named, Revision, Setup as _, Size, Value};

use crate::plain::PlainSnow;
use tilefair_bench::{BenchOptions, Benchmark, Figure, Stopwatch};

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark { name: "snow-par", run: par },
    Benchmark { name: "snow-obstacles", run: cluttered_par },
    Benchmark { name: "snow-plain", run: against_plain },
    Benchmark { name: "snow-strewn", run: strewn_par },
    Benchmark { name: "snow-generator", run: generator },
];

/// Far more than any generated board needs, so that a written one cannot keep the benchmark going for ever.
const NODES: u64 = 100_000_000;

/// A board that `par` swaps have scrambled.
pub fn generated(mode: Mode, size: Size, par: u32, chance: &mut Chance) -> Snow {
    let mut keys = Keys::default();
    keys.put("width", size.width);
    keys.put("height", size.height);
    keys.put("par", par);
    start(mode, keys, chance)
}

/// Lanterns on these cells of a field: rows of scenery, fixed tiles and `~` for thin ice.
pub fn with_lanterns(mode: Mode, field: &[String], lanterns: &[Cell]) -> Result<Snow, Fault> {
    let size = Size::new(field[0].len() as u8, field.len() as u8);
    let at = |cell: Cell| char::from(field[usize::from(cell.row)].as_bytes()[usize::from(cell.col)]);
    let tile = |cell| match at(cell) {
        _ if lanterns.contains(&cell) => '*',
        THIN_ICE => 'B',
        tile => tile,
    };
    let floor = size.draw(|cell| if at(cell) == THIN_ICE { THIN_ICE } else { FIRM_GROUND });
    let keys = Keys::new().with("mode", mode.name()).with("board", Value::grid(&size.draw(tile)));
    let setup = Setup::read(&keys.with("floor", Value::grid(&floor)), Revision::FIRST, &mut Chance::imagined(0))?;
    Ok(Snow::new(&setup))
}

/// So many lanterns, boulders, cabins and cells of thin ice, on cells picked at random, unless the rules refuse that.
pub fn cluttered(
    mode: Mode,
    size: Size,
    [lanterns, boulders, cabins, ice]: [usize; 4],
    chance: &mut Chance,
) -> Result<Snow, Fault> {
    let mut cells: Vec<Cell> = size.cells().collect();
    chance.shuffle(&mut cells);
    let (fixed, rest) = cells.split_at(boulders + cabins);
    let icy: Vec<Cell> =
        rest.iter().rev().copied().filter(|&cell| Cells::inner(size).contains(cell)).take(ice).collect();
    let field = size.draw(|cell| match fixed.iter().position(|&other| other == cell) {
        Some(place) if place < boulders => '#',
        Some(_) => 'H',
        None if icy.contains(&cell) => THIN_ICE,
        None => 'A',
    });
    with_lanterns(mode, &field, &rest[..lanterns])
}

/// A board with so many lanterns on cells picked at random.
pub fn strewn(mode: Mode, size: Size, lanterns: usize, chance: &mut Chance) -> Snow {
    cluttered(mode, size, [lanterns, 0, 0, 0], chance).expect("the caller keeps within the limits of a board")
}

fn start(mode: Mode, mut keys: Keys, chance: &mut Chance) -> Snow {
    keys.put("mode", mode.name());
    Snow::new(&Setup::read(&keys, Revision::FIRST, chance).expect("the caller keeps within the limits of a board"))
}

pub fn proved_par(game: &Snow) -> Option<u32> {
    SnowBots::search(game, &Effort::nodes(NODES)).filter(|line| line.optimal).map(|line| line.moves.len() as u32)
}

/// Generated boards whose true par is `par`.
fn boards_of_par(mode: Mode, side: u8, par: u32, count: usize) -> Vec<Snow> {
    let mut chance = Chance::imagined(side.into());
    let boards = std::iter::repeat_with(|| generated(mode, Size::new(side, side), par, &mut chance));
    boards.filter(|game| proved_par(game) == Some(par)).take(count).collect()
}

fn millis<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Stopwatch::start();
    let result = work();
    (start.elapsed().as_secs_f64() * 1e3, result)
}

/// The faster of two proofs counts, because other programs can only slow one down.
fn proof_times(boards: &[Snow], which: &str) -> Vec<Figure> {
    let time = |game| millis(|| proved_par(game));
    let (mut times, pars): (Vec<f64>, Vec<Option<u32>>) = boards
        .iter()
        .map(|game| (time(game), time(game)))
        .map(|((one, par), (other, _))| (one.min(other), par))
        .unzip();
    times.sort_by(f64::total_cmp);
    let (count, proved) = (boards.len(), pars.iter().flatten().count());
    let figure = |(name, percentile): (&str, usize)| Figure {
        work: format!("{name} of {count} {which}, {proved} proved"),
        value: times[(count * percentile).div_ceil(100) - 1],
        unit: "ms a proof",
        plain: None,
    };
    [("median", 50), ("99th percentile", 99), ("worst", 100)].map(figure).into()
}

fn par(options: &BenchOptions) -> Vec<Figure> {
    let given: Vec<Snow> =
        options.levels.iter().filter_map(|level| Some(Snow::new(&level.setup::<Snow>().ok()?))).collect();
    if !given.is_empty() {
        return proof_times(&given, "given boards");
    }
    let count = if options.full { 1000 } else { 100 };
    let measure = |(mode, side, par): (Mode, u8, u32)| {
        let which = format!("generated {side}×{side} {} boards of true par {par}", mode.name());
        proof_times(&boards_of_par(mode, side, par, count), &which)
    };
    [(Mode::Slide, 8, 16), (Mode::Slide, 10, 16), (Mode::Leap, 10, 8)].into_iter().flat_map(measure).collect()
}

fn cluttered_par(options: &BenchOptions) -> Vec<Figure> {
    let (count, mut chance) = (if options.full { 200 } else { 10 }, Chance::imagined(0));
    let measure = |(side, counts @ [lanterns, ..]): (u8, [usize; 4])| {
        let boards = std::iter::repeat_with(|| cluttered(Mode::Slide, Size::new(side, side), counts, &mut chance));
        let boards: Vec<Snow> = boards.flatten().filter(|game| proved_par(game) == Some(16)).take(count).collect();
        proof_times(
            &boards,
            &format!("{side}×{side} slide boards of par 16 with {lanterns} lanterns and every obstacle"),
        )
    };
    [(8, [10, 5, 2, 5]), (10, [9, 8, 2, 8])].into_iter().flat_map(measure).collect()
}

/// The plain search is told the par, and has only to show that no fewer moves will do.
fn against_plain(options: &BenchOptions) -> Vec<Figure> {
    let cases: &[(u8, usize)] = if options.full { &[(8, 100), (10, 10)] } else { &[(8, 10), (10, 2)] };
    let measure = |&(side, count): &(u8, usize)| {
        let boards = boards_of_par(Mode::Slide, side, 16, count);
        let per_second = |prove: fn(&Snow) -> Option<u32>| {
            let (time, proved) = millis(|| boards.iter().filter(|game| prove(game) == Some(16)).count());
            proved as f64 * 1e3 / time
        };
        Figure {
            work: format!("{count} generated {side}×{side} slide boards of true par 16"),
            value: per_second(proved_par),
            unit: "proofs a second",
            plain: Some(per_second(|game| Some(PlainSnow::copy_of(game).par(16)))),
        }
    };
    cases.iter().map(measure).collect()
}

/// Boards that no generator shaped. About 20 lanterns are the hardest to prove.
fn strewn_par(options: &BenchOptions) -> Vec<Figure> {
    let (count, mut chance) = (if options.full { 100 } else { 3 }, Chance::imagined(0));
    let measure = |lanterns: usize| {
        let boards: Vec<Snow> =
            (0..count).map(|_| strewn(Mode::Slide, Size::new(10, 10), lanterns, &mut chance)).collect();
        proof_times(&boards, &format!("10×10 slide boards with {lanterns} lanterns strewn at random"))
    };
    [15, 20, 60].into_iter().flat_map(measure).collect()
}

fn generator(options: &BenchOptions) -> Vec<Figure> {
    let (count, mut chance) = (if options.full { 2000 } else { 200 }, Chance::imagined(1));
    let mut figures = Vec::new();
    for (mode, per_lantern) in [(Mode::Slide, 0..1), (Mode::Slide, 1..2), (Mode::Leap, 0..1)] {
        let mut shortfall = |_| {
            let size = Size::new(5 + chance.below(6) as u8, 5 + chance.below(6) as u8);
            let shortest_trail = u32::from(size.width + size.height) - 5;
            let asked = 1 + per_lantern.start * shortest_trail + chance.below(shortest_trail);
            asked - proved_par(&generated(mode, size, asked, &mut chance)).unwrap_or(0)
        };
        let shortfalls: Vec<u32> = (0..count).map(&mut shortfall).collect();
        let which = format!(
            "{count} {} boards of any size, {} to {} swaps a lantern",
            mode.name(),
            per_lantern.start,
            per_lantern.end
        );
        for (most, unit) in [(0, "% have the par asked"), (1, "% are within one of it")] {
            let value = 100.0 * shortfalls.iter().filter(|&&short| short <= most).count() as f64 / f64::from(count);
            figures.push(Figure { work: which.clone(), value, unit, plain: None });
        }
    }
    figures
}
