/// One counted reference to an object, or null.
template <typename Derived, typename Handle>
class ObjectBase {
  public:
    ObjectBase() = default;
    ObjectBase(std::nullptr_t) {}
    /// Takes a new reference. The caller keeps its own; to hand that over, use `Acquire`.
    ObjectBase(Handle handle) : handle_(handle) {
        if (handle_) Derived::WGPUAddRef(handle_);
    }
    ObjectBase(const ObjectBase& other) : ObjectBase(other.handle_) {}
    ObjectBase(ObjectBase&& other) noexcept : handle_(other.MoveToCHandle()) {}
    ~ObjectBase() {
        if (handle_) Derived::WGPURelease(handle_);
    }

    ObjectBase& operator=(const ObjectBase& other) { return *this = ObjectBase(other); }
    ObjectBase& operator=(ObjectBase&& other) noexcept {
        // The old object goes last, since its release may run a callback that looks at this variable.
        ObjectBase old(std::move(other));
        std::swap(handle_, old.handle_);
        return *this;
    }

    /// Takes over the caller's reference.
    static Derived Acquire(Handle handle) {
        Derived object;
        object.handle_ = handle;
        return object;
    }

    /// The handle, borrowed.
    Handle Get() const { return handle_; }
    /// Gives the reference to the caller, and becomes null.
    Handle MoveToCHandle() { return std::exchange(handle_, nullptr); }

    explicit operator bool() const { return handle_ != nullptr; }
    friend bool operator==(const Derived& a, const Derived& b) { return a.Get() == b.Get(); }
    friend bool operator!=(const Derived& a, const Derived& b) { return a.Get() != b.Get(); }

  private:
    Handle handle_ = nullptr;
};
