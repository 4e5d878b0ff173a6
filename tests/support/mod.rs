//! Carts and scripts that the tests and the benchmark share.
#![allow(dead_code)]

#[cfg(target_os = "linux")]
pub mod browser;
pub mod carts;
#[cfg(target_os = "linux")]
pub mod desktop;
pub mod front_end;
#[cfg(target_os = "linux")]
pub mod pads;

use pocket565_core::timeline::Script;
use pocket565_engine::Rom;
use pocket565_sdk::Button;
use std::{fs, path::PathBuf, process::Command};

pub const SNAKE: &[u8] = include_bytes!("../../roms/snake.wasm");
pub const POCKET565: &str = env!("CARGO_BIN_EXE_pocket565");

pub const MEMORY: &str = r#"(memory (export "memory") 1)"#;
pub const CONSOLE: &str = r#"(func (export "console_v1") (result i32) i32.const 0)"#;
pub const TICK: &str = r#"(func (export "tick"))"#;

pub fn module(parts: &[&str]) -> Vec<u8> {
    wat::parse_str(format!("(module {})", parts.join(" "))).unwrap()
}

/// A cart with its registers at address 0, and `$ticks` counting from 1 in a global that it does not export.
pub fn cart(items: &str, tick: &str) -> Vec<u8> {
    let count = "(global.set $ticks (i32.add (global.get $ticks) (i32.const 1)))";
    let tick = format!(r#"(func (export "tick") {count} {tick})"#);
    module(&[MEMORY, CONSOLE, "(global $ticks (mut i32) (i32.const 0))", items, &tick])
}

/// Shows the number of ticks in its first pixel, and the buttons in its second.
pub fn counter() -> Vec<u8> {
    cart(
        "",
        "(i32.store16 (i32.const 4096) (global.get $ticks)) (i32.store16 (i32.const 4098) (i32.load8_u (i32.const 8)))",
    )
}

/// Gives each pixel a colour of its own.
pub fn gradient() -> (Vec<u8>, Vec<[u8; 3]>) {
    let paint = "(global.set $ticks (i32.const 0)) (loop
        (i32.store16 offset=4096 (i32.shl (global.get $ticks) (i32.const 1)) (i32.mul (global.get $ticks) (i32.const 11)))
        (global.set $ticks (i32.add (global.get $ticks) (i32.const 1))) (br_if 0 (i32.lt_u (global.get $ticks) (i32.const 20480))))";
    (cart("", paint), (0..20_480u16).map(|index| pocket565_sdk::Color(index.wrapping_mul(11)).to_rgb()).collect())
}

/// Each tick is a chain of this many multiplications, of which a core does roughly a billion a second.
pub fn busy(steps: u32) -> Vec<u8> {
    let spin = format!(
        "(func $spin (local $left i32) (local $mix i64) (local.set $left (i32.const {steps}))
            (loop (local.set $mix (i64.add (i64.mul (local.get $mix) (local.get $mix)) (i64.const 1)))
                (br_if 0 (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))
            (i64.store (i32.const 50000) (local.get $mix)))"
    );
    cart(&spin, "call $spin")
}

pub fn crashes_on_tick(tick: u32) -> Vec<u8> {
    cart("", &format!("(if (i32.eq (global.get $ticks) (i32.const {tick})) (then unreachable))"))
}

pub fn rom(bytes: &[u8]) -> Rom {
    pocket565_engine::load(bytes, None).unwrap()
}

/// Real play: Snake at normal speed on a route that visits every cell, so it eats, grows and in the end wins.
pub fn snake_marathon(ticks: u32) -> Script {
    let mut script = Script::parse("seed 565\npress down\npress a").unwrap();
    let (mut x, mut y) = (16, 12);
    for step in 0u32.. {
        let way = match (x, y) {
            (0, 1..) => Button::Up,
            (..31, _) if y % 2 == 0 => Button::Right,
            (2.., _) | (_, 23) if y % 2 == 1 => Button::Left,
            _ => Button::Down,
        };
        (x, y) = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)][way as usize];
        script.hold(way.bit(), 5 + (72 * step).div_ceil(10) - script.ticks());
        if script.ticks() >= ticks {
            break;
        }
    }
    script.truncate(ticks);
    script
}

/// A folder that goes when the test ends.
pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_default()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Of the files and folders at its top but for the cache, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name != ".cache");
        names.sort();
        names
    }

    pub fn make_read_only(&self, name: &str) {
        let mut permissions = self.path(name).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).unwrap();
    }

    /// Runs the command as if on a disk with room for only 1 KiB in each file.
    #[cfg(unix)]
    pub fn pocket565_on_full_disk(&self, args: &str) -> Outcome {
        let line = format!("trap '' XFSZ && ulimit -f 2 && exec \"$0\" {args}");
        outcome(self.command("sh").args(["-c", &line, POCKET565]))
    }

    /// Runs here, with no display and a home of its own.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.path(""))));
        command.env("XDG_CACHE_HOME", self.path(".cache"));
        command
    }

    pub fn pocket565(&self, args: &str) -> Outcome {
        outcome(self.command(POCKET565).args(args.split_whitespace()))
    }
}

pub fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap_or(-1), stdout, stderr }
}

impl Outcome {
    #[track_caller]
    pub fn expect(self, status: i32, words: &[&str]) -> Self {
        let says = |word: &&str| self.stdout.contains(word) || self.stderr.contains(word);
        assert!(self.status == status && words.iter().all(says), "expected {status} and {words:?}, got {self:#?}");
        self
    }
}

/// The width and pixels of an RGB or RGBA PNG.
pub fn decode_png(bytes: &[u8]) -> (usize, Vec<[u8; 3]>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    (
        frame.width as usize,
        pixels.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect(),
    )
}

pub fn seeded(cases: u32) -> proptest::prelude::ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(565);
    proptest::prelude::ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn enlarged<T: Copy>(pixels: &[T], width: usize, scale: usize) -> Vec<T> {
    let source = |index: usize| index / (width * scale) / scale * width + index % (width * scale) / scale;
    (0..pixels.len() * scale * scale).map(|index| pixels[source(index)]).collect()
}

/// Runs a command that must succeed. 0 where there is no /proc.
pub fn peak_mebibytes(command: &mut Command) -> u32 {
    let mut child = command.spawn().unwrap();
    let (status, mut peak) = (format!("/proc/{}/status", child.id()), 0);
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(&status).unwrap_or_default();
        peak = status
            .split_once("VmHWM:")
            .and_then(|parts| parts.1.split_whitespace().next()?.parse().ok())
            .unwrap_or(peak);
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success());
    peak / 1024
}
