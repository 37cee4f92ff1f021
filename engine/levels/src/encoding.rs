//! Bytes into text and back, in the encodings that editors save.

use tilefair_core::Fault;

const MARK: char = '\u{feff}';

/// UTF-16 is recognised by its byte-order mark alone; anything else must be UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    MarkedUtf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    pub(crate) fn of(bytes: &[u8]) -> Encoding {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Encoding::MarkedUtf8,
            [0xff, 0xfe, ..] => Encoding::Utf16Little,
            [0xfe, 0xff, ..] => Encoding::Utf16Big,
            _ => Encoding::Utf8,
        }
    }

    /// The text without its mark, its line ends untouched.
    pub(crate) fn decode(self, bytes: &[u8]) -> Result<String, Fault> {
        let text = match self {
            Encoding::Utf8 | Encoding::MarkedUtf8 => utf8(bytes)?,
            Encoding::Utf16Little => utf16(bytes, u16::from_le_bytes)?,
            Encoding::Utf16Big => utf16(bytes, u16::from_be_bytes)?,
        };
        match text.split_once('\0') {
            Some((before, _)) => Err(fault_after(before, "has a zero byte, so is not text; save it as UTF-8")),
            None => Ok(text.trim_start_matches(MARK).to_owned()),
        }
    }

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let marked = format!("{MARK}{text}");
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::MarkedUtf8 => marked.into(),
            Encoding::Utf16Little => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Big => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Turns each lone `\r` into `\n`. Every byte keeps its offset.
pub(crate) fn mend_line_ends(text: &str) -> String {
    let mend = |(at, letter)| if letter == '\r' && !text[at..].starts_with("\r\n") { '\n' } else { letter };
    if text.contains('\r') { text.char_indices().map(mend).collect() } else { text.to_owned() }
}

fn utf8(bytes: &[u8]) -> Result<String, Fault> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let before = str::from_utf8(&bytes[..error.valid_up_to()]).unwrap_or_default();
        fault_after(before, "is not in UTF-8; if it is text, save it as UTF-8")
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Fault> {
    const BROKEN: &str = "starts as UTF-16, but breaks off here";
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| fault_after(&text, BROKEN))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(fault_after(&text, BROKEN)) }
}

fn fault_after(before: &str, complaint: &str) -> Fault {
    let line = mend_line_ends(before).matches('\n').count() as u32 + 1;
    Fault::new(line, format!("this file {complaint}"))
}
