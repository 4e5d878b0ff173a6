// showcase.rs in C, to the pixel and the sample. Its assets are ships.png and flag.png.
#include "assets.h"
#include "pocket565.h"
#include <stdio.h>

P565_CART("Showcase");

static const P565Tone TUNE[] = {
    {.wave = P565_TRIANGLE, .hertz = 262, .ticks = 10, .volume = 50},
    {.ticks = 5},
    {.wave = P565_TRIANGLE, .hertz = 392, .ticks = 20, .volume = 50, .fade = 50},
};

static int pan;

void cart_boot(void) { printf("switched on %d times\n", ++p565_save()[0]); }

static void make_sounds(void) {
    if (p565_just_pressed(P565_A))
        p565_play(0, (P565Tone){.wave = P565_SQUARE, .hertz = 220, .ticks = 120, .volume = 30, .slide_to = 880});
    if (p565_just_released(P565_A)) p565_stop(0);
    if (p565_just_pressed(P565_B))
        p565_play(1, (P565Tone){.wave = P565_NOISE, .hertz = 400, .ticks = 30, .volume = 50, .fade = 50});
    if (p565_just_pressed(P565_START) && !p565_is_playing(2)) p565_play_tune(2, TUNE, sizeof TUNE / sizeof *TUNE);
}

static void draw_world(void) {
    p565_rect(10, 24, 28, 20, P565_GREEN);
    p565_fill_rect(44, 24, 28, 20, P565_GREEN);
    p565_circle(92, 34, 11, P565_YELLOW);
    p565_fill_circle(122, 34, 11, P565_YELLOW);
    int color = p565_pixel(50, 30);
    for (int dot = 0; dot < 5 && color >= 0; dot++) p565_set_pixel(142, 26 + 4 * dot, (P565Color)color);
    for (int ray = 0; ray < 6; ray++) p565_line(10, 78, 20 + 8 * ray, 52 + 4 * ray, P565_ORANGE);

    p565_styled_triangle(72, 78, 86, 52, 100, 72, (P565Style){.is_filled = true, .fill = P565_MAGENTA});
    p565_styled_arc(112, 54, 24, 0, 270, (P565Style){.stroke = P565_BLUE, .stroke_width = 3});

    P565Sprite ship = p565_cell(SPRITE_SHIPS, 16, 12, p565_tick_number() / 8 % 2);
    p565_sprite(12, 90, ship);
    p565_sprite(36, 90, p565_flip_y(ship));
    p565_sprite(66, 94, SPRITE_FLAG);
    p565_sprite(80, 94, p565_flip_x(SPRITE_FLAG));
}

void cart_tick(void) {
    pan += p565_held(P565_RIGHT) - p565_held(P565_LEFT);
    make_sounds();

    P565Color *pixels = p565_pixels();
    for (int y = 0; y < P565_HEIGHT; y++)
        for (int x = 0; x < P565_WIDTH; x++) *pixels++ = y == 14 ? P565_GRAY : p565_rgb(x / 4, 0, 32 + y / 2);
    p565_text((P565_WIDTH - p565_measure(P565_FONT_REGULAR, "Showcase")) / 2, 4, P565_FONT_REGULAR, P565_WHITE, "Showcase");
    p565_textf(4, 114, P565_FONT_SMALL, P565_CYAN, "camera %+d\nA, B, start: sounds", pan);

    p565_set_clip(4, 18, 152, 92);
    p565_clear(P565_BLACK);
    p565_set_camera(pan, 0);
    draw_world();
    p565_reset_clip();
    p565_set_camera(0, 0);
    p565_rect(3, 17, 154, 94, P565_WHITE);
}
