//! Maps and fonts that cannot be built in, and files as people save them. The SDK's own tests draw those that can.

use pocket565_assets::image::Image;
use pocket565_assets::{Files, font, map};
use std::{fs, path::Path};

const MAP: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="2" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="art" tilewidth="8" tileheight="8" tilecount="2" columns="2">
  <image source="art.png" width="16" height="8"/>
 </tileset>
 <layer id="1" name="ground" width="2" height="1">
  <data encoding="csv">
1,2
</data>
 </layer>
</map>
"#;

fn read(text: &str) -> anyhow::Result<(map::Map, Files)> {
    let folder = tempfile::tempdir().unwrap();
    let mut encoder = png::Encoder::new(fs::File::create(folder.path().join("art.png")).unwrap(), 16, 8);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.write_header().unwrap().write_image_data(&[9; 128]).unwrap();
    let set = &MAP[MAP.find("<tileset").unwrap()..MAP.find(" <layer").unwrap()];
    fs::write(folder.path().join("art.tsx"), set).unwrap();
    fs::create_dir(folder.path().join("cast")).unwrap();
    let template = r#"<template><tileset firstgid="1" source="../art.tsx"/><object type="enemy" gid="1"/></template>"#;
    fs::write(folder.path().join("cast/bat.tx"), template).unwrap();
    fs::write(folder.path().join("art.bmp"), "BM").unwrap();
    fs::write(folder.path().join("level.tmx"), text).unwrap();
    let mut files = Files::default();
    Ok((map::read(&folder.path().join("level.tmx"), &mut files)?, files))
}

#[test]
fn a_map_reads_alike_with_windows_line_ends_and_a_byte_order_mark() {
    for text in [MAP.into(), MAP.replace('\n', "\r\n"), format!("\u{feff}{MAP}")] {
        let (map, files) = read(&text).unwrap();
        assert!(matches!(&map.layers[0].content, map::Content::Tiles(tiles) if tiles.cells == [1, 2]));
        assert_eq!(files.read.iter().filter_map(|path| path.file_name()).collect::<Vec<_>>(), ["art.png", "level.tmx"]);
    }
}

#[test]
fn a_template_in_another_folder_shares_the_maps_tile_set_and_yields_to_a_class() {
    let set = &MAP[MAP.find("<tileset").unwrap()..MAP.find(" <layer").unwrap()];
    let objects = "<objectgroup>\n <object template=\"cast/bat.tx\" class=\"boss\"/>\n</objectgroup></map>";
    let (map, _) =
        read(&MAP.replace(set, r#"<tileset firstgid="1" source="art.tsx"/>"#).replace("</map>", objects)).unwrap();
    assert!(matches!(&map.layers[1].content, map::Content::Objects { all, .. } if all[0].class == "boss"));
    assert_eq!(map.sets.len(), 1);
}

#[test]
fn tiles_that_are_not_square_do_not_overlap() {
    let wide = MAP.replace(r#"tilewidth="8""#, r#"tilewidth="16""#).replace(r#"columns="2""#, r#"columns="1""#);
    let (map, _) = read(&wide.replace("1,2", "1,1").replace("right-down", "left-up")).unwrap();
    assert!(matches!(&map.layers[0].content, map::Content::Tiles(tiles) if tiles.overhang == 0));
}

#[test]
fn what_is_not_supported_is_named_with_what_to_do() {
    for (from, to, expected) in [
        ("orthogonal", "isometric", "isometric maps are not supported; choose Orthogonal"),
        (r#"name="ground""#, r#"name="ground" mode="add""#, r#"layer "ground": the blend mode "add" is not supported"#),
        (
            r#"name="art""#,
            r#"name="art" tilerendersize="grid""#,
            r#"tile set "art": tiles cannot be fitted to the grid"#,
        ),
        (r#" encoding="csv""#, "", "choose CSV"),
        ("art.png", "art.bmp", "art.bmp is not a PNG file"),
        ("art.png", "lost.png", "cannot read"),
        ("1,2", "1,3", r#"column 1, row 0: the tile set "art" has no tile 2"#),
        ("1,2", "1", "fewer cells than its size"),
        ("1,2", "1,x", "level.tmx, or a file that it names, is not as Tiled saves it"),
        (r#"columns="2""#, r#"columns="3""#, "saved with 3 columns, but its picture now has 2"),
        (
            r#"right-down" width="2" height="1" tilewidth="8""#,
            r#"left-up" width="2" height="1" tilewidth="4""#,
            "choose Right Down",
        ),
        (r#"down" width="2" height="1""#, r#"down" width="9000" height="9000""#, "over 12 MiB"),
        (r#"name="ground""#, r#"name="ground" offsetx="1e30""#, "too far"),
        (MAP, r#"{ "type": "map" }"#, "level.tmx is JSON"),
        (
            "</map>",
            r#"<objectgroup><object id="7" gid="1" width="-8"/></objectgroup></map>"#,
            "object 7: a diagonal flip or a negative",
        ),
        (MAP, "", "level.tmx"),
    ] {
        let message = format!("{:#}", read(&MAP.replace(from, to)).err().unwrap());
        assert!(message.contains(expected), "{to}: {message}");
    }
}

#[test]
fn a_font_on_opaque_paper_is_its_other_colours() {
    let [paper, ink] = [Some([255; 3]), Some([0; 3])];
    let sheet = Image { width: 4, height: 2, pixels: vec![ink, paper, paper, paper, ink, paper, paper, ink] };
    let face = font::face(&sheet, 2, 2, Some("!\"")).unwrap();
    assert_eq!(face.columns[..6], [0, 0, 0b11, 0, 0, 0b10]);

    for (width, letters, expected) in
        [(3, "a", "not whole cells of 3×2"), (2, "abc", "3 characters, but only 2 cells"), (2, "aa", "twice")]
    {
        assert!(font::face(&sheet, width, 2, Some(letters)).err().unwrap().to_string().contains(expected));
    }
    assert!(Image::read(Path::new("lost.png"), &mut Files::default()).err().unwrap().to_string().contains("lost.png"));
}
