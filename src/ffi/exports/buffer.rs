//! The functions of `WGPUBuffer`.

use crate::ffi::prelude::*;

/// Unmaps the buffer, and frees its memory once submitted work is done with it. The handle still needs a release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferDestroy(buffer: abi::Buffer) {
    act(buffer, "wgpuBufferDestroy", object::Buffer::destroy)
}

/// Returns a read-only pointer into the mapping, good until the buffer is unmapped, or null if the range is invalid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferGetConstMappedRange(
    buffer: abi::Buffer,
    offset: usize,
    size: usize,
) -> *const c_void {
    query(buffer, "wgpuBufferGetConstMappedRange", |buffer| {
        buffer.reach(object::Reach::Lend, offset as u64, read::defined_map_size(size), <*mut u8>::cast::<c_void>)
    })
    .cast_const()
}

/// Returns a writable pointer into the mapping, good until the buffer is unmapped. Returns null if the range is invalid
/// or the buffer is not mapped for writing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferGetMappedRange(buffer: abi::Buffer, offset: usize, size: usize) -> *mut c_void {
    query(buffer, "wgpuBufferGetMappedRange", |buffer| {
        buffer.reach(object::Reach::LendMutably, offset as u64, read::defined_map_size(size), <*mut u8>::cast)
    })
}

/// Tells whether the buffer is mapped, unmapped or waiting to be mapped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferGetMapState(buffer: abi::Buffer) -> abi::BufferMapState {
    query(buffer, "wgpuBufferGetMapState", |buffer| Ok(buffer.map_state()))
}

/// Returns the size in bytes with which the buffer was created.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferGetSize(buffer: abi::Buffer) -> u64 {
    query(buffer, "wgpuBufferGetSize", |buffer| Ok(buffer.size))
}

/// Returns the usage with which the buffer was created.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferGetUsage(buffer: abi::Buffer) -> abi::BufferUsage {
    query(buffer, "wgpuBufferGetUsage", |buffer| Ok(buffer.usage))
}

/// Maps a range once the GPU is done with the buffer. `offset` must be a multiple of 8, and `size` a multiple of 4 or
/// `WGPU_WHOLE_MAP_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferMapAsync(
    buffer: abi::Buffer,
    mode: abi::MapMode,
    offset: usize,
    size: usize,
    callback_info: abi::BufferMapCallbackInfo,
) -> abi::Future {
    act(buffer, "wgpuBufferMapAsync", |buffer| {
        let callback = callbacks::map(callback_info)?;
        Ok(abi::Future {
            id: object::Buffer::map_async(buffer, mode, offset as u64, read::defined_map_size(size), callback),
        })
    })
}

/// Copies `size` bytes from the mapping to `data`. Fails, copying nothing, if the range is not mapped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferReadMappedRange(
    buffer: abi::Buffer,
    offset: usize,
    data: *mut c_void,
    size: usize,
) -> abi::Status {
    query(buffer, "wgpuBufferReadMappedRange", |buffer| {
        read::bytes(data, size)?;
        buffer
            .reach(object::Reach::Read, offset as u64, Some(size as u64), |mapped| mapped.copy_to(data.cast(), size))?;
        Ok(abi::Status::Success)
    })
}

/// Names the buffer in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferSetLabel(buffer: abi::Buffer, label: abi::StringView) {
    set_label(buffer, "wgpuBufferSetLabel", label)
}

/// Hands the buffer back to the GPU. Pointers into the mapping become invalid, and a pending map is aborted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferUnmap(buffer: abi::Buffer) {
    act(buffer, "wgpuBufferUnmap", object::Buffer::unmap)
}

/// Copies `size` bytes from `data` to the mapping. Fails, copying nothing, if the range is not mapped for writing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferWriteMappedRange(
    buffer: abi::Buffer,
    offset: usize,
    data: *const c_void,
    size: usize,
) -> abi::Status {
    query(buffer, "wgpuBufferWriteMappedRange", |buffer| {
        let data = read::bytes(data, size)?;
        buffer.reach(object::Reach::Write, offset as u64, Some(size as u64), |mapped| {
            mapped.copy_from(data.as_ptr(), size)
        })?;
        Ok(abi::Status::Success)
    })
}

/// Takes one more reference to the buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferAddRef(buffer: abi::Buffer) {
    add_ref(buffer)
}

/// Gives up one reference to the buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBufferRelease(buffer: abi::Buffer) {
    release(buffer)
}
