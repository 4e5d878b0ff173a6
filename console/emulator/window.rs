//! The window and its event loop.

use crate::args::{Play, RomSource};
use crate::controls::{Control, Controls};
use crate::input::{Source, StaleKeys};
use crate::present::{Presenter, SCREEN_SIZE};
use crate::{gamepads, player::Player, save_file::SaveFile, speaker, watch::Watch};
use anyhow::{Context, Result, anyhow, bail};
use directories::ProjectDirs;
use pocket565_machine::Rom;
use pocket565_sdk::{BLANK_FRAME, Frame};
use std::panic::{self, AssertUnwindSafe};
use std::{process::ExitCode, sync::Arc, thread, time::Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::{Fullscreen, Window, WindowId};

const ADVICE: &str = "A window needs a desktop (on Linux, DISPLAY or WAYLAND_DISPLAY) and its libraries (on Debian or \
    Ubuntu: apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0). `pocket565 run` and `test` need neither.";

/// From other threads.
enum Message {
    Pad(Source, bool),
    NewRom(Result<Rom>),
    Quit,
}

pub fn play(args: &Play) -> Result<ExitCode> {
    let folders = ProjectDirs::from("", "", "pocket565");
    let (watch, default_save) = match &args.rom {
        RomSource::Builtin if args.watch => bail!("--watch needs a ROM file"),
        RomSource::Builtin => (None, folders.as_ref().map(|folders| folders.data_dir().join("builtin.sav"))),
        RomSource::File(path) => {
            (args.watch.then(|| Watch::new(path)), Some(path.with_added_extension("sav")))
        }
    };
    let rom = args.rom.load()?;
    let controls =
        Controls::load(folders.map(|folders| folders.config_dir().join("controls.toml")).as_deref())?;
    let save_path = args.save.clone().or(default_save).filter(|_| args.replay.is_none());
    let save_file = save_path.map_or(SaveFile::NONE, |path| SaveFile::open(&path, !args.watch));
    let player = Player::new(args, &rom, controls, save_file)?;

    let (shown, title) = (Box::new(BLANK_FRAME), player.title());
    let mut app = App {
        args,
        player,
        display: None,
        shown,
        title,
        stale_keys: StaleKeys::default(),
        last_advance: Instant::now(),
        failure: None,
    };
    let outcome = without_panics(|| app.run(watch));
    // Still here only after a failure of the window system, when closing it could fail again.
    std::mem::forget(app.display);
    let crashed = app.player.session.machine().crash().is_some();
    app.player.finish();
    outcome.map_err(|error| anyhow!("the window failed: {error:#}\n{ADVICE}"))?;
    Ok(ExitCode::from(u8::from(crashed)))
}

/// winit and wgpu panic when a library is missing or the window is destroyed from outside.
/// That should be a message, and should not cost the player a save or a recording.
fn without_panics(run: impl FnOnce() -> Result<()>) -> Result<()> {
    let (usual, this_thread) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() != this_thread {
            usual(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|cause| {
        bail!(
            "{}",
            cause
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(cause.downcast_ref().copied())
                .unwrap_or_default()
        )
    })
}

struct App<'a> {
    args: &'a Play,
    player: Player,
    display: Option<(Presenter, Arc<Window>)>,
    shown: Box<Frame>,
    title: String,
    stale_keys: StaleKeys,
    last_advance: Instant,
    failure: Option<anyhow::Error>,
}

impl App<'_> {
    fn run(&mut self, watch: Option<Watch>) -> Result<()> {
        // winit starts its message with the place in its own source.
        let event_loop = EventLoop::with_user_event().build();
        let event_loop = event_loop.map_err(|error| {
            anyhow!("{}", error.to_string().split_once(": ").map_or("no display", |parts| parts.1))
        })?;
        let [pads, watcher, signals] = [(); 3].map(|()| event_loop.create_proxy());
        ctrlc::set_handler(move || drop(signals.send_event(Message::Quit)))?;
        gamepads::listen(move |source, down| drop(pads.send_event(Message::Pad(source, down))));
        if let Some(watch) = watch {
            watch.start(move |rom| drop(watcher.send_event(Message::NewRom(rom))));
        }
        speaker::start(Arc::clone(&self.player.playback));
        event_loop.run_app(self)?;
        self.failure.take().map_or(Ok(()), Err)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let attributes = Window::default_attributes()
            .with_title(&self.title)
            .with_inner_size(LogicalSize::new(
                SCREEN_SIZE.width * self.args.scale,
                SCREEN_SIZE.height * self.args.scale,
            ))
            .with_min_inner_size(SCREEN_SIZE)
            .with_fullscreen(self.args.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = Arc::new(event_loop.create_window(attributes).context("cannot open it")?);
        self.display = Some((Presenter::new(&window)?, window));
        Ok(())
    }

    fn set_held(&mut self, event_loop: &ActiveEventLoop, source: Source, down: bool) {
        match (self.player.set_held(source, down), &self.display) {
            (Some(Control::Quit), _) => event_loop.exit(),
            (Some(Control::Fullscreen), Some((_, window))) => {
                window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
            }
            _ => {}
        }
    }

    fn stop_on(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.failure = Some(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            let outcome = self.open(event_loop);
            self.stop_on(event_loop, outcome);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((presenter, window)) = self.display.as_mut().filter(|_| !event_loop.exiting()) else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(focused) => self.player.set_focus(focused),
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat: false, .. },
                is_synthetic,
                ..
            } => {
                if self.stale_keys.is_real(key, state.is_pressed(), is_synthetic) {
                    self.set_held(event_loop, Source::Key(key), state.is_pressed());
                }
            }
            WindowEvent::Resized(size) => {
                // Not every window manager respects the minimum. A size of zero means minimised.
                let (width, height) =
                    (size.width.max(SCREEN_SIZE.width), size.height.max(SCREEN_SIZE.height));
                if size.width > 0 && size.height > 0 && (width, height) != size.into() {
                    let _ = window.request_inner_size(PhysicalSize::new(width, height));
                }
                window.request_redraw();
            }
            WindowEvent::RedrawRequested => {
                let outcome = presenter.present(window, &self.shown);
                self.stop_on(event_loop, outcome);
            }
            _ => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Pad(source, down) => self.set_held(event_loop, source, down),
            Message::NewRom(rom) => self.player.reload(rom),
            Message::Quit => event_loop.exit(),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some((_, window)) = self.display.as_ref().filter(|_| !event_loop.exiting()) else { return };
        self.stale_keys.end_batch();
        let now = Instant::now();
        let wait = self.player.advance(now - std::mem::replace(&mut self.last_advance, now));
        event_loop.set_control_flow(ControlFlow::WaitUntil(now + wait));

        let is_new = |picture: &Frame| bytemuck::bytes_of(picture) != bytemuck::bytes_of(&*self.shown);
        if let Some(picture) = self.player.picture().filter(is_new) {
            *self.shown = picture;
            window.request_redraw();
        }
        if self.title != self.player.title() {
            self.title = self.player.title();
            window.set_title(&self.title);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
