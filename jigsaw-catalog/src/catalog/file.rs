//! Catalogs on disk: whole or not at all, and one writer at a time.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{string::String, vec::Vec};

use super::sheet::delimited::{self, Dialect};
use super::sheet::{Limit, disk};
use super::{Catalog, CatalogError, Options, Source};

/// The kinds of file that a catalog is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileFormat {
    /// Delimited text in the dialect that the catalog came in, or else UTF-8 with commas.
    Csv,
    /// Text with tabs.
    Tsv,
    /// An Excel workbook.
    Xlsx,
}

impl FileFormat {
    /// The format that a path asks for, for a catalog from this source.
    fn of(path: &Path, source: &Source) -> Result<Self, CatalogError> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let own = match source {
            Source::Workbook(workbook) => workbook.extension(),
            _ => "xlsx",
        };
        match extension.to_str() {
            _ if extension == own => Ok(Self::Xlsx),
            Some("xlsx") => Err(CatalogError::WorkbookExtension { extension: own }),
            Some("tsv" | "tab") => Ok(Self::Tsv),
            Some(
                "xls" | "xlsb" | "xlsm" | "xltx" | "xltm" | "ods" | "numbers" | "json" | "pdf",
            ) => Err(CatalogError::Unsupported {
                kind: "writing a file with that extension",
            }),
            _ => Ok(Self::Csv),
        }
    }
}

/// What writing a file did besides.
///
/// ```
/// use jigsaw_catalog::catalog::{Catalog, NewPuzzle, Options};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("shelf.xlsx");
/// assert_eq!(Catalog::new().save(&path)?.backup(), None);
///
/// let owl = NewPuzzle::new("Tiny owl", Default::default());
/// let add = |catalog: &mut Catalog| catalog.add(&owl).map(drop);
/// let ((), saved) = Catalog::update(&path, &path, &Options::new(), add)?;
/// assert!(saved.backup().unwrap().ends_with("shelf.jigsaw-catalog-backup-1.xlsx"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    backup: Option<PathBuf>,
}

impl Saved {
    /// Where the file that was replaced is kept.
    #[must_use]
    pub fn backup(&self) -> Option<&Path> {
        self.backup.as_deref()
    }
}

impl Catalog {
    /// Reads a file. See [`from_bytes`](Self::from_bytes).
    ///
    /// # Errors
    /// If the file cannot be read, or is no catalog.
    pub fn open(path: impl AsRef<Path>, options: &Options) -> Result<Self, CatalogError> {
        let path = path.as_ref();
        let unreadable = |cause| CatalogError::Read {
            path: path.into(),
            cause,
        };
        let file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        let size = size.try_into().unwrap_or(usize::MAX);
        Limit::FILE_BYTES.check(size)?;
        Self::from_bytes(&read_to_limit(file, size).map_err(unreadable)?, options)
    }

    /// Reads a stream, such as standard input. See [`from_bytes`](Self::from_bytes).
    ///
    /// # Errors
    /// If the stream fails, or is no catalog.
    pub fn from_reader(reader: impl Read, options: &Options) -> Result<Self, CatalogError> {
        let unreadable = |cause| CatalogError::Read {
            path: "the input".into(),
            cause,
        };
        Self::from_bytes(&read_to_limit(reader, 0).map_err(unreadable)?, options)
    }

    /// The catalog as a file.
    ///
    /// In the format that it was read from, all but the edited cells are copied as they were.
    ///
    /// # Errors
    /// If new text does not fit the file's encoding, or a limit is passed.
    pub fn to_bytes(&self, format: FileFormat) -> Result<Vec<u8>, CatalogError> {
        let Self { sheet, layout, .. } = self;
        let bytes = match (format, &self.source) {
            (FileFormat::Xlsx, Source::Workbook(workbook)) => workbook.write(sheet, layout.header),
            (FileFormat::Xlsx, _) => self.to_new_workbook(),
            _ if let Some(dialect) = self.kept_dialect(format) => {
                delimited::write(sheet, dialect, true)
            }
            (FileFormat::Csv, _) => delimited::write(sheet, &Dialect::plain(b','), false),
            (FileFormat::Tsv, _) => delimited::write(sheet, &Dialect::plain(b'\t'), false),
        }?;
        // A file that could not be opened again would be as good as lost.
        Limit::FILE_BYTES.check(bytes.len())?;
        Ok(bytes)
    }

    /// The catalog as [`FileFormat::Csv`] before it is encoded, for showing on a screen.
    #[must_use]
    pub fn to_text(&self) -> String {
        match &self.source {
            Source::Delimited(dialect) => delimited::to_text(&self.sheet, dialect, true),
            _ => delimited::to_text(&self.sheet, &Dialect::plain(b','), false),
        }
    }

    /// Writes a file, whole or not at all: xlsx or TSV if its extension says so, or else CSV.
    ///
    /// A workbook with macros is written as xlsm. A copy of the file that is replaced is kept beside
    /// it if that is a workbook, or if a puzzle was edited or removed. Text with accents gets the byte
    /// order mark that Excel needs, unless its file had accents already.
    ///
    /// To change a file that others may be changing too, use [`update`](Self::update).
    ///
    /// # Errors
    /// As for [`to_bytes`](Self::to_bytes), or if the file cannot be written or is open in a spreadsheet.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Saved, CatalogError> {
        let path = path.as_ref();
        self.save_as(path, FileFormat::of(path, &self.source)?)
    }

    /// Reads `from`, changes it and saves it as `to`, which is usually the same file.
    ///
    /// A lock is held throughout, so updates from any number of threads or processes all land. When
    /// both are the same file and it is missing or empty, the catalog starts as [`new`](Self::new).
    /// The lock may cover the whole folder of `to`, so `change` must not itself call `update` there.
    ///
    /// # Errors
    /// As for [`open`](Self::open) and [`save`](Self::save), and whatever `change` returns.
    /// After an error no file has changed.
    ///
    /// ```
    /// use jigsaw_catalog::catalog::{Catalog, NewPuzzle, Options};
    /// use jigsaw_catalog::Facts;
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("puzzles.csv");
    /// let owl = NewPuzzle::new("Tiny owl", Facts { pieces: Some(49), ..Facts::default() });
    /// let (row, _) = Catalog::update(&path, &path, &Options::new(), |catalog| Ok(catalog.add(&owl)?.row()))?;
    /// assert_eq!(row, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn update<T>(
        from: impl AsRef<Path>,
        to: impl AsRef<Path>,
        options: &Options,
        change: impl FnOnce(&mut Self) -> Result<T, CatalogError>,
    ) -> Result<(T, Saved), CatalogError> {
        let (from, to) = (from.as_ref(), to.as_ref());
        let unwritable = |cause| CatalogError::Write {
            path: to.into(),
            cause,
        };
        let _lock = disk::lock(to).map_err(unwritable)?;
        let real = |path| safe_output::resolve(path).ok();
        let in_place = real(from).is_some_and(|source| Some(source) == real(to));

        let (mut catalog, existed) = match Self::open(from, options) {
            Ok(catalog) => (catalog, true),
            Err(error) if in_place && is_absence(&error) => (
                Self {
                    options: options.clone(),
                    ..Self::new()
                },
                false,
            ),
            Err(error) => return Err(error),
        };
        // A file keeps its kind and its dialect, whatever its name suggests.
        let format = match catalog.source {
            _ if !(in_place && existed) => FileFormat::of(to, &catalog.source)?,
            Source::Workbook(_) => FileFormat::Xlsx,
            _ => FileFormat::Csv,
        };
        let result = change(&mut catalog)?;
        Ok((result, catalog.save_as(to, format)?))
    }

    fn save_as(&self, path: &Path, format: FileFormat) -> Result<Saved, CatalogError> {
        if let Some(lock) = disk::spreadsheet_lock(path) {
            return Err(CatalogError::OpenElsewhere { lock });
        }
        let mut bytes = self.to_bytes(format)?;
        // Excel reads UTF-8 only behind a byte order mark. A file that has done without stays so.
        let has_own_encoding = self
            .kept_dialect(format)
            .is_some_and(Dialect::shows_encoding);
        let is_plain = format == FileFormat::Xlsx || has_own_encoding || bytes.is_ascii();
        if !is_plain && !safe_output::is_stream(path) {
            bytes.splice(..0, "\u{feff}".bytes());
            Limit::FILE_BYTES.check(bytes.len())?;
        }
        let backup = disk::replace(path, &bytes, self.has_lost_values).map_err(|cause| {
            CatalogError::Write {
                path: path.into(),
                cause,
            }
        })?;
        Ok(Saved { backup })
    }

    /// The dialect that the catalog came in, if it is written in that one as this format.
    fn kept_dialect(&self, format: FileFormat) -> Option<&Dialect> {
        match (format, &self.source) {
            (FileFormat::Csv, Source::Delimited(dialect)) => Some(dialect),
            (FileFormat::Tsv, Source::Delimited(dialect)) if dialect.delimiter == b'\t' => {
                Some(dialect)
            }
            _ => None,
        }
    }
}

/// Whether there is no file, or one with nothing but white space to lose.
fn is_absence(error: &CatalogError) -> bool {
    match error {
        CatalogError::Read { cause, .. } => cause.kind() == ErrorKind::NotFound,
        other => matches!(other, CatalogError::Empty),
    }
}

/// Reads one byte more than a catalog may have, so that an endless stream is refused.
fn read_to_limit(reader: impl Read, expected: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected)?;
    reader
        .take(Limit::FILE_BYTES.most as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
