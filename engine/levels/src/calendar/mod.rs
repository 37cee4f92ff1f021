//! Days and weeks, with no time and no zone.

/// The conversions through which serde keeps a value as its ISO text.
macro_rules! stored_as_text {
    ($kind:ident) => {
        impl From<$kind> for String {
            fn from(value: $kind) -> String {
                value.to_string()
            }
        }

        impl TryFrom<String> for $kind {
            type Error = <$kind as FromStr>::Err;

            fn try_from(text: String) -> Result<$kind, Self::Error> {
                text.parse()
            }
        }
    };
}

mod date;
mod week;

pub use self::date::{BadDate, Date, Weekday};
pub use self::week::{BadWeek, Week};
