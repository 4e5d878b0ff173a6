// The Pocket565 SDK for C, C++ and Zig: a 160×128 screen, eight buttons, four voices and 60 ticks a second.
// A cart defines `cart_boot` and `cart_tick`, and says `P565_CART("Its title");` once.
// This file is generated from the SDK's Rust source.

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define P565_WIDTH 160

#define P565_HEIGHT 128

#define P565_SAVE_SIZE 1024

#define P565_SAMPLES_PER_TICK 800

// Of what `pocket565 assets` writes for this SDK.
#define P565_ASSET_FORMAT 1

typedef enum {
  P565_SHAPE_RECTANGLE,
  P565_SHAPE_ELLIPSE,
  P565_SHAPE_CAPSULE,
  P565_SHAPE_POINT,
  P565_SHAPE_POLYGON,
  P565_SHAPE_POLYLINE,
  P565_SHAPE_TEXT,
  P565_SHAPE_TILE,
} P565Shape;

// RGB565, with red in the high bits.
typedef uint16_t P565Color;

typedef uint32_t P565Button;

// A cheap view of some pixels. It is cut and flipped, then recoloured, then scaled, and then turned.
typedef struct {
  uint32_t sealed[20];
} P565Sprite;

// Letters, and how to lay them out.
typedef struct {
  uint32_t sealed[13];
} P565Font;

// From an .mml file.
typedef struct {
  uint32_t sealed[3];
} P565Song;

// Custom properties. Asking for one as the wrong type is a crash.
typedef struct {
  uint32_t sealed[3];
} P565Properties;

// The SDK's own part of a `P565Map`.
typedef struct {
  uint32_t sealed[2];
} P565MapData;

// From a .tmx file. Places and sizes are in pixels, and a name that it lacks is a crash.
typedef struct {
  // With `y`, 0 unless it is infinite.
  int32_t x;
  int32_t y;
  int32_t width;
  int32_t height;
  int32_t tile_width;
  int32_t tile_height;
  // Black if it has none.
  P565Color background;
  P565Properties properties;
  P565MapData data;
} P565Map;

// A layer or a group of a map.
typedef struct {
  uint32_t sealed[2];
} P565Layer;

// The SDK's own part of a `P565Tile`.
typedef struct {
  uint32_t sealed[15];
} P565TileData;

// A cell of a layer. An empty one has empty names and no properties.
typedef struct {
  bool exists;
  // With `y`, the top left corner of its cell.
  int32_t x;
  int32_t y;
  uint32_t id;
  const char *set;
  const char *class_name;
  P565Properties properties;
  // For `p565_tile_shape`.
  size_t shape_count;
  P565TileData data;
} P565Tile;

typedef struct {
  float x;
  float y;
  float width;
  float height;
} P565Hitbox;

// Which sides met a solid tile.
typedef struct {
  bool left;
  bool right;
  bool above;
  bool below;
} P565Blocked;

// The SDK's own part of a `P565Object`.
typedef struct {
  uint32_t sealed[2];
} P565ObjectData;

typedef struct {
  int32_t id;
  const char *name;
  const char *class_name;
  // With `y`, always its top left corner.
  int32_t x;
  int32_t y;
  int32_t width;
  int32_t height;
  // Clockwise about its centre, in radians.
  float rotation;
  float opacity;
  bool is_visible;
  P565Shape shape;
  // Empty unless it is a text.
  const char *text;
  // For `p565_object_point`.
  size_t point_count;
  P565Properties properties;
  P565ObjectData data;
} P565Object;

typedef struct {
  int32_t x;
  int32_t y;
} P565Point;

// Pixels to draw on, and then to draw as a sprite.
typedef struct {
  uint32_t sealed[2];
} P565Picture;

typedef uint32_t P565Wave;

// With nothing but its ticks, it is a rest.
typedef struct {
  P565Wave wave;
  // Middle C is 262.
  uint16_t hertz;
  uint16_t ticks;
  // From 0 to 100.
  uint8_t volume;
  // How much of the volume is gone by the end. Below 0 it swells.
  int8_t fade;
  // The pitch at the end, or 0 for no slide.
  uint16_t slide_to;
  // The percentage of a square's cycle that is high, or 0 for half.
  uint8_t pulse_width;
} P565Tone;

typedef struct {
  P565Color from;
  P565Color to;
} P565Swap;

// For the three styled shapes. They visit every pixel, seen or not, so keep them near the screen.
typedef struct {
  P565Color stroke;
  uint16_t stroke_width;
  P565Color fill;
  bool is_filled;
} P565Style;

#define P565_BLACK 0

#define P565_GRAY 33808

#define P565_WHITE 65535

#define P565_RED 63488

#define P565_ORANGE 64512

#define P565_YELLOW 65504

#define P565_GREEN 2016

#define P565_CYAN 2047

#define P565_BLUE 31

#define P565_MAGENTA 63519

// A picture's transparent pixels. Drawing in it erases.
#define P565_HOLE 63550

#define P565_UP 1

#define P565_DOWN 2

#define P565_LEFT 4

#define P565_RIGHT 8

#define P565_A 16

#define P565_B 32

#define P565_START 64

#define P565_SELECT 128

#define P565_SQUARE 0

#define P565_TRIANGLE 1

#define P565_NOISE 2

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// 4×6 pixels a character.
extern const P565Font P565_FONT_SMALL;

// 6×8 pixels a character.
extern const P565Font P565_FONT_REGULAR;

// Crashes, with a place such as "game.c:12" and a message.
void p565_panic(const char *place, const char *message) __attribute__((noreturn));

P565Color p565_rgb(uint8_t red, uint8_t green, uint8_t blue);

// Widens a colour to 0xRRGGBB.
uint32_t p565_to_hex(P565Color color);

// Amounts go from 0 to 1.
P565Color p565_mix(P565Color color, P565Color other, float amount);

// Yours to define. It runs once, at the start of the first tick, after any C++ constructors.
extern void cart_boot(void);

// Yours to define. It runs 60 times a second, the first tick too.
extern void cart_tick(void);

// For `P565_CART`.
size_t p565_registers(void);

// For `P565_CART`.
void p565_run_tick(void);

bool p565_held(P565Button which);

bool p565_just_pressed(P565Button which);

bool p565_just_released(P565Button which);

// For menus: a press, and then 12 a second after a third of one.
bool p565_repeated(P565Button which);

// With this one; 0 if it is up.
uint32_t p565_ticks_held(P565Button which);

// Seed your random generator with this, and every play-through can be replayed.
uint64_t p565_seed(void);

// From 1, as crash messages give it.
uint32_t p565_tick_number(void);

// 1024 bytes that outlive power-off. They may change between ticks, so keep no copy.
uint8_t *p565_save(void);

// This tick's 800 samples at 48 kHz, silent at first. The voices are added to them.
int16_t *p565_samples(void);

// The 160×128 pixels, row by row, past the camera and the clip.
P565Color *p565_pixels(void);

// Prints in the terminal, up to 1008 bytes a tick. In C, `printf` does the same.
void p565_log(const char *text, size_t length);

// For the code that `pocket565 assets` writes, as are the next three.
P565Sprite p565_load_sprite(const uint8_t *packed, size_t length, size_t start);

P565Font p565_load_font(const uint8_t *packed, size_t length, size_t start);

P565Song p565_load_song(const uint8_t *packed, size_t length, size_t start);

P565Map p565_load_map(const uint8_t *packed, size_t length, size_t start);

// Draws every visible layer as Tiled saved it, given where the map's (0, 0) is.
void p565_map(int32_t x, int32_t y, P565Map map);

// Draws one, with its changes.
void p565_map_layer(int32_t x, int32_t y, P565Layer layer);

// Centres the camera on a point, without looking past the map's edges.
void p565_follow(int32_t x, int32_t y, P565Map map);

// The moment that animated tiles show, for the rest of the tick.
void p565_set_animation_tick(uint32_t tick);

// Wherever it is; "cave/ground" tells two apart.
P565Layer p565_layer(P565Map map, const char *name);

P565Properties p565_layer_properties(P565Layer layer);

// By its set's name and the ID that Tiled shows.
P565Tile p565_tile(P565Map map, const char *set, uint32_t id);

P565Sprite p565_tile_sprite(P565Tile tile, uint32_t tick);

// The cell that holds this pixel.
P565Tile p565_tile_at(P565Layer layer, int32_t x, int32_t y);

// Lists as many of the tiles under a hitbox as there is room for, and returns how many.
size_t p565_tiles_in(P565Layer layer, P565Hitbox hitbox, P565Tile *tiles, size_t room);

// A null tile empties the cell. The change lasts until `p565_reset_layer`, and `p565_map_layer` shows it.
void p565_set_tile_at(P565Layer layer, int32_t x, int32_t y, const P565Tile *tile);

// Undoes its changes.
void p565_reset_layer(P565Layer layer);

// Moves a hitbox as far as solid tiles allow. With a null `is_solid`, every tile is. It must not reset the layer.
P565Blocked p565_slide(P565Layer layer, P565Hitbox *hitbox, float dx, float dy, bool (*is_solid)(const P565Tile *tile));

// Whether they share more than an edge.
bool p565_overlaps(P565Hitbox one, P565Hitbox other);

// The first of that name, on any layer.
P565Object p565_object(P565Map map, const char *name);

size_t p565_object_count(P565Map map, const char *layer);

P565Object p565_object_at(P565Map map, const char *layer, size_t index);

// A corner of a polygon or a polyline, in the map.
P565Point p565_object_point(P565Object object, size_t index);

P565Tile p565_object_tile(P565Object object);

// Of a tile object, sized and turned as in Tiled.
P565Sprite p565_object_sprite(P565Object object, uint32_t tick);

// From Tiled's collision editor.
P565Object p565_tile_shape(P565Tile tile, size_t index);

// False if it is missing.
bool p565_property_flag(P565Properties properties, const char *name);

int32_t p565_property_int(P565Properties properties, const char *name, int32_t if_missing);

float p565_property_float(P565Properties properties, const char *name, float if_missing);

P565Color p565_property_color(P565Properties properties, const char *name, P565Color if_missing);

const char *p565_property_text(P565Properties properties, const char *name, const char *if_missing);

// Of a class, or of a list, whose items are named "0", "1" and so on. There are none if it is missing.
P565Properties p565_property_members(P565Properties properties, const char *name);

// All holes, and at most 160×128. It takes 40 KiB for good, so make each once.
P565Picture p565_new_picture(int32_t width, int32_t height);

// Sends all drawing there, with a fresh camera and clip, until the next call or the next tick.
void p565_draw_on_picture(P565Picture picture);

void p565_draw_on_screen(void);

// It shows later drawing too.
P565Sprite p565_picture_sprite(P565Picture picture);

// Puts this point of your world at the top left, for the rest of the tick.
void p565_set_camera(int32_t x, int32_t y);

P565Point p565_camera(void);

// Keeps drawing inside this part of the screen, for the rest of the tick.
void p565_set_clip(int32_t x, int32_t y, int32_t width, int32_t height);

void p565_reset_clip(void);

void p565_clear(P565Color color);

void p565_set_pixel(int32_t x, int32_t y, P565Color color);

// A colour, or -1 off the screen.
int32_t p565_pixel(int32_t x, int32_t y);

// With both ends.
void p565_line(int32_t x0, int32_t y0, int32_t x1, int32_t y1, P565Color color);

// From the top left corner.
void p565_rect(int32_t x, int32_t y, int32_t width, int32_t height, P565Color color);

void p565_fill_rect(int32_t x, int32_t y, int32_t width, int32_t height, P565Color color);

// From the centre.
void p565_circle(int32_t x, int32_t y, int32_t radius, P565Color color);

void p565_fill_circle(int32_t x, int32_t y, int32_t radius, P565Color color);

void p565_ellipse(int32_t x, int32_t y, int32_t radius_x, int32_t radius_y, P565Color color);

void p565_fill_ellipse(int32_t x, int32_t y, int32_t radius_x, int32_t radius_y, P565Color color);

void p565_triangle(int32_t x0, int32_t y0, int32_t x1, int32_t y1, int32_t x2, int32_t y2, P565Color color);

void p565_fill_triangle(int32_t x0, int32_t y0, int32_t x1, int32_t y1, int32_t x2, int32_t y2, P565Color color);

// Mixes a colour into what is there.
void p565_fade(P565Color color, float amount);

void p565_fade_rect(int32_t x, int32_t y, int32_t width, int32_t height, P565Color color, float amount);

// Voices are 0 to 3, and each plays one thing at a time.
void p565_play(int32_t voice, P565Tone tone);

// Tones in a row. The list is copied.
void p565_play_tune(int32_t voice, const P565Tone *tones, size_t count);

void p565_stop(int32_t voice);

bool p565_is_playing(int32_t voice);

// It loops. A tone borrows its voice from the song, which then comes back in step.
void p565_play_song(P565Song song);

void p565_play_song_once(P565Song song);

void p565_stop_song(void);

// In ticks, or -1 with no song.
int32_t p565_song_position(void);

void p565_set_music_volume(uint8_t percent);

void p565_set_effects_volume(uint8_t percent);

// Draws it, given its top left corner.
void p565_sprite(int32_t x, int32_t y, P565Sprite sprite);

// As scaled.
int32_t p565_sprite_width(P565Sprite sprite);

// As scaled.
int32_t p565_sprite_height(P565Sprite sprite);

// A colour as cut and flipped, or -1 in a hole.
int32_t p565_sprite_pixel(P565Sprite sprite, int32_t x, int32_t y);

// One cell of a sheet, from 0, row by row.
P565Sprite p565_cell(P565Sprite sprite, int32_t width, int32_t height, uint32_t number);

P565Sprite p565_region(P565Sprite sprite, int32_t x, int32_t y, int32_t width, int32_t height);

P565Sprite p565_flip_x(P565Sprite sprite);

P565Sprite p565_flip_x_if(P565Sprite sprite, bool condition);

P565Sprite p565_flip_y(P565Sprite sprite);

P565Sprite p565_scaled(P565Sprite sprite, float scale);

P565Sprite p565_stretched(P565Sprite sprite, float across, float down);

// Clockwise about its centre.
P565Sprite p565_rotated(P565Sprite sprite, float radians);

// Placed by this share of its width and height: 0.5 and 0.5 for its centre.
P565Sprite p565_anchored(P565Sprite sprite, float across, float down);

// As if lit by a colour.
P565Sprite p565_tinted(P565Sprite sprite, P565Color color);

// All in one colour.
P565Sprite p565_flat(P565Sprite sprite, P565Color color);

P565Sprite p565_opacity(P565Sprite sprite, float amount);

// The list must last as long as the sprite does.
P565Sprite p565_swapped(P565Sprite sprite, const P565Swap *swaps, size_t count);

void p565_styled_line(int32_t x0, int32_t y0, int32_t x1, int32_t y1, P565Style style);

void p565_styled_triangle(int32_t x0, int32_t y0, int32_t x1, int32_t y1, int32_t x2, int32_t y2, P565Style style);

// Angles are in degrees, clockwise from the right.
void p565_styled_arc(int32_t left, int32_t top, uint16_t diameter, float start, float sweep, P565Style style);

// Draws UTF-8. A `\n` starts a line.
void p565_text(int32_t x, int32_t y, P565Font font, P565Color color, const char *text);

// A text's width.
int32_t p565_measure(P565Font font, const char *text);

int32_t p565_measure_height(P565Font font, const char *text);

P565Font p565_font_scaled(P565Font font, int32_t times);

// Starts new lines at spaces.
P565Font p565_font_wrapped(P565Font font, int32_t width);

// Leaves more between lines.
P565Font p565_font_spaced(P565Font font, int32_t pixels);

P565Font p565_font_shadowed(P565Font font, P565Color color);

// `x` is then each line's middle.
P565Font p565_font_centered(P565Font font);

P565Font p565_font_right_aligned(P565Font font);

// Draws only the first so many characters, each where it will stay.
P565Font p565_font_revealed(P565Font font, uint32_t count);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus


// A constant colour, such as P565_HEX(0xff8000).
#define P565_HEX(rgb) ((P565Color)(((rgb) >> 8 & 0xf800) | ((rgb) >> 5 & 0x07e0) | ((rgb) >> 3 & 0x001f)))

// Makes this program a ROM. The title, of up to 100 bytes, names its window and its page.
#define P565_CART(title) P565_CART_EXPANDED(title)
#define P565_CART_EXPANDED(title) \
    __attribute__((export_name("console_v1"))) size_t p565_export_console(void) { return p565_registers(); } \
    __attribute__((export_name("tick"))) void p565_export_tick(void) { p565_run_tick(); } \
    __asm__(".section .custom_section.pocket565.title,\"\",@\n.ascii " #title "\n.text")

#ifdef __wasi__
#ifdef __cplusplus
extern "C"
#endif
// As `p565_text`, formatted as by `printf`.
__attribute__((format(printf, 5, 6))) void p565_textf(int32_t x, int32_t y, P565Font font, P565Color color,
                                                      const char *format, ...);
#endif
