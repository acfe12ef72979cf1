//! Turns requests for sound into samples.

use crate::fader::Fader;
use crate::request::{Cue, Song, Sound, Tune};
use crate::room::Room;
use crate::score::Piece;
use crate::track::{Track, mix};
use crate::{cues, tunes};

/// Seconds in which a tune comes in or goes out.
const MUSIC_FADE: f32 = 0.3;
/// Seconds in which a change of volume takes hold.
const VOLUME_FADE: f32 = 0.06;
/// Samples up to this size pass unchanged; larger ones are squeezed in under `CEILING`.
const KNEE: f32 = 0.65;
const CEILING: f32 = 0.95;

/// What a track plays.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Cue(Cue),
    Beep(Cue),
    Title,
    Song(Song),
}

impl Part {
    fn track(self) -> Track {
        let tune = |piece: &Piece| Track::repeating(piece.score(), piece.tempo);
        match self {
            Self::Cue(cue) => Track::once(cues::by_the_band(cue), cues::TEMPO),
            Self::Beep(cue) => Track::once(cues::by_the_beeper(cue), cues::TEMPO),
            Self::Title => tune(tunes::TITLE),
            Self::Song(song) => tune(tunes::piece(song)),
        }
    }

    fn is_music(self) -> bool {
        matches!(self, Self::Title | Self::Song(_))
    }

    /// A beeper is held in the hand, so no room answers it.
    fn echoes(self) -> bool {
        !matches!(self, Self::Beep(_) | Self::Song(Song::Beeper))
    }
}

/// Plays the tunes and cues. It starts silent, with both volumes full.
pub struct Mixer {
    /// Seconds a sample.
    tick: f32,
    /// Each is made when first asked for, so that reading scores doesn't delay the launch.
    tracks: Vec<(Part, Track)>,
    room: Room,
    /// Closes when both volumes are off, so that muting cuts the echoes short too.
    master: Fader,
    /// The tune last asked for, remembered through a pause.
    tune: Part,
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
            tracks: Vec::new(),
            room: Room::new(tick),
            master,
            tune: Part::Title,
            music_is_on: false,
            effects_volume: 1.0,
            music_volume: 1.0,
        }
    }

    /// Adapts to another device. Notes in progress are lost, but every score keeps its place.
    pub fn set_sample_rate(&mut self, sample_rate: u32) {
        self.tick = tick(sample_rate);
        self.room = Room::new(self.tick);
        self.tracks.iter_mut().for_each(|(_, track)| track.drop_notes());
    }

    /// Takes a request, which is heard from the next [`fill`](Self::fill).
    pub fn play(&mut self, sound: Sound) {
        match sound {
            Sound::Cue(cue) => self.start_cue(Part::Cue(cue)),
            Sound::Beep(cue) => self.start_cue(Part::Beep(cue)),
            Sound::Music(tune) => self.set_music(tune),
            Sound::Volumes { effects, music } => self.set_volumes(effects, music),
        }
    }

    /// Forgets the cues in progress. With no device to play them now, they must not play late.
    pub fn forget_cues(&mut self) {
        for track in self.cues() {
            track.fader.jump(0.0);
        }
    }

    /// Whether there will be nothing but zeros until the next request.
    pub fn is_silent(&self) -> bool {
        self.tracks.iter().all(|(_, track)| track.is_silent()) && self.room.is_silent()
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
        let (mut in_room, mut in_hand) = ([0.0; 2], [0.0; 2]);
        for (part, track) in &mut self.tracks {
            let sum = if part.echoes() { &mut in_room } else { &mut in_hand };
            *sum = mix([*sum, track.advance(tick)]);
        }
        let gain = self.master.advance(tick);
        mix([self.room.reflect(in_room), in_hand]).map(|side| soften(side * gain))
    }

    fn track(&mut self, part: Part) -> &mut Track {
        let place = self.tracks.iter().position(|(other, _)| *other == part).unwrap_or_else(|| {
            self.tracks.push((part, part.track()));
            self.tracks.len() - 1
        });
        &mut self.tracks[place].1
    }

    fn cues(&mut self) -> impl Iterator<Item = &mut Track> {
        self.tracks.iter_mut().filter(|(part, _)| !part.is_music()).map(|(_, track)| track)
    }

    fn start_cue(&mut self, part: Part) {
        let volume = self.effects_volume;
        let track = self.track(part);
        let was_silent = track.is_silent();
        track.rewind();
        if was_silent {
            track.fader.jump(volume);
        }
    }

    fn set_music(&mut self, tune: Option<Tune>) {
        if let Some(tune) = tune {
            let (part, tempo) = match tune {
                Tune::Title => (Part::Title, tunes::TITLE.tempo),
                Tune::Play { song, stage } => {
                    (Part::Song(song), tunes::piece(song).tempo * tunes::haste(stage))
                }
            };
            self.track(part).set_tempo(tempo);
            if std::mem::replace(&mut self.tune, part) != part {
                self.track(part).rewind();
            }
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
        for track in self.cues().filter(|track| !track.is_silent()) {
            track.fader.glide(fraction(effects), VOLUME_FADE);
        }
        self.fade_music(VOLUME_FADE);
    }

    fn fade_music(&mut self, seconds: f32) {
        for (part, track) in self.tracks.iter_mut().filter(|(part, _)| part.is_music()) {
            let is_heard = self.music_is_on && *part == self.tune;
            track.fader.glide(if is_heard { self.music_volume } else { 0.0 }, seconds);
        }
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
