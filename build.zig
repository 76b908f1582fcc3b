//! The Zig package is in bindings/zig. This file is at the root so that `zig fetch` can take the repository's URL.

pub const build = @import("bindings/zig/package.zig").build;
