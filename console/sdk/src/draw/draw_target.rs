//! Lets embedded-graphics draw its triangles, arcs and fonts on the screen, through the camera and the clip.

use crate::{Color, HEIGHT, Screen, WIDTH};
use embedded_graphics::pixelcolor::{Rgb565, raw::RawU16};
use embedded_graphics::{prelude::*, primitives::Rectangle};

impl From<Rgb565> for Color {
    #[inline]
    fn from(color: Rgb565) -> Self {
        Self(color.into_storage())
    }
}

impl From<Color> for Rgb565 {
    #[inline]
    fn from(color: Color) -> Self {
        RawU16::new(color.0).into()
    }
}

impl Dimensions for Screen<'_> {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::new(self.camera, Size::new(WIDTH as u32, HEIGHT as u32))
    }
}

impl DrawTarget for Screen<'_> {
    type Color = Rgb565;
    type Error = core::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), Self::Error> {
        pixels.into_iter().for_each(|Pixel(point, color)| self.set_pixel(point.x, point.y, color.into()));
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), Self::Error> {
        let (x, y) = self.on_frame(area.top_left.x, area.top_left.y);
        self.fill(x, y, area.size.width.into(), area.size.height.into(), color.into());
        Ok(())
    }
}
