//! The tunes. Each has an opening that ends on a question, its answer, a contrasting bridge and a sparse interlude.

mod blocks;
mod bubbles;
mod fruit;
mod home;
mod snow_firs;
mod snow_lanterns;
mod stars;

use super::tune::Tune;
use crate::place::Place;

impl Place {
    pub(super) fn tunes(self) -> &'static [&'static Tune] {
        match self {
            Self::Home => &[&home::TUNE],
            Self::Stars => &[&stars::TUNE],
            Self::Fruit => &[&fruit::TUNE],
            Self::Blocks => &[&blocks::TUNE],
            Self::Bubbles => &[&bubbles::TUNE],
            Self::Snow => &[&snow_lanterns::TUNE, &snow_firs::TUNE],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::notation::{Chord, read, read_melody};
    use super::*;

    fn tunes() -> impl Iterator<Item = &'static Tune> {
        Place::ALL.into_iter().flat_map(|place| place.tunes().iter().copied())
    }

    fn chords(symbols: &str) -> Vec<Chord> {
        symbols.split_whitespace().map(|symbol| Chord::parse(symbol).expect(symbol)).collect()
    }

    #[test]
    fn every_section_is_eight_whole_bars_of_legible_notes() {
        for tune in tunes() {
            for section in tune.form {
                let bars: Vec<_> = section.melody.split('|').map(|bar| bar.split_whitespace().count()).collect();
                assert_eq!(bars, [tune.bar; Tune::BARS_IN_SECTION], "{}", section.melody);
                assert_eq!(chords(section.chords).len(), Tune::BARS_IN_SECTION, "{}", section.chords);
                assert_eq!(read_melody(section.melody).len(), read(section.melody).count(), "{}", section.melody);
            }
        }
    }

    #[test]
    fn every_figure_is_one_whole_bar_of_legible_symbols() {
        let chord = Chord::parse("C").unwrap();
        for tune in tunes() {
            for figure in tune.figures.iter().chain(&tune.bass).chain([&tune.pulse]).filter(|text| !text.is_empty()) {
                assert_eq!(figure.split_whitespace().count(), tune.bar, "{figure}");
                assert!(read(figure).all(|symbol| !chord.pitches(symbol.what).is_empty()), "{figure}");
            }
        }
    }

    #[test]
    fn no_long_or_downbeat_note_grinds_a_semitone_above_its_chord() {
        for tune in tunes() {
            for section in tune.form {
                let chords = chords(section.chords);
                for note in read_melody(section.melody).iter().filter(|at| at.steps > 2 || at.step % tune.bar == 0) {
                    let bar = note.step / tune.bar;
                    assert!(!chords[bar].voicing.contains(note.what.up(-1)), "bar {} of {}", bar + 1, section.melody);
                }
            }
        }
    }
}
