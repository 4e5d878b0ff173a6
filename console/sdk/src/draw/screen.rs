//! The screen, its camera and its clip rectangle. Each kind of drawing has a file of its own.

use super::lanes::Lanes;
use crate::Color;
use crate::registers::NO_DRY_RUNS;
use embedded_graphics::geometry::Point;

/// Columns of a [`Frame`].
pub const WIDTH: usize = 160;
/// Rows of a [`Frame`].
pub const HEIGHT: usize = 128;
/// A whole picture, indexed `[y][x]`.
pub type Frame = [[Color; WIDTH]; HEIGHT];
/// A black picture.
pub static BLANK_FRAME: Frame = [[Color::BLACK; WIDTH]; HEIGHT];

/// Draws on a [`Frame`]. (0, 0) is the top left. Any coordinates are safe and quick: what falls outside is not drawn.
pub struct Screen<'a> {
    pub(crate) frame: &'a mut Frame,
    pub(crate) camera: Point,
    pub(crate) clip: Area,
    pub(crate) surface: Surface,
    pub(crate) animation_tick: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Surface {
    Display,
    /// A [`Picture`](crate::Picture), whose holes are no colour to mix with.
    Picture,
    /// The display in a dry run, when everything is clipped.
    Unseen,
}

impl Surface {
    #[inline(always)]
    pub fn has_holes(self) -> Lanes {
        Lanes::splat(if self == Self::Picture { !0 } else { 0 })
    }
}

/// A part of the frame, without its right and bottom edges.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Area {
    const WHOLE: Self = Self { left: 0, top: 0, right: WIDTH, bottom: HEIGHT };
    const NOTHING: Self = Self { left: 0, top: 0, right: 0, bottom: 0 };

    /// The part of a rectangle that lies in this area. No sum of a few `i32` overflows an `i64`.
    #[inline(always)]
    pub fn intersect(self, x: i64, y: i64, width: i64, height: i64) -> Option<Self> {
        let left = x.max(self.left as i64);
        let right = (x + width).min(self.right as i64);
        let top = y.max(self.top as i64);
        let bottom = (y + height).min(self.bottom as i64);
        let area = Self { left: left as usize, top: top as usize, right: right as usize, bottom: bottom as usize };
        (left < right && top < bottom).then_some(area)
    }

    #[inline(always)]
    pub fn has(self, x: i64, y: i64) -> bool {
        // As an unsigned number, a place before the start is also past the end.
        let is_within = |at: i64, start: usize, end: usize| ((at - start as i64) as u64) < (end - start) as u64;
        is_within(x, self.left, self.right) && is_within(y, self.top, self.bottom)
    }

    #[inline(always)]
    pub fn holds(self, x: i64, y: i64, width: i64, height: i64) -> bool {
        x >= self.left as i64
            && y >= self.top as i64
            && x + width <= self.right as i64
            && y + height <= self.bottom as i64
    }
}

impl<'a> Screen<'a> {
    /// The screen's width, 160, as a coordinate.
    pub const WIDTH: i32 = WIDTH as i32;
    /// The screen's height, 128, as a coordinate.
    pub const HEIGHT: i32 = HEIGHT as i32;

    /// Draws on a frame of your own, as tests do. A cart is handed its screen.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// let mut frame = BLANK_FRAME;
    /// Screen::new(&mut frame).set_pixel(3, 2, Color::RED);
    /// assert_eq!(frame[2][3], Color::RED);
    /// ```
    pub fn new(frame: &'a mut Frame) -> Self {
        Self { frame, camera: Point::zero(), clip: Area::WHOLE, surface: Surface::Display, animation_tick: 0 }
    }

    /// Puts this point of your world at the top left of the screen, for the rest of the tick.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.set_camera(1000, 0);
    /// screen.set_pixel(1005, 0, Color::RED);
    /// assert_eq!(screen.pixels_mut()[0][5], Color::RED);
    /// ```
    pub fn set_camera(&mut self, x: i32, y: i32) {
        self.camera = Point { x, y };
    }

    /// Puts the camera back at (0, 0), as for a status line.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.set_camera(1000, 0);
    /// screen.reset_camera();
    /// assert_eq!(screen.camera(), (0, 0));
    /// ```
    pub fn reset_camera(&mut self) {
        self.set_camera(0, 0);
    }

    /// The point of your world at the top left of the screen.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let screen = Screen::new(&mut frame);
    /// assert_eq!(screen.camera(), (0, 0));
    /// ```
    pub fn camera(&self) -> (i32, i32) {
        (self.camera.x, self.camera.y)
    }

    /// Keeps drawing inside this part of the screen, wherever the camera is, for the rest of the tick.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.set_clip(0, 8, 160, 120); // spare the status bar
    /// screen.clear(Color::BLUE);
    /// assert_eq!(screen.pixel(0, 7), Some(Color::BLACK));
    /// ```
    pub fn set_clip(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.reset_clip();
        self.clip = self.clip.intersect(x.into(), y.into(), width.into(), height.into()).unwrap_or(Area::NOTHING);
    }

    /// Lets drawing reach the whole screen again.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.set_clip(10, 10, 5, 5);
    /// screen.reset_clip();
    /// screen.clear(Color::BLUE);
    /// assert_eq!(screen.pixel(0, 0), Some(Color::BLUE));
    /// ```
    pub fn reset_clip(&mut self) {
        self.clip = if self.surface == Surface::Unseen { Area::NOTHING } else { Area::WHOLE };
    }

    /// The colour at a point, or `None` off the screen.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let screen = Screen::new(&mut frame);
    /// assert_eq!(screen.pixel(0, 0), Some(Color::BLACK));
    /// assert_eq!(screen.pixel(-1, 0), None);
    /// ```
    #[inline]
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        self.insist_on_a_picture();
        let (x, y) = self.on_frame(x, y);
        Area::WHOLE.has(x, y).then(|| self.frame[y as usize][x as usize])
    }

    /// Colours one point.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.set_pixel(80, 64, Color::WHITE);
    /// assert_eq!(screen.pixel(80, 64), Some(Color::WHITE));
    /// ```
    #[inline]
    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        let (x, y) = self.on_frame(x, y);
        self.plot(x, y, color);
    }

    /// Sets each pixel of the screen to what `color(x, y)` gives, past the camera and the clip.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.shade(|x, y| Color::rgb(x as u8, 0, 2 * y as u8));
    /// assert_eq!(screen.pixel(80, 64), Some(Color::rgb(80, 0, 128)));
    /// ```
    #[inline]
    pub fn shade(&mut self, color: impl FnMut(usize, usize) -> Color) {
        // As an argument, the frame is known not to overlap what the closure reads.
        #[inline(never)]
        fn shade(frame: &mut Frame, mut color: impl FnMut(usize, usize) -> Color) {
            for (y, row) in frame.iter_mut().enumerate() {
                let (runs, _) = row.as_chunks_mut::<32>();
                for (index, run) in runs.iter_mut().enumerate() {
                    for (i, pixel) in run.iter_mut().enumerate() {
                        *pixel = color(32 * index + i, y);
                    }
                }
            }
        }
        shade(self.frame, color);
    }

    /// The pixels themselves, past the camera and the clip.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// for (y, row) in screen.pixels_mut().iter_mut().enumerate() {
    ///     row.fill(Color::rgb(0, 0, 2 * y as u8));
    /// }
    /// ```
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut Frame {
        self.insist_on_a_picture();
        self.frame
    }

    /// A cart that reads its picture would play differently in a dry run. This crash tells the console so.
    #[inline(always)]
    fn insist_on_a_picture(&self) {
        assert!(self.surface != Surface::Unseen, "{NO_DRY_RUNS}");
    }

    /// The `x` and `y` on the frame of a point of the world.
    #[inline(always)]
    pub(crate) fn on_frame(&self, x: i32, y: i32) -> (i64, i64) {
        (i64::from(x) - i64::from(self.camera.x), i64::from(y) - i64::from(self.camera.y))
    }

    #[inline(always)]
    pub(crate) fn plot(&mut self, x: i64, y: i64, color: Color) {
        if self.clip.has(x, y) {
            self.frame.as_flattened_mut()[y as usize * WIDTH + x as usize] = color;
        }
    }
}
