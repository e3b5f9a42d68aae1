//! Fields of view beside doryen-fov, `adam_fov_rs` and hexx. `docs/sight.md` has the results.
//!
//! To add floors of your own, of 1,024 rows or more, list them in `WALK_MAPS`.

mod boards;
mod drawing;

use std::hint::black_box;

use benches::solver::dungeons;
use criterion::{Criterion, criterion_group, criterion_main};
use doryen_fov::{FovAlgorithm, FovRecursiveShadowCasting, FovRestrictive, MapData};
use floor_solver::sight::{Sight, View, Viewer};
use floor_solver::{Floor, Position, generate};

/// One run looks from each in turn, or with no radius from every fifth.
const EYES: usize = 500;

fn floors() -> Vec<(String, Floor)> {
    let mut floors = dungeons::game_floors();
    floors.retain(|(_, floor)| floor.rows() >= 1024);
    let forest = generate::random(1024, 1024, 0.05, 1).unwrap();
    floors.push(("forest-1024".into(), forest));
    floors
}

fn eyes(floor: &Floor) -> Vec<Position> {
    let firm = floor.firm_tiles();
    let gap = (firm.count() as usize / EYES).max(1);
    firm.iter().step_by(gap).take(EYES).collect()
}

/// The rivals' grids. Ours is wiped for each view, but theirs are not charged for that.
struct Rivals {
    map: MapData,
    shadowcasting: FovRecursiveShadowCasting,
    restrictive: FovRestrictive,
}

/// The radius is `None` for no limit.
type Look = fn(&mut Rivals, Position, Option<u32>);

const RIVALS: [(&str, Look); 3] = [
    ("doryen-shadowcasting", |rivals, eye, radius| {
        let (map, radius) = (&mut rivals.map, radius.unwrap_or(0) as usize);
        (rivals.shadowcasting).compute_fov(map, eye.column, eye.row, radius, true);
    }),
    ("doryen-restrictive", |rivals, eye, radius| {
        let (map, radius) = (&mut rivals.map, radius.unwrap_or(0) as usize);
        (rivals.restrictive).compute_fov(map, eye.column, eye.row, radius, true);
    }),
    ("adam", |Rivals { map, .. }, eye, radius| {
        let (width, height) = (map.width as u32, map.height as u32);
        let index = |at: adam_fov_rs::IVec2| {
            let (x, y) = (at.x as u32, at.y as u32);
            (x < width && y < height).then(|| (y * width + x) as usize)
        };
        adam_fov_rs::compute_fov(
            [eye.column as i32, eye.row as i32],
            radius.unwrap_or(width + height) as usize,
            [width, height],
            |at| index(at).is_none_or(|index| !map.transparent[index]),
            |at| {
                index(at)
                    .into_iter()
                    .for_each(|index| map.fov[index] = true);
            },
        );
    }),
];

impl Rivals {
    fn new(floor: &Floor) -> Self {
        let mut map = MapData::new(floor.columns(), floor.rows());
        for wall in &floor.dark_tiles() {
            map.set_transparent(wall.column, wall.row, false);
        }
        Self {
            map,
            shadowcasting: FovRecursiveShadowCasting::new(),
            restrictive: FovRestrictive::new(),
        }
    }

    /// Each rival has its own rule at the edges of shadows, so the views only mostly agree.
    fn check(&mut self, look: Look, sight: &Sight, eyes: &[Position], radius: Option<u32>) {
        let (mut ours, mut shared) = (0, 0);
        for &eye in eyes.iter().step_by(eyes.len() / 10) {
            let viewer = Viewer::new(eye).with_radius(radius.unwrap_or(u32::MAX));
            let view = sight.view([viewer]).unwrap();
            assert!(view.iter().step_by(7).all(|tile| sight.sees(viewer, tile)));
            self.map.clear_fov();
            look(self, eye, radius);
            ours += view.count();
            let is_shared = |tile: &Position| self.map.is_in_fov(tile.column, tile.row);
            shared += view.iter().filter(is_shared).count() as u64;
        }
        assert!(shared * 10 >= ours * 7, "{shared} of {ours} tiles agree");
    }
}

fn views(criterion: &mut Criterion) {
    for (name, floor) in floors() {
        let eyes = eyes(&floor);
        let mut rivals = Rivals::new(&floor);
        let (sight, mut view) = (Sight::new(floor).unwrap(), View::new());

        for (reach, radius, one_in) in [("20", Some(20), 1), ("unlimited", None, 5)] {
            let eyes: Vec<_> = eyes.iter().copied().step_by(one_in).collect();
            let mut group = criterion.benchmark_group(format!("view/{name}/{reach}"));
            group.bench_function("ours", |bencher| {
                bencher.iter(|| {
                    for &eye in &eyes {
                        let viewer = Viewer::new(eye).with_radius(radius.unwrap_or(u32::MAX));
                        sight.view_into([viewer], black_box(&mut view)).unwrap();
                    }
                });
            });
            for (rival, look) in RIVALS {
                let mut is_checked = false;
                group.bench_function(rival, |bencher| {
                    if !std::mem::replace(&mut is_checked, true) {
                        rivals.check(look, &sight, &eyes, radius);
                    }
                    bencher.iter(|| {
                        for &eye in &eyes {
                            look(black_box(&mut rivals), eye, radius);
                        }
                    });
                });
            }
        }
    }
}

criterion_group!(
    benches,
    views,
    boards::hexes,
    boards::squares,
    drawing::textures::<1>,
    drawing::textures::<4>,
    drawing::world
);
criterion_main!(benches);
