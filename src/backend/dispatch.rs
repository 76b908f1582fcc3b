//! One type for a hal object of any backend, and the way back to its static type.

use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hal::Device as _;

use super::Device;

/// A kind of hal object, across backends.
pub trait Family {
    type Of<A: hal::Api>;
}

/// A kind of hal object that its device destroys.
pub trait Destroy: Family {
    /// # Safety
    /// `raw` comes from `device`, and the GPU is done with it.
    unsafe fn destroy<A: hal::Api>(device: &A::Device, raw: Self::Of<A>);
}

/// A backend of this platform. The accessors panic on another backend's object, which validation rules out.
pub trait Backend: hal::Api {
    fn wrap<F: Family>(raw: F::Of<Self>) -> Any<F>;
    fn get<F: Family>(any: &Any<F>) -> &F::Of<Self>;
    fn get_mut<F: Family>(any: &mut Any<F>) -> &mut F::Of<Self>;
    fn take<F: Family>(any: Any<F>) -> F::Of<Self>;
}

macro_rules! backends {
    ($dollar:tt $($name:ident = $api:ident),*) => {
        /// The backends of this platform, in order of preference.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum BackendKind {
            $($name,)*
        }

        impl BackendKind {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn to_abi(self) -> crate::abi::BackendType {
                match self {
                    $(Self::$name => crate::abi::BackendType::$name,)*
                }
            }
        }

        pub enum Any<F: Family> {
            $($name(F::Of<hal::api::$api>),)*
        }

        impl<F: Family> Any<F> {
            pub fn backend(&self) -> BackendKind {
                match self {
                    $(Self::$name(_) => BackendKind::$name,)*
                }
            }
        }

        $(impl Backend for hal::api::$api {
            fn wrap<F: Family>(raw: F::Of<Self>) -> Any<F> {
                Any::$name(raw)
            }

            #[inline(always)]
            fn get<F: Family>(any: &Any<F>) -> &F::Of<Self> {
                if let Any::$name(raw) = any { raw } else { foreign() }
            }

            #[inline(always)]
            fn get_mut<F: Family>(any: &mut Any<F>) -> &mut F::Of<Self> {
                if let Any::$name(raw) = any { raw } else { foreign() }
            }

            fn take<F: Family>(any: Any<F>) -> F::Of<Self> {
                if let Any::$name(raw) = any { raw } else { foreign() }
            }
        })*

        /// Evaluates `body` with `A` naming the hal backend of `kind`.
        macro_rules! with_backend {
            ($dollar kind:expr, |$dollar A:ident| $dollar body:expr) => {
                match $dollar kind {
                    $($crate::backend::BackendKind::$name => {
                        type $dollar A = hal::api::$api;
                        $dollar body
                    })*
                }
            };
        }

        pub(crate) use with_backend;
    };
}

#[cfg(target_vendor = "apple")]
backends!($ Metal = Metal, Null = Noop);
#[cfg(windows)]
backends!($ D3D12 = Dx12, Vulkan = Vulkan, Null = Noop);
#[cfg(not(any(windows, target_vendor = "apple")))]
backends!($ Vulkan = Vulkan, Null = Noop);

#[cold]
fn foreign() -> ! {
    panic!("an object of another backend reached hal")
}

/// A hal object that is destroyed when dropped. Whoever holds one keeps it until the GPU is done with it.
#[repr(C)]
pub struct Raw<F: Destroy> {
    any: ManuallyDrop<Any<F>>,
    device: Arc<Device>,
    /// Unlike an address or a handle, this is never another object's.
    pub serial: u64,
}

impl<F: Destroy> Raw<F> {
    pub(super) fn new<A: Backend>(device: &Arc<Device>, raw: F::Of<A>) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self { any: ManuallyDrop::new(A::wrap(raw)), device: Arc::clone(device), serial: NEXT.fetch_add(1, Relaxed) }
    }
}

impl<F: Destroy> Deref for Raw<F> {
    type Target = Any<F>;

    #[inline(always)]
    fn deref(&self) -> &Any<F> {
        &self.any
    }
}

impl<F: Destroy> DerefMut for Raw<F> {
    fn deref_mut(&mut self) -> &mut Any<F> {
        &mut self.any
    }
}

impl<F: Destroy> Drop for Raw<F> {
    fn drop(&mut self) {
        // SAFETY: the field is not used again; the object is this device's, and its holder waited for the GPU.
        unsafe {
            let any = ManuallyDrop::take(&mut self.any);
            with_backend!(any.backend(), |A| F::destroy::<A>(self.device.raw::<A>(), A::take(any)));
        }
    }
}

/// The kinds of hal object, as the type argument of [`Any`] and [`Raw`].
pub mod family {
    use super::*;

    macro_rules! families {
        ($($name:ident $(=> $destroy:ident)?,)*) => {$(
            pub enum $name {}

            impl Family for $name {
                type Of<A: hal::Api> = A::$name;
            }

            $(impl Destroy for $name {
                unsafe fn destroy<A: hal::Api>(device: &A::Device, raw: A::$name) {
                    // SAFETY: as promised by the caller.
                    unsafe { device.$destroy(raw) }
                }
            })?
        )*};
    }

    families! {
        Instance,
        Surface,
        SurfaceTexture,
        Adapter,
        Device,
        Queue,
        CommandEncoder,
        CommandBuffer,
        Fence => destroy_fence,
        Buffer => destroy_buffer,
        Texture => destroy_texture,
        TextureView => destroy_texture_view,
        Sampler => destroy_sampler,
        QuerySet => destroy_query_set,
        BindGroupLayout => destroy_bind_group_layout,
        BindGroup => destroy_bind_group,
        PipelineLayout => destroy_pipeline_layout,
        ShaderModule => destroy_shader_module,
        PipelineCache => destroy_pipeline_cache,
        ComputePipeline => destroy_compute_pipeline,
        RenderPipeline => destroy_render_pipeline,
    }
}
