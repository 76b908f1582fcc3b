//! The functions of `WGPUQuerySet`.

use crate::ffi::prelude::*;

/// Frees the queries once submitted work is done with them. The handle still needs a release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQuerySetDestroy(query_set: abi::QuerySet) {
    act(query_set, "wgpuQuerySetDestroy", |set| set.destroy())
}

/// Returns the number of queries in the set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQuerySetGetCount(query_set: abi::QuerySet) -> u32 {
    query(query_set, "wgpuQuerySetGetCount", |set| Ok(set.count))
}

/// Returns what the set's queries measure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQuerySetGetType(query_set: abi::QuerySet) -> abi::QueryType {
    query(query_set, "wgpuQuerySetGetType", |set| Ok(set.kind))
}

/// Names the query set in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQuerySetSetLabel(query_set: abi::QuerySet, label: abi::StringView) {
    set_label(query_set, "wgpuQuerySetSetLabel", label)
}

/// Takes one more reference to the query set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQuerySetAddRef(query_set: abi::QuerySet) {
    add_ref(query_set)
}

/// Gives up one reference to the query set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQuerySetRelease(query_set: abi::QuerySet) {
    release(query_set)
}
