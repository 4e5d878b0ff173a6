//! A sampler of drawing and sound, with no `std`. Left and right pan the camera; A, B and start make sounds.
#![no_std]
#![forbid(unsafe_code)]

use pocket565_sdk::embedded_graphics::prelude::*;
use pocket565_sdk::embedded_graphics::primitives::{Arc, PrimitiveStyle, Triangle};
use pocket565_sdk::{Button, Cart, Color, Console, Font, Screen, Sprite, Tone, cart, include_sprite, sprite};

/// Two frames of 16×12, side by side.
const SHIPS: Sprite = include_sprite!("ships.png");
#[rustfmt::skip]
const FLAG: Sprite = sprite!(['|' => Color::WHITE, '#' => Color::RED], [
    "|###...",
    "|######",
    "|###...",
    "|......",
    "|......",
]);
const TUNE: &[Tone] = &[Tone::triangle(262, 10), Tone::rest(5), Tone::triangle(392, 20).fade_to(0)];

pub struct Showcase {
    pan: i32,
}

impl Cart for Showcase {
    fn boot(console: &mut Console) -> Self {
        console.save[0] = console.save[0].wrapping_add(1);
        let boots = console.save[0];
        console.log(format_args!("switched on {boots} times"));
        Showcase { pan: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let Console { buttons, sound, screen, .. } = console;
        self.pan += i32::from(buttons.held(Button::Right)) - i32::from(buttons.held(Button::Left));
        if buttons.just_pressed(Button::A) {
            sound.play(0, Tone::square(220, 120).volume(30).slide_to(880));
        }
        if buttons.just_released(Button::A) {
            sound.stop(0);
        }
        if buttons.just_pressed(Button::B) {
            sound.play(1, Tone::noise(400, 30).fade_to(0));
        }
        if buttons.just_pressed(Button::Start) && !sound.is_playing(2) {
            sound.play_tune(2, TUNE);
        }

        screen.shade(|x, y| Color::rgb(x as u8 / 4, 0, 32 + y as u8 / 2));
        screen.pixels_mut()[14].fill(Color::GRAY);
        screen.text(
            (Screen::WIDTH - Font::REGULAR.measure("Showcase")) / 2,
            4,
            "Showcase",
            Font::REGULAR,
            Color::WHITE,
        );
        screen.text(4, 114, format_args!("camera {:+}\nA, B, start: sounds", self.pan), Font::SMALL, Color::CYAN);

        screen.set_clip(4, 18, 152, 92);
        screen.clear(Color::BLACK);
        screen.set_camera(self.pan, 0);
        draw_world(screen, console.tick);
        screen.reset_clip();
        screen.set_camera(0, 0);
        screen.rect(3, 17, 154, 94, Color::WHITE);
    }
}

fn draw_world(screen: &mut Screen, tick: u32) {
    screen.rect(10, 24, 28, 20, Color::GREEN);
    screen.fill_rect(44, 24, 28, 20, Color::GREEN);
    screen.circle(92, 34, 11, Color::YELLOW);
    screen.fill_circle(122, 34, 11, Color::YELLOW);
    if let Some(color) = screen.pixel(50, 30) {
        (0..5).for_each(|dot| screen.set_pixel(142, 26 + 4 * dot, color));
    }
    (0..6).for_each(|ray| screen.line(10, 78, 20 + 8 * ray, 52 + 4 * ray, Color::ORANGE));

    let Ok(()) = Triangle::new(Point::new(72, 78), Point::new(86, 52), Point::new(100, 72))
        .into_styled(PrimitiveStyle::with_fill(Color::MAGENTA.into()))
        .draw(screen);
    let Ok(()) = Arc::new(Point::new(112, 54), 24, 0.0.deg(), 270.0.deg())
        .into_styled(PrimitiveStyle::with_stroke(Color::BLUE.into(), 3))
        .draw(screen);

    let ship = SHIPS.region(16 * (tick / 8 % 2) as i32, 0, SHIPS.width() / 2, SHIPS.height());
    screen.sprite(12, 90, ship);
    screen.sprite(36, 90, ship.flip_y());
    screen.sprite(66, 94, FLAG);
    screen.sprite(80, 94, FLAG.flip_x());
}

cart!(Showcase);
