// Writes the enums, flags and strings of webgpu_cpp.h to streams: `BufferUsage::(MapRead|CopyDst)`.
//
// Generated from src/abi by `cargo run -p daybreak-generator`: edit that, not the output.

#ifndef WEBGPU_CPP_PRINT_H_
#define WEBGPU_CPP_PRINT_H_

#include <cstdio>
#include <ostream>
#include <string>

#include "webgpu_cpp.h"

namespace wgpu {
namespace detail {

struct Name {
    uint64_t value;
    const char* text;
};

/// Has `kType`, `kIsFlags` and `kMembers` for each enum and each set of flags.
template <typename E>
struct Names {};

@names@

template <typename E>
std::string NameOf(uint64_t value) {
    for (const Name& name : Names<E>::kMembers) {
        if (name.value == value) return name.text;
    }
    char number[20];
    std::snprintf(number, sizeof number, "0x%llx", static_cast<unsigned long long>(value));
    return number;
}

template <typename E>
std::string Describe(uint64_t value) {
    std::string text;
    if (Names<E>::kIsFlags && (value & (value - 1)) != 0) {
        for (uint64_t rest = value; rest != 0; rest &= rest - 1) {
            text += (text.empty() ? "(" : "|") + NameOf<E>(rest & ~(rest - 1));
        }
        text += ")";
    } else {
        text = NameOf<E>(value);
    }
    return Names<E>::kType + ("::" + text);
}

}  // namespace detail

template <typename Char, typename Traits, typename E, typename = decltype(detail::Names<E>::kType)>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, E value) {
    return out << detail::Describe<E>(static_cast<uint64_t>(value)).c_str();
}

template <typename Char, typename Traits, typename E>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, detail::Bits<E> value) {
    return out << detail::Describe<E>(value.bits).c_str();
}

template <typename Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, StringView text) {
    return out << std::string_view(text);
}

}  // namespace wgpu

#endif  // WEBGPU_CPP_PRINT_H_
