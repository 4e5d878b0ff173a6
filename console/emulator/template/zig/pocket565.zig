//! The Pocket565 SDK for Zig: the C interface, and the little that is better said in Zig.

const std = @import("std");

/// All of pocket565.h, and the cart's assets.
pub const c = @import("c");

/// Makes a ROM of a type that has `pub fn boot() void` and `pub fn tick() void`. Call it once, in a `comptime` block.
pub fn cart(comptime Game: type, comptime title: []const u8) void {
    const Exports = struct {
        comptime {
            @setEvalBranchQuota(100_000);
            var section: []const u8 = ".section .custom_section.pocket565.title,\"\",@\n";
            for (title) |byte| section = section ++ std.fmt.comptimePrint(".int8 {d}\n", .{byte});
            asm (section ++ ".text");
        }
        fn boot() callconv(.c) void {
            Game.boot();
        }
        fn tick() callconv(.c) void {
            Game.tick();
        }
        fn registers() callconv(.c) usize {
            return c.p565_registers();
        }
        fn runTick() callconv(.c) void {
            c.p565_run_tick();
        }
    };
    @export(&Exports.boot, .{ .name = "cart_boot" });
    @export(&Exports.tick, .{ .name = "cart_tick" });
    @export(&Exports.registers, .{ .name = "console_v1" });
    @export(&Exports.runTick, .{ .name = "tick" });
}

/// With `pub const panic = pocket565.panic;` in the game, a failed safety check is a crash with its message.
pub const panic = std.debug.FullPanic(crash);

fn crash(message: []const u8, _: ?usize) noreturn {
    var buffer: [400]u8 = undefined;
    c.p565_panic("Zig", cut(&buffer, "{s}", .{message}));
    @trap();
}

/// Prints a line in the terminal.
pub fn log(comptime format: []const u8, arguments: anytype) void {
    var buffer: [1009]u8 = undefined;
    const line = cut(&buffer, format ++ "\n", arguments);
    c.p565_log(line, line.len);
}

/// Draws up to 2000 bytes of formatted text.
pub fn text(x: i32, y: i32, font: c.P565Font, color: c.P565Color, comptime format: []const u8, arguments: anytype) void {
    var buffer: [2001]u8 = undefined;
    c.p565_text(x, y, font, color, cut(&buffer, format, arguments));
}

/// A colour such as `hex(0xff8000)`.
pub fn hex(rgb: u24) c.P565Color {
    return @intCast((rgb >> 8 & 0xf800) | (rgb >> 5 & 0x07e0) | (rgb >> 3 & 0x001f));
}

/// As much as fits.
fn cut(buffer: []u8, comptime format: []const u8, arguments: anytype) [:0]const u8 {
    var writer: std.Io.Writer = .fixed(buffer[0 .. buffer.len - 1]);
    writer.print(format, arguments) catch {};
    buffer[writer.end] = 0;
    return buffer[0..writer.end :0];
}
