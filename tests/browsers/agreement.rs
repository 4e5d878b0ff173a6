//! A page and the desktop give the same pixels and the same crashes.

use crate::support::{browser::*, desktop::eventually, *};
use pocket565_core::timeline::Script;
use std::fs;

pub fn snakes_scripts_give_their_goldens(browser: &Browser) {
    browser.play(SNAKE, STOPPED_CLOCK);
    let mut checked = 0;
    for path in fs::read_dir("tests/snake").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let text = fs::read_to_string(&path).unwrap();
        // One more tick, or a notice of the replay's end would cover its last check.
        browser.drop_script(format!("{text}\nwait 1"));
        browser.run("probe.clearOverlays()");
        let mut ticks = 0;
        for check in Script::parse(&text).unwrap().checks() {
            browser.run(&format!("probe.play({})", check.ticks - ticks));
            ticks = check.ticks;
            let golden = path.with_extension("").join(format!("{}.png", check.name));
            assert!(browser.picture() == decode_png(&fs::read(&golden).unwrap()).1, "{}", golden.display());
            checked += 1;
        }
    }
    assert!(checked >= 19);
}

pub fn a_play_by_real_keys_downloads_and_replays_on_the_desktop(browser: &Browser) {
    const UP: char = '\u{e013}';
    const DOWN: char = '\u{e015}';
    const ENTER: char = '\u{e006}';
    const F4: char = '\u{e034}';
    browser.play(SNAKE, "");
    // Into Wrap, a few turns, and Snake's own pause.
    browser.keys(&format!("{DOWN} {UP}a{DOWN}{ENTER}"), 250);
    // A busy browser may have drawn no frame since.
    browser.run("return probe.realFrames(20)");
    // Before the download, whose own panel may take the focus and so pause the page.
    let picture = browser.picture();
    browser.keys(&F4.to_string(), 20);
    browser.wait_until("probe.downloads.length");
    let script = browser.value("probe.downloads[0]").as_str().unwrap().to_owned();
    assert!(["hold a", "hold up", "hold left", "hold start"].iter().all(|line| script.contains(line)), "{script}");
    assert!(picture == browser.picture_on_desktop(&script), "{script}");
    if browser.kind == Kind::Chromium {
        eventually(|| "the file".into(), || (browser.folder().text("downloads/Test.play") == script).then_some(()));
    }
}

pub fn nans_hidden_globals_and_grown_memory_agree_with_the_desktop_through_a_rewind(browser: &Browser) {
    let globals = "(global $f (mut f32) (f32.const -nan:0x1)) (global $d (mut f64) (f64.const 1))
        (global $v (mut v128) (v128.const i32x4 1 2 3 -4)) (global $l (mut i64) (i64.const -3)) (global $i (mut i32) (i32.const -7))";
    let zero = "(i32.const 64)";
    let last_word = "(i32.sub (i32.shl (memory.size) (i32.const 16)) (i32.const 4))";
    let tick = format!(
        "(f32.store (i32.const 4096) (f32.div (f32.load {zero}) (f32.load {zero})))
        (f64.store (i32.const 4100) (f64.sqrt (f64.neg (global.get $d))))
        (v128.store (i32.const 4108) (f32x4.div (v128.load {zero}) (v128.load {zero})))
        (global.set $f (f32.reinterpret_i32 (i32.add (i32.reinterpret_f32 (global.get $f)) (i32.const 1))))
        (global.set $d (f64.mul (global.get $d) (f64.const 1.01)))
        (global.set $v (i32x4.mul (global.get $v) (v128.const i32x4 3 5 7 9)))
        (global.set $l (i64.mul (global.get $l) (i64.const 77)))
        (global.set $i (i32.add (i32.mul (global.get $i) (i32.const 31)) (i32.load {last_word})))
        (i32.store {last_word} (global.get $ticks))
        (f32.store (i32.const 4124) (global.get $f)) (f64.store (i32.const 4128) (global.get $d))
        (v128.store (i32.const 4136) (global.get $v)) (i64.store (i32.const 4152) (global.get $l))
        (i32.store (i32.const 4160) (global.get $i))
        (if (i32.eqz (i32.rem_u (global.get $ticks) (i32.const 50))) (then
            (i32.store (i32.const 4164) (memory.grow (i32.const 100)))))"
    );
    browser.export(&cart(globals, &tick), "--title Test --tools", STOPPED_CLOCK);
    browser.open();
    browser.run("probe.clearOverlays(); probe.play(160)");
    assert!(browser.picture() == browser.picture_on_desktop("wait 160"));
    browser.run("probe.key('keydown', 'Backspace'); probe.frames(70, 1000 / 60); probe.key('keyup', 'Backspace')");
    browser.run("probe.clearOverlays(); probe.play(20)");
    assert!(browser.picture() == browser.picture_on_desktop("wait 110"));
}

pub fn every_crash_has_the_desktops_tick_and_words(browser: &Browser) {
    let growing = "(loop (drop (memory.grow (i32.const 0)))
        (br_if 0 (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 1))) (i32.mul (global.get $ticks) (i32.const 1700000)))))";
    for (fault, is_on_third_tick_only) in [
        ("unreachable", true),
        ("(loop (memory.fill (i32.const 0) (i32.const 0) (i32.const 65536)) br 0)", true),
        ("call $fault", true),
        ("(i32.store (i32.const -8) (i32.const 0))", true),
        ("(memory.fill (i32.const 65000) (i32.const 0) (i32.const 9000))", true),
        ("(drop (i32.rem_u (i32.const 1) (local.get $n)))", true),
        ("(drop (i32.div_s (i32.const 0x80000000) (i32.const -1)))", true),
        ("(drop (i32.trunc_f32_s (f32.const nan)))", true),
        ("(call_indirect (i32.const 0))", true),
        // A little more work on each tick, until it is too much.
        (growing, false),
    ] {
        let items = format!("(table 1 funcref) (func $fault (local $n i32) {fault})");
        let condition =
            if is_on_third_tick_only { "(i32.eq (global.get $ticks) (i32.const 3))" } else { "(i32.const 1)" };
        browser.play(&cart(&items, &format!("(if {condition} (then call $fault))")), STOPPED_CLOCK);
        browser.run("probe.frames(5, 1000 / 60)");
        browser.folder().write("a.play", "wait 5");
        let desktop = browser.folder().pocket565("run cart.wasm a.play").expect(1, &["on tick 3"]).stderr;
        let page = browser.value("probe.logs.join('|')");
        assert_eq!(format!("pocket565: cart.wasm: {}\n", page.as_str().unwrap()), desktop, "{fault}");
    }
}

pub fn a_rom_too_large_to_set_up_at_once_plays_and_resets(browser: &Browser) {
    let data = format!("(data (i32.const 65536) \"{}\")", "x".repeat(9 << 20));
    let tick = r#"(func (export "tick") (i32.store (i32.const 4096) (i32.load (i32.const 9000000))))"#;
    browser.play(&module(&[r#"(memory (export "memory") 200)"#, CONSOLE, tick, &data]), STOPPED_CLOCK);
    for _ in 0..5 {
        browser.run("probe.tap('F8'); probe.clearOverlays(); probe.play(1)");
    }
    assert!(browser.picture() == browser.picture_on_desktop("wait 1") && browser.message().is_empty());
}
