//! Figures as people read them.

use tilefair_analysis::Interval;

/// A whole number with its thousands separated by commas.
pub fn whole(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0 { "-" } else { "" }, groups.join(","))
}

/// A measurement to at least three figures, without a fraction where it needs none.
pub fn rounded(value: f64) -> String {
    match value.abs() {
        size if size >= 100.0 || value.fract() == 0.0 => whole(value.round() as i64),
        10.0.. => format!("{value:.1}"),
        1.0.. => format!("{value:.2}"),
        _ => format!("{value:.3}"),
    }
}

/// A count and its noun, such as "1 move" or "2,000 moves".
pub fn counted(count: u64, noun: &str) -> String {
    let number = whole(count as i64);
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}ies"),
        None => format!("{number} {noun}s"),
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub fn percent_range(interval: Interval) -> String {
    format!("{:.1} to {:.1}", interval.low * 100.0, interval.high * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_grouped_and_rounded() {
        assert_eq!([whole(0), whole(999), whole(-1_234_567)], ["0", "999", "-1,234,567"]);
        assert_eq!([1234.5, 12.34, 1.234, 0.1234, 7.0].map(rounded), ["1,235", "12.3", "1.23", "0.123", "7"]);
        assert_eq!([counted(1, "try"), counted(2, "try"), counted(1000, "move")], ["1 try", "2 tries", "1,000 moves"]);
    }
}
