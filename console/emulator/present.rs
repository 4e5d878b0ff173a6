//! Puts a frame in the window: through pixels, or through softbuffer where pixels finds no adapter or loses it.

use anyhow::{Result, anyhow};
use pixels::wgpu::{BlendState, PresentMode, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use pocket565_sdk::{Frame, HEIGHT, WIDTH};
use std::sync::{Arc, mpsc};
use std::{num::NonZeroU32, thread, time::Duration};
use winit::{dpi::PhysicalSize, window::Window};

type Size = PhysicalSize<u32>;
pub const SCREEN_SIZE: Size = Size::new(WIDTH as u32, HEIGHT as u32);

pub enum Presenter {
    Pixels(Box<Pixels<'static>>, Size),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Presenter {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        // Without sRGB conversion or blending, colours stay exact and a software adapter does less work.
        let pixels = PixelsBuilder::new(SCREEN_SIZE.width, SCREEN_SIZE.height, surface)
            .texture_format(TextureFormat::Bgra8Unorm)
            .surface_texture_format(TextureFormat::Bgra8Unorm)
            .blend_state(BlendState::REPLACE)
            .present_mode(PresentMode::Mailbox)
            .build();
        pixels.map(|pixels| Self::Pixels(pixels.into(), size)).or_else(|_| Self::software(window))
    }

    fn software(window: &Arc<Window>) -> Result<Self> {
        let context = softbuffer::Context::new(Arc::clone(window)).map_err(plain)?;
        softbuffer::Surface::new(&context, Arc::clone(window)).map(Self::Software).map_err(plain)
    }

    pub fn present(&mut self, window: &Arc<Window>, frame: &Frame) -> Result<()> {
        let size = window.inner_size();
        let (Some(width), Some(height)) = (NonZeroU32::new(size.width), NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        if let Self::Pixels(pixels, surface_size) = self
            && render(pixels, surface_size, window, size, frame).is_err()
        {
            *self = Self::software(window)?;
        }
        if let Self::Software(surface) = self {
            surface.resize(width, height).map_err(plain)?;
            let mut buffer = surface.buffer_mut().map_err(plain)?;
            paint(frame, &mut buffer, size.width as usize, |[r, g, b]| u32::from_be_bytes([0, r, g, b]));
            window.pre_present_notify();
            buffer.present().map_err(plain)?;
        }
        Ok(())
    }
}

fn render(pixels: &mut Pixels, surface_size: &mut Size, window: &Arc<Window>, size: Size, frame: &Frame) -> Result<()> {
    if std::mem::replace(surface_size, size) != size {
        pixels.resize_surface(size.width, size.height)?;
    }
    // pixels' own scaling loses the last column of an odd window, and crops a small one.
    let scales_well = |length: u32, least: usize| length.is_multiple_of(2) && length as usize >= least;
    let buffer = if scales_well(size.width, WIDTH) && scales_well(size.height, HEIGHT) { SCREEN_SIZE } else { size };
    if buffer != Size::new(pixels.texture().width(), pixels.texture().height()) {
        pixels.resize_buffer(buffer.width, buffer.height)?;
    }
    paint(frame, pixels.frame_mut().as_chunks_mut().0, buffer.width as usize, |[r, g, b]| [b, g, r, 255]);
    window.pre_present_notify();

    // If the window is resized just now, `render` retries the old size for ever. Only losing the device ends that.
    let ((_rendering, rendered), device, window) = (mpsc::channel::<()>(), pixels.device().clone(), Arc::clone(window));
    thread::spawn(move || {
        while rendered.recv_timeout(Duration::from_millis(100)) == Err(mpsc::RecvTimeoutError::Timeout) {
            if window.inner_size() != size {
                device.destroy();
            }
        }
    });
    Ok(pixels.render()?)
}

fn plain(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}

/// Centres the frame on black at the largest whole scale that fits, or squeezes it into a smaller target.
pub fn paint<T: Copy>(frame: &Frame, target: &mut [T], width: usize, pixel: impl Fn([u8; 3]) -> T) {
    let height = target.len() / width;
    let scale = (width / WIDTH).min(height / HEIGHT).max(1);
    let (shown_width, shown_height) = (width.min(WIDTH * scale), height.min(HEIGHT * scale));
    let corner = (height - shown_height) / 2 * width + (width - shown_width) / 2;
    let columns: Vec<usize> = (0..shown_width).map(|x| x * WIDTH / shown_width).collect();
    target.fill(pixel([0; 3]));
    for y in 0..shown_height {
        let start = corner + y * width;
        if y % scale == 0 {
            let row = frame[y * HEIGHT / shown_height].map(|color| pixel(color.to_rgb()));
            target[start..].iter_mut().zip(&columns).for_each(|(target, &x)| *target = row[x]);
        } else {
            target.copy_within(start - width..start - width + shown_width, start);
        }
    }
}
