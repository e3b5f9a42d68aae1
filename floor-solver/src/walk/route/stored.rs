//! The serde form of a [`Route`], which is checked as it is read.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Route;
use super::digital_lines::point_of;
use super::laying::offset;
use super::way::Waypoint;
use crate::walk::Moves;
use crate::walk::ground::Lengths;
use crate::{Floor, Position, SizeError};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Route")]
struct Stored<'a> {
    moves: Header,
    tiles: Cow<'a, [Position]>,
    any_angle_waypoints: Vec<Position>,
    cost: Option<f64>,
    is_partial: bool,
}

/// A format that does not name its fields cannot gain one, but it can gain a variant. So whatever a
/// route of square steps onto its goal does not need goes here.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Moves")]
enum Header {
    King,
    Rook,
    Octile,
    Detailed {
        moves: Moves,
        /// The tiles that are entered by a link or across an edge.
        leaps: Vec<Position>,
        length: f64,
        goal: Option<Position>,
    },
}

impl Stored<'_> {
    fn into_route(self) -> Result<Route, &'static str> {
        let end = self.tiles.last().copied().filter(|_| !self.is_partial);
        let (moves, leaps, length, goal) = match self.moves {
            Header::King => (Moves::King, Vec::new(), None, end),
            Header::Rook => (Moves::Rook, Vec::new(), None, end),
            Header::Octile => (Moves::Octile, Vec::new(), None, end),
            Header::Detailed {
                moves,
                leaps,
                length,
                goal,
            } => (moves, leaps, Some(length), end.and(goal)),
        };
        if (self.tiles.iter()).any(|tile| tile.row.max(tile.column) >= Floor::MAX_SIDE) {
            return Err("a tile of the route is on no floor");
        } else if [self.cost, length]
            .iter()
            .flatten()
            .any(|sum| !(0.0..f64::INFINITY).contains(sum))
        {
            return Err("the route's cost is not a finite number of 0 or more");
        }
        let is_any_angle = !self.any_angle_waypoints.is_empty();
        let mut route = Route {
            moves,
            goal,
            is_any_angle,
            ..Route::new()
        };
        let (mut leaps, mut turns) = (
            leaps.iter().peekable(),
            self.any_angle_waypoints.iter().peekable(),
        );
        for (index, tile) in self.tiles.iter().enumerate() {
            let (before, at) = (self.tiles[index.saturating_sub(1)], point_of(moves, *tile));
            let (from, is_leap) = (
                offset(point_of(moves, before)),
                index > 0 && leaps.next_if_eq(&tile).is_some(),
            );
            if index > 0
                && !is_leap
                && moves.steps_over((offset(at).0 - from.0, offset(at).1 - from.1)) != 1
            {
                return Err("a tile of the route is not one step from the last");
            } else if !is_any_angle {
                route
                    .add_waypoint(at, is_leap)
                    .map_err(|_: SizeError| "out of memory")?;
            } else if turns.next_if_eq(&tile).is_some() {
                route.waypoints.push(Waypoint { at, is_leap });
            }
        }
        let has_same_ends = route.waypoints().next().as_ref() == self.tiles.first()
            && route.waypoints().last().as_ref() == self.tiles.last();
        if !has_same_ends || turns.next().is_some() || leaps.next().is_some() {
            return Err("the route's waypoints do not run along its tiles from end to end");
        }
        route.tiles = self.tiles.into_owned();
        route.length = length.unwrap_or_else(|| natural_length(&route));
        route.cost = self.cost.unwrap_or(route.length);
        Ok(route)
    }
}

/// What a route with no leaps measures, unless its step lengths were chosen.
fn natural_length(route: &Route) -> f64 {
    let runs = route
        .waypoints
        .windows(2)
        .map(|pair| pair[1].at - pair[0].at);
    if route.is_any_angle {
        return runs.fold(0.0, |all, run| all + run.euclidean());
    }
    let diagonals: u64 = runs
        .filter(|run| run.is_diagonal())
        .map(|run| run.chebyshev() as u64)
        .sum();
    Lengths::natural(route.moves).measure(route.steps() as u64 - diagonals, diagonals)
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            moves,
            length,
            goal,
            ..
        } = *self;
        let leaps: Vec<_> = self.leaps().map(|(_, to)| to).collect();
        let is_simple = leaps.is_empty()
            && length == natural_length(self)
            && goal.is_none_or(|goal| self.tiles.last() == Some(&goal));
        let stored = Stored {
            moves: match moves {
                Moves::King if is_simple => Header::King,
                Moves::Rook if is_simple => Header::Rook,
                Moves::Octile if is_simple => Header::Octile,
                _ => Header::Detailed {
                    moves,
                    leaps,
                    length,
                    goal,
                },
            },
            tiles: Cow::Borrowed(&self.tiles),
            any_angle_waypoints: self.waypoints().filter(|_| self.is_any_angle).collect(),
            cost: Some(self.cost).filter(|&cost| cost != length),
            is_partial: self.is_partial(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?
            .into_route()
            .map_err(D::Error::custom)
    }
}
