// Work that is done once: within a device, ahead of time, and across processes. The trace tells what was compiled.
#define _GNU_SOURCE
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "extensions.h"

static char folder[] = "/tmp/daybreak-test-XXXXXX";

static const char *path_of(const char *name) { return formatted("%s/%s", folder, name); }

static glob_t files(const char *pattern) {
    glob_t found = {0};
    glob(path_of(pattern), 0, NULL, &found);
    return found;
}

static size_t count_files(const char *pattern) {
    glob_t found = files(pattern);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

// Opens a device with a variable that names a file in a new folder.
static void start_with(const char *variable, const char *name) {
    CHECK(mkdtemp(folder));
    setenv(variable, path_of(name), true);
    open_fixture(&(Test){0});
}

static void remove_folder(void) {
    glob_t found = files("*");
    for (size_t i = 0; i < found.gl_pathc; i++) unlink(found.gl_pathv[i]);
    globfree(&found);
    CHECK_EQ(rmdir(folder), 0);
}

// How many lines of the trace hold this text.
static int traced(const char *text) {
    FILE *file = fopen(path_of("trace"), "r");
    if (!file) FAIL("there is no trace");
    int count = 0;
    for (char line[1024]; fgets(line, sizeof line, file);) count += strstr(line, text) != NULL;
    fclose(file);
    return count;
}

TEST(the_trace_has_passes_submits_and_compiles, .bare = true) {
    start_with("DAYBREAK_TRACE", "trace");
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassDescriptor pass = {.label = STR("the \"first\"\npass")};
    wgpuComputePassEncoderEnd(OWN(wgpuCommandEncoderBeginComputePass(encoder, &pass)));
    submit(encoder);
    draw(make_target(1, 1), RENDER(GREEN_WGSL), NULL);
    wgpuDevicePoll(device, true, NULL);
    CHECK_EQ(traced("\"name\":\"the \\\"first\\\"\\npass\""), 1);
    CHECK_EQ(traced("\"cat\":\"render pass\""), 1);
    CHECK_EQ(traced("\"cat\":\"submit\""), 2);
    CHECK_EQ(traced("\"cat\":\"compile render pipeline\""), 1);
    // The compile is in the row of the thread that waited for it.
    CHECK_EQ(traced("\"name\":\"CPU\""), 1);
    remove_folder();
}

TEST(equal_pipelines_are_compiled_once, .bare = true) {
    start_with("DAYBREAK_TRACE", "trace");
    const char *code = "override value = 1u;" STORE_WGSL(value);
    WGPUComputePipeline first = COMPUTE(code), second = COMPUTE(code);
    CHECK_EQ(traced("compile compute pipeline"), 1);
    CHECK_EQ(first_word(second), 1);
    // They still have an automatic layout each.
    WGPUBindGroup for_second = GROUP(LAYOUT_OF(second, 0), {.buffer = make_storage(4)});
    EXPECT_RULE("bindings/incompatible-group", dispatch(first, for_second, 1));
    WGPUConstantEntry two = {.key = STR("value"), .value = 2};
    CHECK_EQ(first_word(COMPUTE(code, .constant_count = 1, .constants = &two)), 2);
    CHECK_EQ(traced("compile compute pipeline"), 2);

    RENDER(GREEN_WGSL);
    RENDER(GREEN_WGSL);
    RENDER(GREEN_WGSL, .primitive.cullMode = WGPUCullMode_Back);
    CHECK_EQ(traced("compile render pipeline"), 2);
    remove_folder();
}

static WGPUShaderModule hinted(const char *code, size_t count, const WGPUDaybreakCompilationHint *list) {
    WGPUDaybreakCompilationHints hints = {{NULL, WGPUSType_DaybreakCompilationHints}, count, list};
    WGPUShaderSourceWGSL source = {{&hints.chain, WGPUSType_ShaderSourceWGSL}, STR(code)};
    return make_module(&source.chain);
}
#define HINTED(code, ...) hinted(code, ARRAY(WGPUDaybreakCompilationHint, __VA_ARGS__))

TEST(a_hint_compiles_the_pipeline_before_it_is_asked_for, .bare = true) {
    start_with("DAYBREAK_TRACE", "trace");
    WGPUShaderModule module = HINTED(STORE_WGSL(3), {STR("main"), NULL});
    while (!traced("compile compute pipeline")) usleep(1000);
    CHECK_EQ(first_word(compute_from(module)), 3);
    CHECK_EQ(traced("compile compute pipeline"), 1);
    remove_folder();
}

TEST(hints_for_render_stages_write_their_shaders, .bare = true) {
    start_with("DAYBREAK_CACHE_DIR", "");
    HINTED(GREEN_WGSL, {STR("solid"), NULL}, {STR("cover"), NULL});
    while (count_files("*") < 2) usleep(1000);
    WGPUTexture target = make_target(1, 1);
    draw(target, RENDER(GREEN_WGSL), NULL);
    CHECK_TEXTURE(target, GREEN);
    // The pipeline has added only the driver's part.
    CHECK_EQ(count_files("*"), 3);
    remove_folder();
}

TEST(wrong_hints_do_no_harm) {
    WGPUPipelineLayout unfit = PIPELINE_LAYOUT(GROUP_LAYOUT({.sampler.type = WGPUSamplerBindingType_Filtering}));
    CHECK_EQ(first_word(compute_from(HINTED(STORE_WGSL(4), {STR("missing"), NULL}, {STR("main"), unfit}))), 4);
    EXPECT_RULE("shader/wgsl", HINTED("not a shader", {STR("main"), NULL}));
}

static void compute_on_new_device(WGPUChainedStruct *chain) {
    use_device(open_device((WGPUDeviceDescriptor){.nextInChain = chain}));
    CHECK_EQ(first_word(COMPUTE(STORE_WGSL(6))), 6);
}

TEST(the_folder_survives_damage_and_stays_bounded, .bare = true) {
    start_with("DAYBREAK_CACHE_DIR", "");
    // Sparse files: an old entry that fills the cache, and something that is not ours.
    for (int i = 0; i < 2; i++) {
        const char *path = path_of(i ? "precious.bin" : "old.daybreak");
        fclose(fopen(path, "w"));
        CHECK_EQ(truncate(path, 300 << 20), 0);
    }
    compute_on_new_device(NULL);
    CHECK_EQ(count_files("old.daybreak"), 0);
    CHECK_EQ(count_files("precious.bin"), 1);

    glob_t entries = files("*.daybreak");
    CHECK_EQ(entries.gl_pathc, 2);
    struct stat whole, now;
    stat(entries.gl_pathv[0], &whole);
    // First the entry is cut short, and then another takes its place.
    for (int damage = 0; damage < 2; damage++) {
        CHECK_EQ(damage ? rename(entries.gl_pathv[1], entries.gl_pathv[0]) : truncate(entries.gl_pathv[0], 40), 0);
        compute_on_new_device(NULL);
        stat(entries.gl_pathv[0], &now);
        CHECK_EQ(now.st_size, whole.st_size);
    }
    globfree(&entries);
    remove_folder();
}

typedef struct {
    uint8_t key[32], *value;
    size_t size;
} Entry;

static Entry entries[16];
static size_t stores, hits;

static size_t load(size_t key_size, const uint8_t *key, size_t size, uint8_t *value, void *first, void *second) {
    (void)first, (void)second;
    for (size_t i = stores; i-- > 0;) {
        if (memcmp(entries[i].key, key, key_size) != 0) continue;
        // With too little room, the call only asks for the size.
        if (size < entries[i].size) return entries[i].size;
        memcpy(value, entries[i].value, entries[i].size);
        hits++;
        return entries[i].size;
    }
    return 0;
}

static void store(size_t key_size, const uint8_t *key, size_t size, const uint8_t *value, void *first, void *second) {
    (void)first, (void)second;
    CHECK(key_size == sizeof entries->key && stores < COUNT(entries));
    entries[stores] = (Entry){.value = memcpy(scratch(size), value, size), .size = size};
    memcpy(entries[stores++].key, key, key_size);
}

TEST(a_program_keeps_the_cache_itself) {
    WGPUDawnCacheDeviceDescriptor cache = WGPU_DAWN_CACHE_DEVICE_DESCRIPTOR_INIT;
    cache.dawnLoadCacheDataCallbackInfo.callback = load;
    cache.dawnStoreCacheDataCallbackInfo.callback = store;
    compute_on_new_device(&cache.chain);
    CHECK(stores == 2 && hits == 0);
    compute_on_new_device(&cache.chain);
    CHECK(stores == 2 && hits == 2);
    entries[0].value[entries[0].size - 1] ^= 1;
    compute_on_new_device(&cache.chain);
    CHECK_EQ(stores, 3);
    cache.isolationKey = STR("another site");
    compute_on_new_device(&cache.chain);
    CHECK_EQ(stores, 5);
}
