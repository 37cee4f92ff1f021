//! Bytes into text and back, in the encodings that editors save: UTF-8, or UTF-16 with a byte-order mark.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use tilefair_core::Fault;

/// The text without its byte-order mark, its line ends untouched. Every file that we read goes through here.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    let (flaw, complaint) = match is_malformed {
        true if encoding == UTF_8 => (char::REPLACEMENT_CHARACTER, "is not in UTF-8; if it is text, save it as UTF-8"),
        true => (char::REPLACEMENT_CHARACTER, "starts as UTF-16, but breaks off here"),
        false => ('\0', "has a zero byte, so is not text; save it as UTF-8"),
    };
    match text.split_once(flaw) {
        Some((before, _)) => {
            let line = mend_line_ends(before).matches('\n').count() as u32 + 1;
            Err(Fault::new(line, format!("this file {complaint}")))
        }
        None => Ok(text.trim_start_matches('\u{feff}').to_owned()),
    }
}

/// Text in the encoding of the file that it came from. `encoding_rs` cannot write UTF-16.
pub(crate) fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match Encoding::for_bom(original).map(|(encoding, _)| encoding) {
        None => text.into(),
        Some(encoding) if encoding == UTF_16LE => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Some(encoding) if encoding == UTF_16BE => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        Some(_) => marked.into(),
    }
}

/// Turns each lone `\r` into `\n`. Every byte keeps its offset.
pub(crate) fn mend_line_ends(text: &str) -> String {
    let mend = |(at, letter)| if letter == '\r' && !text[at..].starts_with("\r\n") { '\n' } else { letter };
    if text.contains('\r') { text.char_indices().map(mend).collect() } else { text.to_owned() }
}
