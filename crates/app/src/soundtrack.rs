//! What should be heard, and when.

use tanchi_rules::{Event, Game};
use tanchi_sound::{Cue, Sound, Tune};

use crate::app::App;
use crate::input::Effect;
use crate::play::Phase;
use crate::view::Backdrop;

/// The sounds of a game's latest step.
pub(crate) fn cues(game: &Game) -> impl Iterator<Item = Cue> {
    // A rival's every meal would drown out the players' own.
    let is_player = |seat| seat < game.field().rules().players;
    game.events().iter().filter_map(move |event| match *event {
        Event::Ate { seat, .. } if is_player(seat) => Some(Cue::Eat),
        Event::CaughtBonus { seat, .. } if is_player(seat) => Some(Cue::Bonus),
        Event::Poisoned { seat, .. } if is_player(seat) => Some(Cue::Poison),
        Event::Crashed { .. } => Some(Cue::Crash),
        Event::StageRose { .. } => Some(Cue::Boost),
        _ => None,
    })
}

/// What the speakers were last told, so that only changes are sent.
#[derive(Default)]
pub(crate) struct Soundtrack {
    volumes: Option<Sound>,
    tune: Option<Tune>,
    /// Cues that wait for the volumes to be set.
    pub(crate) cues: Vec<Cue>,
}

impl App {
    /// Brings the speakers into line with the settings and the screen.
    pub(crate) fn update_sound(&mut self) {
        let volume = |percent| if self.settings.mute { 0 } else { percent };
        let (effects, music) = (volume(self.settings.sound), volume(self.settings.music));
        let volumes = Sound::Volumes { effects, music };
        let tune = self.tune().filter(|_| music > 0);

        let told = &mut self.soundtrack;
        let mut sounds = Vec::new();
        if told.volumes.replace(volumes) != Some(volumes) {
            sounds.push(volumes);
        }
        if std::mem::replace(&mut told.tune, tune) != tune {
            sounds.push(Sound::Music(tune));
        }
        told.cues.extend(self.play.iter_mut().flat_map(|play| play.cues.drain(..)));
        sounds.extend(told.cues.drain(..).filter(|_| effects > 0).map(Sound::Cue));
        self.effects.extend(sounds.into_iter().map(Effect::Sound));
    }

    fn tune(&self) -> Option<Tune> {
        match self.backdrop() {
            Backdrop::Title if self.is_attended() => Some(Tune::Title),
            Backdrop::Play => {
                let play = self.play.as_ref().filter(|play| play.phase() == Phase::Running)?;
                Some(Tune::Play { stage: play.field().stage() })
            }
            _ => None,
        }
    }
}
