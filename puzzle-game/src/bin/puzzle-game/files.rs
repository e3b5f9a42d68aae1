//! Reading with a limit, and writing whole or not at all.

use std::{
    error::Error,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

const PICTURE_MEBIBYTES: u64 = 1024;

/// What went wrong, and with which file.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(.path))]
pub(crate) struct FileError {
    path: PathBuf,
    cause: Box<dyn Error + Send + Sync>,
}

impl FileError {
    pub(crate) fn at<E: Into<Box<dyn Error + Send + Sync>>>(path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self {
            path: path.into(),
            cause: cause.into(),
        }
    }
}

/// A file's name may hold a terminal's control codes.
pub(crate) fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}

pub(crate) fn picture_extension(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?;
    ["png", "jpg", "jpeg", "jfif", "bmp", "gif", "webp"]
        .into_iter()
        .find(|known| extension.eq_ignore_ascii_case(known))
}

pub(crate) fn read_picture(path: &Path) -> Result<Vec<u8>, FileError> {
    read(path, PICTURE_MEBIBYTES).map_err(FileError::at(path))
}

fn read(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let limit = mebibytes << 20;
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    // A pipe claims no length, so the reading is limited too.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(io::Error::other(format!(
            "the file is larger than the limit of {mebibytes} MiB"
        )));
    }
    Ok(bytes)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes).map_err(FileError::at(path))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing
        .as_ref()
        .is_some_and(|existing| !existing.is_file())
    {
        // A device or pipe is written to, never replaced.
        return fs::write(path, bytes);
    }
    // Follow a link, so that it stays one.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(Path::new("."));
    let create = |path: &Path| File::create_new(path);
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
