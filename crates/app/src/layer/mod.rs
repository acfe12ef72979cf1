//! What a screen must do, and what it is handed to do it with.
//!
//! A screen is an [`Activity`], which fills the display, or a [`Dialog`] over one. Each owns its
//! state, and can't reach another's. It reads the [`Situation`], and makes [`Request`]s.

mod context;
mod cursor;
mod page_builder;
mod plan;
mod request;
mod situation;
mod text_entry;

use std::time::Duration;

pub(crate) use context::Context;
pub(crate) use cursor::Cursor;
pub(crate) use page_builder::PageBuilder;
pub(crate) use plan::Plan;
pub(crate) use request::{News, Request, Start};
pub(crate) use situation::{GameAtHand, LevelAtHand, RoomAtHand, Situation, SpareCopy};
use tanchi_rules::Direction;
use tanchi_sound::Tune;
pub(crate) use text_entry::TextEntry;

use crate::keyboard::Key;
use crate::protocol::{Backdrop, Command, Item, Page, Screen, View};

/// What activities and dialogs have in common.
pub(crate) trait Layer {
    /// Describes a command, if it is this layer's. The topmost layer that describes a command is
    /// the one that runs it, so a label, a refusal and an effect can't come from different places.
    fn item(&self, _command: Command, _cx: &Context) -> Option<Item> {
        None
    }

    /// Runs a command that [`Layer::item`] has described and not refused.
    fn run(&mut self, _command: Command, _cx: &mut Context) {}

    /// Makes a dialog, if it is this layer's, with the data that it needs.
    fn dialog(&self, _screen: Screen, _cx: &Context) -> Option<Box<dyn Dialog>> {
        None
    }

    /// What it shows as a list or a text, if anything.
    fn page(&self, _sheet: usize, _builder: &PageBuilder) -> Option<Page> {
        None
    }

    /// Takes a key while it is on top. If it returns `false`, the key has its usual meaning.
    fn press(&mut self, _key: Key, _cursor: Cursor, _cx: &mut Context) -> bool {
        false
    }

    /// Hears news. Every open screen does, covered or not.
    fn hear(&mut self, _news: &News, _cx: &mut Context) {}

    /// Whether what it shows depends on the date, so that the app must wake at midnight.
    fn shows_date(&self) -> bool {
        false
    }

    /// Esc, or Back, while it is on top.
    fn back(&mut self, cx: &mut Context) {
        cx.ask(Request::Close);
    }
}

/// What fills the screen.
pub(crate) trait Activity: Layer {
    fn backdrop(&self) -> Backdrop;

    /// Fills in its part of the view.
    fn show<'a>(&'a self, view: &mut View<'a>, cx: &Context);

    /// The commands that belong beside the board.
    fn buttons(&self) -> Vec<Command> {
        Vec::new()
    }

    /// Whether it is ticked while another activity is over it.
    fn runs_when_covered(&self) -> bool {
        false
    }

    /// Does what is due.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When it next has something to do.
    fn next_wake(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    fn tune(&self, _cx: &Context) -> Option<Tune> {
        None
    }

    /// A turn from a swipe or a pad.
    fn steer(&mut self, _turn: Direction, _cx: &mut Context) {}

    /// Whether keys and clicks should be dropped just now.
    fn ignores_input(&self, _cx: &Context) -> bool {
        false
    }

    /// Adds what other screens need to know about it.
    fn report(&self, _situation: &mut Situation, _cx: &Context) {}
}

/// A page over an activity. It reads the player's files when it opens, and never while it is drawn.
pub(crate) trait Dialog: Layer {
    fn screen(&self) -> Screen;

    /// Moves the cursor to the item most likely wanted, as the dialog opens.
    fn place_cursor(&self, _cursor: &mut Cursor, _cx: &Context) {}

    /// Hears which of its sheets is to be shown.
    fn turn_to(&mut self, _sheet: usize, _cx: &mut Context) {}

    /// The line that is being typed in it, if there is one.
    fn text_entry(&mut self) -> Option<&mut TextEntry> {
        None
    }

    /// Takes what was typed.
    fn accept(&mut self, _cx: &mut Context) {}

    /// Whether going on by any other way than Back accepts what was typed.
    fn is_accepted_by_leaving(&self) -> bool {
        false
    }

    /// Whether it is a question that lapses when something covers it.
    fn lapses(&self) -> bool {
        false
    }
}
