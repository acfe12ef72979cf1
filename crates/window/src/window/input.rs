//! Who gets each key and touch: the window itself, its menu bar, a text box or the app.

use eframe::egui::{Context, Event, FocusDirection, ImeEvent, ViewportCommand};
use tanchi_app::{Backdrop, Command, Input, Key, PageKind, View};
use tanchi_room::RoomLink;
use tanchi_rules::Direction;

use super::keys::{self, Press};
use super::{Window, panning};
use crate::page::Cursor;
use crate::screen;

const MENU_KEY: Key = Key::Function(10);
const FULL_SCREEN_KEY: Key = Key::Function(11);
/// How far an arrow key scrolls a long dialog, in points.
const SCROLL_STEP: f32 = 80.0;

impl Window {
    /// Deals with this frame's events.
    pub(super) fn take_input(&mut self, ctx: &Context) {
        let events = ctx.input(|input| input.events.clone());
        // The key that finishes a word belongs to the input method.
        let was_composing = self.is_composing;
        // A tap that slid a little has pressed its button, and is no flick as well.
        let clicked = ctx.interaction_snapshot(|snapshot| snapshot.clicked);
        if clicked.is_some_and(|widget| widget != screen::live_board()) {
            self.touch.forget_swipes();
        }
        events.iter().for_each(|event| self.notice(event));
        self.work_on_canvas(ctx, &events);
        let is_typing = self.is_typing();
        for press in keys::presses(&events).into_iter().filter(|_| !(is_typing && was_composing)) {
            self.press(ctx, press, is_typing);
        }
        // The app moves the selection and runs it, so egui must do neither.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        if !is_typing {
            self.is_composing = false;
            ctx.input_mut(|input| {
                input.events.retain(|event| !matches!(event, Event::Key { .. } | Event::Text(_)))
            });
        }
    }

    /// Android's Back button does what Escape does, but doesn't mean that there is a keyboard.
    pub fn go_back(&mut self) {
        if self.menu_bar.is_open() {
            self.menu_bar.close();
        } else {
            self.send(Input::Key(Key::Escape));
        }
    }

    fn work_on_canvas(&mut self, ctx: &Context, events: &[Event]) {
        let View { canvas, page, .. } = self.app.view();
        let in_front = canvas.filter(|_| page.is_none() && !self.menu_bar.is_open());
        let in_front = self.camera.zip(in_front.map(|canvas| canvas.viewport));
        for edit in self.brush.follow(events, self.now, in_front.map(|(camera, _)| camera)) {
            self.send(Input::Command(Command::Edit(edit)));
        }
        if let Some((camera, viewport)) = in_front
            && let Some(moved) = ctx.input(|input| panning::follow(input, camera, viewport))
        {
            self.send(Input::Viewport(moved));
        }
    }

    fn notice(&mut self, event: &Event) {
        if let Some(seen) = self.touch.follow(event).filter(|_| !self.menu_bar.is_open()) {
            self.send(Input::Steer(self.board_direction(seen)));
        }
        match event {
            &Event::WindowFocused(has_focus) => self.send(Input::Focus(has_focus)),
            Event::Ime(ImeEvent::Preedit { text, .. }) => self.is_composing = !text.is_empty(),
            Event::Ime(ImeEvent::Commit(_)) => self.is_composing = false,
            Event::Paste(text) if RoomLink::is_meant(text) && !self.is_typing() => {
                self.send(Input::Link(text.clone()));
            }
            _ => {}
        }
    }

    /// The direction on the board that looks like `seen` on the screen.
    fn board_direction(&self, seen: Direction) -> Direction {
        if self.camera.is_some_and(|camera| camera.turned) {
            seen.clockwise().opposite()
        } else {
            seen
        }
    }

    pub(crate) fn is_typing(&self) -> bool {
        !self.menu_bar.is_open()
            && self.app.view().page.is_some_and(|page| page.text_box().is_some())
    }

    fn press(
        &mut self,
        ctx: &Context,
        Press { key, is_repeat, modifiers }: Press,
        is_typing: bool,
    ) {
        let View { backdrop, page, .. } = self.app.view();
        let is_steering = backdrop == Backdrop::Play && page.is_none() && !self.menu_bar.is_open();
        // Keys don't turn with the board. A phone's own keyboard only types, and doesn't count.
        self.touch.is_in_use &= is_typing || page.is_some();
        let is_undoing =
            backdrop == Backdrop::Puzzle && matches!(key, Key::Backspace | Key::Char('z'));
        let moves_about = matches!(key, Key::Arrow(_) | Key::Tab | Key::PageUp | Key::PageDown);
        let may_repeat = is_undoing || (moves_about && !is_steering);
        let neighbour = match (key, &page) {
            (Key::Arrow(way), Some(page))
                if matches!(page.kind, PageKind::Results | PageKind::Title | PageKind::Lobby) =>
            {
                Cursor::neighbour(ctx, page, way)
            }
            _ => None,
        };
        match key {
            _ if is_repeat && !may_repeat => {}
            FULL_SCREEN_KEY => {
                let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            MENU_KEY => {
                self.menu_bar.toggle();
                self.send(Input::Interrupted);
            }
            Key::Char(letter) if modifiers.command && !is_typing => {
                Command::of_chord(letter, modifiers.shift, backdrop)
                    .into_iter()
                    .for_each(|command| self.send(Input::Command(command)));
            }
            _ if modifiers.alt || modifiers.command => {}
            _ if self.menu_bar.is_open() => {
                let chosen = self.menu_bar.press(key, &self.app.menu_bar());
                chosen.into_iter().for_each(|input| self.send(input));
            }
            Key::Enter | Key::Escape | Key::Function(_) if is_typing => {
                self.after_typing.push(Input::Key(key));
            }
            // The text box has the other keys, and reports what they type.
            _ if is_typing => {}
            Key::Tab if modifiers.shift && page.is_some() => {
                self.send(Input::Key(Key::Arrow(Direction::Up)))
            }
            _ => {
                if let Key::Arrow(way) = key {
                    self.scroll += SCROLL_STEP * f32::from(way.offset().1);
                }
                self.send(neighbour.map_or(Input::Key(key), Input::Point));
            }
        }
    }
}
