// Counts the bytes of a million random words on the GPU, and checks the counts on the CPU.
#include <webgpu/webgpu_cpp.h>
#include <webgpu/webgpu_cpp_print.h>

#include <array>
#include <cstdlib>
#include <iostream>
#include <random>
#include <vector>

namespace {

using Histogram = std::array<uint32_t, 256>;

constexpr uint32_t kWorkgroupSize = 256;
constexpr uint32_t kWordCount = 4096 * kWorkgroupSize;
constexpr uint64_t kForever = UINT64_MAX;

constexpr const char* kShader = R"(
    @group(0) @binding(0) var<storage> words: array<u32>;
    @group(0) @binding(1) var<storage, read_write> totals: array<atomic<u32>, 256>;
    var<workgroup> counts: array<atomic<u32>, 256>;

    @compute @workgroup_size(256)
    fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) bin: u32) {
        for (var shift = 0u; shift < 32; shift += 8) {
            atomicAdd(&counts[(words[id.x] >> shift) & 0xff], 1);
        }
        workgroupBarrier();
        atomicAdd(&totals[bin], atomicLoad(&counts[bin]));
    }
)";

template <typename Status>
[[noreturn]] void Fail(Status status, wgpu::StringView message) {
    std::cerr << status << ": " << message << '\n';
    std::exit(EXIT_FAILURE);
}

wgpu::Instance OpenInstance() {
    const wgpu::InstanceFeatureName timed_wait = wgpu::InstanceFeatureName::TimedWaitAny;
    wgpu::InstanceDescriptor descriptor;
    descriptor.requiredFeatureCount = 1;
    descriptor.requiredFeatures = &timed_wait;
    return wgpu::CreateInstance(&descriptor);
}

wgpu::Device OpenDevice(const wgpu::Instance& instance) {
    wgpu::Adapter adapter;
    auto keep_adapter = [&](wgpu::RequestAdapterStatus status, wgpu::Adapter found, wgpu::StringView message) {
        if (status != wgpu::RequestAdapterStatus::Success) Fail(status, message);
        adapter = std::move(found);
    };
    instance.WaitAny(instance.RequestAdapter(nullptr, wgpu::CallbackMode::WaitAnyOnly, keep_adapter), kForever);

    wgpu::AdapterInfo info;
    adapter.GetInfo(&info);
    std::cout << "Using " << info.device << " (" << info.backendType << ")\n";

    wgpu::DeviceDescriptor descriptor;
    descriptor.SetUncapturedErrorCallback(
        [](const wgpu::Device&, wgpu::ErrorType type, wgpu::StringView message) { Fail(type, message); });
    wgpu::Device device;
    auto keep_device = [&](wgpu::RequestDeviceStatus status, wgpu::Device opened, wgpu::StringView message) {
        if (status != wgpu::RequestDeviceStatus::Success) Fail(status, message);
        device = std::move(opened);
    };
    instance.WaitAny(adapter.RequestDevice(&descriptor, wgpu::CallbackMode::WaitAnyOnly, keep_device), kForever);
    return device;
}

wgpu::Buffer MakeBuffer(const wgpu::Device& device, wgpu::BufferUsage usage, uint64_t size) {
    wgpu::BufferDescriptor descriptor;
    descriptor.usage = usage;
    descriptor.size = size;
    return device.CreateBuffer(&descriptor);
}

wgpu::ComputePipeline MakePipeline(const wgpu::Device& device) {
    wgpu::ShaderSourceWGSL source;
    source.code = kShader;
    wgpu::ShaderModuleDescriptor module;
    module.nextInChain = &source;
    wgpu::ComputePipelineDescriptor descriptor;
    descriptor.compute.module = device.CreateShaderModule(&module);
    return device.CreateComputePipeline(&descriptor);
}

wgpu::BindGroup Bind(const wgpu::Device& device, const wgpu::BindGroupLayout& layout,
                     const std::vector<wgpu::Buffer>& buffers) {
    std::vector<wgpu::BindGroupEntry> entries(buffers.size());
    for (uint32_t index = 0; index < entries.size(); index++) {
        entries[index].binding = index;
        entries[index].buffer = buffers[index];
    }
    wgpu::BindGroupDescriptor descriptor;
    descriptor.layout = layout;
    descriptor.entryCount = entries.size();
    descriptor.entries = entries.data();
    return device.CreateBindGroup(&descriptor);
}

Histogram CountOnGpu(const std::vector<uint32_t>& words) {
    using Usage = wgpu::BufferUsage;
    wgpu::Instance instance = OpenInstance();
    wgpu::Device device = OpenDevice(instance);
    wgpu::Queue queue = device.GetQueue();

    Histogram histogram;
    wgpu::Buffer input = MakeBuffer(device, Usage::Storage | Usage::CopyDst, words.size() * sizeof words[0]);
    wgpu::Buffer totals = MakeBuffer(device, Usage::Storage | Usage::CopySrc, sizeof histogram);
    wgpu::Buffer readback = MakeBuffer(device, Usage::MapRead | Usage::CopyDst, sizeof histogram);
    queue.WriteBuffer(input, 0, words.data(), input.GetSize());

    wgpu::ComputePipeline pipeline = MakePipeline(device);
    wgpu::CommandEncoder encoder = device.CreateCommandEncoder();
    wgpu::ComputePassEncoder pass = encoder.BeginComputePass();
    pass.SetPipeline(pipeline);
    pass.SetBindGroup(0, Bind(device, pipeline.GetBindGroupLayout(0), {input, totals}));
    pass.DispatchWorkgroups(kWordCount / kWorkgroupSize);
    pass.End();
    encoder.CopyBufferToBuffer(totals, 0, readback, 0, sizeof histogram);
    wgpu::CommandBuffer commands = encoder.Finish();
    queue.Submit(1, &commands);

    auto read = [&](wgpu::MapAsyncStatus status, wgpu::StringView message) {
        if (status != wgpu::MapAsyncStatus::Success) Fail(status, message);
        readback.ReadMappedRange(0, histogram.data(), sizeof histogram);
    };
    instance.WaitAny(readback.MapAsync(wgpu::MapMode::Read, 0, sizeof histogram, wgpu::CallbackMode::WaitAnyOnly, read),
                     kForever);
    return histogram;
}

}  // namespace

int main() {
    std::mt19937 random;
    std::vector<uint32_t> words(kWordCount);
    Histogram expected{};
    for (uint32_t& word : words) {
        word = static_cast<uint32_t>(random());
        for (int shift = 0; shift < 32; shift += 8) expected[(word >> shift) & 0xff]++;
    }
    bool agree = CountOnGpu(words) == expected;
    std::cout << "The GPU and the CPU " << (agree ? "agree" : "disagree") << " on the counts of " << 4 * kWordCount
              << " bytes\n";
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
