//! Printing: results to standard output, all else to standard error. Colour is dropped where it is not wanted.

use std::fmt::Display;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use serde_json::Value;
use tilefair_levels::Level;
use tilefair_tools::level_files::LocatedLevel;
use tilefair_tools::rating_table::TableColumn;

use crate::escape::{self, printable};
use crate::failure::{CommandResult, Failure};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Prints a result that is meant for people, and a line end.
pub fn say(text: impl Display) -> CommandResult {
    written(writeln!(anstream::stdout(), "{text}"))
}

/// Prints a result that is meant for programs, exactly as it is.
pub fn verbatim(text: &str) -> CommandResult {
    written(io::stdout().write_all(text.as_bytes()))
}

pub fn json(value: &Value) -> CommandResult {
    verbatim(&escape::in_json(&format!("{value}\n")))
}

fn written(result: io::Result<()>) -> CommandResult {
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

/// What was assumed or left out in reading other programs' files.
pub fn import_notes(levels: &[LocatedLevel]) {
    for level in levels {
        level.notes.iter().for_each(|words| note(&format!("{}: {words}", level.path.display())));
    }
}

fn remark(kind: &str, colour: AnsiColor, message: &str) {
    let style = colour.on_default().bold();
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{kind}:{style:#} {}", printable(message));
}

/// Prints help, or a mistake in the arguments, which may quote any of them.
pub fn exit_with(error: &clap::Error) -> ! {
    let plain = error.render().to_string();
    if std::env::args_os().map(|word| word.to_string_lossy().into_owned()).all(|word| printable(&word) == word) {
        error.exit();
    }
    let _ = writeln!(io::stderr(), "{}", plain.lines().map(printable).collect::<Vec<_>>().join("\n"));
    std::process::exit(error.exit_code())
}

/// A level's name, or failing that its label, and what kind of level it is.
pub fn heading(label: &str, level: &Level) -> String {
    let name = level.about.name.as_ref().map(|name| format!("{name} ({label})"));
    let kind: Vec<&str> = [level.game().name()].into_iter().chain(level.mode()).collect();
    format!("{STRONG}{}{STRONG:#}  {FAINT}{}{FAINT:#}", printable(name.as_deref().unwrap_or(label)), kind.join(", "))
}

/// An indented table. The first column is set to the left and the others, being figures, to the right.
pub fn table(columns: &[TableColumn]) -> String {
    let width =
        |column: &TableColumn| column.cells.iter().chain([&column.heading]).map(|cell| cell.chars().count()).max();
    let line = |cell: &dyn Fn(&TableColumn) -> &str| -> String {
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
