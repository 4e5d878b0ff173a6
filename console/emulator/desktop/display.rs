//! The window, and keeping a picture in it whatever the graphics driver does.

use super::gpu::{Drawing, Gpu};
use super::panics::catch_panic;
use super::placement::{SCREEN_SIZE, Size, whole_scale};
use super::software::Software;
use crate::terminal::say;
use anyhow::{Context, Result};
use pocket565_sdk::{BLANK_FRAME, Frame};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId};

const RETRY: Duration = Duration::from_millis(16);
/// A way of drawing is given up when it fails twice within this time.
const PROBATION: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct WindowOptions {
    pub scale: u32,
    pub is_fullscreen: bool,
}

pub struct Display {
    painter: Painter,
    window: Arc<Window>,
    title: String,
    frame: Box<Frame>,
    /// When to try again, after a frame that was not drawn.
    retry_at: Option<Instant>,
    last_failure: Option<Instant>,
}

/// Each holds `None` until it has a surface.
enum Painter {
    Gpu(Option<Box<Gpu>>),
    Software(Option<Software>),
}

impl Display {
    /// Opens the window, hidden until [`reveal`](Self::reveal).
    pub fn open(event_loop: &ActiveEventLoop, scale: u32) -> Result<Self> {
        let size = LogicalSize::new(SCREEN_SIZE.width * scale, SCREEN_SIZE.height * scale);
        let window = Arc::new(event_loop.create_window(attributes().with_visible(false).with_inner_size(size))?);
        // Started now, while the ROM compiles. If it fails, the first frame tries once more.
        let gpu = catch_panic(|| Gpu::new(&window)).ok().map(Box::new);
        let last_failure = gpu.is_none().then(Instant::now);
        let frame = Box::new(BLANK_FRAME);
        Ok(Self { painter: Painter::Gpu(gpu), window, title: String::new(), frame, retry_at: None, last_failure })
    }

    pub fn id(&self) -> WindowId {
        self.window.id()
    }

    pub fn scale(&self) -> usize {
        whole_scale(self.window.inner_size()) as usize
    }

    pub fn reveal(&self) {
        self.window.set_visible(true);
    }

    pub fn close(mut self) {
        self.window.set_visible(false);
        self.discard_surface(Painter::Software(None));
    }

    pub fn toggle_fullscreen(&self) {
        match self.window.fullscreen() {
            Some(_) => self.window.set_fullscreen(None),
            None => self.window.set_fullscreen(Some(Fullscreen::Borderless(None))),
        }
    }

    pub fn set_title(&mut self, title: String) {
        if self.title != title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn set_picture(&mut self, frame: &Frame) {
        if bytemuck::bytes_of(frame) != bytemuck::bytes_of(&*self.frame) {
            *self.frame = *frame;
            self.window.request_redraw();
        }
    }

    pub fn resized(&self, size: Size) {
        // Not every window manager respects the minimum.
        let allowed = Size::new(size.width.max(SCREEN_SIZE.width), size.height.max(SCREEN_SIZE.height));
        if allowed != size && !is_minimised(size) {
            let _ = self.window.request_inner_size(allowed);
        }
        self.window.request_redraw();
    }

    /// Asks for a frame that was not drawn to be tried again, or returns when to do that.
    pub fn retry(&mut self, now: Instant) -> Option<Instant> {
        if self.retry_at.take_if(|time| *time <= now).is_some() {
            self.window.request_redraw();
        }
        self.retry_at
    }

    /// Fails only when no way of drawing is left.
    pub fn draw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        loop {
            match catch_panic(|| self.try_to_draw()) {
                Ok(drawing) => {
                    self.retry_at = (drawing == Drawing::TryAgain).then(|| Instant::now() + RETRY);
                    return Ok(());
                }
                Err(error) => self.fall_back(event_loop, error)?,
            }
        }
    }

    fn try_to_draw(&mut self) -> Result<Drawing> {
        let size = self.window.inner_size();
        if is_minimised(size) {
            return Ok(Drawing::Done);
        }
        match &mut self.painter {
            Painter::Gpu(Some(gpu)) => return gpu.draw(&self.window, size, &self.frame),
            Painter::Software(Some(software)) => {
                software.draw(&self.window, size, &self.frame)?;
                return Ok(Drawing::Done);
            }
            Painter::Gpu(gpu) => *gpu = Some(Box::new(Gpu::new(&self.window)?)),
            Painter::Software(software) => *software = Some(Software::new(&self.window)?),
        }
        self.try_to_draw()
    }

    /// First a new surface, and then softbuffer.
    fn fall_back(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) -> Result<()> {
        let is_second_failure = self.last_failure.is_some_and(|time| time.elapsed() < PROBATION);
        match (&self.painter, is_second_failure) {
            (Painter::Gpu(_), false) => self.discard_surface(Painter::Gpu(None)),
            (Painter::Software(_), false) => self.discard_surface(Painter::Software(None)),
            (Painter::Software(_), true) => return Err(error).context("cannot draw in the window"),
            (Painter::Gpu(_), true) => {
                let has_no_adapter = matches!(
                    error.downcast_ref(),
                    Some(pixels::Error::AdapterNotFound | pixels::Error::CreateSurface(_))
                );
                if !has_no_adapter {
                    say(format_args!("pocket565: drawing without the graphics adapter: {error:#}"));
                }
                self.discard_surface(Painter::Software(None));
                self.last_failure = None;
                // GDI, which softbuffer uses there, never shows in a window that has had a swap chain.
                return if cfg!(windows) { self.replace_window(event_loop) } else { Ok(()) };
            }
        }
        self.last_failure = Some(Instant::now());
        Ok(())
    }

    fn discard_surface(&mut self, next: Painter) {
        let old = std::mem::replace(&mut self.painter, next);
        // A driver that has failed may fail again while it is let go.
        let _ = catch_panic(|| {
            drop(old);
            Ok(())
        });
    }

    fn replace_window(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let old = &self.window;
        let mut attributes = attributes().with_title(&self.title).with_inner_size(old.inner_size());
        attributes.fullscreen = old.fullscreen();
        attributes.position = old.outer_position().ok().map(Into::into);
        self.window = Arc::new(event_loop.create_window(attributes).context("cannot open a new window")?);
        Ok(())
    }
}

fn attributes() -> WindowAttributes {
    Window::default_attributes().with_min_inner_size(SCREEN_SIZE)
}

fn is_minimised(size: Size) -> bool {
    size.width == 0 || size.height == 0
}
