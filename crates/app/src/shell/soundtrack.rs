//! What should be heard, and when.

use tanchi_levels::Scenery;
use tanchi_rules::{Event, Field, Game};
use tanchi_sound::{Cue, Song, Sound, Tune};

use crate::settings::{Settings, Theme};

/// The sounds of a game's latest step.
pub(crate) fn cues(game: &Game) -> impl Iterator<Item = Cue> {
    cues_for(game.field(), game.events(), |seat| seat < game.field().rules().players)
}

/// The sounds of `events`. A rival's every meal would drown out those of the players here.
pub(crate) fn cues_for(
    field: &Field,
    events: &[Event],
    is_player: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Cue> {
    // A thing and its reflection make one sound.
    let is_original = |cell| field.board().weave().fold(cell) == cell;
    events.iter().filter_map(move |event| match *event {
        Event::Ate { seat, .. } if is_player(seat) => Some(Cue::Eat),
        Event::CaughtBonus { seat, .. } if is_player(seat) => Some(Cue::Bonus),
        Event::Poisoned { seat, .. } if is_player(seat) => Some(Cue::Poison),
        Event::Singed { seat, .. } if is_player(seat) => Some(Cue::Poison),
        Event::Famished { seat } if is_player(seat) => Some(Cue::Famished),
        Event::FoodDrawnIn { seat } if is_player(seat) => Some(Cue::Pull),
        Event::Brightened { seat } if is_player(seat) => Some(Cue::Light),
        Event::Moulted { seat } if is_player(seat) => Some(Cue::Moult),
        // In a swarm, some moth is always turning.
        Event::Bounced { cell } if field.food().first() == Some(&cell) => Some(Cue::Flutter),
        Event::FuseLit { .. } => Some(Cue::Fuse),
        Event::Banged { cell } if is_original(cell) => Some(Cue::Bang),
        Event::ExitOpened { .. } => Some(Cue::Bonus),
        Event::Unlocked { .. } => Some(Cue::Unlock),
        Event::Pushed { from, .. } if is_original(from) => Some(Cue::Push),
        Event::Delivered { .. } => Some(Cue::Deliver),
        Event::Smashed { .. } => Some(Cue::Smash),
        Event::ShieldFell { .. } => Some(Cue::Shield),
        Event::Carried { seat } if is_player(seat) => Some(Cue::Current),
        Event::TwinAte => Some(Cue::Echo),
        Event::Crossed { seat, .. } if is_player(seat) => Some(Cue::Thread),
        Event::Crashed { .. } => Some(Cue::Crash),
        Event::StageRose { .. } => Some(Cue::Boost),
        _ => None,
    })
}

pub(crate) fn song_of(scenery: Scenery) -> Song {
    match scenery {
        Scenery::Garden => Song::Garden,
        Scenery::Sea => Song::Sea,
        Scenery::Stars => Song::Stars,
        Scenery::Market => Song::Market,
        Scenery::Temple => Song::Temple,
        Scenery::Peak => Song::Peak,
    }
}

/// A beeper knows one tune.
fn on_the_beeper(tune: Tune) -> Tune {
    let stage = match tune {
        Tune::Title => 1,
        Tune::Play { stage, .. } => stage,
    };
    Tune::Play { song: Song::Beeper, stage }
}

/// What the speakers were last told, so that only changes are sent.
#[derive(Default)]
pub(super) struct Soundtrack {
    volumes: Option<Sound>,
    tune: Option<Tune>,
    /// Cues that wait for the volumes to be set.
    cues: Vec<Cue>,
}

impl Soundtrack {
    pub(super) fn add_cues(&mut self, cues: impl IntoIterator<Item = Cue>) {
        self.cues.extend(cues);
    }

    /// What to tell the speakers, so that they play `tune` and the waiting cues.
    pub(super) fn update(&mut self, settings: &Settings, tune: Option<Tune>) -> Vec<Sound> {
        let volume = |percent| if settings.mute { 0 } else { percent };
        let (effects, music) = (volume(settings.sound), volume(settings.music));
        let volumes = Sound::Volumes { effects, music };
        let beeps = settings.theme == Theme::Lcd;
        let tune = if beeps { tune.map(on_the_beeper) } else { tune }.filter(|_| music > 0);
        let cue = if beeps { Sound::Beep } else { Sound::Cue };

        let mut sounds = Vec::new();
        if self.volumes.replace(volumes) != Some(volumes) {
            sounds.push(volumes);
        }
        if std::mem::replace(&mut self.tune, tune) != tune {
            sounds.push(Sound::Music(tune));
        }
        sounds.extend(self.cues.drain(..).filter(|_| effects > 0).map(cue));
        sounds
    }
}
