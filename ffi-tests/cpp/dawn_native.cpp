// The headers under dawn/.
#include <dawn/dawn_proc.h>
#include <dawn/native/DawnNative.h>
#include <dawn/webgpu.h>
#include <dawn/webgpu_cpp.h>

#include "test.h"

TEST(listed_adapters_give_devices) {
    dawnProcSetProcs(&dawn::native::GetProcs());
    dawn::native::Instance instance;
    std::vector<dawn::native::Adapter> adapters = instance.EnumerateAdapters();
    CHECK(!adapters.empty() && adapters[0] && !dawn::native::Adapter());
    const wgpu::DeviceDescriptor descriptor;
    wgpu::Device device = wgpu::Device::Acquire(adapters[0].CreateDevice(&descriptor));
    CHECK(MakeBuffer(device, wgpu::BufferUsage::CopyDst, 16).GetSize() == 16);
    CHECK(device.GetAdapter().GetInstance().Get() == instance.Get());
}

TEST(options_narrow_the_list) {
    dawn::native::Instance instance;
    wgpu::RequestAdapterOptions options;
    options.backendType = wgpu::BackendType::Vulkan;
    CHECK(!instance.EnumerateAdapters(&options).empty());
    options.backendType = wgpu::BackendType::D3D11;
    CHECK(instance.EnumerateAdapters(&options).empty());
}

TEST(the_table_holds_the_librarys_functions) {
    const DawnProcTable& procs = dawn::native::GetProcs();
    CHECK(procs.createInstance == wgpuCreateInstance && procs.deviceTick == wgpuDeviceTick);
    CHECK(procs.textureViewRelease == wgpuTextureViewRelease);
}
