//! How a cart is built.

const std = @import("std");

/// Returns the ROM's step, for settings of your own.
pub fn addCart(b: *std.Build, source: std.Build.LazyPath) *std.Build.Step.Compile {
    const command = b.option([]const u8, "pocket565", "The command that packs the assets") orelse "pocket565";
    const strip = b.option(bool, "strip", "Leave out the names of functions") orelse true;
    const target = b.resolveTargetQuery(.{
        .cpu_arch = .wasm32,
        .os_tag = .freestanding,
        .cpu_features_add = std.Target.wasm.featureSet(&.{ .simd128, .bulk_memory }),
    });

    // Only the command knows which files a map reads, so it runs every time.
    const pack = b.addSystemCommand(&.{ command, "assets", "build", "assets" });
    pack.setCwd(b.path("."));
    pack.has_side_effects = true;

    const c = b.addTranslateC(.{
        .root_source_file = b.path("build/assets.h"),
        .target = target,
        .optimize = .ReleaseSafe,
        .link_libc = false,
    });
    c.addIncludePath(b.path("sdk"));
    c.step.dependOn(&pack.step);

    const sdk = b.createModule(.{ .root_source_file = b.path("sdk/pocket565.zig") });
    sdk.addImport("c", c.createModule());

    const game = b.createModule(.{ .root_source_file = source, .target = target, .optimize = .ReleaseSafe, .strip = strip });
    game.addImport("pocket565", sdk);
    game.addIncludePath(b.path("sdk"));
    game.addCSourceFile(.{ .file = b.path("build/assets.c") });
    game.addObjectFile(b.path("sdk/pocket565.o"));
    game.export_symbol_names = &.{ "console_v1", "tick" };

    const rom = b.addExecutable(.{ .name = "game", .root_module = game });
    rom.entry = .disabled;
    rom.stack_size = 256 * 1024;

    const place = b.addUpdateSourceFiles();
    place.addCopyFileToSource(rom.getEmittedBin(), "game.wasm");
    b.getInstallStep().dependOn(&place.step);
    return rom;
}
