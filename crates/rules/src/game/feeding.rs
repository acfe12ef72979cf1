//! The phase of a step in which new food falls.

use super::Game;
use crate::battlesnake;
use crate::grid::Cell;
use crate::random::{Purpose, Random};
use crate::rulebook::Rulebook;
use crate::twists::{self, Context, Dice};

impl Game {
    #[inline]
    pub(super) fn feed(&mut self) {
        match self.field.ground.rules.rulebook {
            Rulebook::Tanchi => {
                self.field.quest.ripen(&mut self.field.ground, &self.events);
                self.restock();
            }
            Rulebook::Battlesnake => {
                let dice = Random::stream(self.seed, Purpose::Food, self.field.steps);
                battlesnake::feed(&mut self.field.ground, &self.moves, &mut self.events, dice);
            }
        }
    }

    /// Places food until there is enough, or no room.
    #[inline]
    pub(super) fn restock(&mut self) {
        while self.field.ground.food_left() < self.field.ground.food_wanted {
            let Some(cell) = self.find_room_for_food() else { return };
            if self.guard_food(cell).is_none() {
                self.field.ground.put_food(cell);
            }
            self.foods_placed += 1;
        }
    }

    /// Lets the twist whose turn it is put the next food down in its own way.
    #[cold]
    fn guard_food(&mut self, cell: Cell) -> Option<()> {
        let Self { field, seed, foods_placed, moves, events, effort } = self;
        let guard = twists::guard_of(&field.ground.rules, *foods_placed)?;
        let (_, hooks) = field.twists.iter_mut().find(|(twist, _)| *twist == guard)?;
        // Each food has numbers of its own, which are none of the steps'.
        let dice = Dice::new(*seed, guard, !*foods_placed);
        let mut context = Context { ground: &mut field.ground, moves, events, dice, effort };
        let outcome = hooks.guard(&mut context, cell);
        *context.effort += context.dice.draws();
        outcome
    }

    #[cold]
    fn find_room_for_food(&mut self) -> Option<Cell> {
        if self.field.ground.board.free_count() == 0 {
            self.call_twists(|twist, context| twist.make_room(context));
        }
        let mut random = Random::stream(self.seed, Purpose::Food, self.foods_placed);
        let cell = self.field.ground.board.random_free(&mut random)?;
        self.effort += random.draws();
        Some(cell)
    }
}
