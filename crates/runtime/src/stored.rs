//! The envelope of everything that is stored: JSON with a `format` number.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Why stored text could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It may be perfectly good, so it must be left as it is.
    #[error("it was made by a newer Tilefair (format {0})")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: u32,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Header {
    format: u32,
}

/// Something that outlives a release, and so carries the version of its format.
pub trait Stored: Serialize + DeserializeOwned {
    const FORMAT: u32;

    fn to_json(&self) -> String {
        serde_json::to_string(&Envelope { format: Self::FORMAT, contents: self }).unwrap_or_default()
    }

    fn from_json(text: &str) -> Result<Self, Unreadable> {
        let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
        match serde_json::from_str::<Header>(text).map_err(damaged)?.format {
            format if format > Self::FORMAT => Err(Unreadable::Newer(format)),
            _ => serde_json::from_str(text).map_err(damaged),
        }
    }
}
