#![forbid(unsafe_code)]

use pocket565_sdk::{Button, Cart, Color, Console, Font, Screen, Sprite, Tone, cart, sprite};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

const SKY: Color = Color::hex(0x182850);
const BASKET_WIDTH: i32 = 24;
const BASKET_TOP: i32 = 116;

#[rustfmt::skip]
const STAR: Sprite = sprite!(['#' => Color::YELLOW, 'o' => Color::WHITE], [
    "...#...",
    "..###..",
    "###o###",
    ".#####.",
    "..###..",
    ".##.##.",
    ".#...#.",
]);

struct Game {
    random: Xoshiro128PlusPlus,
    basket_x: i32,
    star_x: i32,
    star_y: i32,
    score: u32,
}

impl Cart for Game {
    fn boot(console: &mut Console) -> Self {
        let random = Xoshiro128PlusPlus::seed_from_u64(console.seed);
        Game { random, basket_x: 68, star_x: 40, star_y: 0, score: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        self.update(console);
        self.draw(&mut console.screen);
    }
}

impl Game {
    fn update(&mut self, console: &mut Console) {
        if console.buttons.held(Button::Left) {
            self.basket_x -= 2;
        }
        if console.buttons.held(Button::Right) {
            self.basket_x += 2;
        }
        self.basket_x = self.basket_x.clamp(0, Screen::WIDTH - BASKET_WIDTH);

        self.star_y += 1;
        if self.star_y + STAR.height() > BASKET_TOP {
            if (-STAR.width()..BASKET_WIDTH).contains(&(self.star_x - self.basket_x)) {
                self.score += 1;
                console.sound.play(0, Tone::square(660, 8).slide_to(1320).fade_to(0));
            } else {
                self.score = 0;
                console.sound.play(0, Tone::noise(200, 15).fade_to(0));
            }
            self.star_x = self.random.random_range(0..Screen::WIDTH - STAR.width());
            self.star_y = -STAR.height();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(SKY);
        screen.sprite(self.star_x, self.star_y, STAR);
        screen.fill_rect(self.basket_x, BASKET_TOP, BASKET_WIDTH, 6, Color::ORANGE);
        screen.text(4, 4, format!("SCORE {}", self.score), Font::REGULAR, Color::WHITE);
    }
}

cart!(Game, title = "Game");
