// The part of Dawn's native C++ interface that programs use to list adapters and create devices without callbacks.
// It is all inline, so the library needs no C++ runtime.

#ifndef DAWN_NATIVE_DAWNNATIVE_H_
#define DAWN_NATIVE_DAWNNATIVE_H_

#include <cstddef>
#include <utility>
#include <vector>

#include "../../webgpu/webgpu_cpp.h"
#include "../../webgpu/wgpu.h"
#include "../dawn_proc_table.h"

namespace dawn::native {

/// A counted reference to an adapter, or null.
class Adapter {
  public:
    Adapter() = default;
    explicit Adapter(wgpu::Adapter adapter) : adapter_(std::move(adapter)) {}

    explicit operator bool() const { return adapter_ != nullptr; }
    /// The handle, borrowed.
    WGPUAdapter Get() const { return adapter_.Get(); }

    /// Gives a device that the caller must release, or null.
    WGPUDevice CreateDevice(const WGPUDeviceDescriptor* descriptor = nullptr) const {
        return wgpuAdapterCreateDevice(Get(), descriptor);
    }
    WGPUDevice CreateDevice(const wgpu::DeviceDescriptor* descriptor) const {
        return adapter_.CreateDevice(descriptor).MoveToCHandle();
    }

  private:
    wgpu::Adapter adapter_;
};

/// Creates an instance, and holds a reference to it.
class Instance {
  public:
    explicit Instance(const WGPUInstanceDescriptor* descriptor = nullptr)
        : instance_(wgpu::Instance::Acquire(wgpuCreateInstance(descriptor))) {}
    explicit Instance(const wgpu::InstanceDescriptor* descriptor) : instance_(wgpu::CreateInstance(descriptor)) {}
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    /// The handle, borrowed.
    WGPUInstance Get() const { return instance_.Get(); }

    /// The adapters that fit the options, with those of the preferred power first.
    std::vector<Adapter> EnumerateAdapters(const wgpu::RequestAdapterOptions* options = nullptr) const {
        const wgpu::RequestAdapterOptions wanted = options ? *options : wgpu::RequestAdapterOptions{};
        std::vector<WGPUAdapter> handles(wgpuInstanceEnumerateAdapters(Get(), nullptr, nullptr));
        if (!handles.empty()) wgpuInstanceEnumerateAdapters(Get(), nullptr, handles.data());

        std::vector<Adapter> adapters;
        std::ptrdiff_t preferred = 0;
        for (WGPUAdapter handle : handles) {
            wgpu::Adapter adapter = wgpu::Adapter::Acquire(handle);
            wgpu::AdapterInfo info;
            if (!adapter.GetInfo(&info) || !Fits(adapter, info, wanted)) continue;
            auto place = IsPreferred(info, wanted) ? adapters.begin() + preferred++ : adapters.end();
            adapters.emplace(place, std::move(adapter));
        }
        return adapters;
    }
    std::vector<Adapter> EnumerateAdapters(const WGPURequestAdapterOptions* options) const {
        return EnumerateAdapters(reinterpret_cast<const wgpu::RequestAdapterOptions*>(options));
    }

  private:
    static bool Fits(const wgpu::Adapter& adapter, const wgpu::AdapterInfo& info,
                     const wgpu::RequestAdapterOptions& wanted) {
        if (wanted.backendType != wgpu::BackendType::Undefined && wanted.backendType != info.backendType) return false;
        if (wanted.forceFallbackAdapter && info.adapterType != wgpu::AdapterType::CPU) return false;
        if (!wanted.compatibleSurface) return true;
        wgpu::SurfaceCapabilities capabilities;
        return wanted.compatibleSurface.GetCapabilities(adapter, &capabilities) && capabilities.formatCount > 0;
    }

    static bool IsPreferred(const wgpu::AdapterInfo& info, const wgpu::RequestAdapterOptions& wanted) {
        bool low_power = wanted.powerPreference == wgpu::PowerPreference::LowPower;
        return info.adapterType == (low_power ? wgpu::AdapterType::IntegratedGPU : wgpu::AdapterType::DiscreteGPU);
    }

    wgpu::Instance instance_;
};

inline const DawnProcTable& GetProcs() {
    static const DawnProcTable procs = DAYBREAK_PROC_TABLE_INIT;
    return procs;
}

}  // namespace dawn::native

#endif  // DAWN_NATIVE_DAWNNATIVE_H_
