//! A theme's colours, and whether words can be read on them.

use super::Theme;
use crate::slots::COLOURS;

/// WCAG's least ratios of contrast, for large or bold words and for others.
const FOR_LARGE: f32 = 3.0;
const FOR_SMALL: f32 = 4.5;

/// `#rrggbb`, from three or six digits.
pub(super) fn parse(text: &str) -> Option<String> {
    let digits = text.trim().trim_start_matches('#').to_ascii_lowercase();
    let digits = if digits.len() == 3 { digits.chars().flat_map(|digit| [digit, digit]).collect() } else { digits };
    (digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit())).then(|| format!("#{digits}"))
}

/// Keys of the theme's `[colours]`, each with words that follow its name.
pub(super) fn hard_to_read(theme: &Theme) -> Vec<(&'static str, &'static str)> {
    let brightness = |key: &str| {
        let ours = COLOURS.iter().find(|(name, ..)| *name == key).map(|(.., ours)| *ours);
        theme.colours.get(key).map(String::as_str).or(ours).map_or(0.0, luminance) + 0.05
    };
    let too_light = ["button", "menu", "ribbon", "panel"].into_iter().filter(|key| 1.05 / brightness(key) < FOR_LARGE);
    let (card, ink) = (brightness("card"), brightness("ink"));
    let own = if theme.colours.contains_key("ink") { "ink" } else { "card" };
    let faint =
        (card / ink < FOR_SMALL).then_some((own, "makes a card hard to read; it needs dark `ink` on a light `card`"));
    too_light.map(|key| (key, "is too light for the white words on it")).chain(faint).collect()
}

fn luminance(colour: &str) -> f32 {
    let [_, channels @ ..] = u32::from_str_radix(&colour[1..], 16).unwrap_or(0).to_be_bytes();
    let linear = |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
    channels.into_iter().zip([0.2126, 0.7152, 0.0722]).map(|(it, weight)| weight * linear(f32::from(it) / 255.0)).sum()
}
