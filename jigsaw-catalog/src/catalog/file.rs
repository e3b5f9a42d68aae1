//! Catalogs on disk: whole or not at all, and one writer at a time.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::{ffi::OsString, string::String, vec::Vec};

use super::sheet::delimited::{self, Dialect};
use super::sheet::{Limit, xlsx};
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
    fn of(path: &Path) -> Result<Self, CatalogError> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("xlsx") => Ok(Self::Xlsx),
            Some("tsv" | "tab") => Ok(Self::Tsv),
            Some("xls" | "xlsb" | "xlsm" | "ods" | "numbers" | "json" | "pdf") => {
                Err(CatalogError::Unsupported {
                    kind: "writing a file with that extension",
                })
            }
            _ => Ok(Self::Csv),
        }
    }
}

/// What writing a file did besides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    backup: Option<PathBuf>,
}

impl Saved {
    /// Where the workbook that was replaced is kept.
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
        Limit::FILE_BYTES.check(size.try_into().unwrap_or(usize::MAX))?;
        Self::from_bytes(&read_to_limit(file).map_err(unreadable)?, options)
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
        Self::from_bytes(&read_to_limit(reader).map_err(unreadable)?, options)
    }

    /// The catalog as a file.
    ///
    /// In the format that it was read from, all but the edited cells are copied as they were.
    ///
    /// # Errors
    /// If new text does not fit a Windows-1252 file, or a limit is passed.
    pub fn to_bytes(&self, format: FileFormat) -> Result<Vec<u8>, CatalogError> {
        let Self { sheet, layout, .. } = self;
        let bytes = match (format, &self.source) {
            (FileFormat::Xlsx, Source::Workbook(workbook)) => {
                xlsx::patch::write(sheet, layout.header, workbook)
            }
            (FileFormat::Xlsx, _) => xlsx::new::write(sheet, layout.header),
            (FileFormat::Csv, Source::Delimited(dialect)) => delimited::write(sheet, dialect, true),
            (FileFormat::Tsv, Source::Delimited(dialect)) if dialect.delimiter == b'\t' => {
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
    /// To change a file that others may be changing too, use [`update`](Self::update).
    ///
    /// # Errors
    /// As for [`to_bytes`](Self::to_bytes), or if the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), CatalogError> {
        self.save_with_report(path).map(drop)
    }

    /// As [`save`](Self::save), and tells where the backup is.
    ///
    /// # Errors
    /// As for [`save`](Self::save).
    pub fn save_with_report(&self, path: impl AsRef<Path>) -> Result<Saved, CatalogError> {
        let path = path.as_ref();
        self.save_as(path, FileFormat::of(path)?)
    }

    /// Reads `from`, changes it and saves it as `to`, which is usually the same file.
    ///
    /// A lock is held throughout, so updates from any number of threads or processes all land. When
    /// both are the same file and it is missing or empty, the catalog starts as [`new`](Self::new).
    /// The lock may cover the whole folder of `to`, so `change` must not itself call `update` there.
    ///
    /// # Errors
    /// As for [`open`](Self::open) and [`save`](Self::save), whatever `change` returns, and
    /// [`CatalogError::WorkbookInPlace`] rather than replace the workbook that was read. After an
    /// error no file has changed.
    ///
    /// ```
    /// use jigsaw_catalog::catalog::{Catalog, NewPuzzle, Options};
    /// use jigsaw_catalog::Facts;
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("puzzles.csv");
    /// let owl = NewPuzzle::new("Tiny owl", Facts { pieces: Some(49), ..Facts::default() });
    /// let row = Catalog::update(&path, &path, &Options::new(), |catalog| Ok(catalog.add(&owl)?.row()))?;
    /// assert_eq!(row, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn update<T>(
        from: impl AsRef<Path>,
        to: impl AsRef<Path>,
        options: &Options,
        change: impl FnOnce(&mut Self) -> Result<T, CatalogError>,
    ) -> Result<T, CatalogError> {
        Self::update_with_report(from, to, options, change).map(|(result, _)| result)
    }

    /// As [`update`](Self::update), and tells where the backup is.
    ///
    /// # Errors
    /// As for [`update`](Self::update).
    pub fn update_with_report<T>(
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
        let target = resolve(to).map_err(unwritable)?;
        let in_place = resolve(from).is_ok_and(|source| source == target);
        let _lock = lock(&target).map_err(unwritable)?;

        let (mut catalog, existed) = match Self::open(from, options) {
            Ok(catalog) => (catalog, true),
            Err(error) if in_place && is_absence(&error) => (
                Self {
                    strips: options.strips,
                    ..Self::new()
                },
                false,
            ),
            Err(error) => return Err(error),
        };
        let format = match catalog.worksheet() {
            _ if !(in_place && existed) => FileFormat::of(to)?,
            Some(_) => return Err(CatalogError::WorkbookInPlace { path: from.into() }),
            // A file keeps its dialect, whatever its name suggests.
            None => FileFormat::Csv,
        };
        let result = change(&mut catalog)?;
        Ok((result, catalog.save_as(to, format)?))
    }

    fn save_as(&self, path: &Path, format: FileFormat) -> Result<Saved, CatalogError> {
        replace(path, &self.to_bytes(format)?)
            .map(|()| Saved::default())
            .map_err(|cause| CatalogError::Write {
                path: path.into(),
                cause,
            })
    }
}

fn is_absence(error: &CatalogError) -> bool {
    match error {
        CatalogError::Read { cause, .. } => cause.kind() == ErrorKind::NotFound,
        other => matches!(other, CatalogError::Empty),
    }
}

/// Reads one byte more than a catalog may have, so that an endless stream is refused.
fn read_to_limit(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader
        .take(Limit::FILE_BYTES.most as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The real path of a file that need not exist yet, so that a link is written through.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    match path.canonicalize() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let folder = folder_of(path).canonicalize()?;
            match fs::read_link(path) {
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(folder.join(path.file_name().ok_or(error)?)),
            }
        }
        resolved => resolved,
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."))
}

/// Waits for the right to change a file, which lasts until the result is dropped.
///
/// The file itself cannot carry the lock, since each write replaces it. Its folder can on most
/// systems, which leaves nothing behind. Elsewhere a hidden file beside it does.
fn lock(target: &Path) -> io::Result<File> {
    let locked = |file: File| file.lock().map(|()| file);
    File::open(folder_of(target)).and_then(locked).or_else(|_| {
        let mut name = OsString::from(".");
        name.extend([target.file_name().unwrap_or_default(), ".lock".as_ref()]);
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(target.with_file_name(name));
        file.and_then(locked)
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A pipe or a device is written to, never replaced.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(
                ErrorKind::PermissionDenied,
                "the file is read-only",
            ));
        }
        _ => {}
    }
    let target = resolve(path)?;
    // Made like any new file, so it gets the usual permissions rather than a temporary file's.
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(&target), |path| File::create_new(path))?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft
        .persist(target)
        .map(drop)
        .map_err(|failure| failure.error)
}
