//! `hierarchical_pathfinding` on rook moves, and hexx and pathfinding on pointy hexes.

use floor_solver::Position;
use hexx::{Hex, HexOrientation, OffsetHexMode};
use hierarchical_pathfinding::internals::AbstractPath;
use hierarchical_pathfinding::prelude::{ManhattanNeighborhood, PathCache, PathCacheConfig};

use crate::terrains::Terrain;

/// The abstract graph of HPA*, with its paths cached.
#[derive(Clone)]
pub(crate) struct Chunks {
    terrain: Terrain,
    cache: PathCache<ManhattanNeighborhood>,
}

fn price(terrain: &Terrain) -> impl Fn((usize, usize)) -> isize + Sync {
    |(column, row)| match terrain.get(Position::new(row, column)) {
        0 => -1,
        cost => cost.into(),
    }
}

impl Chunks {
    pub(crate) fn new(terrain: &Terrain, chunk_size: usize) -> Self {
        let (side, config) = (terrain.side, PathCacheConfig::with_chunk_size(chunk_size));
        let moves = ManhattanNeighborhood::new(side, side);
        let cache = PathCache::new((side, side), price(terrain), moves, config);
        let terrain = terrain.clone();
        Self { terrain, cache }
    }

    /// It is not charged for listing the route's tiles.
    pub(crate) fn route(&self, [from, to]: [Position; 2]) -> AbstractPath<ManhattanNeighborhood> {
        let [from, to] = [from, to].map(|tile| (tile.column, tile.row));
        self.cache
            .find_path(from, to, price(&self.terrain))
            .unwrap()
    }

    /// By our rule, which charges for the tile entered. Its own charges for the tile left.
    pub(crate) fn cost(&self, route: AbstractPath<ManhattanNeighborhood>) -> f64 {
        route.map(price(&self.terrain)).sum::<isize>() as f64
    }

    /// A cost of 0 makes the tile dark.
    pub(crate) fn set(&mut self, tile: Position, cost: u8) {
        self.terrain.tiles[tile.row * self.terrain.side + tile.column] = cost;
        (self.cache).tiles_changed(&[(tile.column, tile.row)], price(&self.terrain));
    }
}

/// A terrain whose odd rows are shifted right.
pub(crate) struct Hexes<'a>(pub(crate) &'a Terrain);

impl Hexes<'_> {
    fn hex(tile: Position) -> Hex {
        let place = [tile.column as i32, tile.row as i32];
        Hex::from_offset_coordinates(place, OffsetHexMode::Odd, HexOrientation::Pointy)
    }

    fn price(&self, hex: Hex) -> Option<u32> {
        let place = hex.to_offset_coordinates(OffsetHexMode::Odd, HexOrientation::Pointy);
        let [column, row] = place.map(|line| line as usize);
        let cost = (row.max(column) < self.0.side).then(|| self.0.get(Position::new(row, column)));
        cost.filter(|&cost| cost > 0).map(u32::from)
    }

    pub(crate) fn hexx(&self, ends: [Position; 2]) -> f64 {
        let [from, to] = ends.map(Self::hex);
        let route = hexx::algorithms::a_star(from, to, |_, next| self.price(next)).unwrap();
        let prices = route[1..].iter().filter_map(|&hex| self.price(hex));
        prices.sum::<u32>().into()
    }

    pub(crate) fn pathfinding(&self, ends: [Position; 2]) -> f64 {
        let [from, to] = ends.map(Self::hex);
        let steps = |hex: &Hex| {
            let neighbours = hex.all_neighbors().into_iter();
            neighbours.filter_map(|next| Some((next, self.price(next)?)))
        };
        let estimate = |hex: &Hex| hex.unsigned_distance_to(to);
        let found = pathfinding::prelude::astar(&from, steps, estimate, |&hex| hex == to);
        found.unwrap().1.into()
    }
}
