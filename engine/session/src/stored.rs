//! The envelope of everything that is stored: JSON with a `format` number.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Why stored text could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// It may be perfectly good, so it must be left as it is.
    #[error("it was made by a newer Tilefair (format {0})")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is too large: the limit is {0}")]
    TooLarge(&'static str),
    #[error("it names a daily that this version of Tilefair does not have")]
    UnknownDaily,
}

#[derive(Deserialize)]
struct Header {
    format: u32,
}

const OPENING: &str = "{\"format\":";

/// Something that outlives a release, and so carries the version of its format. It must be a struct with named fields.
pub trait Stored: Serialize + DeserializeOwned {
    const FORMAT: u32;

    fn to_json(&self) -> String {
        let contents = serde_json::to_string(self).unwrap_or_default();
        let fields = contents.strip_prefix('{').unwrap_or("}");
        format!("{OPENING}{}{}{fields}", Self::FORMAT, if fields == "}" { "" } else { "," })
    }

    fn from_json(text: &str) -> Result<Self, DecodeError> {
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Header>(text).map_err(damaged)?.format {
            format if format > Self::FORMAT => Err(DecodeError::Newer(format)),
            _ => serde_json::from_str(text).map_err(damaged),
        }
    }
}

fn damaged(error: serde_json::Error) -> DecodeError {
    DecodeError::Damaged(error.to_string())
}

/// The format that a text claims. It is asked on every move, so text as we write it is not read past the number.
pub fn format_of(text: &str) -> Option<u32> {
    let quickly = || text.strip_prefix(OPENING)?.split([',', '}']).next()?.parse().ok();
    quickly().or_else(|| serde_json::from_str(text).ok().map(|Header { format }| format))
}
