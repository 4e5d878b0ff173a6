//! Gamepads that the real command finds through udev, by way of virtual_pads.c.

use super::POCKET565;
use super::desktop::{Desktop, Emulator, Process};
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Command, Stdio};

pub const PRELOAD: (&str, &str) = ("LD_PRELOAD", "libumockdev-preload.so.0");

/// A button or an axis, as evdev numbers it.
#[derive(Clone, Copy)]
pub struct Part {
    kind: u8,
    code: u16,
}

pub const fn button(code: u16) -> Part {
    Part { kind: 1, code }
}

const fn axis(code: u16) -> Part {
    Part { kind: 3, code }
}

pub const SOUTH: Part = button(0x130);
pub const EAST: Part = button(0x131);
pub const LEFT_SHOULDER: Part = button(0x136);
pub const SELECT: Part = button(0x13a);
pub const START: Part = button(0x13b);
pub const X: Part = axis(0);
pub const Y: Part = axis(1);
pub const HAT_X: Part = axis(0x10);
pub const HAT_Y: Part = axis(0x11);

/// A model is a vendor, a product and a version in hex and, for a cheap pad, the code of the first of its ten buttons.
pub const XBOX: &str = "045e 028e 0114 0";

pub struct Pads {
    process: Process,
    answers: Lines<BufReader<ChildStdout>>,
    root: String,
}

impl Pads {
    pub fn new(desktop: &Desktop) -> Self {
        desktop.compile("virtual_pads.c", "-o pads $(pkg-config --cflags --libs umockdev-1.0)");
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

    /// No number can be used twice.
    pub fn plug(&mut self, pad: u8, model: &str) {
        self.order(&format!("plug {pad} {model}"));
    }

    pub fn unplug(&mut self, pad: u8) {
        self.order(&format!("unplug {pad}"));
    }

    pub fn send(&mut self, pad: u8, Part { kind, code }: Part, value: i32) {
        self.order(&format!("send {pad} {kind} {code} {value}"));
    }

    pub fn play<'a>(&self, desktop: &'a Desktop, rom: &[u8]) -> Emulator<'a> {
        desktop.open(&mut self.command(desktop, rom))
    }

    pub fn command(&self, desktop: &Desktop, rom: &[u8]) -> Command {
        desktop.folder.write("cart.wasm", rom);
        // umockdev hides the devices that a Vulkan driver looks for.
        let environment = [PRELOAD, ("UMOCKDEV_DIR", &self.root), ("VK_ICD_FILENAMES", "none.json")];
        let mut command = desktop.command(POCKET565);
        command.args(["cart.wasm", "--scale", "1"]).envs(environment);
        command
    }
}
