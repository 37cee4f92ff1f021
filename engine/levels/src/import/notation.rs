//! Undoes what chat apps, spreadsheets and scientific libraries do to a grid without changing its cells.

use super::row::{is_decimals, is_padding, words};

/// Every line keeps its number.
pub(super) fn plain_text(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for line in text.lines() {
        if is_decimals(line) && words(line).nth(1).is_some() {
            for field in line.split_inclusive(is_padding) {
                let number = field.trim_end_matches(is_padding);
                plain.push_str(whole_number(number).unwrap_or(number));
                plain.push_str(&field[number.len()..]);
            }
        } else if !line.trim_start().starts_with("```") {
            plain.push_str(line);
        }
        plain.push('\n');
    }
    plain
}

/// The digits of a whole number that is written as `3.0`, `3E+00` or `3.000e+00`.
fn whole_number(number: &str) -> Option<&str> {
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (digits, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let is_zero = |text: &str| !text.is_empty() && text.bytes().all(|digit| digit == b'0');
    (!digits.is_empty() && is_zero(fraction) && is_zero(exponent.trim_start_matches(['+', '-']))).then_some(digits)
}
