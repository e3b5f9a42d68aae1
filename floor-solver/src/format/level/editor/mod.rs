//! The layers of Tiled maps and LDtk projects.
//!
//! ```text
//! tmx, json or ldtk → map ─┬ data → tiles ─────────────┬→ codes
//!                          └ objects, figure, lattice ─┘
//! ```

mod data;
mod figure;
mod json;
mod lattice;
mod ldtk;
mod map;
mod objects;
mod tiles;
mod tmx;

use alloc::vec::Vec;

use self::lattice::Lattice;
use self::map::{Area, Layer, Map};
use self::objects::Objects;
use self::tiles::Tiles;
use super::grid::Grid;
use super::{Goal, Job, Place, Source};
use crate::format::{Doubt, ParseError, ParseErrorKind, ReadError};
use crate::support::memory;

/// The default limit on tiles, which is low because a layer may be compressed.
const MOST_TILES: u64 = 1 << 26;

/// The layers of an infinite map may hold this many times the tiles of the largest floor.
const FULL_LAYERS: u64 = 4;

/// Of all the tilesets and templates that a map names.
const OTHER_BYTES: u64 = 1 << 26;

pub(super) fn read(source: &mut Source<'_>, job: Job<'_>) -> Result<(Grid, Place), ReadError> {
    let text = source.text(u64::MAX)?;
    let mut map = parse(&text, "map")?;
    let mut others = Others { job, bytes_read: 0 };
    let mut tiles = Tiles::new(&mut map, job, &mut others)?;
    let (lattice, mut objects) = (Lattice::of(&map), Objects::new(&map, others));
    let is_floor = job.goal == Goal::Floor;
    let layers = map.choose(&job.legend.layers, |layer| {
        layer.area.is_some() || is_floor && objects::has_walls(layer)
    })?;
    if !is_floor && layers.iter().any(|layer| layer.area.is_none()) {
        return Err(ParseErrorKind::NoCosts.into());
    }
    let has_own_moves = is_floor && lattice.is_staggered() && !job.legend.has_square_tiles;
    if has_own_moves && map.orientation != "hexagonal" {
        return Err(Doubt::Staggered.into());
    }

    objects.load_templates(&layers)?;
    tiles.find_wanted(&objects.properties(&layers))?;

    let mut area = painted_area(&map, lattice, job)?;
    if area.is_none() && map.has_no_bounds && map.layers.iter().all(|layer| layer.chunks.is_empty())
    {
        let bounds = layers.iter().map(|layer| objects.bounds(layer, &mut tiles));
        let bounds: Vec<_> = bounds.collect::<Result<_, _>>()?;
        area = bounds.into_iter().flatten().reduce(Area::around);
    }
    let area = area.map_or_else(|| shared_area(&map, &layers), Ok)?;
    let side = |side: i64| usize::try_from(side).unwrap_or(usize::MAX);
    let mut grid = Grid::new(job, MOST_TILES);
    grid.resize(side(area.height), side(area.width))?;

    let mut codes = memory::zeroed::<u8>(area.tiles())?;
    for layer in layers {
        tiles.forget();
        match layer.area {
            Some(_) => paint(&map, layer, &mut tiles, area, &mut codes)?,
            None => objects.paint(layer, &mut tiles, area, &mut codes)?,
        }
        tiles.check(layer)?;
    }
    for row in codes.chunks_exact(grid.columns) {
        grid.push(row)?;
    }
    let place = Place {
        moves: lattice.hex_moves(area).filter(|_| has_own_moves),
        origin: (area.x, area.y),
    };
    Ok((grid, place))
}

/// `root` is `map`, `tileset` or `template`.
fn parse<'a>(text: &'a str, root: &str) -> Result<Map<'a>, ParseError> {
    if text.trim_start().starts_with('<') {
        return tmx::parse(text, root);
    }
    let file: json::Node<'_> = json::from_str(text)?;
    match (root, file.layers) {
        ("map", None) => ldtk::parse(text),
        _ => json::parse(file, root),
    }
}

/// Reads the tilesets and templates that a map names.
struct Others<'a> {
    job: Job<'a>,
    bytes_read: u64,
}

impl Others<'_> {
    fn read<T>(
        &mut self,
        name: &str,
        root: &'static str,
        take: impl FnOnce(&mut Map<'_>) -> Option<T>,
    ) -> Result<T, ParseError> {
        self.job.read_other(name, |source| {
            let text = source.text(OTHER_BYTES.saturating_sub(self.bytes_read));
            self.bytes_read += source.bytes_read();
            let things = "bytes in its tilesets and templates";
            map::check_limit(self.bytes_read + 1, OTHER_BYTES, things)?;
            let text = text?;
            let taken = take(&mut parse(&text, root)?);
            Ok(taken.ok_or_else(|| ParseError::damaged(root, "it holds nothing"))?)
        })
    }
}

/// The least area that holds all the tiles painted in an infinite map. It takes in every layer, so
/// that floors and costs from different ones line up.
fn painted_area(map: &Map<'_>, lattice: Lattice, job: Job<'_>) -> Result<Option<Area>, ParseError> {
    if !map.has_chunks {
        return Ok(None);
    }
    let limit = job.max_tiles.unwrap_or(0).max(MOST_TILES);
    let chunks = || map.layers.iter().flat_map(|layer| &layer.chunks);
    let sizes = || chunks().map(|chunk| chunk.area.tiles());
    map::check_limit(sizes().max().unwrap_or(0), limit, "tiles in a chunk")?;
    let (all, limit) = (
        sizes().fold(0, u64::saturating_add),
        limit.saturating_mul(FULL_LAYERS),
    );
    map::check_limit(all, limit, "tiles in all its chunks")?;
    let mut painted: Option<Area> = None;
    for layer in map.layers.iter().filter(|layer| layer.area.is_some()) {
        let shift = lattice.shift(layer.offset)?;
        data::each_run(map, layer, |[x, y], run| {
            let is_painted = |&value: &u32| value != 0;
            if let Some((first, last)) = run
                .iter()
                .position(is_painted)
                .zip(run.iter().rposition(is_painted))
            {
                let area = Area {
                    x: x + shift[0] + first as i64,
                    y: y + shift[1],
                    width: (last - first + 1) as i64,
                    height: 1,
                };
                painted = Some(painted.map_or(area, |painted| painted.around(area)));
            }
            Ok(())
        })?;
    }
    Ok(painted)
}

/// The size of the tile layers among `layers`, or else of the map.
fn shared_area(map: &Map<'_>, layers: &[&Layer<'_>]) -> Result<Area, ParseError> {
    let mut areas = layers.iter().filter_map(|layer| layer.area);
    let first = areas.next().unwrap_or(map.area);
    if areas.any(|area| area != first) {
        let name = "layers of different sizes as one floor";
        return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
    }
    Ok(first)
}

/// Raises each of the codes, which cover `area`, to that of a tile layer's value there.
fn paint(
    map: &Map<'_>,
    layer: &Layer<'_>,
    tiles: &mut Tiles<'_>,
    area: Area,
    codes: &mut [u8],
) -> Result<(), ParseError> {
    let shift = Lattice::of(map).shift(layer.offset)?;
    let empty = tiles.code(0)?;
    tiles.forget();
    let mut own = memory::zeroed::<u8>(area.tiles())?;
    own.fill(empty);
    let mut covered = 0;
    data::each_run(map, layer, |[x, y], run| {
        let (column, row) = (x + shift[0] - area.x, y + shift[1] - area.y);
        let (first, end) = (column.max(0), (column + run.len() as i64).min(area.width));
        if (0..area.height).contains(&row) && first < end {
            let places = &mut own[(row * area.width + first) as usize..][..(end - first) as usize];
            covered += places.len() as u64;
            for (code, &value) in places.iter_mut().zip(&run[(first - column) as usize..]) {
                *code = tiles.code(value)?;
            }
        }
        Ok(())
    })?;
    if covered < area.tiles() {
        tiles.code(0)?;
    }
    for (code, own) in codes.iter_mut().zip(own) {
        *code = own.max(*code);
    }
    Ok(())
}
