//! The scenes that are timed.

use crate::Kind::*;
use crate::{Scene, scene};

pub struct Entry {
    pub name: &'static str,
    pub scene: Scene,
    /// As a multiple of the peer's speed.
    pub target: f64,
}

const fn entry(name: &'static str, scene: Scene, target: f64) -> Entry {
    Entry { name, scene, target }
}

pub const AGAINST_THE_BEST: &[Entry] = &[
    entry("1000 filled 16×16 rectangles", scene(Rects, 1000, 16), 2.0),
    entry("1000 round 16×16 sprites", scene(Balls, 1000, 16), 2.0),
    entry("a scrolling map of 8×8 tiles: a solid layer, and one a third full", scene(Map, 1, 0), 2.0),
    entry("200 of those sprites at twice the size", scene(ScaledBalls, 200, 16).scaled(2.0), 2.0),
    entry("200 of them turned by any angle", scene(TurnedBalls, 200, 16), 2.0),
    entry("the whole screen faded towards a colour", scene(Fade, 1, 320), 2.0),
    entry("100 filled triangles between on-screen points", scene(FilledTriangles, 100, 0), 2.0),
    entry("1000 filled 1×1 rectangles", scene(Rects, 1000, 1), 1.0),
    entry("1000 filled 3×3 rectangles", scene(Rects, 1000, 3), 1.0),
    entry("1000 filled 41×41 rectangles", scene(Rects, 1000, 41), 1.0),
    entry("100 filled 160×160 rectangles, clipped", scene(Rects, 100, 160), 1.0),
    entry("1000 outlined 23×23 rectangles", scene(Outlines, 1000, 23), 1.0),
    entry("1000 1×1 sprites", scene(Sprites, 1000, 1), 1.0),
    entry("1000 2×2 sprites", scene(Balls, 1000, 2), 1.0),
    entry("1000 round 4×4 sprites", scene(Balls, 1000, 4), 1.0),
    entry("1000 round 8×8 sprites", scene(Balls, 1000, 8), 1.0),
    entry("1000 flipped 13×13 sprites", scene(FlippedSprites, 1000, 13), 1.0),
    entry("200 round 64×64 sprites", scene(Balls, 200, 64), 1.0),
    entry("100 full-screen sprites, clipped", scene(Sprites, 100, 160), 1.0),
    entry("200 32×32 sprites at 0.6 of the size", scene(ScaledBalls, 200, 32).scaled(0.6), 1.0),
    entry("200 4×4 sprites at 1.3 times the size", scene(ScaledBalls, 200, 4).scaled(1.3), 1.0),
    entry("20 32×32 sprites at 3.7 times the size", scene(ScaledBalls, 20, 32).scaled(3.7), 1.0),
    entry("200 4×4 sprites, turned", scene(TurnedBalls, 200, 4), 1.0),
    entry("20 64×64 sprites, turned", scene(TurnedBalls, 20, 64), 1.0),
    entry("200 16×16 sprites, tinted", scene(TintedBalls, 200, 16), 1.0),
    entry("200 16×16 sprites, translucent", scene(TranslucentBalls, 200, 16), 1.0),
    entry("200 faded 21×21 rectangles", scene(Fade, 200, 21), 1.0),
    entry("1000 filled triangles within 6×6", scene(FilledTriangles, 1000, 6), 1.0),
    entry("100 filled triangles within 400×400", scene(FilledTriangles, 100, 400), 1.0),
    entry("100 outlined triangles", scene(Triangles, 100, 0), 1.0),
    entry("1000 lines within 6×6", scene(Lines, 1000, 6), 1.0),
    entry("1000 lines within 300×300", scene(Lines, 1000, 300), 1.0),
    entry("1000 filled circles of radius 2", scene(Discs, 1000, 2), 1.0),
    entry("100 filled circles of radius 70, clipped", scene(Discs, 100, 70), 1.0),
    entry("1000 outlined circles of radius 3", scene(Circles, 1000, 3), 1.0),
    entry("200 outlined circles of radius 30", scene(Circles, 200, 30), 1.0),
    entry("200 filled ellipses of radii 20 and 10", scene(FilledEllipses, 200, 20), 1.0),
    entry("200 outlined ellipses of radii 20 and 10", scene(Ellipses, 200, 20), 1.0),
    entry("8 centred lines of text at twice the size", scene(LargeText, 8, 13), 1.0),
    entry("100 triangles through DrawTarget", scene(ForeignTriangles, 100, 0), 1.0),
    entry("16 lines of text through DrawTarget", scene(ForeignText, 16, 20), 1.0),
];

pub const AGAINST_EMBEDDED_GRAPHICS: &[Entry] = &[
    entry("snake: clear, border, 200 cells, 8 characters", scene(Snake, 200, 4), 16.0),
    entry("1000 filled 16×16 rectangles", scene(Rects, 1000, 16), 5.0),
    entry("1000 16×16 sprites with transparency", scene(Sprites, 1000, 16), 3.0),
    entry("16 lines of 20 characters", scene(Text, 16, 20), 4.0),
    entry("the same in the small font", scene(SmallText, 16, 20), 8.5),
    entry("1000 lines between on-screen points", scene(Lines, 1000, 0), 2.0),
    entry("200 filled circles of radius 12", scene(Discs, 200, 12), 3.0),
    entry("plasma: three table look-ups a pixel", scene(Plasma, 1, 0), 1.0),
];
