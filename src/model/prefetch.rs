//! A hint for loops that walk many objects, each of which would otherwise stall on a cache miss.

/// Starts loading the cache lines of a small value. Any address is harmless.
#[inline(always)]
pub fn prefetch<T>(value: *const T) {
    line(value.cast());
    line(value.wrapping_add(1).cast::<u8>().wrapping_sub(1));
}

#[inline(always)]
fn line(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch has no effect that a program can see.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0)
    };
    #[cfg(target_arch = "aarch64")]
    // SAFETY: as above.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags))
    };
    _ = address;
}
