#include "assets.h"
#include "pocket565.h"
#include <stdlib.h>

P565_CART("Game");

enum { BASKET_WIDTH = 24, BASKET_TOP = 116 };

static const P565Color SKY = P565_HEX(0x182850);
static const P565Tone CAUGHT = {.wave = P565_SQUARE, .hertz = 660, .ticks = 8, .volume = 50, .fade = 50, .slide_to = 1320};
static const P565Tone MISSED = {.wave = P565_NOISE, .hertz = 200, .ticks = 15, .volume = 50, .fade = 50};

static int basket_x = 68;
static int star_x = 40;
static int star_y = 0;
static int score = 0;

static void update(void) {
    if (p565_held(P565_LEFT) && basket_x > 0) basket_x -= 2;
    if (p565_held(P565_RIGHT) && basket_x < P565_WIDTH - BASKET_WIDTH) basket_x += 2;

    // assets/star.png
    int size = p565_sprite_width(SPRITE_STAR);
    star_y += 1;
    if (star_y + size > BASKET_TOP) {
        bool is_caught = star_x + size > basket_x && star_x < basket_x + BASKET_WIDTH;
        score = is_caught ? score + 1 : 0;
        p565_play(0, is_caught ? CAUGHT : MISSED);
        star_x = rand() % (P565_WIDTH - size);
        star_y = -size;
    }
}

static void draw(void) {
    p565_clear(SKY);
    p565_sprite(star_x, star_y, SPRITE_STAR);
    p565_fill_rect(basket_x, BASKET_TOP, BASKET_WIDTH, 6, P565_ORANGE);
    p565_textf(4, 4, P565_FONT_REGULAR, P565_WHITE, "SCORE %d", score);
}

void cart_boot(void) { srand((unsigned)p565_seed()); }

void cart_tick(void) {
    update();
    draw();
}
