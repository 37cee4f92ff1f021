//! Whole numbers as people type them.

/// What was typed is not one whole number, or could be either of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnreadableNumber;

/// What may stand between groups of three digits. A full stop may not, because `4.000` is also 4.
const GROUP_SEPARATORS: [char; 8] = [',', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’', '_'];

/// Takes `4,000`, `4 000`, `12.` and `12.0`, and the full-width digits of East Asian keyboards.
pub(crate) fn read_number(typed: &str) -> Result<i64, UnreadableNumber> {
    let typed: String = typed.trim().chars().map(narrowed).collect();
    let (sign, digits) = match typed.strip_prefix(['-', '−']) {
        Some(digits) => ("-", digits),
        None => ("", typed.strip_prefix('+').unwrap_or(&typed)),
    };
    let whole = match digits.rsplit_once(['.', ',']) {
        Some((whole, "" | "0" | "00")) => whole,
        _ => digits,
    };
    let groups: Vec<&str> = whole.split(GROUP_SEPARATORS).collect();
    let is_grouped_well = match groups.as_slice() {
        [first, rest @ ..] if !rest.is_empty() => {
            (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3)
        }
        _ => true,
    };
    let digits = groups.concat();
    let is_number = is_grouped_well && digits.bytes().all(|digit| digit.is_ascii_digit());
    format!("{sign}{digits}").parse().ok().filter(|_| is_number).ok_or(UnreadableNumber)
}

/// The ASCII form of a full-width character.
fn narrowed(letter: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    if ('！'..='～').contains(&letter) { char::from_u32(letter as u32 - OFFSET).unwrap_or(letter) } else { letter }
}
