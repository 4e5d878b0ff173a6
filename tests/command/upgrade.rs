//! `make carts` builds an upgraded cart.

use crate::support::*;
use std::{collections::BTreeMap, fs, path::PathBuf};

fn files(folder: &Folder, dir: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let root = folder.path(dir);
    let files =
        walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|entry| (entry.path().strip_prefix(&root).unwrap().into(), fs::read(entry.path()).unwrap())).collect()
}

#[test]
fn the_first_releases_copy_becomes_this_ones_and_nothing_else_changes() {
    let folder = Folder::new();
    folder.start_released_cart();
    folder.edit("cart/sdk/src/text.rs", "\n", "\r\n");
    folder.write("cart/sdk/notes.txt", "mine");
    let authors =
        || files(&folder, "cart").into_iter().filter(|(path, _)| !path.starts_with("sdk")).collect::<Vec<_>>();
    let before = authors();
    let mut from_within = folder.command(POCKET565);
    outcome(from_within.arg("upgrade").current_dir(folder.path("cart/src")))
        .expect(0, &["run the goldens", "-ogame.wasm"]);

    folder.pocket565("new fresh").expect(0, &[]);
    folder.write("fresh/sdk/notes.txt", "mine");
    assert!(authors() == before && files(&folder, "cart/sdk") == files(&folder, "fresh/sdk"));
    assert_eq!(folder.pocket565("upgrade fresh").expect(0, &["up to date"]).stderr.lines().count(), 1);
}

#[test]
fn an_edited_copy_is_refused_by_name_and_left_as_it_is() {
    let folder = Folder::new();
    folder.start_released_cart();
    folder.pocket565("new fresh").expect(0, &[]);
    for (cart, name) in [("cart", "sdk/src/sound.rs"), ("fresh", "sdk/src/sound/tone.rs")] {
        folder.edit(&format!("{cart}/{name}"), "pub const fn square", "pub fn square");
        let before = files(&folder, cart);
        folder.pocket565(&format!("upgrade {cart}")).expect(2, &["edited", name]);
        assert!(files(&folder, cart) == before);
        fs::remove_file(folder.path(&format!("{cart}/{name}"))).unwrap();
        folder.pocket565(&format!("upgrade {cart}")).expect(0, &["Upgraded"]);
    }
}

#[test]
fn a_copy_is_known_by_its_own_checksums_which_reach_nothing_outside_it() {
    let folder = Folder::new();
    folder.pocket565("new cart").expect(0, &[]);
    let fresh = files(&folder, "cart/sdk");
    // That is the CRC-32 of this text.
    for name in ["cart/sdk/src/lib.rs", "cart/sdk/src/gone.rs", "cart/mine.txt"] {
        folder.write(name, "123456789");
    }
    folder.write("cart/sdk/checksums.txt", "cbf43926 src/lib.rs\r\ncbf43926 src/gone.rs\r\ncbf43926 ../mine.txt\r\n");
    folder.pocket565("upgrade cart").expect(0, &["Upgraded"]);
    assert!(files(&folder, "cart/sdk") == fresh && folder.path("cart/mine.txt").exists());
}

#[test]
fn a_newer_copy_and_a_folder_that_is_no_cart_are_refused() {
    let folder = Folder::new();
    folder.pocket565("new cart").expect(0, &[]);
    folder.edit("cart/sdk/Cargo.toml", "0.1.0+copy", "9.0.0+copy");
    folder.pocket565("upgrade cart").expect(2, &["9.0.0", "newer"]);
    for command in ["upgrade", "dev"] {
        folder.pocket565(command).expect(2, &["not in a cart", "pocket565 new"]);
        folder.pocket565(&format!("{command} cart/..")).expect(2, &["not in a cart"]);
        folder.pocket565(&format!("{command} nowhere")).expect(2, &["nowhere"]);
    }
}

#[test]
#[cfg(unix)]
fn an_upgrade_that_is_cut_short_can_be_finished() {
    let folder = Folder::new();
    folder.start_released_cart();
    folder.pocket565_on_full_disk("upgrade cart").expect(2, &["cannot write sdk/"]);
    folder.pocket565("upgrade cart").expect(0, &["Upgraded"]);
    folder.pocket565("new fresh").expect(0, &[]);
    assert!(files(&folder, "cart/sdk") == files(&folder, "fresh/sdk"));
}
