// The scenes of rectangles and of round sprites, as painter.rs draws them.
#include "assets.h"
#include "pocket565.h"
#include <string.h>

P565_CART("Scenes");

enum { KIND_RECTS = 1 };

static uint32_t random_state;

static inline uint32_t next(uint32_t state) { return state * 1664525 + 1013904223; }

static inline int within(uint32_t bits, int range) { return (int)(bits & 0xfff) * range >> 12; }

void cart_boot(void) { random_state = (uint32_t)p565_seed(); }

void cart_tick(void) {
    struct {
        int kind, count, size;
    } scene;
    memcpy(&scene, p565_save(), sizeof scene);
    int size = scene.size;
    uint32_t state = random_state;
    P565Sprite ball = p565_region(SPRITE_BALLS, size, 0, size, size);
    for (int drawn = 0; drawn < scene.count; drawn++) {
        state = next(state);
        int x = within(state >> 20, P565_WIDTH) - size / 2;
        int y = within(state >> 8, P565_HEIGHT) - size / 2;
        if (scene.kind == KIND_RECTS)
            p565_fill_rect(x, y, size, size, (P565Color)(state >> 8));
        else
            p565_sprite(x, y, ball);
    }
    random_state = state;
}
