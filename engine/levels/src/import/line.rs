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
