//! What the result does in a cart is for `make carts`.

use crate::support::*;

const STAR: &[u8] = include_bytes!("../../console/emulator/template/star.png");

#[test]
fn files_get_names_in_c_and_an_unchanged_result_is_not_written_again() {
    let folder = Folder::new();
    for name in ["art/Hero walk.PNG", "art/deep/2nd.png", "art/big.font-7x7.png", "art/._junk.png", "art/old.png~"] {
        folder.write(name, STAR);
    }
    folder.write("art/notes.txt", "not an asset");
    folder.write("int.mml", "c d e");
    folder.pocket565("assets out art int.mml art/deep/2nd.png").expect(0, &[]);
    let header = folder.text("out/assets.h");
    let names: Vec<_> = header.lines().filter(|line| line.starts_with("extern P565")).collect();
    let expected = ["Sprite SPRITE_HERO_WALK", "Font FONT_BIG", "Sprite SPRITE_2ND", "Song SONG_INT"];
    assert_eq!(names, expected.map(|name| format!("extern P565{name};")));

    folder.make_read_only("out/assets.c");
    folder.pocket565("assets out art int.mml").expect(0, &[]);
}

#[test]
fn a_mistake_is_named_and_nothing_is_lost() {
    let folder = Folder::new();
    for name in ["a-b.png", "a_b.png", "♥.png", "big.font.png", "odd.font-5x5.png"] {
        folder.write(name, STAR);
    }
    folder.write("text.png", "text");
    folder.write("tune.mml", "c d\n---\ne\nf z");
    folder.write("five.mml", "c\n---\n".repeat(5));
    folder.write("mine/assets.c", "int mine;");
    for (args, words) in [
        ("out a-b.png a_b.png", "would both be called SPRITE_A_B"),
        ("out ♥.png", "needs a letter"),
        ("out big.font.png", "as in big.font-8x12.png"),
        ("out odd.font-5x5.png", "not whole cells of 5×5"),
        ("out text.png", "text.png is not a PNG"),
        ("out tune.mml", "tune.mml: voice 1, line 4, column 3"),
        ("out five.mml", "only four voices"),
        ("out nothing", "cannot read nothing"),
        ("out mine/assets.c", "expected a .png"),
        ("mine a-b.png", "this command did not write it"),
    ] {
        folder.pocket565(&format!("assets {args}")).expect(2, &[words]);
    }
    assert!(folder.text("mine/assets.c") == "int mine;" && !folder.path("out").exists());
}
