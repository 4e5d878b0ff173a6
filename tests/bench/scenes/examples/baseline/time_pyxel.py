"""Times the calls on standard input in Pyxel, and prints what `baseline` prints for any peer."""

import sys
import time

import pyxel

SCREEN = pyxel.Image(160, 128)
BATCHES = 1
LAYERS = []
FRAMES = []


def image(rows):
    made = pyxel.Image(256, 256)
    for y, row in enumerate(rows):
        for x, color in enumerate(row):
            made.pset(x, y, color)
    return made


def tilemap(tiles, columns, ids):
    made = pyxel.Tilemap(columns, len(ids) // columns, tiles)
    for cell, tile in enumerate(ids):
        made.pset(cell % columns, cell // columns, (1, 0) if tile < 0 else (0, tile))
    return made


def draw(frames):
    start = time.perf_counter()
    for frame in frames:
        for call, arguments in frame:
            call(*arguments)
    return (time.perf_counter() - start) * 1e6 / len(frames)


exec(sys.stdin.read())  # noqa: S102 (the benchmark writes each scene as Python)
draw(FRAMES[:1])
covered = sum(SCREEN.pget(x, y) != 0 for y in range(128) for x in range(160))
print(min(draw(FRAMES) for _ in range(BATCHES)), covered)
