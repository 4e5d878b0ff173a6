//! Rectangles that move by fractions of a pixel, and meet.

/// A rectangle in the world, given its top left corner. [`Layer::slide`](crate::Layer::slide) moves one among tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Hitbox {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Hitbox {
    /// One that covers what [`fill_rect`](crate::Screen::fill_rect) would.
    ///
    /// ```
    /// assert_eq!(pocket565_sdk::Hitbox::new(10, 20, 8, 14).height, 14.0);
    /// ```
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x: x as f32, y: y as f32, width: width as f32, height: height as f32 }
    }

    /// Whether they share more than an edge.
    ///
    /// ```
    /// # use pocket565_sdk::Hitbox;
    /// assert!(Hitbox::new(0, 0, 8, 8).overlaps(Hitbox::new(7, 7, 8, 8)));
    /// assert!(!Hitbox::new(0, 0, 8, 8).overlaps(Hitbox::new(8, 0, 8, 8)));
    /// ```
    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// Larger by this much on every side, or smaller if it is negative.
    ///
    /// ```
    /// # use pocket565_sdk::Hitbox;
    /// assert_eq!(Hitbox::new(10, 20, 8, 14).grown(-1.0), Hitbox::new(11, 21, 6, 12));
    /// ```
    #[must_use]
    pub const fn grown(self, margin: f32) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x - margin, y: y - margin, width: width + 2.0 * margin, height: height + 2.0 * margin }
    }

    /// Where it ends across.
    ///
    /// ```
    /// assert_eq!(pocket565_sdk::Hitbox::new(10, 20, 8, 14).right(), 18.0);
    /// ```
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    /// Where it ends below.
    ///
    /// ```
    /// assert_eq!(pocket565_sdk::Hitbox::new(10, 20, 8, 14).bottom(), 34.0);
    /// ```
    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The pixel that its centre is in, as for a [centred](crate::SpriteView::centered) sprite.
    ///
    /// ```
    /// assert_eq!(pocket565_sdk::Hitbox::new(10, 20, 8, 14).center(), (14, 27));
    /// ```
    pub fn center(self) -> (i32, i32) {
        (libm::floorf(self.x + self.width / 2.0) as i32, libm::floorf(self.y + self.height / 2.0) as i32)
    }
}
