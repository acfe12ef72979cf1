//! Finds an order for the cells of a drawn snake.
//!
//! A picture shows which cells a body covers, and not how it winds through them. Any line from
//! the head through all of them will do. That is a Hamiltonian path, for which trying every turn
//! takes too long, so the body is first covered with a few strands, and their loose ends then
//! wander until they meet.

use std::collections::HashSet;

use tanchi_rules::{Cell, Direction, Random, Size};

/// The cells that may be moved before the search gives up, so that a bad file is refused quickly.
const PATIENCE: usize = 200_000_000;
/// What one try costs besides the cells that it moves.
const WORK_A_TRY: usize = 20;
/// A strand is cut once in this many tries, until there are a few more than the fewest so far.
const TRIES_A_SNIP: usize = 1500;
const SPARE_STRANDS: usize = 3;

/// A head, and the way it faces if the picture shows that.
pub(crate) type Head = (Cell, Option<Direction>);

/// The body of each head, head first, and the cells of `body` that no snake could take in.
pub(crate) fn unwind(size: Size, heads: &[Head], body: &[Cell]) -> (Vec<Vec<Cell>>, Vec<Cell>) {
    let mut apart: HashSet<Cell> = body.iter().copied().collect();
    let mut cells: Vec<Cell> = heads.iter().map(|head| head.0).collect();
    let mut searched = 0;
    while let Some(&cell) = cells.get(searched) {
        let around = Direction::ALL.map(|way| size.beside_wrapping(cell, way));
        cells.extend(around.into_iter().filter(|next| apart.remove(next)));
        searched += 1;
    }

    let mut tangle = Tangle::new(neighbours(size, heads, &cells), heads.len());
    tangle.cover();
    tangle.join();
    let mut strands =
        tangle.strands.iter().map(|strand| strand.iter().map(|&node| cells[node]).collect());
    (strands.by_ref().take(heads.len()).collect(), strands.flatten().chain(apart).collect())
}

/// For each of `cells`, the places in that list of those it may be joined to, by direction.
fn neighbours(size: Size, heads: &[Head], cells: &[Cell]) -> Vec<[Option<usize>; 4]> {
    let mut node_at = vec![None; size.area()];
    for (node, &cell) in cells.iter().enumerate() {
        node_at[size.index(cell)] = Some(node);
    }
    let link = |cell: Cell, way: Direction| {
        let next = size.beside_wrapping(cell, way);
        // What a head faces is not its neck.
        let faces =
            heads.contains(&(cell, Some(way))) || heads.contains(&(next, Some(way.opposite())));
        node_at[size.index(next)].filter(|_| !faces)
    };
    cells.iter().map(|&cell| Direction::ALL.map(|way| link(cell, way))).collect()
}

/// Strands that share no cell. The first ones begin at the heads, and the rest are loose.
struct Tangle {
    neighbours: Vec<[Option<usize>; 4]>,
    heads: usize,
    strands: Vec<Vec<usize>>,
    /// For each node, its strand and its place there.
    places: Vec<Option<(usize, usize)>>,
    work: usize,
}

impl Tangle {
    fn new(neighbours: Vec<[Option<usize>; 4]>, heads: usize) -> Self {
        let places = vec![None; neighbours.len()];
        Self { neighbours, heads, strands: Vec::new(), places, work: 0 }
    }

    /// Puts every node on a strand. The snakes grow in turn, so that none takes another's body.
    fn cover(&mut self) {
        (0..self.heads).for_each(|head| self.begin_strand(head));
        while (0..self.heads).filter(|&strand| self.grow(strand)).count() > 0 {}
        for node in 0..self.places.len() {
            if self.places[node].is_none() {
                let strand = self.strands.len();
                self.begin_strand(node);
                while self.grow(strand) {}
                self.reverse_from(strand, 0);
                while self.grow(strand) {}
            }
        }
    }

    fn begin_strand(&mut self, node: usize) {
        self.strands.push(Vec::new());
        self.append(self.strands.len() - 1, [node]);
    }

    /// Takes in the neighbour that is most at risk of being left behind. A dead end comes last.
    fn grow(&mut self, strand: usize) -> bool {
        let free_around = |node: usize| {
            self.neighbours[node].into_iter().flatten().filter(|&next| self.places[next].is_none())
        };
        let urgency = |&node: &usize| free_around(node).count().wrapping_sub(1);
        let next = free_around(self.end(strand)).min_by_key(urgency);
        self.append(strand, next);
        next.is_some()
    }

    /// Ties a random end to a random neighbour, again and again, until no strand is loose.
    fn join(&mut self) {
        let mut random = Random::new(0);
        // In proportion to the snake, and less for a short one, which has few ways to lie.
        let cells = self.places.len();
        let patience = PATIENCE.min(cells.saturating_mul(3000 * cells.min(50)));
        let mut fewest = self.strands.len();
        while self.strands.len() > self.heads && self.work < patience {
            self.work += WORK_A_TRY;
            fewest = fewest.min(self.strands.len());
            if self.strands.len() < fewest + SPARE_STRANDS && random.below(TRIES_A_SNIP) == 0 {
                self.snip(&mut random);
            }
            let strand = random.below(self.strands.len());
            if strand >= self.heads && random.below(8) == 0 {
                self.reverse_from(strand, 0);
            }
            let neighbour = self.neighbours[self.end(strand)][random.below(4)];
            if let Some((other, place)) = neighbour.and_then(|node| self.places[node]) {
                self.tie(strand, other, place, &mut random);
            }
        }
    }

    /// Cuts a strand anywhere. Ends can wander for ever in a part of the body that is right,
    /// while the fault lies in another.
    fn snip(&mut self, random: &mut Random) {
        if let Some((strand, place @ 1..)) = self.places[random.below(self.places.len())] {
            self.strands.push(Vec::new());
            self.hand_over(strand, place, self.strands.len() - 1);
        }
    }

    /// Ties the end of `strand` to the node at `place` in `other`, which lets go of one side.
    fn tie(&mut self, strand: usize, other: usize, place: usize, random: &mut Random) {
        if strand == other {
            self.reverse_from(strand, place + 1);
        } else if other >= self.heads {
            let is_last = place + 1 == self.strands[other].len();
            if place > 0 && (is_last || random.below(2) == 0) {
                self.reverse_from(other, 0);
                self.hand_over(other, self.strands[other].len() - 1 - place, strand);
            } else {
                self.hand_over(other, place, strand);
            }
            self.drop_if_empty(other);
        } else if strand >= self.heads {
            // The snake takes the loose strand, and the rest of its own body comes loose.
            let loose = std::mem::take(&mut self.strands[strand]);
            self.hand_over(other, place + 1, strand);
            self.append(other, loose.into_iter().rev());
            self.reverse_from(strand, 0);
            self.drop_if_empty(strand);
        } else if place > 0 {
            self.hand_over(other, place, strand);
        }
    }

    fn end(&self, strand: usize) -> usize {
        self.strands[strand][self.strands[strand].len() - 1]
    }

    fn append(&mut self, strand: usize, nodes: impl IntoIterator<Item = usize>) {
        for node in nodes {
            self.places[node] = Some((strand, self.strands[strand].len()));
            self.strands[strand].push(node);
            self.work += 1;
        }
    }

    /// Moves the nodes of `giver` from `place` on to the end of `taker`.
    fn hand_over(&mut self, giver: usize, place: usize, taker: usize) {
        let nodes = self.strands[giver].split_off(place);
        self.append(taker, nodes);
    }

    fn reverse_from(&mut self, strand: usize, place: usize) {
        let nodes = self.strands[strand].split_off(place);
        self.append(strand, nodes.into_iter().rev());
    }

    fn drop_if_empty(&mut self, strand: usize) {
        if self.strands[strand].is_empty() {
            let last = self.strands.pop().unwrap_or_default();
            self.append(strand, last);
        }
    }
}
