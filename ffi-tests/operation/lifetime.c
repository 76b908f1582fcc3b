// Reference counts: handles may go in any order, and work keeps what it needs.
#include <stdio.h>
#include <unistd.h>

#include "everything.h"
#include "harness.h"

#define HANDLE(Type) all.Type,

TEST(an_added_reference_outlives_the_first) {
    Everything all = make_everything();
#define SWAP_REFERENCE(Type, handle) \
    wgpu##Type##AddRef(handle);      \
    release_now(handle);             \
    OWN(handle);
#define SWAP_FIELD(Type) SWAP_REFERENCE(Type, all.Type)
    DEVICE_OBJECTS(SWAP_FIELD)
    SWAP_REFERENCE(Queue, queue)
    SWAP_REFERENCE(Device, device)
    SWAP_REFERENCE(Adapter, adapter)
    SWAP_REFERENCE(Instance, instance)
    wgpuQueueSubmit(queue, 1, &all.CommandBuffer);
    CHECK_TEXTURE(all.target, GREEN);
    CHECK_EQ(wgpuBufferGetSize(all.Buffer), 16);
}

TEST(a_command_buffer_keeps_all_that_it_uses) {
    Everything all = make_everything();
    void *handles[] = {DEVICE_OBJECTS(HANDLE)};
    for (size_t i = 0; i < COUNT(handles); i++) {
        if (handles[i] != all.CommandBuffer) release_now(handles[i]);
    }
    // Gives the library the chance to free too much, and to reuse what it freed.
    check_device_works();
    make_everything();
    wgpuQueueSubmit(queue, 1, &all.CommandBuffer);
    release_now(all.CommandBuffer);
    CHECK_TEXTURE(all.target, GREEN);
}

TEST(destroying_waits_for_submitted_work) {
    Everything all = make_everything();
    wgpuQueueSubmit(queue, 1, &all.CommandBuffer);
    for (size_t i = 0; i < 2; i++) {
        wgpuBufferDestroy(all.Buffer);
        wgpuTextureDestroy(all.Texture);
        wgpuQuerySetDestroy(all.QuerySet);
    }
    CHECK_TEXTURE(all.target, GREEN);
}

#ifdef __linux__
static long mebibytes_resident(void) {
    long pages = 0;
    FILE *status = fopen("/proc/self/statm", "r");
    CHECK_EQ(fscanf(status, "%*s %ld", &pages), 1);
    fclose(status);
    return pages * sysconf(_SC_PAGESIZE) >> 20;
}

TEST(destroying_frees_memory_without_a_submit_or_a_poll) {
    long before = mebibytes_resident();
    for (size_t i = 0; i < 64; i++) wgpuBufferDestroy(make_mapped(WGPUBufferUsage_MapWrite, 8 << 20));
    CHECK(mebibytes_resident() - before < 256);
}
#endif

TEST(a_resource_may_go_while_a_write_to_it_is_queued) {
    WGPUBuffer destroyed = BUFFER_OF(0, uint32_t, 1), kept = BUFFER_OF(0, uint32_t, 2);
    WGPUTexture texture = make_target(1, 1);
    write_texture(texture, "data");
    wgpuBufferDestroy(destroyed);
    wgpuTextureDestroy(texture);
    release_now(BUFFER_OF(0, uint32_t, 3));
    CHECK_BUFFER(kept, 2);
}

TEST(handles_are_released_in_any_order, .bare = true, .loses_device = true) {
    for (uint32_t seed = 0; seed < 8; seed++) {
        in_case("seed %u", seed);
        open_fixture(&(Test){0});
        Everything all = make_everything();
        if (seed % 2) wgpuQueueSubmit(queue, 1, &all.CommandBuffer);
        void *handles[] = {DEVICE_OBJECTS(HANDLE) all.target, queue, device, adapter, instance};
        const uint8_t *dice = pattern(COUNT(handles), seed);
        for (size_t left = COUNT(handles); left > 0; left--) {
            void **chosen = &handles[dice[left - 1] % left];
            release_now(*chosen);
            *chosen = handles[left - 1];
        }
        CHECK_EQ(device_lost.calls, 1);
    }
}

TEST(a_device_works_without_its_adapter_handle) {
    release_now(adapter);
    check_device_works();
}

TEST(encoders_may_be_abandoned) {
    WGPUTexture target = make_target(1, 1);
    WGPURenderPipeline red = RENDER(SOLID_WGSL(1, 0, 0, 1));
    for (size_t i = 0; i < 2; i++) {
        WGPUCommandEncoder encoder = begin_commands();
        WGPURenderPassEncoder pass = begin_render(encoder, target);
        // The pass goes first, then the encoder does.
        if (i == 1) release_now(encoder);
        draw_cover(pass, red);
        release_now(pass);
        if (i == 0) release_now(encoder);
    }
    release_now(begin_bundle());
    CHECK_TEXTURE(target, 0);
}

TEST(a_pending_map_keeps_its_buffer) {
    WGPUBuffer buffer = make_buffer(WGPUBufferUsage_MapRead, 4);
    Outcome mapped = {0};
    WGPUFuture future = wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, 4, on_map(&mapped, WAIT));
    release_now(buffer);
    wait_for(future);
    CHECK_EQ(mapped.calls, 1);
    CHECK_EQ(mapped.status, WGPUMapAsyncStatus_Success);
}
