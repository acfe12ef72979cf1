//! The state machine that every front end drives.

use std::time::Duration;

use tanchi_rules::RulesError;

use crate::command::Screen;
use crate::demo::Demo;
use crate::editor::Editor;
use crate::ending::Outcome;
use crate::input::{Effect, Input};
use crate::notices::Notices;
use crate::options::{GameOptions, Launch, Opening};
use crate::pages::Loaded;
use crate::platform::Platform;
use crate::play::Play;
use crate::prompts::Typing;
use crate::screens::Screens;
use crate::settings::{Face, Settings};
use crate::soundtrack::Soundtrack;
use crate::store::{Save, Store};
use crate::text::Language;
use crate::view::Backdrop;
use crate::viewer::Viewer;

/// Left alone for this long, the title screen stops moving and uses no more power.
const IDLE: Duration = Duration::from_secs(60);

/// The whole game, short of drawing it.
///
/// A front end goes round one loop: [`handle`](Self::handle) every waiting input, then
/// [`tick`](Self::tick), carry out the [effects](Self::take_effects), draw the
/// [`view`](Self::view), and sleep until an input or [`next_wake`](Self::next_wake). Times are
/// measured from any fixed moment, such as the start of the program.
pub struct App {
    pub(crate) face: Face,
    pub(crate) locale: Language,
    pub(crate) settings: Settings,
    pub(crate) store: Store,
    pub(crate) asks_name: bool,

    pub(crate) screens: Screens,
    pub(crate) typing: Typing,
    pub(crate) loaded: Loaded,
    pub(crate) notices: Notices,

    // What runs behind each backdrop. A paused game stays here while a replay is watched over it.
    pub(crate) title_demo: Option<Demo>,
    pub(crate) play: Option<Play>,
    pub(crate) viewer: Option<Viewer>,
    pub(crate) watched: Option<Demo>,
    pub(crate) editor: Option<Editor>,

    /// Set once the game in `play` has ended and been counted.
    pub(crate) outcome: Option<Outcome>,
    /// The game that the title offers to continue.
    pub(crate) save: Option<Save>,

    pub(crate) now: Duration,
    pub(crate) has_room: bool,
    pub(crate) uses_touch: bool,
    has_focus: bool,
    last_input: Duration,
    pub(crate) soundtrack: Soundtrack,
    pub(crate) effects: Vec<Effect>,
}

impl App {
    /// Loads the settings and opens the first screen, at time zero. It fails only if the game
    /// options ask for something that can't be played.
    pub fn new(platform: impl Platform + 'static, launch: Launch) -> Result<Self, RulesError> {
        let mut store = Store::new(platform);
        let mut settings = Settings::new(launch.face);
        if launch.reads_settings {
            store.load_settings(&mut settings);
        }
        let rules = launch.game.apply(&mut settings)?;
        settings.theme = launch.theme.unwrap_or(settings.theme);
        settings.language = launch.language.or(settings.language);
        settings.mute |= launch.mute;
        settings.name = launch.name.clone().unwrap_or(settings.name);

        let mut app = Self {
            face: launch.face,
            locale: launch.locale,
            settings,
            asks_name: launch.name.is_none(),
            screens: Screens::default(),
            typing: Typing::default(),
            loaded: Loaded::default(),
            notices: Notices::default(),
            title_demo: Demo::for_title(launch.face, store.fresh_seed()),
            play: None,
            viewer: None,
            watched: None,
            editor: None,
            outcome: None,
            save: store.latest_save(),
            store,
            now: Duration::ZERO,
            has_room: true,
            uses_touch: false,
            has_focus: true,
            last_input: Duration::ZERO,
            soundtrack: Soundtrack::default(),
            effects: Vec::new(),
        };
        match launch.opening {
            Opening::Usual if launch.game == GameOptions::default() => {}
            Opening::Usual => app.start_free(rules),
            Opening::Daily => app.open(Screen::Daily),
            Opening::Watch => app.watch_autopilot(rules),
            Opening::Replay(replay) => app.watch_replay(*replay),
            Opening::Edit { level, file } => app.open_editor(Editor::on_file(level, file)),
        }
        app.settle();
        Ok(app)
    }

    /// Takes one input. It never makes a timed step, so keys can't move the clock.
    pub fn handle(&mut self, now: Duration, input: Input) {
        self.advance_to(now);
        self.last_input = self.now;
        match input {
            Input::Focus(true) => self.has_focus = true,
            Input::Focus(false) => {
                self.has_focus = false;
                self.pause_game();
                // A phone may close a hidden tab without another word.
                self.keep_unsaved_level();
            }
            Input::Touch(uses_touch) => self.uses_touch = uses_touch,
            Input::Room(has_room) => self.has_room = has_room,
            Input::Interrupted => self.pause_game(),
            Input::Close => self.quit(),
            Input::File { name, bytes } => self.open_file(&name, &bytes),
            Input::Problem(problem) => {
                self.pause_game();
                self.reply(self.language().problem(&problem));
            }
            Input::NoFileDialog => self.reply(self.language().no_file_dialog()),
            Input::Link(fragment) => self.open_link(&fragment),
            // Just after a crash, a late turn mustn't dismiss the result.
            _ if self.results_due().is_some() => {}
            Input::Key(key) if !self.has_room => self.press_blind(key),
            Input::Key(key) => self.press(key),
            Input::Command(command) => self.run(command),
            Input::Steer(direction) => self.steer(0, direction),
            Input::Point(item) => self.screens.top_mut().selected = item,
            Input::Text(text) => self.typing.replace(&text),
        }
        if !self.has_room {
            self.pause_game();
        }
        self.settle();
    }

    /// Does whatever is due by `now`.
    pub fn tick(&mut self, now: Duration) {
        self.advance_to(now);
        let now = self.now;
        match self.backdrop() {
            Backdrop::Title => self.title_demo.iter_mut().for_each(|demo| demo.tick(now)),
            Backdrop::Play => self.play.iter_mut().for_each(|play| play.tick(now)),
            Backdrop::Watch if self.has_room => {
                self.watched.iter_mut().for_each(|demo| demo.tick(now))
            }
            Backdrop::Replay if self.has_room => {
                self.soundtrack
                    .cues
                    .extend(self.viewer.iter_mut().flat_map(|viewer| viewer.tick(now)));
            }
            _ => {}
        }
        self.settle();
    }

    /// When [`App::tick`] next has something to do. `None` means not before the next input.
    pub fn next_wake(&self) -> Option<Duration> {
        let backdrop = match self.backdrop() {
            Backdrop::Title => self.title_demo.as_ref().and_then(|demo| demo.tempo.due()),
            Backdrop::Play => self.play.as_ref().and_then(|play| play.next_wake(self.now)),
            Backdrop::Watch if self.has_room => {
                self.watched.as_ref().and_then(|demo| demo.tempo.due())
            }
            Backdrop::Replay if self.has_room => {
                self.viewer.as_ref().and_then(|viewer| viewer.tempo.due())
            }
            _ => None,
        };
        let idle = Some(self.last_input + IDLE)
            .filter(|_| self.backdrop() == Backdrop::Title && self.is_attended());
        [backdrop, idle, self.results_due(), self.notices.next_wake()].into_iter().flatten().min()
    }

    /// What the front end must do for the app, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The warnings that haven't had their time on screen, to print before the program ends.
    pub fn take_unseen_warnings(&mut self) -> Vec<String> {
        self.notices.take_warnings().into_iter().chain(self.spare_copy_note()).collect()
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.locale)
    }

    pub(crate) fn backdrop(&self) -> Backdrop {
        self.screens.backdrop()
    }

    /// Whether anyone seems to be looking.
    pub(crate) fn is_attended(&self) -> bool {
        self.has_focus && self.now < self.last_input + IDLE
    }

    pub(crate) fn reply(&mut self, text: String) {
        self.notices.reply(text);
    }

    /// Saves whatever is unfinished, and tells the front end to stop.
    pub(crate) fn quit(&mut self) {
        self.accept_typed_name();
        self.pause_game();
        self.save_game();
        self.keep_unsaved_level();
        self.store.flush();
        self.effects.push(Effect::Quit);
    }

    fn advance_to(&mut self, now: Duration) {
        self.now = self.now.max(now);
        if let Some(play) = &mut self.play {
            play.notice_stall(self.now);
        }
    }

    /// Draws the consequences of whatever has just changed.
    fn settle(&mut self) {
        self.settle_game();
        let may_move = self.is_attended() && !self.settings.reduced_motion;
        if let Some(demo) = &mut self.title_demo
            && may_move != demo.tempo.due().is_some()
        {
            demo.tempo.toggle(self.now);
        }
        self.collect_problems();
        self.notices.tick(self.now);
        self.update_sound();
    }

    fn collect_problems(&mut self) {
        for problem in self.store.take_problems() {
            self.notices.warn(self.language().problem(&problem));
        }
    }
}
