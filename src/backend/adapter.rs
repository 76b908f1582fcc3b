//! What a physical device offers, in WebGPU's terms.

use std::sync::Arc;

use hal::{Adapter as _, TextureFormatCapabilities as Capabilities};

use super::{Any, Backend, BackendKind, Instance, Workarounds, convert, family};
use crate::abi::{AdapterType, Enum, FeatureName, TextureFormat};
use crate::model::{Abilities, Features, Limits, for_each_limit};

pub struct Adapter {
    pub(super) raw: Any<family::Adapter>,
    pub(super) instance: Arc<Instance>,
    pub(super) native_features: wgt::Features,
    pub(super) native: hal::Capabilities,
    pub info: wgt::AdapterInfo,
    pub features: Features,
    pub limits: Limits,
    pub workarounds: Workarounds,
}

/// The features that are one hal feature each.
const DIRECT: &[(FeatureName, wgt::Features)] = &[
    (FeatureName::DepthClipControl, wgt::Features::DEPTH_CLIP_CONTROL),
    (FeatureName::Depth32FloatStencil8, wgt::Features::DEPTH32FLOAT_STENCIL8),
    (FeatureName::TextureCompressionBC, wgt::Features::TEXTURE_COMPRESSION_BC),
    (FeatureName::TextureCompressionBCSliced3D, wgt::Features::TEXTURE_COMPRESSION_BC_SLICED_3D),
    (FeatureName::TextureCompressionETC2, wgt::Features::TEXTURE_COMPRESSION_ETC2),
    (FeatureName::TextureCompressionASTC, wgt::Features::TEXTURE_COMPRESSION_ASTC),
    (FeatureName::TextureCompressionASTCSliced3D, wgt::Features::TEXTURE_COMPRESSION_ASTC_SLICED_3D),
    (FeatureName::TimestampQuery, wgt::Features::TIMESTAMP_QUERY),
    (FeatureName::IndirectFirstInstance, wgt::Features::INDIRECT_FIRST_INSTANCE),
    (FeatureName::ShaderF16, wgt::Features::SHADER_F16),
    (FeatureName::RG11B10UfloatRenderable, wgt::Features::RG11B10UFLOAT_RENDERABLE),
    (FeatureName::BGRA8UnormStorage, wgt::Features::BGRA8UNORM_STORAGE),
    (FeatureName::Float32Filterable, wgt::Features::FLOAT32_FILTERABLE),
    (FeatureName::Float32Blendable, wgt::Features::FLOAT32_BLENDABLE),
    (FeatureName::ClipDistances, wgt::Features::CLIP_DISTANCES),
    (FeatureName::DualSourceBlending, wgt::Features::DUAL_SOURCE_BLENDING),
    (FeatureName::Subgroups, wgt::Features::SUBGROUP),
    (FeatureName::PrimitiveIndex, wgt::Features::PRIMITIVE_INDEX),
    (FeatureName::TextureComponentSwizzle, wgt::Features::TEXTURE_COMPONENT_SWIZZLE),
    // Dawn's
    (FeatureName::ImplicitDeviceSynchronization, wgt::Features::empty()),
    (FeatureName::ChromiumExperimentalTimestampQueryInsidePasses, wgt::Features::TIMESTAMP_QUERY_INSIDE_PASSES),
    (FeatureName::BufferMapExtendedUsages, wgt::Features::MAPPABLE_PRIMARY_BUFFERS),
    // wgpu-native's
    (FeatureName::Immediates, wgt::Features::IMMEDIATES),
    (FeatureName::MultiDrawIndirectCount, wgt::Features::empty()),
    (FeatureName::VertexWritableStorage, wgt::Features::VERTEX_WRITABLE_STORAGE),
    (FeatureName::PipelineStatisticsQuery, wgt::Features::PIPELINE_STATISTICS_QUERY),
    (FeatureName::MappablePrimaryBuffers, wgt::Features::MAPPABLE_PRIMARY_BUFFERS),
    (FeatureName::PolygonModeLine, wgt::Features::POLYGON_MODE_LINE),
    (FeatureName::PolygonModePoint, wgt::Features::POLYGON_MODE_POINT),
    (FeatureName::ConservativeRasterization, wgt::Features::CONSERVATIVE_RASTERIZATION),
    (FeatureName::ClearTexture, wgt::Features::empty()),
    (FeatureName::Subgroup, wgt::Features::SUBGROUP),
    (FeatureName::TimestampQueryInsideEncoders, wgt::Features::TIMESTAMP_QUERY_INSIDE_ENCODERS),
    (FeatureName::TimestampQueryInsidePasses, wgt::Features::TIMESTAMP_QUERY_INSIDE_PASSES),
];

/// What every device is opened with, as far as the adapter has it.
const ALWAYS: wgt::Features = wgt::Features::CORE_FEATURES_AND_LIMITS
    .union(wgt::Features::IMMEDIATES)
    .union(wgt::Features::TIMESTAMP_QUERY_INSIDE_ENCODERS)
    .union(wgt::Features::TEXTURE_FORMAT_16BIT_NORM)
    .union(wgt::Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES);

impl Adapter {
    pub(super) fn new<A: Backend>(instance: &Arc<Instance>, exposed: hal::ExposedAdapter<A>) -> Option<Self> {
        let workarounds = Workarounds::new(&exposed.info);
        let limits = limits(&exposed.capabilities.limits, &workarounds);
        let mut paired = limits.iter().zip(Limits::DEFAULT.iter());
        if let Some(((name, _, has), (_, _, needs))) =
            paired.find(|((_, class, has), (_, _, needs))| class.better(has, needs) != has)
        {
            log::warn!("{} is left out: its {name} is {has}, where WebGPU needs {needs}", exposed.info.name);
            return None;
        }
        Some(Self {
            features: features(&exposed),
            workarounds,
            limits,
            raw: A::wrap(exposed.adapter),
            instance: Arc::clone(instance),
            native_features: exposed.features,
            native: exposed.capabilities,
            info: exposed.info,
        })
    }

    pub fn backend(&self) -> BackendKind {
        self.raw.backend()
    }

    pub fn kind(&self) -> AdapterType {
        match self.info.device_type {
            wgt::DeviceType::DiscreteGpu => AdapterType::DiscreteGPU,
            wgt::DeviceType::IntegratedGpu => AdapterType::IntegratedGPU,
            wgt::DeviceType::Cpu => AdapterType::CPU,
            wgt::DeviceType::VirtualGpu | wgt::DeviceType::Other => AdapterType::Unknown,
        }
    }

    pub fn vendor(&self) -> &'static str {
        use hal::auxil::db;
        match self.info.vendor {
            db::amd::VENDOR => "amd",
            db::apple::VENDOR => "apple",
            db::arm::VENDOR => "arm",
            db::broadcom::VENDOR => "broadcom",
            db::imgtec::VENDOR => "img-tec",
            db::intel::VENDOR => "intel",
            // Programs know the software driver by this name.
            db::mesa::VENDOR if self.info.driver == "llvmpipe" => "llvmpipe",
            db::mesa::VENDOR => "mesa",
            db::nvidia::VENDOR => "nvidia",
            db::qualcomm::VENDOR => "qualcomm",
            _ => "",
        }
    }

    pub(super) fn native_features_for(&self, features: Features) -> wgt::Features {
        let wanted =
            DIRECT.iter().filter(|(feature, _)| features.has(*feature)).fold(ALWAYS, |all, (_, native)| all | *native);
        wanted & self.native_features
    }
}

fn limits(native: &wgt::Limits, workarounds: &Workarounds) -> Limits {
    macro_rules! copy {
        ($($field:ident: $type:ty, $name:literal, $class:ident, $default:expr, $best:expr;)*) => {
            Limits { $($field: native.$field,)* }
        };
    }
    let mut limits = for_each_limit!(copy).intersection(&Limits::BEST);
    limits.max_storage_buffer_binding_size = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size) & !3;
    let spare = native.max_immediate_size.saturating_sub(workarounds.reserved_immediates);
    limits.max_immediate_size = limits.max_immediate_size.min(spare) & !3;
    limits
}

fn features<A: Backend>(exposed: &hal::ExposedAdapter<A>) -> Features {
    let direct = DIRECT.iter().filter(|(_, native)| exposed.features.contains(*native)).map(|&(feature, _)| feature);
    let mut features: Features = direct.chain([FeatureName::CoreFeaturesAndLimits]).collect();
    // The Null backend reports nothing for any format, and can do anything.
    let has_formats = |feature: &FeatureName| {
        exposed.features.contains(wgt::Features::TEXTURE_FORMAT_16BIT_NORM)
            && (A::VARIANT == wgt::Backend::Noop || has_formats_of::<A>(&exposed.adapter, *feature))
    };
    let tiers = [FeatureName::TextureFormatsTier1, FeatureName::TextureFormatsTier2].into_iter();
    let tiers = tiers.filter(|_| exposed.features.contains(wgt::Features::RG11B10UFLOAT_RENDERABLE));
    let others = [FeatureName::Unorm16TextureFormats, FeatureName::TextureFormat16bitNorm].into_iter();
    tiers.take_while(has_formats).chain(others.filter(has_formats)).for_each(|feature| features.insert(feature));
    features
}

/// Whether the driver has all that `feature` adds to the format table.
fn has_formats_of<A: Backend>(adapter: &A::Adapter, feature: FeatureName) -> bool {
    (1..).map_while(TextureFormat::from_u32).all(|format| {
        let info = format.info();
        let added = info.abilities([feature].into_iter().collect()) - info.abilities(Features::default());
        // SAFETY: a query with no preconditions.
        let native = unsafe { adapter.texture_format_capabilities(convert::texture_format(format)) };
        [
            (Abilities::FILTER, Capabilities::SAMPLED_LINEAR),
            (Abilities::RENDER, Capabilities::COLOR_ATTACHMENT),
            (Abilities::BLEND, Capabilities::COLOR_ATTACHMENT_BLEND),
            (Abilities::MULTISAMPLE, Capabilities::MULTISAMPLE_X4),
            (Abilities::RESOLVE, Capabilities::MULTISAMPLE_RESOLVE),
            (Abilities::STORAGE_WRITE, Capabilities::STORAGE_WRITE_ONLY),
            (Abilities::STORAGE_READ, Capabilities::STORAGE_READ_ONLY),
            (Abilities::STORAGE_READ_WRITE, Capabilities::STORAGE_READ_WRITE),
        ]
        .into_iter()
        .all(|(ability, capability)| !added.contains(ability) || native.contains(capability))
    })
}
