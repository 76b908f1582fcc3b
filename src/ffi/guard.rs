//! The one guard around every call: it refuses a null receiver, catches panics, and sends errors where they belong.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::handle::{Opaque, give, null, optional};
use super::read;
use crate::command::{Encoder, Open};
use crate::model::{Error, ErrorKind, Labelled, Ref, Result};
use crate::object::{Invalid, Object};
use crate::runtime::Context;
use crate::{abi, api};

/// What a call returns when it fails.
pub trait Fallback {
    const VALUE: Self;
}

macro_rules! fallbacks {
    ($($type:ty = $value:expr,)*) => {$(
        impl Fallback for $type {
            const VALUE: Self = $value;
        }
    )*};
}

fallbacks! {
    () = (),
    u32 = 0,
    u64 = 0,
    usize = 0,
    f32 = 0.0,
    abi::BufferMapState = Self::Unmapped,
    abi::BufferUsage = Self::empty(),
    abi::Future = Self { id: 0 },
    abi::Proc = None,
    abi::QueryType = Self::Occlusion,
    abi::Status = Self::Error,
    abi::TextureDimension = Self::Undefined,
    abi::TextureFormat = Self::Undefined,
    abi::TextureUsage = Self::empty(),
    abi::TextureViewDimension = Self::Undefined,
    abi::WaitStatus = Self::Error,
}

impl<T> Fallback for *mut T {
    const VALUE: Self = std::ptr::null_mut();
}

#[cold]
#[inline(never)]
pub fn log(call: &str, error: Error) {
    api::start_log();
    log::error!("{}", error.within(call));
}

/// Turns a panic into an error, for work that leaves nothing shared half done.
#[inline(always)]
pub fn contained<R>(work: impl FnOnce() -> Result<R>) -> Result<R> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(Error::from_panic(ErrorKind::Internal, &*panic)))
}

/// A call that has no device to report to, so its errors go to the log.
#[inline(always)]
pub fn free_standing<R: Fallback>(call: &'static str, body: impl FnOnce() -> Result<R>) -> R {
    contained(body).unwrap_or_else(|error| {
        log(call, error);
        R::VALUE
    })
}

/// A call whose errors are synchronous: it returns a failure, and logs why.
#[inline(always)]
pub unsafe fn query<'a, H: Opaque<Object: 'a>, R: Fallback>(
    handle: *mut H,
    call: &'static str,
    body: impl FnOnce(Ref<'a, H::Object>) -> Result<R>,
) -> R {
    free_standing(call, || body(optional(handle).ok_or_else(|| null("the first argument"))?))
}

/// A call whose errors are the device's. A panic may have left anything half done, so it loses the device.
#[inline(always)]
pub unsafe fn act<'a, H: Opaque<Object: Object>, R: Fallback>(
    handle: *mut H,
    call: &'static str,
    body: impl FnOnce(Ref<'a, H::Object>) -> Result<R>,
) -> R {
    let Some(object) = optional(handle) else {
        log(call, null("the first argument"));
        return R::VALUE;
    };
    let result = catch_unwind(AssertUnwindSafe(|| body(object)))
        .unwrap_or_else(|panic| Err(Error::from_panic(ErrorKind::Lost, &*panic)));
    result.unwrap_or_else(|error| {
        report(object.context(), call, error);
        R::VALUE
    })
}

#[cold]
#[inline(never)]
fn report(context: &Arc<Context>, call: &'static str, error: Error) {
    // The program's callback may release the object that this was called on.
    let context = Arc::clone(context);
    free_standing(call, || {
        context.report(error.within(call));
        Ok(())
    })
}

/// A command of an encoder, whose errors wait until it finishes.
#[inline(always)]
pub unsafe fn encode<H: Opaque<Object = Encoder<S>>, S: Open>(
    handle: *mut H,
    call: &'static str,
    command: impl FnOnce(&mut S, &Context) -> Result,
) {
    act(handle, call, |encoder| {
        encoder.encode(call, command);
        Ok(())
    })
}

/// Makes an object, or reports why not and gives the invalid one that `invalid` makes.
pub fn made<T>(
    context: &Arc<Context>,
    call: &'static str,
    label: &str,
    make: impl FnOnce() -> Result<T>,
    invalid: impl FnOnce() -> T,
) -> T {
    context.alive().and_then(|()| make()).unwrap_or_else(|error| {
        context.report(error.within(Labelled(call, label)));
        invalid()
    })
}

/// A call that creates an object from a descriptor, which may be null only where it has a default.
pub unsafe fn create<'a, H: Opaque<Object: Object>, N: Opaque<Object: Invalid>, D: read::Descriptor>(
    handle: *mut H,
    call: &'static str,
    descriptor: *const D,
    make: impl FnOnce(Ref<'a, H::Object>, &str, &D) -> Result<N::Object>,
) -> *mut N {
    act(handle, call, |parent| {
        let (context, desc) = (parent.context(), read::descriptor(descriptor));
        let label = desc.as_ref().map(|desc| desc.label()).unwrap_or_default();
        Ok(give(made(context, call, &label, || make(parent, &label, &desc?), || N::Object::invalid(context, &label))))
    })
}

pub unsafe fn set_label<H: Opaque<Object: Object>>(handle: *mut H, call: &'static str, label: abi::StringView) {
    query(handle, call, |object| {
        object.id().set_label(&read::text(label));
        Ok(())
    })
}
