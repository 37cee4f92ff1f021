//! Writes the games' effects and the start of every soundtrack as WAV files, and prints their measurements.
//!
//! `cargo run --release -p tilefair-registry --example render_sounds -- DIR`

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;

use tilefair_registry::GAMES;
use tilefair_sound::checks::meter;
use tilefair_sound::{Sound, Soundtrack, mix};

const RATE: u32 = 48_000;
/// Long enough for a soundtrack of two tunes.
const MUSIC_SECONDS: f64 = 300.0;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write to")?);
    std::fs::create_dir_all(&folder)?;
    println!("{:<20} {:>8} {:>8} {:>8} {:>10}", "name", "seconds", "peak dB", "LUFS", "render ms");
    let soundtracks = || GAMES.iter().map(|game| game.view().soundtrack()).chain([Soundtrack::HOME]);
    for sound in Sound::SHARED.iter().chain(soundtracks().flat_map(Soundtrack::sounds)) {
        export(&folder, &format!("{sound:?}"), || sound.render(RATE), meter::loudest_moment)?;
    }
    for soundtrack in soundtracks() {
        export(
            &folder,
            &format!("{soundtrack:?}-music"),
            || mix(soundtrack, MUSIC_SECONDS, RATE),
            meter::overall_loudness,
        )?;
    }
    Ok(())
}

fn export(
    folder: &Path,
    name: &str,
    render: impl Fn() -> Vec<f32>,
    loudness: fn(&[f32], u32) -> f64,
) -> hound::Result<()> {
    let started = Instant::now();
    let samples = render();
    let milliseconds = started.elapsed().as_secs_f64() * 1000.0;
    let seconds = samples.len() as f32 / RATE as f32;
    let peak = 20.0 * meter::peak(&samples).log10();
    println!("{name:<20} {seconds:>8.2} {peak:>8.1} {:>8.1} {milliseconds:>10.2}", loudness(&samples, RATE));

    let format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: format };
    let mut file = hound::WavWriter::create(folder.join(name).with_extension("wav"), spec)?;
    for sample in samples {
        file.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    file.finalize()
}
