//! A bot that is a program: it reads a state a line, and writes an answer a line.
//!
//! Answers carry no number, so the two sides must never get out of step. That is why a late answer
//! is waited for and thrown away, and why a bot that gives none is stopped and started afresh.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::lines::{read_answer, state_line};
use crate::bot::{Answer, Bot, Question};
use crate::fault::Fault;
use crate::process::{Log, Process, Silence};

/// The extra time for a first answer, in which an interpreter starts and loads its libraries.
const STARTING: Duration = Duration::from_secs(4);
/// How much longer a late answer is waited for, before the bot counts as hung.
const OVERTIME: Duration = Duration::from_secs(1);
/// How long it takes to find out, once, whether a bot answers the last state of a game.
const ENDING: Duration = Duration::from_millis(500);
/// How long a bot that has been cut off may take to let out what it had held back.
const FLUSHING: Duration = Duration::from_millis(300);
/// How long a second answer is waited for, from a bot that has given one before.
const ECHO: Duration = Duration::from_millis(20);
/// More stray lines than this on one step are a flood.
const MOST_STRAYS: usize = 1000;
/// After this many hangs before any answer, more tries would only waste the user's time.
const MOST_FALSE_STARTS: usize = 2;

pub(super) struct CommandBot {
    program: String,
    arguments: Vec<String>,
    log: Arc<Log>,
    /// `None` before the first game, and from a grave fault until the next game.
    exchange: Option<Exchange>,
    /// The faults of the latest starts that hung before any answer.
    false_starts: Vec<Fault>,
}

impl CommandBot {
    pub(super) fn new(program: &str, arguments: &[String], log: &Arc<Log>) -> Self {
        let (program, arguments, log) = (program.to_owned(), arguments.to_vec(), log.clone());
        Self { program, arguments, log, exchange: None, false_starts: Vec::new() }
    }

    fn start(&mut self) -> Result<(), Fault> {
        if let Some(fault) = self.false_starts.get(MOST_FALSE_STARTS - 1) {
            return Err(fault.clone());
        }
        let process = Process::start(&self.program, &self.arguments, &self.log);
        let program = self.program.clone();
        self.exchange = Some(Exchange::new(process.map_err(|error| match error.kind() {
            ErrorKind::NotFound => Fault::NotFound { program },
            _ => Fault::NotStarted { program, cause: error.to_string() },
        })?));
        Ok(())
    }
}

impl Bot for CommandBot {
    fn begin(&mut self, question: &Question) -> Option<Fault> {
        self.exchange.take_if(|exchange| !exchange.skip_last_answer(question.limit));
        if self.exchange.is_none() { self.start().err() } else { None }
    }

    fn ask(&mut self, question: &Question) {
        self.exchange.iter_mut().for_each(|exchange| exchange.ask(question));
    }

    fn answer(&mut self, question: &Question) -> Answer {
        let Some(mut exchange) = self.exchange.take() else { return Answer::default() };
        let fault = match exchange.answer(question.limit) {
            Ok(answer) => {
                self.false_starts.clear();
                self.exchange = Some(exchange);
                return answer;
            }
            // A bot that plays one game and leaves is started again, at no charge.
            Err(Silence::Closed) if exchange.progress == Progress::BetweenGames => {
                let Err(fault) = self.start() else {
                    self.ask(question);
                    return self.answer(question);
                };
                fault
            }
            Err(silence) => {
                let never_answered = exchange.progress == Progress::Starting;
                let fault = exchange.stop(silence);
                if never_answered && silence == Silence::TimedOut {
                    self.false_starts.push(fault.clone());
                }
                fault
            }
        };
        Answer { fault: Some(fault), ..Answer::default() }
    }

    fn finish(&mut self, question: &Question) {
        self.exchange.iter_mut().for_each(|exchange| exchange.finish(question));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Starting,
    Playing,
    BetweenGames,
}

/// The conversation with one running process.
struct Exchange {
    process: Process,
    progress: Progress,
    /// When the latest state was sent.
    asked: Instant,
    /// Whether it answers the last state of a game, which it may or may not.
    answers_endings: Option<bool>,
    /// What it has done wrong since its last answer: the first fault, and how many lines.
    fault: Option<Fault>,
    strays: usize,
    latest_line: String,
    has_answered_twice: bool,
}

impl Exchange {
    fn new(process: Process) -> Self {
        Self {
            process,
            progress: Progress::Starting,
            asked: Instant::now(),
            answers_endings: None,
            fault: None,
            strays: 0,
            latest_line: String::new(),
            has_answered_twice: false,
        }
    }

    fn ask(&mut self, question: &Question) {
        // An answer that is there before its question would make every later one a step late.
        let mut wait = if self.has_answered_twice { ECHO } else { Duration::ZERO };
        while self.progress != Progress::Starting && self.next_answer(Instant::now() + wait).is_ok()
        {
            (self.has_answered_twice, wait) = (true, Duration::ZERO);
            self.charge(Fault::Unasked { said: self.latest_line.clone() });
        }
        self.send(question, false);
    }

    fn finish(&mut self, question: &Question) {
        self.send(question, true);
        if self.progress == Progress::Playing {
            self.progress = Progress::BetweenGames;
        }
    }

    fn send(&mut self, question: &Question, is_last: bool) {
        self.asked = Instant::now();
        let deadline = self.asked + self.patience(question.limit);
        self.process.send(state_line(question, is_last), deadline);
    }

    fn patience(&self, limit: Duration) -> Duration {
        limit + if self.progress == Progress::Starting { STARTING } else { OVERTIME }
    }

    fn answer(&mut self, limit: Duration) -> Result<Answer, Silence> {
        let patience = self.patience(limit);
        let allowed = if self.progress == Progress::Starting { patience } else { limit };
        let mut answer = match self.next_answer(self.asked + allowed) {
            Err(Silence::TimedOut) => {
                self.next_answer(self.asked + patience)?;
                self.fault = Some(Fault::Late { took: self.asked.elapsed(), limit });
                Answer::default()
            }
            other => other?,
        };
        answer.fault = self.fault.take().or(answer.fault);
        (self.strays, self.progress) = (0, Progress::Playing);
        Ok(answer)
    }

    /// Takes the answer to a game's last state out of the way, if the bot gives one. Returns
    /// whether the process is fit for another game.
    fn skip_last_answer(&mut self, limit: Duration) -> bool {
        let wait = match self.answers_endings {
            // Its only game was stopped before it could answer anything.
            _ if self.progress == Progress::Starting => return false,
            Some(false) => return true,
            Some(true) => self.patience(limit),
            None => ENDING,
        };
        let answer = self.next_answer(self.asked + wait);
        self.answers_endings.get_or_insert(answer.is_ok());
        (self.fault, self.strays) = (None, 0);
        matches!(answer, Ok(_) | Err(Silence::TimedOut))
    }

    /// The next line that is an answer. Those before it are charged.
    fn next_answer(&mut self, deadline: Instant) -> Result<Answer, Silence> {
        while self.strays <= MOST_STRAYS {
            self.latest_line = self.process.read_line(deadline)?;
            match read_answer(&self.latest_line) {
                Ok(answer) => return Ok(answer),
                Err(fault) => self.charge(fault),
            }
        }
        Err(Silence::Flooded)
    }

    fn charge(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
        self.strays += 1;
    }

    /// Ends a process that has given no answer, and works out why it gave none.
    fn stop(mut self, silence: Silence) -> Fault {
        let waited = self.asked.elapsed();
        let unfinished = self.process.unfinished_line();
        if silence == Silence::Flooded {
            self.process.kill();
            let said = if self.strays > MOST_STRAYS { self.latest_line } else { unfinished };
            return Fault::Flooded { said };
        }
        if silence == Silence::Closed || self.process.has_ended() {
            let (code, said) = self.process.last_words();
            // With no error to show, a line that wasn't a move says more than the exit does.
            return self.fault.filter(|_| said.is_empty()).unwrap_or(Fault::Ended { code, said });
        }
        // At the end of its input a program exits, and lets out what it had kept in its buffer.
        self.process.close_input();
        let held_back = self.process.read_line(Instant::now() + FLUSHING);
        self.process.kill();
        let said = held_back.unwrap_or(unfinished);
        let otherwise =
            if said.is_empty() { Fault::Hung { waited } } else { Fault::Unflushed { said } };
        self.fault.unwrap_or(otherwise)
    }
}
