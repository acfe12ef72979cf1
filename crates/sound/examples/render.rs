//! Writes a tune or a cue to standard output as raw stereo, 48 kHz, 32-bit floats.
//!
//! `render title 72`, `render 3 60` (the tune for play at stage 3) or `render crash 2`.

use std::error::Error;
use std::io::{Write, stdout};

use tanchi_sound::{Cue, Mixer, Sound, Tune};

const RATE: u32 = 48_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, seconds] = &arguments[..] else {
        return Err("usage: render title|STAGE|CUE SECONDS".into());
    };
    let mut mixer = Mixer::new(RATE);
    mixer.play(sound(name).ok_or(format!("no tune, stage or cue is called {name}"))?);
    let mut second = vec![0.0; 2 * RATE as usize];
    for _ in 0..seconds.parse::<u32>()? {
        mixer.fill(&mut second, 2);
        let bytes: Vec<u8> = second.iter().flat_map(|s| s.to_ne_bytes()).collect();
        stdout().write_all(&bytes)?;
    }
    Ok(stdout().flush()?)
}

fn sound(name: &str) -> Option<Sound> {
    if name == "title" {
        return Some(Sound::Music(Some(Tune::Title)));
    }
    if let Ok(stage) = name.parse() {
        return Some(Sound::Music(Some(Tune::Play { stage })));
    }
    let is_named = |cue: &Cue| format!("{cue:?}").eq_ignore_ascii_case(name);
    Cue::ALL.into_iter().find(is_named).map(Sound::Cue)
}
