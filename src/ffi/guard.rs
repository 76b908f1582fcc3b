//! The one guard around every call: it refuses a null receiver, catches panics, and sends errors where they belong.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::handle::{Opaque, give, null, optional};
use super::read;
use crate::command::{Encoder, Open};
use crate::model::{Error, ErrorKind, Labelled, Ref, Result, contained};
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

/// A call that has no device to report to, so its errors go to the log.
#[inline(always)]
pub fn free_standing<R: Fallback>(call: &'static str, body: impl FnOnce() -> Result<R>) -> R {
    contained(body).unwrap_or_else(|error| {
        log(call, error);
        R::VALUE
    })
}

/// Keeps the receiver alive through a call, since a callback that it runs may release the program's last reference.
#[inline(always)]
pub unsafe fn holding<H: Opaque, R>(handle: *mut H, call: impl FnOnce() -> R) -> R {
    let (own, result) = (optional(handle).map(Ref::to_arc), call());
    free_standing("a release", || {
        drop(own);
        Ok(())
    });
    result
}

/// A call whose errors are synchronous: it returns a failure, and logs why.
#[inline(always)]
pub unsafe fn query<'a, H: Opaque<Object: 'a>, R: Fallback>(
    handle: *mut H,
    call: &'static str,
    body: impl FnOnce(Ref<'a, H::Object>) -> Result<R>,
) -> R {
    holding(handle, || free_standing(call, || body(optional(handle).ok_or_else(|| null("the first argument"))?)))
}

/// A call whose errors are the device's. A panic may have left anything half done, so it loses the device.
#[inline(always)]
pub unsafe fn act<'a, H: Opaque<Object: Object>, R: Fallback>(
    handle: *mut H,
    call: &'static str,
    body: impl FnOnce(Ref<'a, H::Object>) -> Result<R>,
) -> R {
    holding(handle, || act_unheld(handle, call, body))
}

/// As [`act`], for a frequent call that runs no callback, or only that of an error once it is done with the receiver.
#[inline(always)]
pub unsafe fn act_unheld<'a, H: Opaque<Object: Object>, R: Fallback>(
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
    act_unheld(handle, call, |encoder| {
        encoder.encode(call, command);
        Ok(())
    })
}

/// Makes an object, or else gives the invalid one that `invalid` makes and, last of all, reports why.
pub fn made<T>(
    context: &Arc<Context>,
    call: &'static str,
    label: &str,
    make: impl FnOnce() -> Result<T>,
    invalid: impl FnOnce() -> T,
) -> T {
    context.alive().and_then(|()| make()).unwrap_or_else(|error| {
        let object = invalid();
        context.report(error.within(Labelled(call, label)));
        object
    })
}

/// A call that creates an object from a descriptor, which may be null only where it has a default.
pub unsafe fn create<'a, H: Opaque<Object: Object>, N: Opaque<Object: Invalid>, D: read::Descriptor>(
    handle: *mut H,
    call: &'static str,
    descriptor: *const D,
    make: impl FnOnce(Ref<'a, H::Object>, &str, &D) -> Result<N::Object>,
) -> *mut N {
    act_unheld(handle, call, |parent| {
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
