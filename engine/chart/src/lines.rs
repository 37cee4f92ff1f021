//! The report's charts of several win rates, each a line over the shading of its confidence interval.

use crate::plot::{Plot, ShadedRange, span_of_places, tick_step};
use crate::svg::Element;

/// One line's look. It has a shape as well as a colour, for those who cannot tell the colours apart.
#[derive(Clone, Copy, Debug)]
pub struct Series<'a> {
    /// The CSS class that gives its colour.
    pub class: &'a str,
    pub shape: MarkerShape,
}

#[derive(Clone, Copy, Debug)]
pub enum MarkerShape {
    Square,
    Circle,
    Diamond,
}

#[derive(Clone, Copy, Debug)]
pub struct LinePoint {
    pub count: u32,
    pub share: f64,
    /// The lowest and highest shares of the confidence interval.
    pub interval: (f64, f64),
}

/// What is added later is drawn on top.
pub struct LineChart {
    plot: Plot,
    svg: Element,
    parts: Vec<Element>,
}

impl Series<'_> {
    /// A short piece of the line with its marker, for a legend.
    pub fn swatch(&self) -> String {
        let svg = Element::svg(36.0, 14.0).set("class", self.class).length("width", 36.0).length("height", 14.0);
        let parts = [Element::path("line", (1.0, 7.0), "H35"), self.marker((18.0, 7.0))];
        svg.set("aria-hidden", "true").children(parts).to_string()
    }

    fn marker(&self, centre: (f64, f64)) -> Element {
        let outline = match self.shape {
            MarkerShape::Square => "m-4 -4h8v8h-8z",
            MarkerShape::Circle => "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0",
            MarkerShape::Diamond => "m0 -6l6 6l-6 6l-6 -6z",
        };
        Element::path("marker", centre, outline)
    }
}

impl LineChart {
    /// A wide chart of places numbered from 1, with room on the right for the labels of ranges.
    pub fn of_places(count: usize, description: &str, axis: &str) -> LineChart {
        LineChart::new((960.0, 340.0), 64.0, span_of_places(count), description, axis)
    }

    /// A chart of half the width, of the counts from 0 to `last`.
    pub fn up_to(last: u32, description: &str, axis: &str) -> LineChart {
        LineChart::new((460.0, 240.0), 12.0, (0.0, last.max(1).into()), description, axis)
    }

    fn new((width, height): (f64, f64), margin: f64, span: (f64, f64), description: &str, axis: &str) -> LineChart {
        let plot = Plot { left: 44.0, right: width - margin, top: 22.0, bottom: height - 42.0, span };
        let svg = Element::svg(width, height).set("class", "plot").set("role", "group").set("aria-label", description);
        let ticks = plot.ticks(tick_step(span.1 - span.0, width / 50.0), 19.0);
        let axis = Element::label(((plot.left + plot.right) / 2.0, height - 4.0), "middle", axis);
        let parts = plot.grid(|quarter| format!("{}%", quarter * 25)).chain(ticks).chain([axis]).collect();
        LineChart { plot, svg, parts }
    }

    pub fn shade(&mut self, range: &ShadedRange<'_>) {
        let (top, bottom) = self.plot.edges(range);
        let label = Element::label((self.plot.right + 10.0, (top + bottom) / 2.0 + 4.0), "start", range.label);
        self.parts.extend([self.plot.stripe(range), label]);
    }

    pub fn vertical_guide(&mut self, count: u32, label: &str) {
        let label = Element::label((self.plot.x(count.into()), self.plot.top - 9.0), "middle", label);
        self.parts.extend([self.plot.vertical_line("guide", count.into(), self.plot.top - 4.0), label]);
    }

    pub fn horizontal_guide(&mut self, share: f64) {
        self.parts.push(self.plot.horizontal_line("guide", share));
    }

    pub fn line(&mut self, series: Series<'_>, points: &[LinePoint]) {
        let highs = points.iter().map(|point| self.at(point.count, point.interval.1));
        let lows = points.iter().rev().map(|point| self.at(point.count, point.interval.0));
        let shade = Element::through("polygon", "shade", &highs.chain(lows).collect::<Vec<_>>());
        let line: Vec<_> = points.iter().map(|point| self.at(point.count, point.share)).collect();
        let line = Element::through("polyline", "line", &line);
        self.parts.push(Element::new("g").set("class", series.class).children([shade, line]));
    }

    /// A marker with a tooltip, which may be a link.
    pub fn marker(&mut self, series: Series<'_>, (count, share): (u32, f64), tooltip: &str, link: Option<&str>) {
        let group = link.map_or(Element::new("g"), |address| Element::new("a").set("href", address));
        let parts = [Element::new("title").text(tooltip), series.marker(self.at(count, share))];
        self.parts.push(group.set("class", series.class).children(parts));
    }

    pub fn into_svg(self) -> String {
        self.svg.children(self.parts).to_string()
    }

    fn at(&self, count: u32, share: f64) -> (f64, f64) {
        (self.plot.x(count.into()), self.plot.y(share))
    }
}
