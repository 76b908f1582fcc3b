// Flags, booleans, strings, structs and printing. ffi-tests/abi compares each field's place and default with C's.
#include <dawn/webgpu_cpp_print.h>

#include <sstream>

#include "test.h"

using Usage = wgpu::BufferUsage;

template <typename A, typename B, typename = void>
constexpr bool kCombine = false;
template <typename A, typename B>
constexpr bool kCombine<A, B, std::void_t<decltype(A{} | B{})>> = true;

static_assert(kCombine<Usage, Usage>);
static_assert(!kCombine<Usage, wgpu::TextureUsage>);
static_assert(!kCombine<wgpu::LoadOp, wgpu::LoadOp>);
static_assert(static_cast<WGPUBufferUsage>(Usage::MapRead | Usage::CopyDst) == 9);
static_assert(static_cast<uint32_t>(Usage::Index | Usage::Vertex) == 0x30);
static_assert(wgpu::HasZeroOrOneBits(Usage::Index) && !wgpu::HasZeroOrOneBits(Usage::Index | Usage::Vertex));
static_assert(static_cast<uint32_t>(wgpu::TextureViewDimension::e2DArray) == WGPUTextureViewDimension_2DArray);
static_assert(wgpu::kWholeSize == WGPU_WHOLE_SIZE && wgpu::kLimitU32Undefined == WGPU_LIMIT_U32_UNDEFINED);

static_assert(std::is_aggregate_v<wgpu::RenderPipelineDescriptor>);
static_assert(std::is_base_of_v<wgpu::ChainedStruct, wgpu::DawnTogglesDescriptor>);
static_assert(std::is_base_of_v<wgpu::ChainedStructOut, wgpu::CompatibilityModeLimits>);
static_assert(std::is_same_v<decltype(wgpu::Limits::nextInChain), wgpu::ChainedStructOut*>);

template <typename T>
static std::string Printed(T value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

TEST(flags_combine_and_serve_as_conditions) {
    Usage usage = Usage::MapRead | Usage::CopyDst;
    CHECK(usage & Usage::MapRead);
    CHECK(!(usage & Usage::Storage));
    CHECK((usage & Usage::CopyDst) == Usage::CopyDst);
    CHECK((usage & Usage::CopyDst) != 0);
    usage |= Usage::Index | Usage::Vertex;
    usage &= ~Usage::MapRead;
    usage ^= Usage::Vertex;
    CHECK(usage == (Usage::CopyDst | Usage::Index));
    auto deduced = Usage::Index | Usage::Vertex;
    deduced |= Usage::Storage;
    CHECK(static_cast<uint64_t>(deduced) == 0xB0);
}

TEST(optional_bools_convert) {
    wgpu::DepthStencilState state;
    CHECK(state.depthWriteEnabled == wgpu::OptionalBool::Undefined);
    CHECK(state.depthWriteEnabled != wgpu::OptionalBool::False);
    state.depthWriteEnabled = true;
    CHECK(state.depthWriteEnabled == WGPUOptionalBool_True);
    state.depthWriteEnabled = std::optional(false);
    std::optional<bool> value = state.depthWriteEnabled;
    CHECK(value == false);
    value = wgpu::OptionalBool(std::nullopt);
    CHECK(!value.has_value());
}

TEST(strings_convert) {
    struct Span {
        Span(const char*, size_t count) : size(count) {}
        size_t size;
    };
    const std::string owned = "owned";
    CHECK(std::string(wgpu::StringView("ended")) == "ended");
    CHECK(std::string(wgpu::StringView("counted", 5)) == "count");
    CHECK(std::string_view(wgpu::StringView(owned)) == "owned");
    CHECK(std::string_view(wgpu::StringView(WGPUStringView{"from C", 4})) == "from");
    CHECK(static_cast<Span>(wgpu::StringView("ended")).size == 5);
    CHECK(wgpu::StringView(nullptr).IsUndefined() && !wgpu::StringView("").IsUndefined());
    CHECK(std::string(wgpu::StringView()).empty());
}

TEST(extensions_are_tagged_however_they_are_made) {
    wgpu::DawnTogglesDescriptor toggles{};
    CHECK(toggles.sType == wgpu::SType::DawnTogglesDescriptor);
    wgpu::ShaderSourceWGSL source{wgpu::ShaderSourceWGSL::Init{&toggles, "code"}};
    CHECK(source.sType == wgpu::SType::ShaderSourceWGSL && source.nextInChain == &toggles);
    CHECK(std::string_view(source.code) == "code");
}

#if __cplusplus >= 202002L
TEST(fields_can_be_designated) {
    wgpu::BindGroupLayoutEntry entry{.binding = 2, .buffer = {.type = wgpu::BufferBindingType::Storage}};
    CHECK(entry.buffer.type == wgpu::BufferBindingType::Storage);
    CHECK(entry.sampler.type == wgpu::SamplerBindingType::BindingNotUsed);
    wgpu::ShaderSourceWGSL source{{.nextInChain = nullptr, .code = "code"}};
    CHECK(source.sType == wgpu::SType::ShaderSourceWGSL && std::string_view(source.code) == "code");
    wgpu::DeviceDescriptor descriptor({.label = "device"});
    CHECK(std::string_view(descriptor.label) == "device");
}
#endif

TEST(values_print_by_name) {
    CHECK(Printed(wgpu::TextureDimension::e2D) == "TextureDimension::e2D");
    CHECK(Printed(wgpu::LoadOp{0x77}) == "LoadOp::0x77");
    CHECK(Printed(Usage::None) == "BufferUsage::None");
    CHECK(Printed(Usage::Index) == "BufferUsage::Index");
    CHECK(Printed(Usage::MapRead | Usage::CopyDst | Usage{0x8000}) == "BufferUsage::(MapRead|CopyDst|0x8000)");
    CHECK(Printed(wgpu::StringView("counted", 5)) == "count");
}
