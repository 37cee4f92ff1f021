//! Finds a theme's damaged pictures, and pieces that differ by colour alone.

use roxmltree::{Document, ParsingOptions};
use tilefair_core::Fault;
use tilefair_levels::FileFault;
use tilefair_standalone::{Media, MediaKind, Remark, SlotGroup, Slots, THEME_FILE, Theme};

use super::pixels::Pixels;

/// About the pixels of a cell on a small phone.
const SIDE: usize = 32;
/// Steps between neighbouring pixels, of 255: one that is plain to see, and one that is not there.
const CLEAR_EDGE: u32 = 48;
const NO_EDGE: u32 = 12;
/// The attributes of an SVG that say where things are, and not what colour.
const GEOMETRY: [&str; 17] = [
    "d",
    "points",
    "transform",
    "x",
    "y",
    "width",
    "height",
    "cx",
    "cy",
    "r",
    "rx",
    "ry",
    "x1",
    "y1",
    "x2",
    "y2",
    "viewBox",
];

/// A picture without its colours.
enum Shape {
    /// How sharply each pixel of a small copy differs from its neighbours.
    Edges(Vec<u32>),
    Drawing(String),
}

pub(super) fn remarks(theme: &Theme, slots: &Slots) -> Vec<Remark> {
    let remark = |is_fault, cause| Remark { is_fault, fault: FileFault::new(THEME_FILE, Fault::new(None, cause)) };
    let (mut remarks, mut pieces) = (Vec::new(), Vec::<(&str, &str, Shape)>::new());
    for (slot, media) in slots.all().filter_map(|slot| Some((slot, theme.media_in(&slot.path)?))) {
        let (name, game) = (slot.name(), slot.path.split('.').next().unwrap_or_default());
        match Pixels::of(media).transpose() {
            Err(why) => {
                let cause = format!("`{name}` names {}, which is damaged: {}", Fault::quote(&media.name), why.trim());
                remarks.push(remark(true, cause));
            }
            Ok(pixels) if slot.group == SlotGroup::Pieces => {
                let flaw = pixels.as_ref().and_then(framing_flaw);
                let named = |flaw| format!("`{name}` names {}, which {flaw}", Fault::quote(&media.name));
                remarks.extend(flaw.map(|flaw| remark(false, named(flaw))));
                let shape =
                    pixels.map_or_else(|| Shape::Drawing(geometry(media)), |pixels| Shape::Edges(edges(&pixels)));
                let twin = pieces.iter().find(|(other_game, _, other)| *other_game == game && are_alike(&shape, other));
                remarks.extend(twin.map(|(_, other, _)| {
                    let advice = "some players cannot tell them apart; give each a shape or a mark of its own";
                    remark(false, format!("`{other}` and `{name}` differ by colour alone, so {advice}"))
                }));
                pieces.push((game, name, shape));
            }
            Ok(_) => {}
        }
    }
    remarks
}

/// Why a piece would sit badly in its cell. It follows the file's name.
fn framing_flaw(pixels: &Pixels) -> Option<&'static str> {
    let (right, bottom) = (pixels.width - 1, pixels.height - 1);
    let is_white = |(x, y)| pixels.at(x, y).iter().all(|&value| value > 240);
    if [(0, 0), (right, 0), (0, bottom), (right, bottom)].into_iter().all(is_white) {
        return Some("has a white background; save it as a PNG with a clear one");
    }
    let is_seen = |x, y| averaged(pixels, x, y)[3] > NO_EDGE;
    let columns = (0..SIDE).filter(|&x| (0..SIDE).any(|y| is_seen(x, y))).count();
    let rows = (0..SIDE).filter(|&y| (0..SIDE).any(|x| is_seen(x, y))).count();
    (5 * columns.max(rows) < 3 * SIDE).then_some("is mostly margin, and will look small; crop it")
}

fn are_alike(one: &Shape, other: &Shape) -> bool {
    match (one, other) {
        (Shape::Drawing(one), Shape::Drawing(other)) => one == other,
        (Shape::Edges(one), Shape::Edges(other)) => {
            let clear = one.iter().chain(other).filter(|&&edge| edge >= CLEAR_EDGE).count();
            25 * (unmatched(one, other) + unmatched(other, one)) <= clear
        }
        _ => false,
    }
}

/// The clear edges of one picture that have no edge at all near them in the other.
fn unmatched(one: &[u32], other: &[u32]) -> usize {
    let near = |at: usize| at.saturating_sub(1)..(at + 2).min(SIDE);
    let is_bare = |place: usize| near(place / SIDE).all(|y| near(place % SIDE).all(|x| other[y * SIDE + x] <= NO_EDGE));
    (0..one.len()).filter(|&place| one[place] >= CLEAR_EDGE && is_bare(place)).count()
}

fn edges(pixels: &Pixels) -> Vec<u32> {
    let small: Vec<[u32; 4]> = (0..SIDE * SIDE).map(|place| averaged(pixels, place % SIDE, place / SIDE)).collect();
    let step =
        |one: usize, other: usize| (0..4).map(|channel| small[one][channel].abs_diff(small[other][channel])).max();
    let edge = |place: usize| {
        let (right, below) =
            (place + usize::from(place % SIDE < SIDE - 1), Some(place + SIDE).filter(|&it| it < small.len()));
        step(place, right).max(step(place, below.unwrap_or(place))).unwrap_or(0)
    };
    (0..small.len()).map(edge).collect()
}

/// One pixel of a square copy, in which the picture is as large as fits, as it is in a cell.
fn averaged(pixels: &Pixels, x: usize, y: usize) -> [u32; 4] {
    const SAMPLES: usize = 4;
    let side = pixels.width.max(pixels.height);
    let source = |at: usize, sample: usize, length: usize| {
        ((at * SAMPLES + sample) * side / (SIDE * SAMPLES)).checked_sub((side - length) / 2).filter(|&it| it < length)
    };
    let mut sum = [0; 4];
    for sample in 0..SAMPLES * SAMPLES {
        if let Some((x, y)) = source(x, sample % SAMPLES, pixels.width).zip(source(y, sample / SAMPLES, pixels.height))
        {
            sum.iter_mut().zip(pixels.at(x, y)).for_each(|(sum, value)| *sum += value);
        }
    }
    sum.map(|sum| sum / (SAMPLES * SAMPLES) as u32)
}

/// Its shapes, lettering and embedded pictures, in order.
fn geometry(media: &Media) -> String {
    let text = str::from_utf8(&media.bytes).ok().filter(|_| media.kind == MediaKind::Svg).unwrap_or_default();
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let Ok(document) = Document::parse_with_options(text, options) else { return text.to_owned() };
    let mut geometry = String::new();
    for node in document.descendants().filter(|node| !node.tag_name().name().ends_with("Gradient")) {
        let placing = node.attributes().filter(|it| GEOMETRY.contains(&it.name()) || it.value().starts_with("data:"));
        geometry.extend(placing.flat_map(|attribute| [attribute.name(), attribute.value()]));
        geometry.extend(node.text().filter(|_| ["text", "tspan"].contains(&node.tag_name().name())));
    }
    geometry
}
