//! Pieces with their bevels and shadows, gathered into one mesh.
//!
//! Each is a few rings of vertices that follow its outline, with bands of triangles between them.

use eframe::egui::epaint::{Vertex, WHITE_UV};
use eframe::egui::{Color32, Mesh, Painter, Pos2, Vec2, vec2};

use super::atlas::Atlas;
use super::shape::{Corner, Detail, Shape};
use crate::Piece;

/// From the piece towards the lamp, which is up and to the left however the piece is turned.
const LIGHT: Vec2 = vec2(-0.6, -0.8);

pub(super) fn turned(way: Vec2, quarters: u8) -> Vec2 {
    match quarters % 4 {
        0 => way,
        1 => vec2(-way.y, way.x),
        2 => -way,
        _ => vec2(way.y, -way.x),
    }
}

/// A piece somewhere on the screen.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    pub(super) piece: Piece,
    pub(super) centre: Pos2,
    pub(super) quarters: u8,
}

/// What is drawn beneath a piece.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Beneath {
    Shadow,
    /// The long shadow of a piece in the hand.
    FarShadow,
    Glow(Color32),
}

pub(super) struct Batch<'a> {
    atlas: &'a Atlas,
    painter: Painter,
    /// Points across a piece.
    side: f32,
    /// Points across a pixel.
    pixel: f32,
    detail: Detail,
    mesh: Mesh,
}

impl<'a> Batch<'a> {
    /// For about `count` pieces.
    pub(super) fn new(atlas: &'a Atlas, painter: Painter, side: f32, count: usize) -> Self {
        let detail = Detail::choose(side, count);
        let mut mesh = Mesh::with_texture(atlas.texture.id());
        let vertices = count * [40, 160, 700, 1800][detail as usize];
        mesh.reserve_vertices(vertices);
        mesh.reserve_triangles(vertices * 3 / 2);
        Self {
            atlas,
            pixel: 1.0 / painter.pixels_per_point(),
            painter,
            side,
            detail,
            mesh,
        }
    }

    pub(super) fn finish(self) {
        self.painter.add(self.mesh);
    }

    pub(super) fn beneath(&mut self, sprite: Sprite, beneath: Beneath) {
        let soft = (self.side * 0.035).clamp(1.3, 6.0);
        let (colour, fall, drift, blur) = match beneath {
            Beneath::Shadow if self.detail == Detail::Speck => return,
            Beneath::Shadow => (Color32::from_black_alpha(150), 0.0, soft * 1.1, soft),
            Beneath::FarShadow => (
                Color32::from_black_alpha(90),
                soft * 3.0,
                soft * 3.0,
                soft * 1.3,
            ),
            Beneath::Glow(colour) => (colour, 0.0, 0.0, (self.side * 0.075).clamp(3.5, 7.0)),
        };
        let shape = self.atlas.shape(sprite.piece, self.detail);
        let shifted = |length: f32| Sprite {
            centre: sprite.centre - LIGHT * length,
            ..sprite
        };
        let inner = self.plain_ring(shape, shifted(fall), 0.0, |_| colour);
        let outer = self.plain_ring(shape, shifted(drift), blur, |_| Color32::TRANSPARENT);
        self.band(shape, inner, outer);
        if beneath == Beneath::FarShadow {
            self.fill(shape, inner);
        }
    }

    pub(super) fn piece(&mut self, sprite: Sprite) {
        let shape = self.atlas.shape(sprite.piece, self.detail);
        // The picture fades out over one pixel, as meshes are not antialiased.
        let half = self.pixel / 2.0;
        let fringe = self.picture_ring(shape, sprite, half, |_| Color32::TRANSPARENT);
        if self.detail == Detail::Speck {
            let face = self.picture_ring(shape, sprite, -half / 2.0, |_| Color32::WHITE);
            self.band(shape, fringe, face);
            return self.fill(shape, face);
        }
        let bevel = half + (self.side * 0.03).clamp(0.9, 7.0);
        let shade = |lit: f32| Color32::from_gray((175.0 + 110.0 * lit).min(255.0) as u8);
        let rim = self.picture_ring(shape, sprite, -half, shade);
        let face = self.picture_ring(shape, sprite, -bevel, |_| Color32::WHITE);
        self.band(shape, fringe, rim);
        self.band(shape, rim, face);
        self.fill(shape, face);
        if self.detail > Detail::Small {
            let shine = |lit: f32| Color32::from_white_alpha((105.0 * lit.min(1.0)) as u8);
            let crest = self.plain_ring(shape, sprite, -half, shine);
            let foot = self.plain_ring(shape, sprite, -bevel, |_| Color32::TRANSPARENT);
            self.band(shape, crest, foot);
        }
    }

    fn picture_ring(
        &mut self,
        shape: &Shape,
        sprite: Sprite,
        outwards: f32,
        colour: impl Fn(f32) -> Color32,
    ) -> u32 {
        let (centre, size) = self.atlas.in_texture(sprite.piece);
        self.ring(shape, sprite, outwards, colour, |at| centre + at * size)
    }

    fn plain_ring(
        &mut self,
        shape: &Shape,
        sprite: Sprite,
        outwards: f32,
        colour: impl Fn(f32) -> Color32,
    ) -> u32 {
        self.ring(shape, sprite, outwards, colour, |_| WHITE_UV)
    }

    /// Adds the outline, moved outwards by some points, and returns its first index. `colour` is
    /// told how squarely each corner faces the lamp, from -1 to 1.
    fn ring(
        &mut self,
        shape: &Shape,
        sprite: Sprite,
        outwards: f32,
        colour: impl Fn(f32) -> Color32,
        uv: impl Fn(Vec2) -> Pos2,
    ) -> u32 {
        let first = self.mesh.vertices.len() as u32;
        let [right, down] = [Vec2::X, Vec2::Y].map(|way| turned(way, sprite.quarters) * self.side);
        let (light, outwards) = (turned(LIGHT, 4 - sprite.quarters), outwards / self.side);
        let vertex = |corner: &Corner| {
            let at = corner.at + corner.outward * outwards;
            Vertex {
                pos: sprite.centre + right * at.x + down * at.y,
                uv: uv(at),
                color: colour(corner.outward.dot(light)),
            }
        };
        self.mesh.vertices.extend(shape.corners.iter().map(vertex));
        first
    }

    fn band(&mut self, shape: &Shape, one: u32, other: u32) {
        let count = shape.corners.len() as u32;
        let indices = &mut self.mesh.indices;
        let start = indices.len();
        indices.resize(start + 6 * count as usize, 0);
        for (here, quad) in (0..).zip(indices[start..].as_chunks_mut().0) {
            let next = if here + 1 == count { 0 } else { here + 1 };
            *quad = [
                one + here,
                one + next,
                other + here,
                other + here,
                one + next,
                other + next,
            ];
        }
    }

    fn fill(&mut self, shape: &Shape, ring: u32) {
        let indices = shape.triangles.iter().map(|index| ring + index);
        self.mesh.indices.extend(indices);
    }
}
