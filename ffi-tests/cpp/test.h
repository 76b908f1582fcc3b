// What the C++ tests share. The first check that fails ends the program.
#pragma once

#include <webgpu/webgpu_cpp.h>

#define TEST(name)                                                  \
    static void name();                                             \
    static const bool registered_##name = AddTest(#name, name);     \
    static void name()

#define CHECK(...) Check(__FILE__, __LINE__, #__VA_ARGS__, static_cast<bool>(__VA_ARGS__))

bool AddTest(const char* name, void (*run)());
void Check(const char* file, int line, const char* what, bool holds);

constexpr wgpu::CallbackMode kOnWait = wgpu::CallbackMode::WaitAnyOnly;

// An instance and its default adapter.
struct Gpu {
    Gpu();

    void Wait(wgpu::Future future) const;
    // Unless the descriptor has a callback for them, an uncaptured error fails the test.
    wgpu::Device Open(wgpu::DeviceDescriptor descriptor = {}) const;

    wgpu::Instance instance;
    wgpu::Adapter adapter;
};

wgpu::Buffer MakeBuffer(const wgpu::Device& device, wgpu::BufferUsage usage, uint64_t size);
// Gives a validation error.
void Misuse(const wgpu::Device& device);
