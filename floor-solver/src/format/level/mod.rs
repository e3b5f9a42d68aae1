//! Levels as editors and other tools save them.
//!
//! ```text
//! source → kind ─┬ floor text, PBM and Moving AI maps stream through `parse`
//!                └ characters, csv, picture or editor → grid → a floor, or costs
//! ```

mod characters;
mod choosing;
mod csv;
#[cfg(feature = "editors")]
mod editor;
mod files;
mod grid;
mod kind;
mod legend;
mod picture;
mod source;
mod values;

use alloc::vec::Vec;

use self::grid::Grid;
pub(super) use self::kind::Kind;
pub(super) use self::legend::{Goal, Job, Legend};
pub use self::picture::Transparency;
pub(super) use self::source::Source;
pub use self::values::{Values, ValuesError};
use super::{Choice, Doubt, ParseError, ParseErrorKind, ReadError};
use crate::walk::Moves;
use crate::{Costs, Floor};

/// A floor, and what else its file says of it. [`Reader::read_level`](super::Reader::read_level)
/// gives one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    floor: Floor,
    place: Place,
    unused: Vec<Choice>,
}

/// How a level's tiles lie in its editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Place {
    moves: Option<Moves>,
    origin: (i64, i64),
}

impl Level {
    /// The dark and firm tiles.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// The dark and firm tiles, to keep.
    pub fn into_floor(self) -> Floor {
        self.floor
    }

    /// The six moves of a hexagonal map. Square tiles leave the moves to you, and give `None`.
    pub fn moves(&self) -> Option<Moves> {
        self.place.moves
    }

    /// The editor's `(x, y)` of row 0, column 0. Only an infinite Tiled map has another than `(0, 0)`.
    pub fn origin(&self) -> (i64, i64) {
        self.place.origin
    }

    /// The choices made for the floor that this format has no use for, such as a threshold for a
    /// CSV file. They are no error, so that one reader can serve files of several formats.
    pub fn unused_choices(&self) -> &[Choice] {
        &self.unused
    }

    pub(super) fn plain(floor: Floor, legend: &Legend) -> Self {
        Self {
            floor,
            place: Place::default(),
            unused: Kind::Plain.unused_choices(legend),
        }
    }

    /// The floor, for work that knows only square tiles, such as distances and sight.
    ///
    /// # Errors
    ///
    /// If the level is hexagonal.
    pub fn into_squares(self) -> Result<Floor, ParseError> {
        match self.place.moves {
            Some(_) => Err(Doubt::Hexagonal.into()),
            None => Ok(self.floor),
        }
    }
}

/// Reads a file of any kind but [`Kind::Plain`].
pub(super) fn read(kind: Kind, source: &mut Source<'_>, job: Job<'_>) -> Result<Level, ReadError> {
    let (grid, place) = read_grid(kind, source, job)?;
    Ok(Level {
        floor: grid.into_floor()?,
        place,
        unused: kind.unused_choices(job.legend),
    })
}

pub(super) fn read_costs(source: &mut Source<'_>, job: Job<'_>) -> Result<Costs, ReadError> {
    let legend = job.legend;
    let has_numbers = legend.value_costs.is_some() || legend.cost_property.is_some();
    let kind = match Kind::of(source.start(), job)? {
        Kind::Pgm | Kind::Editor if legend.char_costs.is_some() && !has_numbers => {
            return Err(ParseErrorKind::NoCharacters.into());
        }
        Kind::Plain | Kind::Png | Kind::Ros => {
            let hint = characters::is_likely(source.start()).then_some(Choice::CharCosts);
            return Err(ParseErrorKind::NoCosts.nowhere().with_hint(hint).into());
        }
        kind => kind,
    };
    if let (Some(wanted), false) = (&legend.cost_property, kind == Kind::Editor) {
        let (wanted, properties) = (wanted.clone(), Vec::new());
        return Err(Doubt::UnknownProperty { wanted, properties }.into());
    }
    Ok(read_grid(kind, source, job)?.0.into_costs()?)
}

fn read_grid(
    kind: Kind,
    source: &mut Source<'_>,
    job: Job<'_>,
) -> Result<(Grid, Place), ReadError> {
    let grid = match kind {
        Kind::Characters => characters::read(source, job)?,
        Kind::Csv => csv::read(source, job)?,
        Kind::Pgm | Kind::Png => picture::read(kind, source, job)?,
        #[cfg(feature = "editors")]
        Kind::Ros => picture::ros::read(source, job)?,
        #[cfg(feature = "editors")]
        Kind::Editor => return editor::read(source, job),
        _ => {
            let name = "a Tiled, LDtk or ROS map without the `editors` feature";
            return Err(ParseErrorKind::UnsupportedFormat { name }.into());
        }
    };
    Ok((grid, Place::default()))
}

/// Adds the choice that would read a file which the plain parser refused, if one would.
pub(super) fn with_advice(error: ParseError, start: &[u8]) -> ParseError {
    let is_grid = match error.kind() {
        ParseErrorKind::BadHeader { found: Some(_), .. } => {
            characters::is_likely(&start[..start.len().min(kind::START)])
        }
        ParseErrorKind::UnexpectedCharacter { expected, found } => {
            *expected == super::parse::TEXT_TILES && !found.is_control()
        }
        _ => false,
    };
    error.with_hint(is_grid.then_some(Choice::FirmChars))
}

#[cfg(test)]
mod tests;
