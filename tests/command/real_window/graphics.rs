//! Resizing, and a graphics driver that fails.

use crate::support::{desktop::*, *};

const TIMEOUT: i32 = 2;
const OUT_OF_MEMORY: i32 = -2;
const DEVICE_LOST: i32 = -4;
const SURFACE_LOST: i32 = -1_000_000_000;
const OUT_OF_DATE: i32 = -1_000_001_004;
const FOR_EVER: u32 = 1_000_000;

fn play_on_faulty_driver<'a>(desktop: &'a Desktop, args: &str) -> Emulator<'a> {
    let real = r#"-DREAL_VULKAN="\"$(realpath "$(cc -print-file-name=libvulkan.so.1)")\"""#;
    desktop.compile("faulty_vulkan.c", &format!("-shared -fPIC -Wl,-z,nodelete -o libvulkan.so.1 {real}"));
    desktop.open(desktop.command(POCKET565).args(args.split(' ')).env("LD_LIBRARY_PATH", desktop.folder.path("")))
}

fn fail(desktop: &Desktop, function: &str, error: i32, count: u32) {
    desktop.folder.write(function, format!("{error} {count}"));
}

fn calls(desktop: &Desktop, function: &str) -> usize {
    desktop.folder.text("vulkan-log").matches(function).count()
}

#[track_caller]
fn await_picture(emulator: &Emulator, desktop: &Desktop, picture: &[[u8; 3]], width: usize, height: usize) {
    let what = || format!("the picture at {width}×{height}; {}", emulator.stderr());
    eventually(what, || desktop.shows(picture, width, height).then_some(()));
}

#[test]
fn every_pixel_stays_exact_at_any_size_through_pixels_and_through_softbuffer() {
    let desktop = Desktop::new();
    let (rom, picture) = gradient();
    desktop.folder.write("cart.wasm", rom);
    for has_vulkan in [true, false] {
        let args = "cart.wasm --scale 3";
        let mut emulator = if has_vulkan { desktop.play(args) } else { desktop.play_without_vulkan(args) };
        emulator.keys("x");
        assert!(emulator.window("getwindowgeometry", "").ends_with("480x384"));
        for (width, height) in [(480, 384), (701, 555), (700, 554), (161, 700), (1, 1), (100, 300), (1023, 767)] {
            emulator.window("windowsize", &format!("{width} {height}"));
            await_picture(&emulator, &desktop, &picture, width.max(160), height.max(128));
        }
        emulator.window("windowunmap --sync", "");
        emulator.window("windowmap --sync", "");
        emulator.window("windowfocus --sync", "");
        await_picture(&emulator, &desktop, &picture, 1023, 767);
        assert_eq!(emulator.process_file("maps").contains("libvulkan_"), has_vulkan);
        assert_eq!(emulator.quit(), 0);
    }
}

#[test]
fn dragging_the_corner_about_costs_neither_the_window_nor_the_adapter() {
    let desktop = Desktop::new();
    desktop.folder.write("cart.wasm", counter());
    let mut emulator = play_on_faulty_driver(&desktop, "cart.wasm --scale 2");
    for width in (200..900).step_by(5) {
        emulator.window("windowsize", &format!("{width} {}", 200 + width % 300));
    }
    let frames = calls(&desktop, "vkQueuePresentKHR");
    eventually(|| emulator.stderr(), || (calls(&desktop, "vkQueuePresentKHR") > frames + 3).then_some(()));
    assert_eq!((emulator.quit(), calls(&desktop, "vkCreateDevice")), (0, 1));
}

#[test]
fn a_frame_that_was_not_drawn_is_tried_again_on_the_same_surface() {
    for error in [TIMEOUT, OUT_OF_DATE] {
        let desktop = Desktop::new();
        let (rom, picture) = gradient();
        desktop.folder.write("cart.wasm", rom);
        let mut emulator = play_on_faulty_driver(&desktop, "cart.wasm --scale 1");
        eventually(|| "a first frame".into(), || (desktop.screenshot(2, 1)[1] == picture[1]).then_some(()));
        fail(&desktop, "vkAcquireNextImageKHR", error, 10);
        // Takes the hint away, which is the last change to the picture.
        emulator.keys("x");
        await_picture(&emulator, &desktop, &picture, 160, 128);
        assert_eq!((emulator.quit(), calls(&desktop, "vkCreateDevice")), (0, 1));
    }
}

#[test]
fn a_failure_gets_a_new_surface_and_a_lasting_one_gets_softbuffer() {
    for (function, error, count) in [
        ("vkAcquireNextImageKHR", SURFACE_LOST, 2),
        ("vkAcquireNextImageKHR", SURFACE_LOST, FOR_EVER),
        ("vkAcquireNextImageKHR", OUT_OF_DATE, FOR_EVER),
        ("vkQueueSubmit", DEVICE_LOST, 1),
        ("vkQueueSubmit", OUT_OF_MEMORY, FOR_EVER),
        ("vkQueuePresentKHR", DEVICE_LOST, FOR_EVER),
    ] {
        let desktop = Desktop::new();
        let (rom, picture) = gradient();
        desktop.folder.write("cart.wasm", rom);
        let mut emulator = play_on_faulty_driver(&desktop, "cart.wasm --scale 1");
        eventually(|| "a first frame".into(), || (desktop.screenshot(2, 1)[1] == picture[1]).then_some(()));
        fail(&desktop, function, error, count);
        emulator.keys("x");
        await_picture(&emulator, &desktop, &picture, 160, 128);
        let status = emulator.quit();
        let stderr = emulator.stderr();
        assert_eq!((status, calls(&desktop, "vkCreateDevice")), (0, 2), "{function} {error}: {stderr}");
        assert_eq!(stderr.contains("without the graphics adapter"), count == FOR_EVER, "{function} {error}: {stderr}");
        assert!(!stderr.contains("panicked") && !stderr.contains("apt install"), "{stderr}");
    }
}

#[test]
fn a_driver_that_fails_from_the_start_gets_softbuffer() {
    for (function, error) in [("vkCreateDevice", OUT_OF_MEMORY), ("vkCreateSwapchainKHR", SURFACE_LOST)] {
        let desktop = Desktop::new();
        let (rom, picture) = gradient();
        desktop.folder.write("cart.wasm", rom);
        fail(&desktop, function, error, FOR_EVER);
        let mut emulator = play_on_faulty_driver(&desktop, "cart.wasm --scale 1");
        emulator.keys("x");
        await_picture(&emulator, &desktop, &picture, 160, 128);
        emulator.expect("without the graphics adapter");
        assert_eq!(emulator.quit(), 0);
    }
}
