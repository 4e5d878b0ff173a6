//! What tour.c must match.

use pocket565_sdk::embedded_graphics::prelude::*;
use pocket565_sdk::embedded_graphics::primitives::{Line, PrimitiveStyle};
use pocket565_sdk::{Button, Cart, Color, Console, Font, Hitbox, Layer, Map, Picture, Song, Sprite, Tone};
use pocket565_sdk::{cart, include_font, include_map, include_sprite, log, song};

const LEVEL: Map = include_map!("../../console/sdk/examples/lamplight/level.tmx");
const HERO: Sprite = include_sprite!("../../console/sdk/examples/lamplight/hero.png");
const FLAG: Sprite = include_sprite!("../../console/sdk/examples/flag.png");
const FLAGS: Font = include_font!("../../console/sdk/examples/ships.png", 16, 12, "ab");
const THEME: Song = song!["t200 l8 w25 @envelope 5,100,40,80 c e $ g > c", "@triangle o2 c g", "@noise l16 c r c"];

pub struct Tour {
    ground: Layer,
    sign: Picture,
    body: Hitbox,
}

impl Cart for Tour {
    fn boot(console: &mut Console) -> Self {
        console.sound.play_song(THEME);
        console.sound.set_music_volume(70);
        console.sound.set_effects_volume(90);
        let Map { x, y, width, height, tile_width, tile_height, background, .. } = LEVEL;
        let [red, green, blue] = background.unwrap_or_default().to_rgb();
        log!("{x} {y} {width} {height} {tile_width} {tile_height} {red:02x}{green:02x}{blue:02x}");
        for enemy in LEVEL.objects("enemies") {
            log!("{} {} {} {:.2}", enemy.id, enemy.class, enemy.x, enemy.properties.float("speed").unwrap());
        }
        log!("{}", LEVEL.object("keeper").properties.text("says").unwrap());
        Tour { ground: LEVEL.layer("ground"), sign: Picture::new(40, 20), body: LEVEL.object("start").hitbox() }
    }

    fn tick(&mut self, console: &mut Console) {
        self.play(console);
        let Console { screen, tick, samples, .. } = console;
        let tick = *tick;
        screen.follow(self.body.x as i32, self.body.y as i32, LEVEL);
        screen.map(0, 0, LEVEL);
        screen.set_animation_tick(3 * tick);
        screen.map(0, 0, &self.ground);
        screen.set_camera(screen.camera().0 / 8, 0);
        match tick % 8 {
            1 => screen.map(0, 0, include_map!("../../console/sdk/tests/maps/tiles.tmx")),
            2 => screen.map(0, 0, include_map!("../../console/sdk/tests/maps/things.tmx")),
            3 => screen.map(0, 0, include_map!("../../console/sdk/tests/maps/blended.tmx")),
            4 => screen.map(40, 40, include_map!("../../console/sdk/tests/maps/infinite.tmx")),
            _ => {}
        }

        let hero = HERO.cell(16, 16, tick % 8).flip_x_if(tick % 2 == 1);
        screen.sprite(20, 20, hero.scaled(1.5).rotated(tick as f32 / 8.0).anchored(0.5, 1.0).tinted(Color::CYAN));
        screen.sprite(40, 4, hero.region(2, 3, 9, 9).stretched(3.0, 2.0).flat(Color::RED).opacity(0.6));
        screen.sprite(70, 4, FLAG.swapped(&[(Color::RED, Color::GREEN)]));
        screen.sprite(80, 4, LEVEL.tile("tiles", 16).sprite(tick));
        screen.ellipse(100, 12, 9, 5, Color::BLUE.mix(Color::YELLOW, 0.3));
        screen.fill_ellipse(122, 12, 5, 9, Color::hex(0x3fa5c7));
        screen.triangle(130, 2, 155, 9, 140, 22, Color::MAGENTA);
        screen.fill_triangle(130, 32, 155, 39, 140, 52, Color::ORANGE);
        let thick = PrimitiveStyle::with_stroke(Color::GRAY.into(), 4);
        let Ok(()) = Line::new(Point::new(90, 30), Point::new(120, 44)).into_styled(thick).draw(screen);

        self.sign.screen().clear(Picture::HOLE);
        self.sign.screen().text(0, 0, "aba", FLAGS, Color::WHITE);
        screen.sprite(4, 40, self.sign.sprite());
        let font = Font::REGULAR.shadowed(Color::BLACK).wrapped(60).spaced(2);
        screen.text(80, 50, "Zoé ♥ the long way round", font.centered().revealed(tick), Color::WHITE);
        let middle = hero.pixel(8, 8).map_or(-1, |color| color.0.into());
        let sizes = format!("{} {} {middle}", font.measure_height("a b c d e f g h"), hero.width());
        screen.text(158, 90, sizes, Font::SMALL.scaled(2).right_aligned(), Color::YELLOW);
        screen.fade_rect(0, 100, 60, 20, Color::WHITE, 0.4);
        screen.fade(Color::BLACK, 0.1);
        samples[tick as usize] = 999;
    }
}

impl Tour {
    fn play(&mut self, console: &mut Console) {
        let speed = if console.buttons.held(Button::Right) { 2.5 } else { 0.0 };
        let blocked = self.ground.slide(&mut self.body, speed, 1.5, |tile| tile.properties.flag("solid"));
        let Hitbox { x, y, .. } = self.body;
        let under = self.ground.tile_at(x as i32, y as i32 + 20);
        let around = Hitbox { x: x - 2.0, y, width: 12.0, height: 18.0 };
        log!(
            "{}{}{} {} {} {} {} {} {} {}",
            u8::from(blocked.right),
            u8::from(blocked.below),
            u8::from(self.body.overlaps(around)),
            self.ground.tiles_in(around).count(),
            u8::from(under.is_some()),
            under.map_or(0, |tile| tile.id),
            under.map_or("", |tile| tile.class),
            u8::from(console.repeated(Button::Right)),
            console.ticks_held(Button::Right),
            console.sound.song_position().map_or(-1, |ticks| ticks as i32)
        );
        match console.tick {
            10 => console.sound.play(0, Tone::square(500, 9).volume(20).fade_to(60).pulse_width(20)),
            20 => self.ground.set_tile_at(60, 20, Some(LEVEL.tile("tiles", 15))),
            30 => self.ground.set_tile_at(60, 110, None),
            50 => self.ground.reset(),
            60 => console.sound.play_song(THEME.once()),
            80 => console.sound.stop_song(),
            _ => {}
        }
    }
}

cart!(Tour);
