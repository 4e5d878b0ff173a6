use crate::support::*;
use std::fs;

/// A cart, and two scripts in `t` with their goldens.
fn project() -> Folder {
    let folder = Folder::new();
    folder.write("cart.wasm", counter());
    folder.write("t/a.play", "wait 2\ncheck two\nhold a 1\ncheck three\n");
    folder.write("t/deep/b.play", "wait 1\ncheck one\n");
    folder.pocket565("test cart.wasm t --update").expect(0, &["updated", "two.png", "three.png", "one.png"]);
    folder
}

fn png(color: png::ColorType, width: u32, pixels: &[u8], palette: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, 128);
    encoder.set_color(color);
    if !palette.is_empty() {
        encoder.set_palette(palette);
    }
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    bytes
}

#[test]
fn a_planted_pixel_fails_with_a_picture_of_it_that_a_pass_removes() {
    let folder = project();
    let (good, picture) = (folder.read("t/a/two.png"), "t/.failures/a.play/two.png");
    let mut pixels = decode_png(&good).1;
    pixels[50 * 160 + 70] = [0, 0, 1];
    folder.write("t/a/two.png", png(png::ColorType::Rgb, 160, pixels.as_flattened(), &[]));
    let report = ["a.play:2: check `two` after tick 2: 1 pixel differs, in x 70..=70, y 50..=50", ".failures"];
    folder.pocket565("test cart.wasm t").expect(1, &report).expect(1, &["b.play ... ok", "FAILED. 1 passed; 1 failed"]);

    let (width, pixels) = decode_png(&folder.read(picture));
    let panels = [0, 164, 328].map(|left| pixels[50 * 3 * width + (left + 70) * 3]);
    assert_eq!((panels, folder.text("t/.failures/.gitignore")), ([[0, 0, 1], [0; 3], [255, 0, 255]], "*\n".into()));

    folder.write("t/a/two.png", good);
    folder.pocket565("test cart.wasm t").expect(0, &["ok. 2 passed; 0 failed"]);
    assert!(!folder.path(picture).exists());
}

#[test]
fn a_golden_that_an_optimiser_rewrote_passes_and_is_not_touched_by_an_update() {
    let folder = project();
    let mut indexes = [0; 160 * 128];
    indexes[0] = 1;
    let optimised = png(png::ColorType::Indexed, 160, &indexes, &[0, 0, 0, 0, 0, 16]);
    folder.write("t/a/two.png", &optimised);
    folder.pocket565("test cart.wasm t").expect(0, &[]);

    folder.write("t/a.play", "wait 2\nCHECK TWO\nhold b 1\ncheck three\n");
    let outcome = folder.pocket565("test cart.wasm t --update").expect(0, &["three.png"]);
    assert_eq!((outcome.stdout.matches("updated").count(), folder.read("t/a/two.png")), (1, optimised));

    folder.write("t/a.play", "check two\ncheck three");
    folder.write("t/a/two.png", png(png::ColorType::Grayscale, 160, &[0; 160 * 128], &[]));
    folder.write("t/a/three.png", png(png::ColorType::Rgba, 160, &[0, 0, 0, 255].repeat(160 * 128), &[]));
    folder.pocket565("test cart.wasm t").expect(0, &[]);
}

#[test]
fn nothing_passes_by_accident() {
    let fails = |spoil: &dyn Fn(&Folder), status, words: &[&str]| {
        let folder = project();
        spoil(&folder);
        let before = folder.read("t/a/two.png");
        folder.pocket565("test cart.wasm t").expect(status, words).expect(status, &["test result: FAILED"]);
        assert_eq!(folder.read("t/a/two.png"), before);
    };
    fails(&|f| fs::remove_file(f.path("t/a/two.png")).unwrap(), 1, &["two.png is missing"]);
    fails(&|f| f.write("t/a/two.png", "not a picture"), 1, &["cannot read", "two.png"]);
    fails(&|f| f.write("t/a/two.png", png(png::ColorType::Grayscale, 8, &[0; 1024], &[])), 1, &["8×128, not 160×128"]);
    fails(
        &|f| f.write("t/a/two.png", png(png::ColorType::Rgba, 160, &[0; 160 * 128 * 4], &[])),
        1,
        &["20480 pixels differ"],
    );
    fails(&|f| f.write("t/c.play", "wait 1"), 1, &["c.play: the script has no `check`"]);
    fails(&|f| f.write("t/c.play", "check"), 2, &["c.play:1: expected", "a.play ... ok"]);
    fails(&|f| f.write("t/a/four.png", ""), 1, &["four.png: no check names this golden"]);
    fails(&|f| f.write("t/gone/x.png", f.read("t/a/two.png")), 1, &["x.png: no check names this golden"]);
    fails(&|f| f.write("cart.wasm", crashes_on_tick(3)), 1, &["a.play: the cart crashed on tick 3"]);

    let folder = project();
    folder.pocket565("test cart.wasm t t/a").expect(2, &["no .play script"]);
    folder.pocket565("test cart.wasm t nowhere").expect(2, &["nowhere"]);
}

#[test]
fn an_update_deletes_nothing_and_hides_no_crash() {
    let folder = project();
    folder.write("t/a.play", "wait 2\ncheck two\nwait 9");
    folder.write("cart.wasm", crashes_on_tick(5));
    folder.pocket565("test cart.wasm t/a.play --update").expect(1, &["three.png: no check names", "crashed on tick 5"]);
    assert!(folder.path("t/a/three.png").exists());
}

#[test]
fn the_call_for_cargo_test_panics_with_the_report() {
    let folder = project();
    pocket565_replay::assert_goldens(folder.path("cart.wasm"), folder.path("t"));
    folder.write("t/deep/b.play", "wait 2\ncheck one");
    let panic =
        std::panic::catch_unwind(|| pocket565_replay::assert_goldens(folder.path("cart.wasm"), folder.path("t")));
    assert!(panic.unwrap_err().downcast_ref::<String>().unwrap().contains("1 pixel differs"));
}

#[test]
fn art_and_screenshots_beside_the_scripts_are_not_stray_goldens() {
    let folder = project();
    folder.write("t/art/title.png", png(png::ColorType::Grayscale, 160, &[7; 160 * 128], &[]));
    folder.pocket565("run cart.wasm t/a.play --png t/art/screenshot.png").expect(0, &[]);
    folder.pocket565("test cart.wasm t").expect(0, &["2 passed"]);
    fs::rename(folder.path("t/a.play"), folder.path("t/a.txt")).unwrap();
    folder.write("t/c.play", "check one");
    folder.pocket565("test cart.wasm t --update").expect(1, &["two.png: no check names", "2 passed; 2 failed"]);
}

#[test]
fn a_script_that_is_named_twice_runs_once() {
    let folder = project();
    fs::remove_dir_all(folder.path("t/a")).unwrap();
    let outcome = folder.pocket565("test cart.wasm t ./t/a.play t/deep/../a.play --update");
    assert_eq!(outcome.expect(0, &["running 2 scripts"]).stdout.matches("updated").count(), 2);
}

#[test]
fn a_git_lfs_pointer_is_called_one_and_is_not_updated() {
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 500\n";
    for (name, status) in [("t/a/two.png", 1), ("t/a.play", 2), ("cart.wasm", 2)] {
        let folder = project();
        folder.write(name, pointer);
        folder.pocket565("test cart.wasm t --update").expect(status, &["Git LFS pointer", "git lfs pull"]);
        assert_eq!(folder.text(name), pointer);
    }
}

#[test]
#[cfg(unix)]
fn dangling_and_circular_links_stop_nothing() {
    let folder = project();
    let link = |target: &str, name: &str| std::os::unix::fs::symlink(target, folder.path(name)).unwrap();
    link("someone@somewhere.1234", "t/.#a.play");
    link("nowhere", "t/notes");
    link("..", "t/deep/up");
    folder.pocket565("test cart.wasm t").expect(0, &["2 passed; 0 failed"]);
    link("nowhere", "t/lost.play");
    folder.pocket565("test cart.wasm t").expect(2, &["lost.play", "2 passed; 1 failed"]);
}
