// The wrapper takes and gives up exactly the references and allocations that it should. The linker's --wrap counts.
#include <vector>

#include "test.h"

static int added, released, freed;

extern "C" {
decltype(wgpuBufferAddRef) __real_wgpuBufferAddRef;
decltype(wgpuBufferRelease) __real_wgpuBufferRelease;
decltype(wgpuAdapterInfoFreeMembers) __real_wgpuAdapterInfoFreeMembers;

void __wrap_wgpuBufferAddRef(WGPUBuffer buffer) {
    added++;
    __real_wgpuBufferAddRef(buffer);
}

void __wrap_wgpuBufferRelease(WGPUBuffer buffer) {
    released++;
    __real_wgpuBufferRelease(buffer);
}

void __wrap_wgpuAdapterInfoFreeMembers(WGPUAdapterInfo info) {
    freed += info.device.data != nullptr;
    __real_wgpuAdapterInfoFreeMembers(info);
}
}

static_assert(sizeof(wgpu::Buffer) == sizeof(WGPUBuffer));
static_assert(std::is_nothrow_move_constructible_v<wgpu::Buffer>);
static_assert(!std::is_copy_constructible_v<wgpu::AdapterInfo>);

static wgpu::Buffer FreshBuffer(const wgpu::Device& device) {
    added = released = 0;
    return MakeBuffer(device, wgpu::BufferUsage::CopyDst, 4);
}

TEST(copies_take_a_reference_and_moves_do_not) {
    {
        wgpu::Buffer buffer = FreshBuffer(Gpu().Open());
        wgpu::Buffer moved = std::move(buffer);
        CHECK(buffer == nullptr && nullptr != moved && added == 0 && released == 0);
        std::vector<wgpu::Buffer> copies(3, moved);
        CHECK(copies[2] == moved && added == 3);
        copies.resize(100);
        CHECK(added == 3 && released == 0);
    }
    CHECK(added == 3 && released == 4);
}

TEST(assignment_releases_the_old_object) {
    wgpu::Device device = Gpu().Open();
    wgpu::Buffer buffer = FreshBuffer(device);
    buffer = FreshBuffer(device);
    CHECK(added == 0 && released == 1);
    wgpu::Buffer& same = buffer;
    buffer = same;
    buffer = std::move(same);
    CHECK(buffer.GetSize() == 4 && released - added == 1);
    buffer = nullptr;
    CHECK(!buffer && released - added == 2);
}

TEST(handles_pass_to_and_from_c) {
    WGPUBuffer handle = FreshBuffer(Gpu().Open()).MoveToCHandle();
    CHECK(added == 0 && released == 0);
    CHECK(wgpu::Buffer(handle).Get() == handle);
    CHECK(added == 1 && released == 1);
    wgpu::Buffer::Acquire(handle);
    CHECK(added == 1 && released == 2);
}

TEST(arguments_cost_no_reference) {
    wgpu::Device device = Gpu().Open();
    wgpu::Buffer buffer = FreshBuffer(device);
    device.CreateCommandEncoder().ClearBuffer(buffer);
    CHECK(added == 0 && released == 0);
}

TEST(outputs_are_freed_once) {
    Gpu gpu;
    freed = 0;
    {
        wgpu::AdapterInfo info;
        CHECK(gpu.adapter.GetInfo(&info) == wgpu::Status::Success);
        CHECK(freed == 0);
        CHECK(gpu.adapter.GetInfo(&info));
        CHECK(freed == 1);
        wgpu::AdapterInfo moved = std::move(info);
        CHECK(!std::string_view(moved.device).empty() && info.device.IsUndefined());
    }
    CHECK(freed == 2);
}

TEST(outputs_keep_their_chain) {
    wgpu::CompatibilityModeLimits stages;
    wgpu::Limits limits{&stages};
    CHECK(Gpu().adapter.GetLimits(&limits));
    CHECK(limits.maxBindGroups != wgpu::kLimitU32Undefined);
    CHECK(stages.maxStorageBuffersInVertexStage != wgpu::kLimitU32Undefined);
}
