//! What to draw, as plain data. Every string here is already in the player's language.

use std::sync::Arc;
use std::time::Duration;

use tanchi_levels::{Decor, Level, Scenery};
use tanchi_rules::{
    Arena, Boss, Cell, Cracker, Direction, Event, Field, Layout, Rules, Segment, Snake, Tile,
    Twist, Unripe,
};

use super::Viewport;
use super::command::{Command, Edit};
use super::screen::{Backdrop, Menu, Screen};
use crate::keyboard::Key;
use crate::settings::{Choice, FoodColour, FrontEnd, Outfit, Settings, SnakeColour, Theme};
use crate::text::Language;

/// One frame's worth of everything.
pub struct View<'a> {
    pub backdrop: Backdrop,
    pub language: Language,
    pub look: Look,
    /// The board. The editor has a `canvas` instead.
    pub scene: Option<Scene<'a>>,
    pub canvas: Option<Canvas<'a>>,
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
        Self { theme: Theme::Garden, outfit: self.outfit.with(reward), ..look }
    }
}

/// A game as it is to be drawn.
pub struct Scene<'a> {
    pub field: &'a Field,
    /// The walls to draw in the scenery's second material, in reading order.
    pub second_material: &'a [Cell],
    /// One a seat.
    pub snakes: Vec<SnakeLook>,
    /// Under `mirror`. It is drawn as if it had the next seat: see [`Scene::shown`].
    pub twin: Option<Snake>,
    /// The seat through whose eyes the game is seen: the one that the pointer and swipes steer.
    pub own_seat: usize,
    /// A recorded snake to draw faintly, and the segment that its tail has just left.
    pub ghost: Option<(&'a Snake, Option<Segment>)>,
    /// The path that the autopilot suggests.
    pub hint: &'a [Cell],
    /// The cells that bots have marked, each with the bot's seat.
    pub marks: Vec<(Cell, usize)>,
    /// From 0 to 1: how far the drawing has come from the state before the latest step.
    pub glide: f32,
    /// Recent events, oldest first.
    pub moments: Vec<Moment>,
    /// How long ago a record was set or the game won.
    pub celebration: Option<Duration>,
}

/// Who steers a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// Someone at this device.
    Person,
    /// The autopilot, or a rival.
    Computer,
    /// Another program or a recording, whose turns are handed in.
    Outside,
}

/// How to draw one snake.
#[derive(Clone, Debug, PartialEq)]
pub struct SnakeLook {
    pub driver: Driver,
    pub colour: SnakeColour,
    pub pattern: Pattern,
    /// Set while the game points out who is who.
    pub label: Option<String>,
    /// A snake that is out of a round is cleared away.
    pub visible: bool,
    /// Where its eyes point: toward a queued turn, as soon as there is one.
    pub looking: Direction,
    /// Where the tail was before the latest step, if it has moved on by one cell.
    pub vacated: Option<Segment>,
    /// False if it shouldn't glide: it crashed, waited, or has only just been put there.
    pub moved: bool,
}

/// A mark that tells a seat's snake from the others without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    Stripes,
    Dots,
    Chevrons,
    Diamonds,
    Line,
    /// A boss's own, which comes with its colours and what it wears.
    Boss(Boss),
}

/// Something that happened a short while ago.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub event: Event,
    pub age: Duration,
    pub steps_ago: u64,
}

/// A level in the editor. Send [`Command::Edit`] with [`Edit::Press`](crate::Edit::Press) and
/// [`Edit::Drag`](crate::Edit::Drag) to paint on it.
pub struct Canvas<'a> {
    pub layout: &'a Layout,
    /// The walls to draw in the scenery's second material, in reading order.
    pub second_material: &'a [Cell],
    /// Whether the food is to be eaten in the order of the layout's list.
    pub is_ordered: bool,
    pub cursor: Cell,
    /// Send [`Input::Viewport`](crate::Input::Viewport) to pan or zoom.
    pub viewport: Viewport,
    /// Cells to mark as part of the problem that the banner names.
    pub problems: &'a [Cell],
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

/// A menu or a dialog: from the top, its title, pager, body, table heading and items.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub kind: PageKind,
    pub title: String,
    pub pager: Option<Pager>,
    pub body: Vec<Block>,
    /// The headings over the items that have `columns`.
    pub headings: Vec<String>,
    pub items: Vec<Item>,
    /// The item that Enter would run.
    pub selected: usize,
}

/// What a [`Page`] is for, so that each kind can have a layout of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PageKind {
    /// The main menu, under the logo. Each item has a [`Weight`].
    Title,
    /// Commands, then settings with their `choices`. The scene behind it is its preview.
    SetUp,
    /// A list of commands or settings.
    #[default]
    Menu,
    /// Mostly text, with a few commands.
    Dialog,
    /// The end of a game or a round. It should leave the fatal cell in sight.
    Results,
    /// Items with `columns`, then ordinary ones.
    Table,
    /// Items with thumbnails, in rows of [`Page::gallery_columns`], then ordinary ones.
    Gallery,
    /// The [days](Page::days) of a month under the headings of a week, then ordinary items. A day's
    /// value is its score, and it has a star if it was played in time.
    Calendar {
        /// The empty places before the first.
        blanks: u8,
    },
}

/// One of several sheets of a page. Send [`Command::TurnSheet`] to turn to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Pager {
    pub label: String,
    /// From 0.
    pub sheet: usize,
    pub sheets: usize,
}

/// A piece of a page's body.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(String),
    /// A line to celebrate or to warn with.
    Highlight(String),
    /// The one figure that the page is about.
    Headline {
        label: String,
        value: String,
    },
    /// Labels and their values.
    Facts(Vec<(String, String)>),
    /// Out of three.
    Stars(u8),
    TextBox(TextBox),
}

/// A line to type in.
#[derive(Clone, Debug, PartialEq)]
pub struct TextBox {
    pub label: String,
    pub text: String,
    /// Where in `text` the next key goes, in bytes, for a front end that sends keys.
    pub caret: usize,
    /// The text is a suggestion, which typing replaces.
    pub is_offer: bool,
}

/// A command as a menu row or a button.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub command: Command,
    pub label: String,
    /// The current choice of a setting, or what is waiting behind the command.
    pub value: Option<String>,
    pub shortcut: Option<String>,
    /// `Some` for a choice or a switch: whether it is on.
    pub ticked: Option<bool>,
    /// Why it can't be run now.
    pub disabled: Option<String>,
    /// A line that says what it is.
    pub hint: Option<String>,
    /// The cells of a table's row.
    pub columns: Vec<String>,
    pub thumbnail: Option<Thumbnail>,
    /// Out of three.
    pub stars: Option<u8>,
    pub weight: Weight,
    /// All that a setting offers, for a front end that has room to lay them out in its row.
    pub choices: Vec<Item>,
}

/// How much room an item deserves on the title screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weight {
    /// A game that one key or tap starts. Its hint says which.
    Main,
    /// It goes with the main item before it.
    Aside,
    /// A way to play.
    Card,
    #[default]
    Minor,
}

/// A branch or a leaf of the menu tree, for a menu bar.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuNode {
    pub item: Item,
    /// Empty for a leaf.
    pub children: Vec<MenuNode>,
}

/// A level as a small picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    pub layout: Arc<Layout>,
    /// The one that the level would be played in.
    pub scenery: Scenery,
    pub second_material: Arc<[Cell]>,
    pub boss: Option<Boss>,
    /// In place of a level, it shows a skin on the layout's snake, or one large food.
    pub reward: Option<Choice>,
}

impl Thumbnail {
    pub(crate) fn new(level: &Level, settings: &Settings) -> Self {
        Self { boss: level.boss, ..Self::of_layout(&level.layout, &level.decor, settings) }
    }

    /// A game's level, if it is played on one.
    pub(crate) fn of_game(rules: &Rules, decor: &Decor, settings: &Settings) -> Option<Self> {
        let Arena::Level(layout) = &rules.arena else { return None };
        Some(Self { boss: rules.boss, ..Self::of_layout(layout, decor, settings) })
    }

    fn of_layout(layout: &Arc<Layout>, decor: &Decor, settings: &Settings) -> Self {
        let second_material = decor.second_material.as_slice().into();
        let scenery = settings.scenery_for(decor);
        Self { layout: layout.clone(), scenery, second_material, boss: None, reward: None }
    }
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

impl Scene<'_> {
    /// The seat of each snake that is to be drawn, a twin's too.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = usize> {
        let seats = (0..self.snakes.len()).filter(|&seat| self.snakes[seat].visible);
        seats.chain(self.twin.as_ref().map(|_| self.snakes.len()))
    }

    /// The snake in `seat`, which may be the twin's.
    pub fn snake(&self, seat: usize) -> &Snake {
        let twin = self.twin.as_ref().filter(|_| seat == self.snakes.len());
        twin.unwrap_or_else(|| &self.field.snakes()[seat])
    }

    /// How to draw the snake in `seat`. A twin has the colour and the stripes of a first rival.
    pub fn look(&self, seat: usize) -> SnakeLook {
        self.snakes.get(seat).cloned().unwrap_or_else(|| {
            let own = self.snakes[0].clone();
            let other_colour = SnakeColour::ALL.into_iter().find(|&colour| colour != own.colour);
            SnakeLook {
                colour: other_colour.unwrap_or(own.colour),
                pattern: Pattern::Stripes,
                looking: own.looking.opposite(),
                vacated: own.vacated.map(|tail| tail.reflected(self.field.board().size())),
                ..own
            }
        })
    }

    /// How to draw each seat's snake, whether or not it is shown, and then the twin.
    pub fn looks(&self) -> impl Iterator<Item = SnakeLook> {
        (0..self.snakes.len() + usize::from(self.twin.is_some())).map(|seat| self.look(seat))
    }

    /// The cells that lit firecrackers threaten.
    pub fn threatened_cells(&self) -> impl Iterator<Item = Cell> {
        self.field.lit_crackers().flat_map(Cracker::blast)
    }

    /// The cells on which firecrackers went off in the latest step.
    pub fn blasted_cells(&self) -> impl Iterator<Item = Cell> {
        let bangs = self.moments.iter().filter_map(|moment| match moment.event {
            Event::Banged { cell } if moment.steps_ago == 0 => Some(Cracker { cell, fuse: None }),
            _ => None,
        });
        bangs.flat_map(Cracker::blast)
    }

    /// Under `magnet`, the cell that each food was last pulled from, and the way that it went.
    pub fn wakes(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let (field, board) = (self.field, self.field.board());
        let moments = self.moments.iter().filter(|_| field.rules().twists.has(Twist::Magnet));
        moments.filter_map(move |moment| {
            let Event::FoodMoved { from, to } = moment.event else { return None };
            let way =
                Direction::ALL.into_iter().find(|&way| board.beside(from, way) == Some(to))?;
            (field.food().contains(&to) && board.tile(from) == Tile::Free).then_some((from, way))
        })
    }

    /// The seat for a camera to keep in sight: the own one, until it is out of the round.
    pub fn followed_seat(&self) -> usize {
        let seats = std::iter::once(self.own_seat).chain(0..self.snakes.len());
        seats.into_iter().find(|&seat| self.snakes[seat].visible).unwrap_or(self.own_seat)
    }
}

impl Canvas<'_> {
    /// The foods with their numbers, if they have an order.
    pub fn numbered_food(&self) -> impl Iterator<Item = Unripe> {
        let foods = self.layout.first_food.iter().filter(|_| self.is_ordered);
        foods.zip(1..=u8::MAX).map(|(&cell, number)| Unripe { cell, number })
    }
}

impl Page {
    /// How many items lead the page with a thumbnail.
    pub fn pictures(&self) -> usize {
        self.items.iter().take_while(|item| item.thumbnail.is_some()).count()
    }

    /// The columns of a gallery. The keys move by them, so a front end must draw as many, and
    /// report with [`Input::Narrow`](crate::Input::Narrow) when it hasn't room for six.
    pub fn gallery_columns(&self, is_narrow: bool) -> usize {
        self.pictures().div_ceil(2).clamp(3, if is_narrow { 3 } else { 6 })
    }

    /// The items that stand in a calendar's weeks.
    pub fn days(&self) -> &[Item] {
        let is_day = |item: &&Item| matches!(item.command, Command::StartDay(_));
        &self.items[..self.items.iter().take_while(is_day).count()]
    }

    /// The line of text that it asks for.
    pub fn text_box(&self) -> Option<&TextBox> {
        self.body.iter().find_map(|block| match block {
            Block::TextBox(text_box) => Some(text_box),
            _ => None,
        })
    }
}

impl Item {
    /// Whether Left and Right change its value in place.
    pub fn is_adjustable(&self) -> bool {
        matches!(self.command, Command::Open(Screen::Menu(Menu::Choices(_))))
    }

    /// Whether its tick is a switch of its own, and not one choice among several.
    pub fn is_switch(&self) -> bool {
        match self.command {
            Command::Choose(choice) => choice.switch().is_some(),
            command => {
                matches!(
                    command,
                    Command::Hint
                        | Command::Autopilot
                        | Command::ToggleTwist(_)
                        | Command::ToggleTheme(_)
                        | Command::Edit(Edit::TogglePuzzle)
                )
            }
        }
    }

    /// Why it can't be run, or else what it is.
    pub fn explanation(&self) -> Option<&String> {
        self.disabled.as_ref().or(self.hint.as_ref())
    }

    pub(crate) fn new(command: Command, label: String) -> Self {
        Self {
            command,
            label,
            value: None,
            shortcut: None,
            ticked: None,
            disabled: None,
            hint: None,
            columns: Vec::new(),
            thumbnail: None,
            stars: None,
            weight: Weight::default(),
            choices: Vec::new(),
        }
    }

    pub(crate) fn with_value(self, value: impl ToString) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    pub(crate) fn with_tick(self, ticked: bool) -> Self {
        Self { ticked: Some(ticked), ..self }
    }

    pub(crate) fn with_shortcut(self, key: Option<Key>, language: Language) -> Self {
        Self { shortcut: key.map(|key| key.label(language)), ..self }
    }

    /// The item, which can't be run if there is a `reason`.
    pub(crate) fn refused(self, reason: Option<String>) -> Self {
        Self { disabled: reason, ..self }
    }

    pub(crate) fn with_hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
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
