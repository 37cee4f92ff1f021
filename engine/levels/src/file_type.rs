//! Tells the type of a file that is not a level, so that its refusal can say what it seems to be.

use std::fmt;

use infer::MatcherType;

/// Those with a value carry their format's usual extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Picture(&'static str),
    Recording(&'static str),
    Document(&'static str),
    Archive(&'static str),
    OtherBinary(&'static str),
    Backup,
    RichText,
    Pdf,
    Json,
    Markup,
}

impl FileType {
    /// For a file that is not text.
    pub fn of_bytes(bytes: &[u8]) -> Option<FileType> {
        let found = infer::get(bytes)?;
        let format = found.extension();
        Some(match found.matcher_type() {
            MatcherType::Image => FileType::Picture(format),
            MatcherType::Audio | MatcherType::Video => FileType::Recording(format),
            MatcherType::Doc => FileType::Document(format),
            _ if ["zip", "gz", "7z", "rar", "tar"].contains(&format) => FileType::Archive(format),
            _ => FileType::OtherBinary(format),
        })
    }

    /// A level starts with a key or a comment, so no level is any of these.
    pub fn of_text(text: &str) -> Option<FileType> {
        let start: String = text.chars().filter(|letter| !letter.is_whitespace()).take(40).collect();
        let is_list = start.starts_with('[') && !start.trim_start_matches('[').starts_with(char::is_alphabetic);
        if start.starts_with("{\"format\":") && start.contains("\"tilefair\"") {
            Some(FileType::Backup)
        } else if start.starts_with("{\\rtf") {
            Some(FileType::RichText)
        } else if start.starts_with("%PDF") {
            Some(FileType::Pdf)
        } else if start.starts_with('{') || is_list {
            Some(FileType::Json)
        } else {
            start.starts_with('<').then_some(FileType::Markup)
        }
    }
}

/// A phrase to follow "this seems to be", for someone who meant to open a level.
impl fmt::Display for FileType {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let upper = str::to_ascii_uppercase;
        match self {
            FileType::Picture(format) => write!(out, "a picture ({})", upper(format)),
            FileType::Recording(format) => write!(out, "a recording ({})", upper(format)),
            FileType::Document(format) => {
                write!(out, "a document or spreadsheet ({}), which must be saved as plain text or CSV", upper(format))
            }
            FileType::Archive(format) => write!(out, "an archive ({}), which must be unpacked first", upper(format)),
            FileType::OtherBinary(format) => write!(out, "a file of the type {}", upper(format)),
            FileType::Backup => out.write_str("a backup of progress, which the app imports on its Records page"),
            FileType::RichText => out.write_str("rich text, which must be saved as plain text"),
            FileType::Pdf => out.write_str("a PDF document"),
            FileType::Json => out.write_str("JSON"),
            FileType::Markup => out.write_str("a web page, or other markup"),
        }
    }
}
