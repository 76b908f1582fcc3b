namespace detail {

/// The library's messages need not end in a null byte, so a callback that takes `const char*` gets a copy.
struct Terminated {
    operator const char*() const { return text.c_str(); }
    std::string text;
};

template <typename T>
decltype(auto) Terminate(T&& argument) {
    if constexpr (std::is_same_v<T, StringView>) {
        return Terminated{std::string(std::string_view(argument))};
    } else {
        return std::forward<T>(argument);
    }
}

template <typename F, typename... Arguments>
auto Call(F& callback, Arguments&&... arguments) {
    if constexpr (std::is_invocable_v<F&, Arguments...>) {
        return callback(std::forward<Arguments>(arguments)...);
    } else {
        return callback(Terminate(std::forward<Arguments>(arguments))...);
    }
}

/// Keeps a closure in the two words of user data, so that nothing is allocated.
template <typename F>
struct InUserdata {
    static constexpr bool kFits = sizeof(F) <= 2 * sizeof(void*) && std::is_trivially_copy_constructible_v<F> &&
                                  std::is_trivially_destructible_v<F>;

    static void Store(F&& closure, void* (&userdata)[2]) {
        std::memcpy(userdata, static_cast<const void*>(&closure), sizeof(F));
    }

    template <typename... Arguments>
    static auto Run(void* const (&userdata)[2], Arguments&&... arguments) {
        alignas(F) unsigned char closure[sizeof(F)];
        std::memcpy(closure, userdata, sizeof(F));
        return (*std::launder(reinterpret_cast<F*>(closure)))(std::forward<Arguments>(arguments)...);
    }
};

/// Keeps a closure on the heap until it has run.
template <typename F>
struct OnHeap {
    static void Store(F&& closure, void* (&userdata)[2]) { userdata[0] = new F(std::move(closure)); }

    template <typename... Arguments>
    static auto Run(void* const (&userdata)[2], Arguments&&... arguments) {
        std::unique_ptr<F> closure(static_cast<F*>(userdata[0]));
        return (*closure)(std::forward<Arguments>(arguments)...);
    }
};

/// For each `WGPU...CallbackInfo`, a C function `Run<Storage>` that converts its arguments and runs the closure.
template <typename Info>
struct Thunk;

template <typename Info, typename Storage, typename F>
Info MakeInfo(F closure) {
    void* userdata[2] = {};
    Storage::Store(std::move(closure), userdata);
    Info info = {};
    info.callback = Thunk<Info>::template Run<Storage>;
    info.userdata1 = userdata[0];
    info.userdata2 = userdata[1];
    return info;
}

/// For a callback that the library runs exactly once, if only to say that it was cancelled.
template <typename Info, typename F, typename... T>
Info Once(CallbackMode mode, F callback, T... userdata) {
    auto closure = [callback = std::move(callback), userdata...](auto&&... arguments) mutable {
        Call(callback, std::forward<decltype(arguments)>(arguments)..., userdata...);
    };
    using Closure = decltype(closure);
    using Storage = std::conditional_t<InUserdata<Closure>::kFits, InUserdata<Closure>, OnHeap<Closure>>;
    Info info = MakeInfo<Info, Storage>(std::move(closure));
    info.mode = static_cast<WGPUCallbackMode>(mode);
    return info;
}

/// For a callback that may run any number of times.
template <typename Info, typename F, typename... T>
Info Repeating(F callback, T... userdata) {
    auto closure = [callback, userdata...](auto&&... arguments) {
        return Call(callback, std::forward<decltype(arguments)>(arguments)..., userdata...);
    };
    using Storage = InUserdata<decltype(closure)>;
    static_assert(Storage::kFits, "Nothing could free this callback, so it may capture no more than two pointers");
    return MakeInfo<Info, Storage>(closure);
}

/// `Name<>` is a `std::function`, `Name<void>` a function type, and `Name<T>` one that also takes a `T`.
template <typename Signature, typename... T>
struct CallbackType { using Type = std::function<Signature>; };
template <typename R, typename... Parameters>
struct CallbackType<R(Parameters...), void> { using Type = R(Parameters...); };
template <typename R, typename... Parameters, typename T>
struct CallbackType<R(Parameters...), T> { using Type = R(Parameters..., T); };

}  // namespace detail
