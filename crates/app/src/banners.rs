//! The words shown over a game that take no keys.

use std::time::Duration;

use tanchi_rules::Field;

use crate::app::App;
use crate::keymap::{Action, KEY_ORDER};
use crate::play::{Assist, Phase, Play};
use crate::view::{Banner, BannerKind};

const STAGE_BANNER: Duration = Duration::from_millis(2000);

impl App {
    pub(crate) fn banner(&self, play: &Play) -> Option<Banner> {
        let (language, field) = (self.language(), play.field());
        let key = |action| {
            self.settings
                .keymap
                .keys(action)
                .next()
                .map(|key| language.key(key))
                .unwrap_or_default()
        };
        let prompt = |text| Banner::new(BannerKind::Prompt, text, String::new());
        match play.phase() {
            Phase::Waiting => {
                let text = if self.uses_touch {
                    language.swipe_to_start()
                } else {
                    language.steer_to_start()
                };
                Some(Banner::new(BannerKind::Prompt, text, self.briefing(play)))
            }
            Phase::Paused => Some(Banner::new(
                BannerKind::Paused,
                language.paused(),
                if self.uses_touch {
                    language.tap_resumes()
                } else {
                    language.key_resumes(key(Action::Pause))
                },
            )),
            Phase::Countdown { number, since } => {
                let banner =
                    Banner::new(BannerKind::Countdown, number.to_string(), self.seat_keys(field));
                Some(Banner { age: self.now.saturating_sub(since), ..banner })
            }
            Phase::Running if play.can_skip() && self.uses_touch => {
                Some(prompt(language.you_are_out()))
            }
            Phase::Running if play.can_skip() => {
                Some(prompt(language.key_skips(key(Action::Start))))
            }
            Phase::Running if let Some(seat) = play.awaited_seat() => {
                Some(prompt(language.waiting_for(language.seat(field.rules(), seat))))
            }
            Phase::Running => self.stage_banner(play).or_else(|| {
                (play.assist() == Assist::Autopilot)
                    .then(|| prompt(language.autopilot_is_driving()))
            }),
            Phase::Ended { .. } => None,
        }
    }

    fn stage_banner(&self, play: &Play) -> Option<Banner> {
        let (language, (stage, at)) = (self.language(), play.motion.latest_stage()?);
        let age = Some(self.now.saturating_sub(at)).filter(|&age| age < STAGE_BANNER)?;
        let text = if play.field().rules().mode.has_boosts() {
            language.boost(stage - 1)
        } else {
            language.stage_number(stage)
        };
        Some(Banner { age, ..Banner::new(BannerKind::Stage, text, String::new()) })
    }

    /// What a player should know before the first step.
    fn briefing(&self, play: &Play) -> String {
        let (language, rules) = (self.language(), play.field().rules());
        match (rules.goal, rules.twists.iter().collect::<Vec<_>>().as_slice()) {
            _ if rules.is_versus() => self.seat_keys(play.field()),
            _ if let Some(score) = play.ghost_score() => language.beat_the_ghost(score),
            (_, &[twist]) => language.twist_hint(twist),
            (Some(goal), _) => language.eat_to_clear(goal),
            _ => String::new(),
        }
    }

    /// Who has which keys, when several people play.
    fn seat_keys(&self, field: &Field) -> String {
        let players = Some(field.rules().players).filter(|&players| players > 1).unwrap_or(0);
        let seats = (0..players).map(|seat| {
            format!("{} {}", self.language().seat(field.rules(), seat), self.keys_of_seat(seat))
        });
        seats.collect::<Vec<_>>().join("   ")
    }

    pub(crate) fn keys_of_seat(&self, seat: usize) -> String {
        let keys = KEY_ORDER
            .iter()
            .filter_map(|&way| self.settings.keymap.keys(Action::Seat(seat, way)).next());
        keys.map(|key| self.language().key(key)).collect()
    }
}
