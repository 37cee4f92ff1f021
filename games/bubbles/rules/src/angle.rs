//! The directions that the launcher can point in.

use std::fmt;

/// A turn from the vertical in half degrees, negative to the left.
///
/// ```
/// use tilefair_bubbles_rules::Angle;
/// assert_eq!(Angle::parse("L12.5"), Some(Angle::from_half_degrees(-25)));
/// assert_eq!(Angle::from_degrees(30).to_string(), "r30");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Angle(i16);

impl Angle {
    pub const UP: Angle = Angle(0);
    /// No level lets the launcher turn further than this.
    pub const WIDEST: Angle = Angle::from_degrees(85);

    pub const fn from_half_degrees(half_degrees: i16) -> Angle {
        Angle(half_degrees)
    }

    /// So many whole degrees to the right.
    pub const fn from_degrees(degrees: u8) -> Angle {
        Angle(degrees as i16 * 2)
    }

    pub const fn half_degrees(self) -> i16 {
        self.0
    }

    pub const fn is_left(self) -> bool {
        self.0 < 0
    }

    /// The nearest angle that turns no further than `limit` to either side.
    pub fn within(self, limit: Angle) -> Angle {
        let reach = limit.0.saturating_abs();
        Angle(self.0.clamp(-reach, reach))
    }

    /// Every angle that turns no further than this one to either side, from left to right.
    pub fn sweep(self) -> impl DoubleEndedIterator<Item = Angle> + Clone {
        let reach = self.0.saturating_abs();
        (-reach..=reach).map(Angle)
    }

    /// Reads `up`, `l12.5` or `r30`, in either letter case.
    pub fn parse(text: &str) -> Option<Angle> {
        if text.eq_ignore_ascii_case("up") {
            return Some(Angle::UP);
        }
        let (side, degrees) = text.split_at_checked(1)?;
        let (whole, fraction) = degrees.split_once('.').unwrap_or((degrees, "0"));
        if fraction.is_empty() || !whole.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        let half = ["", "5"].iter().position(|&digits| digits == fraction.trim_end_matches('0'))?;
        let size = Angle::from_degrees(whole.parse().ok()?).0 + half as i16;
        match side {
            "l" | "L" => Some(Angle(-size)),
            "r" | "R" => Some(Angle(size)),
            _ => None,
        }
    }

    /// How far a shot goes sideways and upwards in one step, with 20 fractional bits. Neither is negative.
    pub(super) fn direction(self) -> (i64, i64) {
        let size = usize::from(self.within(Angle::WIDEST).0.unsigned_abs());
        (SINES[size].into(), SINES[SINES.len() - 1 - size].into())
    }
}

impl fmt::Display for Angle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Angle::UP {
            return out.write_str("up");
        }
        let (side, size) = (if self.is_left() { 'l' } else { 'r' }, self.0.unsigned_abs());
        write!(out, "{side}{}{}", size / 2, if size % 2 == 1 { ".5" } else { "" })
    }
}

/// The sine of each half degree from 0 to 90, times 2 to the 20th, rounded. These figures are rules.
const SINES: [u32; 181] = [
    0, 9150, 18300, 27449, 36595, 45738, 54878, 64014, 73145, 82270, 91389, 100502, 109606, 118702, 127789, 136867,
    145934, 154989, 164033, 173065, 182083, 191088, 200078, 209052, 218011, 226953, 235878, 244785, 253673, 262542,
    271391, 280220, 289027, 297812, 306574, 315313, 324028, 332718, 341383, 350022, 358634, 367219, 375776, 384304,
    392803, 401273, 409711, 418119, 426494, 434837, 443147, 451424, 459665, 467872, 476044, 484179, 492277, 500337,
    508360, 516344, 524288, 532193, 540057, 547879, 555661, 563399, 571095, 578748, 586356, 593920, 601438, 608911,
    616338, 623717, 631049, 638333, 645568, 652754, 659890, 666976, 674012, 680996, 687928, 694807, 701634, 708408,
    715127, 721792, 728402, 734957, 741455, 747897, 754282, 760610, 766880, 773091, 779244, 785337, 791370, 797343,
    803256, 809107, 814897, 820624, 826289, 831891, 837430, 842905, 848316, 853662, 858943, 864159, 869309, 874393,
    879410, 884360, 889243, 894058, 898805, 903484, 908093, 912634, 917105, 921507, 925838, 930098, 934288, 938407,
    942454, 946429, 950333, 954164, 957922, 961607, 965219, 968758, 972223, 975614, 978930, 982172, 985339, 988431,
    991448, 994389, 997255, 1000045, 1002758, 1005395, 1007956, 1010440, 1012847, 1015176, 1017429, 1019604, 1021701,
    1023721, 1025662, 1027526, 1029311, 1031017, 1032646, 1034195, 1035666, 1037058, 1038371, 1039605, 1040760,
    1041836, 1042832, 1043749, 1044586, 1045344, 1046022, 1046620, 1047139, 1047578, 1047937, 1048217, 1048416,
    1048536, 1048576,
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_holds_rounded_sines() {
        for (half_degrees, sine) in (0..).zip(SINES) {
            let exact = (f64::from(half_degrees) / 2.0).to_radians().sin() * f64::from(1 << 20);
            assert!((exact - f64::from(sine)).abs() <= 0.5, "{half_degrees}");
        }
    }

    #[test]
    fn only_half_degrees_are_angles() {
        for text in ["", "l", "l.5", "l1.", "l1.25", "l1.05", "r+3", "r-3", "x3", "é3", "l999", "l1.5.0"] {
            assert_eq!(Angle::parse(text), None, "{text}");
        }
        assert_eq!(["l0", "r2.0", "r2.50"].map(Angle::parse), [0, 4, 5].map(|size| Some(Angle(size))));
    }
}
