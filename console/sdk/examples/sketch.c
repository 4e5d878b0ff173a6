// A cart with no SDK: draw with the d-pad, change colour with A, wipe with B. The colour is saved.
//   clang --target=wasm32 -O2 -mbulk-memory -msimd128 -nostdlib -Wl,--no-entry,--stack-first -o sketch.wasm sketch.c
// Bulk memory gives it memset and memcpy, and with the stack first an overflow is a crash.
#include <stdint.h>

enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, A = 16, B = 32 };

static struct {
    uint64_t seed;
    uint8_t buttons, reserved_a[3];
    uint32_t log_length;
    char log[1008];
    uint8_t save[1024];
    int16_t sound[800];
    uint8_t reserved_b[448];
    uint16_t screen[128][160];
} console;

_Static_assert(sizeof console == 45056, "the register block's size");

__attribute__((export_name("console_v1"))) void *console_v1(void) { return &console; }

static int clamp(int value, int last) { return value < 0 ? 0 : value > last ? last : value; }

static void square(int left, int top, int size, uint16_t color) {
    for (int y = top; y < top + size && y < 128; y++)
        for (int x = left; x < left + size && x < 160; x++) console.screen[y][x] = color;
}

__attribute__((export_name("tick"))) void tick(void) {
    static const uint16_t colors[] = {0xffff, 0xf800, 0x07e0, 0x3d7f};
    static int x = 78, y = 62;
    static uint8_t before;
    uint8_t held = console.buttons, pressed = held & ~before;
    before = held;

    if (pressed & A) {
        console.save[0]++;
        for (int i = 0; i < 800; i++) console.sound[i] = i / 40 % 2 ? 4000 : -4000;
    }
    if (pressed & B) {
        for (const char *letter = "wiped\n"; *letter; letter++) console.log[console.log_length++] = *letter;
        square(0, 0, 160, 0x10a4);
    }
    x = clamp(x + !!(held & RIGHT) - !!(held & LEFT), 157);
    y = clamp(y + !!(held & DOWN) - !!(held & UP), 125);
    square(x, y, 3, colors[console.save[0] % 4]);
}
