//! What to draw, as plain data. Every string here is already in the player's language.

use std::time::Duration;

use tanchi_levels::{Decor, Scenery};

use super::page::{Item, Page, Thumbnail};
use super::scene::{Canvas, Scene, SmallBoard};
use super::screen::Backdrop;
use crate::settings::{FoodColour, FrontEnd, Outfit, Settings, SnakeColour, Theme};
use crate::text::Language;

/// One frame's worth of everything.
pub struct View<'a> {
    pub backdrop: Backdrop,
    pub language: Language,
    pub look: Look,
    /// The board. The editor has a `canvas` instead.
    pub scene: Option<Scene<'a>>,
    pub canvas: Option<Canvas<'a>>,
    /// The boards of a race. They go beside the scene if there is room, or else in its place if
    /// there is none.
    pub small_boards: Vec<SmallBoard<'a>>,
    /// What is being played, such as "Classic, Intermediate, 30x18".
    pub caption: String,
    pub stats: Vec<Stat>,
    /// One for each bot in the game.
    pub bot_lines: Vec<BotLine<'a>>,
    pub banner: Option<Banner>,
    /// The commands that belong beside the board.
    pub buttons: Vec<Item>,
    pub timeline: Option<Timeline>,
    /// The menu or dialog in front. While there is one, it takes the keys.
    pub page: Option<Page>,
    /// A passing message, such as a file that couldn't be saved.
    pub notice: Option<&'a str>,
    /// Whether the picture changes between wake-ups, for a front end that can animate.
    pub is_moving: bool,
}

/// The player's choices of appearance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Always one that this front end can draw.
    pub theme: Theme,
    /// The player's choice, or else that of the board on screen.
    pub scenery: Scenery,
    pub snake_colour: SnakeColour,
    pub food_colour: FoodColour,
    /// What was chosen. Draw what [`Look::worn`] gives.
    pub outfit: Outfit,
    pub grid: bool,
    pub reduced_motion: bool,
    /// Whether to show a direction pad on a touch screen.
    pub pad: bool,
}

impl Look {
    /// Only the full-colour theme shows an outfit. The others are chosen to be plain or clear.
    pub fn worn(self) -> Outfit {
        if self.theme == Theme::Garden { self.outfit } else { Outfit::default() }
    }

    /// The look in which a thumbnail is drawn.
    pub fn of_thumbnail(self, thumbnail: &Thumbnail) -> Self {
        let look = Self { scenery: thumbnail.scenery, grid: false, reduced_motion: true, ..self };
        let Some(reward) = thumbnail.reward else { return look };
        Self { theme: Theme::Garden, outfit: reward.added_to(self.outfit), ..look }
    }
}

/// A figure beside the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: String,
    pub value: String,
    /// The snake that it is about, when there are several.
    pub seat: Option<usize>,
    /// For a figure to draw as a bar too: how full the bar is, from 0 to 1.
    pub bar: Option<f32>,
}

/// How a bot is doing, for a line under the board.
#[derive(Clone, Debug, PartialEq)]
pub struct BotLine<'a> {
    pub seat: usize,
    pub name: String,
    /// Its faults, and the cause of its death.
    pub trouble: Option<String>,
    /// What it says of this step, in its own words.
    pub note: &'a str,
}

/// Words over or beside the board that take no keys.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub kind: BannerKind,
    pub text: String,
    /// A second, smaller line. It may be empty.
    pub detail: String,
    pub age: Duration,
}

/// What a [`Banner`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BannerKind {
    /// Advice that stays while it applies, and mustn't hide the board.
    Prompt,
    Paused,
    Countdown,
    /// A boost or a new stage, during play: it mustn't hide the board either.
    Stage,
    /// The time at a milestone, which is shown in the same place.
    Split {
        is_behind: bool,
    },
    /// Something wrong with the level in the editor.
    Problem,
}

/// Where a replay has got to. Send [`Command::Seek`] to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline {
    pub step: u64,
    pub steps: u64,
}

impl<'a> View<'a> {
    /// Gives the scene the look of its board.
    pub(crate) fn decorate(&mut self, decor: &'a Decor, settings: &Settings) {
        self.look.scenery = settings.scenery_for(decor);
        if let Some(scene) = &mut self.scene {
            scene.second_material = &decor.second_material;
        }
    }

    /// Points out who is who, if there are several snakes.
    pub(crate) fn name_snakes(&mut self) {
        let Some(scene) = &mut self.scene else { return };
        let rules = scene.field.rules();
        for (seat, look) in scene.snakes.iter_mut().enumerate().filter(|_| rules.snakes() > 1) {
            look.label = look.visible.then(|| self.language.seat(rules, seat));
        }
    }

    /// A view with nothing in it yet.
    pub(crate) fn new(
        backdrop: Backdrop,
        language: Language,
        settings: &Settings,
        front_end: FrontEnd,
    ) -> Self {
        let is_drawable = Theme::offered(front_end).contains(&settings.theme);
        let look = Look {
            theme: if is_drawable { settings.theme } else { Theme::Garden },
            scenery: settings.scenery_for(&Decor::NONE),
            snake_colour: settings.snake_colour,
            food_colour: settings.food_colour,
            outfit: Outfit { skin: settings.skin, snack: settings.snack },
            grid: settings.grid,
            reduced_motion: settings.reduced_motion,
            pad: settings.pad,
        };
        Self {
            backdrop,
            language,
            look,
            scene: None,
            canvas: None,
            small_boards: Vec::new(),
            caption: String::new(),
            stats: Vec::new(),
            bot_lines: Vec::new(),
            banner: None,
            buttons: Vec::new(),
            timeline: None,
            page: None,
            notice: None,
            is_moving: false,
        }
    }
}

impl Stat {
    pub(crate) fn new(label: String, value: impl ToString) -> Self {
        Self { label, value: value.to_string(), seat: None, bar: None }
    }

    /// How much of a whole is done, as a fraction and as a bar.
    pub(crate) fn toward(label: String, done: u32, whole: u32) -> Self {
        let bar = Some((done as f32 / whole.max(1) as f32).min(1.0));
        Self { bar, ..Self::new(label, format!("{done}/{whole}")) }
    }
}

impl Banner {
    pub(crate) fn new(kind: BannerKind, text: String, detail: String) -> Self {
        Self { kind, text, detail, age: Duration::ZERO }
    }
}
