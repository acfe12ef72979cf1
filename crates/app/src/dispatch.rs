//! Running commands.

use crate::app::App;
use crate::command::{Command, Screen};
use crate::input::Effect;
use crate::play::Assist;

impl App {
    /// Runs a command, or says why it can't be run.
    pub(crate) fn run(&mut self, command: Command) {
        if let Some(reason) = self.why_not(command) {
            return self.reply(reason);
        }
        if !matches!(command, Command::Accept | Command::Back) {
            self.accept_typed_name();
        }
        let now = self.now;
        match command {
            Command::Start => self.start(),
            Command::Continue => self.continue_saved_game(),
            Command::Pause => self.toggle_pause(),
            Command::EndGame => self.end_game(),
            Command::Restart => self.restart(),
            Command::Hint => self.toggle_assist(Assist::Hint),
            Command::Autopilot => self.toggle_assist(Assist::Autopilot),
            Command::StartVersus => self.start_match(),
            Command::StartDaily => self.start_daily(),
            Command::StartLevel(place) => self.start_campaign_level(place),
            Command::StartOwnLevel(place) => self.start_own_level(place),
            Command::WatchAutopilot => self.watch_autopilot(self.settings.solo_rules()),

            Command::Open(screen) => self.open(screen),
            Command::Back => self.back(),
            Command::Leaf { forward } => self.leaf(forward),
            Command::Accept => self.accept(),
            Command::Title => self.go_home(),
            Command::Quit => {
                // The question warns of what is unwritten, and the disk may have room by now.
                self.store.flush();
                self.open(Screen::ConfirmQuit);
            }
            Command::QuitNow => self.quit(),

            Command::Choose(choice) => {
                self.choose(choice);
                self.close_choices(choice.setting());
            }
            Command::Adjust { setting, forward } => self.adjust(setting, forward),
            Command::ToggleTwist(twist) => self.toggle_twist(twist),
            Command::ResetKeys => self.reset_keys(),

            Command::WatchEntry(row) => self.watch_entry(row),
            Command::WatchLastGame => self.watch_last_game(),
            Command::Seek(step) => self.viewer.iter_mut().for_each(|viewer| viewer.seek(step)),
            Command::Nudge { forward } => {
                self.viewer.iter_mut().for_each(|viewer| viewer.nudge(forward, now))
            }
            Command::Speed { faster } => {
                self.tempo_mut().into_iter().for_each(|tempo| tempo.change(faster))
            }
            Command::RaceGhost => self.race_ghost(),
            Command::Export => self.export(),
            Command::CopyResult => self.copy_daily_result(),
            Command::CopyLink => self.copy_link(),
            Command::OpenFile => {
                self.pause_game();
                self.effects.push(Effect::PickFile);
            }

            Command::NewLevel => self.edit_own_level(None),
            Command::EditOwnLevel(place) => self.edit_own_level(Some(place)),
            Command::DeleteOwnLevel(place) => self.delete_own_level(place),
            Command::Edit(edit) => self.edit(edit),
        }
    }
}
