//! `tanchi host`, `tanchi join` and `tanchi serve`.

use std::sync::Mutex;

use tanchi_app::{FrontEnd, GameOptions, Launch, Opening};
use tanchi_bots::Lineup;
use tanchi_host::{Disk, Failure, Flags};
use tanchi_net::{Hosting, Server};
use tanchi_room::{Kind, Setup, limits};

use super::{interrupt, print, stream_failure, unattended, warn};
use crate::screen;

pub(super) fn host(flags: Flags) -> Result<(), Failure> {
    let kind = if flags.is_set("race") { Kind::Race } else { Kind::Match };
    let mut launch = flags.launch(FrontEnd::Terminal)?;
    launch.opening = Opening::Host { kind, rivals: launch.game.rivals.take().unwrap_or(0) };
    // A setting that doesn't suit a room is passed over, but such a flag is a mistake.
    let game = GameOptions { rivals: Some((kind == Kind::Match).into()), ..launch.game.clone() };
    let rules = game.rules().map_err(|error| flags.unplayable(error))?;
    Setup::new(kind, rules, game.decor(), 0, game.strength.unwrap_or_default())
        .map_err(|unfit| Failure::BadCall(flags.language.unfit(unfit)))?;
    screen::run(flags.start(Disk::locate(), launch)?, None, Hosting::from_flags(flags)?)
}

pub(super) fn join(flags: Flags) -> Result<(), Failure> {
    let link = tanchi_net::link_of(flags)?.ok_or(Failure::Done)?;
    let address = link.address.clone();
    let mut launch = Launch { opening: Opening::Join(link), ..flags.launch(FrontEnd::Terminal)? };
    let bots = Lineup::join(flags, &mut launch)?;
    let app = flags.start(Disk::locate(), launch)?;
    match bots {
        Some(bot) if !screen::is_available() => unattended::run(app, bot, &address),
        bots => screen::run(app, bots, Hosting::default()),
    }
}

pub(super) fn serve(flags: Flags) -> Result<(), Failure> {
    let language = flags.language;
    let server = Server::start(&Hosting::from_flags(flags)?, limits::ROOMS);
    let server = server.map_err(|error| Failure::Failed(language.cannot_listen(error)))?;
    let listener = server.listener().clone();
    print(listener.public.first().unwrap_or(&listener.own), language)?;
    listener.notes(true, language).into_iter().for_each(warn);
    let server = Mutex::new(Some(server));
    let serve = || loop {
        std::thread::park();
    };
    let close_rooms = || server.lock().map(|mut server| drop(server.take())).is_ok();
    interrupt::guard(serve, close_rooms).map_err(|error| stream_failure(error, language))
}
