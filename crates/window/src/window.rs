//! The loop round the app: keys and time in, a frame out.

use std::time::Duration;

use eframe::egui::{
    self, Context, Event, FocusDirection, ImeEvent, Rect, Ui, UiBuilder, ViewportCommand,
};
use tanchi_app::{App, Backdrop, Block, Command, Effect, Input, Key, View};
use tanchi_rules::Direction;

use crate::board::Camera;
use crate::keys::{self, Press};
use crate::menu_bar::{self, MenuBar};
use crate::palette::{Chrome, Palette};
use crate::touch::Touch;
use crate::widgets::Kit;
use crate::{fonts, screen, style};

/// A window narrower or lower than this, in points, is laid out as a phone is.
const ROOMY: egui::Vec2 = egui::vec2(720.0, 520.0);
/// In less than this a game can't be followed, and pauses.
const PLAYABLE: egui::Vec2 = egui::vec2(280.0, 240.0);
const MENU_KEY: Key = Key::Function(10);
const FULL_SCREEN_KEY: Key = Key::Function(11);
/// How far an arrow key scrolls a long dialog, in points.
const SCROLL_STEP: f32 = 80.0;

/// The game in an egui context. On each frame call [`show`](Self::show), and carry out the
/// [effects](Self::take_effects).
pub struct Window {
    pub(crate) touch: Touch,
    app: App,
    menu_bar: MenuBar,
    /// Where the board was on the last frame.
    camera: Option<Camera>,
    /// The colours that egui's own style was last given.
    styled: Option<Chrome>,
    now: Duration,
    /// The time that idle animations have run for.
    animated: Duration,
    was_moving: bool,
    has_room: bool,
    is_hidden: bool,
    /// Whether an input method is in the middle of a word.
    is_composing: bool,
    scroll: f32,
    /// Keys that wait for the text field to report what was typed before them.
    after_typing: Vec<Input>,
}

impl Window {
    /// Installs the game's fonts in `ctx`. They are ready from its next frame.
    pub fn new(ctx: &Context, app: App) -> Self {
        // glibc keeps freed memory up to twice the largest block that it has had back. Without
        // this it returns a frame's meshes to the system, and half of each frame is page faults.
        #[cfg(target_env = "gnu")]
        drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
        ctx.set_fonts(fonts::definitions());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Self {
            touch: Touch::default(),
            app,
            menu_bar: MenuBar::default(),
            camera: None,
            styled: None,
            now: Duration::ZERO,
            animated: Duration::ZERO,
            was_moving: false,
            has_room: true,
            is_hidden: false,
            is_composing: false,
            scroll: 0.0,
            after_typing: Vec::new(),
        }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Hands the app an input from outside egui, such as a file.
    pub fn send(&mut self, input: Input) {
        self.app.handle(self.now, input);
    }

    /// The direction on the board that looks like `seen` on the screen.
    fn board_direction(&self, seen: Direction) -> Direction {
        if self.camera.is_some_and(|camera| camera.turned) {
            seen.clockwise().opposite()
        } else {
            seen
        }
    }

    /// What the platform must do for the app.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.app.take_effects()
    }

    /// Call this even while no frames are drawn: a hidden window pauses and falls silent.
    /// Returns whether the window has just been hidden or shown again.
    pub fn watch_visibility(&mut self, ctx: &Context) -> bool {
        let (is_hidden, has_focus) =
            ctx.input(|input| (input.viewport().visible() == Some(false), input.raw.focused));
        let has_changed = is_hidden != std::mem::replace(&mut self.is_hidden, is_hidden);
        if has_changed {
            self.send(Input::Focus(has_focus && !is_hidden));
        }
        has_changed
    }

    /// Saves whatever is unfinished. Returns the warnings that there was no time to show.
    pub fn close(&mut self) -> Vec<String> {
        self.send(Input::Close);
        self.app.take_unseen_warnings()
    }

    /// Gives the app this frame's keys, and lets time pass.
    fn update(&mut self, ctx: &Context) {
        let now = Duration::try_from_secs_f64(ctx.input(|input| input.time))
            .unwrap_or_default()
            .max(self.now);
        if self.was_moving {
            self.animated += now - self.now;
        }
        self.now = now;
        let events = ctx.input(|input| input.events.clone());
        // The key that finishes a word belongs to the input method.
        let was_composing = self.is_composing;
        events.iter().for_each(|event| self.notice(event));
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
        self.app.tick(now);
    }

    fn notice(&mut self, event: &Event) {
        if let Some(seen) = self.touch.follow(event).filter(|_| !self.menu_bar.is_open()) {
            self.send(Input::Steer(self.board_direction(seen)));
        }
        match event {
            &Event::WindowFocused(has_focus) => self.send(Input::Focus(has_focus)),
            Event::Ime(ImeEvent::Preedit { text, .. }) => self.is_composing = !text.is_empty(),
            Event::Ime(ImeEvent::Commit(_)) => self.is_composing = false,
            _ => {}
        }
    }

    fn is_typing(&self) -> bool {
        let has_field =
            |body: &[Block]| body.iter().any(|block| matches!(block, Block::Field { .. }));
        !self.menu_bar.is_open() && self.app.view().page.is_some_and(|page| has_field(&page.body))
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
        let may_repeat =
            !is_steering && matches!(key, Key::Arrow(_) | Key::Tab | Key::PageUp | Key::PageDown);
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
                shortcut(letter, modifiers.shift, backdrop)
                    .into_iter()
                    .for_each(|command| self.send(Input::Command(command)));
            }
            _ if modifiers.alt || modifiers.command => {}
            _ if self.menu_bar.is_open() => {
                let chosen = self.menu_bar.press(key, &self.app.menu_bar());
                chosen.into_iter().for_each(|input| self.send(input));
            }
            // The text field reports what was typed.
            Key::Char(_) | Key::Backspace if is_typing => {}
            _ if is_typing => self.after_typing.push(Input::Key(key)),
            Key::Tab if modifiers.shift && page.is_some() => {
                self.send(Input::Key(Key::Arrow(Direction::Up)))
            }
            _ => {
                if let Key::Arrow(way) = key {
                    self.scroll += SCROLL_STEP * f32::from(way.offset().1);
                }
                self.send(Input::Key(key));
            }
        }
    }

    /// Takes the keys, draws the frame, gives the app what was clicked, and books the next frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.update(&ctx);
        style::zoom_to_fit(&ctx);
        let whole = ui.max_rect();
        let has_room = (whole.size() - PLAYABLE).min_elem() >= 0.0;
        if has_room != std::mem::replace(&mut self.has_room, has_room) {
            self.send(Input::Room(has_room));
        }
        let mut inputs = self.draw(ui);
        inputs.append(&mut self.after_typing);
        if !inputs.is_empty() || self.was_moving {
            ctx.request_repaint();
        }
        inputs.into_iter().for_each(|input| self.send(input));
        if let Some(wake) = self.app.next_wake() {
            ctx.request_repaint_after(wake.saturating_sub(self.now));
        }
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Input> {
        // A smaller window shows a corner of the smallest layout, so nothing has a negative size.
        let whole = Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(PLAYABLE));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(whole));
        let view = self.app.view();
        let palette = Palette::new(view.look.theme, view.look.food_colour);
        if self.styled.replace(palette.chrome) != Some(palette.chrome) {
            style::apply(ui.ctx(), palette.chrome);
            ui.set_style(ui.ctx().global_style());
        }
        self.was_moving = view.is_moving && !view.look.reduced_motion;
        let mut kit = Kit {
            palette,
            look: view.look,
            language: view.language,
            is_compact: (whole.size() - ROOMY).min_elem() < 0.0,
            is_menu_open: self.menu_bar.is_open(),
            is_composing: self.is_composing,
            // Wrapped long before an `f32` would lose a frame's worth of precision.
            seconds: (self.animated.as_secs_f64() % 3600.0) as f32,
            scroll: std::mem::take(&mut self.scroll),
            inputs: Vec::new(),
        };
        let (bar, room) = whole.split_top_bottom_at_y(whole.top() + menu_bar::HEIGHT);
        self.camera = screen::show(ui, &mut kit, &view, room, &mut self.touch);
        self.menu_bar.show(ui, &mut kit, &self.app.menu_bar(), &view.caption, bar);
        if self.menu_bar.is_open() && !kit.is_menu_open {
            kit.inputs.push(Input::Interrupted);
        }
        kit.inputs
    }
}

/// What Ctrl, or Command on a Mac, does with a letter.
fn shortcut(letter: char, is_shifted: bool, backdrop: Backdrop) -> Option<Command> {
    use tanchi_app::Edit::{Redo, Save, Undo};
    let edit = match letter {
        'q' => return Some(Command::Quit),
        'o' => return Some(Command::OpenFile),
        's' => Save,
        'z' if !is_shifted => Undo,
        'y' | 'z' => Redo,
        _ => return None,
    };
    (backdrop == Backdrop::Editor).then_some(Command::Edit(edit))
}
