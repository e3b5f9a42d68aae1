//! Files on disk: one writer at a time, and a backup of what would be lost.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{ffi::OsString, format, vec::Vec};

const PROGRAM: &str = "jigsaw-catalog";

/// How many backups of one file are kept.
const MOST_BACKUPS: usize = 10;

/// How an xlsx or ods file starts, and how an xls or a password-protected one does.
const WORKBOOK_MARKS: [&[u8; 4]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// Waits for the right to change a file, which lasts until the result is dropped.
///
/// The file itself cannot carry the lock, since each write replaces it. Its folder can on most
/// systems, which leaves nothing behind. Elsewhere a hidden file beside it does.
pub(in crate::catalog) fn lock(path: &Path) -> io::Result<Option<File>> {
    if safe_output::is_stream(path) {
        return Ok(None);
    }
    let target = safe_output::resolve(path)?;
    let locked = |file: File| file.lock().map(|()| Some(file));
    File::open(target.with_file_name(""))
        .and_then(locked)
        .or_else(|_| {
            let mut name = OsString::from(".");
            name.extend([target.file_name().unwrap_or_default(), ".lock".as_ref()]);
            let mut options = File::options();
            options.create(true).truncate(false).write(true);
            options.open(target.with_file_name(name)).and_then(locked)
        })
}

/// The lock file by which Excel or LibreOffice shows that it has a file open.
pub(in crate::catalog) fn spreadsheet_lock(path: &Path) -> Option<PathBuf> {
    let target = safe_output::resolve(path)
        .ok()
        .filter(|target| target.is_file())?;
    let mut locks = [["~$", ""], [".~lock.", "#"]]
        .into_iter()
        .map(|[before, after]| {
            let name = [
                before.as_ref(),
                target.file_name().unwrap_or_default(),
                after.as_ref(),
            ];
            target.with_file_name(OsString::from_iter(name))
        });
    locks.find(|lock| lock.exists())
}

/// Writes a file whole or not at all, and says where its backup is. A workbook always gets one,
/// and a text file if it `loses_values`.
pub(in crate::catalog) fn replace(
    path: &Path,
    bytes: &[u8],
    loses_values: bool,
) -> io::Result<Option<PathBuf>> {
    if !needs_backup(path, bytes, loses_values)? {
        return safe_output::replace(path, PROGRAM, |out| out.write_all(bytes)).map(|()| None);
    }
    let backups = Backups::of(path)?;
    // Only a file that may be replaced gets a backup, so a refusal leaves nothing behind.
    let mut backup = None;
    safe_output::replace(path, PROGRAM, |out| {
        out.write_all(bytes)?;
        backups.add().map(|made| backup = Some(made))
    })?;
    backups.remove_oldest();
    Ok(backup)
}

fn needs_backup(path: &Path, bytes: &[u8], loses_values: bool) -> io::Result<bool> {
    if safe_output::is_stream(path) || !path.is_file() {
        return Ok(false);
    }
    let (mut old, mut start) = (File::open(path)?, [0; 4]);
    if !loses_values && (old.read_exact(&mut start).is_err() || !WORKBOOK_MARKS.contains(&&start)) {
        return Ok(false);
    }
    Ok(old.metadata()?.len() != bytes.len() as u64 || fs::read(path)? != bytes)
}

/// The backups of one file, such as `shelf.jigsaw-catalog-backup-7.xlsx`, beside it.
struct Backups {
    original: PathBuf,
    /// What stands before and after a backup's number.
    before: OsString,
    after: OsString,
    /// In order.
    numbers: Vec<u32>,
}

impl Backups {
    fn of(path: &Path) -> io::Result<Self> {
        let original = if path.is_symlink() {
            safe_output::resolve(path)?
        } else {
            path.into()
        };
        let mut before = OsString::from(original.file_stem().unwrap_or_default());
        before.push(format!(".{PROGRAM}-backup-"));
        let mut after = OsString::new();
        if let Some(extension) = original.extension() {
            after.extend([".".as_ref(), extension]);
        }
        let number = |name: OsString| {
            let rest = name
                .as_encoded_bytes()
                .strip_prefix(before.as_encoded_bytes())?;
            str::from_utf8(rest.strip_suffix(after.as_encoded_bytes())?)
                .ok()?
                .parse()
                .ok()
        };
        let neighbours = fs::read_dir(original.with_file_name("."))?.flatten();
        let mut numbers: Vec<_> = neighbours
            .filter_map(|file| number(file.file_name()))
            .collect();
        numbers.sort_unstable();
        Ok(Self {
            original,
            before,
            after,
            numbers,
        })
    }

    fn path(&self, number: u64) -> PathBuf {
        let mut name = self.before.clone();
        name.push(format!("{number}"));
        name.push(&self.after);
        self.original.with_file_name(name)
    }

    fn add(&self) -> io::Result<PathBuf> {
        let mut number = u64::from(self.numbers.last().copied().unwrap_or(0));
        loop {
            number += 1;
            let path = self.path(number);
            match copy(&self.original, &path) {
                Ok(()) => return Ok(path),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => {
                    let message = format!("cannot keep a backup as {}: {error}", path.display());
                    return Err(io::Error::new(error.kind(), message));
                }
            }
        }
    }

    /// Makes up for the one that was added.
    fn remove_oldest(&self) {
        for &number in self.numbers.iter().rev().skip(MOST_BACKUPS - 1) {
            // One that cannot be removed is only clutter.
            let _ = fs::remove_file(self.path(number.into()));
        }
    }
}

/// Copies a file to a new one, which nobody can read who could not read the original.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = File::open(from)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut copy = options.write(true).create_new(true).open(to)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};

        let about = original.metadata()?;
        // If it cannot be given away, it stays private.
        let _ = fchown(&copy, Some(about.uid()), Some(about.gid()))
            .and_then(|()| copy.set_permissions(about.permissions()));
    }
    let copied = io::copy(&mut original, &mut copy).and_then(|_| safe_output::sync(&copy));
    copied.inspect_err(|_| drop(fs::remove_file(to)))
}
