//! The event loop: winit's events go to the player, and its picture to the window.

use super::display::{Display, WindowOptions};
use super::game::{Game, Request};
use super::news::{News, Reporter};
use super::{gamepads, keyboard::Keyboard, panics::catch_panic};
use crate::terminal::{self, say};
use crate::{commands::Status, interrupt};
use anyhow::{Result, anyhow};
use pocket565_core::player::Event;
use std::thread::{self, ScopedJoinHandle};
use std::{mem, time::Instant};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

const ADVICE: &str = "A window needs a desktop (on Linux, DISPLAY or WAYLAND_DISPLAY) and its libraries (on Debian or \
    Ubuntu: apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0). `pocket565 run` and `test` need neither.";

/// From other threads.
enum Message {
    Pad(Event),
    News(News),
}

enum App<'a> {
    Loading { game: ScopedJoinHandle<'a, Result<Game>>, options: WindowOptions, reporter: Option<Reporter> },
    Running(Box<Running>),
    Ended(Status),
}

struct Running {
    game: Game,
    display: Display,
    keyboard: Keyboard,
    last_advance: Instant,
}

struct Handler<'a, 'b> {
    app: &'b mut App<'a>,
    proxy: EventLoopProxy<Message>,
    at_end: &'b dyn Fn(),
}

/// Plays the game once it has loaded. However the window ends, every file is completed and every message printed.
pub fn run(
    options: WindowOptions,
    reporter: Option<Reporter>,
    game: ScopedJoinHandle<Result<Game>>,
    at_end: &dyn Fn(),
) -> Status {
    let mut app = App::Loading { game, options, reporter };
    let outcome = catch_panic(|| {
        // winit starts its message with the place in its own source.
        let plain = |text: String| anyhow!("{}", text.split_once(": ").map_or(&*text, |(_, rest)| rest));
        let event_loop = EventLoop::with_user_event().build().map_err(|error| plain(error.to_string()))?;
        let proxy = event_loop.create_proxy();
        Ok(event_loop.run_app(&mut Handler { app: &mut app, proxy, at_end })?)
    });
    at_end();
    app.end(outcome)
}

impl App<'_> {
    fn start(&mut self, event_loop: &ActiveEventLoop, proxy: &EventLoopProxy<Message>) -> Result<()> {
        let Self::Loading { options, .. } = *self else { return Ok(()) };
        let display = Display::open(event_loop, options.scale)?;
        let Self::Loading { game, reporter, .. } = mem::replace(self, Self::Ended(Status::Error)) else {
            return Ok(());
        };
        let Some(game) = loaded(game) else { return Ok(()) };

        game.speaker.start();
        let pads = proxy.clone();
        gamepads::listen(move |event| drop(pads.send_event(Message::Pad(event))));
        if let Some(reporter) = reporter {
            let window = proxy.clone();
            thread::spawn(|| reporter(Box::new(move |news| drop(window.send_event(Message::News(news))))));
        }
        let keyboard = Keyboard::default();
        *self = Self::Running(Box::new(Running { game, display, keyboard, last_advance: Instant::now() }));
        if let Self::Running(running) = self {
            // One round first, so that the window appears with its title and the cart's first picture.
            running.advance(event_loop);
            running.display.reveal();
            if options.is_fullscreen {
                running.display.toggle_fullscreen();
            }
        }
        Ok(())
    }

    /// Only the first call does anything, and the rest return the same status.
    fn end(&mut self, outcome: Result<()>) -> Status {
        let status = match (mem::replace(self, Self::Ended(Status::Error)), outcome) {
            (Self::Ended(status), _) => status,
            (Self::Loading { game, .. }, outcome) => {
                // A bad ROM is the first thing to hear of.
                if let Some(game) = loaded(game) {
                    game.finish();
                    let cause = outcome.err().unwrap_or_else(|| anyhow!("it was closed at once"));
                    say(format_args!("pocket565: cannot open a window: {cause:#}\n{ADVICE}"));
                }
                Status::Error
            }
            (Self::Running(running), Ok(())) => {
                let Running { game, display, .. } = *running;
                let _ = catch_panic(|| {
                    display.close();
                    Ok(())
                });
                game.finish()
            }
            (Self::Running(running), Err(error)) => {
                // Closing it could fail again.
                mem::forget(running.display);
                running.game.finish();
                say(format_args!("pocket565: the window failed: {error:#}"));
                Status::Error
            }
        };
        terminal::flush();
        *self = Self::Ended(status);
        status
    }
}

fn loaded(game: ScopedJoinHandle<Result<Game>>) -> Option<Game> {
    let game = game.join().expect("loading does not panic");
    game.inspect_err(|error| say(format_args!("pocket565: {error:#}"))).ok()
}

impl Running {
    fn advance(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        let wait = self.game.player.advance(now - self.last_advance);
        self.last_advance = now;
        self.carry_out_effects(event_loop);
        if let Some(picture) = self.game.player.picture() {
            self.display.set_picture(&picture);
        }
        self.display.set_title(self.game.title());
        let wake_up = self.display.retry(now).map_or(now + wait, |retry| retry.min(now + wait));
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake_up));
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: Event) {
        self.game.player.handle(event);
        self.carry_out_effects(event_loop);
    }

    fn carry_out_effects(&mut self, event_loop: &ActiveEventLoop) {
        for request in self.game.carry_out_effects(|| self.display.scale()) {
            match request {
                Request::Fullscreen => self.display.toggle_fullscreen(),
                Request::Quit => event_loop.exit(),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(true) => self.handle(event_loop, Event::FocusGained),
            WindowEvent::Focused(false) => self.handle(event_loop, Event::FocusLost),
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if let Some(event) = self.keyboard.translate(&event, is_synthetic) {
                    self.handle(event_loop, event);
                }
            }
            WindowEvent::Resized(size) => self.display.resized(size),
            WindowEvent::RedrawRequested => self.display.draw(event_loop)?,
            _ => {}
        }
        Ok(())
    }
}

impl Handler<'_, '_> {
    fn running(&mut self, event_loop: &ActiveEventLoop) -> Option<&mut Running> {
        match self.app {
            App::Running(running) if !event_loop.exiting() => Some(running),
            _ => None,
        }
    }

    fn stop_on(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.app.end(outcome);
        }
        if let App::Ended(_) = self.app {
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for Handler<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let outcome = self.app.start(event_loop, &self.proxy);
        self.stop_on(event_loop, outcome);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let Some(running) = self.running(event_loop) else { return };
        if window == running.display.id() {
            let outcome = running.window_event(event_loop, event);
            self.stop_on(event_loop, outcome);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        let Some(running) = self.running(event_loop) else { return };
        match message {
            Message::Pad(event) => running.handle(event_loop, event),
            Message::News(news) => running.game.hear(news),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(running) = self.running(event_loop) else { return };
        if interrupt::take() {
            event_loop.exit();
            return;
        }
        running.keyboard.end_batch();
        running.advance(event_loop);
    }

    /// After Cmd-Q on macOS this is the last of our code to run: `run_app` never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        (self.at_end)();
        self.app.end(Ok(()));
    }
}
