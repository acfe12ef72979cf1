//! What has just happened in a game, kept so that it can be drawn in motion.

use std::collections::VecDeque;
use std::time::Duration;

use tanchi_rules::{Event, Field, Game, Playback, Segment, Tails, limits};

use super::seats::Seating;
use crate::protocol::{Driver, Moment, Pattern, Scene, SnakeLook, View};
use crate::settings::SnakeColour;

/// Enough for the bulges in a long snake.
const MOMENTS_KEPT: usize = 48;
/// How long a step that a key made takes to draw.
const KEYED_GLIDE: Duration = Duration::from_millis(90);
/// No animation of an event lasts longer.
const AFTERGLOW: Duration = Duration::from_millis(1500);

const PATTERNS: [Pattern; limits::SNAKES] = [
    Pattern::Plain,
    Pattern::Stripes,
    Pattern::Dots,
    Pattern::Chevrons,
    Pattern::Diamonds,
    Pattern::Line,
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Motion {
    vacated: Tails,
    moved: [bool; limits::SNAKES],
    /// When the latest step was made, and how long it takes to draw.
    glide: Option<(Duration, Duration)>,
    /// Each with its time and its step.
    events: VecDeque<(Event, Duration, u64)>,
}

impl Motion {
    /// Records a game's latest step. `tails` are from before it.
    pub(crate) fn record(
        &mut self,
        tails: Tails,
        game: &Game,
        now: Duration,
        period: Option<Duration>,
    ) {
        self.slide(tails, (game.field(), game.events()), now, period);
        self.note(game.events().iter().map(|&event| (event, game.field().steps())), now);
    }

    /// Records how things moved in a step, in place of any earlier account of it.
    pub(crate) fn slide(
        &mut self,
        tails: Tails,
        (field, events): (&Field, &[Event]),
        now: Duration,
        period: Option<Duration>,
    ) {
        let happened = |event| events.contains(&event);
        if happened(Event::RoundStarted) {
            return *self = Self::default();
        }
        for (seat, snake) in field.snakes().iter().enumerate() {
            let shrank = |event: &Event| matches!(*event, Event::Poisoned { seat: its, .. } | Event::Singed { seat: its, .. } if its == seat);
            self.moved[seat] = snake.is_alive()
                && !happened(Event::Waited { seat })
                && !happened(Event::Flipped { seat });
            let slid = self.moved[seat] && !events.iter().any(shrank);
            self.vacated[seat] = tails[seat].filter(|tail| slid && tail.cell != snake.tail());
        }
        let is_last = field.is_over() || field.round_result().is_some();
        self.glide = Some((now, period.filter(|_| !is_last).unwrap_or(KEYED_GLIDE)));
        // Food may move at every step, which would soon crowd the meals out.
        self.events.retain(|(event, ..)| !is_movement(event));
        self.events.drain(..self.events.len().saturating_sub(MOMENTS_KEPT));
        let movements = events.iter().filter(|event| is_movement(event));
        self.events.extend(movements.map(|&event| (event, now, field.steps())));
    }

    /// Records what else happened, each event with its step.
    pub(crate) fn note(&mut self, events: impl Iterator<Item = (Event, u64)>, now: Duration) {
        let lasting =
            events.filter(|(event, _)| !is_movement(event) && *event != Event::RoundStarted);
        self.events.extend(lasting.map(|(event, step)| (event, now, step)));
    }

    /// Plays one step of a recording, and records it.
    pub(crate) fn play(
        &mut self,
        playback: &mut Playback,
        now: Duration,
        period: Option<Duration>,
    ) {
        if playback.is_finished() {
            self.vacated = Tails::default();
        } else {
            let tails = playback.game().field().tails();
            playback.step();
            self.record(tails, playback.game(), now, period);
        }
    }

    pub(crate) fn vacated(&self, seat: usize) -> Option<Segment> {
        self.vacated[seat]
    }

    /// The latest event that is worth a banner, and when it came.
    pub(crate) fn latest_news(&self) -> Option<(Event, Duration)> {
        self.events.iter().rev().find_map(|&(event, at, _)| match event {
            Event::StageRose { .. } | Event::ExitOpened { .. } => Some((event, at)),
            _ => None,
        })
    }

    /// Whether a step or an event is still being drawn.
    fn is_moving(&self, now: Duration) -> bool {
        self.glide.is_some_and(|(since, span)| now < since + span)
            || self.events.back().is_some_and(|&(_, at, _)| now < at + AFTERGLOW)
    }

    /// Puts the game in the view, as it is to be drawn now.
    pub(crate) fn show<'a>(
        &self,
        view: &mut View<'a>,
        field: &'a Field,
        seating: &Seating,
        now: Duration,
    ) {
        view.scene = Some(self.scene(field, seating, view.look.snake_colour, now));
        view.is_moving = self.is_moving(now);
        // Among others, a snake is known by its colour and its pattern.
        view.look.outfit.skin.take_if(|_| field.rules().is_versus());
    }

    fn scene<'a>(
        &self,
        field: &'a Field,
        seating: &Seating,
        own_colour: SnakeColour,
        now: Duration,
    ) -> Scene<'a> {
        let own_seat = seating.own_seat();
        let others = SnakeColour::ALL.into_iter().filter(|&colour| colour != own_colour);
        let colours =
            others.clone().take(own_seat).chain([own_colour]).chain(others.skip(own_seat));
        let is_decided = field.is_over() || field.round_result().is_some();
        let just_crashed = |seat| {
            self.events
                .iter()
                .any(|&(event, _, step)| (event, step) == (Event::Crashed { seat }, field.steps()))
        };
        let snakes =
            field.snakes().iter().zip(colours).enumerate().map(|(seat, (snake, colour))| {
                SnakeLook {
                    driver: seating.driver(seat).unwrap_or(Driver::Computer),
                    colour,
                    pattern: field.rules().boss_in(seat).map_or(PATTERNS[seat], Pattern::Boss),
                    label: None,
                    visible: snake.is_alive()
                        || !field.rules().is_versus()
                        || (is_decided && just_crashed(seat)),
                    looking: snake.heading(),
                    vacated: self.vacated[seat],
                    moved: self.moved[seat],
                }
            });
        let moment = |&(event, at, step): &(Event, Duration, u64)| Moment {
            event,
            age: now.saturating_sub(at),
            steps_ago: field.steps().saturating_sub(step),
        };
        let glide = |(since, span): (Duration, Duration)| {
            now.saturating_sub(since).div_duration_f32(span).min(1.0)
        };
        Scene {
            field,
            second_material: &[],
            snakes: snakes.collect(),
            twin: field.twin(),
            own_seat,
            ghost: None,
            hint: &[],
            marks: Vec::new(),
            glide: self.glide.map_or(1.0, glide),
            moments: self.events.iter().map(moment).collect(),
            celebration: None,
        }
    }
}

fn is_movement(event: &Event) -> bool {
    matches!(event, Event::FoodMoved { .. } | Event::Bounced { .. })
}
