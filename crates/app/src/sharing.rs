//! Games and levels on their way in and out: files, links and the clipboard.

use tanchi_levels::Level;

use crate::app::App;
use crate::input::Effect;
use crate::link::Link;
use crate::starting::Plan;
use crate::store::{Fault, Occasion, Problem, Replay, level_file_name};
use crate::view::Backdrop;

impl App {
    /// Watches a replay, or plays a level and keeps it among the player's own.
    pub(crate) fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let is_replay =
            name.ends_with(Replay::SUFFIX) || bytes.trim_ascii_start().starts_with(b"{");
        let opened = if is_replay {
            Replay::decode(bytes).map(|replay| self.watch_replay(replay))
        } else {
            Level::parse_in(&self.store.locale(), name, bytes)
                .map(|level| self.receive_level(&level))
                .map_err(Fault::Level)
        };
        if let Err(fault) = opened {
            self.pause_game();
            self.reply(self.language().problem(&Problem::new(name, fault)));
        }
    }

    pub(crate) fn open_link(&mut self, fragment: &str) {
        match Link::decode(fragment) {
            Ok(Link::Challenge { rules, seed }) => {
                self.begin(Plan::new(rules, Some(seed), Occasion::Challenge))
            }
            Ok(Link::Level(level)) => self.receive_level(&level),
            Err(Fault::Newer) => self.reply(self.language().link_is_newer()),
            Err(_) => self.reply(self.language().link_is_damaged()),
        }
    }

    fn receive_level(&mut self, level: &Level) {
        self.store.add_level(level);
        self.start_level(level);
    }

    pub(crate) fn export(&mut self) {
        let language = self.language();
        let (name, bytes) = match (self.edited_level(), self.shown_replay()) {
            (Some(level), _) => (level_file_name(level), Ok(level.to_text().into_bytes())),
            (None, Some(replay)) => {
                let (mode, date) = (replay.recording.rules.mode.id(), replay.notes.date.date());
                (format!("{mode}-{}-{date}{}", replay.score, Replay::SUFFIX), replay.encode())
            }
            (None, None) => return,
        };
        let bytes = bytes.map_err(|fault| Problem::new(&name, fault));
        let reply = match bytes.and_then(|bytes| self.store.export(&name, &bytes)) {
            Ok(place) => language.exported(place),
            Err(problem) => language.problem(&problem),
        };
        self.reply(reply);
    }

    pub(crate) fn copy_link(&mut self) {
        let link = match (self.edited_level(), self.shown_replay()) {
            (Some(level), _) => Link::Level(level.clone()),
            (None, Some(Replay { recording, .. })) => {
                Link::Challenge { rules: recording.rules.clone(), seed: recording.seed }
            }
            (None, None) => return,
        };
        self.effects.push(Effect::CopyLink(link.encode()));
        self.reply(self.language().copied());
    }

    pub(crate) fn copy_daily_result(&mut self) {
        if let Some(line) = self.daily_share_line() {
            // Some terminals ignore the request, and then the line can be selected by hand.
            self.reply(self.language().copied_text(&line));
            self.effects.push(Effect::Copy(line));
        }
    }

    fn edited_level(&self) -> Option<&Level> {
        Some(self.editor.as_ref().filter(|_| self.backdrop() == Backdrop::Editor)?.level())
    }
}
