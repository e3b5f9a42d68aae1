//! Cones of vision as half-planes with whole-number normals, so that every platform agrees.

use core::f64::consts::PI;

use super::quadrant::Quadrant;

/// A facing is kept to so many bits, and a turn to one fewer. Their product, times a floor's side,
/// then fits in an `i64`.
const FACING_BITS: u32 = 15;

/// Rows down and columns right.
type Vector = [i64; 2];

/// At most half a turn: the steps that have no negative dot product with either normal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::sight) struct Wedge {
    normals: [Vector; 2],
}

impl Wedge {
    fn between(from: Vector, to: Vector) -> Self {
        Self {
            normals: [[-from[1], from[0]], [to[1], -to[0]]],
        }
    }

    pub(in crate::sight) fn contains(&self, rows: i64, columns: i64) -> bool {
        (self.normals.iter()).all(|normal| normal[0] * rows + normal[1] * columns >= 0)
    }

    /// Whether all that lies between two steps is behind one of the wedge's edges.
    pub(super) fn misses(&self, steps: [(i64, i64); 2]) -> bool {
        let is_behind = |normal: &Vector| {
            steps
                .iter()
                .all(|step| normal[0] * step.0 + normal[1] * step.1 < 0)
        };
        self.normals.iter().any(is_behind)
    }

    /// The first and last offsets inside the wedge at `depth`. The first may be the greater.
    #[inline]
    pub(super) fn offsets(&self, quadrant: &Quadrant<'_>, depth: i64) -> (i64, i64) {
        let (mut first, mut last) = (-depth, depth);
        for [rows, columns] in self.normals {
            let (along, across) = quadrant.depth_and_offset(rows, columns);
            match across {
                1.. => first = first.max(-(along * depth).div_euclid(across)),
                ..0 => last = last.min((along * depth).div_euclid(-across)),
                0 if along < 0 => return (2 * depth, -2 * depth),
                0 => {}
            }
        }
        (first, last)
    }
}

/// Rows down and columns right, cut to [`FACING_BITS`].
pub(in crate::sight) fn shortened(facing: (i64, i64)) -> (i64, i64) {
    let longest = facing.0.unsigned_abs().max(facing.1.unsigned_abs());
    let shrink = 1 << (longest.max(1).ilog2() + 1).saturating_sub(FACING_BITS);
    (facing.0 / shrink, facing.1 / shrink)
}

/// The one or two wedges that make a cone, or `None` if it takes in everything. On hexes the facing
/// and the wedges are in axial coordinates.
pub(in crate::sight) fn wedges(
    facing: (i64, i64),
    degrees: u32,
    is_hex: bool,
) -> Option<[Wedge; 2]> {
    if facing == (0, 0) || degrees >= 360 {
        return None;
    }
    let facing @ [down, right] = shortened(facing).into();
    // Each edge is a mix of the facing and of the facing turned by one side of a tile.
    let (turned, side) = match is_hex {
        true => ([[down + right, -down], [-right, down + right]], 60),
        false => ([[right, -down], [-right, down]], 90),
    };
    let half_degrees = degrees.max(1) as i32;
    let (ahead, aside) = (sine(2 * side - half_degrees), sine(half_degrees));
    let [from, to] =
        turned.map(|turned| [0, 1].map(|axis| facing[axis] * ahead + turned[axis] * aside));
    Some(if degrees <= 180 {
        [Wedge::between(from, to); 2]
    } else {
        [Wedge::between(from, facing), Wedge::between(facing, to)]
    })
}

/// Scaled. The ratio of two is exact wherever a tile's centre can lie on a cone's edge, which is at
/// multiples of 45° on squares, and of 30° on hexes.
fn sine(half_degrees: i32) -> i64 {
    let half_degrees = half_degrees.signum() * half_degrees.abs().min(360 - half_degrees.abs());
    // The series takes only operations that IEEE 754 rounds alike everywhere.
    let angle = f64::from(half_degrees) * PI / 360.0;
    let series = (1..8).rfold(1.0, |rest, term| {
        1.0 - rest * angle * angle / f64::from(2 * term * (2 * term + 1))
    });
    // The hair more keeps ½ and 1 from being cut to just below.
    (angle * series * (f64::from(1 << (FACING_BITS - 1)) + 1e-5)) as i64
}
