//! Plays through the real speakers, obeying one word from each line of standard input:
//! `title`, `play`, `stop`, `mute`, `unmute` or the name of a cue. It quits when the input ends.

use std::error::Error;

use tanchi_sound::{Cue, Song, Sound, Tune};
use tanchi_speakers::Speakers;

fn main() -> Result<(), Box<dyn Error>> {
    let mut speakers = Speakers::new();
    for line in std::io::stdin().lines() {
        let word = line?;
        speakers.play(sound(&word).ok_or(format!("no sound is called {word}"))?);
    }
    Ok(())
}

fn sound(word: &str) -> Option<Sound> {
    let volumes = |percent| Sound::Volumes { effects: percent, music: percent };
    let is_named = |cue: &Cue| format!("{cue:?}").eq_ignore_ascii_case(word);
    Some(match word {
        "title" => Sound::Music(Some(Tune::Title)),
        "play" => Sound::Music(Some(Tune::Play { song: Song::Garden, stage: 1 })),
        "stop" => Sound::Music(None),
        "mute" => volumes(0),
        "unmute" => volumes(100),
        _ => Sound::Cue(Cue::ALL.into_iter().find(is_named)?),
    })
}
