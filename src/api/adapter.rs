//! Choosing an adapter, and asking it for a device.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Device, Instance, InstanceCore, Surface};
use crate::abi::{AdapterType, BackendType, FeatureName, InstanceBackend, InstanceFeatureName, PowerPreference};
use crate::backend::{self, BackendKind, CacheDescriptor, Folder};
use crate::model::{Checks, DeviceInfo, Identity, Kind, Limits, Owner, Ref, Result, Toggles, ensure, invalid};
use crate::runtime::{Callback, Context, ErrorHandler, Loss};
use crate::validate;

pub struct AdapterOptions<'a> {
    pub power_preference: PowerPreference,
    pub fallback: bool,
    pub backend: BackendType,
    pub surface: Option<Ref<'a, Surface>>,
    pub toggles: Toggles,
}

pub struct DeviceDescriptor {
    pub label: String,
    pub queue_label: String,
    pub features: Vec<FeatureName>,
    /// With the default for each that is not required.
    pub limits: Limits,
    pub toggles: Toggles,
    /// Whether the program was written for wgpu-native.
    pub lenient: bool,
    /// The program's own, which comes before the user's folder.
    pub cache: Option<CacheDescriptor>,
}

pub struct Adapter {
    pub instance: Arc<InstanceCore>,
    pub native: Arc<backend::Adapter>,
    checks: Checks,
    /// An adapter gives one device, unless the instance allows more.
    consumed: AtomicBool,
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
}

/// The backend that the program asks for, or else the one that the user does.
fn wanted_backend(requested: BackendType) -> Result<BackendType> {
    Ok(match variable("DAYBREAK_BACKEND").filter(|_| requested == BackendType::Undefined).as_deref() {
        None => requested,
        Some("vulkan") => BackendType::Vulkan,
        Some("metal") => BackendType::Metal,
        Some("dx12") => BackendType::D3D12,
        Some("null") => BackendType::Null,
        Some(other) => {
            return Err(invalid!(
                "adapter/environment",
                "DAYBREAK_BACKEND is {other:?}, but must be vulkan, metal, dx12 or null."
            ));
        }
    })
}

fn is_allowed(adapter: &backend::Adapter) -> bool {
    variable("DAYBREAK_ADAPTER").is_none_or(|name| adapter.info.name.to_lowercase().contains(&name))
}

fn is_among(kind: BackendKind, backends: InstanceBackend) -> bool {
    backends.is_empty()
        || backends.intersects(match kind.to_abi() {
            BackendType::Vulkan => InstanceBackend::VULKAN,
            BackendType::Metal => InstanceBackend::METAL,
            BackendType::D3D12 => InstanceBackend::DX12,
            _ => InstanceBackend::empty(),
        })
}

/// The backends to look in, best first. Null has to be asked for.
fn candidates(instance: &Instance, wanted: BackendType) -> impl Iterator<Item = BackendKind> {
    BackendKind::ALL.iter().copied().filter(move |&kind| {
        let fits = if wanted == BackendType::Undefined { kind != BackendKind::Null } else { kind.to_abi() == wanted };
        fits && is_among(kind, instance.0.desc.backends)
    })
}

impl Adapter {
    fn new(instance: &Instance, native: &Arc<backend::Adapter>, toggles: Toggles) -> Self {
        let checks = toggles.apply(instance.0.desc.toggles.apply(Checks::all()));
        Self { instance: Arc::clone(&instance.0), native: Arc::clone(native), checks, consumed: false.into() }
    }

    /// Every adapter of these backends, or of all if the set is empty.
    pub fn enumerate(instance: &Instance, backends: InstanceBackend) -> Result<Vec<Self>> {
        let kinds =
            candidates(instance, wanted_backend(BackendType::Undefined)?).filter(|&kind| is_among(kind, backends));
        let natives = kinds.flat_map(|kind| instance.0.backends.adapters(kind).unwrap_or_default());
        Ok(natives
            .filter(|native| is_allowed(native))
            .map(|native| Self::new(instance, native, Toggles::NONE))
            .collect())
    }

    pub fn request(instance: &Instance, options: &AdapterOptions) -> Result<Self> {
        let wanted = wanted_backend(options.backend)?;
        let unfit = |adapter: &backend::Adapter| {
            if !is_allowed(adapter) {
                Some("its name does not contain DAYBREAK_ADAPTER".to_owned())
            } else if options.fallback && adapter.kind() != AdapterType::CPU {
                Some("it is not a fallback adapter".to_owned())
            } else {
                options.surface?.native_capabilities(&instance.0, adapter).err().map(|error| error.to_string())
            }
        };
        let rank = |adapter: &&Arc<backend::Adapter>| match (
            adapter.kind(),
            options.power_preference == PowerPreference::LowPower,
        ) {
            (AdapterType::DiscreteGPU, false) | (AdapterType::IntegratedGPU, true) => 0,
            (AdapterType::DiscreteGPU | AdapterType::IntegratedGPU, _) => 1,
            (AdapterType::Unknown, _) => 2,
            (AdapterType::CPU, _) => 3,
        };
        let mut reasons = String::new();
        for kind in candidates(instance, wanted) {
            let adapters = instance.0.backends.adapters(kind).unwrap_or_else(|reason| {
                reasons += &format!("\n  {kind:?} cannot start: {reason}");
                &[]
            });
            let fit = adapters.iter().filter(|adapter| {
                unfit(adapter).inspect(|why| reasons += &format!("\n  {}: {why}", adapter.info.name)).is_none()
            });
            if let Some(native) = fit.min_by_key(rank) {
                return Ok(Self::new(instance, native, options.toggles));
            }
        }
        let kind =
            if wanted == BackendType::Undefined { String::new() } else { format!(" with backend type {wanted:?}") };
        Err(invalid!("adapter/unavailable", "no adapter{kind} fits the request.{reasons}"))
    }

    /// `on_lost` is taken only if this succeeds.
    pub fn request_device(
        self: Arc<Self>,
        desc: DeviceDescriptor,
        on_lost: &mut Option<Callback<Loss>>,
        on_error: Option<ErrorHandler>,
    ) -> Result<Device> {
        let (features, limits) = validate::device::request(
            (self.native.features, &self.native.limits),
            &desc.features,
            &desc.limits,
            desc.lenient,
        )?;
        ensure!(
            desc.lenient
                || self.instance.has(InstanceFeatureName::MultipleDevicesPerAdapter)
                || !self.consumed.swap(true, Relaxed),
            "adapter/consumed",
            "the adapter has already given a device: request another, or enable the instance feature \
             MultipleDevicesPerAdapter."
        );
        let info = DeviceInfo {
            id: Identity::new(Owner::unique(), Kind::Device, &desc.label),
            features,
            limits,
            checks: desc.toggles.apply(self.checks),
            lenient: desc.lenient,
        };
        let folder =
            || Some(CacheDescriptor { store: Box::new(Folder::from_environment()?), isolation_key: String::new() });
        let context =
            Context::open(&self.native, &self.instance.events, info, desc.cache.or_else(folder), on_lost, on_error)?;
        Ok(Device::new(self, context, &desc.queue_label))
    }
}
