using Proc = WGPUProc;

/// A `bool` of 32 bits.
class Bool {
  public:
    constexpr Bool() = default;
    template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
    constexpr Bool(Integer value) : value_(static_cast<bool>(value)) {}

    constexpr operator bool() const { return value_ != 0; }

  private:
    WGPUBool value_ = 0;
};

/// A `bool` that can be left unset.
class OptionalBool {
  public:
    static const OptionalBool False, True, Undefined;

    constexpr OptionalBool() = default;
    constexpr OptionalBool(WGPUOptionalBool value) : value_(value) {}
    constexpr OptionalBool(bool value) : value_(value ? WGPUOptionalBool_True : WGPUOptionalBool_False) {}
    constexpr OptionalBool(std::optional<bool> value) : OptionalBool(value ? OptionalBool(*value) : OptionalBool()) {}

    constexpr operator WGPUOptionalBool() const { return value_; }
    /// It would go by way of the enum, and make `Undefined` true.
    explicit operator bool() const = delete;
    constexpr operator std::optional<bool>() const {
        if (value_ == WGPUOptionalBool_Undefined) return std::nullopt;
        return value_ == WGPUOptionalBool_True;
    }

  private:
    WGPUOptionalBool value_ = WGPUOptionalBool_Undefined;
};

inline constexpr OptionalBool OptionalBool::False{WGPUOptionalBool_False};
inline constexpr OptionalBool OptionalBool::True{WGPUOptionalBool_True};
inline constexpr OptionalBool OptionalBool::Undefined{WGPUOptionalBool_Undefined};

/// A `Status` that is true on success.
struct ConvertibleStatus {
    constexpr ConvertibleStatus(Status value) : status(value) {}

    constexpr operator Status() const { return status; }
    constexpr operator bool() const { return status == Status::Success; }

    Status status;
};

/// UTF-8 text that belongs to someone else. By default it is undefined, which most fields read as empty.
struct StringView {
    constexpr StringView() = default;
    constexpr StringView(std::nullptr_t) {}
    constexpr StringView(std::nullopt_t) {}
    constexpr StringView(const char* text, size_t size = WGPU_STRLEN) : data(text), length(size) {}
    constexpr StringView(std::string_view text) : data(text.data()), length(text.size()) {}
    constexpr StringView(WGPUStringView text) : data(text.data), length(text.length) {}
    StringView(const std::string& text) : data(text.data()), length(text.size()) {}

    constexpr bool IsUndefined() const { return data == nullptr && length == WGPU_STRLEN; }

    constexpr operator WGPUStringView() const { return {data, length}; }
    constexpr operator std::string_view() const {
        if (data == nullptr) return {};
        return length == WGPU_STRLEN ? std::string_view(data) : std::string_view(data, length);
    }
    /// To any other type that is made from a pointer and a length.
    template <typename Text, typename = std::enable_if_t<std::is_constructible_v<Text, const char*, size_t>>,
              typename = std::enable_if_t<!std::is_same_v<Text, std::string_view>>>
    explicit operator Text() const {
        std::string_view text = *this;
        return Text(text.data(), text.size());
    }

    const char* data = nullptr;
    size_t length = WGPU_STRLEN;
};

/// The base of each struct that extends an input.
struct ChainedStruct {
    const ChainedStruct* nextInChain = nullptr;
    SType sType = {};
};

/// The base of each struct that extends an output.
struct ChainedStructOut {
    ChainedStructOut* nextInChain = nullptr;
    SType sType = {};
};

namespace detail {

/// C++ would put the first field of a derived struct in the padding at the end of its base, where C does not.
template <typename Field>
inline constexpr size_t kAfterChain = alignof(Field) > alignof(ChainedStruct) ? alignof(Field) : alignof(ChainedStruct);

template <typename Cpp, typename C>
inline constexpr bool kSameLayout = sizeof(Cpp) == sizeof(C) && alignof(Cpp) == alignof(C);

}  // namespace detail
