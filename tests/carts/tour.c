// Calls all of the C interface that showcase.c does not. tour.rs must draw, play and log the same.
#include "assets.h"
#include "pocket565.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TITLE "Tour"
P565_CART(TITLE);

static P565Layer ground;
static P565Picture sign;
static P565Hitbox body;

void cart_boot(void) {
    ground = p565_layer(MAP_LEVEL, "ground");
    sign = p565_new_picture(40, 20);
    // The heap must not overlap what the SDK has loaded.
    char *volatile heap = malloc(200000);
    memset(heap, 1, 200000);
    P565Object start = p565_object(MAP_LEVEL, "start");
    body = (P565Hitbox){start.x, start.y, start.width, start.height};
    p565_play_song(SONG_THEME);
    p565_set_music_volume(70);
    p565_set_effects_volume(90);

    P565Map map = MAP_LEVEL;
    printf("%d %d %d %d %d %d %06x\n", map.x, map.y, map.width, map.height, map.tile_width, map.tile_height,
           p565_to_hex(map.background));
    for (size_t index = 0; index < p565_object_count(map, "enemies"); index++) {
        P565Object enemy = p565_object_at(map, "enemies", index);
        printf("%d %s %d %.2f\n", enemy.id, enemy.class_name, enemy.x, p565_property_float(enemy.properties, "speed", 0));
    }
    printf("%s\n", p565_property_text(p565_object(map, "keeper").properties, "says", ""));
}

static bool is_solid(const P565Tile *tile) { return p565_property_flag(tile->properties, "solid"); }

static void play(uint32_t tick) {
    P565Blocked blocked = p565_slide(ground, &body, p565_held(P565_RIGHT) * 2.5f, 1.5f, is_solid);
    P565Tile tiles[9], under = p565_tile_at(ground, body.x, body.y + 20), spike = p565_tile(MAP_LEVEL, "tiles", 15);
    P565Hitbox around = {body.x - 2, body.y, 12, 18};
    printf("%d%d%d %zu %d %u %s %d %u %d\n", blocked.right, blocked.below, p565_overlaps(body, around),
           p565_tiles_in(ground, around, tiles, 9), under.exists, under.id, under.class_name, p565_repeated(P565_RIGHT),
           p565_ticks_held(P565_RIGHT), p565_song_position());
    if (tick == 20) p565_set_tile_at(ground, 60, 20, &spike);
    if (tick == 30) p565_set_tile_at(ground, 60, 110, NULL);
    if (tick == 50) p565_reset_layer(p565_layer(MAP_LEVEL, "ground"));
    if (tick == 10) p565_play(0, (P565Tone){.hertz = 500, .ticks = 9, .volume = 20, .fade = -40, .pulse_width = 20});
    if (tick == 60) p565_play_song_once(SONG_THEME);
    if (tick == 80) p565_stop_song();
}

void cart_tick(void) {
    uint32_t tick = p565_tick_number();
    play(tick);
    p565_follow(body.x, body.y, MAP_LEVEL);
    p565_map(0, 0, MAP_LEVEL);
    p565_set_animation_tick(3 * tick);
    p565_map_layer(0, 0, ground);
    p565_set_camera(p565_camera().x / 8, 0);
    if (tick % 8 == 1) p565_map(0, 0, MAP_TILES);
    if (tick % 8 == 2) p565_map(0, 0, MAP_THINGS);
    if (tick % 8 == 3) p565_map(0, 0, MAP_BLENDED);
    if (tick % 8 == 4) p565_map(40, 40, MAP_INFINITE);

    static const P565Swap swaps[] = {{P565_RED, P565_GREEN}};
    P565Sprite hero = p565_flip_x_if(p565_cell(SPRITE_HERO, 16, 16, tick % 8), tick % 2);
    p565_sprite(20, 20, p565_tinted(p565_anchored(p565_rotated(p565_scaled(hero, 1.5f), tick / 8.0f), 0.5f, 1), P565_CYAN));
    p565_sprite(40, 4, p565_opacity(p565_flat(p565_stretched(p565_region(hero, 2, 3, 9, 9), 3, 2), P565_RED), 0.6f));
    p565_sprite(70, 4, p565_swapped(SPRITE_FLAG, swaps, 1));
    p565_sprite(80, 4, p565_tile_sprite(p565_tile(MAP_LEVEL, "tiles", 16), tick));
    p565_ellipse(100, 12, 9, 5, p565_mix(P565_BLUE, P565_YELLOW, 0.3f));
    p565_fill_ellipse(122, 12, 5, 9, P565_HEX(0x3fa5c7));
    p565_triangle(130, 2, 155, 9, 140, 22, P565_MAGENTA);
    p565_fill_triangle(130, 32, 155, 39, 140, 52, P565_ORANGE);
    p565_styled_line(90, 30, 120, 44, (P565Style){.stroke = P565_GRAY, .stroke_width = 4});

    p565_draw_on_picture(sign);
    p565_clear(P565_HOLE);
    p565_text(0, 0, FONT_FLAGS, P565_WHITE, "aba");
    p565_draw_on_screen();
    p565_sprite(4, 40, p565_picture_sprite(sign));
    P565Font font = p565_font_spaced(p565_font_wrapped(p565_font_shadowed(P565_FONT_REGULAR, P565_BLACK), 60), 2);
    p565_text(80, 50, p565_font_revealed(p565_font_centered(font), tick), P565_WHITE, "Zoé ♥ the long way round");
    p565_textf(158, 90, p565_font_right_aligned(p565_font_scaled(P565_FONT_SMALL, 2)), P565_YELLOW, "%d %d %d",
               p565_measure_height(font, "a b c d e f g h"), p565_sprite_width(hero), p565_sprite_pixel(hero, 8, 8));
    p565_fade_rect(0, 100, 60, 20, P565_WHITE, 0.4f);
    p565_fade(P565_BLACK, 0.1f);
    p565_samples()[tick] = 999;
}
