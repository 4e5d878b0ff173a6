//! The pictures that the SDK's maps are compared with are Tiled's own.

use crate::support::{Folder, decode_png, outcome};

#[test]
fn the_maps_pictures_are_what_tmxrasterizer_draws() {
    let folder = Folder::new();
    for name in ["tiles", "infinite", "blended"] {
        let map = format!("{}/console/sdk/tests/maps/{name}", env!("CARGO_MANIFEST_DIR"));
        let mut command = folder.command("tmxrasterizer");
        command.env("QT_QPA_PLATFORM", "offscreen").args(["--no-smoothing", &format!("{map}.tmx"), "drawn.png"]);
        outcome(&mut command).expect(0, &[]);
        assert!(decode_png(&folder.read("drawn.png")) == decode_png(&std::fs::read(map + ".png").unwrap()), "{name}");
    }
}
