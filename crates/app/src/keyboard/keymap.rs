//! Which key does what.

use tanchi_rules::{Direction, limits};

use super::Key;
use crate::text::Language;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Steers a lone player's snake, and moves about menus.
    Steer(Direction),
    /// Steers one person's seat when several share the keyboard. People are numbered from 0.
    Seat(usize, Direction),
    Start,
    Pause,
    Restart,
    Help,
    Mute,
    Hint,
    Autopilot,
    Versus,
    Quit,
}

/// The order in which people list direction keys, as in WASD.
pub(crate) const KEY_ORDER: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

const COMMANDS: [(Action, &str, &[Key]); 9] = [
    (Action::Start, "start", &[Key::Function(2)]),
    (Action::Pause, "pause", &[Key::Char(' '), Key::Char('p')]),
    (Action::Restart, "restart", &[Key::Char('r')]),
    (Action::Help, "help", &[Key::Function(1), Key::Function(3), Key::Char('?')]),
    (Action::Mute, "mute", &[Key::Char('m')]),
    (Action::Hint, "hint", &[Key::Char('t')]),
    (Action::Autopilot, "autopilot", &[Key::Char('o')]),
    (Action::Versus, "versus", &[Key::Char('v')]),
    (Action::Quit, "quit", &[Key::Char('q'), Key::Function(4)]),
];

impl Action {
    /// The actions of a lone player.
    pub(crate) fn general() -> impl Iterator<Item = Self> {
        KEY_ORDER.map(Self::Steer).into_iter().chain(COMMANDS.map(|(action, ..)| action))
    }

    pub(crate) fn seats() -> impl Iterator<Item = Self> {
        (0..*limits::PLAYERS.end()).flat_map(|seat| KEY_ORDER.map(|way| Self::Seat(seat, way)))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::general().chain(Self::seats())
    }

    /// The name in `settings.toml`.
    pub(crate) fn id(self) -> String {
        match self {
            Self::Steer(way) => way.id().to_owned(),
            Self::Seat(seat, way) => format!("player{}_{}", seat + 1, way.id()),
            _ => COMMANDS.iter().filter(|row| row.0 == self).map(|row| row.1).collect(),
        }
    }

    pub(crate) fn label(self, language: Language) -> String {
        match self {
            Self::Steer(way) => language.direction(way),
            Self::Seat(person, way) => language.seat_action(person + 1, language.direction(way)),
            Self::Start => language.start_action(),
            Self::Pause => language.pause_action(),
            Self::Restart => language.restart(),
            Self::Help => language.help(),
            Self::Mute => language.mute_setting(),
            Self::Hint => language.hint(),
            Self::Autopilot => language.autopilot(),
            Self::Versus => language.versus(),
            Self::Quit => language.quit(),
        }
    }

    /// The first version of `settings.toml` that knows it.
    pub(crate) fn edition(self) -> u32 {
        match self {
            Self::Restart => 2,
            _ => 1,
        }
    }

    /// The key that can't be taken away, so that no binding can lock a player out.
    fn fixed_key(self) -> Option<Key> {
        match self {
            Self::Steer(way) => Some(Key::Arrow(way)),
            Self::Start => Some(Key::Enter),
            _ => None,
        }
    }

    pub(crate) fn default_keys(self) -> Vec<Key> {
        let letter = |&[up, left, down, right]: &[u8; 4], way| {
            Key::Char(char::from(match way {
                Direction::Up => up,
                Direction::Left => left,
                Direction::Down => down,
                Direction::Right => right,
            }))
        };
        match self {
            Self::Steer(way) => vec![letter(b"wasd", way), letter(b"khjl", way)],
            Self::Seat(0, way) => vec![Key::Arrow(way)],
            Self::Seat(1, way) => vec![letter(b"wasd", way)],
            Self::Seat(2, way) => vec![letter(b"ijkl", way)],
            Self::Seat(_, way) => vec![letter(b"8456", way)],
            _ => {
                COMMANDS.iter().filter(|row| row.0 == self).flat_map(|row| row.2).copied().collect()
            }
        }
    }

    /// A lone player's steering and the seats' are never in use together, so they may share keys.
    fn clashes_with(self, other: Self) -> bool {
        let apart = matches!(
            (self, other),
            (Self::Steer(_), Self::Seat(..)) | (Self::Seat(..), Self::Steer(_))
        );
        self != other && !apart
    }
}

/// The keys of every action. Esc is always "back", and is never bound.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keymap {
    bound: Vec<(Action, Vec<Key>)>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self { bound: Action::all().map(|action| (action, action.default_keys())).collect() }
    }
}

impl Keymap {
    /// The keys of `action`, the one to show first.
    pub(crate) fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        action.fixed_key().into_iter().chain(self.chosen_keys(action))
    }

    /// The keys of `action` that the player can change.
    pub(crate) fn chosen_keys(&self, action: Action) -> impl Iterator<Item = Key> {
        let bound = self.bound.iter().filter(move |(other, _)| *other == action);
        bound.flat_map(|(_, keys)| keys).copied()
    }

    /// Every key of `action`, as a list to read.
    pub(crate) fn list(&self, action: Action, language: Language) -> String {
        let labels: Vec<_> = self.keys(action).map(|key| key.label(language)).collect();
        if labels.is_empty() { language.none() } else { labels.join("  ") }
    }

    /// The four keys that one of several people steers with, such as "WASD".
    pub(crate) fn steering_of(&self, person: usize, language: Language) -> String {
        let keys = KEY_ORDER.iter().filter_map(|&way| self.keys(Action::Seat(person, way)).next());
        keys.map(|key| key.label(language)).collect()
    }

    fn answers_to(&self, action: Action, key: Key) -> bool {
        self.keys(action).any(|bound| bound == key.folded())
    }

    pub(crate) fn general_action(&self, key: Key) -> Option<Action> {
        Action::general().find(|&action| self.answers_to(action, key))
    }

    pub(crate) fn seat_action(&self, key: Key) -> Option<Action> {
        Action::seats().find(|&action| self.answers_to(action, key))
    }

    /// The key that a press stands for. A terminal can't say where a key is, so a letter of another
    /// alphabet is taken for the Latin one that shares its key, unless it is bound itself.
    pub(crate) fn meant(&self, key: Key) -> Key {
        let is_bound = Action::all().any(|action| self.answers_to(action, key));
        if is_bound { key.folded() } else { key.latin() }
    }

    /// The other action that stands in the way of giving `key` to `action`.
    pub(crate) fn conflict(&self, action: Action, key: Key) -> Option<Action> {
        Action::all().find(|&other| action.clashes_with(other) && self.answers_to(other, key))
    }

    /// The keymap in which `action` has `key`. An action that had it gets one of the keys that
    /// `action` gave up, if one is free for it. The error is an action that can't do without `key`.
    pub(crate) fn with_key(&self, action: Action, key: Key) -> Result<Self, Action> {
        let mut keymap = self.clone();
        if self.answers_to(action, key) {
            return Ok(keymap);
        }
        keymap.bind(action, &[key]);
        while let Some(other) = keymap.conflict(action, key) {
            if other.fixed_key() == Some(key) {
                return Err(other);
            }
            let spare = self.keys(action).find(|&spare| keymap.conflict(other, spare).is_none());
            let swap = |bound| if bound == key { spare } else { Some(bound) };
            let keys: Vec<Key> = keymap.keys(other).filter_map(swap).collect();
            keymap.bind(other, &keys);
        }
        Ok(keymap)
    }

    /// The actions whose keys aren't the same in `other`.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Action> {
        Action::all().filter(|&action| !self.keys(action).eq(other.keys(action)))
    }

    /// Takes from `action` the keys that other actions have too.
    pub(crate) fn give_way(&mut self, action: Action) {
        let is_free = |&key: &Key| self.conflict(action, key).is_none();
        let free: Vec<Key> = self.chosen_keys(action).filter(is_free).collect();
        self.bind(action, &free);
    }

    /// Replaces the keys of `action`, except its fixed one.
    pub(crate) fn bind(&mut self, action: Action, keys: &[Key]) {
        let keys =
            keys.iter().map(|key| key.folded()).filter(|&key| Some(key) != action.fixed_key());
        if let Some((_, bound)) = self.bound.iter_mut().find(|(other, _)| *other == action) {
            *bound = keys.collect();
        }
    }
}
