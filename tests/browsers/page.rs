//! Pacing, keys, buttons and messages.

use crate::support::{browser::*, desktop, *};
use pocket565_sdk::Color;
use serde_json::json;

const TAB: char = '\u{e004}';
const ESCAPE: char = '\u{e00c}';
const ENTER: char = '\u{e006}';

/// Of a `counter` cart.
fn ticks(browser: &Browser) -> u16 {
    let [red, green, blue] = browser.picture()[0];
    Color::rgb(red, green, blue).0
}

pub fn there_are_sixty_ticks_a_second_on_any_screen(browser: &Browser) {
    for hertz in [30, 60, 144] {
        browser.play(&counter(), STOPPED_CLOCK);
        browser.run(&format!("probe.frames(1 + 10 * {hertz}, 1000 / {hertz})"));
        assert_eq!(ticks(browser), 601, "{hertz} Hz");
    }
}

pub fn only_the_games_keys_are_kept_from_the_browser(browser: &Browser) {
    let kept = |keys: &str| browser.value(&format!("{keys}.map(key => +probe.tap(...[key].flat())).join('')"));
    let games = "['ArrowDown', 'Space', 'KeyW', 'Enter', 'F4', 'PageDown']";
    let browsers =
        "['F11', 'F12', 'F3', ['KeyW', {ctrlKey: true}], ['KeyS', {metaKey: true}], ['ArrowLeft', {altKey: true}],
        ['Tab', {shiftKey: true}]]";
    let tools = "['Tab', 'F5', 'F9', 'KeyN', 'F6']";
    for (args, expected) in [("", "00000"), ("--tools", "11111")] {
        browser.export(&counter(), &format!("--title Test {args}"), STOPPED_CLOCK);
        browser.open();
        browser
            .run("probe.play(10); probe.key('keydown', 'Backspace'); probe.play(3); probe.key('keyup', 'Backspace')");
        assert_eq!(ticks(browser), if args.is_empty() { 13 } else { 7 });
        assert_eq!([kept(games), kept(browsers), kept(tools)], ["111111", "0000000", expected]);
    }
}

pub fn a_hidden_tab_stands_still_and_returns_with_no_key_down(browser: &Browser) {
    let watch = "probe.seen = []; document.addEventListener('visibilitychange', () => {
        const note = () => probe.seen.push(probe.picture[1] * 8 + (probe.picture[2] >> 3));
        if (document.hidden) note(); else requestAnimationFrame(() => requestAnimationFrame(note));
    })";
    // Counts in its first pixel's blue, up to 31.
    let tick = "(i32.store16 (i32.const 4096) (i32.and (global.get $ticks) (i32.const 31)))
        (i32.store16 (i32.const 4098) (i32.load8_u (i32.const 8)))";
    browser.play(&cart("", tick), watch);
    browser.run("probe.key('keydown', 'KeyZ')");
    browser.wait_until("probe.picture[6]");
    let page = browser.get("window");
    let other = browser.post("window/new", json!({ "type": "tab" }));
    browser.post("window", json!({ "handle": other["handle"] }));
    std::thread::sleep(std::time::Duration::from_millis(1250));
    browser.post("window", json!({ "handle": page }));
    browser.wait_until("probe.seen.length == 2 && !probe.picture[6]");
    // Two frames are one tick, and then six at most.
    let passed = browser.value("(probe.seen[1] - probe.seen[0] + 32) % 32");
    assert!((1..=7).contains(&passed.as_u64().unwrap()), "{passed}");
}

pub fn an_endless_loop_leaves_buttons_to_rewind_and_to_download(browser: &Browser) {
    let tick = "(i32.store16 (i32.const 4096) (global.get $ticks)) (loop (br_if 0 (i32.load8_u (i32.const 8))))";
    browser.play(&cart("", tick), STOPPED_CLOCK);
    let crash = || {
        browser.run("probe.tap('KeyZ'); probe.play(1)");
        assert_eq!(browser.picture()[0], Color::hex(0x901828).to_rgb());
    };
    let enter = |kind: &str| {
        let keys = json!({ "type": "key", "id": "keyboard", "actions": [{ "type": kind, "value": ENTER }] });
        browser.post("actions", json!({ "actions": [keys] }));
    };
    browser.run("probe.play(9)");
    crash();
    browser.run("document.querySelector('button.holdable').focus()");
    enter("keyDown");
    browser.run("probe.play(4)");
    enter("keyUp");
    browser.run("probe.play(1)");
    assert_eq!((ticks(browser), browser.value("document.getElementById('crash').hidden")), (7, json!(true)));

    crash();
    browser.click("Download play");
    browser.wait_until("probe.downloads.length");
    browser.folder().write("a.play", browser.value("probe.downloads[0]").as_str().unwrap());
    browser.folder().pocket565("run cart.wasm a.play").expect(1, &["on tick 8", "without returning"]);
}

pub fn titles_logs_and_bad_scripts_stay_text(browser: &Browser) {
    let title = "</title><i>\"&amp;{{cart}}é";
    let log = r#"(data (i32.const 12) "\07\00\00\00%c<i>\1b!")"#;
    browser.export(&cart(log, ""), &format!("--title {title}"), STOPPED_CLOCK);
    browser.open();
    browser.run("probe.play(1)");
    browser.drop_script("wait 1\n<i>x");
    assert!(browser.message().contains("line 2: expected") && browser.message().contains("`<i>x`"));
    let shown = browser
        .value("[document.title, document.querySelector('h1').textContent, document.querySelector('i'), probe.logs]");
    assert_eq!(shown, json!([title, title, null, ["%c<i>\\u{1b}!"]]));
    browser.drop_script("");
    assert!(browser.message().contains("no ticks"));
    browser.drop_script("\u{feff}wait 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(browser.message(), "");
}

pub fn the_buttons_work_from_the_keyboard_and_give_it_back(browser: &Browser) {
    browser.play(&desktop::probe(), "");
    let has_sound = |has: bool| browser.wait_until(&format!("document.getElementById('sound').ariaPressed == '{has}'"));
    browser.keys(&format!("{TAB}{ENTER}"), 50);
    has_sound(false);
    browser.keys(" ", 50);
    has_sound(true);
    browser.keys(&ESCAPE.to_string(), 50);
    assert_eq!(browser.value("document.activeElement.tagName"), "BODY");
    browser.click("Sound");
    has_sound(false);
    browser.keys(" ", 50);
    browser.wait_until("probe.logs.length == 3");
    assert_eq!(browser.value("probe.logs"), json!(["held ........", "held ....A...", "held ........"]));
    browser.click("Help");
    browser.wait_until("probe.picture[2]");
    if browser.kind == Kind::Chromium {
        browser.click("Full screen");
        browser.wait_until("document.fullscreenElement");
    }
}

pub fn a_browser_that_lacks_something_gets_a_sentence(browser: &Browser) {
    for (setup, words) in [
        ("delete window.WebAssembly", "needs WebAssembly,"),
        ("delete window.DecompressionStream", "needs DecompressionStream"),
        ("WebAssembly.validate = () => false", "needs WebAssembly SIMD"),
        ("WebAssembly.compile = () => Promise.reject(new Error('no room'))", "cannot run in this browser: no room"),
    ] {
        browser.export(SNAKE, "", setup);
        browser.visit("page.html");
        browser.wait_until(&format!("document.getElementById('message').innerText.includes('{words}')"));
    }
}
