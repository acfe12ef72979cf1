//! A bot in a room, with no screen. It prints who won each game, and plays until the room closes.

use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use tanchi_app::{App, Block, Effect, Input, PageKind};
use tanchi_bots::{Lineup, LiveBots};
use tanchi_host::Failure;
use tanchi_net::{Hosting, Network};
use tanchi_room::{Address, Parting, Refusal};

use super::{interrupt, print, stream_failure, warn};

/// Long enough for the loop to leave the room and end the bot, once it has been told to.
const LEAVING: Duration = Duration::from_secs(3);

pub(super) fn run(mut app: App, bot: Lineup, address: &Address) -> Result<(), Failure> {
    let language = app.language();
    let failed = |error: io::Error| stream_failure(error, language);
    // `None` only wakes the loop.
    let (post, inputs) = mpsc::channel::<Option<Input>>();
    let (for_bot, for_network) = (post.clone(), post.clone());
    let bot = LiveBots::start(bot, move |reply| _ = for_bot.send(Some(Input::Bots(reply))))
        .map_err(failed)?;
    let network = Network::new(Hosting::default(), move || _ = for_network.send(None));
    let (done, is_done) = mpsc::channel::<()>();
    let work = || {
        let printed = play(&mut app, &bot, network, &inputs);
        bot.close(app.take_unseen_warnings(), language).into_iter().for_each(warn);
        drop(done);
        printed
    };
    let leave = move || post.send(Some(Input::Close)).map(|()| is_done.recv_timeout(LEAVING));
    interrupt::guard(work, leave).map_err(failed)??;
    match app.parting() {
        None | Some(Parting::Left | Parting::Refused(Refusal::Closed)) => Ok(()),
        Some(parting) => Err(Failure::Failed(language.parting(parting, &address.authority))),
    }
}

fn play(
    app: &mut App,
    bot: &LiveBots,
    mut network: Network,
    inputs: &mpsc::Receiver<Option<Input>>,
) -> Result<(), Failure> {
    let (started, mut said) = (Instant::now(), None);
    loop {
        app.tick(started.elapsed());
        for effect in app.take_effects() {
            match effect {
                Effect::CallBots(call) => bot.call(call),
                Effect::Network(call) => network.carry_out(call),
                _ => {}
            }
        }
        if app.parting().is_some() {
            return Ok(());
        }
        let headline = headline(app);
        if headline != said {
            headline.iter().try_for_each(|line| print(line, app.language()))?;
            said = headline;
        }
        let wait =
            app.next_wake().map_or(Duration::MAX, |wake| wake.saturating_sub(started.elapsed()));
        let input = inputs.recv_timeout(wait).ok().flatten();
        for input in network.take_news().into_iter().map(Input::Network).chain(input) {
            app.handle(started.elapsed(), input);
        }
    }
}

/// In the lobby: the result of the last game, or else the room's name.
fn headline(app: &App) -> Option<String> {
    let page = app.view().page.filter(|page| page.kind == PageKind::Lobby)?;
    let verdict = page.body.into_iter().find_map(|block| match block {
        Block::Highlight(verdict) => Some(verdict),
        _ => None,
    });
    Some(verdict.unwrap_or(page.title))
}
