const std = @import("std");
const pocket565 = @import("sdk/build.zig");

/// `zig build` builds game.wasm from src/game.zig and assets/.
pub fn build(b: *std.Build) void {
    _ = pocket565.addCart(b, b.path("src/game.zig"));
}
