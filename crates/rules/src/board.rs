//! What lies on each cell, where a move leads, and which cells are free.

use std::collections::VecDeque;

use crate::grid::{Cell, Direction, Size};
use crate::layout::Portal;
use crate::marking::Marking;
use crate::random::Random;
use crate::thing::Tile;
use crate::weave::Weave;

/// How often to try a cell at random before turning to the list of free ones.
const GUESSES: usize = 24;

/// Where one move takes a head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ahead {
    /// Onto this cell, whatever lies there. It is never a portal's.
    Cell(Cell),
    Border,
    /// Through a portal that exits at random.
    Anywhere,
}

/// The tiles of a game in progress.
#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    wraps: bool,
    weave: Weave,
    /// With no mirror, gaps or markings, setting a tile does nothing more.
    is_plain: bool,
    tiles: Vec<Tile>,
    /// One a cell. Empty in a game that has none.
    markings: Vec<Marking>,
    /// For each cell, how many hollow segments lie on it. Empty where bodies have no gaps.
    layers: Vec<u32>,
    /// Sorted by cell, for binary search.
    portals: Vec<Portal>,
    /// For each cell, where a head that is put on it lands, by its heading. Empty with no portals.
    landings: Vec<[Ahead; 4]>,
    /// For each cell, whether a portal exits there. Empty with no portals.
    is_exit: Vec<bool>,
    /// The index of every [`Tile::Free`] cell, in no order, so that finding one takes no search.
    free: Vec<u16>,
    /// Where each free cell is in `free`, so that taking it out takes no search either.
    place_in_free: Vec<u16>,
}

impl Board {
    pub(crate) fn new(size: Size, wraps: bool) -> Self {
        let every_index: Vec<u16> = (0..size.area()).map(|index| index as u16).collect();
        Self {
            size,
            wraps,
            weave: Weave::plain(size),
            is_plain: true,
            tiles: vec![Tile::Free; size.area()],
            markings: Vec::new(),
            layers: Vec::new(),
            portals: Vec::new(),
            landings: Vec::new(),
            is_exit: Vec::new(),
            free: every_index.clone(),
            place_in_free: every_index,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a head that leaves at one side comes back in at the other.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    #[inline]
    pub fn weave(&self) -> Weave {
        self.weave
    }

    /// From now on, every tile goes on the opposite cell too.
    pub(crate) fn mirror(&mut self) {
        self.weave.is_mirrored = true;
        self.is_plain = false;
    }

    /// From now on, a body on every second cell is a [`Tile::Hollow`].
    pub(crate) fn open_gaps(&mut self) {
        self.weave.has_gaps = true;
        self.is_plain = false;
        self.layers = vec![0; self.size.area()];
    }

    /// How many hollow segments lie on `cell` or on its reflection.
    pub(crate) fn layers(&self, cell: Cell) -> u32 {
        self.layers.get(self.size.index(self.weave.fold(cell))).copied().unwrap_or(0)
    }

    /// What lies on `cell`, which must be on the board.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The walls of the terrain, in reading order. A brick is a thing, and not among them.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.cells_with(Tile::Wall)
    }

    /// The cells that hold `tile`, in reading order.
    pub(crate) fn cells_with(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| self.tile(cell) == tile)
    }

    pub fn portals(&self) -> &[Portal] {
        &self.portals
    }

    pub fn portal_at(&self, cell: Cell) -> Option<Portal> {
        let found = self.portals.binary_search_by_key(&cell, |portal| portal.cell);
        found.ok().map(|place| self.portals[place])
    }

    pub fn free_count(&self) -> usize {
        self.free.len()
    }

    /// The free cells, in no order.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.free.iter().map(|&index| self.size.cell(index))
    }

    /// The cell that touches `cell` on that side, or `None` at a solid border.
    #[inline]
    pub fn beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if self.wraps {
            Some(self.size.beside_wrapping(cell, direction))
        } else {
            self.size.beside(cell, direction)
        }
    }

    /// Where a head on `cell` lands by moving that way, through any portal.
    #[inline(always)]
    pub fn ahead(&self, cell: Cell, direction: Direction) -> Ahead {
        match self.beside(cell, direction) {
            Some(next) if self.tile(next) == Tile::Portal => self.through_portal(next, direction),
            Some(next) => Ahead::Cell(next),
            None => Ahead::Border,
        }
    }

    #[cold]
    fn through_portal(&self, entrance: Cell, direction: Direction) -> Ahead {
        match self.portal_at(entrance).and_then(|portal| portal.exit) {
            Some(exit) => self.landings[self.size.index(exit)][direction as usize],
            None => Ahead::Anywhere,
        }
    }

    /// `from` and the cells straight on from it, as far as the border or once round.
    pub(crate) fn line(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        let longest = self.size.width.max(self.size.height);
        std::iter::successors(Some(from), move |&cell| self.beside(cell, direction))
            .take(longest.into())
    }

    /// Puts something on a cell, or with [`Tile::Free`] takes it off.
    #[inline(always)]
    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        if self.is_plain { self.write(cell, tile) } else { self.set_twisted(cell, tile) }
    }

    #[cold]
    fn set_twisted(&mut self, cell: Cell, mut tile: Tile) {
        if self.weave.is_hollow(cell) {
            let layers = &mut self.layers[self.size.index(self.weave.fold(cell))];
            *layers = if let Tile::Body(_) = tile { *layers + 1 } else { layers.saturating_sub(1) };
            tile = if *layers > 0 { Tile::Hollow } else { tile };
        }
        if tile == Tile::Free && self.marking(cell).is_on_the_floor() {
            tile = Tile::Marked;
        }
        self.weave.images(cell).for_each(|image| self.write(image, tile));
    }

    /// Changes a tile, and keeps the list of free cells right.
    #[inline(always)]
    fn write(&mut self, cell: Cell, tile: Tile) {
        let index = self.size.index(cell);
        let before = std::mem::replace(&mut self.tiles[index], tile);
        if before == Tile::Free {
            let place = self.place_in_free[index];
            self.free.swap_remove(place.into());
            if let Some(&moved) = self.free.get(usize::from(place)) {
                self.place_in_free[usize::from(moved)] = place;
            }
        }
        if tile == Tile::Free {
            self.place_in_free[index] = self.free.len() as u16;
            self.free.push(index as u16);
        }
    }

    /// Makes room for markings, as a round opens.
    pub(crate) fn allow_markings(&mut self) {
        self.markings.resize(self.size.area(), Marking::None);
        self.is_plain = false;
    }

    /// Whether this game can have marks, currents or shields.
    #[inline]
    pub fn allows_markings(&self) -> bool {
        !self.markings.is_empty()
    }

    #[inline]
    pub(crate) fn marking(&self, cell: Cell) -> Marking {
        self.markings.get(self.size.index(cell)).copied().unwrap_or_default()
    }

    pub(crate) fn mark(&mut self, cell: Cell, marking: Marking) {
        self.markings[self.size.index(cell)] = marking;
        if let Some(reflection) = self.weave.reflection(cell) {
            self.markings[self.size.index(reflection)] = marking.reflected();
        }
        if matches!(self.tile(cell), Tile::Free | Tile::Marked) {
            self.set(cell, Tile::Free);
        }
    }

    /// Whether a shield or a current keeps a head with that heading out of `cell`.
    pub fn bars(&self, cell: Cell, heading: Direction) -> bool {
        self.marking(cell).bars(heading)
    }

    pub fn is_shielded(&self, cell: Cell) -> bool {
        matches!(self.marking(cell), Marking::Shield(_))
    }

    /// The way that the current on `cell` runs, if there is one.
    pub fn current(&self, cell: Cell) -> Option<Direction> {
        if let Marking::Current(way) = self.marking(cell) { Some(way) } else { None }
    }

    /// The way that a current takes a head that has come to `cell` with that heading. Only a tail
    /// that has just become a head faces against one, and it is left free.
    pub(crate) fn carries(&self, cell: Cell, heading: Direction) -> Option<Direction> {
        self.current(cell).filter(|&way| way != heading.opposite())
    }

    /// Where a crate on `cell` comes to rest when it is pushed that way, unless it is blocked.
    pub fn crate_landing(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let Ahead::Cell(next) = self.ahead(cell, way) else { return None };
        let is_bare = matches!(self.tile(next), Tile::Free | Tile::Marked);
        (is_bare && self.current(next).is_none()).then_some(next)
    }

    pub(crate) fn add_portals(&mut self, portals: &[Portal]) {
        for portal in portals {
            self.set(portal.cell, Tile::Portal);
        }
        self.portals.extend(portals);
        let last_group = self.portals.iter().map(|portal| portal.group).max().unwrap_or(0);
        let first_group = portals.iter().map(|portal| portal.group).min().unwrap_or(0);
        self.portals.extend(portals.iter().filter_map(|portal| {
            let cell = self.weave.reflection(portal.cell)?;
            let group = (portal.group - first_group).wrapping_add(last_group).wrapping_add(1);
            Some(Portal { cell, exit: portal.exit.map(|exit| self.size.opposite(exit)), group })
        }));
        // A reflection gives way to a portal that is there already.
        self.portals.sort_by_key(|portal| portal.cell);
        self.portals.dedup_by_key(|portal| portal.cell);
        if !self.portals.is_empty() {
            self.chart_portals();
        }
    }

    /// Fills in the tables that save a step from searching, however many portals there are.
    fn chart_portals(&mut self) {
        let is_portal = |cell: &Cell| self.tile(*cell) == Tile::Portal;
        let mut landings = vec![[Ahead::Border; 4]; self.size.area()];
        for landing in self.size.cells().filter(|cell| !is_portal(cell)) {
            for way in Direction::ALL {
                let behind = self.line(landing, way.opposite()).skip(1).take_while(is_portal);
                for cell in behind.chain([landing]) {
                    landings[self.size.index(cell)][way as usize] = Ahead::Cell(landing);
                }
            }
        }
        self.landings = landings;
        self.is_exit = vec![false; self.size.area()];
        for exit in self.portals.iter().filter_map(|portal| portal.exit) {
            self.is_exit[self.size.index(exit)] = true;
        }
    }

    /// A free cell, each as likely as the next, in constant time.
    ///
    /// The list alone would do, but its order depends on the path played. Guessing first means
    /// that two people who play one seed find their food in the same places.
    pub(crate) fn random_free(&self, random: &mut Random) -> Option<Cell> {
        for _ in 0..GUESSES {
            let x = random.below(self.size.width.into()) as u16;
            let y = random.below(self.size.height.into()) as u16;
            if self.tile(Cell::new(x, y)) == Tile::Free {
                return Some(Cell::new(x, y));
            }
        }
        random.pick(&self.free).map(|index| self.size.cell(index))
    }

    /// A random free cell that `suits`, if a few tries find one.
    pub(crate) fn random_free_where(
        &self,
        random: &mut Random,
        suits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        (0..GUESSES).filter_map(|_| self.random_free(random)).find(|&cell| suits(cell))
    }

    /// `first` if it `suits`, and otherwise a random free cell that does.
    pub(crate) fn free_where(
        &self,
        first: Cell,
        random: &mut Random,
        suits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        if suits(first) { Some(first) } else { self.random_free_where(random, suits) }
    }

    /// Where a random portal lets a snake out: with room ahead, if there is such a place.
    #[cold]
    pub(crate) fn random_exit(&self, random: &mut Random, heading: Direction) -> Option<Cell> {
        let has_room = |cell| self.line(cell, heading).take(4).all(|c| self.tile(c) == Tile::Free);
        self.random_free_where(random, has_room).or_else(|| self.random_free(random))
    }

    /// The eight cells round `cell`, clockwise from the one above; `None` past a solid border.
    pub(crate) fn ring(&self, cell: Cell) -> [Option<Cell>; 8] {
        std::array::from_fn(|place| {
            let side = Direction::ALL[place / 2];
            let next = self.beside(cell, side)?;
            if place % 2 == 0 { Some(next) } else { self.beside(next, side.clockwise()) }
        })
    }

    /// Whether a wall on `cell` is sure to leave the floor in one piece, with no new dead end.
    pub(crate) fn can_spare(&self, cell: Cell) -> bool {
        let ring = self.ring(cell);
        let is_floor = |cell: Option<Cell>| cell.is_some_and(|cell| self.tile(cell).is_floor());
        let floor = ring.map(is_floor);
        // Floor that forms one arc round the cell stays joined without it.
        let arcs = (0..8).filter(|&place| floor[place] && !floor[(place + 1) % 8]).count();
        let exits = |from: Cell| {
            Direction::ALL.iter().filter(|&&way| is_floor(self.beside(from, way))).count()
        };
        let mut sides = ring.into_iter().step_by(2).filter(|&side| is_floor(side)).flatten();
        let serves_portal = ring.iter().flatten().any(|&near| self.tile(near) == Tile::Portal)
            || self.is_exit.get(self.size.index(cell)) == Some(&true);
        let serves_marking = ring.iter().flatten().any(|&near| self.marking(near) != Marking::None);
        arcs <= 1
            && !serves_portal
            && !serves_marking
            && !self.meets_reflection(cell)
            && sides.all(|side| exits(side) > 2)
    }

    /// Whether `cell` is so close to its reflection that the two could close a way between them.
    fn meets_reflection(&self, cell: Cell) -> bool {
        self.weave.reflection(cell).is_some_and(|other| {
            let (own, others) = (self.ring(cell), self.ring(other));
            own.iter().any(|near| near.is_some() && others.contains(near))
        })
    }

    /// Whether there is plain floor all round `cell`, and no portal lets out on it.
    pub(crate) fn is_in_the_open(&self, cell: Cell) -> bool {
        let is_plain = |near| self.tile(near).is_floor() && self.marking(near) == Marking::None;
        !self.is_doorway(cell)
            && !self.meets_reflection(cell)
            && self.ring(cell).into_iter().all(|near| near.is_some_and(is_plain))
    }

    /// The cells that one move can take a head to from `cell`, by whichever way it came.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Ahead> {
        let is_allowed = move |&way: &Direction| self.current(cell).is_none_or(|only| way == only);
        Direction::ALL.into_iter().filter(is_allowed).filter_map(move |way| {
            match self.ahead(cell, way) {
                Ahead::Cell(next) if self.bars(next, way) => None,
                ahead => Some(ahead),
            }
        })
    }

    /// Whether there is a portal on `cell`, or one lets out there.
    pub(crate) fn is_doorway(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Portal || self.is_exit.get(self.size.index(cell)) == Some(&true)
    }

    /// The floor that takes the most moves to reach from `start`, and how many. It searches the
    /// whole board, so no step may call it.
    pub(crate) fn farthest_from(&self, start: Cell) -> (Cell, u32) {
        let mut reached = vec![false; self.size.area()];
        reached[self.size.index(start)] = true;
        let (mut queue, mut farthest) = (VecDeque::from([(start, 0)]), (start, 0));
        while let Some((cell, moves)) = queue.pop_front() {
            farthest = (cell, moves);
            for ahead in self.exits(cell) {
                if let Ahead::Cell(next) = ahead
                    && (self.tile(next).is_floor() || self.tile(next).will_go())
                    && !std::mem::replace(&mut reached[self.size.index(next)], true)
                {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        farthest
    }

    /// Marks as [`Tile::Sealed`] the free cells that no snake could reach from `heads`.
    pub(crate) fn seal_unreachable(&mut self, heads: impl Iterator<Item = Cell>) {
        let mut reached = vec![false; self.size.area()];
        let mut frontier: Vec<Cell> = heads.collect();
        while let Some(cell) = frontier.pop() {
            if !self.tile(cell).is_floor()
                || std::mem::replace(&mut reached[self.size.index(cell)], true)
            {
                continue;
            }
            for ahead in self.exits(cell) {
                if let Ahead::Cell(next) = ahead {
                    frontier.push(next);
                }
            }
        }
        for (cell, reached) in self.size.cells().zip(reached) {
            if !reached && self.tile(cell) == Tile::Free {
                self.set(cell, Tile::Sealed);
            }
        }
    }
}
