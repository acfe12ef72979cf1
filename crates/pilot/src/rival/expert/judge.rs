//! How good a position is for the expert.

use tanchi_rules::{Field, Snake};

use super::flood::Flood;
use super::model::Model;
use super::runner::Runner;

/// The unit of every score: what one cell of length is worth in an even game.
const FOOD: i32 = 1000;
/// The most that a lead in length can be worth. Each food adds less than the one before.
const GREATEST_LEAD: i64 = 10000;
/// Being the longer, and so winning any meeting.
const UPPER_HAND: i32 = 300;
/// A food that a snake has all but reached.
const CLAIMED_FOOD: i32 = 800;
/// Having no room at all.
const SHUT_IN: i32 = 3000;
/// Having no food in reach, on the last of one's health.
const STARVING: i32 = 20000;
/// One snake fewer to beat.
const KNOCKOUT: i32 = 12000;

/// Beyond any other score, even after the steps to it are counted off.
const WON: i32 = 1_000_000;
/// A score further than this from nought is a win or a loss.
pub(super) const DECIDED: i32 = WON / 2;
/// The last snakes are out together: as bad as a poor position, and far better than a loss.
const DRAWN: i32 = -5000;
/// A loss that needs the foe to guess our move counts as one that comes this many steps later.
pub(super) const GUESS_STEPS: i32 = 6;

/// The weights that depend on how a round is won.
#[derive(Clone, Copy)]
struct Taste {
    /// The whole board, as territory.
    space: i32,
    /// The steps away at which a food's worth is halved.
    halving_steps: i32,
    /// A meal is better now than later, since new food falls after it.
    dawdled_step: i32,
}

impl Taste {
    /// With no step limit, only shutting the others in can win.
    const SIEGE: Self = Self { space: 2000, halving_steps: 20, dawdled_step: 15 };

    /// Where the longest wins at the limit, space counts only as the snakes come to fill it.
    fn of_race(field: &Field) -> Self {
        let living = field.snakes().iter().filter(|snake| snake.is_alive());
        let covered: usize = living.map(Snake::length).sum();
        let space = (12_000 * covered / field.board().size().area()).min(1500) as i32;
        Self { space, halving_steps: 25, dawdled_step: 30 }
    }
}

/// Scores positions for the snake in one seat. The higher, the better.
#[derive(Clone)]
pub(super) struct Judge {
    pub(super) seat: usize,
    pub(super) flood: Flood,
    /// The steps from the first position to the end of the round.
    steps_left: u32,
    /// A foe that seems to crash may escape through a random portal.
    knockout_wins: bool,
    taste: Taste,
    /// What a snake with no foes measures its lead against.
    first_length: i32,
}

impl Judge {
    pub(super) fn new(field: &Field, seat: usize, flood: Flood) -> Self {
        let steps_left = field.steps_left_in_round().filter(|_| field.rules().is_versus());
        let has_escapes = field.board().portals().iter().any(|portal| portal.exit.is_none());
        Self {
            seat,
            flood,
            steps_left: steps_left.map_or(u32::MAX, |steps| steps as u32),
            knockout_wins: field.rules().is_versus() && !has_escapes,
            taste: steps_left.map_or(Taste::SIEGE, |_| Taste::of_race(field)),
            first_length: field.snakes()[seat].length() as i32,
        }
    }

    /// The score, if the round is over for us. A win is better soon, and a loss late.
    pub(super) fn result(&self, model: &Model) -> Option<i32> {
        let me = &model.runners[self.seat];
        let (won, lost) = (WON - model.steps as i32, model.steps as i32 - WON);
        let others = model.living().filter(|other| other.seat != me.seat);
        match (me.state.is_alive, others.map(Runner::standing).max()) {
            (true, None) => self.knockout_wins.then_some(won),
            (false, None) if self.knockout_wins => Some(DRAWN),
            (false, _) => Some(lost),
            (true, Some(_)) if model.steps < self.steps_left => None,
            (true, Some(leader)) => Some(match me.standing() - leader {
                0 => DRAWN,
                lead @ 1.. => won + lead,
                // Staying alive leaves the leader the chance to slip.
                lead => lost + lead + FOOD,
            }),
        }
    }

    /// The score of a round that goes on.
    pub(super) fn estimate(&mut self, model: &Model) -> i32 {
        self.flood.spread(model, self.seat, |_| true);
        let me = &model.runners[self.seat];
        let others = || model.living().filter(|other| other.seat != me.seat);

        let (whole, claimed) = (self.taste.space, self.flood.claimed().max(1) as i32);
        let space = whole * self.flood.size(me.seat) as i32 / claimed - whole / 2;
        let leader = others().map(|other| self.growth(model, other)).max();
        let lead = i64::from(self.growth(model, me) - leader.unwrap_or(self.first_length * FOOD));
        let lead = (lead * GREATEST_LEAD / (GREATEST_LEAD + lead.abs())) as i32;
        let longest = others().map(Runner::length).max().unwrap_or(0);
        let upper_hand = UPPER_HAND * me.length().cmp(&longest) as i32;
        let threats: i32 = others().map(|other| self.danger(model, other) / 2).sum();
        let knockouts = KNOCKOUT * (model.runners.len() - model.living().count()) as i32;
        space + lead + upper_hand + threats + knockouts - self.danger(model, me)
    }

    /// A snake's length, and the food that it can get to first, the sooner the better.
    fn growth(&self, model: &Model, runner: &Runner) -> i32 {
        let arrivals =
            model.goals().filter_map(|food| self.flood.arrival(&model.maze, runner, food));
        let in_time = arrivals
            .map(|steps| model.steps + steps)
            .chain(runner.state.ran_errand_on)
            .filter(|&it| it <= self.steps_left);
        let Taste { halving_steps, dawdled_step, .. } = self.taste;
        let worth = |step: u32| CLAIMED_FOOD * halving_steps / (halving_steps + step as i32);
        let (nearest, all) =
            in_time.map(worth).fold((0, 0), |(best, sum), it| (it.max(best), sum + it));
        let dawdling = runner.state.ate_on.map_or(0, |step| step as i32 * dawdled_step);
        runner.standing() * FOOD - dawdling + nearest + (all - nearest) / 2
    }

    fn danger(&self, model: &Model, runner: &Runner) -> i32 {
        self.peril(runner) + self.famine(model, runner)
    }

    /// How badly a snake is shut in.
    fn peril(&self, runner: &Runner) -> i32 {
        let shortfall = runner.length().saturating_sub(self.flood.size(runner.seat));
        SHUT_IN * shortfall as i32 / runner.length() as i32
    }

    /// How badly a snake needs a meal: more as its health falls, and more with each step to food.
    fn famine(&self, model: &Model, runner: &Runner) -> i32 {
        let Some(health) = runner.state.health.filter(|health| 2 * health.left < health.full)
        else {
            return 0;
        };
        let maze = &model.maze;
        // Where another snake is nearer, it may yet leave the food.
        let detour = |food| 4 + 2 * maze.cell(runner.head().spot).distance(maze.cell(food));
        let steps_to =
            |food| self.flood.arrival(maze, runner, food).unwrap_or_else(|| detour(food));
        let nearest = model.goals().map(steps_to).min().unwrap_or(health.full / 8);
        STARVING / 4 * nearest.min(4 * health.left) as i32 / health.left.max(1) as i32
    }
}
