//! The menu or dialog of a view, and its items.

use std::sync::Arc;

use tanchi_levels::{Decor, Level, Scenery};
use tanchi_rules::{Arena, Boss, Cell, Layout, Rules};

use super::command::{Command, Edit, RoomCommand};
use super::screen::{Menu, Screen};
use crate::keyboard::Key;
use crate::settings::{Choice, Settings, SnakeColour};
use crate::text::Language;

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
    /// A room between its games: an [`Invitation`], who is there, and a few commands.
    Lobby,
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
    Invitation(Invitation),
    Roster(Vec<RosterRow>),
}

/// The way into a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub link: String,
    /// The link as a QR code with its margin, a row at a time. `true` is dark, in every theme.
    pub code: Arc<[Vec<bool>]>,
    /// What the host should know, such as what is listening.
    pub notes: Vec<String>,
}

/// Someone in a room, or a rival.
#[derive(Clone, Debug, PartialEq)]
pub struct RosterRow {
    pub colour: SnakeColour,
    /// After a game, it begins with their place.
    pub name: String,
    /// What they scored in that game, if they played.
    pub result: String,
    pub status: String,
    pub is_ready: bool,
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

    pub fn invitation(&self) -> Option<&Invitation> {
        self.body.iter().find_map(|block| match block {
            Block::Invitation(invitation) => Some(invitation),
            _ => None,
        })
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
        matches!(
            self.command,
            Command::Open(Screen::Menu(Menu::Choices(_)))
                | Command::Room(RoomCommand::ChangeKind | RoomCommand::ChangeRivals { .. })
        )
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
                        | Command::Room(RoomCommand::JustWatch)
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
