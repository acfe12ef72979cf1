//! What a key does on each screen.

use tanchi_rules::Direction;

use crate::app::App;
use crate::command::{Command, Menu, Prompt, Screen};
use crate::editor::Edit;
use crate::input::Key;
use crate::keymap::Action;
use crate::settings::{Change, Choice};
use crate::view::{Backdrop, GALLERY_COLUMNS, Page, PageKind};

impl App {
    pub(crate) fn press(&mut self, key: Key) {
        match (self.screens.top().screen, key) {
            (_, Key::Escape) => self.run(Command::Back),
            (Screen::Prompt(_), Key::Enter) => self.run(Command::Accept),
            (Screen::Prompt(_), Key::Char(character)) => self.typing.push(character),
            (Screen::Prompt(_), Key::Backspace) => self.typing.erase(),
            (Screen::Prompt(Prompt::PlayerName), Key::Function(_)) => {
                self.try_action(self.settings.keymap.general_action(key))
            }
            (Screen::Prompt(_), _) => {}
            (Screen::Rebind(action), _) => self.rebind(action, key.folded()),
            (Screen::Backdrop(Backdrop::Play), _) => self.press_in_game(key),
            (Screen::Backdrop(Backdrop::Replay | Backdrop::Watch), _) => {
                self.press_watching(key.folded())
            }
            (Screen::Backdrop(Backdrop::Editor), _) => self.press_in_editor(key.folded()),
            _ => self.press_on_page(key.folded()),
        }
    }

    /// With no room to show anything, not even a question, the only key that works is Quit.
    pub(crate) fn press_blind(&mut self, key: Key) {
        if self.settings.keymap.general_action(key) == Some(Action::Quit) {
            self.store.flush();
            // Nobody gives up a score unasked: that question waits until it can be read.
            let must_ask = self.store.has_unwritten_scores();
            self.run(if must_ask { Command::Quit } else { Command::QuitNow });
        }
    }

    pub(crate) fn steer(&mut self, seat: usize, direction: Direction) {
        if self.screens.top().screen == Screen::Backdrop(Backdrop::Play)
            && self.has_room
            && let Some(play) = &mut self.play
        {
            play.steer(seat, direction, self.now);
        }
    }

    /// The command behind a key that means the same on every screen.
    pub(crate) fn command_of(&self, action: Action) -> Option<Command> {
        Some(match action {
            Action::Steer(_) | Action::Seat(..) => return None,
            Action::Start => Command::Start,
            Action::Pause => Command::Pause,
            Action::Help => Command::Open(Screen::HowToPlay),
            Action::Mute => Command::Choose(Choice::Mute(!self.settings.mute)),
            Action::Hint => Command::Hint,
            Action::Autopilot => Command::Autopilot,
            Action::Versus => Command::Open(Screen::Menu(Menu::Versus)),
            Action::Quit => Command::Quit,
        })
    }

    /// Runs a key's command if it can be run. A stray key earns no complaint.
    fn try_action(&mut self, action: Option<Action>) {
        let command = action.and_then(|action| self.command_of(action));
        if let Some(command) = command.filter(|&command| self.why_not(command).is_none()) {
            self.run(command);
        }
    }

    fn press_in_game(&mut self, key: Key) {
        let keymap = &self.settings.keymap;
        let is_shared = self.play.as_ref().is_some_and(|play| play.field().rules().players > 1);
        match keymap.seat_action(key).filter(|_| is_shared).or(keymap.general_action(key)) {
            Some(Action::Seat(seat, direction)) => self.steer(seat, direction),
            Some(Action::Steer(direction)) if !is_shared => self.steer(0, direction),
            Some(Action::Start) if self.is_paused() => self.run(Command::Pause),
            action => self.try_action(action),
        }
    }

    fn press_watching(&mut self, key: Key) {
        let action = self.settings.keymap.general_action(key);
        let replay = self.viewer.as_ref().filter(|_| self.backdrop() == Backdrop::Replay);
        let timeline = replay.map(|viewer| (viewer.field().steps(), viewer.replay.recording.steps));
        let command = match (action, key, timeline) {
            (Some(Action::Steer(Direction::Up)), ..) => Command::Speed { faster: true },
            (Some(Action::Steer(Direction::Down)), ..) => Command::Speed { faster: false },
            (Some(Action::Steer(way)), _, Some(_)) => {
                Command::Nudge { forward: way == Direction::Right }
            }
            (_, Key::Enter, Some(_)) => Command::RaceGhost,
            (_, Key::Tab, Some(_)) => Command::Export,
            (_, Key::Home, Some(_)) => Command::Seek(0),
            (_, Key::End, Some((_, steps))) => Command::Seek(steps),
            (_, Key::PageUp, Some((step, steps))) => {
                Command::Seek(step.saturating_sub(steps.div_ceil(10)))
            }
            (_, Key::PageDown, Some((step, steps))) => Command::Seek(step + steps.div_ceil(10)),
            (None, Key::Char(digit @ '0'..='9'), Some((_, steps))) => {
                Command::Seek(steps * u64::from(digit as u8 - b'0') / 10)
            }
            _ => return self.try_action(action),
        };
        self.run(command);
    }

    fn press_in_editor(&mut self, key: Key) {
        match (Edit::of_key(key), self.settings.keymap.general_action(key)) {
            (Some(edit), _) => self.run(Command::Edit(edit)),
            (None, Some(Action::Steer(direction))) => {
                self.run(Command::Edit(Edit::Move(direction)))
            }
            (None, Some(Action::Start)) => self.run(Command::Edit(Edit::Play)),
            (None, Some(Action::Autopilot)) => self.run(Command::Edit(Edit::Try)),
            (None, action) => self.try_action(action),
        }
    }

    fn press_on_page(&mut self, key: Key) {
        let Some(page) = self.page() else { return };
        let screen = self.screens.top().screen;
        let chosen = page.items.get(page.selected).map(|item| item.command);
        let command = match (self.settings.keymap.general_action(key), key) {
            (Some(Action::Quit), _) | (_, Key::Char('y')) if screen == Screen::ConfirmQuit => {
                Some(Command::QuitNow)
            }
            (_, Key::Char('n')) if screen == Screen::ConfirmQuit => Some(Command::Back),
            (Some(Action::Pause), _)
                if screen == Screen::Menu(Menu::Pause) && page.selected == 0 =>
            {
                chosen
            }
            (Some(Action::Steer(direction)), _) => self.move_on_page(&page, direction),
            (_, Key::Enter | Key::Char(' ')) => chosen,
            (None, Key::Tab) => self.move_on_page(&page, Direction::Down),
            (None, Key::PageUp | Key::PageDown) => {
                Some(Command::Leaf { forward: key == Key::PageDown })
            }
            (None, Key::Home | Key::End) => {
                self.screens.top_mut().selected =
                    if key == Key::Home { 0 } else { page.items.len() };
                None
            }
            (action, _) => return self.try_action(action),
        };
        if let Some(command) = command {
            self.run(command);
        }
    }

    /// Moves the selection, or returns what sideways means here.
    fn move_on_page(&mut self, page: &Page, direction: Direction) -> Option<Command> {
        let forward = matches!(direction, Direction::Down | Direction::Right);
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        let (place, count) = (page.selected, page.items.len());
        let item = page.items.get(place)?;
        let pictures = page.items.iter().filter(|item| item.thumbnail.is_some()).count();
        let in_gallery = pictures > 1 && item.thumbnail.is_some();
        let edge_column = if forward { GALLERY_COLUMNS - 1 } else { 0 };
        if is_sideways && !(in_gallery && place % GALLERY_COLUMNS != edge_column) {
            match item.command {
                Command::Open(Screen::Menu(Menu::Choices(setting))) => {
                    return Some(Command::Adjust { setting, forward });
                }
                Command::Choose(choice) if choice.switch().is_some() => return Some(item.command),
                _ if page.pager.is_some() => return Some(Command::Leaf { forward }),
                _ if matches!(page.kind, PageKind::Menu | PageKind::Title) => return None,
                _ => {}
            }
        }
        let stride = if in_gallery && !is_sideways { GALLERY_COLUMNS } else { 1 };
        self.screens.top_mut().selected = match forward {
            true if place + 1 == count => 0,
            true => (place + stride).min(count - 1),
            false => place.checked_sub(stride).unwrap_or(count - 1),
        };
        None
    }

    fn rebind(&mut self, action: Action, key: Key) {
        let language = self.language();
        if let Some(other) = self.settings.keymap.conflict(action, key) {
            return self.reply(language.key_in_use(language.key(key), language.action(other)));
        }
        self.settings.keymap.bind(action, &[key]);
        self.store.save_setting(Change::Key(action, key));
        self.notices.dismiss_reply();
        self.screens.pop();
    }
}
