//! The way into a room.

use tanchi_room::RoomLink;

use crate::layer::{Context, Start};
use crate::protocol::{Effect, NetworkCall};

pub(crate) fn why_no_room(cx: &Context) -> Option<String> {
    let (situation, language) = (cx.situation(), cx.language());
    let is_busy = situation.game_in_progress().map(|_| language.game_in_progress());
    is_busy.or_else(|| situation.is_in_room().then(|| language.leave_room_first()))
}

/// Joins the room whose link is in `text`, or says what is wrong with it.
pub(crate) fn join(text: &str, cx: &mut Context) {
    match RoomLink::parse(text, cx.shell.page.as_ref()) {
        // A browser may refuse a socket to another server, whose page is sure to suit it anyway.
        Ok(link) if cx.shell.page.as_ref().is_some_and(|page| *page != link.address) => {
            cx.shell.send(Effect::Network(NetworkCall::Visit(link)));
        }
        Ok(link) if link.address.is_secure && cx.shell.page.is_none() => {
            cx.reply(cx.language().link_needs_browser());
        }
        Ok(link) => cx.start(Start::JoinRoom(link)),
        Err(fault) => cx.reply(cx.language().link_fault(fault)),
    }
}
