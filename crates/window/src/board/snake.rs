//! Snakes: a tapering ribbon along the [`Spine`], its pattern, and a head.

use eframe::egui::{Color32, Vec2, vec2};
use tanchi_app::{Pattern, Scene, SnakeColour};
use tanchi_rules::{Direction, Event, Segment, Snake, Start, Twist, Weave};

use super::Easel;
use super::spine::{Pose, Spine};
use crate::art::head::{self, Eyes, Face, RIM};
use crate::art::ink::{Ink, Rib};
use crate::art::pen::Pen;
use crate::art::skins::{self, Design};
use crate::art::{bosses, ease};
use crate::palette::{Palette, Skin};

/// The radius of the body behind the head, in cells.
const GIRTH: f32 = 0.35;
/// The cells over which the tail comes to a point.
const TAIL: f32 = 3.5;
/// Under `gaps`: half the straight part of a solid cell, and the girth of what joins two, as a share.
const BEAD: f32 = 0.12;
const THREAD: f32 = 0.25;
const BULGE_SECONDS: f32 = 1.5;
/// Smaller cells, in points, get no shadow and no shine: a long snake there has thousands.
const DETAILED_CELL: f32 = 16.0;

/// A snake with everything that decides how it looks on this frame.
struct Figure<'a> {
    easel: &'a Easel,
    spine: Spine<'a>,
    skin: Skin,
    design: Option<&'static Design>,
    bulges: Bulges,
    /// Where the body is hollow, if it has gaps.
    weave: Option<Weave>,
}

/// The meals on their way down a snake.
#[derive(Default)]
struct Bulges {
    /// The distance of each, and how much it still shows.
    meals: Vec<(f32, f32)>,
    farthest: f32,
}

impl Bulges {
    fn new(scene: &Scene, seat: usize) -> Self {
        let meals = scene.moments.iter().filter(|moment| feeds(scene, moment.event, seat));
        // A meal stays on the cell where it was eaten, and the snake slides on over it.
        let shown = |seconds: f32| 1.0 - ease::smooth(seconds / BULGE_SECONDS * 2.0 - 1.0);
        let meals: Vec<_> =
            meals.map(|meal| (meal.steps_ago as f32, shown(meal.age.as_secs_f32()))).collect();
        Self { farthest: meals.iter().map(|&(at, _)| at).fold(0.0, f32::max), meals }
    }

    /// The meals that swell the body at `distance`. Most of a long snake is past them all.
    fn near(&self, distance: f32) -> impl Iterator<Item = &(f32, f32)> {
        const REACH: f32 = 1.5;
        let meals = if distance < self.farthest + REACH { &self.meals[..] } else { &[] };
        meals.iter().filter(move |(at, _)| (at - distance).abs() < REACH)
    }
}

/// Every snake that can be seen, over the ghost.
pub(super) fn all(ink: &mut Ink, easel: &Easel, scene: &Scene) {
    if let Some((snake, vacated)) = scene.ghost {
        let glide = if vacated.is_some() { easel.glide(scene) } else { 1.0 };
        ghost(ink, easel, Spine::new(snake, vacated, glide));
    }
    let has_gaps = scene.field.rules().twists.has(Twist::Gaps);
    for seat in scene.shown() {
        let look = scene.look(seat);
        // After a flip, a meal would be at the wrong end.
        let flips = scene.field.rules().twists.has(Twist::Flip);
        let figure = Figure {
            bulges: if easel.look.reduced_motion || flips {
                Bulges::default()
            } else {
                Bulges::new(scene, seat)
            },
            weave: Some(scene.field.board().weave()).filter(|_| has_gaps),
            ..Figure::new(easel, easel.spine(scene, seat), look.colour, look.pattern)
        };
        figure.draw(ink, look.pattern, face(easel, scene, seat));
        if flips {
            figure.sleeping_head(ink);
        }
    }
}

/// Whether `event` is a meal for the snake in `seat`. A snake and its twin share every meal.
fn feeds(scene: &Scene, event: Event, seat: usize) -> bool {
    matches!(event, Event::Ate { seat: eater, .. } if eater == seat || scene.twin.is_some())
}

fn face(easel: &Easel, scene: &Scene, seat: usize) -> Face {
    let (snake, look) = (scene.snake(seat), scene.look(seat));
    if !snake.is_alive() {
        return Face { tongue: 0.5, ..Face::still(Eyes::Crossed) };
    }
    let (ahead, looking) = (easel.way(snake.heading()), easel.way(look.looking));
    let gaze = vec2(ahead.dot(looking), -ahead.rot90().dot(looking));
    if easel.glide(scene) >= 1.0 || !look.moved {
        return Face::still(Eyes::Open(gaze));
    }
    let mouth = appetite(easel, scene, snake, seat);
    let face = Face::lively(gaze, easel.seconds + 1.7 * seat as f32);
    if mouth > 0.0 { Face { mouth, ..Face::still(Eyes::Open(gaze)) } } else { face }
}

/// The mouth opens as food comes near, and snaps shut on it.
fn appetite(easel: &Easel, scene: &Scene, snake: &Snake, seat: usize) -> f32 {
    let mut latest = scene.moments.iter().filter(|moment| moment.steps_ago == 0);
    let is_swallowing = latest.any(|moment| feeds(scene, moment.event, seat));
    if is_swallowing {
        return 1.0 - ease::smooth(easel.glide(scene) * 2.0 - 1.0);
    }
    let head = easel.spine(scene, seat).head().place;
    let near = scene.field.food().iter().filter(|food| food.distance(snake.head()) <= 3);
    let opening = |&food| ease::smooth(2.4 - super::camera::centre(food).distance(head));
    near.map(opening).fold(0.0, f32::max)
}

/// The snake of a recording, in the colours of the field so that it can't be taken for a danger.
fn ghost(ink: &mut Ink, easel: &Easel, spine: Spine) {
    let faint = |share| easel.palette.field[0].lerp_to_gamma(easel.palette.guide, share);
    let skin = Skin { body: faint(0.16), tail: faint(0.1), rim: faint(0.45), mark: faint(0.45) };
    Figure { easel, spine, skin, design: None, bulges: Bulges::default(), weave: None }.draw(
        ink,
        Pattern::Line,
        Face::still(Eyes::Shut),
    );
}

/// A snake that lies still in the player's skin, to show it off.
pub(super) fn model(ink: &mut Ink, easel: &Easel, start: &Start) {
    let segment = |(place, &cell)| {
        let behind = start.body.get(place + 1).map(|&behind| super::camera::centre(behind));
        let step = behind.map(|behind| super::camera::centre(cell) - behind);
        let heading = Direction::ALL.into_iter().find(|&way| Some(super::way(way)) == step);
        Segment { cell, heading: heading.unwrap_or(Direction::Left) }
    };
    let body = (0usize..).zip(&start.body).map(segment).collect();
    let figure = Figure::new(easel, Spine::at_rest(&body), easel.look.snake_colour, Pattern::Plain);
    figure.draw(ink, Pattern::Plain, Face::still(Eyes::Open(Vec2::RIGHT)));
}

impl<'a> Figure<'a> {
    /// A snake in the player's skin, or else in `colour`.
    fn new(easel: &'a Easel, spine: Spine<'a>, colour: SnakeColour, pattern: Pattern) -> Self {
        let (palette, is_boss) = (&easel.palette, matches!(pattern, Pattern::Boss(_)));
        let design = palette.outfit.skin.filter(|_| !is_boss).map(Design::of);
        let skin =
            design.map_or_else(|| palette.coat(colour, pattern), |design| palette.dressed(design));
        Self { easel, spine, skin, design, bulges: Bulges::default(), weave: None }
    }

    fn draw(&self, ink: &mut Ink, pattern: Pattern, face: Face) {
        let (palette, cell) = (&self.easel.palette, self.easel.camera.cell);
        let mut runs = self.runs();
        if self.weave.is_some() {
            let thread = |rib: Rib| Rib {
                radius: rib.radius * THREAD,
                colour: self.skin.body.gamma_multiply(0.6),
                ..rib
            };
            runs.iter().for_each(|run| ink.ribbon(run.iter().copied().map(thread)));
            runs = self.solid_cells().map(|index| self.bead(index)).collect();
        }
        let layer = |ink: &mut Ink, restyle: &dyn Fn(Rib) -> Rib| {
            runs.iter().for_each(|run| ink.ribbon(run.iter().copied().map(restyle)));
        };
        let is_detailed = cell >= DETAILED_CELL;
        if is_detailed {
            let drop = vec2(0.03, 0.16) * cell;
            layer(ink, &|rib| Rib { centre: rib.centre + drop, colour: palette.shadow, ..rib });
        }
        if let Some(design) = self.design {
            (design.tail)(&mut self.pen(ink, self.spine.at(self.spine.back()), 1.0), self.skin.rim);
            self.each_head(ink, |pen| (design.behind)(pen, self.skin.rim));
        }
        layer(ink, &|rib| Rib { radius: rib.radius + RIM * cell, colour: self.skin.rim, ..rib });
        self.each_head(ink, |pen| head::outline(pen, face, self.skin, palette));
        layer(ink, &|rib| rib);
        if let Some(design) = self.design {
            return self.adorn(ink, design, face);
        }
        match pattern {
            Pattern::Line => {
                layer(ink, &|rib| Rib { radius: rib.radius * 0.25, colour: self.skin.mark, ..rib })
            }
            Pattern::Plain if !is_detailed || !palette.is_garden() => {}
            Pattern::Plain => layer(ink, &|rib| Rib {
                centre: rib.centre - vec2(0.1, 0.3) * rib.radius,
                radius: rib.radius * 0.36,
                colour: rib.colour.lerp_to_gamma(self.skin.mark, 0.24),
                ..rib
            }),
            _ => self.marks(ink, pattern),
        }
        self.each_head(ink, |pen| features(pen, face, self.skin, pattern, palette));
    }

    /// A skin's marks and its head.
    fn adorn(&self, ink: &mut Ink, design: &Design, face: Face) {
        let first = self.spine.front() + 1.0;
        let (places, size): (Vec<f32>, _) = if self.weave.is_some() {
            // A mark must keep to its bead, or a gap would look shut.
            let beads = self.solid_cells().map(|index| index as f32).filter(|&at| at >= first);
            (beads.take(skins::DENSE_CELLS as usize).collect(), 0.75)
        } else {
            let places = (0..).map(|number| first + skins::place_of(number));
            (places.take_while(|&at| at < self.spine.back() - 0.3).collect(), 1.0)
        };
        for (number, distance) in places.into_iter().enumerate() {
            let mut pen = self.pen(ink, self.spine.at(distance), size * self.radius(distance));
            (design.mark)(&mut pen, number);
        }
        let skin = Skin { body: design.head, ..self.skin };
        self.each_head(ink, |pen| {
            head::masked(pen, face, skin, &self.easel.palette, |pen| (design.mask)(pen, skin.rim));
        });
    }

    /// The body's ribs, head first, in one run for each stretch between borders and portals.
    fn runs(&self) -> Vec<Vec<Rib>> {
        let (front, back) = (self.spine.front(), self.spine.back());
        // The ribs that make a bend look round. A denser screen doesn't need more.
        let fine = self.easel.camera.cell.sqrt().ceil() as usize;
        let mut runs: Vec<Vec<Rib>> = Vec::new();
        let is_plain = |index: usize| {
            let swells = self.bulges.near(index as f32).next().is_some();
            !swells && !self.spine.bends_in(index) && back - index as f32 > TAIL
        };
        for index in front.round() as usize..=back.round() as usize {
            let middle = index as f32;
            let (from, to) = ((middle - 0.5).max(front), (middle + 0.5).min(back));
            if runs.is_empty() || self.spine.breaks_before(index) {
                runs.push(vec![self.rib(index, from)]);
            }
            // A straight stretch needs ribs only at its ends.
            let goes_on = || is_plain(index + 1) && !self.spine.breaks_before(index + 1);
            let changes_hue = self.design.is_some_and(|design| design.changes_hue_at(index));
            let pieces =
                if is_plain(index) { usize::from(changes_hue || !goes_on()) } else { fine };
            let at = |piece| from + (to - from) * piece as f32 / pieces as f32;
            if let Some(run) = runs.last_mut() {
                run.extend((1..=pieces).map(|piece| self.rib(index, at(piece))));
            }
        }
        runs
    }

    /// The place in the body of each cell that is no gap.
    fn solid_cells(&self) -> impl Iterator<Item = usize> {
        let is_hollow = |index| self.weave.is_some_and(|it| it.is_hollow(self.spine.cell(index)));
        let cells = self.spine.front().round() as usize..=self.spine.back().round() as usize;
        cells.filter(move |&index| !is_hollow(index))
    }

    /// The ribs of a solid cell between two gaps, short enough for its round ends to stay inside.
    fn bead(&self, index: usize) -> Vec<Rib> {
        let along =
            |offset: f32| (index as f32 + offset).clamp(self.spine.front(), self.spine.back());
        [-BEAD, 0.0, BEAD].map(|offset| self.rib(index, along(offset))).to_vec()
    }

    fn rib(&self, index: usize, distance: f32) -> Rib {
        let (camera, pose) = (&self.easel.camera, self.spine.within(index, distance));
        let hue = self.design.and_then(|design| design.hue(distance - self.spine.front()));
        let shade = || self.skin.body.lerp_to_gamma(self.skin.tail, self.share(distance));
        Rib {
            centre: camera.point(pose.place),
            along: -camera.vector(pose.forward),
            radius: self.radius(distance) * camera.cell,
            colour: hue.unwrap_or_else(shade),
        }
    }

    /// How far down the snake `distance` is, from 0 to 1.
    fn share(&self, distance: f32) -> f32 {
        (distance - self.spine.front()) / (self.spine.back() - self.spine.front()).max(1.0)
    }

    fn radius(&self, distance: f32) -> f32 {
        let tip = (1.0 - (self.spine.back() - distance) / TAIL).max(0.0);
        let swelling = |&(at, shown): &(f32, f32)| shown * ease::hump((distance - at) / 2.2 + 0.5);
        let bulge = self.bulges.near(distance).map(swelling).fold(0.0, f32::max);
        GIRTH * (1.0 - 0.16 * self.share(distance)) * (1.0 - 0.6 * tip * tip) + 0.15 * bulge
    }

    /// One mark a cell, each keeping its place on the body as it moves.
    fn marks(&self, ink: &mut Ink, pattern: Pattern) {
        let first = self.spine.front() + 1.0;
        let distances: Vec<f32> = match self.weave {
            Some(_) => {
                self.solid_cells().map(|index| index as f32).filter(|&at| at >= first).collect()
            }
            None => (0..=self.spine.back() as usize).map(|mark| first + mark as f32).collect(),
        };
        for distance in distances.into_iter().filter(|&at| at < self.spine.back() - 0.3) {
            let mut pen = self.pen(ink, self.spine.at(distance), self.radius(distance));
            mark(&mut pen, pattern, self.skin.mark);
        }
    }

    /// Draws the head, or both halves of it while it crosses a border or a portal.
    fn each_head(&self, ink: &mut Ink, draw: impl Fn(&mut Pen)) {
        let Some(poses) = self.spine.crossing() else {
            return draw(&mut self.pen(ink, self.spine.head(), 1.08));
        };
        for (pose, share) in poses.into_iter().zip([self.spine.front(), 1.0 - self.spine.front()]) {
            draw(&mut self.pen(ink, pose, 1.08 * ease::out(share)));
        }
    }

    /// Under `flip`, the tail is a second head that waits for its turn.
    fn sleeping_head(&self, ink: &mut Ink) {
        let tip = self.spine.at(self.spine.back());
        let mut pen = self.pen(ink, Pose { forward: -tip.forward, ..tip }, 0.7);
        let face = Face::still(Eyes::Shut);
        let skin = Skin { body: self.skin.tail, ..self.skin };
        head::outline(&mut pen, face, skin, &self.easel.palette);
        head::features(&mut pen, face, skin, &self.easel.palette);
    }

    fn pen<'i>(&self, ink: &'i mut Ink, pose: Pose, scale: f32) -> Pen<'i> {
        let camera = &self.easel.camera;
        ink.pen(camera.point(pose.place), camera.cell * scale).facing(camera.vector(pose.forward))
    }
}

/// A head's features, and what it wears.
fn features(pen: &mut Pen, face: Face, skin: Skin, pattern: Pattern, palette: &Palette) {
    head::features(pen, face, skin, palette);
    if let Pattern::Boss(boss) = pattern {
        bosses::headgear(pen, boss, palette);
    }
}

/// One repeat of a pattern, facing right, on a body of radius 1.
fn mark(pen: &mut Pen, pattern: Pattern, colour: Color32) {
    match pattern {
        Pattern::Plain => {}
        Pattern::Boss(boss) => bosses::mark(pen, boss, colour),
        Pattern::Stripes => {
            pen.polygon([(-0.36, -1.0), (0.36, -1.0), (0.36, 1.0), (-0.36, 1.0)], colour)
        }
        Pattern::Dots => pen.disc((0.0, 0.0), 0.46, colour),
        Pattern::Chevrons => pen.lines(&[(-0.35, -0.6), (0.35, 0.0), (-0.35, 0.6)], 0.38, colour),
        Pattern::Diamonds => {
            pen.polygon([(-0.95, 0.0), (0.0, -0.68), (0.95, 0.0), (0.0, 0.68)], colour)
        }
        Pattern::Line => pen.stroke(&[(-1.5, 0.0), (1.5, 0.0)], 0.5, colour),
    }
}

/// A short straight snake, three units long, that says whose a figure is.
pub(crate) fn swatch(pen: &mut Pen, skin: Skin, pattern: Pattern, palette: &Palette) {
    if palette.is_lcd() {
        return super::grid::lcd::swatch(pen, pattern, skin.body);
    }
    let (body, face) = ([(-1.15, 0.0), (0.9, 0.0)], Face::still(Eyes::Open(Vec2::RIGHT)));
    pen.stroke(&body, 2.0 * (GIRTH + RIM), skin.rim);
    head::outline(&mut pen.part(body[1], 1.0, 0.0), face, skin, palette);
    pen.stroke(&body, 2.0 * GIRTH, skin.body);
    for x in [-0.8, 0.05] {
        mark(&mut pen.part((x, 0.0), GIRTH, 0.0), pattern, skin.mark);
    }
    features(&mut pen.part(body[1], 1.0, 0.0), face, skin, pattern, palette);
}

/// Where a snake starts in a level.
pub(super) fn start(ink: &mut Ink, easel: &Easel, start: &Start) {
    let Some(&head_cell) = start.body.first() else { return };
    let (palette, face) = (&easel.palette, Face::still(Eyes::Open(Vec2::RIGHT)));
    let skin = palette.snake(easel.look.snake_colour);
    let body = |ink: &mut Ink, radius: f32, colour| {
        for pair in start.body.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|cell| easel.camera.centre(cell));
            let reach = if pair[0].distance(pair[1]) == 1 { 1.0 } else { 0.01 };
            let mut pen = ink.pen(to, easel.camera.cell).facing((from - to).normalized());
            pen.stroke(&[(0.0, 0.0), (reach, 0.0)], 2.0 * radius, colour);
        }
    };
    let way = easel.way(start.heading);
    body(ink, GIRTH + RIM, skin.rim);
    head::outline(&mut easel.pen(ink, head_cell).facing(way), face, skin, palette);
    body(ink, GIRTH, skin.body);
    head::features(&mut easel.pen(ink, head_cell).facing(way), face, skin, palette);
}
