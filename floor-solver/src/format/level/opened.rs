use alloc::vec::Vec;
use core::{fmt, mem};
use std::io::{self, Chain, Cursor, Read, Take};

use super::Note;
use super::letters::Letters;
use crate::format::{Format, ReadError, Reader, write};
use crate::grid::Floor;

/// The first bytes of a source, put back before the rest. The rest is shut off once it has ended, as
/// a terminal would wait for a second end.
pub(super) type Rejoined<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

/// A level from [`LevelReader::open`](super::LevelReader::open), with its [`notes`](Self::notes).
///
/// Take it with [`read_floor`](Self::read_floor). It is also a file that a plain [`Reader`] can
/// survey or report progress on, within that reader's own limit: floor text, PBM and Moving AI maps
/// pass through as they come, and any other level has been read whole.
///
/// ```
/// use floor_solver::format::LevelReader;
///
/// let mut level = LevelReader::new().open("type octile height 1 width 3 map .E.".as_bytes())?;
/// assert_eq!(level.read_floor()?.dark_count(), 1);
/// assert!(level.notes()[0].to_string().contains(r#"the letters "E""#));
/// # Ok::<(), floor_solver::format::ReadError>(())
/// ```
pub struct Level<R> {
    pub(super) content: Content<R>,
    pub(super) notes: Vec<Note>,
    /// For what passes through.
    pub(super) max_tiles: u64,
}

pub(super) enum Content<R> {
    Passing(Rejoined<R>, Option<Letters>),
    Held(Floor),
    /// A held floor as raw PBM.
    Packed(Cursor<Vec<u8>>),
}

impl<R> Level<R> {
    /// What may have been read otherwise than was meant. Ask once the level has been read to its end.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = self.notes.clone();
        if let Content::Passing(_, Some(letters)) = &self.content {
            notes.extend(letters.note());
        }
        notes
    }
}

impl<R: Read> Level<R> {
    /// Reads the level to its end, as a floor.
    ///
    /// # Errors
    ///
    /// As for [`LevelReader::read`](super::LevelReader::read), and if it has been read already.
    pub fn read_floor(&mut self) -> Result<Floor, ReadError> {
        match mem::replace(&mut self.content, Content::Packed(Cursor::default())) {
            Content::Held(floor) => Ok(floor),
            content => {
                self.content = content;
                Reader::new().with_max_tiles(self.max_tiles).read(self)
            }
        }
    }
}

/// The bytes are for a [`Reader`]. Which of its formats they are in may change between releases.
impl<R: Read> Read for Level<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.content {
            Content::Passing(source, letters) => {
                let length = source.read(buffer)?;
                if let Some(letters) = letters {
                    letters.watch(&buffer[..length]);
                }
                Ok(length)
            }
            Content::Held(floor) => {
                const HEADER: usize = "P4\n2147483647 2147483647\n".len();
                let mut file = Vec::new();
                file.try_reserve_exact(HEADER + floor.rows() * floor.columns().div_ceil(8))?;
                write(&mut file, floor, Format::Pbm)?;
                self.content = Content::Packed(Cursor::new(file));
                self.read(buffer)
            }
            Content::Packed(file) => file.read(buffer),
        }
    }
}

impl<R> fmt::Debug for Level<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Level").field("notes", &self.notes())).finish_non_exhaustive()
    }
}
