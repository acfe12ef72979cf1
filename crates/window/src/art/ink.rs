//! Soft-edged shapes, written straight into one mesh.
//!
//! egui has no stroke that changes its width, which a snake needs, and one mesh is far cheaper
//! than thousands of shapes.

use std::f32::consts::PI;

use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, emath::Rot2};

use super::pen::Pen;

/// One cross-section of a ribbon.
#[derive(Clone, Copy)]
pub(crate) struct Rib {
    pub(crate) centre: Pos2,
    /// The unit vector along the ribbon, toward the next rib.
    pub(crate) along: Vec2,
    pub(crate) radius: f32,
    pub(crate) colour: Color32,
}

/// A picture in the making. Later shapes cover earlier ones.
pub(crate) struct Ink {
    mesh: Mesh,
    /// The width of one physical pixel, over which every edge fades out.
    pixel: f32,
}

impl Ink {
    pub(crate) fn new(pixels_per_point: f32) -> Self {
        Self { mesh: Mesh::default(), pixel: 1.0 / pixels_per_point }
    }

    /// Makes a picture and puts it on the screen.
    pub(crate) fn paint(painter: &Painter, draw: impl FnOnce(&mut Self)) {
        let mut ink = Self::new(painter.pixels_per_point());
        draw(&mut ink);
        painter.add(ink.into_mesh());
    }

    pub(crate) fn into_mesh(self) -> Mesh {
        self.mesh
    }

    /// A pen whose (0, 0) is at `origin`, and whose unit is that many points.
    pub(crate) fn pen(&mut self, origin: Pos2, unit: f32) -> Pen<'_> {
        Pen::new(self, origin, unit)
    }

    /// The width of one physical pixel, in points.
    pub(crate) fn pixel(&self) -> f32 {
        self.pixel
    }

    /// How many straight pieces make an arc look round.
    pub(crate) fn pieces(&self, radius: f32, angle: f32) -> usize {
        ((radius / self.pixel).max(1.0).sqrt() * angle.abs() * 0.9).ceil().max(1.0) as usize
    }

    /// A rectangle with hard edges, so that neighbours meet without a seam.
    pub(crate) fn block(&mut self, rect: Rect, colour: Color32) {
        self.mesh.add_colored_rect(rect, colour);
    }

    /// Joins each pair of points to the next, shading between their colours. Its edges are hard.
    pub(crate) fn strip(&mut self, pairs: impl IntoIterator<Item = [(Pos2, Color32); 2]>) {
        for (place, pair) in pairs.into_iter().enumerate() {
            let [here, _] = pair.map(|(at, colour)| self.vertex(at, colour));
            if place > 0 {
                self.quad(here - 2, here);
            }
        }
    }

    /// Fills a clockwise outline, all of which can be seen from its middle.
    pub(crate) fn fill(&mut self, outline: &[Pos2], colour: Color32) {
        let count = outline.len();
        let middle = outline.iter().fold(Vec2::ZERO, |sum, at| sum + at.to_vec2()) / count as f32;
        let hub = self.vertex(middle.to_pos2(), colour);
        for (place, &at) in outline.iter().enumerate() {
            let before = (at - outline[(place + count - 1) % count]).normalized();
            let after = (outline[(place + 1) % count] - at).normalized();
            let mean = (before + after) / 2.0;
            let outward = mean.rot90() / mean.length_sq().max(0.3) * self.pixel / 2.0;
            let inner = self.vertex(at - outward, colour);
            self.vertex(at + outward, Color32::TRANSPARENT);
            let next = hub + 1 + 2 * ((place + 1) % count) as u32;
            self.mesh.add_triangle(hub, inner, next);
            self.quad(inner, next);
        }
    }

    /// A band through the ribs, with round ends.
    pub(crate) fn ribbon(&mut self, ribs: impl IntoIterator<Item = Rib>) {
        let mut ribs = ribs.into_iter();
        let Some(mut last) = ribs.next() else { return };
        self.cap(last, -last.along);
        let mut before = self.rib(last);
        for rib in ribs {
            let here = self.rib(rib);
            (0..3).for_each(|strip| self.quad(before + strip, here + strip));
            (before, last) = (here, rib);
        }
        self.cap(last, last.along);
    }

    fn rib(&mut self, Rib { centre, along, radius, colour }: Rib) -> u32 {
        let (inner, outer) = self.edge(radius);
        let across = along.rot90();
        let first = self.mesh.vertices.len() as u32;
        let clear = Color32::TRANSPARENT;
        let points = [(outer, clear), (inner, colour), (-inner, colour), (-outer, clear)];
        let vertex =
            |(reach, colour): (f32, _)| Vertex::untextured(centre + across * reach, colour);
        self.mesh.vertices.extend(points.map(vertex));
        first
    }

    fn cap(&mut self, Rib { centre, radius, colour, .. }: Rib, outward: Vec2) {
        let (inner, outer) = self.edge(radius);
        let pieces = self.pieces(radius, PI);
        let turn = Rot2::from_angle(PI / pieces as f32);
        let hub = self.vertex(centre, colour);
        let mut way = outward.rot90();
        for piece in 0..=pieces {
            let here = self.vertex(centre + way * inner, colour);
            self.vertex(centre + way * outer, Color32::TRANSPARENT);
            if piece > 0 {
                self.mesh.add_triangle(hub, here - 2, here);
                self.quad(here - 2, here);
            }
            way = turn * way;
        }
    }

    /// Where an edge at that distance starts to fade, and where it is gone.
    fn edge(&self, distance: f32) -> (f32, f32) {
        ((distance - self.pixel / 2.0).max(0.0), distance + self.pixel / 2.0)
    }

    fn vertex(&mut self, at: Pos2, colour: Color32) -> u32 {
        self.mesh.colored_vertex(at, colour);
        self.mesh.vertices.len() as u32 - 1
    }

    /// Joins the pair of vertices that starts at `one` to the pair that starts at `other`.
    fn quad(&mut self, one: u32, other: u32) {
        self.mesh.indices.extend_from_slice(&[one, one + 1, other, one + 1, other + 1, other]);
    }
}
