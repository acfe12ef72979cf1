//! The words shown over a live game, which take no keys.

use std::time::Duration;

use tanchi_rules::Event;

use super::attempt::Attempt;
use super::play::{Assist, Play};
use super::splits;
use super::timing::{Phase, Timing};
use crate::keyboard::Action;
use crate::layer::Context;
use crate::protocol::{Banner, BannerKind};
use crate::store::Friend;

const STAGE_BANNER: Duration = Duration::from_millis(2000);

pub(super) fn banner(attempt: &Attempt, timing: &Timing, cx: &Context) -> Option<Banner> {
    let Attempt { play, ticket, .. } = attempt;
    let bots = &ticket.notes.bots;
    let (language, uses_touch) = (cx.language(), cx.shell.uses_touch);
    let key = |action| {
        cx.settings.keymap.keys(action).next().map(|key| key.label(language)).unwrap_or_default()
    };
    let prompt = |text| Banner::new(BannerKind::Prompt, text, String::new());
    match timing.phase() {
        Phase::Waiting => {
            let text =
                if uses_touch { language.swipe_to_start() } else { language.steer_to_start() };
            Some(Banner::new(BannerKind::Prompt, text, briefing(play, ticket.friend(play), cx)))
        }
        Phase::Paused => {
            let how = if uses_touch {
                language.tap_resumes()
            } else {
                language.key_resumes(key(Action::Pause))
            };
            Some(Banner::new(BannerKind::Paused, language.paused(), how))
        }
        Phase::Countdown { number, since } => {
            let banner =
                Banner::new(BannerKind::Countdown, number.to_string(), seat_keys(play, cx));
            Some(Banner { age: cx.now().saturating_sub(since), ..banner })
        }
        Phase::Running
            if let Some((seat, since)) = timing.slow_bot(&play.session)
                && since <= cx.now() =>
        {
            Some(prompt(language.bot_is_thinking(bots.seat_name(
                play.field().rules(),
                seat,
                language,
            ))))
        }
        Phase::Running if timing.can_skip(&play.session) => Some(prompt(if uses_touch {
            language.you_are_out()
        } else {
            language.key_skips(key(Action::Start))
        })),
        Phase::Running if let Some(seat) = play.session.awaited_seat() => {
            Some(prompt(language.waiting_for(language.seat(play.field().rules(), seat))))
        }
        Phase::Running => {
            let splits = play.splits.against(ticket.best_splits);
            let is_driven = play.assist() == Some(Assist::Autopilot);
            stage_banner(play, cx)
                .or_else(|| splits::banner(splits, timing.played(cx.now()), language))
                .or_else(|| is_driven.then(|| prompt(language.autopilot_is_driving())))
        }
        Phase::Ended { .. } => None,
    }
}

fn stage_banner(play: &Play, cx: &Context) -> Option<Banner> {
    let (language, (event, at)) = (cx.language(), play.latest_news()?);
    let age = Some(cx.now().saturating_sub(at)).filter(|&age| age < STAGE_BANNER)?;
    let mode = play.field().rules().mode;
    let text = match event {
        Event::StageRose { stage } if mode.has_boosts() => language.boost(stage - 1),
        Event::StageRose { stage } if mode.offers_stages() => language.stage_number(stage),
        Event::StageRose { .. } => language.sped_up(),
        _ => language.exit_has_opened(),
    };
    Some(Banner { age, ..Banner::new(BannerKind::Stage, text, String::new()) })
}

/// What a player should know before the first step.
fn briefing(play: &Play, friend: Option<Friend>, cx: &Context) -> String {
    let (language, rules) = (cx.language(), play.field().rules());
    match (language.task(rules), rules.twists_in_play().iter().collect::<Vec<_>>().as_slice()) {
        _ if rules.is_versus() => seat_keys(play, cx),
        _ if let Some(friend) = friend => match friend.name.as_str() {
            "" if play.ghost().is_some() => language.beat_the_ghost(friend.score),
            "" => language.beat_friend(language.a_friend(), friend.score),
            name => language.beat_friend(name, friend.score),
        },
        _ if let Some(hint) = language.rulebook_hint(rules.rulebook) => hint,
        (Some(task), _) if let Some(boss) = rules.boss => {
            language.two_sentences(task, language.trick(boss))
        }
        // There is room for two lines, and the later twists are the less familiar.
        (Some(task), &[.., twist]) => language.two_sentences(task, language.twist_hint(twist)),
        (None, &[twist]) => language.twist_hint(twist),
        (None, &[.., one, other]) => {
            language.two_hints(language.twist_hint(one), language.twist_hint(other))
        }
        (task, _) => task.unwrap_or_default(),
    }
}

/// Who has which keys, when several people play.
fn seat_keys(play: &Play, cx: &Context) -> String {
    let language = cx.language();
    let people = play.session.seats.seating().people().enumerate().map(|(person, seat)| {
        let keys = cx.settings.keymap.steering_of(person, language);
        format!("{} {keys}", language.seat(play.field().rules(), seat))
    });
    let people: Vec<String> = people.collect();
    if people.len() > 1 { people.join("   ") } else { String::new() }
}
