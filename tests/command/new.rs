//! Building the new cart takes the WebAssembly target, so `make examples` does that.

use crate::support::*;
use std::{fs, path::Path};

#[test]
fn new_copies_the_whole_sdk() {
    let folder = Folder::new();
    folder.pocket565("new games/first").expect(0, &["cargo rom", "rustup target add"]);
    let mut paths =
        ["src", "assets/src", "builder/src", "macros/src"].map(|name| Path::new("console/sdk").join(name)).to_vec();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let copy = folder.path("games/first").join(path.strip_prefix("console").unwrap());
            assert!(fs::read(copy).ok() == fs::read(&path).ok(), "{} is stale: run `make template`", path.display());
        }
    }
}

#[test]
fn new_refuses_a_folder_that_is_not_empty() {
    let folder = Folder::new();
    folder.write("mine/.notes", "keep");
    folder.pocket565("new mine").expect(2, &["mine", "not empty"]);
    folder.pocket565("new mine/.notes").expect(2, &[".notes"]);
    assert_eq!(folder.path("mine").read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_failed_new_leaves_nothing_in_the_way_of_the_next() {
    let folder = Folder::new();
    fs::create_dir(folder.path("empty")).unwrap();
    for dir in ["games/first", "empty"] {
        folder.pocket565_on_full_disk(&format!("new {dir}")).expect(2, &["cannot start a cart in", dir]);
        assert_eq!(folder.names(), ["empty"]);
    }
    folder.pocket565("new empty").expect(0, &[]);
}

#[test]
fn the_folders_name_is_the_title_as_far_as_it_fits() {
    let folder = Folder::new();
    let long = format!("x{}", "é".repeat(60));
    for (name, title) in [("zoé's", "zoé's"), (&long, &long[..99])] {
        fs::create_dir(folder.path(name)).unwrap();
        outcome(folder.command(POCKET565).args(["new", "."]).current_dir(folder.path(name))).expect(0, &[]);
        assert!(folder.text(&format!("{name}/src/lib.rs")).ends_with(&format!("cart!(Game, title = \"{title}\");\n")));
    }
}

#[test]
fn new_accepts_a_folder_that_holds_only_git() {
    let folder = Folder::new();
    folder.write("mine/.git/HEAD", "kept");
    folder.pocket565("new mine").expect(0, &["pocket565 dev"]);
    assert!(folder.text("mine/.git/HEAD") == "kept" && folder.path("mine/src/lib.rs").exists());
}
