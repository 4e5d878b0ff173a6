//! Times one scene in one peer, natively and with no sandbox: `baseline PEER SCENE BATCHES`, with the scene in hex.
//! It prints the microseconds a frame and the pixels that the first frame covers, or nothing if the peer cannot draw it.
//!
//! It is a program of its own so that it gets link-time optimisation, as the ROM does.

mod embedded;
mod pixman;
mod pyxel;
mod sdl;

use bench_scenes::{Canvas, MAP, Painter, Point, Scene, timing::best_microseconds};
use pocket565_sdk::{Color, Sprite};
use std::hint::black_box;

const HOLE: Color = Color::MAGENTA;

trait Peer: Canvas + Sized {
    /// `None` if it has no call for the scene.
    fn new(scene: &Scene) -> Option<Self>;
    fn pixels(&mut self) -> Vec<u16>;
    /// Carries out any calls that it has only queued.
    fn flush(&mut self) {}
}

fn main() {
    let [peer, scene, batches] = [1, 2, 3].map(|place| std::env::args().nth(place).unwrap());
    let scene: Scene = bytemuck::pod_read_unaligned(&hex::decode(scene).unwrap());
    let batches = batches.parse().unwrap();
    match peer.as_str() {
        "SDL2" => time::<sdl::Sdl>(&scene, batches),
        "pixman" => time::<pixman::Pixman>(&scene, batches),
        "Pyxel" => pyxel::time(&scene, batches),
        "embedded-graphics" => time::<embedded::Embedded>(&scene, batches),
        _ => panic!("no peer is named {peer}"),
    }
}

fn time<P: Peer>(scene: &Scene, batches: u32) {
    let Some(mut peer) = P::new(scene) else { return };
    let mut painter = Painter::new(black_box(1));
    let mut paint = |peer: &mut P| {
        painter.paint(black_box(peer), black_box(scene));
        peer.flush();
    };
    paint(&mut peer);
    let covered = peer.pixels().iter().filter(|&&pixel| pixel != 0).count();
    println!("{} {covered}", best_microseconds(batches, || paint(&mut peer)));
}

/// Row by row, with [`HOLE`] for its holes.
fn pixels_of(sprite: Sprite) -> Vec<Color> {
    (0..sprite.height()).flat_map(|y| (0..sprite.width()).map(move |x| sprite.pixel(x, y).unwrap_or(HOLE))).collect()
}

fn tile_sprites() -> impl Iterator<Item = Sprite> {
    (0..16).map(|id| MAP.tile("tiles", id).sprite(0))
}

/// The map as a user of a library without maps would keep it.
struct TileIds {
    layers: [Vec<Option<usize>>; 2],
}

impl TileIds {
    const COLUMNS: i32 = MAP.width / 8;
    const ROWS: i32 = MAP.height / 8;

    fn new() -> Self {
        let ids = |name| {
            let layer = MAP.layer(name);
            let id =
                |cell| layer.tile_at(cell % Self::COLUMNS * 8, cell / Self::COLUMNS * 8).map(|tile| tile.id as usize);
            (0..Self::COLUMNS * Self::ROWS).map(id).collect()
        };
        Self { layers: ["solid", "sparse"].map(ids) }
    }

    fn each_in_view(&self, (left, top): Point, mut draw: impl FnMut(usize, i32, i32)) {
        for layer in &self.layers {
            for row in top / 8..(top + 135) / 8 {
                for column in left / 8..(left + 167) / 8 {
                    if let Some(id) = layer[(row * Self::COLUMNS + column) as usize] {
                        draw(id, column * 8 - left, row * 8 - top);
                    }
                }
            }
        }
    }
}
