//! Building the new cart takes the WebAssembly target, so `make examples` does that.

use crate::support::*;

#[test]
fn new_copies_the_whole_sdk() {
    let folder = Folder::new();
    folder.pocket565("new games/first").expect(0, &["cargo rom", "rustup target add"]);
    let sources = std::fs::read_dir("console/sdk/src").unwrap().map(|entry| entry.unwrap().file_name());
    for name in sources.map(|name| format!("src/{}", name.display())).chain(["macros/src/lib.rs".into()]) {
        assert!(
            folder.read(&format!("games/first/sdk/{name}")) == std::fs::read(format!("console/sdk/{name}")).unwrap(),
            "{name}"
        );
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
    std::fs::create_dir(folder.path("empty")).unwrap();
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
        std::fs::create_dir(folder.path(name)).unwrap();
        outcome(folder.command(POCKET565).args(["new", "."]).current_dir(folder.path(name))).expect(0, &[]);
        assert!(folder.text(&format!("{name}/src/lib.rs")).ends_with(&format!("cart!(Game, title = \"{title}\");\n")));
    }
}
