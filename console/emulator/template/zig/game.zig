const std = @import("std");
const pocket565 = @import("pocket565");
const c = pocket565.c;

pub const panic = pocket565.panic;

comptime {
    pocket565.cart(@This(), "Game");
}

const sky = pocket565.hex(0x182850);
const basket_width = 24;
const basket_top = 116;
const caught: c.P565Tone = .{ .wave = c.P565_SQUARE, .hertz = 660, .ticks = 8, .volume = 50, .fade = 50, .slide_to = 1320 };
const missed: c.P565Tone = .{ .wave = c.P565_NOISE, .hertz = 200, .ticks = 15, .volume = 50, .fade = 50 };

var random: std.Random.Xoshiro256 = undefined;
var basket_x: i32 = 68;
var star_x: i32 = 40;
var star_y: i32 = 0;
var score: u32 = 0;

pub fn boot() void {
    random = .init(c.p565_seed());
}

pub fn tick() void {
    update();
    draw();
}

fn update() void {
    if (c.p565_held(c.P565_LEFT)) basket_x -= 2;
    if (c.p565_held(c.P565_RIGHT)) basket_x += 2;
    basket_x = std.math.clamp(basket_x, 0, c.P565_WIDTH - basket_width);

    // assets/star.png
    const size = c.p565_sprite_width(c.SPRITE_STAR);
    star_y += 1;
    if (star_y + size > basket_top) {
        const is_caught = star_x + size > basket_x and star_x < basket_x + basket_width;
        score = if (is_caught) score + 1 else 0;
        c.p565_play(0, if (is_caught) caught else missed);
        star_x = random.random().intRangeLessThan(i32, 0, c.P565_WIDTH - size);
        star_y = -size;
    }
}

fn draw() void {
    c.p565_clear(sky);
    c.p565_sprite(star_x, star_y, c.SPRITE_STAR);
    c.p565_fill_rect(basket_x, basket_top, basket_width, 6, c.P565_ORANGE);
    pocket565.text(4, 4, c.P565_FONT_REGULAR, c.P565_WHITE, "SCORE {d}", .{score});
}
