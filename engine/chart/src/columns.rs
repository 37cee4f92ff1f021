//! A column for each level of a campaign, as an SVG file that carries its own styles.

use crate::plot::{Plot, span_of_places};
use crate::svg::Element;

const MARGIN: f64 = 48.0;
const WIDTH: f64 = 840.0;
const HEIGHT: f64 = 200.0;
const STYLE: &str = "text{font:13px sans-serif;fill:#333}.paper{fill:#fff}.grid{stroke:#ddd}";

#[derive(Clone, Copy, Debug)]
pub struct Column<'a> {
    pub value: u32,
    /// One of the chart's `kinds`, or nothing for black.
    pub kind: &'a str,
    /// Whether it has a dot below it.
    pub is_marked: bool,
}

pub struct ColumnChart<'a> {
    pub title: &'a str,
    /// The value at the top, a multiple of 4 so that the grid's labels are whole.
    pub most: u32,
    /// Each kind's name and colour.
    pub kinds: &'a [(&'a str, &'a str)],
    /// What a dot means.
    pub mark: &'a str,
}

impl ColumnChart<'_> {
    pub fn to_svg(&self, columns: &[Column<'_>]) -> String {
        let span = span_of_places(columns.len());
        let plot = Plot { left: MARGIN, right: MARGIN + WIDTH, top: MARGIN, bottom: MARGIN + HEIGHT, span };
        let slot = WIDTH / (span.1 - span.0);
        let column = |(column, number): (&Column<'_>, u32)| {
            let (x, top) = (plot.x(number.into()), plot.y(f64::from(column.value) / f64::from(self.most)) - 2.0);
            let rect = Element::rect(column.kind, (x - slot / 2.0, top), (slot - 1.0).max(1.0), plot.bottom - top);
            [rect].into_iter().chain(column.is_marked.then(|| Element::circle((x, plot.bottom + 8.0), 3.0)))
        };
        let colours: String = self.kinds.iter().map(|(name, colour)| format!(".{name}{{fill:{colour}}}")).collect();
        let (width, height) = (WIDTH + 2.0 * MARGIN, HEIGHT + 2.0 * MARGIN);
        Element::svg(width, height)
            .set("xmlns", "http://www.w3.org/2000/svg")
            .children([
                Element::new("style").text(STYLE).text(&colours),
                Element::rect("paper", (0.0, 0.0), width, height),
            ])
            .children([Element::label((MARGIN, 24.0), "start", self.title)])
            .children(self.legend())
            .children(plot.grid(|quarter| (quarter * self.most / 4).to_string()))
            .children(columns.iter().zip(1..).flat_map(column))
            .children(plot.ticks(10, 28.0))
            .to_string()
    }

    fn legend(&self) -> impl Iterator<Item = Element> {
        let x = |place: usize| 500.0 + 84.0 * place as f64;
        let kinds = self.kinds.iter().enumerate().flat_map(move |(place, (name, _))| {
            [Element::rect(name, (x(place), 13.0), 12.0, 12.0), Element::label((x(place) + 17.0, 24.0), "start", name)]
        });
        let last = x(self.kinds.len());
        kinds.chain([Element::circle((last + 6.0, 19.0), 3.0), Element::label((last + 16.0, 24.0), "start", self.mark)])
    }
}
