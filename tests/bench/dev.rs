//! `pocket565 dev`, from saving a file to seeing the change.

use crate::support::{carts::*, desktop::*};
use crate::{Bench, row, seconds};
use pocket565_replay::files::read_script;
use std::{thread, time::Duration};

const MINUTE: u32 = 3600;

pub fn measure(bench: &Bench) {
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    folder.start_lamplight();
    let last_line = "screen.fade(NIGHT, self.darkness);";
    let mark = |red: u32| format!("screen.fill_rect(159, 0, 1, 1, Color::rgb({}, 0, 0));", 8 * red);
    folder.edit("cart/src/lib.rs", last_line, &format!("{last_line} {}", mark(0)));
    // Back and forth, and jumping, near the start of the level.
    folder.write("minute.play", format!("wait 58\npress a\n{}", "hold right 25\nhold left+a 25\nwait 9\n".repeat(60)));

    let args = ["pocket565", "dev", "cart", "--replay", "minute.play", "--record", "so-far.play"];
    let mut emulator = desktop.open(&mut with_toolchain(desktop.command(WITH_TOOLCHAIN), &args));
    desktop.xdotool("keydown Tab");
    while read_script(&folder.path("so-far.play")).unwrap().ticks() < if bench.quick { 60 } else { MINUTE } {
        thread::sleep(Duration::from_millis(100));
    }
    desktop.xdotool("keyup Tab");
    emulator.keys("p");

    let mut once = |red: u32| {
        thread::sleep(Duration::from_secs(2));
        let is_shown = || (u32::from(desktop.screenshot(640, 1)[639][0]) / 8 == red).then_some(());
        let took = seconds(|| {
            folder.edit("cart/src/lib.rs", &mark(red - 1), &mark(red));
            eventually(|| emulator.stderr(), is_shown);
        });
        emulator.expect("reloaded");
        took
    };
    let mut times: Vec<_> = (1..=bench.repeats(9)).map(&mut once).collect();
    times.sort_by(f64::total_cmp);
    let median = times[times.len() / 2];
    let result = format!("{median:.2} s; at worst {:.2} s", times[times.len() - 1]);
    row("`dev` after a minute of Lamplight, from saving to the screen", result, "0.7 s", median <= 0.7);
}
