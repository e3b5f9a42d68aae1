//! Writing a file whole or not at all.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;

use tempfile::{NamedTempFile, TempPath};

use crate::paths::{descriptor, is_stream, resolve};
use crate::sync;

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
    let Some(old) = open_existing(&path)? else {
        let mut draft = start_draft(&path, program, |path| File::create_new(path))?;
        write(draft.as_file_mut())?;
        sync(draft.as_file())?;
        return Ok(draft.into_temp_path().persist(path)?);
    };
    let mut draft = start_draft(&path, program, create_private)?;
    write(draft.as_file_mut())?;
    succeed(old, draft, &path)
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
        // To a pipe on Windows, the right to append means another thing.
        _ => File::options().write(true).append(cfg!(unix)).open(real),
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

/// Makes an empty file beside `path`, with a name of its own.
fn start_draft(
    path: &Path,
    program: &str,
    create: impl FnMut(&Path) -> io::Result<File>,
) -> io::Result<NamedTempFile> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name: String = name.chars().take(NAME_CHARACTERS).collect();
    tempfile::Builder::new()
        .prefix(&format!(".{name}.{program}-"))
        .suffix(".part")
        .make_in(path.with_file_name(""), create)
}

/// Makes a draft that is private until it has the old file's rights.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Nobody else can open it meanwhile, but it can be removed if the write fails.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(
        &mut options,
        winsafe::co::FILE_SHARE::DELETE.raw(),
    );
    options.read(true).write(true).create_new(true).open(path)
}

/// Gives the draft the old file's rights, and then its name.
#[cfg(not(windows))]
fn succeed(old: File, draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let has_rights = copy_rights(&old, draft.as_file()).is_ok();
    sync(draft.as_file())?;
    if has_rights {
        Ok(draft.into_temp_path().persist(path)?)
    } else {
        let (new, name) = draft.into_parts();
        keeping_on_failure(name, |_| overwrite(old, new))
    }
}

#[cfg(not(windows))]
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

/// Gives the draft the old file's rights and name, which `ReplaceFile` does in one call.
#[cfg(windows)]
fn succeed(old: File, draft: NamedTempFile, path: &Path) -> io::Result<()> {
    use winsafe::{ReplaceFile, co::REPLACEFILE};

    sync(draft.as_file())?;
    // The call wants both files closed.
    drop(old);
    keeping_on_failure(draft.into_temp_path(), |draft| {
        let names = path.to_str().zip(draft.to_str());
        if names
            .is_some_and(|(old, new)| ReplaceFile(old, new, None, REPLACEFILE::default()).is_ok())
        {
            return Ok(());
        }
        match open_existing(path)? {
            Some(old) => overwrite(old, File::open(draft)?),
            // The call can fail after it has removed the old file.
            None => std::fs::rename(draft, path),
        }
    })
}

/// Copies the draft into the old file, which keeps all its rights that way.
fn overwrite(mut old: File, mut draft: File) -> io::Result<()> {
    draft.rewind()?;
    let length = io::copy(&mut draft, &mut old)?;
    old.set_len(length)?;
    sync(&old)
}

/// Takes a step that harms the old file if it fails halfway. The draft is then left, and named.
fn keeping_on_failure(
    mut draft: TempPath,
    step: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    step(&draft).map_err(|error| {
        draft.disable_cleanup(true);
        let whole = draft.display();
        io::Error::new(error.kind(), format!("{error}; {whole} holds it whole"))
    })
}
