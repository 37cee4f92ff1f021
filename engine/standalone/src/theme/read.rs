//! Reads `theme.toml`, going on past each fault so that one run names them all.

use tilefair_core::{Fault, Item, Keys, Value};
use tilefair_levels::{FileFault, decode, read_keys};
use unicode_normalization::UnicodeNormalization;

use super::files::{self, ThemeFiles};
use super::{Media, MediaKind, Remark, THEME_FILE, Theme, ThemeReading, colours, words};
use crate::shown_text::is_shown_text;
use crate::slots::{COLOURS, SHARE, Slot, SlotGroup, Slots};

const FORMAT: u32 = 1;
const TABLES: [&str; 5] = ["colours", "pictures", "sounds", "words", "text"];
/// Past this a picture slows the first level without looking any better, as a cell is at most about 300 pixels wide.
const AMPLE_SPRITE_BYTES: usize = 400_000;
/// All of a theme is held in memory, and a sheet's pictures twice over.
const MOST_BYTES_IN_ALL: usize = 128 << 20;

struct Reader<'a> {
    files: &'a dyn ThemeFiles,
    names: Vec<String>,
    slots: &'a Slots,
    /// Each `FILE.KEY` with its text.
    sentences: Option<Vec<(String, &'a str)>>,
    bytes_so_far: usize,
    reading: ThemeReading,
}

impl Theme {
    /// Its words are held against the site's `catalogue`, if that is at hand.
    pub fn read(files: &dyn ThemeFiles, slots: &Slots, catalogue: Option<&str>) -> ThemeReading {
        let sentence = |(file, key, text)| (format!("{file}.{key}"), text);
        let games: Vec<_> = slots.games.iter().map(|game| game.game).collect();
        let shown =
            |catalogue| tilefair_text::entries(catalogue).filter(|(file, ..)| is_shown_text(file, slots, &games));
        let sentences = catalogue.map(|catalogue| shown(catalogue).map(sentence).collect());
        let (names, reading) = (files.names(), ThemeReading::default());
        let mut reader = Reader { files, names, slots, sentences, bytes_so_far: 0, reading };
        let read = reader.keys().and_then(|keys| reader.read(&keys));
        reader.note(read);
        reader.reading
    }
}

impl Reader<'_> {
    fn keys(&self) -> Result<Keys, Fault> {
        let bytes = files::find(&self.names, THEME_FILE).and_then(|name| self.files.read(name));
        let bytes = bytes.map_err(|cause| Fault::new(None, format!("this file {cause}")))?;
        read_keys(&decode(&bytes)?.replace("\r\n", "\n").replace('\r', "\n")).map_err(with_advice_on_backslashes)
    }

    fn read(&mut self, keys: &Keys) -> Result<(), Fault> {
        if keys.number("format", 1..=u32::MAX)?.is_some_and(|format| format > FORMAT) {
            return Err(keys.fault("format", "is of a later release; a newer Tilefair is needed"));
        }
        let games = self.slots.games.iter().map(|game| game.game.name());
        let known: Vec<&str> =
            ["format", "title", "description", "address", "colors"].into_iter().chain(TABLES).chain(games).collect();
        self.each(keys, &known, |reader, name, item| {
            let theme = &mut reader.reading.theme;
            match name {
                "format" => {}
                "title" => theme.title = Some(line(name, item)?),
                "description" => theme.description = Some(line(name, item)?),
                "address" => theme.address = Some(address(item)?),
                "colours" | "colors" => reader.colours(item.table(name)?),
                "words" => reader.words(item.table(name)?),
                "text" => reader.sentences(item.table(name)?, ""),
                "pictures" | "sounds" => reader.slots(name, item.table(name)?),
                game => reader.each(item.table(game)?, &["pictures", "sounds"], |reader, table, item| {
                    item.table(table).map(|keys| reader.slots(&format!("{game}.{table}"), keys))
                }),
            }
            Ok(())
        });
        Ok(())
    }

    /// Reads each key that is known, and notes a fault for each that is not.
    fn each(&mut self, keys: &Keys, known: &[&str], read: impl Fn(&mut Self, &str, &Item) -> Result<(), Fault>) {
        for (name, item) in keys.iter() {
            let known = refuse_unknown(name, item, known).map_err(|fault| self.misplaced(name, item).unwrap_or(fault));
            let outcome = known.and_then(|()| read(self, name, item));
            self.note(outcome);
        }
    }

    /// A slot, or a table of them, that is not under its heading.
    fn misplaced(&self, name: &str, item: &Item) -> Option<Fault> {
        let inner = item.table(name).ok().and_then(|keys| keys.iter().next()).map(|(inner, _)| inner);
        let slot = self.slots.all().find(|slot| slot.name() == inner.unwrap_or(name))?;
        let (name, inner, table) = (Fault::quote(name), Fault::quote(slot.name()), slot.table());
        Some(Fault::new(item.line, format!("unknown key {name}; {inner} belongs under [{table}]")))
    }

    fn colours(&mut self, keys: &Keys) {
        self.each(keys, &COLOURS.map(|(name, ..)| name), |reader, name, item| {
            let text = item.text(name)?;
            let complaint = format!("is {}, but a colour is written as \"#3a7d44\"", Fault::quote(text));
            let colour = colours::parse(text).ok_or_else(|| item.fault(name, &complaint))?;
            reader.reading.theme.colours.insert(name.to_owned(), colour);
            Ok(())
        });
        for (name, complaint) in colours::hard_to_read(&self.reading.theme) {
            self.warn(keys.fault(name, complaint));
        }
    }

    fn slots(&mut self, table: &str, keys: &Keys) {
        let slots: Vec<&Slot> = self.slots.all().filter(|slot| slot.table() == table).collect();
        let known: Vec<&str> = slots.iter().map(|slot| slot.name()).collect();
        for (name, item) in keys.iter() {
            let outcome = match slots.iter().find(|slot| slot.name() == name.replace(['-', ' '], "_")) {
                Some(slot) => self.fill(slot, item),
                None => Err(self.unknown_slot(table, name, item, &known)),
            };
            self.note(outcome);
        }
    }

    fn unknown_slot(&self, table: &str, name: &str, item: &Item, known: &[&str]) -> Fault {
        let elsewhere = self.slots.all().find(|slot| slot.name() == name);
        let advice = match (elsewhere, refuse_unknown(name, item, known)) {
            (Some(slot), _) => format!("; it belongs under [{}]", slot.table()),
            (_, Err(fault)) => fault.cause.rfind("; did").map_or(String::new(), |at| fault.cause[at..].to_owned()),
            _ => String::new(),
        };
        Fault::new(item.line, format!("unknown slot {} in [{table}]{advice}", Fault::quote(name)))
    }

    fn fill(&mut self, slot: &Slot, item: &Item) -> Result<(), Fault> {
        let written = item.text(slot.name())?;
        let about = |cause: &str| item.fault(slot.name(), &format!("names {}, which {cause}", Fault::quote(written)));
        let media = self.open(slot, written).map_err(|cause| about(&cause))?;
        let is_heavy = slot.group != SlotGroup::Site && media.size.0 > 0 && media.bytes.len() > AMPLE_SPRITE_BYTES;
        let own = [
            is_heavy.then_some("will slow the first level; 256 pixels a cell is plenty"),
            (slot.path == SHARE && media.kind == MediaKind::Svg).then_some("few sites show; use a PNG or a JPEG"),
        ];
        media.warnings.iter().copied().chain(own.into_iter().flatten()).for_each(|cause| self.warn(about(cause)));
        self.reading.theme.media.insert(slot.path.clone(), media);
        Ok(())
    }

    fn open(&mut self, slot: &Slot, written: &str) -> Result<Media, String> {
        if self.bytes_so_far > MOST_BYTES_IN_ALL {
            return Err("is past the limit of 128 MiB for a whole theme".to_owned());
        }
        let name = files::find(&self.names, written)?;
        let bytes = self.files.read(name)?;
        self.bytes_so_far += bytes.len();
        if slot.group == SlotGroup::Sounds { Media::sound(name, bytes) } else { Media::picture(name, bytes) }
    }

    fn words(&mut self, keys: &Keys) {
        for (ours, item) in keys.iter().filter(|(ours, _)| !ours.trim().is_empty()) {
            let outcome =
                line(ours, item).map(|theirs| self.reading.theme.words.insert(ours.trim().to_owned(), theirs));
            self.note(outcome.map(drop));
            let Some(sentences) = &self.sentences else { continue };
            let is_said = |word: &str| sentences.iter().any(|(_, text)| words::is_said(text, word));
            let forgotten =
                words::plurals(ours).into_iter().find(|plural| keys.get(plural).is_none() && is_said(plural));
            let complaint = match forgotten {
                Some(plural) => format!("changes, but `{plural}` does not; add it"),
                None if is_said(ours) || self.slots.games.iter().any(|game| game.nouns.iter().any(|it| it == ours)) => {
                    continue;
                }
                None => "is not a word that the games say".to_owned(),
            };
            self.warn(Fault::new(item.line, format!("{} {complaint}", Fault::quote(ours))));
        }
    }

    /// A key is the same with or without quotes round its dots.
    fn sentences(&mut self, keys: &Keys, prefix: &str) {
        for (name, item) in keys.iter() {
            let key = format!("{prefix}{name}");
            if let Value::Table(inner) = &item.value {
                self.sentences(inner, &format!("{key}."));
            } else {
                let outcome = self.sentence(&key, item).map(|text| self.reading.theme.text.insert(key, text));
                self.note(outcome.map(drop));
            }
        }
    }

    fn sentence(&self, key: &str, item: &Item) -> Result<String, Fault> {
        let theirs = line(key, item)?;
        let Some(sentences) = &self.sentences else { return Ok(theirs) };
        refuse_unknown(key, item, &sentences.iter().map(|(key, _)| key.as_str()).collect::<Vec<_>>())?;
        // The forms of a plural share their placeholders.
        let family = |key: &'_ str| key.strip_suffix(".one").or(key.strip_suffix(".other")).unwrap_or(key).to_owned();
        let ours = sentences.iter().filter(|(other, _)| family(other) == family(key));
        let offered: Vec<&str> = ours.flat_map(|(_, text)| words::placeholders(text)).collect();
        if let Some(unknown) = words::placeholders(&theirs).find(|name| !offered.contains(name)) {
            return Err(item.fault(key, &format!("has no placeholder {}", Fault::quote(&format!("{{{unknown}}}")))));
        }
        Ok(theirs)
    }

    fn note(&mut self, outcome: Result<(), Fault>) {
        let remark = |fault| Remark { is_fault: true, fault: FileFault::new(THEME_FILE, fault) };
        self.reading.remarks.extend(outcome.err().map(remark));
    }

    fn warn(&mut self, fault: Fault) {
        self.reading.remarks.push(Remark { is_fault: false, fault: FileFault::new(THEME_FILE, fault) });
    }
}

fn refuse_unknown(name: &str, item: &Item, known: &[&str]) -> Result<(), Fault> {
    Keys::from_iter([(name.to_owned(), item.clone())]).refuse_unknown(known)
}

fn with_advice_on_backslashes(fault: Fault) -> Fault {
    let advice = if fault.cause.contains("escape") { "; in a file's name, write / for \\" } else { "" };
    Fault { cause: fault.cause + advice, ..fault }
}

fn line(name: &str, item: &Item) -> Result<String, Fault> {
    match item.text(name)?.trim() {
        "" => Err(item.fault(name, "is empty; leave it out to keep ours")),
        text if text.contains(char::is_control) => Err(item.fault(name, "must be one line of text")),
        text => Ok(text.nfc().collect()),
    }
}

fn address(item: &Item) -> Result<String, Fault> {
    let address = line("address", item)?;
    if !(address.starts_with("https://") || address.starts_with("http://")) {
        return Err(item.fault("address", "must start with https://"));
    }
    Ok(format!("{}/", address.trim_end_matches("index.html").trim_end_matches('/')))
}
