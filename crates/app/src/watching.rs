//! Opening a replay or the screensaver, and setting its pace.

use tanchi_rules::Rules;

use crate::app::App;
use crate::command::Screen;
use crate::demo::Demo;
use crate::store::Replay;
use crate::tempo::Tempo;
use crate::view::Backdrop;
use crate::viewer::Viewer;

impl App {
    pub(crate) fn watch_autopilot(&mut self, rules: Rules) {
        let seed = self.settings.seed.unwrap_or_else(|| self.store.fresh_seed());
        match Demo::new(rules, seed, self.settings.strength) {
            Ok(mut demo) => {
                demo.tempo.start(self.now);
                self.watched = Some(demo);
                self.open(Screen::Backdrop(Backdrop::Watch));
            }
            Err(error) => self.reply(self.language().rules_error(error)),
        }
    }

    pub(crate) fn watch_replay(&mut self, replay: Replay) {
        match Viewer::new(replay, self.now) {
            Ok(viewer) => {
                self.viewer = Some(viewer);
                self.open(Screen::Backdrop(Backdrop::Replay));
            }
            Err(error) => self.reply(self.language().rules_error(error)),
        }
    }

    pub(crate) fn watch_entry(&mut self, row: usize) {
        if let Some(entry) = self.loaded.entries.get(row) {
            self.watch_replay(entry.replay.clone());
        }
    }

    pub(crate) fn watch_last_game(&mut self) {
        if let Some(outcome) = &self.outcome {
            self.watch_replay(outcome.replay.clone());
        }
    }

    /// The replay being watched, or else the game that has just ended.
    pub(crate) fn shown_replay(&self) -> Option<&Replay> {
        match self.backdrop() {
            Backdrop::Replay => Some(&self.viewer.as_ref()?.replay),
            _ => Some(&self.outcome.as_ref()?.replay),
        }
    }

    /// The pace of the replay or the screensaver on screen.
    pub(crate) fn tempo(&self) -> Option<Tempo> {
        match self.backdrop() {
            Backdrop::Replay => Some(self.viewer.as_ref()?.tempo),
            Backdrop::Watch => Some(self.watched.as_ref()?.tempo),
            _ => None,
        }
    }

    pub(crate) fn tempo_mut(&mut self) -> Option<&mut Tempo> {
        match self.backdrop() {
            Backdrop::Replay => Some(&mut self.viewer.as_mut()?.tempo),
            Backdrop::Watch => Some(&mut self.watched.as_mut()?.tempo),
            _ => None,
        }
    }
}
