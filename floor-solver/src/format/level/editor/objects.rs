//! Walls that are drawn as objects: a tile is dark if its centre is covered.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::Others;
use super::data::WITHOUT_FLIPS;
use super::figure::{Figure, Pose};
use super::lattice::Lattice;
use super::map::{self, Area, Layer, Map, Object, Property, Shape};
use super::tiles::Tiles;
use crate::format::{ParseError, ParseErrorKind};

/// The most edges, times the rows that they span, of the objects of one floor. It takes about a second.
const MOST_STEPS: u64 = 1 << 28;

const MOST_TEMPLATES: u64 = 1 << 12;

/// Whether a layer has an object that is more than a mark.
pub(super) fn has_walls(layer: &Layer<'_>) -> bool {
    layer.objects.iter().any(|object| match &object.shape {
        Some(Shape::Mark) => false,
        Some(Shape::Polygon(_) | Shape::Polyline(_)) => true,
        _ if object.tile.is_some() || !object.template.is_empty() => true,
        _ => object
            .size
            .iter()
            .all(|side| side.is_some_and(|side| side != 0.0)),
    })
}

pub(super) struct Objects<'a, 'j> {
    map: &'a Map<'a>,
    lattice: Lattice,
    others: Others<'j>,
    templates: BTreeMap<String, Object>,
    steps: u64,
}

impl<'a, 'j> Objects<'a, 'j> {
    pub(super) fn new(map: &'a Map<'a>, others: Others<'j>) -> Self {
        Self {
            map,
            lattice: Lattice::of(map),
            others,
            templates: BTreeMap::new(),
            steps: 0,
        }
    }

    pub(super) fn load_templates(&mut self, layers: &[&Layer<'_>]) -> Result<(), ParseError> {
        let mut objects = layers.iter().flat_map(|layer| &layer.objects);
        objects.try_for_each(|object| self.load_template(&object.template))
    }

    /// Those of the layers' objects, and of their templates.
    pub(super) fn properties<'p>(&'p self, layers: &[&'p Layer<'_>]) -> Vec<&'p Property> {
        let objects = layers.iter().flat_map(|layer| &layer.objects);
        let objects = objects.chain(self.templates.values());
        objects.flat_map(|object| &object.properties).collect()
    }

    /// Sets the codes, which cover `area`, of the tiles under a layer's objects.
    pub(super) fn paint(
        &mut self,
        layer: &Layer<'_>,
        tiles: &mut Tiles<'_>,
        area: Area,
        codes: &mut [u8],
    ) -> Result<(), ParseError> {
        let (lattice, mut crossings) = (self.lattice, Vec::new());
        self.each_figure(layer, tiles, |figure, steps| {
            let [[_, top], [_, bottom]] = figure.bounds();
            // A row's centres are up to two steps and a tile below its top.
            let row = |y: f64| ((y / lattice.step[1]) as i64).clamp(area.y, area.y + area.height);
            let slack = lattice.size[1] + 2.0 * lattice.step[1];
            let rows = row(top - slack)..row(bottom + slack);
            *steps += (rows.end - rows.start).max(0) as u64 * figure.edges() as u64;
            check_steps(*steps)?;
            for row in rows {
                let codes = &mut codes[((row - area.y) * area.width) as usize..];
                for lane in lattice.lanes(row) {
                    figure.crossings(lane.start[1], &mut crossings);
                    *steps += 8 * crossings.len() as u64;
                    for span in crossings.as_chunks::<2>().0 {
                        let [first, end] = span.map(|x| {
                            let column = ((x - lane.start[0]) / lattice.step[0]).ceil() as i64;
                            (column.clamp(area.x, area.x + area.width) - area.x) as usize
                        });
                        let run = &mut codes[first..end.max(first)];
                        *steps += (run.len() / if lane.parity.is_some() { 4 } else { 32 }) as u64;
                        match lane.parity {
                            None => run.fill(1),
                            Some(parity) => {
                                let skipped = ((area.x + first as i64 - parity) & 1) as usize;
                                run.iter_mut()
                                    .skip(skipped)
                                    .step_by(2)
                                    .for_each(|code| *code = 1);
                            }
                        }
                    }
                }
                check_steps(*steps)?;
            }
            Ok(())
        })
    }

    /// The tiles that a layer's objects reach into.
    pub(super) fn bounds(
        &mut self,
        layer: &Layer<'_>,
        tiles: &mut Tiles<'_>,
    ) -> Result<Option<Area>, ParseError> {
        let (step, mut all) = (self.lattice.step, None);
        self.each_figure(layer, tiles, |figure, _| {
            let [first, last] = figure.bounds();
            let [x, y] = [0, 1].map(|axis| (first[axis] / step[axis]).floor() as i32);
            let [right, bottom] = [0, 1].map(|axis| (last[axis] / step[axis]).ceil() as i32);
            let area = Area::new(x, y, right.abs_diff(x), bottom.abs_diff(y));
            all = Some(all.map_or(area, |all: Area| all.around(area)));
            Ok(())
        })?;
        Ok(all)
    }

    fn each_figure(
        &mut self,
        layer: &Layer<'_>,
        tiles: &mut Tiles<'_>,
        mut visit: impl FnMut(Figure, &mut u64) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        let (lattice, blank) = (self.lattice, Object::default());
        let offset = lattice.unproject(layer.offset);
        let objects = || {
            let template = |object: &Object| self.templates.get(&object.template).unwrap_or(&blank);
            layer
                .objects
                .iter()
                .map(move |object| (object, template(object)))
        };
        let is_marked = |tiles: &Tiles<'_>, object: &Object, template: &Object| {
            (tiles.is_marked(&object.properties)).or(tiles.is_marked(&template.properties))
        };
        let mut is_any_marked = false;
        for (object, template) in objects() {
            // A template's properties are gone through again for each of its objects.
            let work = |found: &Property| (found.name.len() + found.value.len()) as u64 + 64;
            self.steps += template.properties.iter().map(work).sum::<u64>();
            check_steps(self.steps)?;
            is_any_marked |= is_marked(tiles, object, template) == Some(true);
        }
        for (object, template) in objects() {
            let shape = object.shape.as_ref().or(template.shape.as_ref());
            if shape == Some(&Shape::Mark) {
                continue;
            }
            let tile = (object.tile.or(template.tile)).map(|tile| tile & WITHOUT_FLIPS);
            tiles.note_object([&object.properties, &template.properties], tile.is_some());
            let is_wall = match (is_marked(tiles, object, template), tile) {
                (Some(is_wall), _) => is_wall,
                (None, Some(tile)) => tiles.code(tile)? == 1,
                (None, None) => !is_any_marked,
            };
            if !is_wall {
                continue;
            }
            lattice.check()?;
            let size = [0, 1].map(|axis| {
                let size = object.size[axis].or(template.size[axis]);
                size.unwrap_or(tile.map_or(0.0, |_| lattice.size[axis]))
            });
            let anchor = tile.map_or([0.0; 2], |tile| tiles.anchor(tile));
            let pose = Pose {
                pivot: [0, 1].map(|axis| object.at[axis] + offset[axis]),
                degrees: object.rotation.or(template.rotation).unwrap_or(0.0),
                corner: [0, 1].map(|axis| -anchor[axis] * size[axis]),
                size,
            };
            if lattice.diamond.is_some() && (tile.is_some() || pose.degrees != 0.0) {
                let name = "tile objects or turned objects as the walls of an isometric map";
                return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
            }
            let thickness = lattice.size[0].max(lattice.size[1]);
            pose.figures(shape.unwrap_or(&Shape::Rectangle), thickness, |figure| {
                self.steps += 8 * figure.edges() as u64 + 8;
                check_steps(self.steps)?;
                visit(figure, &mut self.steps)
            })?;
        }
        Ok(())
    }

    fn load_template(&mut self, name: &str) -> Result<(), ParseError> {
        if name.is_empty() || self.templates.contains_key(name) {
            return Ok(());
        }
        map::check_limit(self.templates.len() as u64 + 1, MOST_TEMPLATES, "templates")?;
        let file_name = |path: &'_ str| path.rsplit(['/', '\\']).next().map(String::from);
        let template = self.others.read(name, "template", |file| {
            let mut object = file.layers.pop()?.objects.pop()?;
            // A template numbers its tile by a tileset of its own, which the map has too.
            if let (Some(tile), Some(own)) = (&mut object.tile, file.tilesets.first()) {
                let mut tilesets = self.map.tilesets.iter();
                let same =
                    tilesets.find(|other| file_name(&other.source) == file_name(&own.source));
                let first = same.map_or(own.first, |same| same.first);
                *tile = tile.wrapping_sub(own.first).wrapping_add(first);
            }
            Some(object)
        })?;
        self.templates.insert(name.into(), template);
        Ok(())
    }
}

fn check_steps(steps: u64) -> Result<(), ParseError> {
    map::check_limit(steps, MOST_STEPS, "steps to draw its objects")
}
