//! Bytes into text and back, in the encodings that editors save: UTF-8, or UTF-16 with a byte-order mark.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use tilefair_core::Fault;

/// The text without its byte-order mark, its line ends untouched. Every file that we read goes through here.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    #[cfg(not(target_family = "wasm"))]
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    #[cfg(target_family = "wasm")]
    let (text, encoding, is_malformed) = decode_without_tables(bytes);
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

/// What `UTF_8.decode` gives. That call links the tables of every legacy encoding, which adds 130 kB to the download.
#[cfg(any(target_family = "wasm", test))]
fn decode_without_tables(bytes: &[u8]) -> (String, &'static Encoding, bool) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark..];
    if encoding == UTF_8 {
        return (String::from_utf8_lossy(bytes).into_owned(), encoding, str::from_utf8(bytes).is_err());
    }
    let (pairs, odd_byte) = bytes.as_chunks();
    let unit = if encoding == UTF_16LE { u16::from_le_bytes } else { u16::from_be_bytes };
    // Half a unit is as broken as half a surrogate pair.
    let units: Vec<u16> = pairs.iter().copied().map(unit).chain(odd_byte.first().map(|_| 0xd800)).collect();
    (String::from_utf16_lossy(&units), encoding, String::from_utf16(&units).is_err())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browser_decodes_as_the_library_does() {
        let files: [&[u8]; 8] = [
            b"",
            b"caf\xc3\xa9",
            b"\xef\xbb\xbfa\r\n",
            b"caf\xe9\n",
            b"\xff\xfea\0\x3c\xd8\x49\xdf",
            b"\xfe\xff\0a\0\n",
            b"\xff\xfea\0\n\0b",
            b"\xff\xfe\x3c\xd8a\0",
        ];
        for bytes in files {
            let (text, encoding, is_malformed) = UTF_8.decode(bytes);
            assert_eq!(decode_without_tables(bytes), (text.into_owned(), encoding, is_malformed), "{bytes:?}");
        }
    }
}
