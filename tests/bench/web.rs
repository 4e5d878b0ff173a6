//! Exported pages in Chromium, against a blank page and against the desktop.

use crate::drawing::{from_make, time_in_rom};
use crate::support::{browser::*, *};
use crate::{Bench, row};
use bench_scenes::{AGAINST_EMBEDDED_GRAPHICS, AGAINST_THE_BEST, Entry};
use pocket565_core::timeline::Script;
use serde_json::json;
use std::{fs, thread, time::Duration};

pub fn measure(bench: &Bench) {
    let browser = Browser::new(Kind::Chromium);
    browser.folder().pocket565("export builtin snake.html").expect(0, &[]);
    let size = browser.folder().read("snake.html").len();
    row("Snake's page", format!("{:.1} kB", size as f64 / 1e3), "118 kB or less", size <= 118_000);
    first_frame(bench, &browser);
    throttled(bench, &browser);
    scenes(bench, &browser);
}

fn first_frame(bench: &Bench, browser: &Browser) {
    let blank = "<!doctype html><script>probe = {}; requestAnimationFrame(() => probe.firstFrameAt = performance.now())</script>";
    browser.folder().write("blank.html", blank);
    browser.export(SNAKE, "", "");
    let median = |name: &str| {
        let open = |_| {
            browser.visit(name);
            browser.wait_until("probe.firstFrameAt");
            browser.value("probe.firstFrameAt").as_f64().unwrap()
        };
        let mut times: Vec<_> = (0..bench.repeats(15)).map(open).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    };
    let blank = median("blank.html");
    let ours = median("page.html");
    row("its first frame", format!("{ours:.0} ms; blank {blank:.0} ms"), "within 150 ms", ours - blank <= 150.0);
}

fn throttled(bench: &Bench, browser: &Browser) {
    browser.play(SNAKE, "");
    browser.keys("x", 20);
    browser.drop_script(snake_marathon(3600).to_string());
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 6 }));
    let mark = || browser.run("probe.tap('F4'); return performance.now()").as_f64().unwrap();
    let start = mark();
    thread::sleep(Duration::from_secs(bench.repeats(10).into()));
    let seconds = (mark() - start) / 1e3;
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 1 }));
    browser.wait_until("probe.downloads.length == 2");
    let ticks =
        |index| Script::parse(browser.value(&format!("probe.downloads[{index}]")).as_str().unwrap()).unwrap().ticks();
    let rate = f64::from(ticks(1) - ticks(0)) / seconds;
    row("Snake in it, with sound and a sixth of the CPU", format!("{rate:.1} ticks/s"), "60", rate >= 59.5);
}

fn scenes(bench: &Bench, browser: &Browser) {
    let bytes = fs::read(from_make("SCENES_ROM")).unwrap();
    let rom = rom(&bytes);
    browser.play(&bytes, STOPPED_CLOCK);
    let batches = bench.repeats(5);
    println!("\n| scene | Chromium, µs | desktop, µs | ratio | target |\n|---|--:|--:|--:|--:|");
    for Entry { name, scene, .. } in AGAINST_EMBEDDED_GRAPHICS.iter().chain(&AGAINST_THE_BEST[1..7]) {
        let in_page = format!("probe.timeTicks({:?}, {batches})", bytemuck::bytes_of(scene));
        let mut page = f64::MAX;
        let mut desktop = f64::MAX;
        for _ in 0..bench.repeats(7) {
            page = page.min(browser.value(&in_page).as_f64().unwrap());
            desktop = desktop.min(time_in_rom(&rom, scene, batches));
        }
        let verdict = if page / desktop > 1.3 { " MISSED" } else { "" };
        println!("| {name} | {page:.2} | {desktop:.2} | {:.2}× | 1.3× or less{verdict} |", page / desktop);
    }
}
