//! Computer snakes for versus rounds.

mod judge;
mod position;
mod search;
mod simple;
mod territory;
#[cfg(test)]
mod tests;

use judge::{GAMBLE, Judge};
use position::Position;
use search::Search;
use simple::Glance;
use strum::IntoStaticStr;
use tanchi_rules::{Direction, Field, Snake};
use territory::Territory;

use crate::maze::Maze;
use crate::pushes;

/// How well a rival plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Strength {
    /// Chases food between daydreams, and now and then crashes.
    Easy,
    /// Goes for the nearest food, and keeps out of plain danger.
    #[default]
    Medium,
    /// Looks ahead, takes space and cuts others off.
    Hard,
}

impl Strength {
    /// From the weakest up.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name in flags and files.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A computer snake. It remembers nothing between moves, so one `Rival` can play many seats, and
/// a match that is resumed goes on as it would have.
#[derive(Clone, Debug)]
pub struct Rival {
    strength: Strength,
    maze: Maze,
    territory: Territory,
}

impl Rival {
    /// A rival that plays at `strength`.
    pub fn new(strength: Strength) -> Self {
        Self { strength, maze: Maze::default(), territory: Territory::default() }
    }

    /// The next move for the snake in `seat`. A snake that is out keeps its heading.
    pub fn choose(&mut self, field: &Field, seat: usize) -> Direction {
        let heading = field.snakes().get(seat).map_or(Direction::Right, Snake::heading);
        let Self { strength, maze, territory } = self;
        maze.survey(field);
        let position = &Position::new(field, maze);
        let Some(me) = position.racer(seat) else { return heading };
        let gamble = maze.gambles(me.body.head()).next();
        let way = match strength {
            Strength::Easy => Glance { maze, position, me }.amble(field, territory),
            Strength::Medium => Glance { maze, position, me }.forage(territory),
            Strength::Hard => {
                let steps_left = field.steps_left_in_round().map_or(u32::MAX, |left| left as u32);
                let search = Search::new(
                    Judge { maze, territory, steps_left, starters: position.racers.len() },
                    seat,
                );
                let best = search.best_move(position, me);
                best.filter(|&(_, score)| gamble.is_none() || score >= GAMBLE).map(|(way, _)| way)
            }
        };
        let last_hope = || position.options(maze, me).next().map(|next| next.way);
        way.or(gamble)
            .or_else(last_hope)
            .or_else(|| pushes::any_at_hand(field, seat))
            .unwrap_or(heading)
    }
}
