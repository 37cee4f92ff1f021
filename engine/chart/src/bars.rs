//! The report's horizontal bars.

use crate::svg::{Element, Length};

const WIDTH: f64 = 460.0;
const START: f64 = 74.0;
const LENGTH: f64 = 314.0;
const ROW: f64 = 58.0;

#[derive(Clone, Debug)]
pub struct Bar<'a> {
    /// Written before the bar, and also the CSS class that gives its colour.
    pub name: &'a str,
    /// How much of its track it fills, from 0 to 1.
    pub share: f64,
    /// The lowest and highest shares of a confidence interval.
    pub whiskers: Option<(f64, f64)>,
    /// Written after the bar.
    pub value: String,
}

pub fn bar_chart(description: &str, bars: &[Bar<'_>]) -> String {
    let svg = Element::svg(WIDTH, ROW * bars.len() as f64 + 16.0).set("class", "plot").set("role", "group");
    let rows = bars.iter().zip(0..).map(|(bar, place)| row(bar, ROW * (f64::from(place) + 0.5) + 8.0));
    svg.set("aria-label", description).children(rows).to_string()
}

fn row(bar: &Bar<'_>, y: f64) -> Element {
    let label = |x, anchor, text| Element::label((x, y + 5.0), anchor, text).set("class", "strong");
    let rect = |class, share: f64| Element::rect(class, (START, y - 14.0), share * LENGTH, 28.0).length("rx", 7.0);
    let whiskers = bar.whiskers.map(|(low, high)| {
        let steps = format!("v12m0 -6H{}m0 -6v12", Length(START + high * LENGTH));
        Element::path("whisker", (START + low * LENGTH, y - 6.0), &steps)
    });
    let parts = [label(0.0, "start", bar.name), rect("track", 1.0), rect("bar", bar.share)];
    Element::new("g")
        .set("class", bar.name)
        .children(parts)
        .children(whiskers)
        .children([label(WIDTH, "end", &bar.value)])
}
