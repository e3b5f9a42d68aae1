//! What a path really names.

use std::io;
use std::path::{self, Component, Path, PathBuf, Prefix};
use std::{fs, process};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The real path of a file that need not exist yet. Links are followed, except those that stand for
/// an open stream, such as `/dev/stdout`.
///
/// # Errors
/// If its folder does not exist, or its links go round in a circle.
///
/// ```
/// let here = std::env::current_dir()?.canonicalize()?;
/// assert_eq!(safe_output::resolve("./new.txt")?, here.join("new.txt"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn resolve(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    if is_windows_device(&path) {
        return Ok(path);
    }
    for _ in 0..MOST_LINKS {
        let names_folder = path.to_string_lossy().ends_with(path::is_separator);
        let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_folder)
        else {
            return path.canonicalize();
        };
        let folder = folder.canonicalize()?;
        path = folder.join(name);
        match fs::read_link(&path) {
            Ok(target) if descriptor(&path).is_none() => path = folder.join(target),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whether a path names a pipe, a device or an open stream, which is written to and never replaced.
///
/// ```
/// assert!(!safe_output::is_stream("Cargo.toml") && !safe_output::is_stream("new.txt"));
/// assert_eq!(safe_output::is_stream("/dev/stdout"), cfg!(unix));
/// assert_eq!(safe_output::is_stream("NUL"), cfg!(windows));
/// ```
pub fn is_stream(path: impl AsRef<Path>) -> bool {
    resolve(&path).is_ok_and(|real| descriptor(&real).is_some() || is_windows_device(&real))
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Whether two paths lead to one ordinary file that exists.
///
/// ```
/// assert!(safe_output::same_file("Cargo.toml", "src/../Cargo.toml"));
/// assert!(!safe_output::same_file("Cargo.toml", "README.md"));
/// ```
pub fn same_file(one: impl AsRef<Path>, other: impl AsRef<Path>) -> bool {
    let real = |path: &Path| path.canonicalize().ok().filter(|real| real.is_file());
    real(one.as_ref()).is_some_and(|one| Some(one) == real(other.as_ref()))
}

/// Whether an absolute path is like `\\.\NUL`, which `NUL` stands for, or `\\.\pipe\name`.
fn is_windows_device(path: &Path) -> bool {
    let Some(Component::Prefix(prefix)) = path.components().next() else {
        return false;
    };
    matches!(prefix.kind(), Prefix::DeviceNS(name)
        if path.file_name().is_none() || name.eq_ignore_ascii_case("pipe"))
}

/// The number of the open stream that a resolved path stands for.
pub(crate) fn descriptor(real: &Path) -> Option<u32> {
    let folder = real.parent()?;
    let is_listing = folder == "/dev/fd" || *folder == *format!("/proc/{}/fd", process::id());
    real.file_name()?
        .to_str()?
        .parse()
        .ok()
        .filter(|_| is_listing)
}
