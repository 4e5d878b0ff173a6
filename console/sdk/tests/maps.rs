//! Maps as Tiled saves them. The drawing tests compare two more with its own pictures, through any camera.

use pocket565_sdk::*;
use proptest::{prelude::*, test_runner::RngSeed};

const THINGS: Map = include_map!("maps/things.tmx");
const TILES: Map = include_map!("maps/tiles.tmx");
const GROUND: Layer = THINGS.layer("ground");

fn picture(draw: impl FnOnce(&mut Screen)) -> Box<Frame> {
    let mut frame = Box::new(BLANK_FRAME);
    draw(&mut Screen::new(&mut frame));
    frame
}

fn is_solid(tile: Tile) -> bool {
    tile.properties.flag("solid")
}

fn panic_of(work: impl FnOnce() + std::panic::UnwindSafe) -> String {
    std::panic::catch_unwind(work).unwrap_err().downcast_ref::<String>().unwrap().clone()
}

#[test]
fn every_format_of_a_layer_gives_the_same_picture() {
    const FORMATS: Map = include_map!("maps/formats.tmx");
    let of = |name| picture(|screen| screen.map(0, 0, FORMATS.layer(name)));
    assert!(*of("csv") != BLANK_FRAME && ["base64", "zlib", "gzip", "zstd"].map(of) == [(); 4].map(|()| of("csv")));
}

#[test]
fn tint_opacity_and_repeating_images_are_tileds_but_for_rounding() {
    const TILEDS: Sprite = include_sprite!("maps/blended.png");
    let frame = picture(|screen| screen.map(-24, -8, include_map!("maps/blended.tmx")));
    for (x, y) in (0..56).flat_map(|x| (0..40).map(move |y| (x, y))) {
        let [ours, theirs] = [frame[y as usize][x as usize], TILEDS.pixel(x + 24, y + 8).unwrap()].map(Color::to_rgb);
        assert!(
            ours.iter().zip(theirs).all(|(ours, theirs)| ours.abs_diff(theirs) <= 9),
            "({x}, {y}): {ours:?} {theirs:?}"
        );
    }
    assert_eq!(frame[120][150], frame[112][126]);
}

#[test]
fn a_tile_animates_by_its_frames_lengths() {
    let shown = |tick| {
        let frame = picture(|screen| {
            screen.set_animation_tick(tick);
            screen.map(-40, 0, THINGS.layer("far"));
        });
        (5..8).find(|&id| frame.as_flattened().contains(&TILES.tile("spaced", id).sprite(0).pixel(0, 0).unwrap()))
    };
    assert_eq!([0, 5, 6, 20, 21, 23, 24, u32::MAX].map(shown), [5, 5, 6, 6, 7, 7, 5, 6].map(Some));
}

#[test]
fn parallax_is_nothing_when_the_middle_of_the_screen_is_at_the_origin() {
    let left_edge = |camera| {
        let frame = picture(|screen| {
            screen.set_camera(camera, 0);
            screen.map(0, 0, THINGS.layer("far"));
        });
        frame[0].iter().position(|&pixel| pixel != Color::BLACK)
    };
    assert_eq!([-80, -60, 20].map(left_edge), [120, 110, 70].map(Some));
}

#[test]
fn the_camera_follows_within_the_map_and_centres_a_small_one() {
    let camera = |x, y, map| {
        let mut frame = BLANK_FRAME;
        let mut screen = Screen::new(&mut frame);
        screen.follow(x, y, map);
        screen.camera()
    };
    assert_eq!([i32::MIN, 90, i32::MAX].map(|x| camera(x, x, TILES)), [(0, -8), (10, -8), (32, -8)]);
    assert_eq!(camera(-999, -999, include_map!("maps/infinite.tmx")), (-96, -112));
}

#[test]
fn tiles_have_their_places_classes_and_properties() {
    let ice = GROUND.tile_at(31, 39).unwrap();
    assert_eq!((ice.x, ice.y, ice.set, ice.id, ice.class), (24, 32, "spaced", 1, "ice"));
    assert_eq!((is_solid(ice), ice.properties.float("grip"), ice.properties.float("none")), (true, Some(0.25), None));
    assert_eq!((ice.shapes[0].hitbox(), ice.hitbox()), (Hitbox::new(1, 4, 6, 4), Hitbox::new(24, 32, 8, 8)));
    assert!(!is_solid(GROUND.tile_at(40, 32).unwrap()));
    for (x, y) in [(32, 39), (24, 31), (-1, 40), (80, 40), (0, 48), (i32::MIN, i32::MAX)] {
        assert!(GROUND.tile_at(x, y).is_none());
    }
    assert_eq!(GROUND.tiles_in(Hitbox::new(8, 32, 17, 8)).map(|tile| tile.x).collect::<Vec<_>>(), [24]);
    assert_eq!(GROUND.tiles().count(), 16);
}

#[test]
fn layers_are_found_in_groups_and_lookups_follow_their_offsets() {
    assert_eq!(TILES.layer("ground").tiles().next().unwrap().y, 0);
    for path in ["inner/ground", "outer/inner/ground", "outer/ground"] {
        let tile = TILES.layer(path).tile_at(5, 37).unwrap();
        assert_eq!((tile.x, tile.y, tile.set), (5, 37, "things"));
    }
    assert!(*picture(|screen| screen.map(0, 0, TILES.layer("hidden"))) != BLANK_FRAME);
    assert_eq!(TILES.tile("things", 4).sprite(0).width(), 12);

    assert_eq!(panic_of(|| _ = TILES.layer("grund")), r#"the map has no layer named "grund""#);
    assert_eq!(panic_of(|| _ = TILES.objects("ground")), r#"the map has no object layer named "ground""#);
    assert_eq!(panic_of(|| _ = TILES.tile("things", 3)), r#"the map has no tile 3 in a tile set "things""#);
    assert_eq!(panic_of(|| _ = TILES.layer("outer").tile_at(0, 0)), r#""outer" is not a tile layer"#);
}

#[test]
fn properties_of_every_type() {
    let properties = THINGS.properties;
    assert_eq!([properties.float("gravity"), properties.float("lives")], [Some(0.2), Some(3.0)]);
    assert_eq!([properties.text("story"), properties.text("next")], [Some("Zoé & \"Bo\"\n<3"), Some("tiles.tmx")]);
    assert_eq!(
        [properties.color("sky"), properties.color("unset"), THINGS.background],
        [Some(Color::CYAN), None, Some(Color::BLUE)]
    );
    assert!(matches!(properties.get("boss"), Some(Value::Class(boss)) if boss.int("health") == Some(9)));
    assert_eq!(THINGS.layer("actors").properties().int("wave"), Some(2));
    assert!(panic_of(move || _ = properties.flag("story")).contains(r#""story" is not of type bool"#));
}

#[test]
fn objects_are_placed_by_their_top_left_corners_and_inherit() {
    let [door, key, pond, path, sign, block, chest] = THINGS.objects("actors") else { panic!() };
    assert_eq!(
        (door.class, door.hitbox(), door.properties.int("key")),
        ("exit", Hitbox::new(104, 18, 8, 16), Some(key.id))
    );
    assert!(matches!((key.shape, pond.shape, sign.shape), (Shape::Point, Shape::Ellipse, Shape::Text("Keep out"))));
    assert!(matches!(path.shape, Shape::Polyline([(110, 20), (110, 28), (114, 28)])));
    assert_eq!(path.hitbox(), Hitbox::new(110, 20, 4, 8));
    assert_eq!((block.class, block.y, block.properties.float("grip")), ("ice", 26, Some(0.25)));
    assert_eq!((chest.class, chest.properties.int("coins"), chest.properties.flag("locked")), ("loot", Some(50), true));
    assert!(matches!(THINGS.object("chest").shape, Shape::Tile(tile) if tile.id == 3));
}

#[test]
fn a_changed_tile_is_drawn_and_found_and_the_map_stays_as_it_was() {
    // It is flipped, and has another number in its own map.
    let foreign = TILES.layer("ground").tiles().find(|tile| tile.set == "keyed").unwrap();
    let mut ground = GROUND;
    ground.set_tile_at(3, 43, None);
    ground.set_tile_at(9, 9, Some(foreign));
    ground.set_tile_at(80, 0, Some(foreign));
    assert_eq!((ground.tile_at(8, 8).unwrap().id, ground.tiles().count()), (foreign.id, 16));
    let expected = picture(|screen| {
        screen.map(0, 0, THINGS.layer("ground"));
        screen.fill_rect(0, 40, 8, 8, Color::BLACK);
        screen.sprite(8, 8, foreign.sprite(0));
    });
    assert!(picture(|screen| screen.map(0, 0, &ground)) == expected);
}

#[test]
fn a_large_tile_that_is_set_shows_from_a_cell_off_the_screen() {
    let mut layer = TILES.layer("hidden");
    layer.set_tile_at(0, 16, Some(TILES.tile("things", 0)));
    let tall = TILES.tile("things", 0).sprite(0).pixel(0, 0).unwrap();
    assert_eq!(picture(|screen| screen.map(0, 115, &layer))[117][2], tall);
}

#[test]
fn sliding_stops_at_solid_tiles_at_any_speed() {
    for (dx, dy, x, y, blocked) in [
        (1.5, 2.0, 11.5, 22.0, Blocked::default()),
        (f32::INFINITY, 1e9, 50.0, 33.0, Blocked { right: true, below: true, ..Blocked::default() }),
        (30.0, 100.0, 40.0, 33.0, Blocked { below: true, ..Blocked::default() }),
        (-5.0, 100.0, 5.0, 25.0, Blocked { below: true, ..Blocked::default() }),
        (f32::NAN, f32::NAN, 10.0, 20.0, Blocked::default()),
    ] {
        let mut hitbox = Hitbox::new(10, 20, 6, 7);
        assert_eq!((GROUND.slide(&mut hitbox, dx, dy, is_solid), hitbox.x, hitbox.y), (blocked, x, y));
    }
    let mut point = Hitbox::new(16, 0, 0, 0);
    assert!(GROUND.slide(&mut point, 0.0, 200.0, is_solid).below && (39.5..40.0).contains(&point.y));
    let mut buried = Hitbox::new(57, 20, 6, 7);
    assert_eq!((GROUND.slide(&mut buried, -3.0, 0.0, is_solid), buried.x), (Blocked::default(), 54.0));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(565), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_hitbox_never_enters_a_solid_tile_and_stops_only_against_one(
        [width, height] in [0.5..7.9f32, 0.5..7.9f32],
        moves in prop::collection::vec([prop_oneof![-9.0..9.0f32, -0.02..0.02f32], prop_oneof![-9.0..12.0f32, -0.02..0.02f32]], 60),
    ) {
        let mut hitbox = Hitbox { x: 40.0, y: 20.0, width, height };
        for [dx, dy] in moves {
            let before = hitbox;
            let blocked = GROUND.slide(&mut hitbox, dx, dy, is_solid);
            let touches = |x, y| GROUND.tiles_in(Hitbox { x, y, ..hitbox }).any(is_solid);
            assert!(!touches(hitbox.x, hitbox.y));
            assert!(if blocked.left || blocked.right { touches(hitbox.x + dx.signum() / 4.0, before.y) } else { hitbox.x == before.x + dx });
            assert!(if blocked.above || blocked.below { touches(hitbox.x, hitbox.y + dy.signum() / 4.0) } else { hitbox.y == before.y + dy });
        }
    }
}
