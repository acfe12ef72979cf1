//! What a run is asked for from outside: the flags of either program.

use tanchi_levels::{Decor, Level, Scenery};
use tanchi_pilot::Strength;
use tanchi_room::{Address, Kind, RoomLink};
use tanchi_rules::{
    Arena, CellSize, Difficulty, Game, Mode, Rulebook, Rules, RulesError, Size, Twists,
};

use crate::settings::{Choice, FrontEnd, Settings, Theme, file};
use crate::store::{Replay, Store};
use crate::text::Language;

/// How to start the app. Nothing here is saved.
pub struct Launch {
    pub front_end: FrontEnd,
    /// The system's language, for when neither a flag nor a setting names one.
    pub locale: Language,
    /// Whether the saved settings apply.
    pub reads_settings: bool,
    pub game: GameOptions,
    pub theme: Option<Theme>,
    /// `Some(None)` leaves the scenery to the level, whatever the settings say.
    pub scenery: Option<Option<Scenery>>,
    /// A skin and a food to wear, if they have been earned.
    pub outfit: Vec<Choice>,
    pub language: Option<Language>,
    pub mute: bool,
    /// With a name given, the hall of fame doesn't ask for one.
    pub name: Option<String>,
    pub opening: Opening,
    /// The names of the bots that the front end runs. They take the first rivals' seats in every
    /// match that is played by the settings.
    pub bots: Vec<String>,
    /// Whether any of them is a server, which can play only by Battlesnake's rules.
    pub has_server: bool,
    /// A web page's own address, which is where its rooms are.
    pub page: Option<Address>,
    /// The secret by which a room knows this player, if it must outlast the run.
    pub room_key: Option<u64>,
}

/// The first screen.
pub enum Opening {
    /// The title, or the waiting board if any game option is given.
    Usual,
    Daily,
    Watch,
    /// The bots play by the game options alone, in every seat from the first.
    WatchBots,
    Replay(Box<Replay>),
    /// A new room. Its rivals aren't among the game options, since a race has them too.
    Host {
        kind: Kind,
        rivals: usize,
    },
    Join(RoomLink),
    /// The editor, on the level of the [named](crate::Folder::Named) file.
    Edit {
        level: Level,
        /// What the file held, if it was there.
        bytes: Option<Vec<u8>>,
    },
}

/// The options that describe a game. What is `None` is left to the settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameOptions {
    pub rulebook: Option<Rulebook>,
    pub mode: Option<Mode>,
    pub difficulty: Option<Difficulty>,
    pub size: Option<CellSize>,
    pub board: Option<Size>,
    pub stage: Option<u32>,
    pub step_ms: Option<u32>,
    pub max_length: Option<u32>,
    pub foods: Option<u8>,
    pub seed: Option<u64>,
    pub level: Option<Level>,
    pub twists: Option<Twists>,
    pub players: Option<usize>,
    pub rivals: Option<usize>,
    pub strength: Option<Strength>,
}

impl Launch {
    /// A launch with no flags.
    pub fn new(front_end: FrontEnd, locale: Language) -> Self {
        let game = GameOptions::default();
        Self {
            front_end,
            locale,
            reads_settings: true,
            game,
            theme: None,
            scenery: None,
            outfit: Vec::new(),
            language: None,
            mute: false,
            name: None,
            opening: Opening::Usual,
            bots: Vec::new(),
            has_server: false,
            page: None,
            room_key: None,
        }
    }

    /// The settings of this run, and the rules that its game options ask for.
    pub(crate) fn settings(&self, store: &mut Store) -> Result<(Settings, Rules), RulesError> {
        let mut settings = Settings::new(self.front_end);
        if self.reads_settings {
            file::load(store, &mut settings);
        }
        let rules = self.game.apply(&mut settings)?;
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.scenery = self.scenery.unwrap_or(settings.scenery);
        settings.language = self.language.or(settings.language);
        settings.mute |= self.mute;
        settings.asks_name = self.name.is_none();
        settings.name = self.name.clone().unwrap_or(settings.name);
        settings.bots.clone_from(&self.bots);
        settings.has_server = self.has_server;
        Ok((settings, rules))
    }
}

impl GameOptions {
    /// The rules of one round under these options alone, with no regard to saved settings.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let rules = self.apply(&mut Settings::new(FrontEnd::Terminal))?;
        Ok(Rules { rounds_to_win: 1, ..rules })
    }

    /// The look of the level, if one is given.
    pub fn decor(&self) -> Decor {
        self.level.as_ref().map_or(Decor::NONE, |level| level.decor.clone())
    }

    /// Lays the options over `settings`, and returns the rules that they then ask for.
    fn apply(&self, settings: &mut Settings) -> Result<Rules, RulesError> {
        let mut level = self.level.clone();
        if let Some(level) = &mut level {
            // A flag outranks a line in the level's file.
            level.mode = self.mode.or(level.mode);
            level.step_ms = self.step_ms.or(level.step_ms);
        }
        settings.rulebook = self.rulebook.unwrap_or(settings.rulebook);
        settings.mode = self.mode.unwrap_or(settings.mode);
        settings.difficulty = self.difficulty.unwrap_or(settings.difficulty);
        settings.size = self.size.unwrap_or(settings.size);
        settings.stage = self.stage.unwrap_or(settings.stage);
        settings.step_ms = self.step_ms.or(settings.step_ms);
        settings.max_length = self.max_length.or(settings.max_length);
        settings.foods = self.foods.unwrap_or(settings.foods);
        // A flag that asks for a width outranks a saved board, which would hide it.
        settings.open_board = settings.open_board.filter(|_| self.size.is_none());
        settings.twists = self.twists.unwrap_or(settings.twists);
        settings.strength = self.strength.unwrap_or(settings.strength);
        (settings.board, settings.level, settings.seed) = (self.board, level, self.seed);

        let (players, rivals) = (self.players.unwrap_or(1), self.rivals.unwrap_or(0));
        let mut rules = if players + rivals > 1 {
            (settings.players, settings.rivals) = (players, rivals);
            settings.versus_rules()
        } else {
            settings.solo_rules()
        };
        // A setting that the mode has no use for is passed over, but such a flag is a mistake.
        rules.rulebook = self.rulebook.unwrap_or(rules.rulebook);
        if rules.rulebook == Rulebook::Battlesnake {
            if let (Some(size), None, None) = (self.size, self.board, &self.level) {
                rules.arena = Arena::Open(rules.mode.board(size));
            }
            rules.difficulty = self.difficulty.unwrap_or(rules.difficulty);
            rules.max_length = self.max_length;
        }
        rules.first_stage = self.stage.unwrap_or(rules.first_stage);
        rules.constant_step_ms = self.step_ms.or(rules.constant_step_ms);
        rules.twists = rules.twists.iter().chain(self.twists.unwrap_or_default().iter()).collect();
        match Game::new(rules.clone(), 0) {
            // A flag outranks a saved rulebook that has no place for it.
            Err(RulesError::Battlesnake(_)) if self.rulebook.is_none() => {
                Self { rulebook: Some(Rulebook::Tanchi), ..self.clone() }.apply(settings)
            }
            game => game.map(|_| rules),
        }
    }
}
