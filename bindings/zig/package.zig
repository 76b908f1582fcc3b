//! Offers the module "webgpu": the C headers, translated, with the static library linked to it.

const std = @import("std");
const headers = @import("headers.zig");

const Build = std.Build;

pub fn build(b: *Build) void {
    const target = b.standardTargetOptions(.{});
    const optimize = b.standardOptimizeOption(.{});
    const ready_made = b.option(Build.LazyPath, "library", "A static library to link, instead of running cargo");
    const profile = b.option([]const u8, "cargo-profile", "The cargo profile (default: release)") orelse "release";
    const triple = b.option([]const u8, "cargo-target", "Rust's name for the target, if it is not this machine");

    const translation = b.addTranslateC(.{
        .root_source_file = b.addWriteFiles().add("webgpu.h", headers.umbrella(b)),
        .target = target,
        .optimize = optimize,
    });
    translation.addIncludePath(b.path("include"));
    b.addNamedLazyPath("include", b.path("include"));

    const module = translation.addModule("webgpu");
    module.addObjectFile(ready_made orelse buildWithCargo(b, target.result, profile, triple));
    linkSystemLibraries(module, target.result);

    const tests = b.addTest(.{ .root_module = b.createModule(.{
        .root_source_file = b.path("bindings/zig/tests.zig"),
        .target = target,
        .imports = &.{.{ .name = "webgpu", .module = translation.createModule() }},
    }) });
    b.step("test", "Test the translation of the headers").dependOn(&b.addRunArtifact(tests).step);
}

fn buildWithCargo(b: *Build, target: std.Target, profile: []const u8, triple: ?[]const u8) Build.LazyPath {
    const cargo = b.addSystemCommand(&.{ "cargo", "build", "--package=daybreak", "--profile", profile });
    // Only cargo knows whether the library is stale.
    cargo.has_side_effects = true;
    cargo.addArg("--manifest-path");
    cargo.addFileArg(b.path("Cargo.toml"));
    cargo.addArg("--target-dir");
    var folder = cargo.addOutputDirectoryArg("cargo");

    const host = b.graph.host.result;
    if (triple) |name| {
        cargo.addArgs(&.{ "--target", name });
        folder = folder.path(b, name);
    } else if (target.cpu.arch != host.cpu.arch or target.os.tag != host.os.tag or target.abi != host.abi) {
        cargo.step.dependOn(&b.addFail("To build Daybreak for another target, set cargo-target or library.").step);
    }
    folder = folder.path(b, if (std.mem.eql(u8, profile, "dev")) "debug" else profile);
    return folder.path(b, if (target.abi == .msvc) "daybreak.lib" else "libdaybreak.a");
}

fn linkSystemLibraries(module: *Build.Module, target: std.Target) void {
    if (target.os.tag.isDarwin()) {
        module.linkSystemLibrary("objc", .{});
        for ([_][]const u8{ "CoreGraphics", "Foundation", "Metal", "QuartzCore" }) |name| {
            module.linkFramework(name, .{});
        }
        return;
    }
    if (target.os.tag == .windows) {
        for ([_][]const u8{ "dbghelp", "ntdll", "userenv", "ws2_32" }) |name| module.linkSystemLibrary(name, .{});
    }
    // The library catches its own panics, which takes an unwinder.
    if (target.abi != .msvc) module.linkSystemLibrary("unwind", .{ .use_pkg_config = .no });
}
