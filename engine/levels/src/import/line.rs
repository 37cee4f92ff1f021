//! A line of another program's file.

use tilefair_core::Fault;

/// A line that is not blank, trimmed.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.number, cause)
    }
}

/// The runs of lines between blank ones. A file with a blank line after every line is one run.
pub(super) fn blocks<'a, 'b>(lines: &'a [Line<'b>]) -> Vec<&'a [Line<'b>]> {
    let blocks: Vec<_> = lines.chunk_by(|above, below| above.number + 1 == below.number).collect();
    if blocks.len() == lines.len() && !lines.is_empty() { vec![lines] } else { blocks }
}
