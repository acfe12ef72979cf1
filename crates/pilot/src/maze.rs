//! A board as a graph, so that a search needn't know about borders, wrapping or portals.

use tanchi_rules::{Ahead, Board, Cell, Direction, Field, Portal, Snake, Tile};

use crate::pushes::{self, Push};

use crate::footprint::Footprint;

/// A cell's place in reading order, which indexes every list with one entry a cell.
pub(crate) type Spot = usize;

/// The link of a move that hits a wall or the border.
const CRASH: u32 = u32::MAX;
/// The link of a move into a portal that exits at random.
const ANYWHERE: u32 = u32::MAX - 1;

/// Where each move from each cell leads, and what lies there.
#[derive(Clone, Debug, Default)]
pub(crate) struct Maze {
    width: usize,
    wraps: bool,
    has_markings: bool,
    portals: Vec<Portal>,
    tiles: Vec<Tile>,
    links: Vec<[u32; 4]>,
    pub(crate) footprint: Footprint,
    /// Each cell that a lit firecracker threatens, and in how many steps it goes off.
    blasts: Vec<(Spot, u32)>,
    /// The useful moves onto crates. A survey links no other.
    pushes: Vec<Push>,
}

impl Maze {
    /// Takes a fresh look at the board, since bricks may have risen or a new game begun.
    pub(crate) fn survey(&mut self, field: &Field) {
        let board = field.board();
        // On a big board, making the links costs more than the search that uses them.
        if self.has_markings || board.allows_markings() || !self.has_terrain_of(board) {
            self.link(board);
        }
        self.pushes.clear();
        if self.has_markings {
            self.follow_currents(field);
            self.allow_pushes(field);
        }
        board.tiles().clone_into(&mut self.tiles);
        self.footprint = Footprint::new(board.weave());
        self.blasts.clear();
        for cracker in field.lit_crackers() {
            let spots = cracker.blast().map(|cell| board.size().index(cell));
            self.blasts.extend(spots.filter_map(|spot| Some((spot, cracker.fuse?))));
        }
    }

    fn has_terrain_of(&self, board: &Board) -> bool {
        let floor = |tile: &Tile| tile.is_floor();
        self.width == board.size().width.into()
            && self.wraps == board.wraps()
            && self.portals == board.portals()
            && self.tiles.iter().map(floor).eq(board.tiles().iter().map(floor))
    }

    fn link(&mut self, board: &Board) {
        let size = board.size();
        let link = |cell, way| match board.ahead(cell, way) {
            Ahead::Cell(next) if board.bars(next, way) => CRASH,
            Ahead::Cell(next) if board.tile(next).is_floor() => size.index(next) as u32,
            Ahead::Anywhere => ANYWHERE,
            _ => CRASH,
        };
        self.width = size.width.into();
        self.wraps = board.wraps();
        self.has_markings = board.allows_markings();
        self.portals = board.portals().to_vec();
        self.links = size.cells().map(|cell| Direction::ALL.map(|way| link(cell, way))).collect();
    }

    /// A current has one way out, except under a tail that has just become a head.
    fn follow_currents(&mut self, field: &Field) {
        let is_free = |snake: &&Snake| snake.is_alive() && !snake.is_carried();
        let free_heads = Vec::from_iter(field.snakes().iter().filter(is_free).map(Snake::head));
        for (cell, links) in field.board().size().cells().zip(&mut self.links) {
            if let Some(only) = field.board().current(cell).filter(|_| !free_heads.contains(&cell))
            {
                *links =
                    Direction::ALL.map(|way| if way == only { links[way as usize] } else { CRASH });
            }
        }
    }

    fn allow_pushes(&mut self, field: &Field) {
        self.pushes = pushes::useful(field);
        for push in self.pushes.clone() {
            self.link_push(push);
        }
    }

    fn link_push(&mut self, Push { stand, way, cell, .. }: Push) {
        let (stand, cell) = (self.spot(stand), self.spot(cell));
        self.links[stand][way as usize] = cell as u32;
    }

    /// Links every move onto a crate that can break. A way out may need one, however useless.
    pub(crate) fn open_crates(&mut self, field: &Field) {
        for push in pushes::harmless(field) {
            self.link_push(push);
        }
    }

    /// Whether that move onto a crate brings a meal nearer.
    pub(crate) fn is_useful_push(&self, onto: Stride) -> bool {
        self.pushes.iter().any(|push| self.spot(push.cell) == onto.spot && push.way == onto.way)
    }

    /// The cells that crates should be pushed onto next.
    pub(crate) fn landings(&self) -> impl Iterator<Item = Spot> {
        self.pushes.iter().filter_map(|push| push.landing).map(|cell| self.spot(cell))
    }

    pub(crate) fn area(&self) -> usize {
        self.tiles.len()
    }

    /// Makes `list` one default entry a cell, in the memory that it already has.
    pub(crate) fn blank<T: Clone + Default>(&self, list: &mut Vec<T>) {
        list.clear();
        list.resize(self.area(), T::default());
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        usize::from(cell.y) * self.width + usize::from(cell.x)
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot % self.width) as u16, (spot / self.width) as u16)
    }

    #[inline]
    pub(crate) fn tile(&self, spot: Spot) -> Tile {
        self.tiles[spot]
    }

    /// The cells that lit firecrackers threaten.
    pub(crate) fn threatened(&self) -> impl Iterator<Item = Spot> {
        self.blasts.iter().map(|&(spot, _)| spot)
    }

    /// In how many steps the last of the lit firecrackers goes off.
    pub(crate) fn last_bang(&self) -> Option<u32> {
        self.blasts.iter().map(|&(_, fuse)| fuse).max()
    }

    /// Whether a blast kills a head that comes to `spot` on that step from now.
    pub(crate) fn is_struck(&self, spot: Spot, step: u32) -> bool {
        self.blasts.contains(&(spot, step))
    }

    /// Whether a snake that crosses `spot` is likely to be shortened, by poison or by a blast.
    pub(crate) fn hurts(&self, spot: Spot) -> bool {
        self.tile(spot) == Tile::Poison || self.threatened().any(|other| other == spot)
    }

    /// The floor that a move lands on, if it is sure to land on floor.
    #[inline]
    pub(crate) fn next(&self, spot: Spot, way: Direction) -> Option<Spot> {
        let link = self.links[spot][way as usize];
        (link < ANYWHERE).then_some(link as Spot)
    }

    /// The floor that is one move from `spot`.
    #[inline]
    pub(crate) fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.links[spot].into_iter().filter(|&link| link < ANYWHERE).map(|link| link as Spot)
    }

    /// The ways that take a head into a portal that exits at random.
    pub(crate) fn gambles(&self, head: Stride) -> impl Iterator<Item = Direction> {
        let links = self.links[head.spot];
        ways_on(head.way).into_iter().filter(move |&way| links[way as usize] == ANYWHERE)
    }

    /// The moves onto floor that a head can make, straight on first.
    #[inline]
    pub(crate) fn moves(&self, head: Stride) -> impl Iterator<Item = Stride> {
        let onto_floor = move |way| Some(Stride { spot: self.next(head.spot, way)?, way });
        ways_on(head.way).into_iter().filter_map(onto_floor)
    }
}

/// A cell, and the way that a snake was heading as it came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stride {
    pub(crate) spot: Spot,
    pub(crate) way: Direction,
}

/// The three ways that a snake can go: straight on, right and left.
#[inline]
pub(crate) fn ways_on(heading: Direction) -> [Direction; 3] {
    [heading, heading.clockwise(), heading.clockwise().opposite()]
}
