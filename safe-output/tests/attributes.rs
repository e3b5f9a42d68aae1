//! What only the library can show. The programs run the list in `cases`.

#![cfg(unix)]

#[test]
fn extended_attributes_survive() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("tagged");
    std::fs::write(&path, "old").unwrap();
    // Not every file system has them.
    let tag = xattr::set(&path, "user.tag", b"red")
        .ok()
        .map(|()| b"red".to_vec());
    safe_output::replace(&path, "test", |out| out.write_all(b"new")).unwrap();
    assert_eq!(std::fs::read(&path).unwrap(), b"new");
    assert_eq!(xattr::get(&path, "user.tag").ok().flatten(), tag);
}

#[test]
fn a_folder_is_neither_replaced_nor_taken_for_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path().to_owned(), folder.path().join("unmade/")] {
        assert!(safe_output::replace(path, "test", |out| out.write_all(b"new")).is_err());
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
