//! Printing: results to standard output, all else to standard error. Colour is dropped where it is not wanted.

use std::fmt::Display;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use serde_json::Value;
use tilefair_core::Named;
use tilefair_levels::Level;
use tilefair_tools::figures::Column;

use crate::failure::{Failure, Outcome};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Prints a result that is meant for people, and a line end.
pub fn say(text: impl Display) -> Outcome {
    written(writeln!(anstream::stdout(), "{text}"))
}

/// Prints a result that is meant for programs, exactly as it is.
pub fn verbatim(text: &str) -> Outcome {
    written(io::stdout().write_all(text.as_bytes()))
}

pub fn json(value: &Value) -> Outcome {
    verbatim(&format!("{value}\n"))
}

fn written(result: io::Result<()>) -> Outcome {
    result.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::Refused(format!("the output cannot be written: {error}")),
    })
}

pub fn error(message: &str) {
    remark("error", AnsiColor::Red, message);
}

pub fn warning(message: &str) {
    remark("warning", AnsiColor::Yellow, message);
}

pub fn note(message: &str) {
    remark("note", AnsiColor::Cyan, message);
}

fn remark(kind: &str, colour: AnsiColor, message: &str) {
    let style = colour.on_default().bold();
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{kind}:{style:#} {}", printable(message));
}

/// A user's text, without the characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// A level's name, or failing that its label, and what kind of level it is.
pub fn heading(label: &str, level: &Level) -> String {
    let name = level.about.name.as_ref().map(|name| format!("{name} ({label})"));
    let kind: Vec<&str> = [level.game().name()].into_iter().chain(level.mode()).collect();
    format!("{STRONG}{}{STRONG:#}  {FAINT}{}{FAINT:#}", printable(name.as_deref().unwrap_or(label)), kind.join(", "))
}

/// An indented table. The first column is set to the left and the others, being figures, to the right.
pub fn table(columns: &[Column]) -> String {
    let width = |column: &Column| column.cells.iter().chain([&column.heading]).map(|cell| cell.chars().count()).max();
    let line = |cell: &dyn Fn(&Column) -> &str| -> String {
        let padded = |(place, column)| match (place, cell(column), width(column).unwrap_or(0)) {
            (0, cell, width) => format!("  {cell:<width$}"),
            (_, cell, width) => format!("  {cell:>width$}"),
        };
        columns.iter().enumerate().map(padded).collect()
    };
    let rows =
        (0..columns.first().map_or(0, |column| column.cells.len())).map(|row| line(&|column| &column.cells[row]));
    let headings = format!("{FAINT}{}{FAINT:#}", line(&|column| &column.heading));
    [headings].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}
