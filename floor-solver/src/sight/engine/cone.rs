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

/// The one or two wedges that make a cone, or `None` if it takes in everything.
pub(in crate::sight) fn wedges(facing: (isize, isize), degrees: u32) -> Option<[Wedge; 2]> {
    let longest = facing.0.unsigned_abs().max(facing.1.unsigned_abs());
    if longest == 0 || degrees >= 360 {
        return None;
    }
    let shrink = 1 << (longest.ilog2() + 1).saturating_sub(FACING_BITS);
    let facing = [facing.0, facing.1].map(|part| part as i64 / shrink);
    let [cosine, sine] = half_turn(degrees.max(1));
    let [from, to] = [-sine, sine].map(|sine| {
        [
            facing[0] * cosine - facing[1] * sine,
            facing[0] * sine + facing[1] * cosine,
        ]
    });
    Some(if degrees <= 180 {
        [Wedge::between(from, to); 2]
    } else {
        [Wedge::between(from, facing), Wedge::between(facing, to)]
    })
}

/// The cosine and sine of half of `degrees`, scaled. Their ratio is exact at multiples of 45°, the
/// only angles at which a tile's centre can lie on the cone's edge.
fn half_turn(degrees: u32) -> [i64; 2] {
    let degrees = degrees as i32;
    [180 - degrees, degrees.min(360 - degrees)].map(|half_degrees| {
        // The series takes only operations that IEEE 754 rounds alike everywhere.
        let angle = f64::from(half_degrees) * PI / 360.0;
        let series = (1..8).rfold(1.0, |rest, term| {
            1.0 - rest * angle * angle / f64::from(2 * term * (2 * term + 1))
        });
        (angle * series * f64::from(1 << (FACING_BITS - 1))) as i64
    })
}
