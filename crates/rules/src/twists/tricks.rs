//! What each boss does that no other snake can. A trick has the same hooks as a twist.

use super::hooks::{Context, Gauge, Hooks};
use super::magnet::ways_toward;
use crate::boss::Boss;
use crate::event::Event;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::rules::Rules;
use crate::snake::Death;
use crate::thing::{Thing, Tile};
use crate::twist::Twist;

const BRICKS_A_MEAL: usize = 3;
const STEPS_A_CRACKER: u64 = 18;
/// Twice the length of a skin, so that the trail has as much gap as stone.
const STEPS_A_SKIN: u64 = 12;
const STEPS_A_PULL: u64 = 4;
const EXTRA_CELLS_A_MEAL: u32 = 3;
/// How bright it is under fresh ink, and just before the ink is gone, in the units of `night`.
const THICK_INK: u32 = 4;
const THIN_INK: u32 = 26;

/// The hooks of a boss's trick, unless a twist of the game already does it for every snake.
pub(super) fn of(boss: Boss, rules: &Rules) -> Option<Box<dyn Hooks>> {
    let borrowed = |cue: Cue| -> Option<Box<dyn Hooks>> {
        let twist = (boss.twist().definition().hooks)();
        (!rules.twists.has(boss.twist())).then(|| Box::new(Borrowed { twist, cue, steps: 0 }) as _)
    };
    match boss {
        Boss::OldMason => borrowed(lay_bricks),
        Boss::RedBoy => borrowed(toss_a_cracker),
        Boss::LadyWhite => borrowed(shed_a_skin),
        Boss::Inkfin if rules.twists.has(Twist::Night) => None,
        Boss::Inkfin => Some(Box::new(Ink::default())),
        Boss::Lodestar => Some(Box::new(Pull::default())),
        Boss::DragonKing => Some(Box::new(Growth::default())),
    }
}

fn has_eaten(context: &Context) -> bool {
    context.events.iter().any(|event| matches!(event, Event::Ate { seat: Boss::SEAT, .. }))
}

/// Sets a twist off, if this is the step for it.
type Cue = fn(twist: &mut dyn Hooks, &mut Context, steps: u64);

/// A twist that hears of no meal, and is set off by the boss instead. It keeps its own rules of
/// fairness, so nothing appears where the player can't react.
#[derive(Clone, Debug)]
struct Borrowed {
    twist: Box<dyn Hooks>,
    cue: Cue,
    steps: u64,
}

fn lay_bricks(bricks: &mut dyn Hooks, context: &mut Context, _: u64) {
    if has_eaten(context) {
        (0..BRICKS_A_MEAL).for_each(|_| bricks.after_a_meal(context));
    }
}

fn toss_a_cracker(crackers: &mut dyn Hooks, context: &mut Context, steps: u64) {
    if steps.is_multiple_of(STEPS_A_CRACKER) {
        crackers.after_a_meal(context);
    }
}

fn shed_a_skin(moult: &mut dyn Hooks, context: &mut Context, steps: u64) {
    let found = if steps.is_multiple_of(STEPS_A_SKIN) { Tile::Food } else { Tile::Free };
    moult.on_arrival(context, Boss::SEAT, found);
}

impl Hooks for Borrowed {
    fn lay_things(&mut self, context: &mut Context) {
        self.twist.lay_things(context);
    }

    fn before_moving(&mut self, context: &mut Context) {
        self.twist.before_moving(context);
        // A boss that blew itself up would leave the player nothing to do.
        for step in context.moves.iter_mut().filter(|step| step.seat == Boss::SEAT) {
            step.death.take_if(|death| *death == Death::Blast);
        }
    }

    fn every_step(&mut self, context: &mut Context) {
        self.steps += 1;
        self.twist.every_step(context);
        (self.cue)(self.twist.as_mut(), context, self.steps);
    }

    fn make_room(&mut self, context: &mut Context) {
        self.twist.make_room(context);
    }

    fn things(&self, ground: &Ground) -> Vec<Thing> {
        self.twist.things(ground)
    }

    fn strikes(&self, cell: Cell) -> bool {
        self.twist.strikes(cell)
    }
}

/// A night that falls at each of the boss's meals, and lifts a little at every step.
#[derive(Clone, Debug, Default)]
struct Ink {
    brightness: Option<u32>,
}

impl Hooks for Ink {
    fn every_step(&mut self, context: &mut Context) {
        let thinner = self.brightness.map(|it| it + 1).filter(|&it| it <= THIN_INK);
        self.brightness = if has_eaten(context) { Some(THICK_INK) } else { thinner };
    }

    fn gauge(&self, _seat: usize) -> Option<Gauge> {
        self.brightness.map(|left| Gauge { left, full: THIN_INK })
    }
}

/// Food drifts toward the boss, unless the player is about to eat it.
#[derive(Clone, Debug, Default)]
struct Pull {
    steps: u64,
}

impl Hooks for Pull {
    fn every_step(&mut self, Context { ground, events, effort, .. }: &mut Context) {
        self.steps += 1;
        if !self.steps.is_multiple_of(STEPS_A_PULL) {
            return;
        }
        **effort += ground.food.len() as u64;
        let boss = ground.snakes[Boss::SEAT].head();
        for place in 0..ground.food.len() {
            let food = ground.food[place];
            if food.distance(ground.snakes[0].head()) > 3 {
                events
                    .extend(ways_toward(food, boss).find_map(|way| ground.nudge_food(place, way)));
            }
        }
    }
}

/// The boss goes on growing for some steps after each meal.
#[derive(Clone, Debug, Default)]
struct Growth {
    cells_to_come: u32,
}

impl Hooks for Growth {
    fn before_moving(&mut self, Context { ground, moves, .. }: &mut Context) {
        let boss = &ground.snakes[Boss::SEAT];
        // A head that follows the tail has been promised its cell.
        let is_followed = moves.iter().any(|step| step.target == Some(boss.tail()));
        let has_room = ground.rules.max_length.is_none_or(|max| boss.length() < max as usize);
        let step = moves.iter_mut().find(|step| step.seat == Boss::SEAT && !step.grows);
        if let Some(step) = step.filter(|_| self.cells_to_come > 0 && has_room && !is_followed) {
            step.grows = true;
            self.cells_to_come -= 1;
        }
    }

    fn every_step(&mut self, context: &mut Context) {
        if has_eaten(context) {
            self.cells_to_come += EXTRA_CELLS_A_MEAL;
        }
    }
}
