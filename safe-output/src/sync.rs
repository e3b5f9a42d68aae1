//! Flushing a file to its disk.

use std::fs::File;
use std::io;

/// As [`File::sync_all`], but a file system that cannot flush so thoroughly does what it can.
///
/// On macOS `sync_all` asks the drive to empty its own cache, which an SMB share refuses.
///
/// # Errors
/// If the data could not be written, for example because the disk is full.
///
/// ```
/// safe_output::sync(&tempfile::tempfile()?)?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn sync(file: &File) -> io::Result<()> {
    let result = file.sync_all();
    #[cfg(unix)]
    let result = or_if_unsupported(result, || {
        or_if_unsupported(rustix::fs::fsync(file).map_err(Into::into), || Ok(()))
    });
    result
}

#[cfg(unix)]
fn or_if_unsupported(
    result: io::Result<()>,
    otherwise: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    use rustix::io::Errno;

    // `ErrorKind::Unsupported` does not cover macOS's `ENOTSUP`.
    let refusals = [
        Errno::NOTSUP,
        Errno::OPNOTSUPP,
        Errno::NOSYS,
        Errno::NOTTY,
        Errno::INVAL,
    ];
    result.or_else(|error| match Errno::from_io_error(&error) {
        Some(code) if refusals.contains(&code) => otherwise(),
        _ => Err(error),
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::fd::OwnedFd;

    use rustix::io::Errno;

    use super::*;

    #[test]
    fn what_cannot_be_flushed_is_no_failure() {
        let pipe = File::from(OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err());
        sync(&pipe).unwrap();
    }

    #[test]
    fn only_a_refusal_is_forgiven() {
        let forgiven = |code: Errno| or_if_unsupported(Err(code.into()), || Ok(())).is_ok();
        assert!(forgiven(Errno::NOTSUP));
        assert!(
            ![Errno::IO, Errno::NOSPC, Errno::DQUOT]
                .into_iter()
                .any(forgiven)
        );
    }
}
