//! The functions of `WGPUQueue`.

use crate::ffi::prelude::*;

/// Runs the callback once the GPU has finished everything submitted so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueOnSubmittedWorkDone(
    queue: abi::Queue,
    callback_info: abi::QueueWorkDoneCallbackInfo,
) -> abi::Future {
    act(queue, "wgpuQueueOnSubmittedWorkDone", |queue| {
        Ok(abi::Future { id: queue.on_submitted_work_done(callbacks::work_done(callback_info)?) })
    })
}

/// Names the queue in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueSetLabel(queue: abi::Queue, label: abi::StringView) {
    set_label(queue, "wgpuQueueSetLabel", label)
}

/// Runs command buffers in order. They cannot be submitted again, and the caller must still release them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueSubmit(queue: abi::Queue, command_count: usize, commands: *const abi::CommandBuffer) {
    act(queue, "wgpuQueueSubmit", |queue| requests::submit(&queue, command_count, commands).map(drop))
}

/// Writes to a buffer, ahead of later submissions. `data` is copied before the call returns. The offset and the size
/// must be multiples of 4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueWriteBuffer(
    queue: abi::Queue,
    buffer: abi::Buffer,
    buffer_offset: u64,
    data: *const c_void,
    size: usize,
) {
    act_unheld(queue, "wgpuQueueWriteBuffer", |queue| {
        queue.write_buffer(required(buffer, "buffer")?, buffer_offset, read::bytes(data, size)?)
    })
}

/// Writes to a texture, ahead of later submissions. `data` is copied before the call returns, and its rows need no
/// alignment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueWriteTexture(
    queue: abi::Queue,
    destination: *const abi::TexelCopyTextureInfo,
    data: *const c_void,
    data_size: usize,
    data_layout: *const abi::TexelCopyBufferLayout,
    write_size: *const abi::Extent3D,
) {
    act_unheld(queue, "wgpuQueueWriteTexture", |queue| {
        let (location, layout) =
            (read::texture_end(destination, "destination")?, read::pointee(data_layout, "dataLayout")?);
        queue.write_texture(
            location,
            read::bytes(data, data_size)?,
            read::data_layout(layout),
            *read::pointee(write_size, "writeSize")?,
        )
    })
}

/// Takes one more reference to the queue.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueAddRef(queue: abi::Queue) {
    add_ref(queue)
}

/// Gives up one reference to the queue.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueRelease(queue: abi::Queue) {
    release(queue)
}
