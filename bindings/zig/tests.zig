const std = @import("std");
const c = @import("webgpu");

const expectEqual = std.testing.expectEqual;

test "INIT macros keep the defaults that are not zero" {
    try expectEqual(1, c.WGPU_TEXTURE_DESCRIPTOR_INIT.mipLevelCount);
    try expectEqual(1, c.WGPU_TEXTURE_DESCRIPTOR_INIT.size.height);
    try expectEqual(0, c.WGPU_TEXTURE_DESCRIPTOR_INIT.size.width);
    try expectEqual(0xFFFFFFFF, c.WGPU_RENDER_PIPELINE_DESCRIPTOR_INIT.multisample.mask);
    try expectEqual(32, c.WGPU_SAMPLER_DESCRIPTOR_INIT.lodMaxClamp);
    try expectEqual(c.WGPU_WHOLE_SIZE, c.WGPU_BIND_GROUP_ENTRY_INIT.size);
    try expectEqual(c.WGPU_DEPTH_SLICE_UNDEFINED, c.WGPU_RENDER_PASS_COLOR_ATTACHMENT_INIT.depthSlice);
    try std.testing.expect(std.math.isNan(c.WGPU_RENDER_PASS_DEPTH_STENCIL_ATTACHMENT_INIT.depthClearValue));
}

test "extensions name their own type in the chain" {
    try expectEqual(0x0005_000A, c.WGPU_DAWN_TOGGLES_DESCRIPTOR_INIT.chain.sType);
    try expectEqual(0x0003_0001, c.WGPU_DEVICE_EXTRAS_INIT.chain.sType);
    try expectEqual(c.WGPUSType_DaybreakShaderSourceMap, c.WGPU_DAYBREAK_SHADER_SOURCE_MAP_INIT.chain.sType);
}
