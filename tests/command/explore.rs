use crate::support::*;

fn crashes_on_b() -> Vec<u8> {
    cart(
        "",
        "(i32.store8 (i32.const 1024) (i32.const 9)) (if (i32.and (i32.load8_u (i32.const 8)) (i32.const 32)) (then unreachable))",
    )
}

#[test]
fn a_crash_becomes_a_script_that_is_a_test_and_no_file_is_overwritten() {
    let folder = Folder::new();
    folder.write("game.wasm", crashes_on_b());
    folder.write("game.wasm.sav", [7; 1024]);
    folder.write("tests/found.play", "mine");
    let words = ["crashed on tick 1", "| hold b 1", "--replay tests/found-2.play", "1 crash", "% of a frame"];
    folder.pocket565("explore game.wasm --seconds 2 --out tests/found.play").expect(1, &words);
    assert_eq!((folder.text("tests/found.play"), folder.read("game.wasm.sav")), ("mine".into(), vec![7; 1024]));
    assert_eq!(folder.names(), ["game.wasm", "game.wasm.sav", "tests"]);

    folder.pocket565("test game.wasm tests/found-2.play").expect(1, &["crashed on tick 1"]);
    folder.write("game.wasm", counter());
    folder.pocket565("test game.wasm tests/found-2.play --update").expect(0, &["mended.png"]);
}

#[test]
fn a_crash_at_power_on_ends_the_search_and_its_message_stays_a_comment() {
    let folder = Folder::new();
    let power_on = r#"(func (export "console_v1") (result i32) unreachable)"#;
    folder.write("dead.wasm", module(&[r#"(memory (export "memory") 0)"#, power_on, TICK]));
    folder.pocket565("explore dead.wasm --seconds 100000").expect(1, &["crashed at power-on", "crash.play"]);
    folder.pocket565("run dead.wasm crash.play").expect(1, &["crashed at power-on"]);

    let message = r#"(data (i32.const 16) "panicked at x:1: \1b[2J\0d\0await y\0dz")"#;
    folder.write("rude.wasm", cart(message, "(i32.store (i32.const 12) (i32.const 31)) unreachable"));
    let outcome = folder.pocket565("explore rude.wasm --seconds 1").expect(1, &["crash-2.play"]);
    assert!(!(outcome.stdout + &outcome.stderr).contains(['\x1b', '\r']));
    folder.pocket565("run rude.wasm crash-2.play").expect(1, &["crashed on tick 1"]);
}

#[test]
fn the_projects_own_carts_have_no_crash_to_find() {
    let folder = Folder::new();
    folder.write("lamplight.wasm", include_bytes!("../../roms/lamplight.wasm"));
    folder.write("win.play", include_bytes!("../lamplight/win.play"));
    folder.pocket565("explore builtin --seconds 3").expect(0, &["no crash", "the heaviest tick was"]);
    folder.pocket565("explore lamplight.wasm win.play --seconds 3").expect(0, &["no crash"]);
    assert_eq!(folder.names(), ["lamplight.wasm", "win.play"]);
}

#[test]
fn bad_input_is_refused_before_the_search() {
    let folder = Folder::new();
    folder.write("bad.play", "wait 1\njump");
    folder.write("folder/bad.wasm", "text");
    for (args, words) in [
        ("folder/bad.wasm", "cannot load the ROM folder/bad.wasm"),
        ("builtin bad.play", "bad.play:2"),
        ("builtin --out nowhere/a.play", "cannot write nowhere/a.play"),
        ("builtin --out folder", "it is not a file"),
    ] {
        folder.pocket565(&format!("explore {args} --seconds 100000")).expect(2, &[words]);
    }
}

#[cfg(target_os = "linux")]
mod while_it_runs {
    use super::*;
    use crate::support::desktop::{Process, signal};
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    #[test]
    fn ctrl_c_reports_what_was_found_so_far() {
        let folder = Folder::new();
        folder.write("game.wasm", crashes_on_b());
        let mut command = folder.command("env");
        command.args(["--default-signal", POCKET565, "explore", "game.wasm", "--seconds", "100000"]);
        let mut process = Process(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
        let first = BufReader::new(process.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(first.starts_with("found after"), "{first}");
        signal(&process, "INT");
        assert_eq!(process.0.wait().unwrap().code(), Some(1));
        assert!(folder.text("crash.play").ends_with("seed 0\nhold b 1\ncheck mended\n"));
    }

    #[test]
    fn a_cart_that_rewrites_all_of_its_16_mib_takes_under_a_gibibyte_on_64_cores() {
        let folder = Folder::new();
        // By the later tick, every thread has joined in.
        for first_tick in [1, 3000] {
            let scribble = format!(
                r#"(global $ticks (mut i32) (i32.const 0)) (func (export "tick")
                (global.set $ticks (i32.add (global.get $ticks) (i32.const 1)))
                (br_if 0 (i32.lt_u (global.get $ticks) (i32.const {first_tick})))
                (drop (memory.grow (i32.const 255)))
                (memory.fill (i32.const 65536) (global.get $ticks) (i32.const 16711680)))"#
            );
            folder.write("large.wasm", module(&[MEMORY, CONSOLE, &scribble]));
            let mut command = folder.command(POCKET565);
            command.args(["explore", "large.wasm", "--seconds", "8"]).env("RAYON_NUM_THREADS", "64");
            let peak = peak_mebibytes(command.stdout(Stdio::null()));
            assert!((50..1024).contains(&peak), "{peak} MiB");
        }
    }
}
