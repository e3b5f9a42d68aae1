//! Files to floors.

use super::{ParseError, parse};
use crate::Floor;

/// Reads a floor in any format, which it tells from the content.
///
/// | Format | Firm | Cost |
/// |---|---|---|
/// | Floor text, PBM, Moving AI maps | As [the module](super) says | |
/// | A grid of any characters | `with_firm_chars` | `with_char_costs` |
/// | CSV of whole numbers | `with_firm_values` or `with_dark_values` | The number |
/// | PGM and PNG | From the threshold up | A PGM's sample |
/// | The YAML of a ROS map | Free ground | |
/// | A Tiled (TMX, TMJ) or LDtk layer | The empty tile, or by values or a property | `with_value_costs` or `with_cost_property` |
///
/// Where a file could mean two floors, the error says why, and which of these methods settles it.
///
/// Memory follows the data read, never the size that a header claims, though on Linux a floor that
/// has reached 64 KiB reserves up to 32 MiB at once. With the `rayon` feature, the memory for a
/// floor of several megabytes is readied on the current pool's threads.
///
/// ```
/// use floor_solver::format::{ParseErrorKind, Reader};
///
/// let reader = Reader::new().with_max_tiles(1_000_000);
/// assert_eq!(reader.parse(b"P1 3 1 100")?, reader.parse(b"1 3 #--")?);
///
/// let error = reader.parse(b"2000 2000").unwrap_err();
/// assert!(matches!(error.kind(), ParseErrorKind::TooManyTiles { .. }));
/// # Ok::<(), floor_solver::format::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    pub(super) max_tiles: Option<u64>,
    #[cfg(feature = "std")]
    pub(super) legend: super::level::Legend,
}

impl Reader {
    /// The most tiles of a floor that is read into memory, unless the reader is given another
    /// limit: 2³⁶, which take 8 GiB.
    pub const DEFAULT_MAX_TILES: u64 = 1 << 36;

    /// A reader with the default limits, and with nothing chosen.
    pub const fn new() -> Self {
        Self {
            max_tiles: None,
            #[cfg(feature = "std")]
            legend: super::level::Legend::NONE,
        }
    }

    /// Refuses a floor of more than `max_tiles` tiles as soon as its header has been read. The
    /// default is [`DEFAULT_MAX_TILES`](Self::DEFAULT_MAX_TILES), but 2³⁰ for a grid of characters or
    /// a CSV file, and 2²⁶ for an editor's layer.
    pub const fn with_max_tiles(mut self, max_tiles: u64) -> Self {
        self.max_tiles = Some(max_tiles);
        self
    }

    /// Parses a file that is already in memory, such as one from `include_bytes!`.
    ///
    /// # Errors
    ///
    /// If the data is not a floor, needs a choice that has not been made, or is over a limit, or if
    /// memory runs out.
    pub fn parse(&self, bytes: &[u8]) -> Result<Floor, ParseError> {
        #[cfg(feature = "std")]
        if !self.is_plain(bytes)? {
            return self.read(bytes).map_err(|error| match error {
                super::ReadError::Parse(error) => error,
                // A slice fails only for want of memory to copy it to.
                super::ReadError::Io(_) => {
                    let bytes = bytes.len() as u64;
                    crate::SizeError::OutOfMemory { bytes }.into()
                }
            });
        }
        let floor = parse::floor(bytes, self.max_tiles.unwrap_or(Self::DEFAULT_MAX_TILES));
        #[cfg(feature = "std")]
        let floor = floor.map_err(|error| super::level::with_advice(error, bytes));
        floor
    }
}
