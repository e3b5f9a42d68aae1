//! Writing a file whole or not at all.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::paths::{descriptor, is_stream, resolve};

/// Leaves room for the rest of a draft's name within 255 bytes, at four bytes a character.
const NAME_CHARACTERS: usize = 48;

/// Has `write` write the file at `path`, as the [crate's docs](crate#replacing-a-file) describe and
/// show. The draft's name includes `program`. There is no buffer between `write` and the file.
///
/// # Errors
/// If `write` fails, or the file is read-only or cannot be written.
pub fn replace(
    path: impl AsRef<Path>,
    program: &str,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = resolve(path)?;
    if is_stream(&path) {
        return write(&mut open_stream(&path)?);
    }
    let old = open_existing(&path)?;
    let mut draft = start_draft(&path, program, old.is_some())?;
    let irreplaceable = old.filter(|old| copy_rights(old, draft.as_file()).is_err());
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    match irreplaceable {
        None => draft.persist(path).map(drop).map_err(io::Error::from),
        Some(old) => overwrite(old, draft),
    }
}

fn open_stream(real: &Path) -> io::Result<File> {
    // Opened afresh, a stream would lose its place in a file, and later output would overwrite ours.
    #[cfg(unix)]
    use std::os::fd::AsFd;
    match descriptor(real) {
        #[cfg(unix)]
        Some(1) => io::stdout().as_fd().try_clone_to_owned().map(File::from),
        #[cfg(unix)]
        Some(2) => io::stderr().as_fd().try_clone_to_owned().map(File::from),
        _ => File::options().append(true).open(real),
    }
}

/// Renaming would ask only the folder's leave, so this asks the file's.
fn open_existing(path: &Path) -> io::Result<Option<File>> {
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Ok(old) if old.permissions().readonly() => Err(io::Error::new(
            ErrorKind::PermissionDenied,
            "the file is read-only",
        )),
        _ => File::options().write(true).open(path).map(Some),
    }
}

/// A private draft stays so until it is given the old file's rights. Others get the usual ones.
fn start_draft(path: &Path, program: &str, private: bool) -> io::Result<NamedTempFile> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name: String = name.chars().take(NAME_CHARACTERS).collect();
    let (prefix, folder) = (format!(".{name}.{program}-"), path.with_file_name(""));
    let mut builder = tempfile::Builder::new();
    builder.prefix(&prefix).suffix(".part");
    if private {
        builder.tempfile_in(folder)
    } else {
        builder.make_in(folder, |path| File::create_new(path))
    }
}

fn copy_rights(old: &File, new: &File) -> io::Result<()> {
    let wanted = old.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        use xattr::FileExt;

        fchown(new, Some(wanted.uid()), Some(wanted.gid()))?;
        for name in old.list_xattr().into_iter().flatten() {
            if let Ok(Some(value)) = old.get_xattr(&name) {
                // Some are the system's own to set.
                let _ = new.set_xattr(name, &value);
            }
        }
    }
    new.set_permissions(wanted.permissions())
}

/// Copies the draft into the old file, which keeps all its rights that way.
fn overwrite(mut old: File, mut draft: NamedTempFile) -> io::Result<()> {
    let mut copy = || {
        draft.rewind()?;
        let length = io::copy(draft.as_file_mut(), &mut old)?;
        old.set_len(length)?;
        old.sync_all()
    };
    copy().map_err(|error| {
        draft.disable_cleanup(true);
        let whole = draft.path().display();
        io::Error::new(error.kind(), format!("{error}; {whole} holds it whole"))
    })
}
