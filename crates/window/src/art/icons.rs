//! Small pictures, drawn within one unit of their pen.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::Color32;

use super::pen::{Pen, Spot, around};

const LINE: f32 = 0.24;
const MIDDLE: Spot = (0.0, 0.0);
/// The corners of a flash of lightning.
pub(super) const BOLT: [Spot; 6] =
    [(0.34, -0.95), (0.14, -0.18), (0.66, -0.18), (-0.34, 0.95), (-0.14, 0.18), (-0.66, 0.18)];

/// A one-colour picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Play,
    Pause,
    Stop,
    Power,
    Flag,
    Calendar,
    Versus,
    Trophy,
    Sliders,
    Question,
    Pencil,
    Grid,
    Sparkle,
    Bulb,
    Robot,
    Home,
    Tick,
    Next,
    Previous,
    More,
    Faster,
    Slower,
    Menu,
    Close,
    Lock,
    Wall,
    Waves,
    Eraser,
    Portal,
    Head,
    Fruit,
    Return,
    Folder,
    Film,
    Undo,
    Redo,
    Again,
    Piece,
    Save,
    Ghost,
    Copy,
    Dice,
    Bolt,
    Phones,
    Eye,
}

impl Icon {
    pub(crate) fn draw(self, pen: &mut Pen, colour: Color32) {
        for line in self.lines() {
            pen.lines(line, LINE, colour);
        }
        self.curves(pen, colour);
    }

    fn lines(self) -> &'static [&'static [Spot]] {
        match self {
            Self::Play => &[&[(-0.45, -0.65), (0.65, 0.0), (-0.45, 0.65), (-0.45, -0.65)]],
            Self::Power => &[&[(0.0, -0.8), (0.0, -0.05)]],
            Self::Flag => &[&[
                (-0.6, 0.85),
                (-0.6, -0.75),
                (0.7, -0.75),
                (0.35, -0.3),
                (0.7, 0.15),
                (-0.6, 0.15),
            ]],
            Self::Calendar => &[
                &[(-0.72, -0.6), (0.72, -0.6), (0.72, 0.75), (-0.72, 0.75), (-0.72, -0.6)],
                &[(-0.35, -0.85), (-0.35, -0.45)],
                &[(0.35, -0.85), (0.35, -0.45)],
            ],
            Self::Versus => &[
                &[(-0.75, -0.75), (0.75, 0.75)],
                &[(0.75, -0.75), (-0.75, 0.75)],
                &[(-0.75, 0.15), (-0.15, 0.75)],
                &[(0.75, 0.15), (0.15, 0.75)],
            ],
            Self::Trophy => &[&[(0.0, 0.2), (0.0, 0.75)], &[(-0.4, 0.75), (0.4, 0.75)]],
            Self::Sliders => &[&[(-0.8, -0.42), (0.8, -0.42)], &[(-0.8, 0.42), (0.8, 0.42)]],
            Self::Question => &[&[(0.2, -0.02), (0.0, 0.12), (0.0, 0.28)]],
            Self::Pencil => &[&[
                (-0.75, 0.75),
                (-0.65, 0.2),
                (0.35, -0.8),
                (0.8, -0.35),
                (-0.2, 0.65),
                (-0.75, 0.75),
            ]],
            Self::Bulb => &[&[(-0.25, 0.52), (0.25, 0.52)], &[(-0.14, 0.84), (0.14, 0.84)]],
            Self::Robot => &[
                &[(-0.75, -0.35), (0.75, -0.35), (0.75, 0.7), (-0.75, 0.7), (-0.75, -0.35)],
                &[(0.0, -0.8), (0.0, -0.35)],
                &[(-0.3, 0.08), (-0.3, 0.26)],
                &[(0.3, 0.08), (0.3, 0.26)],
            ],
            Self::Home => &[
                &[
                    (-0.7, -0.15),
                    (0.0, -0.78),
                    (0.7, -0.15),
                    (0.7, 0.72),
                    (-0.7, 0.72),
                    (-0.7, -0.15),
                ],
                &[(0.0, 0.25), (0.0, 0.7)],
            ],
            Self::Tick => &[&[(-0.62, 0.05), (-0.2, 0.48), (0.65, -0.48)]],
            Self::Next => &[&[(-0.22, -0.52), (0.28, 0.0), (-0.22, 0.52)]],
            Self::Previous => &[&[(0.22, -0.52), (-0.28, 0.0), (0.22, 0.52)]],
            Self::More => &[&[(-0.6, -0.2), (0.0, 0.25), (0.6, -0.2)]],
            Self::Faster => &[&[(-0.65, 0.0), (0.65, 0.0)], &[(0.0, -0.65), (0.0, 0.65)]],
            Self::Slower => &[&[(-0.65, 0.0), (0.65, 0.0)]],
            Self::Menu => &[
                &[(-0.8, -0.6), (0.8, -0.6)],
                &[(-0.8, 0.0), (0.8, 0.0)],
                &[(-0.8, 0.6), (0.8, 0.6)],
            ],
            Self::Close => &[&[(-0.55, -0.55), (0.55, 0.55)], &[(0.55, -0.55), (-0.55, 0.55)]],
            Self::Eraser => &[
                &[
                    (-0.8, 0.25),
                    (0.2, -0.75),
                    (0.8, -0.15),
                    (-0.05, 0.7),
                    (-0.35, 0.7),
                    (-0.8, 0.25),
                ],
                &[(-0.4, -0.15), (0.2, 0.45)],
            ],
            Self::Head => &[&[(-0.85, 0.0), (-0.4, 0.0)]],
            Self::Fruit => &[&[(0.0, -0.3), (0.05, -0.62), (0.4, -0.82)]],
            Self::Undo => {
                &[&[(-0.35, -0.75), (-0.75, -0.32), (-0.35, 0.1)], &[(-0.7, -0.32), (0.25, -0.32)]]
            }
            Self::Redo => {
                &[&[(0.35, -0.75), (0.75, -0.32), (0.35, 0.1)], &[(0.7, -0.32), (-0.25, -0.32)]]
            }
            Self::Again => &[&[(-0.72, -0.8), (-0.66, -0.28), (-0.14, -0.34)]],
            Self::Piece => &[
                &[(-0.34, -0.4), (-0.75, -0.4), (-0.75, 0.75), (0.4, 0.75), (0.4, 0.34)],
                &[(0.0, -0.4), (0.4, -0.4), (0.4, 0.0)],
            ],
            Self::Save => &[
                &[(0.0, -0.8), (0.0, 0.25)],
                &[(-0.4, -0.12), (0.0, 0.28), (0.4, -0.12)],
                &[(-0.75, 0.35), (-0.75, 0.75), (0.75, 0.75), (0.75, 0.35)],
            ],
            Self::Return => {
                &[&[(-0.2, -0.55), (-0.75, 0.0), (-0.2, 0.55)], &[(-0.7, 0.0), (0.75, 0.0)]]
            }
            Self::Folder => &[&[
                (-0.8, -0.62),
                (-0.2, -0.62),
                (0.05, -0.32),
                (0.8, -0.32),
                (0.8, 0.65),
                (-0.8, 0.65),
                (-0.8, -0.62),
            ]],
            Self::Film => {
                &[&[(-0.85, -0.65), (0.85, -0.65), (0.85, 0.65), (-0.85, 0.65), (-0.85, -0.65)]]
            }
            Self::Ghost => &[
                &[
                    (-0.65, -0.12),
                    (-0.65, 0.78),
                    (-0.32, 0.52),
                    (0.0, 0.78),
                    (0.32, 0.52),
                    (0.65, 0.78),
                    (0.65, -0.12),
                ],
                &[(-0.23, -0.2), (-0.23, -0.1)],
                &[(0.23, -0.2), (0.23, -0.1)],
            ],
            Self::Copy => &[
                &[(-0.25, -0.25), (0.75, -0.25), (0.75, 0.75), (-0.25, 0.75), (-0.25, -0.25)],
                &[(-0.75, 0.3), (-0.75, -0.75), (0.3, -0.75)],
            ],
            Self::Eye => &[
                &[
                    (-0.9, 0.0),
                    (-0.4, -0.5),
                    (0.4, -0.5),
                    (0.9, 0.0),
                    (0.4, 0.5),
                    (-0.4, 0.5),
                    (-0.9, 0.0),
                ],
                &[(0.0, -0.08), (0.0, 0.08)],
            ],
            Self::Phones => &[
                &[(-0.85, -0.75), (-0.15, -0.75), (-0.15, 0.45), (-0.85, 0.45), (-0.85, -0.75)],
                &[(0.2, -0.4), (0.9, -0.4), (0.9, 0.8), (0.2, 0.8), (0.2, -0.4)],
            ],
            Self::Dice => {
                &[&[(-0.75, -0.75), (0.75, -0.75), (0.75, 0.75), (-0.75, 0.75), (-0.75, -0.75)]]
            }
            _ => &[],
        }
    }

    fn curves(self, pen: &mut Pen, colour: Color32) {
        let tile = |pen: &mut Pen, from, to| pen.slab(from, to, [0.16; 4], colour);
        match self {
            Self::Play => pen.polygon([(-0.45, -0.65), (0.65, 0.0), (-0.45, 0.65)], colour),
            Self::Pause => {
                [-0.62, 0.16].into_iter().for_each(|x| tile(pen, (x, -0.72), (x + 0.46, 0.72)))
            }
            Self::Stop => tile(pen, (-0.65, -0.65), (0.65, 0.65)),
            Self::Power => pen.arc((0.0, 0.08), 0.7, (-0.85, PI + 0.85), LINE, colour),
            Self::Calendar => tile(pen, (-0.05, 0.02), (0.4, 0.45)),
            Self::Trophy => {
                pen.slab((-0.52, -0.85), (0.52, 0.3), [0.1, 0.1, 0.5, 0.5], colour);
                pen.arc((-0.55, -0.38), 0.28, (FRAC_PI_2, 1.5 * PI), 0.18, colour);
                pen.arc((0.55, -0.38), 0.28, (-FRAC_PI_2, FRAC_PI_2), 0.18, colour);
            }
            Self::Sliders => [(-0.3, -0.42), (0.3, 0.42)]
                .into_iter()
                .for_each(|knob| pen.disc(knob, 0.32, colour)),
            Self::Question => {
                pen.arc((0.0, -0.38), 0.42, (PI, TAU + 1.05), LINE, colour);
                pen.disc((0.0, 0.72), 0.16, colour);
            }
            Self::Grid => (0..4u8).for_each(|corner| {
                let (x, y) = around(MIDDLE, 0.6, (f32::from(corner) + 0.5) * FRAC_PI_2);
                tile(pen, (x - 0.33, y - 0.33), (x + 0.33, y + 0.33));
            }),
            Self::Sparkle => pen.polygon(
                (0..8u8).map(|corner| {
                    around(
                        MIDDLE,
                        if corner.is_multiple_of(2) { 1.05 } else { 0.38 },
                        f32::from(corner) * PI / 4.0,
                    )
                }),
                colour,
            ),
            Self::Bulb => pen.ring((0.0, -0.26), 0.54, LINE, colour),
            Self::Wall => {
                [(-0.85, -0.68, 1.0), (0.3, -0.68, 0.55), (-0.85, 0.08, 0.55), (-0.15, 0.08, 1.0)]
                    .into_iter()
                    .for_each(|(x, y, width)| tile(pen, (x, y), (x + width, y + 0.6)))
            }
            Self::Waves => {
                for y in [-0.35, 0.35] {
                    let spot =
                        |step: i8| (0.2 * f32::from(step), y - 0.2 * (0.8 * f32::from(step)).sin());
                    pen.stroke(&[-4, -3, -2, -1, 0, 1, 2, 3, 4].map(spot), LINE, colour);
                }
            }
            Self::Portal => {
                [0.72, 0.22].into_iter().for_each(|radius| pen.ring(MIDDLE, radius, LINE, colour))
            }
            Self::Head => {
                pen.ring((0.22, 0.0), 0.62, LINE, colour);
                [-0.22, 0.22].into_iter().for_each(|y| pen.disc((0.32, y), 0.14, colour));
            }
            Self::Fruit => pen.oval((0.0, 0.2), (0.74, 0.66), colour),
            Self::Undo => pen.arc((0.25, 0.2), 0.52, (-FRAC_PI_2, 2.0), LINE, colour),
            Self::Redo => pen.arc((-0.25, 0.2), 0.52, (PI - 2.0, 1.5 * PI), LINE, colour),
            Self::Again => pen.arc((0.0, 0.0), 0.7, (-2.7, 2.75), LINE, colour),
            Self::Piece => {
                pen.arc((-0.17, -0.6), 0.26, (2.3, 7.1), LINE, colour);
                pen.arc((0.6, 0.17), 0.26, (-2.4, 2.4), LINE, colour);
            }
            Self::Ghost => pen.arc((0.0, -0.12), 0.65, (PI, TAU), LINE, colour),
            Self::Film => pen.polygon([(-0.22, -0.36), (0.38, 0.0), (-0.22, 0.36)], colour),
            Self::Dice => {
                [-0.34, 0.0, 0.34].into_iter().for_each(|at| pen.disc((at, at), 0.16, colour))
            }
            Self::Bolt => pen.polygon(BOLT, colour),
            Self::Lock => {
                pen.ring((0.0, -0.32), 0.38, LINE, colour);
                tile(pen, (-0.68, -0.18), (0.68, 0.8));
            }
            _ => {}
        }
    }
}
