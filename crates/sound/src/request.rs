//! What the game can ask to hear.

/// A short effect that marks something happening in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The snake ate.
    Eat,
    /// The snake ate something worth extra.
    Bonus,
    /// The snake ate something bad.
    Poison,
    /// A boost began.
    Boost,
    /// One tick of the countdown.
    Countdown,
    /// The countdown ended.
    Go,
    /// The snake hit something.
    Crash,
    /// The score is a record.
    Record,
    /// The game is won.
    Win,
    /// The snake is close to starving.
    Famished,
    /// A moth turned back.
    Flutter,
    /// A magnet drew a food in.
    Pull,
    /// A light grew bright.
    Light,
    /// A snake began to leave its skin.
    Moult,
    /// A fuse was lit.
    Fuse,
    /// A firecracker went off.
    Bang,
    /// A key opened its lock.
    Unlock,
    /// A crate slid one cell.
    Push,
    /// A crate reached its mark.
    Deliver,
    /// A crate broke.
    Smash,
    /// A shield fell from its food.
    Shield,
    /// A current turned the snake.
    Current,
    /// The twin ate.
    Echo,
    /// A head passed through a body.
    Thread,
}

impl Cue {
    /// Every cue, in the order of declaration.
    pub const ALL: [Self; 24] = [
        Self::Eat,
        Self::Bonus,
        Self::Poison,
        Self::Boost,
        Self::Countdown,
        Self::Go,
        Self::Crash,
        Self::Record,
        Self::Win,
        Self::Famished,
        Self::Flutter,
        Self::Pull,
        Self::Light,
        Self::Moult,
        Self::Fuse,
        Self::Bang,
        Self::Unlock,
        Self::Push,
        Self::Deliver,
        Self::Smash,
        Self::Shield,
        Self::Current,
        Self::Echo,
        Self::Thread,
    ];
}

/// The tunes for play: one for each scenery, and one for the `lcd` theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Song {
    Garden,
    Sea,
    Stars,
    Market,
    Temple,
    Peak,
    Beeper,
}

impl Song {
    pub const ALL: [Self; 7] = [
        Self::Garden,
        Self::Sea,
        Self::Stars,
        Self::Market,
        Self::Temple,
        Self::Peak,
        Self::Beeper,
    ];
}

/// A piece of music, which repeats until it is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// The title screen's tune.
    Title,
    /// A tune for play. A new stage changes its tempo without restarting it.
    Play {
        song: Song,
        /// The game's stage, counted from 1.
        stage: u32,
    },
}

/// Something that the game asks to be heard, or no longer heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Plays an effect once.
    Cue(Cue),
    /// Plays an effect once, on the beeper.
    Beep(Cue),
    /// Changes the music. `None` fades it out; the same tune then carries on where it was.
    Music(Option<Tune>),
    /// Sets both volumes, in percent; 0 is off.
    Volumes {
        /// The volume of cues.
        effects: u8,
        /// The volume of tunes.
        music: u8,
    },
}
