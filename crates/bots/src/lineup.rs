//! The bots that the flags name, and the terms on which they play.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tanchi_app::{GameOptions, Language, Launch, Opening};
use tanchi_host::{DEFAULT_MOVE_MS, Failure, Flags};
use tanchi_levels::clean_name;
use tanchi_rules::{Rulebook, limits};

use crate::bot::Bot;
use crate::entrant::{Entrant, Kind};
use crate::fault::Fault;
use crate::kinds::{self, Hearsay};
use crate::process::Log;

/// An hour, which leaves time to step through a bot in a debugger.
const MOST_MOVE_MS: u64 = 3_600_000;

/// The only source of bots, and it is made only from the user's own flags.
pub struct Lineup {
    entrants: Vec<Entrant>,
    /// One an entrant.
    logs: Vec<Arc<Log>>,
    /// How many people sit before the bots.
    pub(crate) people: usize,
    pub(crate) move_limit: Duration,
    pub(crate) max_steps: Option<u64>,
    pub(crate) language: Language,
    /// The kinds of fault that the user has been told of, for each entrant.
    told: Mutex<HashSet<(usize, Discriminant<Fault>)>>,
}

impl Lineup {
    /// Brings the bots that `--bot` names, if any, into a run of the app.
    pub fn join(flags: Flags, launch: &mut Launch) -> Result<Option<Self>, Failure> {
        let is_given = |flag: &&str| flags.texts(flag).next().is_some();
        if !is_given(&"bot") {
            let stray = ["move-ms", "max-steps"].into_iter().find(is_given);
            let refusal = |flag| Err(Failure::BadCall(flags.language.flag_needs_bot(flag)));
            return stray.map_or(Ok(None), refusal);
        }
        let is_watched = matches!(launch.opening, Opening::Watch);
        let people = if is_watched { 0 } else { launch.game.players.unwrap_or(1) };
        if people > 0 && is_given(&"max-steps") {
            return Err(Failure::BadCall(flags.language.max_steps_needs_no_people()));
        }
        let lineup = Self::from_flags(flags, people, &mut launch.game)?;
        (launch.bots, launch.has_server) = (lineup.names(), lineup.has_server());
        if people == 0 {
            launch.opening = Opening::WatchBots;
        }
        Ok(Some(lineup))
    }

    /// Reads `--bot`, and gives the bots seats in `options`, after those of so many `people`.
    /// A server also sets the rules there.
    pub fn from_flags(
        flags: Flags,
        people: usize,
        options: &mut GameOptions,
    ) -> Result<Self, Failure> {
        let language = flags.language;
        let entrants = flags.texts("bot").map(|text| Entrant::parse(text, language));
        let mut entrants: Vec<_> = entrants.collect::<Result<_, _>>().map_err(Failure::BadCall)?;
        tell_apart(&mut entrants);

        let snakes = people + entrants.len() + options.rivals.unwrap_or(0);
        if snakes > limits::SNAKES {
            return Err(Failure::BadCall(language.too_many_bots(snakes, limits::SNAKES)));
        }
        // Bots sit as rivals do, but that the rules want at least one player.
        let players = people.max(1);
        (options.players, options.rivals) = (Some(players), Some(snakes - players));

        let move_ms = flags.number("move-ms", 1..=MOST_MOVE_MS)?.unwrap_or(DEFAULT_MOVE_MS);
        let log = |(entrant, place): (&Entrant, usize)| Arc::new(Log::new(place, &entrant.name));
        let lineup = Self {
            logs: entrants.iter().zip(1..).map(log).collect(),
            entrants,
            people,
            move_limit: Duration::from_millis(move_ms),
            max_steps: flags.number("max-steps", 1..=limits::REPLAY_STEPS)?,
            language,
            told: Mutex::default(),
        };
        if lineup.has_server()
            && *options.rulebook.get_or_insert(Rulebook::Battlesnake) != Rulebook::Battlesnake
        {
            return Err(Failure::BadCall(language.server_needs_its_rules()));
        }
        Ok(lineup)
    }

    /// The bots' names, in the order of the flags.
    pub fn names(&self) -> Vec<String> {
        self.entrants.iter().map(|entrant| entrant.name.clone()).collect()
    }

    /// Whether any bot is a server, which games played at once would have to share.
    pub fn has_server(&self) -> bool {
        self.entrants.iter().any(|entrant| matches!(entrant.kind, Kind::Http(_)))
    }

    /// For each bot that has written to standard error, a sentence that says where that went.
    pub fn logs(&self, language: Language) -> impl Iterator<Item = String> {
        self.logs.iter().filter_map(move |log| log.whereabouts(language))
    }

    /// A fresh set of the bots, in the order of the flags.
    pub(crate) fn make_bots(&self) -> Vec<Box<dyn Bot>> {
        let hearsay = Hearsay::default();
        let make = |(entrant, log): (&Entrant, _)| kinds::make(&entrant.kind, log, &hearsay);
        self.entrants.iter().zip(&self.logs).map(make).collect()
    }

    /// Whether this is the bot's first fault of the kind. The rest are only counted.
    pub(crate) fn is_news(&self, entrant: usize, fault: &Fault) -> bool {
        let mut told = self.told.lock().unwrap_or_else(PoisonError::into_inner);
        told.insert((entrant, discriminant(fault)))
    }
}

/// Numbers the bots that have the name of an earlier one.
fn tell_apart(entrants: &mut [Entrant]) {
    let mut taken = HashSet::new();
    for entrant in entrants {
        let mut stem = entrant.name.clone();
        let mut number = 1;
        while !taken.insert(entrant.name.clone()) {
            number += 1;
            // The longest names must make room for the number.
            while clean_name(&format!("{stem}-{number}")) != format!("{stem}-{number}")
                && stem.pop().is_some()
            {}
            entrant.name = format!("{stem}-{number}");
        }
    }
}
