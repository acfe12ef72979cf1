//! What is wrong with a level, as it is being drawn.

use tanchi_levels::{Cause, Level};
use tanchi_rules::{Ahead, Board, Cell, Direction, Game, Mode, Rules, Tile};

use super::draft;
use crate::text::Language;

/// The steps that a snake should be able to go straight on before it has to turn.
const RUN_UP: usize = 2;

/// Only the first kind keeps a level from being saved and played.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Flaw {
    Unplayable(Cause),
    LonePortal,
    FacesWall,
    SealedOff,
    NoReturn,
    DeadEnds,
}

impl Flaw {
    /// A puzzle is made of such things, and its solver is the better judge of them.
    fn is_only_a_trap(&self) -> bool {
        matches!(self, Self::FacesWall | Self::NoReturn | Self::DeadEnds)
    }

    pub(super) fn describe(&self, language: Language) -> String {
        match self {
            Self::Unplayable(cause) => language.cannot_play(language.level_cause(cause)),
            Self::LonePortal => language.lone_portal(),
            Self::FacesWall => language.faces_wall(),
            Self::SealedOff => language.sealed_off(),
            Self::NoReturn => language.floor_of_no_return(),
            Self::DeadEnds => language.dead_ends(),
        }
    }
}

/// The worst flaw, and the cells that have it.
pub(super) fn first_flaw(level: &Level) -> Option<(Flaw, Vec<Cell>)> {
    if let Some(cause) = why_unplayable(level) {
        let cells = match cause {
            Cause::UnreachableFood => level.layout.first_food.clone(),
            Cause::UnreachableExit => level.layout.exit.into_iter().collect(),
            Cause::UnreachableThing(cell) | Cause::Whirlpool(cell) => vec![cell],
            _ => Vec::new(),
        };
        return Some((Flaw::Unplayable(cause), cells));
    }
    let terrain = Level::new(level.layout.clone()).rules(Rules::new(Mode::Steady));
    let game = Game::new(terrain, 0).ok()?;
    let (board, snake) = (game.field().board(), &game.field().snakes()[0]);
    let cells_where = |is_flawed: &dyn Fn(Cell) -> bool| {
        board.size().cells().filter(|&cell| is_flawed(cell)).collect()
    };
    let is_puzzle = draft::is_meant_as_puzzle(level);
    let run_up =
        std::iter::successors(Some(snake.head()), |&cell| next_floor(board, cell, snake.heading()));
    let exits =
        |cell| Direction::ALL.iter().filter(|&&way| next_floor(board, cell, way).is_some()).count();
    [
        (
            Flaw::LonePortal,
            draft::lone_portal(&level.layout).map(|portal| portal.cell).into_iter().collect(),
        ),
        (
            Flaw::FacesWall,
            if run_up.take(RUN_UP + 1).count() > RUN_UP { Vec::new() } else { vec![snake.head()] },
        ),
        (Flaw::SealedOff, cells_where(&|cell| board.tile(cell) == Tile::Sealed)),
        (Flaw::NoReturn, level.floor_of_no_return()),
        (Flaw::DeadEnds, cells_where(&|cell| board.tile(cell).is_floor() && exits(cell) < 2)),
    ]
    .into_iter()
    .find(|(flaw, cells)| !(cells.is_empty() || (is_puzzle && flaw.is_only_a_trap())))
}

/// Reading the level back is the sure test of whether its file would open.
pub(super) fn why_unplayable(level: &Level) -> Option<Cause> {
    Level::parse("draft.level", level.to_text().as_bytes()).err().map(|error| error.cause)
}

fn next_floor(board: &Board, cell: Cell, direction: Direction) -> Option<Cell> {
    match board.ahead(cell, direction) {
        Ahead::Cell(next) => {
            Some(next).filter(|&next| board.tile(next).is_floor() || board.tile(next).will_go())
        }
        Ahead::Anywhere => Some(cell),
        Ahead::Border => None,
    }
}
