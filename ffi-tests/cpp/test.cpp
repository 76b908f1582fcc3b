#include "test.h"

#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

struct Test {
    const char* name;
    void (*run)();
};

std::vector<Test>& Tests() {
    static std::vector<Test> tests;
    return tests;
}

}  // namespace

bool AddTest(const char* name, void (*run)()) {
    Tests().push_back({name, run});
    return true;
}

void Check(const char* file, int line, const char* what, bool holds) {
    if (holds) return;
    std::cerr << file << ':' << line << ": failed: " << what << '\n';
    std::_Exit(EXIT_FAILURE);
}

Gpu::Gpu() {
    const wgpu::InstanceFeatureName feature = wgpu::InstanceFeatureName::TimedWaitAny;
    const wgpu::InstanceDescriptor descriptor{nullptr, 1, &feature};
    instance = wgpu::CreateInstance(&descriptor);
    Wait(instance.RequestAdapter(nullptr, kOnWait, [this](auto, wgpu::Adapter found, auto) { adapter = found; }));
    CHECK(adapter);
}

void Gpu::Wait(wgpu::Future future) const { CHECK(instance.WaitAny(future, UINT64_MAX) == wgpu::WaitStatus::Success); }

wgpu::Device Gpu::Open(wgpu::DeviceDescriptor descriptor) const {
    if (!descriptor.uncapturedErrorCallbackInfo.callback) {
        descriptor.SetUncapturedErrorCallback(
            [](const wgpu::Device&, wgpu::ErrorType, const char* text) { Check(__FILE__, __LINE__, text, false); });
    }
    wgpu::Device device;
    Wait(adapter.RequestDevice(&descriptor, kOnWait, [&](auto, wgpu::Device opened, auto) { device = opened; }));
    CHECK(device);
    return device;
}

wgpu::Buffer MakeBuffer(const wgpu::Device& device, wgpu::BufferUsage usage, uint64_t size) {
    const wgpu::BufferDescriptor descriptor{nullptr, "scratch", usage, size};
    return device.CreateBuffer(&descriptor);
}

void Misuse(const wgpu::Device& device) { MakeBuffer(device, wgpu::BufferUsage::None, 4); }

int main() {
    CHECK(!Tests().empty());
    for (const Test& test : Tests()) {
        std::cout << test.name << std::endl;
        test.run();
    }
}
