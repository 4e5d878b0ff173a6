//! A screen of its own under Xvfb, for the real command's real window.

use super::{Folder, POCKET565, outcome};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{fs::File, thread};

pub const SCREEN: (usize, usize) = (1024, 768);

/// Some of the tests and of the benchmark wait for a compiler.
const PATIENCE: Duration =
    Duration::from_secs(if matches!(env!("CARGO_CRATE_NAME").as_bytes(), b"carts" | b"bench") { 180 } else { 20 });

/// Polls until there is a result. The limit is only there to end a test that has failed.
#[track_caller]
pub fn eventually<T>(what: impl Fn() -> String, mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = poll() {
            return result;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {}", what());
        thread::sleep(Duration::from_millis(2));
    }
}

/// Ends with the test, even one that fails.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub display: String,
    server: Process,
    pub folder: Folder,
    /// One at a time: play is in real time, and a software adapter takes every core.
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let (_turn, folder) = (TURN.lock().unwrap_or_else(|failed| failed.into_inner()), Folder::new());
        folder.write("alsa.conf", "");
        let mut xvfb = folder.command("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", ".", "-screen", "0"]);
        xvfb.arg(format!("{}x{}x24", SCREEN.0, SCREEN.1)).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().expect("Xvfb is missing; `make test` installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let desktop = Self { display: format!(":{number}"), server, folder, _turn };
        desktop.xdotool("mousemove 1023 767");
        desktop
    }

    /// With no sound card, unless a test writes `alsa.conf`.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.folder.command(program);
        command.env("LC_ALL", "C.UTF-8").env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("ALSA_CONFIG_PATH", self.folder.path("alsa.conf"));
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.folder.path("bus").display()));
        command
    }

    /// Builds one of the C files in this folder, with no warning allowed.
    pub fn compile(&self, name: &str, flags: &str) {
        let line = format!("cc -Wall -Wextra -Werror \"$0/tests/support/{name}\" {flags}");
        outcome(self.command("sh").args(["-c", &line, env!("CARGO_MANIFEST_DIR")])).expect(0, &[]);
    }

    pub fn xdotool(&self, args: &str) -> String {
        outcome(self.command("xdotool").args(args.split_whitespace())).stdout.trim().into()
    }

    pub fn play(&self, args: &str) -> Emulator<'_> {
        self.open(self.command(POCKET565).args(args.split_whitespace()))
    }

    pub fn play_without_vulkan(&self, args: &str) -> Emulator<'_> {
        let no_drivers = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, "none.json"));
        // With the signal ignored, a write past the limit that `fill_disk` sets fails as on a full disk.
        let line = format!("trap '' XFSZ && exec \"$0\" {args}");
        self.open(self.command("sh").args(["-c", &line, POCKET565]).envs(no_drivers))
    }

    /// Waits for the command's window, and gives it focus.
    pub fn open(&self, command: &mut Command) -> Emulator<'_> {
        let log = (0..).map(|number| format!("stderr-{number}")).find(|name| !self.folder.path(name).exists()).unwrap();
        self.open_logging_to(command.stderr(File::create(self.folder.path(&log)).unwrap()), log)
    }

    pub fn open_with_stderr(&self, command: &mut Command, stderr: impl Into<Stdio>) -> Emulator<'_> {
        self.open_logging_to(command.stderr(stderr), "nowhere".into())
    }

    fn open_logging_to(&self, command: &mut Command, log: String) -> Emulator<'_> {
        let mut process = Process(command.spawn().unwrap());
        let search = format!("search --onlyvisible --pid {}", process.0.id());
        let find = || {
            assert!(process.0.try_wait().unwrap().is_none(), "it has ended: {}", self.folder.text(&log));
            Some(self.xdotool(&search)).filter(|id| !id.is_empty())
        };
        let window = eventually(|| self.folder.text(&log), find);
        let emulator = Emulator { desktop: self, process, window, log, log_read: 0 };
        emulator.window("windowfocus --sync", "");
        emulator
    }

    /// A sound card that keeps real time, and is unplugged after this many seconds. Returns its left channel.
    pub fn sound_card(&self, seconds: u32) -> thread::JoinHandle<Vec<i16>> {
        let pipe = self.folder.path("card");
        let _ = self.command("mkfifo").arg(&pipe).output();
        let device = format!("pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}");
        self.folder.write("alsa.conf", device);
        thread::spawn(move || {
            let (mut pipe, mut heard, mut start) = (File::open(pipe).unwrap(), Vec::new(), None);
            // This device's default is two channels of `f32` at 48 kHz.
            let mut hundredth = [[0f32; 2]; 480];
            for count in 0..100 * seconds {
                while pipe.read_exact(bytemuck::cast_slice_mut(&mut hundredth)).is_err() {
                    thread::sleep(Duration::from_millis(1));
                }
                heard.extend(hundredth.map(|[left, _]| (left * 32768.0) as i16));
                let due = *start.get_or_insert_with(Instant::now) + Duration::from_millis(10) * count;
                thread::sleep(due.saturating_duration_since(Instant::now()));
            }
            heard
        })
    }

    pub fn take_focus_away(&self) {
        self.xdotool(&format!("windowfocus {}", self.xdotool("search --maxdepth 0 --name .*")));
    }

    /// The top left of the screen, which is where a window opens.
    pub fn screenshot(&self, width: usize, height: usize) -> Vec<[u8; 3]> {
        let (dump, mut pixels) =
            (File::open(self.folder.path("Xvfb_screen0")).unwrap(), vec![[0; 4]; SCREEN.0 * height]);
        let header = dump.metadata().unwrap().len() - (SCREEN.0 * SCREEN.1 * 4) as u64;
        dump.read_exact_at(pixels.as_flattened_mut(), header).unwrap();
        let rows = pixels.chunks(SCREEN.0);
        rows.flat_map(|row| row[..width].iter().map(|&[blue, green, red, _]| [red, green, blue])).collect()
    }

    /// Whether a window of this size shows exactly this picture, centred on black at the largest whole scale.
    pub fn shows(&self, picture: &[[u8; 3]], width: usize, height: usize) -> bool {
        let scale = (width / 160).min(height / 128);
        let (left, top) = ((width - 160 * scale) / 2, (height - 128 * scale) / 2);
        self.screenshot(width, height).iter().enumerate().all(|(index, &pixel)| {
            let (x, y) = ((index % width).wrapping_sub(left) / scale, (index / width).wrapping_sub(top) / scale);
            pixel == if x < 160 && y < 128 { picture[y * 160 + x] } else { [0; 3] }
        })
    }
}

impl Drop for Desktop {
    /// Asked politely, Xvfb removes its socket.
    fn drop(&mut self) {
        signal(&self.server, "TERM");
        let _ = self.server.0.wait();
    }
}

pub fn signal(process: &Process, name: &str) {
    let _ = Command::new("sh").args(["-c", &format!("kill -{name} {}", process.0.id())]).status();
}

pub struct Emulator<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    window: String,
    log: String,
    log_read: usize,
}

impl Emulator<'_> {
    /// Runs an xdotool command on this window.
    pub fn window(&self, command: &str, args: &str) -> String {
        self.desktop.xdotool(&format!("{command} {} {args}", self.window))
    }

    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key --delay 80 {keys}"));
    }

    pub fn stderr(&self) -> String {
        self.desktop.folder.text(&self.log)
    }

    pub fn process_file(&self, name: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{name}", self.process.0.id())).unwrap_or_default()
    }

    pub fn thread_names(&self) -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap().flatten();
        threads.map(|thread| self.process_file(&format!("task/{}/comm", thread.file_name().display()))).collect()
    }

    /// From now on it can write no file of over 1000 bytes. For `play_without_vulkan`.
    pub fn fill_disk(&self) {
        // softbuffer's memory counts as a file, so it must have its picture first.
        eventually(|| "a picture".into(), || (self.desktop.screenshot(1, 128)[127] != [0; 3]).then_some(()));
        self.limit_files("1000");
    }

    pub fn free_disk(&self) {
        self.limit_files("unlimited");
    }

    fn limit_files(&self, bytes: &str) {
        let args = [format!("--pid={}", self.process.0.id()), format!("--fsize={bytes}:")];
        outcome(self.desktop.command("prlimit").args(args)).expect(0, &[]);
    }

    /// Counts all that has been printed as waited for.
    pub fn skip_output(&mut self) {
        self.log_read = self.stderr().len();
    }

    /// Waits for this text on standard error, after whatever was last waited for.
    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        let at =
            eventually(|| format!("{text:?} in {:?}", self.stderr()), || self.stderr()[self.log_read..].find(text));
        self.log_read += at + text.len();
    }

    /// Waits for the next line from a `probe` cart, and compares it.
    #[track_caller]
    pub fn expect_buttons(&mut self, expected: &str) {
        self.expect("held ");
        assert_eq!(&self.stderr()[self.log_read..][..8], expected, "{}", self.stderr());
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> i32 {
        let log = self.desktop.folder.path(&self.log);
        let what = || format!("an exit: {:?}", std::fs::read_to_string(&log));
        eventually(what, || self.process.0.try_wait().unwrap()).code().unwrap_or(-1)
    }

    #[track_caller]
    pub fn quit(&mut self) -> i32 {
        self.keys("Escape");
        self.exit_status()
    }
}

/// Logs the buttons whenever they change, as in `held U...A...`.
pub fn probe() -> Vec<u8> {
    let letters = "UDLRABSE".bytes().zip(0..).map(|(letter, bit)| {
        let held = format!("(i32.and (global.get $last) (i32.const {}))", 1 << bit);
        format!("(i32.store8 (i32.const {}) (select (i32.const {letter}) (i32.const 46) {held}))", 21 + bit)
    });
    let log = format!(
        "(if (i32.ne (global.get $last) (i32.load8_u (i32.const 8))) (then
            (global.set $last (i32.load8_u (i32.const 8))) {} (i32.store (i32.const 12) (i32.const 13))))",
        letters.collect::<String>()
    );
    super::cart(r#"(global $last (mut i32) (i32.const -1)) (data (i32.const 16) "held ")"#, &log)
}
