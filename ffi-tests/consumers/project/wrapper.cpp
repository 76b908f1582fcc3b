// The installed C++ headers need nothing that was left behind.
#include <dawn/dawn_proc.h>
#include <dawn/native/DawnNative.h>
#include <dawn/webgpu_cpp.h>
#include <dawn/webgpu_cpp_print.h>

int main() { return wgpu::CreateInstance() ? 0 : 1; }
