//! What surrounds every screen: the time, the focus, notices, effects and sound.

mod notices;
mod soundtrack;

use std::time::Duration;

use jiff::civil::Date;
pub(crate) use soundtrack::{cues, cues_for, song_of};
use tanchi_room::Address;
use tanchi_sound::{Cue, Tune};

use self::notices::Notices;
use self::soundtrack::Soundtrack;
use crate::protocol::Effect;
use crate::settings::{FrontEnd, Settings};
use crate::text::Language;

/// Left alone for this long, the game takes it that nobody is looking.
const IDLE: Duration = Duration::from_secs(60);

pub(crate) struct Shell {
    pub(crate) front_end: FrontEnd,
    /// The system's language.
    pub(crate) locale: Language,
    /// Whether the screen is large enough to play on.
    pub(crate) has_room: bool,
    pub(crate) is_narrow: bool,
    pub(crate) has_focus: bool,
    pub(crate) uses_touch: bool,
    pub(crate) notices: Notices,
    /// A web page's own address.
    pub(crate) page: Option<Address>,
    /// The secret by which a room knows this player. It is drawn when it is first needed.
    pub(crate) room_key: Option<u64>,
    now: Duration,
    last_input: Duration,
    /// The date that the screens were last told of. Whatever needs the date reads it afresh.
    day: Date,
    soundtrack: Soundtrack,
    effects: Vec<Effect>,
    latest_id: u64,
}

impl Shell {
    pub(crate) fn new(front_end: FrontEnd, locale: Language, day: Date) -> Self {
        Self {
            front_end,
            locale,
            has_room: true,
            is_narrow: false,
            has_focus: true,
            uses_touch: false,
            notices: Notices::default(),
            page: None,
            room_key: None,
            now: Duration::ZERO,
            last_input: Duration::ZERO,
            day,
            soundtrack: Soundtrack::default(),
            effects: Vec::new(),
            latest_id: 0,
        }
    }

    pub(crate) fn now(&self) -> Duration {
        self.now
    }

    /// Time never runs backward, whatever a front end's clock does.
    pub(crate) fn advance_to(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    /// Notes the date, and says whether it has changed.
    pub(crate) fn is_new_day(&mut self, day: Date) -> bool {
        std::mem::replace(&mut self.day, day) != day
    }

    pub(crate) fn note_input(&mut self) {
        self.last_input = self.now;
    }

    /// While someone seems to be looking, the moment at which they no longer will.
    pub(crate) fn attended_until(&self) -> Option<Duration> {
        Some(self.last_input + IDLE).filter(|&until| self.has_focus && self.now < until)
    }

    /// A number by which to know the answer to an effect.
    pub(crate) fn fresh_id(&mut self) -> u64 {
        self.latest_id += 1;
        self.latest_id
    }

    pub(crate) fn send(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn play_cues(&mut self, cues: impl IntoIterator<Item = Cue>) {
        self.soundtrack.add_cues(cues);
    }

    /// Brings the speakers into line with the settings and the screen.
    pub(crate) fn update_sound(&mut self, settings: &Settings, tune: Option<Tune>) {
        self.effects.extend(self.soundtrack.update(settings, tune).into_iter().map(Effect::Sound));
    }
}
