//! Why a file or a level is refused.

use std::fmt;

use crate::Cell;

/// A refusal: its cause and, where the input has lines, the line. Whoever opened the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: Option<u32>,
    pub cause: String,
    /// The cells that cause it, for an editor to mark.
    pub cells: Vec<Cell>,
}

impl Fault {
    pub fn new(line: impl Into<Option<u32>>, cause: impl Into<String>) -> Fault {
        Fault { line: line.into(), cause: cause.into(), cells: Vec::new() }
    }

    pub fn on_cells(self, cells: impl IntoIterator<Item = Cell>) -> Fault {
        Fault { cells: cells.into_iter().collect(), ..self }
    }

    /// The message as compilers write it: `tide.toml:7: cause`.
    pub fn in_file(&self, file: impl fmt::Display) -> String {
        match self.line {
            Some(line) => format!("{file}:{line}: {}", self.cause),
            None => format!("{file}: {}", self.cause),
        }
    }

    /// A user's text, made fit to quote in a cause: short, and free of control characters.
    pub fn quote(text: &str) -> String {
        const LONGEST: usize = 40;
        let visible = |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
        let start: String = text.chars().take(LONGEST).map(visible).collect();
        let rest = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
        format!("`{start}{rest}`")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Fault {}
