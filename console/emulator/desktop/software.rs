//! Draws without a graphics adapter, through softbuffer.

use super::placement::{Placement, Size};
use anyhow::{Result, anyhow};
use pocket565_sdk::{Color, Frame, HEIGHT, WIDTH};
use softbuffer::{Context, SoftBufferError, Surface};
use std::sync::Arc;
use winit::window::Window;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let context = Context::new(Arc::clone(window)).map_err(as_text)?;
        Ok(Self { surface: Surface::new(&context, Arc::clone(window)).map_err(as_text)? })
    }

    pub fn draw(&mut self, window: &Window, size: Size, frame: &Frame) -> Result<()> {
        self.surface.resize(size.width.try_into()?, size.height.try_into()?).map_err(as_text)?;
        let mut buffer = self.surface.buffer_mut().map_err(as_text)?;
        paint(frame, &mut buffer, size);
        window.pre_present_notify();
        buffer.present().map_err(as_text)
    }
}

/// softbuffer's errors cannot be sent between threads, as anyhow requires.
fn as_text(error: SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}

/// A colour as softbuffer takes it, which is also a little-endian BGRA texel.
pub fn to_xrgb(color: Color) -> u32 {
    let [red, green, blue] = color.to_rgb();
    u32::from_be_bytes([0, red, green, blue])
}

fn paint(frame: &Frame, target: &mut [u32], size: Size) {
    let place = Placement::within(size);
    let width = place.width as usize;
    let height = place.height as usize;
    let columns: Vec<usize> = (0..width).map(|x| x * WIDTH / width).collect();
    let mut scaled_row = vec![0; width];
    let mut scaled_from = None;
    target.fill(0);
    let rows = target.chunks_mut(size.width as usize).skip(place.top as usize).take(height);
    for (y, row) in rows.enumerate() {
        let source = y * HEIGHT / height;
        if scaled_from != Some(source) {
            let colors = frame[source].map(to_xrgb);
            for (pixel, &x) in scaled_row.iter_mut().zip(&columns) {
                *pixel = colors[x];
            }
            scaled_from = Some(source);
        }
        row[place.left as usize..][..width].copy_from_slice(&scaled_row);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_too_small_for_the_screen_still_shows_all_of_its_corners() {
        let mut frame = pocket565_sdk::BLANK_FRAME;
        pocket565_sdk::Screen::new(&mut frame).shade(|x, y| Color((x / 80 + y / 64 * 2) as u16));
        let mut target = [9; 4];
        paint(&frame, &mut target, Size::new(2, 2));
        assert_eq!(target, [0, 8, 16, 24]);
    }
}
