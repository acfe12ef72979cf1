//! A game with people at the controls: when it steps, and with which turns.

mod clock;
mod turn_queue;

use std::time::Duration;

use tanchi_rules::{Cell, Direction, Event, Field, Playback, RecordedGame, Twist, limits};
use tanchi_sound::Cue;

use self::clock::Clock;
pub(crate) use self::clock::next_deadline;
use self::turn_queue::TurnQueue;
use crate::crew::Crew;
use crate::motion::Motion;
use crate::store::{GameId, Notes, Replay, Save};

/// How long a fatal step waits for a turn that saves the snake.
const GRACE: Duration = Duration::from_millis(80);
/// A step this late means that the player has seen a frozen game.
const STALL: Duration = Duration::from_millis(500);
const RESUME_BEAT: Duration = Duration::from_millis(333);
/// Slower, because everyone has to find their snake.
const ROUND_BEAT: Duration = Duration::from_millis(800);
/// The pace of a mode with no clock, while nobody's keys make the steps.
pub(crate) const UNATTENDED_STEP: Duration = Duration::from_millis(120);
const SKIPPED_STEPS_A_TICK: usize = 5;
const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The board is shown, and nothing has moved.
    Waiting,
    /// `number` has been shown since `since`.
    Countdown {
        number: u8,
        since: Duration,
    },
    Running,
    Paused,
    /// The game, or a round of a match, has ended.
    Ended {
        at: Duration,
    },
}

/// Who steers the first snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    None,
    Hint,
    Autopilot,
}

/// A recorded game that is played alongside.
pub(crate) struct Ghost {
    replay: Replay,
    pub(crate) playback: Playback,
    pub(crate) motion: Motion,
}

pub(crate) struct Play {
    pub(crate) id: GameId,
    pub(crate) notes: Notes,
    /// The top score of this game's table when it began.
    pub(crate) best: u32,
    pub(crate) motion: Motion,
    pub(crate) ghost: Option<Ghost>,
    /// Sounds that are due, for the app to take.
    pub(crate) cues: Vec<Cue>,
    game: RecordedGame,
    phase: Phase,
    clock: Clock,
    /// The reading of `clock` at which the next step falls.
    due: Duration,
    /// The step that is due is being held for a saving turn.
    in_grace: bool,
    skipping: bool,
    queues: Vec<TurnQueue>,
    crew: Crew,
    help: Help,
    hint: Vec<Cell>,
}

impl Play {
    /// A fresh game waits for its first key. One that has steps behind it comes back paused.
    pub(crate) fn new(id: GameId, game: RecordedGame, notes: Notes, ghost: Option<Replay>) -> Self {
        let field = game.game().field();
        let ghost = ghost.and_then(|replay| {
            let mut playback = Playback::new(replay.recording.clone()).ok()?;
            playback.seek(field.steps());
            Some(Ghost { replay, playback, motion: Motion::default() })
        });
        Self {
            id,
            best: 0,
            motion: Motion::default(),
            ghost,
            cues: Vec::new(),
            phase: if field.steps() == 0 { Phase::Waiting } else { Phase::Paused },
            clock: Clock::stopped_at(notes.played),
            due: notes.played,
            in_grace: false,
            skipping: false,
            queues: vec![TurnQueue::default(); field.rules().players],
            crew: Crew::new(notes.strength),
            help: Help::None,
            hint: Vec::new(),
            notes,
            game,
        }
    }

    pub(crate) fn field(&self) -> &Field {
        self.game.game().field()
    }

    pub(crate) fn seed(&self) -> u64 {
        self.game.game().seed()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn help(&self) -> Help {
        self.help
    }

    pub(crate) fn hint(&self) -> &[Cell] {
        &self.hint
    }

    pub(crate) fn played(&self, now: Duration) -> Duration {
        self.clock.read(now)
    }

    /// The next turn that the player in `seat` has asked for.
    pub(crate) fn queued_turn(&self, seat: usize) -> Option<Direction> {
        self.queues.get(seat)?.next()
    }

    pub(crate) fn ghost_replay(&self) -> Option<Replay> {
        self.ghost.as_ref().map(|ghost| ghost.replay.clone())
    }

    pub(crate) fn replay(&self, now: Duration) -> Replay {
        // Whole milliseconds, as the file has them.
        let played = Duration::from_millis(self.played(now).as_millis() as u64);
        Replay::new(&self.game, Notes { played, ..self.notes.clone() })
    }

    pub(crate) fn save(&self, now: Duration) -> Save {
        Save { id: self.id.clone(), replay: self.replay(now), ghost: self.ghost_replay(), older: 0 }
    }

    /// Whether the round is going on with every person out of it.
    pub(crate) fn can_skip(&self) -> bool {
        self.phase == Phase::Running
            && self.steered_seats().next().is_none()
            && self.help == Help::None
    }

    /// With no clock, the player whose move the others are waiting for.
    pub(crate) fn awaited_seat(&self) -> Option<usize> {
        let has_moved = |seat| self.queued_turn(seat).is_some();
        let is_waiting = self.period().is_none() && self.steered_seats().any(has_moved);
        self.steered_seats().find(|&seat| is_waiting && !has_moved(seat))
    }

    /// Sets going a board that waits, a pause, or the next round.
    pub(crate) fn go(&mut self, now: Duration) {
        if self.field().round_result().is_some() && !self.field().is_over() {
            self.queues.iter_mut().for_each(TurnQueue::clear);
            self.skipping = false;
            self.due = self.played(now);
            // The step after a round's last sets the board up again.
            self.step(now);
        }
        match self.phase {
            Phase::Running if self.can_skip() => {
                (self.skipping, self.due) = (true, self.played(now))
            }
            Phase::Running | Phase::Countdown { .. } => {}
            _ if self.field().is_over() => {}
            _ if self.is_round_start() => self.count(3, now),
            Phase::Paused if self.period().is_some() => self.count(3, now),
            _ => self.run(now),
        }
    }

    pub(crate) fn pause(&mut self, now: Duration) {
        if matches!(self.phase, Phase::Running | Phase::Countdown { .. }) {
            self.clock.stop(now);
            self.phase = Phase::Paused;
        }
    }

    pub(crate) fn end(&mut self, now: Duration) {
        self.clock.stop(now);
        self.phase = Phase::Ended { at: now };
        self.hint.clear();
    }

    /// Turns a kind of help on, or off if it is on.
    pub(crate) fn toggle(&mut self, help: Help, now: Duration) {
        let was_clocked = self.period().is_some();
        self.help = if self.help == help { Help::None } else { help };
        self.notes.assisted = true;
        self.queues.iter_mut().for_each(TurnQueue::clear);
        self.update_hint();
        if !was_clocked {
            self.due = self.played(now);
        }
        if self.help == Help::Autopilot && self.phase == Phase::Waiting {
            self.go(now);
        }
    }

    pub(crate) fn steer(&mut self, seat: usize, turn: Direction, now: Duration) {
        if matches!(self.phase, Phase::Paused | Phase::Ended { .. }) || seat >= self.queues.len() {
            return;
        }
        // Taking the wheel is the natural way to dismiss the autopilot.
        if self.help == Help::Autopilot {
            self.help = Help::None;
        }
        let heading = self.field().snakes()[seat].heading();
        if self.period().is_none() {
            if turn != heading.opposite() {
                self.make_keyed_step(seat, turn, now);
            }
        } else if self.in_grace && self.is_doomed(seat) {
            if turn != heading.opposite() && self.field().is_safe(seat, turn) {
                self.queues[seat].replace(turn);
                self.tick(now);
            }
        } else {
            self.queues[seat].push(turn, heading);
            if self.phase == Phase::Waiting {
                self.go(now);
            }
        }
    }

    /// With no clock, the step is made once every living player has given a move.
    fn make_keyed_step(&mut self, seat: usize, turn: Direction, now: Duration) {
        self.queues[seat].replace(turn);
        self.run(now);
        if self.steered_seats().all(|seat| self.queued_turn(seat).is_some()) {
            self.step(now);
        }
    }

    /// When [`Play::tick`] next has something to do.
    pub(crate) fn next_wake(&self, now: Duration) -> Option<Duration> {
        // The time on screen must move on even if the steps are slow, or wait for keys.
        let next_second = Duration::from_secs(self.played(now).as_secs() + 1);
        match self.period() {
            Some(period) if period <= SECOND => self.deadline(),
            _ => self.deadline().into_iter().chain(self.clock.when(next_second)).min(),
        }
    }

    fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Countdown { since, .. } if self.is_round_start() => Some(since + ROUND_BEAT),
            Phase::Countdown { since, .. } => Some(since + RESUME_BEAT),
            Phase::Running if self.period().is_none() => None,
            Phase::Running if self.in_grace => self.clock.when(self.due + GRACE),
            Phase::Running => self.clock.when(self.due),
            _ => None,
        }
    }

    /// Pauses a game that has been frozen, as of the moment when it froze.
    pub(crate) fn notice_stall(&mut self, now: Duration) {
        if let Some(deadline) = self.deadline().filter(|&deadline| now > deadline + STALL) {
            self.pause(deadline);
        }
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        let Some(deadline) = self.deadline() else { return };
        let is_doomed = self.steered_seats().any(|seat| self.is_doomed(seat));
        let is_saved = self.phase == Phase::Running && self.in_grace && !is_doomed;
        if now < deadline && !is_saved {
            return;
        }
        match self.phase {
            Phase::Countdown { number: 1, .. } => {
                self.cues.push(Cue::Go);
                self.run(now);
            }
            Phase::Countdown { number, .. } => self.count(number - 1, deadline),
            _ if is_doomed && !self.in_grace => self.in_grace = true,
            _ if self.skipping => self.skip_some_steps(now),
            _ => {
                self.step(now);
                let period = self.period().unwrap_or_default();
                self.due = next_deadline(self.due, period, self.played(now));
            }
        }
    }

    fn skip_some_steps(&mut self, now: Duration) {
        for _ in 0..SKIPPED_STEPS_A_TICK {
            if self.phase == Phase::Running {
                self.step(now);
            }
        }
        self.cues.clear();
        self.due = self.played(now);
    }

    fn count(&mut self, number: u8, now: Duration) {
        self.phase = Phase::Countdown { number, since: now };
        self.cues.push(Cue::Countdown);
    }

    fn run(&mut self, now: Duration) {
        self.phase = Phase::Running;
        self.clock.start(now);
    }

    fn is_round_start(&self) -> bool {
        self.field().rules().is_versus() && self.field().round_steps() == 0
    }

    /// The living snakes that people are steering.
    fn steered_seats(&self) -> impl Iterator<Item = usize> {
        let seats = if self.help == Help::Autopilot { 0 } else { self.queues.len() };
        (0..seats).filter(|&seat| self.field().snakes()[seat].is_alive())
    }

    /// The time between steps, or `None` while keys make them.
    fn period(&self) -> Option<Duration> {
        match self.field().step_ms() {
            Some(ms) => Some(Duration::from_millis(ms.into())),
            None => self.steered_seats().next().is_none().then_some(UNATTENDED_STEP),
        }
    }

    fn is_doomed(&self, seat: usize) -> bool {
        let field = self.field();
        let snake = &field.snakes()[seat];
        snake.is_alive()
            && !field.rules().twists.has(Twist::Zen)
            && !field.is_safe(seat, snake.heading_after(self.queued_turn(seat)))
    }

    fn step(&mut self, now: Duration) {
        let turns = self.take_turns();
        let tails = Motion::tails(self.field());
        self.game.step(&turns);
        self.in_grace = false;
        self.motion.record(tails, self.game.game(), now, self.period());
        self.cues.extend(crate::soundtrack::cues(self.game.game()));
        for event in self.game.game().events() {
            // What was queued was meant for a snake that is no longer heading that way.
            if let Event::Flipped { seat } | Event::Waited { seat } = *event
                && let Some(queue) = self.queues.get_mut(seat)
            {
                queue.clear();
            }
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.motion.play(&mut ghost.playback, now, None);
        }
        self.update_hint();
        if self.field().is_over() || self.field().round_result().is_some() {
            self.end(now);
        }
    }

    fn take_turns(&mut self) -> [Option<Direction>; limits::SNAKES] {
        let people = if self.help == Help::Autopilot { 0 } else { self.queues.len() };
        let mut turns = self.crew.turns(self.game.game().field(), people);
        for (turn, queue) in turns.iter_mut().zip(&mut self.queues[..people]) {
            *turn = queue.pop();
        }
        turns
    }

    fn update_hint(&mut self) {
        let field = self.game.game().field();
        let wanted = self.help == Help::Hint && !field.is_over();
        self.hint = if wanted { self.crew.hint(field) } else { Vec::new() };
    }
}
