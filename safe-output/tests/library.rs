//! What only the library can show. On Unix the programs run the list in `cases`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

fn old_file(name: impl AsRef<Path>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join(name);
    fs::write(&path, "old and long").unwrap();
    (folder, path)
}

fn write_new(path: impl AsRef<Path>) -> io::Result<()> {
    safe_output::replace(path, "test", |out| out.write_all(b"new"))
}

/// The content of each file in a folder, so that a draft left behind shows.
fn contents(folder: &TempDir) -> Vec<String> {
    let read = |entry: io::Result<fs::DirEntry>| fs::read_to_string(entry.unwrap().path()).unwrap();
    let mut contents: Vec<_> = fs::read_dir(folder).unwrap().map(read).collect();
    contents.sort();
    contents
}

#[test]
fn the_draft_takes_the_files_place() {
    for name in ["hall.txt", "Búho y 🧩.txt", &"n".repeat(255)] {
        let (folder, path) = old_file(name);
        fs::hard_link(&path, folder.path().join("link")).unwrap();
        write_new(&path).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(contents(&folder), ["new", "old and long"]);
    }
}

#[test]
fn a_failed_write_leaves_only_the_old_file() {
    let (folder, path) = old_file("hall.txt");
    for path in [path, folder.path().join("unmade")] {
        let failed = safe_output::replace(path, "test", |out| {
            out.write_all(b"half")?;
            Err(io::Error::other("out of ideas"))
        });
        assert_eq!(failed.unwrap_err().to_string(), "out of ideas");
        assert_eq!(contents(&folder), ["old and long"]);
    }
}

#[test]
fn a_read_only_file_is_refused() {
    let (folder, path) = old_file("hall.txt");
    let usual = path.metadata().unwrap().permissions();
    let mut read_only = usual.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    let refusal = write_new(&path).unwrap_err();
    assert_eq!(refusal.to_string(), "the file is read-only");
    assert_eq!(contents(&folder), ["old and long"]);
    fs::set_permissions(&path, usual).unwrap();
}

#[test]
fn the_null_device_is_written_to() {
    write_new(if cfg!(windows) { "NUL" } else { "/dev/null" }).unwrap();
}

#[cfg(windows)]
#[test]
fn a_file_that_may_not_be_removed_is_written_into() {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARE_READ_AND_WRITE: u32 = 3;
    let (folder, path) = old_file("hall.txt");
    let mut options = fs::File::options();
    let held = options
        .read(true)
        .share_mode(SHARE_READ_AND_WRITE)
        .open(&path)
        .unwrap();
    write_new(&path).unwrap();
    assert_eq!(io::read_to_string(held).unwrap(), "new");
    // Wine's `ReplaceFile` leaves an empty file of its own when it fails.
    assert_eq!(contents(&folder).concat(), "new");
}

#[cfg(unix)]
#[test]
fn extended_attributes_survive() {
    let (_folder, path) = old_file("tagged");
    // Not every file system has them.
    let tag = xattr::set(&path, "user.tag", b"red")
        .ok()
        .map(|()| b"red".to_vec());
    write_new(&path).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(xattr::get(&path, "user.tag").ok().flatten(), tag);
}

#[test]
fn a_folder_is_neither_replaced_nor_taken_for_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path().to_owned(), folder.path().join("unmade/")] {
        assert!(write_new(path).is_err());
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
