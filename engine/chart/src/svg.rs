//! Writing SVG elements. A label may be a user's text, so all text is escaped.

use std::fmt::{self, Display, Write};

pub(crate) struct Element {
    name: &'static str,
    attributes: String,
    contents: String,
}

/// A length to one decimal place. It prints as integers, which keeps float formatting out of the WebAssembly.
#[derive(Clone, Copy)]
pub(crate) struct Length(pub f64);

impl Element {
    pub fn new(name: &'static str) -> Element {
        Element { name, attributes: String::new(), contents: String::new() }
    }

    pub fn svg(width: f64, height: f64) -> Element {
        Element::new("svg").set("viewBox", &format!("0 0 {} {}", Length(width), Length(height)))
    }

    pub fn rect(class: &str, (x, y): (f64, f64), width: f64, height: f64) -> Element {
        let corner = Element::new("rect").set("class", class).length("x", x).length("y", y);
        corner.length("width", width).length("height", height)
    }

    pub fn circle((x, y): (f64, f64), radius: f64) -> Element {
        Element::new("circle").length("cx", x).length("cy", y).length("r", radius)
    }

    /// `steps` are path commands, which go on from `start`.
    pub fn path(class: &str, (x, y): (f64, f64), steps: &str) -> Element {
        Element::new("path").set("class", class).set("d", &format!("M{} {}{steps}", Length(x), Length(y)))
    }

    /// A `polyline` or a `polygon`.
    pub fn through(name: &'static str, class: &str, points: &[(f64, f64)]) -> Element {
        let points: Vec<String> = points.iter().map(|&(x, y)| format!("{},{}", Length(x), Length(y))).collect();
        Element::new(name).set("class", class).set("points", &points.join(" "))
    }

    /// `anchor` is `start`, `middle` or `end`.
    pub fn label((x, y): (f64, f64), anchor: &str, text: &str) -> Element {
        Element::new("text").length("x", x).length("y", y).set("text-anchor", anchor).text(text)
    }

    pub fn set(mut self, name: &str, value: &str) -> Element {
        self.attributes += &format!(" {name}=\"{}\"", escaped(value));
        self
    }

    pub fn length(self, name: &str, value: f64) -> Element {
        self.set(name, &Length(value).to_string())
    }

    pub fn text(mut self, text: &str) -> Element {
        self.contents += &escaped(text);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Element>) -> Element {
        self.contents.extend(children.into_iter().map(|child| child.to_string()));
        self
    }
}

impl Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Element { name, attributes, contents } = self;
        match contents.is_empty() {
            true => write!(out, "<{name}{attributes}/>"),
            false => write!(out, "<{name}{attributes}>{contents}</{name}>"),
        }
    }
}

impl Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        if tenths < 0 {
            out.write_char('-')?;
        }
        match (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10) {
            (whole, 0) => write!(out, "{whole}"),
            (whole, fraction) => write!(out, "{whole}.{fraction}"),
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_stay_text_and_lengths_are_rounded_to_tenths() {
        let label = Element::label((-0.26, 12.0), "\"end", "<b> & co").to_string();
        assert_eq!(label, r#"<text x="-0.3" y="12" text-anchor="&quot;end">&lt;b&gt; &amp; co</text>"#);
    }
}
