//! C callbacks as the runtime's. Each turns a result, or the lack of one after a cancellation, into C arguments.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::{Arc, OnceLock, Weak};

use super::handle::{Opaque, give};
use super::read;
use super::write::view;
use crate::abi::{self, CallbackMode, ErrorType};
use crate::api::{Adapter, Device};
use crate::backend::{MAX_ENTRY_SIZE, Store};
use crate::model::{Digest, Error, ErrorKind, Result};
use crate::object::{ComputePipeline, MapOutcome, RenderPipeline};
use crate::runtime::{Callback, ErrorHandler, LogHandler, Loss};
use crate::shader::{Compilation, Message};

const CANCELLED: &str = "future/cancelled: the instance was released.";

#[derive(Clone, Copy)]
struct UserData([*mut c_void; 2]);

// SAFETY: the pointers are only handed back, and the header says on which threads that may happen.
unsafe impl Send for UserData {}
// SAFETY: as above.
unsafe impl Sync for UserData {}

impl UserData {
    fn get(self) -> [*mut c_void; 2] {
        self.0
    }
}

/// Makes a [`Callback`] of a callback info. `arguments` gives those before the user data, from the optional result.
macro_rules! callback {
    ($info:expr, |$result:ident: $type:ty, $call:ident| $deliver:expr) => {{
        let (function, user) = ($info.callback, UserData([$info.userdata1, $info.userdata2]));
        read::no_chain($info.next_in_chain)?;
        // With no function to call, nothing is gained by waiting to be asked.
        let mode = if function.is_some() { read::value($info.mode)? } else { CallbackMode::AllowSpontaneous };
        let function = move |$result: Option<$type>| {
            let (Some(function), [first, second]) = (function, user.get()) else { return };
            macro_rules! $call {
                ($status:expr, $a:expr) => {
                    function($status, $a, first, second)
                };
                ($status:expr, $a:expr, $b:expr) => {
                    function($status, $a, $b, first, second)
                };
            }
            $deliver
        };
        Ok(Callback { mode, is_request: false, function: Box::new(function) })
    }};
}

/// The arguments of a callback that gets a new object: the status, the handle and the message.
fn created<H: Opaque, S>(
    result: Option<Result<impl Into<Arc<H::Object>>>>,
    success: S,
    cancelled: S,
    failed: impl FnOnce(&Error) -> S,
) -> (S, *mut H, String) {
    match result {
        Some(Ok(object)) => (success, give(object), String::new()),
        Some(Err(error)) => (failed(&error), null_mut(), error.to_string()),
        None => (cancelled, null_mut(), CANCELLED.to_owned()),
    }
}

/// An adapter request fails in two ways: by an unsound request, or for want of an adapter.
pub unsafe fn adapter(
    info: abi::RequestAdapterCallbackInfo,
    failure: abi::RequestAdapterStatus,
) -> Result<Callback<Result<Adapter>>> {
    use abi::RequestAdapterStatus::*;
    callback!(info, |result: Result<Adapter>, call| {
        let (status, adapter, message) = created(result, Success, CallbackCancelled, |_| failure);
        call!(status, adapter, view(&message))
    })
    .map(request)
}

pub unsafe fn device(info: abi::RequestDeviceCallbackInfo) -> Result<Callback<Result<Arc<Device>>>> {
    use abi::RequestDeviceStatus::*;
    callback!(info, |result: Result<Arc<Device>>, call| {
        let (status, device, message) = created(result, Success, CallbackCancelled, |_| Error);
        call!(status, device, view(&message))
    })
    .map(request)
}

fn request<T>(callback: Callback<T>) -> Callback<T> {
    Callback { is_request: true, ..callback }
}

fn pipeline<H: Opaque>(result: Option<Result<H::Object>>) -> (abi::CreatePipelineAsyncStatus, *mut H, String) {
    use abi::CreatePipelineAsyncStatus::*;
    created(result, Success, CallbackCancelled, |error| {
        if error.kind() == ErrorKind::Validation { ValidationError } else { InternalError }
    })
}

pub unsafe fn compute_pipeline(
    info: abi::CreateComputePipelineAsyncCallbackInfo,
) -> Result<Callback<Result<ComputePipeline>>> {
    callback!(info, |result: Result<ComputePipeline>, call| {
        let (status, pipeline, message) = pipeline(result);
        call!(status, pipeline, view(&message))
    })
}

pub unsafe fn render_pipeline(
    info: abi::CreateRenderPipelineAsyncCallbackInfo,
) -> Result<Callback<Result<RenderPipeline>>> {
    callback!(info, |result: Result<RenderPipeline>, call| {
        let (status, pipeline, message) = pipeline(result);
        call!(status, pipeline, view(&message))
    })
}

pub unsafe fn map(info: abi::BufferMapCallbackInfo) -> Result<Callback<MapOutcome>> {
    callback!(info, |result: MapOutcome, call| match result {
        Some(Ok(())) => call!(abi::MapAsyncStatus::Success, view("")),
        Some(Err((status, message))) => call!(status, view(&message)),
        None => call!(abi::MapAsyncStatus::CallbackCancelled, view(CANCELLED)),
    })
}

pub unsafe fn work_done(info: abi::QueueWorkDoneCallbackInfo) -> Result<Callback<()>> {
    callback!(info, |result: (), call| match result {
        Some(()) => call!(abi::QueueWorkDoneStatus::Success, view("")),
        None => call!(abi::QueueWorkDoneStatus::CallbackCancelled, view(CANCELLED)),
    })
}

fn error_type(error: &Error) -> ErrorType {
    match error.kind() {
        ErrorKind::Validation => ErrorType::Validation,
        ErrorKind::OutOfMemory => ErrorType::OutOfMemory,
        ErrorKind::Internal => ErrorType::Internal,
        ErrorKind::Lost => ErrorType::Unknown,
    }
}

/// The result is what the scope caught, or an error if there was no scope.
pub unsafe fn error_scope(info: abi::PopErrorScopeCallbackInfo) -> Result<Callback<Result<Option<Error>>>> {
    use abi::PopErrorScopeStatus as Status;
    callback!(info, |result: Result<Option<Error>>, call| match result {
        Some(Ok(None)) => call!(Status::Success, ErrorType::NoError, view("")),
        Some(Ok(Some(caught))) => call!(Status::Success, error_type(&caught), view(&caught.to_string())),
        Some(Err(error)) => call!(Status::Error, ErrorType::NoError, view(&error.to_string())),
        None => call!(Status::CallbackCancelled, ErrorType::NoError, view(CANCELLED)),
    })
}

pub unsafe fn compilation_info(info: abi::CompilationInfoCallbackInfo) -> Result<Callback<Arc<Compilation>>> {
    use abi::CompilationInfoRequestStatus::*;
    callback!(info, |result: Arc<Compilation>, call| {
        let messages: Vec<_> =
            result.iter().flat_map(|compilation| &compilation.messages).map(compilation_message).collect();
        let info =
            abi::CompilationInfo { message_count: messages.len(), messages: messages.as_ptr(), ..Default::default() };
        call!(if result.is_some() { Success } else { CallbackCancelled }, &info)
    })
}

fn compilation_message(message: &Message) -> abi::CompilationMessage {
    let [line_num, line_pos, offset, length] = message
        .position
        .as_ref()
        .map_or([0; 4], |at| [at.line, at.column, at.span.start, at.span.len()].map(|number| number as u64));
    abi::CompilationMessage {
        message: view(&message.text),
        r#type: message.severity.into(),
        line_num,
        line_pos,
        offset,
        length,
        ..Default::default()
    }
}

/// How a device's own callbacks find its handle: null before the device exists and after its last release.
#[derive(Clone, Default)]
pub struct DeviceCell(pub Arc<OnceLock<Weak<Device>>>);

impl DeviceCell {
    fn with(&self, call: impl FnOnce(&abi::Device)) {
        let device = self.0.get().and_then(Weak::upgrade);
        call(&device.as_ref().map_or(null_mut(), |device| Arc::as_ptr(device).cast_mut().cast()));
    }
}

pub unsafe fn device_lost(info: abi::DeviceLostCallbackInfo, cell: DeviceCell) -> Result<Callback<Loss>> {
    callback!(info, |result: Loss, call| {
        let (reason, message) = result.unwrap_or((abi::DeviceLostReason::CallbackCancelled, CANCELLED.to_owned()));
        cell.with(|device| call!(device, reason, view(&message)))
    })
}

pub unsafe fn uncaptured_error(info: abi::UncapturedErrorCallbackInfo, cell: DeviceCell) -> Option<ErrorHandler> {
    let (function, user) = (info.callback?, UserData([info.userdata1, info.userdata2]));
    Some(Box::new(move |error| {
        let [first, second] = user.get();
        cell.with(|device| function(device, error_type(error), view(&error.to_string()), first, second));
    }))
}

pub unsafe fn device_log(info: abi::LoggingCallbackInfo) -> Option<LogHandler> {
    use abi::LoggingType::*;
    let (function, user) = (info.callback?, UserData([info.userdata1, info.userdata2]));
    Some(Arc::new(move |level, text| {
        let [first, second] = user.get();
        function([Error, Warning, Info, Verbose, Verbose][level as usize - 1], view(text), first, second)
    }))
}

pub unsafe fn process_log(function: abi::LogCallback, userdata: *mut c_void) -> Option<LogHandler> {
    use abi::LogLevel::*;
    let (function, user) = (function?, UserData([userdata; 2]));
    Some(Arc::new(move |level, text| {
        function([Error, Warn, Info, Debug, Trace][level as usize - 1], view(text), user.get()[0])
    }))
}

/// The cache that a program keeps for the device.
pub struct CacheCallbacks((abi::DawnLoadCacheDataCallback, UserData), (abi::DawnStoreCacheDataCallback, UserData));

impl CacheCallbacks {
    /// The functions must be sound to call for as long as the result lives.
    pub unsafe fn new(desc: &abi::DawnCacheDeviceDescriptor) -> Option<Self> {
        let (load, store) = (desc.dawn_load_cache_data_callback_info, desc.dawn_store_cache_data_callback_info);
        (load.callback.is_some() || store.callback.is_some()).then_some(Self(
            (load.callback, UserData([load.userdata1, load.userdata2])),
            (store.callback, UserData([store.userdata1, store.userdata2])),
        ))
    }
}

impl Store for CacheCallbacks {
    fn load(&self, Digest(key): Digest) -> Option<Vec<u8>> {
        let (function, [first, second]) = (self.0.0?, self.0.1.get());
        // SAFETY: as promised to `new`; the sizes are those of the memory. Without any, the call tells the size.
        let load = |size, value| unsafe { function(key.len(), key.as_ptr(), size, value, first, second) };
        let mut entry = vec![0; Some(load(0, null_mut())).filter(|size| (1..=MAX_ENTRY_SIZE).contains(size))?];
        (load(entry.len(), entry.as_mut_ptr()) == entry.len()).then_some(entry)
    }

    fn store(&self, Digest(key): Digest, entry: &[u8]) {
        if let (Some(function), UserData([first, second])) = self.1 {
            // SAFETY: as promised to `new`; the sizes are those of the memory.
            unsafe { function(key.len(), key.as_ptr(), entry.len(), entry.as_ptr(), first, second) }
        }
    }
}
