//! What a layer's values mean, by the legend and by the properties in their tilesets.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Others;
use super::map::{Layer, Map, Property};
use crate::format::doubt::MOST_LISTED;
use crate::format::level::values::Seen;
use crate::format::level::{Goal, Job, legend};
use crate::format::{Doubt, ParseError};

/// The property that stands for the class of a tile or an object, which Tiled once called its type.
pub(super) const CLASS: &str = "class";
/// The property that is true for a tile with shapes from Tiled's collision editor.
pub(super) const SHAPES: &str = "collision-shapes";

/// Parts of names that games give to walls, and to open ground.
const WALL_WORDS: [&str; 7] = [
    "solid", "colli", "wall", "block", "obstacle", "impass", "barrier",
];
const GROUND_WORDS: [&str; 4] = ["walk", "passable", "travers", "navig"];

/// A tileset, with its own file read.
struct Known {
    anchor: [f64; 2],
    /// In order of their tiles.
    properties: Vec<Property>,
    /// Why its file could not be read. That matters only once it is needed.
    fault: Option<ParseError>,
}

/// Turns values into codes.
pub(super) struct Tiles<'a> {
    job: Job<'a>,
    /// By the value of their first tile.
    tilesets: BTreeMap<u32, Known>,
    /// The property that was asked for, and the value that makes a tile dark.
    wanted: Option<(&'a str, Option<&'a str>)>,
    /// The property only marks open ground, so a tile without it counts as false.
    is_false_unless_set: bool,
    /// A value and its code, for each of the low bits of values.
    recent: Vec<Option<(u32, u8)>>,
    /// The codes of the values that have properties, which may be slow to judge.
    judged: BTreeMap<u32, u8>,
    /// What has been met in the current layer.
    seen: Seen,
    has_firm: bool,
    hints: Hints,
}

/// The properties in a layer that may mark walls.
#[derive(Default)]
struct Hints {
    found: BTreeSet<String>,
    /// Some painted tile or object has none of them, or one that does not plainly make it a wall.
    is_mixed: bool,
}

impl Hints {
    /// Says whether any of these is one.
    fn note(&mut self, properties: &[Property], job: Job<'_>) -> bool {
        let (is_named, mut is_hinted) = (!job.legend.layers.is_empty(), false);
        for hint in properties
            .iter()
            .filter(|found| may_mark_walls(found, is_named))
        {
            let word = if hint.name == CLASS {
                &hint.value
            } else {
                &hint.name
            };
            self.is_mixed |= !(has_word(word, &WALL_WORDS) && is_true(&hint.value));
            if self.found.len() <= MOST_LISTED {
                self.found.insert(spelt(hint));
            }
            is_hinted = true;
        }
        is_hinted
    }
}

impl<'a> Tiles<'a> {
    pub(super) fn new(
        map: &mut Map<'_>,
        job: Job<'a>,
        others: &mut Others<'_>,
    ) -> Result<Self, ParseError> {
        let mut tilesets = BTreeMap::new();
        for tileset in &mut map.tilesets {
            let mut fault = None;
            if !tileset.source.is_empty() {
                match others.read(&tileset.source, "tileset", |file| file.tilesets.pop()) {
                    Ok(own) => {
                        (tileset.alignment, tileset.properties) = (own.alignment, own.properties);
                    }
                    Err(error) => fault = Some(error),
                }
            }
            let mut known = Known {
                anchor: anchor(&tileset.alignment),
                properties: core::mem::take(&mut tileset.properties),
                fault,
            };
            known.properties.sort_by_key(|property| property.tile);
            tilesets.insert(tileset.first, known);
        }
        let wanted = match job.goal {
            Goal::Floor => job.legend.dark_property.as_deref().map(|text| {
                text.split_once('=')
                    .map_or((text, None), |(name, value)| (name, Some(value)))
            }),
            Goal::Costs => job.legend.cost_property.as_deref().map(|name| (name, None)),
        };
        Ok(Self {
            job,
            tilesets,
            wanted,
            is_false_unless_set: false,
            recent: alloc::vec![None; 1 << 12],
            judged: BTreeMap::new(),
            seen: Seen::default(),
            has_firm: false,
            hints: Hints::default(),
        })
    }

    /// Refuses a property, or a value of it, that neither a tile nor any of the `objects` has.
    pub(super) fn find_wanted(&mut self, objects: &[&Property]) -> Result<(), ParseError> {
        let Some((name, value)) = self.wanted else {
            return Ok(());
        };
        let tiles = || self.tilesets.values().flat_map(|known| &known.properties);
        let all = || tiles().chain(objects.iter().copied());
        let named = || all().filter(|property| property.name == name);
        let (wanted, known): (_, BTreeSet<_>) = match value {
            _ if named().next().is_none() => {
                (name.into(), all().map(|found| found.name.clone()).collect())
            }
            Some(value) if !is_flag(value) && named().all(|found| found.value != value) => {
                (format!("{name}={value}"), named().map(spelt).collect())
            }
            _ => {
                self.is_false_unless_set =
                    value == Some("false") && named().all(|found| is_true(&found.value));
                return Ok(());
            }
        };
        let properties = known.into_iter().take(MOST_LISTED + 1).collect();
        let fault = self.tilesets.values().find_map(|known| known.fault.clone());
        Err(fault.unwrap_or(Doubt::UnknownProperty { wanted, properties }.into()))
    }

    /// How far across and down a tile object its position is.
    pub(super) fn anchor(&self, value: u32) -> [f64; 2] {
        let found = self.tilesets.range(..=value).next_back();
        found.map_or(anchor(""), |(_, known)| known.anchor)
    }

    #[inline]
    pub(super) fn code(&mut self, value: u32) -> Result<u8, ParseError> {
        let place = value as usize % self.recent.len();
        match self.recent[place] {
            Some((recent, code)) if recent == value => Ok(code),
            _ => {
                let code = match self.judged.get(&value) {
                    Some(&code) => code,
                    None => self.judge(value)?,
                };
                self.recent[place] = Some((value, code));
                self.has_firm |= code == 0;
                self.seen.add(value.into());
                Ok(code)
            }
        }
    }

    fn judge(&mut self, value: u32) -> Result<u8, ParseError> {
        let mut properties = &[][..];
        if let Some((first, known)) = self
            .tilesets
            .range(..=value)
            .next_back()
            .filter(|_| value > 0)
        {
            if let (Some(fault), Some(_)) = (&known.fault, self.wanted) {
                return Err(fault.clone());
            }
            let before = |tile| {
                known
                    .properties
                    .partition_point(|found| u64::from(found.tile) < tile)
            };
            let tile = u64::from(value - first);
            properties = &known.properties[before(tile)..before(tile + 1)];
        }
        let is_hinted = self.hints.note(properties, self.job);
        self.hints.is_mixed |= value > 0 && !is_hinted;
        let code = self.apply(value, properties)?;
        if !properties.is_empty() {
            self.judged.insert(value, code);
        }
        Ok(code)
    }

    /// The code of a value whose tile has these properties.
    fn apply(&self, value: u32, properties: &[Property]) -> Result<u8, ParseError> {
        if self.job.goal == Goal::Costs {
            return match self.find(properties) {
                Some(found) => cost(found, value),
                None if self.job.has_values() => Ok(self.job.code_of_value(value.into())?),
                None => Ok(1),
            };
        }
        let is_listed = self.job.legend.is_dark(value.into());
        if self.wanted.is_none() {
            return Ok(is_listed.unwrap_or(value > 0).into());
        }
        let is_marked =
            (self.is_marked(properties)).unwrap_or(value > 0 && self.is_false_unless_set);
        Ok((is_marked || is_listed == Some(true)).into())
    }

    fn find<'p>(&self, properties: &'p [Property]) -> Option<&'p Property> {
        let (name, _) = self.wanted?;
        properties.iter().find(|found| found.name == name)
    }

    /// Whether the property that was asked for marks a wall, if it is among these.
    pub(super) fn is_marked(&self, properties: &[Property]) -> Option<bool> {
        let found = &self.find(properties)?.value;
        Some(match self.wanted?.1 {
            None | Some("true") => is_true(found),
            Some("false") => !is_true(found),
            Some(dark_value) => found == dark_value,
        })
    }

    /// Takes note of an object's own properties and its template's. A tile's are noted with its code.
    pub(super) fn note_object(&mut self, lists: [&[Property]; 2], has_tile: bool) {
        let is_hinted = lists.map(|properties| self.hints.note(properties, self.job));
        self.hints.is_mixed |= !has_tile && is_hinted == [false; 2];
    }

    /// Starts on another layer.
    pub(super) fn forget(&mut self) {
        self.recent.fill(None);
        self.judged.clear();
        (self.seen, self.hints, self.has_firm) = Default::default();
    }

    /// Asks about whatever the legend has not settled in a layer.
    pub(super) fn check(&self, layer: &Layer<'_>) -> Result<(), Doubt> {
        let (values, is_settled) = (self.seen.list(), self.job.has_values());
        match self.job.goal {
            _ if self.wanted.is_some() => Ok(()),
            Goal::Costs if is_settled => Ok(()),
            Goal::Costs => Err(Doubt::NoCostLegend { values }),
            Goal::Floor if !is_settled && self.hints.is_mixed && !self.hints.found.is_empty() => {
                let properties = self.hints.found.iter().cloned().collect();
                Err(Doubt::WallProperty { properties })
            }
            Goal::Floor if layer.area.is_none() => Ok(()),
            Goal::Floor if self.has_firm || self.job.legend.lists_dark_values() => Ok(()),
            Goal::Floor => Err(Doubt::AllDark { values }),
        }
    }
}

/// As it is asked for.
fn spelt(property: &Property) -> String {
    format!("{}={}", property.name, property.value)
}

fn is_flag(value: &str) -> bool {
    ["true", "false"].contains(&value)
}

fn is_true(value: &str) -> bool {
    let is_false = ["", "false", "no"]
        .iter()
        .any(|no| value.eq_ignore_ascii_case(no));
    !is_false && value.parse() != Ok(0.0)
}

fn has_word(name: &str, words: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    words.iter().any(|word| name.contains(word))
}

/// Where the layer `is_named` by the caller, only a telling name counts. Otherwise any flag does.
fn may_mark_walls(property: &Property, is_named: bool) -> bool {
    let is_telling = |text| has_word(text, &WALL_WORDS) || has_word(text, &GROUND_WORDS);
    is_telling(&property.name)
        || !is_named && (is_telling(&property.value) || is_flag(&property.value))
}

fn cost(property: &Property, value: u32) -> Result<u8, ParseError> {
    let number = property.value.trim().parse::<f64>().ok();
    let cost = number.filter(|number| number.fract() == 0.0);
    cost.and_then(|cost| legend::cost(cost as i64).ok()).ok_or_else(|| {
        let Property { name, value: found, .. } = property;
        let reason = format_args!(
            "a cost is a whole number from 1 to 255, but the {name:?} of tile {value} is {found:?}"
        );
        ParseError::damaged("tileset", reason)
    })
}

/// From one of Tiled's words for it.
fn anchor(alignment: &str) -> [f64; 2] {
    let share = |first, last| match alignment {
        _ if alignment.contains(first) => 0.0,
        _ if alignment.contains(last) => 1.0,
        _ => 0.5,
    };
    match alignment {
        "" | "unspecified" => [0.0, 1.0],
        _ => [share("left", "right"), share("top", "bottom")],
    }
}
