//! Hints for code that walks many objects, each of which would otherwise stall on a cache miss. Any address is harmless.

/// An `Arc` keeps its counts just before its value.
const COUNTS_SIZE: usize = 2 * size_of::<usize>();

/// Starts loading the counts of the object at this address, and the fields that recording reads, which come first.
#[inline(always)]
pub fn prefetch_object(address: usize) {
    [0, 60, 120].into_iter().for_each(|offset| prefetch(address.wrapping_sub(COUNTS_SIZE).wrapping_add(offset)));
}

#[inline(always)]
pub fn prefetch_counts(address: usize) {
    prefetch(address.wrapping_sub(COUNTS_SIZE));
}

/// Starts loading a value that spans no more than two cache lines.
#[inline(always)]
pub fn prefetch_value<T>(value: &T) {
    let address = std::ptr::from_ref(value).addr();
    prefetch(address);
    prefetch(address + size_of::<T>() - 1);
}

#[inline(always)]
pub fn prefetch(address: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch has no effect that a program can see.
    unsafe {
        std::arch::x86_64::_mm_prefetch(std::ptr::without_provenance(address), std::arch::x86_64::_MM_HINT_T0)
    };
    #[cfg(target_arch = "aarch64")]
    // SAFETY: as above.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags))
    };
    _ = address;
}
