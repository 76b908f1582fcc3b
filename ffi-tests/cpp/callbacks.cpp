// Every form of callback runs with the right arguments, and is freed.
#include "test.h"

using Done = wgpu::QueueWorkDoneStatus;

static void Count(Done status, wgpu::StringView, int* calls) { *calls += status == Done::Success; }

static_assert(std::is_same_v<wgpu::QueueWorkDoneCallback<int*>, decltype(Count)>);

TEST(anything_callable_will_do) {
    Gpu gpu;
    wgpu::Device device = gpu.Open();
    wgpu::Queue queue = device.GetQueue();
    int calls = 0;
    gpu.Wait(queue.OnSubmittedWorkDone(kOnWait, Count, &calls));
    gpu.Wait(queue.OnSubmittedWorkDone(kOnWait, [](Done, wgpu::StringView, int* count) { ++*count; }, &calls));
    gpu.Wait(queue.OnSubmittedWorkDone(kOnWait, [&](Done, wgpu::StringView) { calls++; }));
    wgpu::QueueWorkDoneCallback<> function = [&](Done, wgpu::StringView) { calls++; };
    gpu.Wait(queue.OnSubmittedWorkDone(kOnWait, function));
    auto move_only = [&calls, step = std::make_unique<int>(1)](Done, wgpu::StringView) mutable { calls += (*step)++; };
    gpu.Wait(queue.OnSubmittedWorkDone(kOnWait, std::move(move_only)));
    CHECK(calls == 5);
}

TEST(captures_live_until_the_callback_has_run) {
    Gpu gpu;
    wgpu::Device device = gpu.Open();
    auto token = std::make_shared<int>(0);
    wgpu::Future future = device.GetQueue().OnSubmittedWorkDone(kOnWait, [token](Done, wgpu::StringView) { ++*token; });
    CHECK(token.use_count() == 2);
    gpu.Wait(future);
    CHECK(*token == 1 && token.use_count() == 1);
}

TEST(a_cancelled_callback_is_freed) {
    auto status = std::make_shared<wgpu::RequestAdapterStatus>();
    wgpu::CreateInstance().RequestAdapter(nullptr, kOnWait, [status](auto given, auto, auto) { *status = given; });
    CHECK(*status == wgpu::RequestAdapterStatus::CallbackCancelled && status.use_count() == 1);
}

TEST(a_message_can_be_a_c_string) {
    Gpu gpu;
    wgpu::Device device = gpu.Open();
    std::string counted, ended;
    device.PushErrorScope(wgpu::ErrorFilter::Validation);
    Misuse(device);
    gpu.Wait(device.PopErrorScope(kOnWait, [&](auto, auto, wgpu::StringView text) { counted = std::string(text); }));
    device.PushErrorScope(wgpu::ErrorFilter::Validation);
    Misuse(device);
    gpu.Wait(device.PopErrorScope(kOnWait, [&](auto, auto, const char* text) { ended = text; }));
    CHECK(counted.find("scratch") != std::string::npos && ended == counted);
}

TEST(uncaptured_errors_repeat_and_borrow_the_device) {
    int errors = 0;
    WGPUDevice seen = nullptr;
    wgpu::DeviceDescriptor descriptor;
    descriptor.SetUncapturedErrorCallback([&](const wgpu::Device& device, wgpu::ErrorType type, wgpu::StringView) {
        errors += type == wgpu::ErrorType::Validation;
        seen = device.Get();
    });
    wgpu::Device device = Gpu().Open(descriptor);
    Misuse(device);
    Misuse(device);
    CHECK(errors == 2 && seen == device.Get());
}

TEST(the_last_reference_loses_the_device) {
    Gpu gpu;
    auto reason = std::make_shared<wgpu::DeviceLostReason>();
    wgpu::DeviceDescriptor descriptor;
    descriptor.SetDeviceLostCallback(wgpu::CallbackMode::AllowProcessEvents,
                                     [reason](const wgpu::Device&, auto given, auto) { *reason = given; });
    wgpu::Device device = gpu.Open(descriptor);
    gpu.instance.ProcessEvents();
    CHECK(reason.use_count() == 2);
    device = nullptr;
    gpu.instance.ProcessEvents();
    CHECK(*reason == wgpu::DeviceLostReason::Destroyed && reason.use_count() == 1);
}

TEST(structs_arrive_as_their_twins) {
    Gpu gpu;
    wgpu::Device device = gpu.Open();
    const wgpu::ShaderSourceWGSL source{wgpu::ShaderSourceWGSL::Init{nullptr, "\n\nconst a = missing;"}};
    const wgpu::ShaderModuleDescriptor descriptor{&source};
    device.PushErrorScope(wgpu::ErrorFilter::Validation);
    uint64_t line = 0;
    auto note_line = [&](wgpu::CompilationInfoRequestStatus, const wgpu::CompilationInfo* info) {
        CHECK(info->messageCount == 1 && info->messages[0].type == wgpu::CompilationMessageType::Error);
        line = info->messages[0].lineNum;
    };
    gpu.Wait(device.CreateShaderModule(&descriptor).GetCompilationInfo(kOnWait, note_line));
    CHECK(line == 3);
}

TEST(warnings_reach_the_logging_callback) {
    wgpu::Device device = Gpu().Open();
    int warnings = 0;
    device.SetLoggingCallback([&](wgpu::LoggingType type, auto) { warnings += type == wgpu::LoggingType::Warning; });
    const wgpu::ShaderSourceWGSL source{wgpu::ShaderSourceWGSL::Init{nullptr, "diagnostic(off, no_such_rule);"}};
    const wgpu::ShaderModuleDescriptor descriptor{&source};
    device.CreateShaderModule(&descriptor);
    CHECK(warnings == 1);
}

TEST(a_callback_can_return_a_value) {
    wgpu::DawnCacheDeviceDescriptor cache;
    size_t stored = 40;
    cache.SetDawnLoadCacheDataCallback(
        [](size_t key_size, const uint8_t*, size_t, uint8_t*, size_t* size) { return key_size + *size; }, &stored);
    const WGPUDawnLoadCacheDataCallbackInfo& info = cache.dawnLoadCacheDataCallbackInfo;
    CHECK(info.callback(2, nullptr, 0, nullptr, info.userdata1, info.userdata2) == 42);
}
