//! Names a file that is none of ours, so that its refusal can say what it seems to be.

use infer::MatcherType;

/// A phrase to follow "this seems to be", if the file's type can be told.
pub fn file_type(bytes: &[u8]) -> Option<String> {
    let found = infer::get(bytes)?;
    let format = found.extension().to_uppercase();
    Some(match found.matcher_type() {
        MatcherType::Image => format!("a picture ({format})"),
        MatcherType::Audio | MatcherType::Video => format!("a recording ({format})"),
        MatcherType::Doc => format!("a document or spreadsheet ({format}), which must be saved as plain text or CSV"),
        _ if ["ZIP", "GZ", "7Z", "RAR", "TAR"].contains(&format.as_str()) => {
            format!("an archive ({format}), which must be unpacked first")
        }
        _ => format!("a file of the type {format}"),
    })
}

/// The same for text. A level starts with a key or a comment, so no level is any of these.
pub(crate) fn text_type(text: &str) -> Option<&'static str> {
    let start: String = text.chars().filter(|letter| !letter.is_whitespace()).take(40).collect();
    let is_list = start.starts_with('[') && !start.trim_start_matches('[').starts_with(char::is_alphabetic);
    if start.starts_with("{\"format\":") && start.contains("\"tilefair\"") {
        Some("a backup of progress, which the app imports on its Records page")
    } else if start.starts_with("{\\rtf") {
        Some("rich text, which must be saved as plain text")
    } else if start.starts_with("%PDF") {
        Some("a PDF document")
    } else if start.starts_with('{') || is_list {
        Some("JSON")
    } else {
        start.starts_with('<').then_some("a web page, or other markup")
    }
}
