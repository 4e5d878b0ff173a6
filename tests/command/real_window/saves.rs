use crate::support::{desktop::*, *};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};
use std::time::{Duration, Instant};

/// Fills save memory with one more than its first byte, on every tick.
fn restless() -> Vec<u8> {
    cart("", "(memory.fill (i32.const 1024) (i32.add (i32.load8_u (i32.const 1024)) (i32.const 1)) (i32.const 1024))")
}

/// Sets the first byte of save memory to the buttons, whenever any is held.
fn saves_buttons() -> Vec<u8> {
    cart("", "(if (i32.load8_u (i32.const 8)) (then (i32.store8 (i32.const 1024) (i32.load8_u (i32.const 8)))))")
}

fn assert_says_not_saving(desktop: &Desktop, emulator: &Emulator) {
    let alarm = pocket565_sdk::Color::hex(0x901828).to_rgb();
    let has_warning = || desktop.screenshot(160, 128).contains(&alarm);
    eventually(
        || "the warning".into(),
        || (has_warning() && emulator.window("getwindowname", "").contains("not saving")).then_some(()),
    );
}

#[test]
fn killed_at_random_moments_the_save_is_always_whole() {
    let (desktop, mut random) = (Desktop::new(), Xoshiro128PlusPlus::seed_from_u64(565));
    desktop.folder.write("cart.wasm", restless());
    desktop.folder.write("cart.wasm.sav", [0; 1024]);
    let mut seen = std::collections::HashSet::new();
    let mut look = || {
        let save = desktop.folder.read("cart.wasm.sav");
        assert!(save.len() == 1024 && save.iter().all(|&byte| byte == save[0]), "{save:?}");
        seen.insert(save[0]);
    };
    for _ in 0..15 {
        let emulator = desktop.play_without_vulkan("cart.wasm --scale 1");
        // Whatever a reader can see at some moment, a kill at that moment would leave.
        let kill_at = Instant::now() + Duration::from_millis(random.random_range(0..450));
        while Instant::now() < kill_at {
            look();
        }
        drop(emulator);
        look();
    }
    assert!(seen.len() > 5);
}

#[test]
fn a_crash_keeps_the_save_of_the_last_whole_tick() {
    let desktop = Desktop::new();
    let tick = "(i32.store8 (i32.const 1024) (global.get $ticks)) (if (i32.eq (global.get $ticks) (i32.const 6)) (then unreachable))";
    desktop.folder.write("cart.wasm", cart("", tick));
    let mut emulator = desktop.play("cart.wasm --save saves/mine");
    emulator.expect("crashed");
    assert_eq!((emulator.quit(), desktop.folder.read("saves/mine")[0]), (1, 5));
}

#[test]
fn a_second_emulator_cannot_overwrite_the_first_ones_save() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", saves_buttons());
    let first = desktop.play("cart.wasm --scale 1");
    first.keys("z");
    eventually(|| "the save".into(), || desktop.folder.read("cart.wasm.sav").starts_with(&[16]).then_some(()));

    let mut second = desktop.play("cart.wasm --scale 1");
    second.expect("another emulator");
    second.keys("x");
    assert_says_not_saving(&desktop, &second);
    assert_eq!((second.quit(), desktop.folder.read("cart.wasm.sav")[0]), (0, 16));
}

#[test]
fn a_save_of_the_wrong_size_is_reported_and_left_untouched() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", restless());
    for size in [0, 1023, 1025] {
        desktop.folder.write("cart.wasm.sav", vec![9; size]);
        let mut emulator = desktop.play("cart.wasm --scale 1");
        emulator.expect("cart.wasm.sav: it is not 1024 bytes long");
        assert_says_not_saving(&desktop, &emulator);
        assert_eq!((emulator.quit(), desktop.folder.read("cart.wasm.sav")), (0, vec![9; size]));
    }
}

#[test]
fn a_failing_disk_is_shown_and_the_save_is_written_when_it_recovers() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", saves_buttons());
    let mut emulator = desktop.play_without_vulkan("cart.wasm --scale 1");
    emulator.fill_disk();
    emulator.keys("z");
    emulator.expect("cannot write");
    assert_says_not_saving(&desktop, &emulator);
    emulator.free_disk();
    eventually(|| "the save".into(), || desktop.folder.read("cart.wasm.sav").starts_with(&[16]).then_some(()));
}

#[test]
fn snake_keeps_its_best_score_in_the_data_folder_through_a_rewind_and_a_kill() {
    let desktop = Desktop::new();
    // With this seed the first apple lies straight ahead in Wrap.
    let emulator = desktop.play("--seed 59");
    emulator.keys("Down z Right");
    let best = || desktop.folder.read("pocket565/builtin.sav").get(8).copied();
    eventually(|| "a best score".into(), best);
    desktop.xdotool("key p keydown BackSpace sleep 2 keyup BackSpace key p sleep 0.5");
    drop(emulator);
    assert_eq!(best(), Some(1));
}

#[test]
fn a_save_that_never_reached_the_disk_is_an_error_and_leaves_the_old_one() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", saves_buttons());
    desktop.folder.write("cart.wasm.sav", [9; 1024]);
    let mut emulator = desktop.play_without_vulkan("cart.wasm --scale 1");
    emulator.fill_disk();
    emulator.keys("z");
    emulator.expect("cannot write");
    assert_eq!((emulator.quit(), desktop.folder.read("cart.wasm.sav")), (2, vec![9; 1024]));
    emulator.expect("the last save is lost");
}

#[test]
fn a_read_only_save_is_read_and_left_alone() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", restless());
    desktop.folder.write("cart.wasm.sav", [9; 1024]);
    desktop.folder.make_read_only("cart.wasm.sav");
    let mut emulator = desktop.play("cart.wasm --scale 1 --record a.play");
    emulator.expect("not saving to cart.wasm.sav: it is read-only");
    assert_says_not_saving(&desktop, &emulator);
    assert_eq!((emulator.quit(), desktop.folder.read("cart.wasm.sav")), (0, vec![9; 1024]));
    assert!(desktop.folder.text("a.play").contains("save 0909"));
}

#[test]
fn a_link_to_a_save_that_is_yet_to_be_stays_a_link_and_a_clean_exit_leaves_only_the_save() {
    let desktop = Desktop::new();
    desktop.folder.write("game/cart.wasm", restless());
    std::os::unix::fs::symlink("../cloud/mine", desktop.folder.path("game/cart.wasm.sav")).unwrap();
    let mut emulator = desktop.play("game/cart.wasm --scale 1");
    assert_eq!((emulator.quit(), desktop.folder.read("cloud/mine").len()), (0, 1024));
    assert!(desktop.folder.path("game/cart.wasm.sav").is_symlink());
    assert_eq!(["game", "cloud"].map(|name| desktop.folder.path(name).read_dir().unwrap().count()), [2, 1]);
}

#[test]
fn a_rom_in_a_read_only_folder_saves_in_the_data_folder_and_goes_on_from_the_save_beside_it() {
    use std::os::unix::fs::PermissionsExt;
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    folder.write("disc/cart.wasm", saves_buttons());
    folder.write("disc/cart.wasm.sav", [9; 1024]);
    folder.make_read_only("disc");
    let moved = format!("pocket565/saves{}", folder.path("disc/cart.wasm.sav").canonicalize().unwrap().display());
    for (key, saved) in [("z", 16), ("x", 32)] {
        let mut emulator = desktop.play("disc/cart.wasm --scale 1");
        emulator.keys(key);
        eventually(|| emulator.stderr(), || folder.read(&moved).starts_with(&[saved, 9]).then_some(()));
        assert_eq!((emulator.quit(), folder.read("disc/cart.wasm.sav")), (0, vec![9; 1024]));
        // The save stays where it went, even if the folder changes.
        std::fs::set_permissions(folder.path("disc"), PermissionsExt::from_mode(0o755)).unwrap();
    }
}
