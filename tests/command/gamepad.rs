use crate::support::{desktop::*, *};
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Stdio};

const PRELOAD: (&str, &str) = ("LD_PRELOAD", "libumockdev-preload.so.0");

/// An evdev event's type and code.
type Part = (u8, u16);
const SOUTH: Part = (1, 0x130);
const EAST: Part = (1, 0x131);
const LEFT_SHOULDER: Part = (1, 0x136);
const SELECT: Part = (1, 0x13a);
const START: Part = (1, 0x13b);
const STICK_X: Part = (3, 0);
const STICK_Y: Part = (3, 1);
const HAT_X: Part = (3, 0x10);
const HAT_Y: Part = (3, 0x11);

struct Pads {
    process: Process,
    answers: Lines<BufReader<ChildStdout>>,
    root: String,
}

impl Pads {
    fn new(desktop: &Desktop) -> Self {
        let build = "cc -o pads \"$0/tests/support/virtual_pads.c\" $(pkg-config --cflags --libs umockdev-1.0)";
        outcome(desktop.command("sh").args(["-c", build, env!("CARGO_MANIFEST_DIR")])).expect(0, &[]);
        let mut command = desktop.command(desktop.folder.path("pads"));
        command.envs([PRELOAD]).env("TMPDIR", desktop.folder.path("")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        let mut answers = BufReader::new(process.0.stdout.take().unwrap()).lines();
        Self { process, root: answers.next().unwrap().unwrap(), answers }
    }

    fn order(&mut self, line: &str) {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert_eq!(self.answers.next().unwrap().unwrap(), "ok");
    }

    fn send(&mut self, pad: u8, (kind, code): Part, value: i32) {
        self.order(&format!("send {pad} {kind} {code} {value}"));
    }

    fn play<'a>(&self, desktop: &'a Desktop, rom: &[u8]) -> Emulator<'a> {
        desktop.folder.write("cart.wasm", rom);
        // umockdev hides the devices that a Vulkan driver looks for.
        let environment = [PRELOAD, ("UMOCKDEV_DIR", &self.root), ("VK_ICD_FILENAMES", "none.json")];
        desktop.open(desktop.command(POCKET565).arg("cart.wasm").envs(environment))
    }
}

#[test]
fn buttons_d_pad_and_stick_work_on_a_pad_that_is_there_from_the_start() {
    let desktop = Desktop::new();
    let mut pads = Pads::new(&desktop);
    pads.order("plug 1");
    let mut emulator = pads.play(&desktop, &probe());
    emulator.expect_buttons("........");
    for (part, value, buttons) in [
        (SOUTH, 1, "....A..."),
        (EAST, 1, ".....B.."),
        (START, 1, "......S."),
        (SELECT, 1, ".......E"),
        (HAT_Y, -1, "U......."),
        (HAT_Y, 1, ".D......"),
        (HAT_X, -1, "..L....."),
        (HAT_X, 1, "...R...."),
        (STICK_Y, -32767, "U......."),
        (STICK_Y, 32767, ".D......"),
        (STICK_X, -32767, "..L....."),
        (STICK_X, 32767, "...R...."),
    ] {
        pads.send(1, part, value);
        emulator.expect_buttons(buttons);
        pads.send(1, part, 0);
        emulator.expect_buttons("........");
    }

    // A stick that rests off centre, then points 25° above right.
    pads.send(1, STICK_X, 6000);
    pads.send(1, STICK_Y, -13848);
    pads.send(1, STICK_X, 29697);
    emulator.expect_buttons("...R....");
    pads.send(1, SOUTH, 1);
    emulator.expect_buttons("...RA...");
}

#[test]
fn pads_come_late_and_together_share_buttons_and_let_go_when_unplugged() {
    let desktop = Desktop::new();
    let mut pads = Pads::new(&desktop);
    let mut emulator = pads.play(&desktop, &probe());
    emulator.expect_buttons("........");
    // Stopped, the emulator gets all three in one poll.
    desktop.xdotool("sleep 0.3");
    signal(&emulator.process, "STOP");
    (1..=3).for_each(|pad| pads.order(&format!("plug {pad}")));
    signal(&emulator.process, "CONT");
    desktop.xdotool("sleep 1");

    pads.send(3, SOUTH, 1);
    emulator.expect_buttons("....A...");
    pads.send(2, SOUTH, 1);
    pads.send(2, HAT_Y, -1);
    emulator.expect_buttons("U...A...");
    pads.send(3, SOUTH, 0);
    pads.send(3, EAST, 1);
    emulator.expect_buttons("U...AB..");
    pads.order("unplug 2");
    emulator.expect_buttons(".....B..");
}

#[test]
fn a_shoulder_button_rewinds_from_a_crash() {
    let desktop = Desktop::new();
    let mut pads = Pads::new(&desktop);
    pads.order("plug 1");
    let mut emulator = pads.play(&desktop, &crashes_on_tick(5));
    emulator.expect("crashed on tick 5");
    [1, 0].into_iter().for_each(|value| pads.send(1, LEFT_SHOULDER, value));
    emulator.expect("crashed on tick 5");
}
