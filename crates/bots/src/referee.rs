//! Plays whole games between bots, as fast as they answer.

use tanchi_app::Commentary;
use tanchi_pilot::Strength;
use tanchi_rules::{Event, Game, RecordedGame, Rules, RulesError, limits};

use crate::lineup::Lineup;
use crate::step_limit::StepLimit;
use crate::table::{Move, Table};

/// One set of running bots, which plays one game after another.
pub struct Referee<'a> {
    lineup: &'a Lineup,
    rules: &'a Rules,
    names: Vec<String>,
    /// The lineup's bots, and then the rivals.
    table: Table,
}

/// A game that has been played to its end, or to the step limit.
pub struct Played {
    pub game: RecordedGame,
    pub commentary: Commentary,
    /// One for each bot, in the order of the flags.
    pub(crate) showings: Vec<Showing>,
}

/// How one bot did in one game.
#[derive(Clone, Copy, Default)]
pub(crate) struct Showing {
    pub(crate) verdict: Verdict,
    pub(crate) score: u32,
    /// The moves that it lived to make.
    pub(crate) steps: u64,
    pub(crate) faults: u64,
}

/// From the worst up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    #[default]
    Lost,
    Drawn,
    Won,
}

impl<'a> Referee<'a> {
    /// The seats that `rules` have beyond the lineup's go to rivals of that `strength`.
    pub fn new(lineup: &'a Lineup, rules: &'a Rules, strength: Strength) -> Self {
        let mut table = Table::new(lineup);
        table.fill_with_rivals(rules.snakes(), strength);
        Self { lineup, rules, names: lineup.names(), table }
    }

    /// Plays the game of that `seed`. `warn` is told of each bot's first fault of each kind.
    pub fn play(&mut self, seed: u64, warn: impl Fn(String)) -> Result<Played, RulesError> {
        let language = self.lineup.language;
        let mut game = RecordedGame::new(self.rules.clone(), seed)?;
        let mut commentary = Commentary::rotated(&self.names, seed);
        self.table.begin(game.game(), &commentary, language);
        let mut showings = vec![Showing::default(); self.rules.snakes()];
        let mut limit = StepLimit::new(self.lineup.max_steps);
        while !game.game().field().is_over() && !limit.is_reached(game.game().field()) {
            let (step, mut turns) = (game.game().field().steps(), [None; limits::SNAKES]);
            for Move { bot, made, fault } in self.table.moves(game.game()) {
                turns[made.seat] = Some(made.turn);
                commentary.add(made.seat, step, made.remark);
                showings[bot].steps += 1;
                showings[bot].faults += u64::from(fault.is_some());
                if let Some(fault) = fault.filter(|fault| self.lineup.is_news(bot, fault)) {
                    let fault = fault.describe(language);
                    warn(language.bot_fault_in_match(&self.names[bot], seed, step, fault));
                }
            }
            game.step(&turns);
        }
        self.table.finish(game.game());

        showings.truncate(self.names.len());
        let seats = self.names.iter().filter_map(|name| commentary.seat_of(name));
        for (seat, showing) in seats.zip(&mut showings) {
            showing.verdict = verdict(game.game(), seat);
            showing.score = game.game().field().snakes()[seat].score();
        }
        Ok(Played { game, commentary, showings })
    }
}

/// A game with no winner is a draw among the snakes that lasted longest. A lone snake draws only
/// by reaching the step limit.
fn verdict(game: &Game, seat: usize) -> Verdict {
    let field = game.field();
    let died_with_the_rest = field.snakes().iter().all(|snake| !snake.is_alive())
        && game.events().contains(&Event::Crashed { seat });
    match field.winner() {
        Some(winner) if winner == seat => Verdict::Won,
        None if !field.rules().is_versus() && field.is_over() => Verdict::Lost,
        None if field.snakes()[seat].is_alive() || died_with_the_rest => Verdict::Drawn,
        _ => Verdict::Lost,
    }
}
