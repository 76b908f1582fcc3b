namespace detail {

/// What a bit operator gives: a set of flags that can also serve as a condition.
template <typename E>
struct Bits {
    WGPUFlags bits;

    constexpr operator E() const { return static_cast<E>(bits); }
    constexpr operator bool() const { return bits != 0; }
    /// Without this, a cast to an integer would go by way of `bool`.
    template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
    explicit constexpr operator Integer() const { return static_cast<Integer>(bits); }
};

/// Has a `Type` only for flags and their `Bits`.
template <typename T> struct FlagsOf {};
template <typename E> struct FlagsOf<Bits<E>> { using Type = E; };

template <typename A, typename B = A, typename E = typename FlagsOf<A>::Type>
using Common = std::enable_if_t<std::is_same_v<E, typename FlagsOf<B>::Type>, Bits<E>>;

}  // namespace detail

template <typename A, typename B>
constexpr detail::Common<A, B> operator|(A a, B b) { return {static_cast<WGPUFlags>(a) | static_cast<WGPUFlags>(b)}; }
template <typename A, typename B>
constexpr detail::Common<A, B> operator&(A a, B b) { return {static_cast<WGPUFlags>(a) & static_cast<WGPUFlags>(b)}; }
template <typename A, typename B>
constexpr detail::Common<A, B> operator^(A a, B b) { return {static_cast<WGPUFlags>(a) ^ static_cast<WGPUFlags>(b)}; }
template <typename A>
constexpr detail::Common<A> operator~(A a) { return {~static_cast<WGPUFlags>(a)}; }

template <typename A, typename B, typename = detail::Common<A, B>>
constexpr A& operator|=(A& a, B b) { return a = a | b; }
template <typename A, typename B, typename = detail::Common<A, B>>
constexpr A& operator&=(A& a, B b) { return a = a & b; }
template <typename A, typename B, typename = detail::Common<A, B>>
constexpr A& operator^=(A& a, B b) { return a = a ^ b; }

template <typename A, typename = detail::Common<A>>
constexpr bool HasZeroOrOneBits(A a) { return (static_cast<WGPUFlags>(a) & (static_cast<WGPUFlags>(a) - 1)) == 0; }
