//! Bots in a game that is on screen. They are waited for on a thread of their own, so a slow one
//! can hold a step back, but never a key or a frame.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use tanchi_app::{BotCall, BotReply, Language};
use tanchi_rules::Game;

use crate::lineup::Lineup;
use crate::process::end_all_bots;
use crate::step_limit::StepLimit;
use crate::table::{Move, Table};

/// How long the bots may keep the program from ending, to save their work.
const PARTING: Duration = Duration::from_secs(2);

/// Carries out the app's [`BotCall`]s.
pub struct LiveBots {
    lineup: Arc<Lineup>,
    calls: Sender<BotCall>,
    /// Every warning that has been given. It closes once the bots have ended.
    warnings: Receiver<String>,
}

impl LiveBots {
    /// Each reply goes to `deliver`, which is called on another thread.
    pub fn start(lineup: Lineup, deliver: impl Fn(BotReply) + Send + 'static) -> io::Result<Self> {
        let (lineup, (calls, to_serve), (given, warnings)) =
            (Arc::new(lineup), mpsc::channel(), mpsc::channel());
        let served = lineup.clone();
        thread::Builder::new().spawn(move || {
            serve(&served, &to_serve, |reply| {
                reply.warnings.iter().for_each(|warning| _ = given.send(warning.clone()));
                deliver(reply);
            });
        })?;
        Ok(Self { lineup, calls, warnings })
    }

    pub fn call(&self, call: BotCall) {
        // The thread ends only after this end of the channel has gone.
        let _ = self.calls.send(call);
    }

    /// Ends the bots, as the program ends. Returns what to print: the app's `unseen` warnings,
    /// each fault again, and where the bots' standard error went.
    pub fn close(self, mut unseen: Vec<String>, language: Language) -> Vec<String> {
        drop(self.calls);
        loop {
            match self.warnings.recv_timeout(PARTING) {
                Ok(warning) if unseen.contains(&warning) => {}
                Ok(warning) => unseen.push(warning),
                Err(RecvTimeoutError::Timeout) => break end_all_bots(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        unseen.extend(self.lineup.logs(language));
        unseen
    }
}

fn serve(lineup: &Lineup, calls: &Receiver<BotCall>, deliver: impl Fn(BotReply)) {
    let (mut table, names) = (Table::new(lineup), lineup.names());
    let mut limit = StepLimit::new(lineup.max_steps);
    // The latest state of a round that hasn't ended. The player may leave it at any time.
    let mut unfinished: Option<Arc<Game>> = None;
    for BotCall { id, game, roster, is_last, language } in calls {
        if let Some(roster) = roster {
            unfinished.iter().for_each(|left| table.finish(left));
            table.begin(&game, &roster, language);
            limit = StepLimit::new(lineup.max_steps);
        }
        unfinished = (!is_last).then(|| game.clone());
        if is_last {
            table.finish(&game);
            continue;
        }
        let mut reply = BotReply { id, ..BotReply::default() };
        // A person can end a game that is going nowhere.
        reply.is_stopped = lineup.people == 0 && limit.is_reached(game.field());
        let moves = if reply.is_stopped { Vec::new() } else { table.moves(&game) };
        for Move { bot, made, fault } in moves {
            reply.moves.push(made);
            if let Some(fault) = fault.filter(|fault| lineup.is_news(bot, fault)) {
                let (step, fault) = (game.field().steps(), fault.describe(language));
                reply.warnings.push(language.bot_fault(&names[bot], step, fault));
            }
        }
        deliver(reply);
    }
    unfinished.iter().for_each(|left| table.finish(left));
}
