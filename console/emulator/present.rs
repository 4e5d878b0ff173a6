//! Puts a frame in the window: through pixels, or through softbuffer where there is no graphics adapter.

use anyhow::{Result, anyhow};
use pixels::wgpu::{BlendState, PresentMode, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use pocket565_sdk::{Frame, HEIGHT, WIDTH};
use std::{num::NonZeroU32, sync::Arc};
use winit::{dpi::PhysicalSize, window::Window};

pub enum Presenter {
    Pixels(Box<Pixels<'static>>, PhysicalSize<u32>),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Presenter {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        // Without sRGB conversion or blending, colours stay exact and a software adapter does less work.
        let pixels = PixelsBuilder::new(WIDTH as u32, HEIGHT as u32, surface)
            .texture_format(TextureFormat::Bgra8Unorm)
            .surface_texture_format(TextureFormat::Bgra8Unorm)
            .blend_state(BlendState::REPLACE)
            .present_mode(PresentMode::Mailbox)
            .build();
        pixels.map(|pixels| Self::Pixels(pixels.into(), size)).or_else(|_| {
            let context = softbuffer::Context::new(Arc::clone(window)).map_err(plain)?;
            softbuffer::Surface::new(&context, Arc::clone(window)).map(Self::Software).map_err(plain)
        })
    }

    pub fn present(&mut self, window: &Window, frame: &Frame) -> Result<()> {
        let size = window.inner_size();
        let (Some(width), Some(height)) = (NonZeroU32::new(size.width), NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        match self {
            Self::Pixels(pixels, surface_size) => {
                if std::mem::replace(surface_size, size) != size {
                    pixels.resize_surface(size.width, size.height)?;
                }
                // pixels' own scaling loses the last column of an odd window, and crops a small one.
                let scales_well =
                    |length: u32, least: usize| length.is_multiple_of(2) && length as usize >= least;
                let buffer = match scales_well(size.width, WIDTH) && scales_well(size.height, HEIGHT) {
                    true => (WIDTH as u32, HEIGHT as u32),
                    false => size.into(),
                };
                if buffer != (pixels.texture().width(), pixels.texture().height()) {
                    pixels.resize_buffer(buffer.0, buffer.1)?;
                }
                paint(frame, pixels.frame_mut().as_chunks_mut().0, buffer.0 as usize, |[r, g, b]| {
                    [b, g, r, 255]
                });
                window.pre_present_notify();
                Ok(pixels.render()?)
            }
            Self::Software(surface) => {
                surface.resize(width, height).map_err(plain)?;
                let mut buffer = surface.buffer_mut().map_err(plain)?;
                paint(frame, &mut buffer, size.width as usize, |[r, g, b]| u32::from_be_bytes([0, r, g, b]));
                window.pre_present_notify();
                buffer.present().map_err(plain)
            }
        }
    }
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
