const std = @import("std");
const pocket565 = @import("sdk/build.zig");

/// `zig build` builds game.wasm from src/game.zig and assets/.
pub fn build(b: *std.Build) void {
    const rom = pocket565.addCart(b, b.path("src/game.zig"));
    // For the stack, the assets and the heap together, up to 16 MiB. A save state is this large.
    rom.max_memory = 2 * 1024 * 1024;
}
