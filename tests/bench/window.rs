//! The real window under Xvfb at 4×, against a bare pixels loop.

use crate::commands::TEN_MINUTES;
use crate::support::{desktop::*, *};
use crate::{Bench, row, seconds};
use pixels::wgpu::{BlendState, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{sync::Arc, thread};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};
use winit::{application::ApplicationHandler, dpi::LogicalSize, event::WindowEvent};

pub fn measure(bench: &Bench) {
    let desktop = Desktop::new();
    let bare_command = || {
        let mut command = desktop.command(std::env::current_exe().unwrap());
        command.arg("bare-window");
        command
    };
    let is_lit = || desktop.screenshot(1, 1) != [[0; 3]];
    let launch = |command: &mut Command| {
        eventually(|| "an empty screen".into(), || (!is_lit()).then_some(()));
        let (start, _process) = (Instant::now(), Process(command.stderr(Stdio::null()).spawn().unwrap()));
        eventually(|| "a first frame".into(), || is_lit().then(|| start.elapsed().as_secs_f64()))
    };
    let launches =
        (0..bench.repeats(20)).map(|_| (launch(&mut desktop.command(POCKET565)), launch(&mut bare_command())));
    let (ours, bare) = launches.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap();
    let result = format!("{:.0} ms; bare {:.0} ms; {:.2}×", ours * 1e3, bare * 1e3, ours / bare);
    row("launch to first frame", result, "1.25× or less", ours / bare <= 1.25);

    let span = bench.repeats(10);
    let bare = percent_of_a_core(&desktop.open(&mut bare_command()), span);
    let script = snake_marathon(if bench.quick { 600 } else { TEN_MINUTES });
    desktop.folder.write("long.play", script.to_string());
    desktop.folder.write("snake.wasm", SNAKE);
    let card = desktop.sound_card(2 * span + 4);
    let emulator = desktop.play("--replay long.play");
    let playing = percent_of_a_core(&emulator, span);
    emulator.keys("p");
    let paused = percent_of_a_core(&emulator, span);
    card.join().unwrap();
    drop(emulator);
    let result = format!("{playing:.1}% of a core; bare {bare:.1}%; {:.2}×", playing / bare);
    row("Snake in play, with sound", result, "0.33× or less", playing / bare <= 1.0 / 3.0);
    row("paused", format!("{paused:.1}% of a core"), "under 1%", paused < 1.0);

    desktop.folder.write("alsa.conf", "");
    let reload = reload(bench, &desktop, script.ticks());
    row("`--watch` after 10 minutes, from file to screen", format!("{reload:.3} s"), "under 0.2 s", reload < 0.2);
}

fn percent_of_a_core(emulator: &Emulator, seconds: u32) -> f64 {
    let hundredths = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", emulator.process.0.id())).unwrap();
        stat.rsplit_once(')')
            .unwrap()
            .1
            .split(' ')
            .skip(12)
            .take(2)
            .map(|field| field.parse::<f64>().unwrap())
            .sum::<f64>()
    };
    thread::sleep(Duration::from_millis(1600));
    let before = hundredths();
    thread::sleep(Duration::from_secs(seconds.into()));
    (hundredths() - before) / f64::from(seconds)
}

fn reload(bench: &Bench, desktop: &Desktop, ticks: u32) -> f64 {
    let emulator = desktop.play("snake.wasm --watch --replay long.play --record so-far.play");
    desktop.xdotool("keydown Tab");
    while pocket565_replay::files::read_script(&desktop.folder.path("so-far.play")).unwrap().ticks() < ticks {
        thread::sleep(Duration::from_millis(500));
    }
    desktop.xdotool("keyup Tab");
    emulator.keys("p x");
    // The notice "Reloaded" reaches this far, and "Paused" does not.
    let corner = || desktop.screenshot(4 * 34, 512).pop();
    let once = |_| {
        thread::sleep(Duration::from_secs(2));
        let before = corner();
        seconds(|| {
            desktop.folder.write("snake.wasm", SNAKE);
            eventually(|| emulator.stderr(), || (corner() != before).then_some(()));
        })
    };
    (0..bench.repeats(5)).map(once).fold(f64::MAX, f64::min)
}

/// Presents a new frame 60 times a second, with the same cheap formats as the emulator.
pub fn bare() {
    struct Bare(Option<Pixels<'static>>, Instant, u8);

    impl ApplicationHandler for Bare {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            let window =
                event_loop.create_window(Window::default_attributes().with_inner_size(LogicalSize::new(640, 512)));
            let builder = PixelsBuilder::new(160, 128, SurfaceTexture::new(640, 512, Arc::new(window.unwrap())));
            let builder =
                builder.texture_format(TextureFormat::Bgra8Unorm).surface_texture_format(TextureFormat::Bgra8Unorm);
            self.0 = Some(builder.blend_state(BlendState::REPLACE).build().unwrap());
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}

        fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
            if let Some(pixels) = self.0.as_mut().filter(|_| Instant::now() >= self.1) {
                (self.1, self.2) = (self.1 + Duration::from_secs(1) / 60, self.2.wrapping_add(1));
                pixels.frame_mut().as_chunks_mut().0.fill([self.2, 99, 99, 255]);
                pixels.render().unwrap();
            }
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.1));
        }
    }

    EventLoop::new().unwrap().run_app(&mut Bare(None, Instant::now(), 0)).unwrap();
}
