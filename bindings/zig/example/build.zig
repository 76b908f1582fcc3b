const std = @import("std");

pub fn build(b: *std.Build) void {
    const target = b.standardTargetOptions(.{});
    const optimize = b.standardOptimizeOption(.{});
    const profile = b.option([]const u8, "cargo-profile", "How to build Daybreak (default: release)") orelse "release";
    const daybreak = b.dependency("daybreak", .{ .target = target, .optimize = optimize, .@"cargo-profile" = profile });

    const program = b.addExecutable(.{
        .name = "compute",
        .root_module = b.createModule(.{
            .root_source_file = b.path("compute.zig"),
            .target = target,
            .optimize = optimize,
            .imports = &.{.{ .name = "webgpu", .module = daybreak.module("webgpu") }},
        }),
    });
    b.installArtifact(program);
    b.step("run", "Count primes on the GPU").dependOn(&b.addRunArtifact(program).step);
}
