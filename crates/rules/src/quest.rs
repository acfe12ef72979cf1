//! What a goal puts on the board: the exit, and the foods that wait their turn.

use crate::board::Board;
use crate::event::Event;
use crate::goal::Goal;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::thing::Tile;

/// The way out of a level. It is as solid as a wall until the goal is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    pub cell: Cell,
    pub is_open: bool,
}

/// A food whose turn hasn't come. It is as solid as a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unripe {
    pub cell: Cell,
    /// Its place in the order, from 1.
    pub number: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Quest {
    pub(crate) exit: Option<Exit>,
    /// The next to ripen is last.
    pub(crate) unripe: Vec<Unripe>,
}

impl Quest {
    /// Shuts the exit, and takes back all but the first food if they are to be eaten in order.
    pub(crate) fn new(Ground { rules, board, food, .. }: &mut Ground) -> Self {
        let exit =
            rules.arena.layout().and_then(|layout| layout.exit).filter(|_| !rules.is_versus());
        exit.into_iter().for_each(|cell| board.set(cell, Tile::Gate));
        let mut unripe = Vec::new();
        if rules.goal_in_play() == Some(Goal::InOrder) && !food.is_empty() {
            unripe.extend(food.drain(1..).zip(2..).map(|(cell, number)| Unripe { cell, number }));
            unripe.reverse();
            unripe.iter().for_each(|unripe| board.set(unripe.cell, Tile::Unripe));
        }
        Self { exit: exit.map(|cell| Exit { cell, is_open: false }), unripe }
    }

    /// Each meal ripens the next food.
    #[inline]
    pub(crate) fn ripen(&mut self, ground: &mut Ground, events: &[Event]) {
        let has_eaten = || events.iter().any(|event| matches!(event, Event::Ate { .. }));
        if let Some(Unripe { cell, .. }) = self.unripe.pop_if(|_| has_eaten()) {
            ground.put_food(cell);
        }
    }

    pub(crate) fn open_exit(&mut self, board: &mut Board) -> Option<Event> {
        let exit = self.exit.as_mut().filter(|exit| !exit.is_open)?;
        exit.is_open = true;
        board.set(exit.cell, Tile::Exit);
        Some(Event::ExitOpened { cell: exit.cell })
    }
}
