//! What the page does is tested in real browsers, by `make browsers`.

use crate::support::*;
use std::io::Read;

#[test]
fn snakes_page_fits_118_kb_and_a_zip_holds_the_same_page() {
    let folder = Folder::new();
    folder.pocket565("export builtin snake.html").expect(0, &["wrote snake.html"]);
    folder.pocket565("export builtin snake.ZIP").expect(0, &[]);
    let page = folder.text("snake.html");
    assert!(page.len() <= 118_000 && page.contains("<title>Snake</title>"), "{} bytes", page.len());

    let zip = rawzip::ZipArchive::from_slice(folder.read("snake.ZIP")).unwrap();
    let mut entries = zip.entries();
    let entry = entries.next_entry().unwrap().unwrap();
    let mut unpacked = String::new();
    let packed = zip.get_entry(entry.wayfinder()).unwrap();
    flate2::read::DeflateDecoder::new(packed.data()).read_to_string(&mut unpacked).unwrap();
    assert!(entry.file_path().as_ref() == b"index.html" && unpacked == page && entries.next_entry().unwrap().is_none());
}

#[test]
fn a_failed_export_says_why_and_leaves_the_older_page() {
    let folder = Folder::new();
    folder.write("cart.wasm", counter());
    folder.write("game.html", "old");
    folder.pocket565("export cart.wasm game.html").expect(2, &["cart.wasm has no title", "--title"]);
    folder.pocket565("export cart.wasm game.html --title=").expect(2, &["title is empty"]);
    folder.pocket565(&format!("export builtin game.html --title {}", "é".repeat(51))).expect(2, &["102 bytes"]);
    folder.pocket565("export builtin cart.wasm").expect(2, &["ends in .html or .zip"]);
    folder.pocket565("export builtin no/game.html").expect(2, &["cannot write no/game.html"]);
    #[cfg(unix)]
    folder.pocket565_on_full_disk("export cart.wasm game.html --title A").expect(2, &["cannot write game.html"]);
    assert_eq!(
        (folder.text("game.html"), folder.names()),
        ("old".into(), vec!["cart.wasm".into(), "game.html".into()])
    );
}
