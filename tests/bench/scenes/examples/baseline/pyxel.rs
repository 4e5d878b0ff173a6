//! Pyxel. The scene's calls are written out as Python, and `time_pyxel.py` times them.

use crate::{HOLE, TileIds, pixels_of, tile_sprites};
use bench_scenes::{Canvas, Kind, Painter, Point, Scene};
use pocket565_sdk::{Color, Sprite};
use std::io::Write;
use std::process::{Command, Stdio};

/// Enough that no branch predictor learns them.
const FRAMES: usize = 24;

pub fn time(scene: &Scene, batches: u32) {
    use Kind::*;
    if [TintedBalls, TranslucentBalls, Fade, LargeText, ForeignTriangles, ForeignText].contains(&scene.kind()) {
        return;
    }
    let mut program = Program { text: format!("BATCHES = {batches}\n") };
    program.text += &format!("SPRITE = image({:?})\n", rows_of(scene.sprite()));
    program.text += &format!("TILES = image({:?})\n", tile_sprites().flat_map(rows_of).collect::<Vec<_>>());
    for ids in TileIds::new().layers {
        let ids: Vec<_> = ids.iter().map(|id| id.map_or(-1, |id| id as i32)).collect();
        program.text += &format!("LAYERS.append(tilemap(TILES, {}, {ids:?}))\n", TileIds::COLUMNS);
    }
    let mut painter = Painter::new(1);
    for _ in 0..FRAMES {
        program.text += "FRAMES.append([\n";
        painter.paint(&mut program, scene);
        program.text += "])\n";
    }
    let mut python =
        Command::new("python3").args(["-c", include_str!("time_pyxel.py")]).stdin(Stdio::piped()).spawn().unwrap();
    python.stdin.take().unwrap().write_all(program.text.as_bytes()).unwrap();
    assert!(python.wait().unwrap().success());
}

/// Of its 16 colours, 0 stands for holes and for what is not drawn.
fn index(color: Color) -> u16 {
    1 + color.0 % 15
}

fn rows_of(sprite: Sprite) -> Vec<Vec<u16>> {
    let indexes: Vec<_> =
        pixels_of(sprite).into_iter().map(|color| if color == HOLE { 0 } else { index(color) }).collect();
    indexes.chunks(sprite.width().max(1) as usize).map(Vec::from).collect()
}

struct Program {
    text: String,
}

impl Program {
    fn call(&mut self, method: &str, arguments: std::fmt::Arguments) {
        self.text += &format!("(SCREEN.{method}, ({arguments})),\n");
    }

    fn blit(&mut self, x: i32, y: i32, sprite: Sprite, more: std::fmt::Arguments) {
        self.call("blt", format_args!("{x}, {y}, SPRITE, 0, 0, {}, {}, 0{more}", sprite.width(), sprite.height()));
    }
}

impl Canvas for Program {
    fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        self.call("rectb", format_args!("{x}, {y}, {width}, {height}, {}", index(color)));
    }

    fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        self.call("rect", format_args!("{x}, {y}, {width}, {height}, {}", index(color)));
    }

    fn sprite(&mut self, x: i32, y: i32, sprite: Sprite) {
        self.blit(x, y, sprite, format_args!(""));
    }

    /// It scales about the centre.
    fn scaled_sprite(&mut self, x: i32, y: i32, sprite: Sprite, scale: f32) {
        let shift = (sprite.scaled(scale).width() - sprite.width()) / 2;
        self.blit(x + shift, y + shift, sprite, format_args!(", 0, {scale}"));
    }

    fn turned_sprite(&mut self, x: i32, y: i32, sprite: Sprite, radians: f32) {
        self.blit(x, y, sprite, format_args!(", {}", radians.to_degrees()));
    }

    fn map(&mut self, (x, y): Point) {
        self.call("bltm", format_args!("0, 0, LAYERS[0], {x}, {y}, 160, 128"));
        self.call("bltm", format_args!("0, 0, LAYERS[1], {x}, {y}, 160, 128, 0"));
    }

    fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color) {
        self.call("line", format_args!("{x0}, {y0}, {x1}, {y1}, {}", index(color)));
    }

    fn circle(&mut self, x: i32, y: i32, radius: i32, filled: bool, color: Color) {
        self.call(if filled { "circ" } else { "circb" }, format_args!("{x}, {y}, {radius}, {}", index(color)));
    }

    fn ellipse(&mut self, x: i32, y: i32, (across, down): Point, filled: bool, color: Color) {
        let arguments =
            format_args!("{}, {}, {}, {}, {}", x - across, y - down, 2 * across + 1, 2 * down + 1, index(color));
        self.call(if filled { "elli" } else { "ellib" }, arguments);
    }

    fn triangle(&mut self, [(x0, y0), (x1, y1), (x2, y2)]: [Point; 3], filled: bool, color: Color) {
        self.call(
            if filled { "tri" } else { "trib" },
            format_args!("{x0}, {y0}, {x1}, {y1}, {x2}, {y2}, {}", index(color)),
        );
    }
}
