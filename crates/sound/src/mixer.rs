//! Turns requests for sound into samples.

use std::mem::discriminant;

use crate::fader::Fader;
use crate::room::Room;
use crate::score::Score;
use crate::track::{Track, mix};
use crate::{Cue, Sound, Tune, cues, tunes};

/// Seconds in which a tune comes in or goes out.
const MUSIC_FADE: f32 = 0.3;
/// Seconds in which a change of volume takes hold.
const VOLUME_FADE: f32 = 0.06;
/// Samples up to this size pass unchanged; larger ones are squeezed in under `CEILING`.
const KNEE: f32 = 0.65;
const CEILING: f32 = 0.95;

/// Plays the tunes and cues. It starts silent, with both volumes full.
pub struct Mixer {
    /// Seconds a sample.
    tick: f32,
    title: Track,
    play: Track,
    cues: [Track; Cue::ALL.len()],
    room: Room,
    /// Closes when both volumes are off, so that muting cuts the echoes short too.
    master: Fader,
    /// The tune last asked for, remembered through a pause.
    tune: Tune,
    music_is_on: bool,
    effects_volume: f32,
    music_volume: f32,
}

impl Mixer {
    /// A mixer that makes `sample_rate` frames a second.
    pub fn new(sample_rate: u32) -> Self {
        let tick = tick(sample_rate);
        let mut master = Fader::default();
        master.jump(1.0);
        Self {
            tick,
            title: Track::repeating(Score::new(tunes::TITLE), tunes::TITLE_TEMPO),
            play: Track::repeating(Score::new(tunes::PLAY), tunes::play_tempo(1)),
            cues: Cue::ALL.map(|cue| Track::once(Score::new(&[cues::section(cue)]), cues::TEMPO)),
            room: Room::new(tick),
            master,
            tune: Tune::Title,
            music_is_on: false,
            effects_volume: 1.0,
            music_volume: 1.0,
        }
    }

    /// Adapts to another device. Notes in progress are lost, but every score keeps its place.
    pub fn set_sample_rate(&mut self, sample_rate: u32) {
        self.tick = tick(sample_rate);
        self.room = Room::new(self.tick);
        self.tracks().for_each(Track::drop_notes);
    }

    /// Takes a request, which is heard from the next [`fill`](Self::fill).
    pub fn play(&mut self, sound: Sound) {
        match sound {
            Sound::Cue(cue) => self.start_cue(cue),
            Sound::Music(tune) => self.set_music(tune),
            Sound::Volumes { effects, music } => self.set_volumes(effects, music),
        }
    }

    /// Forgets the cues in progress. With no device to play them now, they must not play late.
    pub fn forget_cues(&mut self) {
        for track in &mut self.cues {
            track.fader.jump(0.0);
        }
    }

    /// Whether there will be nothing but zeros until the next request.
    pub fn is_silent(&self) -> bool {
        let mut tracks = self.cues.iter().chain([&self.title, &self.play]);
        tracks.all(Track::is_silent) && self.room.is_silent()
    }

    /// Overwrites `out` with the next frames, each of `channels` samples between -1 and 1.
    /// One channel is mono; of more, the first two are left and right and the rest are silent.
    pub fn fill(&mut self, out: &mut [f32], channels: usize) {
        out.fill(0.0);
        if self.is_silent() {
            return;
        }
        for frame in out.chunks_exact_mut(channels.max(1)) {
            let [left, right] = self.advance();
            match frame {
                [first, second, ..] => (*first, *second) = (left, right),
                mono => mono.fill((left + right) / 2.0),
            }
        }
    }

    fn advance(&mut self) -> [f32; 2] {
        let tick = self.tick;
        let dry = mix(self.tracks().map(|track| track.advance(tick)));
        let gain = self.master.advance(tick);
        self.room.reflect(dry).map(|side| soften(side * gain))
    }

    fn tracks(&mut self) -> impl Iterator<Item = &mut Track> {
        self.cues.iter_mut().chain([&mut self.title, &mut self.play])
    }

    fn start_cue(&mut self, cue: Cue) {
        let track = &mut self.cues[cue as usize];
        let was_silent = track.is_silent();
        track.rewind();
        if was_silent {
            track.fader.jump(self.effects_volume);
        }
    }

    fn set_music(&mut self, tune: Option<Tune>) {
        if let Some(tune) = tune {
            let track = match tune {
                Tune::Title => &mut self.title,
                Tune::Play { stage } => {
                    self.play.set_tempo(tunes::play_tempo(stage));
                    &mut self.play
                }
            };
            if discriminant(&tune) != discriminant(&self.tune) {
                track.rewind();
            }
            self.tune = tune;
        }
        self.music_is_on = tune.is_some();
        self.fade_music(MUSIC_FADE);
    }

    fn set_volumes(&mut self, effects: u8, music: u8) {
        let master = if effects == 0 && music == 0 { 0.0 } else { 1.0 };
        if self.is_silent() {
            self.master.jump(master);
        } else {
            self.master.glide(master, VOLUME_FADE);
        }
        let fraction = |percent: u8| f32::from(percent.min(100)) / 100.0;
        self.effects_volume = fraction(effects);
        self.music_volume = fraction(music);
        for track in self.cues.iter_mut().filter(|track| !track.is_silent()) {
            track.fader.glide(self.effects_volume, VOLUME_FADE);
        }
        self.fade_music(VOLUME_FADE);
    }

    fn fade_music(&mut self, seconds: f32) {
        let (current, other) = match self.tune {
            Tune::Title => (&mut self.title, &mut self.play),
            Tune::Play { .. } => (&mut self.play, &mut self.title),
        };
        let volume = if self.music_is_on { self.music_volume } else { 0.0 };
        current.fader.glide(volume, seconds);
        other.fader.glide(0.0, seconds);
    }
}

fn tick(sample_rate: u32) -> f32 {
    1.0 / sample_rate.max(1) as f32
}

/// Rounds off the peaks when many sounds pile up, where a device would chop them.
fn soften(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        return sample;
    }
    let headroom = CEILING - KNEE;
    (KNEE + headroom * (excess / headroom).tanh()).copysign(sample)
}
