//! Drawing in a picture's own coordinates, wherever it is placed and whichever way it faces.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::{Color32, Pos2, Vec2, vec2};

use super::ink::{Ink, Rib};

/// A place in a pen's coordinates: rightward, then downward.
pub(crate) type Spot = (f32, f32);

/// Draws with [`Ink`]. Angles run clockwise from the right.
pub(crate) struct Pen<'a> {
    ink: &'a mut Ink,
    origin: Pos2,
    /// What one unit to the right is on the screen.
    right: Vec2,
}

impl<'a> Pen<'a> {
    pub(super) fn new(ink: &'a mut Ink, origin: Pos2, unit: f32) -> Self {
        Self { ink, origin, right: vec2(unit, 0.0) }
    }

    /// The same pen with its right pointing along the unit vector `way`.
    pub(crate) fn facing(self, way: Vec2) -> Self {
        Self { right: way * self.right.length(), ..self }
    }

    /// A pen for one part of the picture.
    pub(crate) fn part(&mut self, origin: Spot, scale: f32, angle: f32) -> Pen<'_> {
        let right = self.vector(Vec2::angled(angle) * scale);
        Pen { origin: self.place(origin), right, ink: self.ink }
    }

    pub(crate) fn disc(&mut self, centre: Spot, radius: f32, colour: Color32) {
        self.oval(centre, (radius, radius), colour);
    }

    pub(crate) fn oval(&mut self, (x, y): Spot, (wide, tall): Spot, colour: Color32) {
        let pieces = self.pieces(wide.max(tall), TAU);
        let rim = (0..pieces).map(|piece| Vec2::angled(TAU * piece as f32 / pieces as f32));
        self.polygon(rim.map(|way| (x + way.x * wide, y + way.y * tall)), colour);
    }

    /// The corners go clockwise.
    pub(crate) fn polygon(&mut self, corners: impl IntoIterator<Item = Spot>, colour: Color32) {
        let outline: Vec<Pos2> = corners.into_iter().map(|spot| self.place(spot)).collect();
        self.ink.fill(&outline, colour);
    }

    pub(crate) fn star(&mut self, centre: Spot, radius: f32, colour: Color32) {
        let corner = |corner: u8| {
            let reach = if corner.is_multiple_of(2) { radius } else { radius * 0.52 };
            around(centre, reach, f32::from(corner) * PI / 5.0 - FRAC_PI_2)
        };
        self.polygon((0..10).map(corner), colour);
    }

    /// A star of four thin points.
    pub(crate) fn sparkle(&mut self, centre: Spot, radius: f32, colour: Color32) {
        let corner = |corner: u8| {
            let reach = if corner.is_multiple_of(2) { radius } else { radius * 0.3 };
            around(centre, reach, f32::from(corner) * PI / 4.0)
        };
        self.polygon((0..8).map(corner), colour);
    }

    pub(crate) fn flower(&mut self, centre: Spot, radius: f32, [petals, heart]: [Color32; 2]) {
        self.part(centre, radius, 0.0).lobes(&[0.5, 0.92, 1.0, 0.92], petals);
        self.disc(centre, 0.3 * radius, heart);
    }

    /// A clump of leaves, one unit in radius.
    pub(crate) fn tuft(&mut self, angle: f32, colour: Color32) {
        let is_small = self.pieces(1.0, TAU) < 15;
        let lobe: &[f32] = if is_small { &[0.88, 1.0] } else { &[0.84, 1.0, 1.0] };
        self.part((0.0, 0.0), 1.0, angle).lobes(lobe, colour);
    }

    /// Five lobes, each with its corners at these distances from the middle.
    fn lobes(&mut self, lobe: &[f32], colour: Color32) {
        let count = 5 * lobe.len();
        let angle = |step: usize| TAU * step as f32 / count as f32;
        let corner = |step: usize| around((0.0, 0.0), lobe[step % lobe.len()], angle(step));
        self.polygon((0..count).map(corner), colour);
    }

    /// A pointed leaf, from one unit to the left to one unit to the right.
    pub(crate) fn leaf(&mut self, colour: Color32) {
        let upper = [(-1.0, 0.0), (-0.45, -0.4), (0.3, -0.4)];
        self.polygon(upper.into_iter().chain([(1.0, 0.0), (0.3, 0.4), (-0.45, 0.4)]), colour);
    }

    /// A light that fades away from its middle.
    pub(crate) fn glow(&mut self, centre: Spot, radius: f32, colour: Color32) {
        let pieces = self.pieces(radius, TAU / 2.0).clamp(6, 16);
        let stops =
            [(0.0, colour), (0.5, colour.gamma_multiply(0.45)), (1.0, Color32::TRANSPARENT)];
        for pair in stops.windows(2) {
            let spoke = |piece| {
                let angle = TAU * piece as f32 / pieces as f32;
                [pair[0], pair[1]].map(|(share, colour)| {
                    (self.place(around(centre, radius * share, angle)), colour)
                })
            };
            let spokes: Vec<_> = (0..=pieces).map(spoke).collect();
            self.ink.strip(spokes);
        }
    }

    /// A rectangle whose corners have these radii, clockwise from the top left.
    pub(crate) fn slab(&mut self, from: Spot, to: Spot, radii: [f32; 4], colour: Color32) {
        let corners = [from, (to.0, from.1), to, (from.0, to.1)];
        let inward = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let mut outline = Vec::new();
        for (quarter, radius) in radii.into_iter().enumerate() {
            let ((x, y), (dx, dy)) = (corners[quarter], inward[quarter]);
            let start = PI + FRAC_PI_2 * quarter as f32;
            if radius > 0.0 {
                let centre = (x + dx * radius, y + dy * radius);
                outline.extend(self.curve(centre, radius, start, start + FRAC_PI_2));
            } else {
                outline.push((x, y));
            }
        }
        self.polygon(outline, colour);
    }

    /// Straight lines from spot to spot, with round ends and joints.
    pub(crate) fn lines(&mut self, spots: &[Spot], width: f32, colour: Color32) {
        spots.windows(2).for_each(|ends| self.stroke(ends, width, colour));
    }

    /// One line through spots that turn gently.
    pub(crate) fn stroke(&mut self, spots: &[Spot], width: f32, colour: Color32) {
        let places: Vec<Pos2> = spots.iter().map(|&spot| self.place(spot)).collect();
        let radius = width / 2.0 * self.right.length();
        self.ink.ribbon(places.iter().enumerate().map(|(place, &centre)| {
            let before = centre - places[place.saturating_sub(1)];
            let after = places[(place + 1).min(places.len() - 1)] - centre;
            let along = (before.normalized() + after.normalized()).normalized();
            Rib { centre, along, radius, colour }
        }));
    }

    pub(crate) fn arc(
        &mut self,
        centre: Spot,
        radius: f32,
        turn: Spot,
        width: f32,
        colour: Color32,
    ) {
        self.stroke(&self.curve(centre, radius, turn.0, turn.1), width, colour);
    }

    pub(crate) fn ring(&mut self, centre: Spot, radius: f32, width: f32, colour: Color32) {
        self.arc(centre, radius, (0.0, TAU), width, colour);
    }

    pub(crate) fn cross(&mut self, (x, y): Spot, reach: f32, width: f32, colour: Color32) {
        for slope in [reach, -reach] {
            self.stroke(&[(x - reach, y - slope), (x + reach, y + slope)], width, colour);
        }
    }

    /// The spots of an arc from one angle to another.
    pub(crate) fn curve(&self, centre: Spot, radius: f32, from: f32, to: f32) -> Vec<Spot> {
        let pieces = self.pieces(radius, to - from);
        let angle = |piece| from + (to - from) * piece as f32 / pieces as f32;
        (0..=pieces).map(|piece| around(centre, radius, angle(piece))).collect()
    }

    fn pieces(&self, radius: f32, angle: f32) -> usize {
        self.ink.pieces(radius * self.right.length(), angle)
    }

    fn vector(&self, own: Vec2) -> Vec2 {
        self.right * own.x - self.right.rot90() * own.y
    }

    fn place(&self, (x, y): Spot) -> Pos2 {
        self.origin + self.vector(vec2(x, y))
    }
}

/// The spot at that distance and angle from `centre`.
pub(crate) fn around((x, y): Spot, distance: f32, angle: f32) -> Spot {
    (x + distance * angle.cos(), y + distance * angle.sin())
}
