//! The game IDs of Simon Tatham's Same Game, such as `3x2c3s2:1,1,2,3,3,2`.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Colour, Fault};
use tilefair_levels::Level;
use tilefair_levels::import::{self, Confidence, Importer};

use crate::rules::Stars;

pub(super) const IMPORTER: Importer = Importer {
    description: "a list of Same Game IDs",
    starts_data: |lines| is_id(&id_in(lines[0].text)),
    resembles,
    confidence: |_| Confidence::Certain,
    read: |lines, _| import::each(lines, |line| line.number, |line| level(&id_in(line.text), line.number)),
};

const SIDES: RangeInclusive<usize> = 1..=Cell::MAX_COLUMNS as usize;

/// The ID in a line, which may have words round it or be a web address; or else the line as it is.
fn id_in(text: &str) -> String {
    let text = [("%3A", ":"), ("%3a", ":"), ("%2C", ","), ("%2c", ",")]
        .iter()
        .fold(text.to_owned(), |text, (code, mark)| text.replace(code, mark));
    let at_colon = |(colon, _): (usize, &str)| {
        let start = text[..colon].trim_end_matches(|mark: char| mark.is_ascii_alphanumeric()).len();
        let rest =
            text[colon + 1..].trim_start_matches(|mark: char| mark.is_ascii_digit() || matches!(mark, ',' | ' '));
        let id = text[start..text.len() - rest.len()].trim_end_matches([',', ' ']);
        (text[start..colon].contains(['x', 'X']) && id.contains(',') && is_id(id)).then(|| id.to_owned())
    };
    text.match_indices(':').find_map(at_colon).unwrap_or_else(|| text.clone())
}

/// Whether a line has the outline of an ID, or of a random seed, which `level` refuses by name.
fn is_id(text: &str) -> bool {
    text.split_once([':', '#']).is_some_and(|(settings, cells)| {
        let settings = settings.trim_end();
        settings.starts_with(|first: char| first.is_ascii_digit())
            && settings.chars().all(|mark| mark.is_ascii_alphanumeric())
            && cells.trim_start().starts_with(|first: char| first.is_ascii_digit())
            && (cells.contains(',') || settings.contains(['x', 'X']))
    })
}

/// Whether a line has a list of cells, as an ID does.
fn resembles(text: &str, _id: &str) -> bool {
    text.split(',').filter(|field| field.trim().parse::<u8>().is_ok()).count() >= 3
}

pub(super) fn level(id: &str, line: u32) -> Result<Level, Fault> {
    let (keys, rows) = read(id).map_err(|cause| Fault::new(line, cause))?;
    let scoring = format!("tatham{}", keys.scoring);
    let keys = [("game", "stars".into()), ("mode", "classic".into()), ("scoring", scoring.into())];
    import::level::<Stars>(&keys, &rows, line, false)
}

fn read(text: &str) -> Result<(Settings, Vec<String>), String> {
    let Some((settings, cells)) = text.split_once(':') else {
        let advice = if is_id(text) { "; it is a random seed, so copy the game ID instead" } else { "" };
        return Err(format!("{} is not a Same Game ID such as `3x2c3s2:1,1,2,3,3,2`{advice}", Fault::quote(text)));
    };
    let settings = Settings::read(&settings.trim_end().to_ascii_lowercase())?;
    let (width, height, count) = (settings.width, settings.height, cells.split(',').count());
    if count != width * height {
        return Err(format!("this ID has {count} cells, but a board of {width} by {height} has {}", width * height));
    }
    let letters: Vec<char> = cells.split(',').map(|cell| settings.letter(cell.trim())).collect::<Result<_, _>>()?;
    Ok((settings, letters.chunks(width).map(String::from_iter).collect()))
}

#[derive(Clone, Copy)]
struct Settings {
    width: usize,
    height: usize,
    colours: usize,
    scoring: usize,
}

impl Settings {
    fn read(text: &str) -> Result<Settings, String> {
        let mut rest = text;
        let width = take(&mut rest, "", "width", SIDES)?.unwrap_or_default();
        let height = take(&mut rest, "x", "height", SIDES)?.unwrap_or(width);
        let colours = take(&mut rest, "c", "number of colours", 1..=Colour::ALL.len())?.unwrap_or(3);
        let scoring = take(&mut rest, "s", "scoring system", 1..=2)?.unwrap_or(2);
        // A final `r` says only how the board was generated.
        match rest {
            "" | "r" => Ok(Settings { width, height, colours, scoring }),
            _ => Err(format!("the settings {} should look like `15x10c3s2`", Fault::quote(text))),
        }
    }

    fn letter(self, cell: &str) -> Result<char, String> {
        match cell.parse::<usize>() {
            Ok(0) => Ok('.'),
            Ok(number) if number <= self.colours => Ok(Colour::ALL[number - 1].letter()),
            _ => Err(format!("{} is not a cell of this ID, which are 0 to {}", Fault::quote(cell), self.colours)),
        }
    }
}

/// Takes a letter and its number off the front of the settings, if that letter comes next.
fn take(rest: &mut &str, letter: &str, name: &str, limits: RangeInclusive<usize>) -> Result<Option<usize>, String> {
    let Some(after) = rest.strip_prefix(letter) else { return Ok(None) };
    let (digits, after) = after.split_at(after.find(|mark: char| !mark.is_ascii_digit()).unwrap_or(after.len()));
    *rest = after;
    let number = digits.parse().ok().filter(|number| limits.contains(number));
    let (least, most) = limits.into_inner();
    number
        .map(Some)
        .ok_or_else(|| format!("the {name} is {}, but the limit is {least} to {most}", Fault::quote(digits)))
}
