//! Writes the one C file that is translated.

const std = @import("std");

const names = .{ "webgpu.h", "wgpu.h", "daybreak.h" };

/// Includes every header. Zig cannot translate the `*_INIT` macros, and the defaults in them are often not zero, so
/// each becomes a constant of the same name. The macros use each other, so all are expanded before any is replaced.
pub fn umbrella(b: *std.Build) []const u8 {
    var includes: []const u8 = "";
    var expansions: []const u8 = "";
    var constants: []const u8 = "";
    inline for (names) |name| {
        includes = b.fmt("{s}#include <webgpu/{s}>\n", .{ includes, name });
        var lines = std.mem.splitScalar(u8, @embedFile("../../include/webgpu/" ++ name), '\n');
        while (lines.next()) |line| {
            const macro, const tag = initMacro(line) orelse continue;
            expansions = b.fmt("{s}static const {1s} {1s}_defaults = {2s};\n", .{ expansions, tag, macro });
            constants = b.fmt("{s}#undef {1s}\nstatic const {2s} {1s} = {2s}_defaults;\n", .{ constants, macro, tag });
        }
    }
    // Zig 0.15 does not take a compound literal for a constant.
    const plain_braces = "#undef _wgpu_MAKE_INIT_STRUCT\n#define _wgpu_MAKE_INIT_STRUCT(type, ...) __VA_ARGS__\n";
    return b.fmt("{s}{s}{s}{s}", .{ includes, plain_braces, expansions, constants });
}

/// The two names in `#define MACRO _wgpu_MAKE_INIT_STRUCT(Struct, {`.
fn initMacro(line: []const u8) ?[2][]const u8 {
    var words = std.mem.tokenizeAny(u8, line, " (,");
    if (!std.mem.eql(u8, words.next() orelse return null, "#define")) return null;
    const macro = words.next() orelse return null;
    if (!std.mem.eql(u8, words.next() orelse return null, "_wgpu_MAKE_INIT_STRUCT")) return null;
    return .{ macro, words.next() orelse return null };
}
