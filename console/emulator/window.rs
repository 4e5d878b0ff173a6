//! The window and its event loop.

use crate::input::{Source, StaleKeys};
use crate::present::{Presenter, SCREEN_SIZE};
use crate::{args::Play, controls::Control, gamepads, player::Player, speaker, watch::Watch};
use anyhow::{Context, Result, anyhow};
use pocket565_machine::Rom;
use pocket565_sdk::{BLANK_FRAME, Frame};
use std::{sync::Arc, thread::ScopedJoinHandle, time::Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::PhysicalKey;
use winit::window::{Fullscreen, Window, WindowId};

/// From other threads.
pub enum Message {
    Pad(Source, bool),
    NewRom(Result<Rom>),
    Quit,
}

pub struct App<'a> {
    args: &'a Play,
    loading: Option<ScopedJoinHandle<'a, Result<Player>>>,
    player: Result<Player>,
    proxy: Option<EventLoopProxy<Message>>,
    display: Option<(Presenter, Arc<Window>)>,
    shown: Box<Frame>,
    title: String,
    stale_keys: StaleKeys,
    last_advance: Instant,
    failure: Option<anyhow::Error>,
}

impl<'a> App<'a> {
    pub fn new(args: &'a Play, loading: ScopedJoinHandle<'a, Result<Player>>) -> Self {
        Self {
            args,
            loading: Some(loading),
            player: Err(anyhow!("the ROM could not be loaded")),
            proxy: None,
            display: None,
            shown: Box::new(BLANK_FRAME),
            title: String::new(),
            stale_keys: StaleKeys::default(),
            last_advance: Instant::now(),
            failure: None,
        }
    }

    pub fn run(&mut self, watch: Option<Watch>) -> Result<()> {
        // winit starts its message with the place in its own source.
        let plain = |text: String| anyhow!("{}", text.split_once(": ").map_or(&*text, |parts| parts.1));
        let event_loop = EventLoop::with_user_event().build().map_err(|error| plain(error.to_string()))?;
        if let Some(watch) = watch {
            let proxy = event_loop.create_proxy();
            watch.start(move |rom| drop(proxy.send_event(Message::NewRom(rom))));
        }
        self.proxy = Some(event_loop.create_proxy());
        event_loop.run_app(self)?;
        self.failure.take().map_or(Ok(()), Err)
    }

    pub fn into_player(mut self) -> Result<Player> {
        self.finish_loading();
        // Still open only after a failure of the window system, when closing it could fail again.
        std::mem::forget(self.display);
        self.player
    }

    fn finish_loading(&mut self) {
        if let Some(Ok(player)) = self.loading.take().map(ScopedJoinHandle::join) {
            self.player = player;
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop, proxy: EventLoopProxy<Message>) -> Result<()> {
        // Hidden until the ROM has turned out to be good.
        let attributes = Window::default_attributes()
            .with_visible(false)
            .with_inner_size(LogicalSize::new(
                SCREEN_SIZE.width * self.args.scale,
                SCREEN_SIZE.height * self.args.scale,
            ))
            .with_min_inner_size(SCREEN_SIZE);
        let window = Arc::new(event_loop.create_window(attributes).context("cannot open it")?);
        let presenter = Presenter::new(&window)?;
        self.finish_loading();
        speaker::start(Arc::clone(&self.player.as_ref().ok().context("there is nothing to play")?.playback));
        let signals = proxy.clone();
        ctrlc::set_handler(move || drop(signals.send_event(Message::Quit)))?;
        gamepads::listen(move |source, down| drop(proxy.send_event(Message::Pad(source, down))));

        // One round first, so that the window appears with its title and the cart's first picture.
        (self.display, self.last_advance) = (Some((presenter, Arc::clone(&window))), Instant::now());
        self.about_to_wait(event_loop);
        window.set_visible(true);
        if self.args.fullscreen {
            toggle_fullscreen(&window);
        }
        Ok(())
    }

    fn set_held(&mut self, event_loop: &ActiveEventLoop, source: Source, down: bool) {
        let (Ok(player), Some((_, window))) = (&mut self.player, &self.display) else { return };
        match player.set_held(source, down) {
            Some(Control::Quit) => event_loop.exit(),
            Some(Control::Fullscreen) => toggle_fullscreen(window),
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

fn toggle_fullscreen(window: &Window) {
    window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
}

impl ApplicationHandler<Message> for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(proxy) = self.proxy.take() {
            let outcome = self.open(event_loop, proxy);
            self.stop_on(event_loop, outcome);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (Ok(player), Some((presenter, window)), false) =
            (&mut self.player, &mut self.display, event_loop.exiting())
        else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(focused) => player.set_focus(focused),
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat: false, .. },
                is_synthetic,
                ..
            } if self.stale_keys.is_real(key, state.is_pressed(), is_synthetic) => {
                self.set_held(event_loop, Source::Key(key), state.is_pressed());
            }
            WindowEvent::Resized(size) => {
                // Not every window manager respects the minimum. A size of zero means minimised.
                let allowed = PhysicalSize::new(size.width.max(SCREEN_SIZE.width), size.height.max(SCREEN_SIZE.height));
                if size.width > 0 && size.height > 0 && allowed != size {
                    let _ = window.request_inner_size(allowed);
                } else {
                    window.request_redraw();
                }
            }
            WindowEvent::RedrawRequested => {
                let outcome = presenter.present(window, &self.shown);
                self.stop_on(event_loop, outcome);
            }
            _ => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match (message, &mut self.player) {
            (Message::Pad(source, down), _) => self.set_held(event_loop, source, down),
            (Message::NewRom(rom), Ok(player)) => player.reload(rom),
            _ => event_loop.exit(),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let (Ok(player), Some((_, window)), false) = (&mut self.player, &self.display, event_loop.exiting()) else {
            return;
        };
        self.stale_keys.end_batch();
        let now = Instant::now();
        let wait = player.advance(now - std::mem::replace(&mut self.last_advance, now));
        event_loop.set_control_flow(ControlFlow::WaitUntil(now + wait));

        let is_new = |picture: &Frame| bytemuck::bytes_of(picture) != bytemuck::bytes_of(&*self.shown);
        if let Some(picture) = player.picture().filter(is_new) {
            *self.shown = picture;
            window.request_redraw();
        }
        if self.title != player.title() {
            self.title = player.title();
            window.set_title(&self.title);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
