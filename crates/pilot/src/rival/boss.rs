//! Both sides of a duel. A boss never blunders, but it dawdles, and it leaves the player room to
//! turn. Its opponent races for the food while that is safe.

use std::cmp::Reverse;

use tanchi_rules::{Boss, Direction, Field, Tile};

use super::simple::{Glance, Prospect};
use super::territory::Territory;
use crate::maze::{Spot, Stride};

/// A boss chases food for the first part of each spell of so many steps, and then strolls.
const SPELL: u64 = 40;
/// The cells straight ahead of the player's head that it keeps off while it has any other move.
const RIGHT_OF_WAY: usize = 3;
/// It feels safe with this many cells, beyond its own length, that the player can't take from it.
const ELBOW_ROOM: u32 = 40;
/// Its opponent stops racing this close to its head, or with less room than this.
const CLOSE_QUARTERS: u32 = 5;
const RACING_ROOM: u32 = 70;

/// The steps of each spell for which it chases food.
fn keenness(boss: Boss) -> u64 {
    match boss {
        Boss::OldMason | Boss::Lodestar => 22,
        Boss::Inkfin => 26,
        Boss::RedBoy | Boss::LadyWhite => 32,
        Boss::DragonKing => 36,
    }
}

impl Glance<'_> {
    pub(super) fn duel(
        &self,
        boss: Boss,
        field: &Field,
        territory: &mut Territory,
    ) -> Option<Direction> {
        let (is_keen, player_needs) = (field.steps() % SPELL < keenness(boss), self.player_needs());
        let prospects = self.prospects(territory);
        let mut rank = |it: &Prospect| {
            let spot = self.maze.next(self.me.body.head().spot, it.way)?;
            let next = Stride { spot, way: it.way };
            let room = Reverse(self.room_after(next, territory).min(ELBOW_ROOM));
            // It strolls in the open, and the first of equals is straight on.
            let walls = 3 - self.maze.moves(next).count() as u32;
            let wish = if is_keen { it.steps_to_food } else { walls };
            Some((
                it.shortfall,
                it.is_contested,
                it.hurts,
                player_needs.contains(&spot),
                room,
                wish,
            ))
        };
        let ranked = prospects.iter().filter_map(|it| Some((rank(it)?, it.way)));
        // With no prospect left it walks into a blast, which its own firecrackers let it survive.
        let is_free = |next: &Stride| self.maze.tile(next.spot) == Tile::Free;
        let into_blast = || self.maze.moves(self.me.body.head()).find(is_free).map(|next| next.way);
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, way)| way).or_else(into_blast)
    }

    /// The shortest way to food for the boss's opponent, unless it is time to look ahead instead.
    pub(super) fn race(&self, territory: &mut Territory) -> Option<Direction> {
        let (head, boss) = (self.me.body.head(), self.position.racer(Boss::SEAT)?.body.head());
        let gap = self.maze.cell(head.spot).distance(self.maze.cell(boss.spot));
        let best = self.prospects(territory).into_iter().min_by_key(|it| it.steps_to_food)?;
        let next = Stride { spot: self.maze.next(head.spot, best.way)?, way: best.way };
        let is_calm = gap > CLOSE_QUARTERS && self.maze.last_bang().is_none();
        let is_safe = best.shortfall == 0 && !best.is_contested && !best.hurts;
        (is_calm && is_safe && self.room_after(next, territory) >= RACING_ROOM).then_some(best.way)
    }

    /// The cells, beyond its own length, that it would reach first after that move.
    fn room_after(&self, next: Stride, territory: &mut Territory) -> u32 {
        let after = self.position.after_only(self.maze, self.me.seat, next);
        if after.racer(self.me.seat).is_none() {
            return 0;
        }
        territory.flood(self.maze, &after, &Vec::from_iter(&after.racers));
        territory.size(self.me.seat).saturating_sub(self.me.body.length())
    }

    /// The cells that a person couldn't turn away from in time.
    fn player_needs(&self) -> Vec<Spot> {
        let Some(head) = self.position.racer(0).map(|player| player.body.head()) else {
            return Vec::new();
        };
        let ahead = std::iter::successors(Some(head.spot), |&spot| self.maze.next(spot, head.way));
        ahead.skip(1).take(RIGHT_OF_WAY).chain(self.maze.neighbours(head.spot)).collect()
    }
}
