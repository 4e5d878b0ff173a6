//! Screens, fingers, gamepads and speakers, as Chromium can imitate them.

use crate::support::desktop::{eventually, probe};
use crate::support::{browser::*, *};
use serde_json::{Value, json};

/// Runs a tick of a `probe` cart, and returns what it saw held.
fn held(browser: &Browser) -> String {
    browser.run("probe.play(2); return probe.logs.at(-1).slice(5)").as_str().unwrap().into()
}

/// Opens a `gradient` cart, waits for a screenshot that has every pixel of it exact, and returns the scale.
fn exact_scale(browser: &Browser) -> usize {
    let (rom, picture) = gradient();
    browser.play(&rom, "");
    browser.run("probe.tap('KeyX')");
    let find_scale = || {
        let (stride, pixels) = decode_png(&browser.screenshot());
        let corner = pixels.iter().position(|&pixel| pixel == picture[0])?;
        let scale = pixels[corner..].iter().position(|&pixel| pixel != picture[0])?;
        let is_exact =
            |x: usize, y: usize| pixels.get(corner + y * stride + x) == Some(&picture[y / scale * 160 + x / scale]);
        (0..128 * scale).all(|y| (0..160 * scale).all(|x| is_exact(x, y))).then_some(scale)
    };
    let style = || browser.value("document.getElementById('screen').style.cssText");
    eventually(|| format!("an exact picture with {}", style()), find_scale)
}

pub fn the_picture_is_exact_in_a_window(browser: &Browser) {
    browser.post("window/rect", json!({ "width": 660, "height": 760 }));
    assert_eq!(exact_scale(browser), 4);
}

pub fn the_picture_is_exact_at_any_size_and_pixel_ratio(browser: &Browser) {
    for (width, height, ratio, has_touch, scale) in [
        (1280, 720, 1.0, false, 5),
        (1201, 777, 1.25, false, 6),
        (1000, 701, 1.5, false, 7),
        (390, 844, 3.0, true, 7),
        (412, 915, 2.625, true, 6),
        (844, 390, 3.0, true, 7),
        (820, 1180, 2.0, true, 10),
    ] {
        browser.emulate(width, height, ratio, has_touch);
        assert_eq!(exact_scale(browser), scale, "on {width}×{height} at {ratio}");
    }
    // No whole scale fills this one well.
    browser.emulate(310, 500, 1.0, false);
    browser.open();
    browser.wait_until("Math.round(document.getElementById('screen').getBoundingClientRect().width) == 310");
}

pub fn fingers_slide_and_combine_in_portrait_and_landscape(browser: &Browser) {
    for (width, height) in [(390, 844), (844, 390), (320, 568)] {
        browser.emulate(width, height, 2.0, true);
        browser.play(&probe(), STOPPED_CLOCK);
        assert_eq!(held(browser), "........");
        assert!(browser.picture().iter().all(|&pixel| pixel == [0; 3]), "no hint about keys");
        // A place on a control, as shares of its size from its middle.
        let at = |id: u32, control: &str, right: f64, down: f64| {
            let selector = if control == "d-pad" { "#d-pad".into() } else { format!("div[data-control={control}]") };
            let area = browser.value(&format!("document.querySelector('{selector}').getBoundingClientRect().toJSON()"));
            let along = |start: &str, size: &str, share: f64| {
                area[start].as_f64().unwrap() + area[size].as_f64().unwrap() * (0.5 + share)
            };
            json!({ "id": id, "x": along("x", "width", right), "y": along("y", "height", down) })
        };
        let touch = |kind: &str, points: &[Value], expected: &str| {
            browser.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
            eventually(|| format!("{expected}, not {}", held(browser)), || (held(browser) == expected).then_some(()));
        };
        let diagonal = at(1, "d-pad", 0.3, -0.3);
        touch("touchStart", &[at(1, "d-pad", -0.4, 0.0)], "..L.....");
        touch("touchMove", &[at(1, "d-pad", 0.0, 0.0)], "........");
        touch("touchMove", &[at(1, "d-pad", 0.0, 0.6)], ".D......");
        touch("touchMove", std::slice::from_ref(&diagonal), "U..R....");
        touch("touchStart", &[diagonal.clone(), at(2, "a", 0.0, 0.0)], "U..RA...");
        touch("touchMove", &[diagonal.clone(), at(2, "b", 0.0, 0.0)], "U..R.B..");
        let (start, select) = (at(3, "start", 0.0, 0.0), at(4, "select", 0.0, 0.0));
        touch("touchStart", &[diagonal, at(2, "b", 0.0, 0.0), start, select], "U..R.BSE");
        touch("touchCancel", &[], "........");
        let moved = browser.value("[visualViewport.scale, scrollX, scrollY, String(getSelection())]");
        assert_eq!(moved, json!([1, 0, 0, ""]));
    }
}

pub fn gamepads_come_and_go_with_and_without_the_standard_mapping(browser: &Browser) {
    browser.play(&probe(), STOPPED_CLOCK);
    let pad = |index: u32, mapping: &str, pressed: &[usize], axes: &[f64]| {
        let buttons: Vec<_> = (0..17).map(|button| json!({ "pressed": pressed.contains(&button) })).collect();
        json!({ "index": index, "connected": true, "mapping": mapping, "buttons": buttons, "axes": axes })
    };
    let hat = |position: f64| [&[0.0; 9][..], &[position]].concat();
    for (pads, expected) in [
        (vec![pad(0, "standard", &[0, 9, 12], &[0.9, 0.1, 1.0, 1.0])], "U..RA.S."),
        (vec![pad(0, "standard", &[1, 8, 13, 14], &[0.2, 0.0])], ".DL..B.E"),
        (vec![Value::Null], "........"),
        (vec![Value::Null, pad(1, "", &[0, 9, 12], &[-1.0, 0.0])], "..L.A.S."),
        (vec![pad(0, "standard", &[1], &[]), pad(1, "", &[8], &[0.0, 1.0])], ".D...B.E"),
        (vec![pad(2, "", &[], &hat(3.29))], "........"),
        (vec![pad(2, "", &[], &hat(-1.0))], "U......."),
        (vec![pad(2, "", &[], &hat(-1.0 / 7.0))], ".D.R...."),
        (vec![pad(3, "", &[], &[0.0, 0.0, -1.0, 0.0, 0.0, -1.0, -1.0, 1.0])], ".DL....."),
        // Two triggers, which are no d-pad once they have been seen part of the way.
        (vec![pad(4, "", &[], &[0.0, 0.0, 0.4, -0.6])], "........"),
        (vec![pad(4, "", &[], &[0.0, 0.0, -1.0, -1.0])], "........"),
    ] {
        browser.run(&format!("probe.pads = {}", json!(pads)));
        assert_eq!(held(browser), expected, "{pads:?}");
    }
}

pub fn sound_starts_at_the_first_key_at_any_rate_with_or_without_a_worklet(browser: &Browser) {
    // A triangle of 600 Hz, at half the range.
    let wave = "(func $wave (local $i i32) (loop
        (i32.store16 offset=2048 (i32.shl (local.get $i) (i32.const 1)) (i32.trunc_f32_s (f32.sub (f32.mul (f32.const 800)
            (f32.abs (f32.convert_i32_s (i32.sub (i32.rem_u (local.get $i) (i32.const 80)) (i32.const 40))))) (f32.const 16000))))
        (br_if 0 (i32.ne (local.tee $i (i32.add (local.get $i) (i32.const 1))) (i32.const 800)))))";
    let no_worklet = "delete BaseAudioContext.prototype.audioWorklet";
    for (rate, lack, node) in [(44_100, "", "AudioWorkletNode"), (96_000, no_worklet, "ScriptProcessorNode")] {
        let setup = format!(
            "AudioContext = class extends AudioContext {{ constructor() {{ super({{ sampleRate: {rate} }}) }} }}; {lack}"
        );
        browser.play(&cart(wave, "call $wave"), &setup);
        assert_eq!(browser.value("probe.soundNode"), Value::Null);
        browser.keys("z", 20);
        let heard = || -> Vec<f64> { serde_json::from_value(browser.value("probe.listen()")).unwrap() };
        let is_the_tone = || {
            let levels = heard();
            let rises = levels.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f64;
            let is_smooth = levels.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.03);
            (is_smooth && (rises - 600.0 * 4096.0 / f64::from(rate)).abs() < 1.0).then_some(())
        };
        eventually(|| format!("the tone at {rate} Hz: {:?}", &heard()[..40]), is_the_tone);
        assert_eq!(browser.value("probe.soundNode"), node);
    }
}
