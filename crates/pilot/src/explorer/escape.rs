//! Whether a snake can go on living.
//!
//! It can if its head can get onto its own track at a cell that the tail has left by then: from
//! there it follows itself round and round, always as far behind the tail as it was.

use crate::body::Body;
use crate::maze::{Maze, Spot, Stride};

/// The most cells that a search for a winding way out may step on.
const WINDING_BUDGET: u32 = 1500;
/// The most places that a brick is tried in.
const BRICKS_TRIED: usize = 8;

/// How much to allow for what can't be foreseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Caution {
    /// Leaves room for new food or a skin on the way out, and never counts on a flip.
    Wary,
    /// Takes the board as it is.
    Bold,
}

/// What a snake can look forward to, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outlook {
    /// No way out was found. The longest walk took this many steps.
    Trapped(u32),
    /// The only way out that was found is a random portal.
    Gamble,
    Free,
}

/// The search for a way out, and the lists that it reuses.
#[derive(Clone, Debug, Default)]
pub(super) struct Escape {
    opens: Vec<u32>,
    on_track: Vec<bool>,
    seen: Vec<bool>,
    queue: Vec<Visit>,
    budget: u32,
    /// The cells of the latest way out, in no order.
    way_out: Vec<Spot>,
}

/// A cell that the breadth-first search has come to.
#[derive(Clone, Copy, Debug)]
struct Visit {
    head: Stride,
    tail_steps: u32,
    /// The place in the queue of the one before.
    parent: usize,
}

/// What stays the same throughout one search.
struct Scene<'a> {
    maze: &'a Maze,
    body: &'a Body,
    caution: Caution,
}

impl Escape {
    pub(super) fn outlook(&mut self, maze: &Maze, body: &Body, caution: Caution) -> Outlook {
        self.search(&Scene { maze, body, caution }, None)
    }

    /// Whether the snake has a way out wherever the next brick rises.
    pub(super) fn outlives_any_brick(&mut self, maze: &Maze, body: &Body) -> bool {
        let scene = Scene { maze, body, caution: Caution::Bold };
        if self.search(&scene, None) != Outlook::Free {
            return false;
        }
        // A brick can only be fatal on a cell that every way out crosses.
        let mut suspects = self.way_out.clone();
        suspects.retain(|&spot| may_take_brick(maze, body, spot));
        for _ in 0..BRICKS_TRIED {
            let Some(brick) = suspects.pop() else { break };
            if self.search(&scene, Some(brick)) != Outlook::Free {
                return false;
            }
            self.way_out.sort_unstable();
            suspects.retain(|spot| self.way_out.binary_search(spot).is_ok());
        }
        true
    }

    fn search(&mut self, scene: &Scene, brick: Option<Spot>) -> Outlook {
        let Scene { maze, body, caution } = *scene;
        let footprint = maze.footprint;
        let surprises = if caution == Caution::Wary && body.can_grow() { 2 } else { 0 };
        maze.blank(&mut self.opens);
        body.write_timetable(surprises, &mut self.opens);
        if caution == Caution::Wary {
            body.next_skin().for_each(|spot| footprint.mark(&mut self.opens, spot, u32::MAX));
        }
        if let Some(brick) = brick {
            footprint.mark(&mut self.opens, brick, u32::MAX);
        }
        maze.blank(&mut self.on_track);
        // A gap is open at any time, so coming to one proves nothing. The twin's track will do.
        let track = body.track(maze).filter(|&spot| !footprint.is_hollow(spot));
        track.for_each(|spot| footprint.mark(&mut self.on_track, spot, true));
        self.way_out.clear();
        if self.has_direct_way(scene) {
            return Outlook::Free;
        }
        self.budget = WINDING_BUDGET;
        self.wind(scene, body.head(), 0, body.length() + surprises)
    }

    /// The steps that the tail has made once the head is on `spot`, if the head may go there.
    fn enter(&self, scene: &Scene, spot: Spot, tail_steps: u32) -> Option<u32> {
        let Scene { maze, body, caution } = *scene;
        let eats = body.finds_food(maze, spot);
        if eats && body.flips() && caution == Caution::Wary {
            return None;
        }
        let tail_steps = tail_steps + u32::from(!(eats && body.can_grow()));
        (self.opens[spot] <= tail_steps).then_some(tail_steps)
    }

    /// Breadth first: quick, but it never dawdles to let the tail move on.
    fn has_direct_way(&mut self, scene: &Scene) -> bool {
        scene.maze.blank(&mut self.seen);
        self.queue.clear();
        self.queue.push(Visit { head: scene.body.head(), tail_steps: 0, parent: 0 });
        let mut place = 0;
        while let Some(&Visit { head, tail_steps, .. }) = self.queue.get(place) {
            for next in scene.maze.moves(head) {
                let Some(tail_steps) = self.enter(scene, next.spot, tail_steps) else { continue };
                if self.on_track[next.spot] {
                    while place > 0 {
                        self.way_out.push(self.queue[place].head.spot);
                        place = self.queue[place].parent;
                    }
                    return true;
                }
                if !self.seen[next.spot] {
                    scene.maze.footprint.mark(&mut self.seen, next.spot, true);
                    self.queue.push(Visit { head: next, tail_steps, parent: place });
                }
            }
            place += 1;
        }
        false
    }

    /// Depth first, into the tightest cell first, which wastes the least room.
    fn wind(&mut self, scene: &Scene, head: Stride, tail_steps: u32, length: u32) -> Outlook {
        let mut options = [None; 3];
        for (option, next) in options.iter_mut().zip(scene.maze.moves(head)) {
            let Some(tail_steps) = self.enter(scene, next.spot, tail_steps) else { continue };
            if self.on_track[next.spot] {
                return Outlook::Free;
            }
            let is_open = |beyond: &Stride| self.opens[beyond.spot] <= tail_steps + 1;
            *option = Some((scene.maze.moves(next).filter(is_open).count(), next, tail_steps));
        }
        options.sort_by_key(|option| option.map(|(exits, ..)| exits));

        let can_gamble = scene.maze.gambles(head).next().is_some();
        let mut best = if can_gamble { Outlook::Gamble } else { Outlook::Trapped(0) };
        for (_, next, later) in options.into_iter().flatten() {
            if self.budget == 0 {
                break;
            }
            self.budget -= 1;
            let length = length + u32::from(later == tail_steps);
            let (footprint, before) = (scene.maze.footprint, self.opens[next.spot]);
            footprint.mark(&mut self.opens, next.spot, later + length);
            footprint.mark(&mut self.on_track, next.spot, true);
            best = best.max(match self.wind(scene, next, later, length) {
                Outlook::Trapped(steps) => Outlook::Trapped(steps + 1),
                Outlook::Gamble => Outlook::Gamble,
                Outlook::Free => {
                    self.way_out.push(next.spot);
                    return Outlook::Free;
                }
            });
            footprint.mark(&mut self.on_track, next.spot, false);
            footprint.mark(&mut self.opens, next.spot, before);
        }
        best
    }
}

/// Whether a snake that has made `steps` moves since the survey can dodge every burning fuse.
pub(super) fn outlives_blasts(maze: &Maze, body: &Body, steps: u32) -> bool {
    let dodges = |next: Stride| {
        !body.blocks(next.spot, false)
            && !maze.is_struck(next.spot, steps + 1)
            && outlives_blasts(maze, &body.after(maze, &[next]), steps + 1)
    };
    // It needs one more move after the last bang, or it has only fled into a dead end.
    maze.last_bang().is_none_or(|last| steps > last) || maze.moves(body.head()).any(dodges)
}

/// Bricks rise neither close to the head nor where they would make a dead end.
fn may_take_brick(maze: &Maze, body: &Body, spot: Spot) -> bool {
    maze.cell(spot).distance(maze.cell(body.head().spot)) > 2
        && maze.neighbours(spot).all(|side| maze.neighbours(side).count() > 2)
}
