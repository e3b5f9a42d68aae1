//! The serde form of a [`Route`], which is checked as it is read.

use alloc::borrow::Cow;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Route;
use crate::walk::Moves;
use crate::walk::engine::routing::Spot;
use crate::{Floor, Position};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Route")]
struct Stored<'a> {
    moves: Moves,
    tiles: Cow<'a, [Position]>,
    any_angle_waypoints: Cow<'a, [Position]>,
    cost: Option<f64>,
    is_partial: bool,
}

impl Stored<'_> {
    fn fault(&self) -> Option<&'static str> {
        let is_step = |pair: &[Position]| {
            let (from, to) = (Spot::of(pair[0]), Spot::of(pair[1]));
            (to - from).chebyshev() == 1
                && (to - from).is_step(from, self.moves.on_squares().unwrap_or_default(), |_| true)
        };
        let (mut tiles, pegs) = (self.tiles.iter(), &self.any_angle_waypoints);
        let has_same_ends = pegs.first() == self.tiles.first() && pegs.last() == self.tiles.last();
        if (self.tiles.iter()).any(|tile| tile.row.max(tile.column) >= Floor::MAX_SIDE) {
            Some("a tile of the route is on no floor")
        } else if !self.tiles.windows(2).all(is_step) {
            Some("a tile of the route is not one step from the last")
        } else if !(pegs.is_empty()
            || has_same_ends && pegs.iter().all(|peg| tiles.any(|tile| tile == peg)))
        {
            Some("the route's waypoints do not run along its tiles from end to end")
        } else if self
            .cost
            .is_some_and(|cost| !(0.0..f64::INFINITY).contains(&cost))
        {
            Some("the route's cost is not a finite number of 0 or more")
        } else {
            None
        }
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            moves: self.moves,
            tiles: Cow::Borrowed(&self.tiles),
            any_angle_waypoints: Cow::Borrowed(&self.pegs),
            cost: self.cost,
            is_partial: self.is_partial,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        if let Some(fault) = stored.fault() {
            return Err(D::Error::custom(fault));
        }
        let mut route = Self {
            moves: stored.moves,
            pegs: stored.any_angle_waypoints.into_owned(),
            cost: stored.cost,
            is_partial: stored.is_partial,
            ..Self::new()
        };
        route.fill(|tiles| {
            *tiles = stored.tiles.into_owned();
            Ok(None)
        })?;
        Ok(route)
    }
}
