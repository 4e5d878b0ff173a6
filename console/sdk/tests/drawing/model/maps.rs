use super::*;
use call::MAPS;

/// As Tiled's own rasteriser draws them.
const PICTURES: [Sprite; 2] = [include_sprite!("../../maps/tiles.png"), include_sprite!("../../maps/infinite.png")];
/// Where each picture's top left corner is in its map.
const CORNERS: [[i32; 2]; 2] = [[-3, 0], [-128, -128]];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn maps(view in view(), x in number(), y in number(), index in 0..MAPS.len()) {
        compare(Call::new(view, Kind::Map, &[x, y, index as i32]), |px, py| {
            let [left, top] = CORNERS[index].map(i128::from);
            PICTURES[index].pixel((px - i128::from(x) - left).try_into().ok()?, (py - i128::from(y) - top).try_into().ok()?)
        });
    }
}
