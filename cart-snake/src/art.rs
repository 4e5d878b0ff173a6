//! Colours and sprites.

use pocket565_sdk::{Color, Sprite, sprite};

pub const NIGHT: Color = Color::hex(0x080810);
pub const GROUND: [Color; 2] = [Color::hex(0x101828), Color::hex(0x182030)];
pub const STONE: Color = Color::hex(0x687898);
pub const PALE: Color = Color::hex(0xa8b8d0);
pub const GOLD: Color = Color::hex(0xffd040);
pub const RED: Color = Color::hex(0xf03030);
pub const LIME: Color = Color::hex(0xb8f860);
pub const GREEN: Color = Color::hex(0x58d838);
pub const DARK_GREEN: Color = Color::hex(0x208030);

/// Where each shape is on a skin's sheet. Flips give the other directions.
#[derive(Clone, Copy)]
pub enum Shape {
    HeadRight,
    HeadDown,
    Across,
    Upright,
    BendRightDown,
    TailRight,
    TailDown,
    Coiled,
}

const SNAKE: [&str; 5] = [
    "dwwd. dGGGd ddddd dGGGd ..ddd ...dd ..d.. .ddd.",
    "GwkGd wwGww GGGGG dGlGd .dGGG .ddGG .dGd. wwGww",
    "GGGGG wkGkw GlGlG dGGGd dGGlG dGGGG .dGd. wkGkw",
    "GwkGd dGGGd GGGGG dGlGd dGlGG .ddGG dGGGd dGGGd",
    "dwwd. .dGd. ddddd dGGGd dGGGd ...dd dGGGd .drd.",
];

macro_rules! skin {
    ($light:expr, $body:expr, $dark:expr) => {
        sprite!(['l' => $light, 'G' => $body, 'd' => $dark, 'w' => Color::WHITE, 'k' => NIGHT, 'r' => RED], SNAKE)
    };
}

pub const GREEN_SKIN: Sprite = skin!(LIME, GREEN, DARK_GREEN);
pub const HURT_SKIN: Sprite = skin!(Color::WHITE, Color::hex(0xffb0a0), RED);
pub const GOLD_SKIN: Sprite = skin!(Color::hex(0xfff8b0), GOLD, Color::hex(0xb07018));

#[rustfmt::skip]
pub const APPLE: Sprite = sprite!(
    ['r' => RED, 'd' => Color::hex(0xa01828), 'w' => Color::hex(0xffc0b0), 'l' => GREEN, 's' => Color::hex(0xa06830)],
    [
        "..sl.",
        "rrsrr",
        "rwrrr",
        "rrrrd",
        ".rdd.",
    ]
);

/// Two cells each way.
#[rustfmt::skip]
pub const BRICKS: Sprite = sprite!(['l' => PALE, 's' => STONE, 'd' => Color::hex(0x485070), 'm' => Color::hex(0x282840)], [
    "lllllllllm",
    "lsssssssdm",
    "lsssssssdm",
    "sddddddddm",
    "mmmmmmmmmm",
    "llllmlllll",
    "sssdmlssss",
    "sssdmlssss",
    "ddddmsdddd",
    "mmmmmmmmmm",
]);

pub const POINTER: Sprite = sprite!(['#' => GOLD], ["#...", "##..", "###.", "####", "###.", "##..", "#..."]);

pub const CROWN: Sprite = sprite!(['#' => GOLD, 'r' => RED], ["#..#..#", "##.#.##", "#######", "###r###", "#######"]);

/// Drawn at twice this size.
pub const LOGO: [&str; 13] = [
    "..########..####....####....######....####...####..##########",
    ".#########..#####...####...########...####..#####..##########",
    "##########..#####...####..##########..####.#####...##########",
    "####........######..####..####..####..#########....####......",
    "#####.......######..####..####..####..########.....####......",
    "#########...#######.####..####..####..#######......########..",
    ".#########..############..##########..#######......########..",
    "..########..####.#######..##########..########.....########..",
    "......####..####..######..##########..#########....####......",
    "......####..####..######..####..####..####.#####...####......",
    "##########..####...#####..####..####..####..#####..##########",
    "#########...####...#####..####..####..####...####..##########",
    "########....####....####..####..####..####...####..##########",
];
