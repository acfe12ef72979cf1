//! The direction pad: four keys round a hub, which a thumb can tap or roll over.

use eframe::egui::{Color32, Pos2, Rect, Ui, Vec2};
use tanchi_rules::Direction;

use super::{is_clear, nearest};
use crate::art::ink::Ink;
use crate::widgets::{Kit, announce};

/// The pad's width and height, in points.
pub(crate) const PAD_SIDE: f32 = 148.0;
/// Nothing is pressed this near to the middle.
const HUB: f32 = 10.0;

/// Where the pad is on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pad(pub(super) Rect);

impl Pad {
    pub(super) fn catches(self, finger: Pos2) -> bool {
        self.0.contains(finger)
    }

    /// The key under a finger. One that is `held` isn't given up for a tremble on its edge.
    pub(super) fn key_at(self, finger: Pos2, held: Option<Direction>) -> Option<Direction> {
        let way = finger - self.0.center();
        (way.length() >= HUB && (held.is_none() || is_clear(way))).then(|| nearest(way))
    }

    pub(super) fn show(self, ui: &Ui, kit: &Kit, held: Option<Direction>) {
        let chrome = kit.chrome();
        Ink::paint(ui.painter(), |ink| {
            for direction in Direction::ALL {
                let (fill, mark) = if held == Some(direction) {
                    (chrome.accent, chrome.on_accent)
                } else {
                    (chrome.panel, chrome.on_backdrop)
                };
                let (x, y) = direction.offset();
                let way = Vec2::new(x.into(), y.into());
                let lip = (3.0, fill.lerp_to_gamma(Color32::BLACK, 0.3));
                for (drop, colour) in [lip, (0.0, fill)] {
                    let mut pen =
                        ink.pen(self.0.center() + Vec2::Y * drop, PAD_SIDE / 2.0).facing(way);
                    pen.slab((0.36, -0.33), (0.98, 0.33), [0.0, 0.18, 0.18, 0.0], colour);
                    pen.polygon([(0.05, 0.0), (0.36, -0.33), (0.4, 0.0), (0.36, 0.33)], colour);
                }
                let mut pen = ink.pen(self.0.center(), PAD_SIDE / 2.0).facing(way);
                pen.lines(&[(0.58, -0.14), (0.73, 0.0), (0.58, 0.14)], 0.07, mark);
            }
        });
        announce(ui, ui.make_persistent_id("pad"), self.0, &kit.language.pad_setting());
    }
}
