//! Writes a tune or a cue to standard output as raw stereo, 48 kHz, 32-bit floats.
//!
//! `render title 72`, `render sea:3 60` (a song at stage 3), `render crash 2` or
//! `render beep:crash 2`.

use std::error::Error;
use std::fmt::Debug;
use std::io::{Write, stdout};

use tanchi_sound::{Cue, Mixer, Song, Sound, Tune};

const RATE: u32 = 48_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, seconds] = &arguments[..] else {
        return Err("usage: render title|SONG:STAGE|CUE|beep:CUE SECONDS".into());
    };
    let mut mixer = Mixer::new(RATE);
    mixer.play(sound(name).ok_or(format!("no tune or cue is called {name}"))?);
    let mut second = vec![0.0; 2 * RATE as usize];
    for _ in 0..seconds.parse::<u32>()? {
        mixer.fill(&mut second, 2);
        let bytes: Vec<u8> = second.iter().flat_map(|s| s.to_ne_bytes()).collect();
        stdout().write_all(&bytes)?;
    }
    Ok(stdout().flush()?)
}

fn sound(name: &str) -> Option<Sound> {
    match name.split_once(':') {
        None if name == "title" => Some(Sound::Music(Some(Tune::Title))),
        None => named(&Cue::ALL, name).map(Sound::Cue),
        Some(("beep", cue)) => named(&Cue::ALL, cue).map(Sound::Beep),
        Some((song, stage)) => {
            let (song, stage) = (named(&Song::ALL, song)?, stage.parse().ok()?);
            Some(Sound::Music(Some(Tune::Play { song, stage })))
        }
    }
}

fn named<T: Copy + Debug>(all: &[T], name: &str) -> Option<T> {
    all.iter().copied().find(|one| format!("{one:?}").eq_ignore_ascii_case(name))
}
