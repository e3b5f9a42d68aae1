//! Reading files with a limit, and naming them.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::app::platform::{Failure, FileKind, PlayerFile};
use crate::app::text::tr;

const PICTURE_MEBIBYTES: u64 = 2048;
const TEXT_MEBIBYTES: u64 = 64;

pub(super) fn failure(path: &Path) -> impl Fn(io::Error) -> Failure {
    Failure::of(printable(path))
}

/// A file's name may hold control codes, or turn the text round.
pub(super) fn printable(path: &Path) -> String {
    safe_output::printable(path.display())
}

pub(super) fn is_picture(path: &Path) -> bool {
    let known = ["png", "jpg", "jpeg", "jfif", "bmp", "gif", "webp"];
    path.extension().is_some_and(|extension| {
        known
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    })
}

/// Where the account keeps such files, if it has a place for them.
pub(super) fn usual_folder(kind: FileKind) -> Option<PathBuf> {
    let folder = match kind {
        FileKind::Picture => dirs::picture_dir(),
        FileKind::Save | FileKind::Scores => dirs::download_dir(),
    };
    folder.filter(|folder| folder.is_dir())
}

pub(super) fn player_file(path: PathBuf) -> PlayerFile {
    PlayerFile {
        name: printable(path.file_name().map_or(&path, Path::new)),
        read: Box::new(move || read_up_to(&path, PICTURE_MEBIBYTES).map_err(failure(&path))),
    }
}

/// Reads from the data folder, where a pipe would never end.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other(tr!("error-not-a-file")));
    }
    read_up_to(
        path,
        if is_picture(path) {
            PICTURE_MEBIBYTES
        } else {
            TEXT_MEBIBYTES
        },
    )
}

fn read_up_to(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let limit = mebibytes << 20;
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    // A pipe claims no length, so the reading is limited too.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(io::Error::other(tr!(
            "error-file-size",
            mebibytes = mebibytes
        )));
    }
    Ok(bytes)
}

/// Makes an empty file under a name that nothing in the folder has.
pub(super) fn claim(folder: &Path, stem: &str, extension: &str) -> io::Result<PathBuf> {
    let plain = |letter: char| {
        if letter.is_alphanumeric() || letter == ' ' {
            letter
        } else {
            '-'
        }
    };
    let stem: String = stem.chars().map(plain).collect();
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2_u32.. {
        match File::create_new(&path) {
            Ok(_) => break,
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) => path = folder.join(format!("{stem}-{number}.{extension}")),
        }
    }
    Ok(path)
}
