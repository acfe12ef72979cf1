//! Someone at the window, with a clock that they control.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};
use tanchi_app::{App, Command, FrontEnd, GameOptions, Language, Launch, Memory, Page, View};
use tanchi_rules::{Mode, Size};
use tanchi_window::Window;

pub(crate) const DESKTOP: Vec2 = vec2(1200.0, 720.0);
pub(crate) const PHONE: Vec2 = vec2(360.0, 640.0);
const FRAME_SECONDS: f32 = 0.05;

pub(crate) struct Player {
    pub(crate) harness: Harness<'static, Option<Window>>,
    pub(crate) disk: Memory,
}

/// A small board on which the snake eats by going straight on, and then meets the border.
pub(crate) fn short_game() -> GameOptions {
    let board = Some(Size::new(8, 6));
    let game = |seed| GameOptions {
        mode: Some(Mode::Classic),
        board,
        seed: Some(seed),
        ..GameOptions::default()
    };
    let scores = |options: &GameOptions| {
        let game =
            tanchi_rules::Game::new(options.rules().expect("rules"), options.seed.expect("seed"));
        game.expect("game").field().food().iter().any(|food| food.y == 2)
    };
    (0..100).map(game).find(scores).expect("a seed with food ahead")
}

impl Player {
    pub(crate) fn new(language: Language, size: Vec2, game: GameOptions) -> Self {
        let disk = Memory::default();
        let launch = Launch { game, ..Launch::new(FrontEnd::Window, language) };
        Self::with(App::new(disk.clone(), launch).expect("playable options"), disk, size)
    }

    pub(crate) fn with(app: App, disk: Memory, size: Vec2) -> Self {
        let mut app = Some(app);
        let frame = move |ui: &mut eframe::egui::Ui, window: &mut Option<Window>| match window {
            Some(window) => window.show(ui),
            None => *window = app.take().map(|app| Window::new(ui.ctx(), app)),
        };
        // The harness keeps a margin round what it shows.
        let builder =
            Harness::builder().with_size(size + Vec2::splat(16.0)).with_step_dt(FRAME_SECONDS);
        let mut player =
            Self { harness: builder.with_max_steps(1).build_ui_state(frame, None), disk };
        player.settle();
        player
    }

    pub(crate) fn at_title(language: Language) -> Self {
        Self::new(language, DESKTOP, GameOptions::default())
    }

    pub(crate) fn window(&mut self) -> &mut Window {
        self.harness.state_mut().as_mut().expect("an open window")
    }

    pub(crate) fn app(&self) -> &App {
        self.harness.state().as_ref().expect("an open window").app()
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.app().view()
    }

    pub(crate) fn page(&self) -> Page {
        self.view().page.expect("a page")
    }

    pub(crate) fn steps(&self) -> u64 {
        self.view().scene.expect("a board").field.steps()
    }

    pub(crate) fn settle(&mut self) {
        self.harness.run_steps(2);
    }

    pub(crate) fn wait(&mut self, seconds: f32) {
        self.harness.run_steps((seconds / FRAME_SECONDS).round() as usize);
    }

    pub(crate) fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.harness.key_press(key));
        self.settle();
    }

    /// Runs one frame with these events.
    pub(crate) fn happen(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    /// One frame of a finger. As on a touch screen, finger 0 is reported as a mouse too.
    pub(crate) fn finger(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
        let touch = Event::Touch { device_id, id, phase, pos, force: None };
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let mouse = match phase {
            _ if finger > 0 => Vec::new(),
            TouchPhase::Start => vec![Event::PointerMoved(pos), press(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            TouchPhase::End | TouchPhase::Cancel => vec![press(false), Event::PointerGone],
        };
        self.happen([touch].into_iter().chain(mouse));
    }

    /// A tap of a tenth of a second, whose finger slides by `slide`.
    pub(crate) fn tap(&mut self, at: Pos2, slide: Vec2) {
        self.finger(0, TouchPhase::Start, at);
        self.finger(0, TouchPhase::Move, at + slide);
        self.finger(0, TouchPhase::End, at + slide);
        self.settle();
    }

    /// The control of that name that is in front.
    pub(crate) fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let roles = [Role::Menu, Role::MenuItem, Role::CheckBox, Role::Button];
        let named = roles
            .into_iter()
            .flat_map(|role| self.harness.query_all_by_role_and_label(role, name).last());
        named.into_iter().next().unwrap_or_else(|| panic!("no control is named {name:?}"))
    }

    /// Clicks controls in turn, with the pointer.
    pub(crate) fn click(&mut self, names: &[&str]) {
        for name in names {
            self.control(name).click();
            self.settle();
        }
    }

    /// Clicks the control for a command, whatever it is called in this language.
    pub(crate) fn choose(&mut self, command: Command) {
        self.click(&[&self.app().item(command).label]);
    }

    pub(crate) fn sees(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }
}
