//! Our values as hal's.

use wgt::{BufferUses, TextureUses};

use crate::abi::{self, BufferUsage, TextureUsage};
use crate::model::*;

/// `Undefined` never gets this far where it matters; it shares an arm so that the matches stay exhaustive.
macro_rules! enums {
    ($($function:ident: $from:ident => $to:ident { $($($ours:ident)|+ => $theirs:ident $({ $($fields:tt)* })?,)* })*) => {$(
        #[inline]
        pub fn $function(value: abi::$from) -> wgt::$to {
            match value {
                $($(abi::$from::$ours)|+ => wgt::$to::$theirs $({ $($fields)* })?,)*
            }
        }
    )*};
}

enums! {
    texture_format: TextureFormat => TextureFormat {
        Undefined | R8Unorm => R8Unorm, R8Snorm => R8Snorm, R8Uint => R8Uint, R8Sint => R8Sint,
        R16Unorm => R16Unorm, R16Snorm => R16Snorm, R16Uint => R16Uint, R16Sint => R16Sint, R16Float => R16Float,
        RG8Unorm => Rg8Unorm, RG8Snorm => Rg8Snorm, RG8Uint => Rg8Uint, RG8Sint => Rg8Sint, R32Float => R32Float,
        R32Uint => R32Uint, R32Sint => R32Sint, RG16Unorm => Rg16Unorm, RG16Snorm => Rg16Snorm,
        RG16Uint => Rg16Uint, RG16Sint => Rg16Sint, RG16Float => Rg16Float, RGBA8Unorm => Rgba8Unorm,
        RGBA8UnormSrgb => Rgba8UnormSrgb, RGBA8Snorm => Rgba8Snorm, RGBA8Uint => Rgba8Uint, RGBA8Sint => Rgba8Sint,
        BGRA8Unorm => Bgra8Unorm, BGRA8UnormSrgb => Bgra8UnormSrgb, RGB10A2Uint => Rgb10a2Uint,
        RGB10A2Unorm => Rgb10a2Unorm, RG11B10Ufloat => Rg11b10Ufloat, RGB9E5Ufloat => Rgb9e5Ufloat,
        RG32Float => Rg32Float, RG32Uint => Rg32Uint, RG32Sint => Rg32Sint, RGBA16Unorm => Rgba16Unorm,
        RGBA16Snorm => Rgba16Snorm, RGBA16Uint => Rgba16Uint, RGBA16Sint => Rgba16Sint, RGBA16Float => Rgba16Float,
        RGBA32Float => Rgba32Float, RGBA32Uint => Rgba32Uint, RGBA32Sint => Rgba32Sint, Stencil8 => Stencil8,
        Depth16Unorm => Depth16Unorm, Depth24Plus => Depth24Plus, Depth24PlusStencil8 => Depth24PlusStencil8,
        Depth32Float => Depth32Float, Depth32FloatStencil8 => Depth32FloatStencil8, BC1RGBAUnorm => Bc1RgbaUnorm,
        BC1RGBAUnormSrgb => Bc1RgbaUnormSrgb, BC2RGBAUnorm => Bc2RgbaUnorm, BC2RGBAUnormSrgb => Bc2RgbaUnormSrgb,
        BC3RGBAUnorm => Bc3RgbaUnorm, BC3RGBAUnormSrgb => Bc3RgbaUnormSrgb, BC4RUnorm => Bc4RUnorm,
        BC4RSnorm => Bc4RSnorm, BC5RGUnorm => Bc5RgUnorm, BC5RGSnorm => Bc5RgSnorm, BC6HRGBUfloat => Bc6hRgbUfloat,
        BC6HRGBFloat => Bc6hRgbFloat, BC7RGBAUnorm => Bc7RgbaUnorm, BC7RGBAUnormSrgb => Bc7RgbaUnormSrgb,
        ETC2RGB8Unorm => Etc2Rgb8Unorm, ETC2RGB8UnormSrgb => Etc2Rgb8UnormSrgb, ETC2RGB8A1Unorm => Etc2Rgb8A1Unorm,
        ETC2RGB8A1UnormSrgb => Etc2Rgb8A1UnormSrgb, ETC2RGBA8Unorm => Etc2Rgba8Unorm,
        ETC2RGBA8UnormSrgb => Etc2Rgba8UnormSrgb, EACR11Unorm => EacR11Unorm, EACR11Snorm => EacR11Snorm,
        EACRG11Unorm => EacRg11Unorm, EACRG11Snorm => EacRg11Snorm,
        ASTC4x4Unorm => Astc { block: wgt::AstcBlock::B4x4, channel: wgt::AstcChannel::Unorm },
        ASTC4x4UnormSrgb => Astc { block: wgt::AstcBlock::B4x4, channel: wgt::AstcChannel::UnormSrgb },
        ASTC5x4Unorm => Astc { block: wgt::AstcBlock::B5x4, channel: wgt::AstcChannel::Unorm },
        ASTC5x4UnormSrgb => Astc { block: wgt::AstcBlock::B5x4, channel: wgt::AstcChannel::UnormSrgb },
        ASTC5x5Unorm => Astc { block: wgt::AstcBlock::B5x5, channel: wgt::AstcChannel::Unorm },
        ASTC5x5UnormSrgb => Astc { block: wgt::AstcBlock::B5x5, channel: wgt::AstcChannel::UnormSrgb },
        ASTC6x5Unorm => Astc { block: wgt::AstcBlock::B6x5, channel: wgt::AstcChannel::Unorm },
        ASTC6x5UnormSrgb => Astc { block: wgt::AstcBlock::B6x5, channel: wgt::AstcChannel::UnormSrgb },
        ASTC6x6Unorm => Astc { block: wgt::AstcBlock::B6x6, channel: wgt::AstcChannel::Unorm },
        ASTC6x6UnormSrgb => Astc { block: wgt::AstcBlock::B6x6, channel: wgt::AstcChannel::UnormSrgb },
        ASTC8x5Unorm => Astc { block: wgt::AstcBlock::B8x5, channel: wgt::AstcChannel::Unorm },
        ASTC8x5UnormSrgb => Astc { block: wgt::AstcBlock::B8x5, channel: wgt::AstcChannel::UnormSrgb },
        ASTC8x6Unorm => Astc { block: wgt::AstcBlock::B8x6, channel: wgt::AstcChannel::Unorm },
        ASTC8x6UnormSrgb => Astc { block: wgt::AstcBlock::B8x6, channel: wgt::AstcChannel::UnormSrgb },
        ASTC8x8Unorm => Astc { block: wgt::AstcBlock::B8x8, channel: wgt::AstcChannel::Unorm },
        ASTC8x8UnormSrgb => Astc { block: wgt::AstcBlock::B8x8, channel: wgt::AstcChannel::UnormSrgb },
        ASTC10x5Unorm => Astc { block: wgt::AstcBlock::B10x5, channel: wgt::AstcChannel::Unorm },
        ASTC10x5UnormSrgb => Astc { block: wgt::AstcBlock::B10x5, channel: wgt::AstcChannel::UnormSrgb },
        ASTC10x6Unorm => Astc { block: wgt::AstcBlock::B10x6, channel: wgt::AstcChannel::Unorm },
        ASTC10x6UnormSrgb => Astc { block: wgt::AstcBlock::B10x6, channel: wgt::AstcChannel::UnormSrgb },
        ASTC10x8Unorm => Astc { block: wgt::AstcBlock::B10x8, channel: wgt::AstcChannel::Unorm },
        ASTC10x8UnormSrgb => Astc { block: wgt::AstcBlock::B10x8, channel: wgt::AstcChannel::UnormSrgb },
        ASTC10x10Unorm => Astc { block: wgt::AstcBlock::B10x10, channel: wgt::AstcChannel::Unorm },
        ASTC10x10UnormSrgb => Astc { block: wgt::AstcBlock::B10x10, channel: wgt::AstcChannel::UnormSrgb },
        ASTC12x10Unorm => Astc { block: wgt::AstcBlock::B12x10, channel: wgt::AstcChannel::Unorm },
        ASTC12x10UnormSrgb => Astc { block: wgt::AstcBlock::B12x10, channel: wgt::AstcChannel::UnormSrgb },
        ASTC12x12Unorm => Astc { block: wgt::AstcBlock::B12x12, channel: wgt::AstcChannel::Unorm },
        ASTC12x12UnormSrgb => Astc { block: wgt::AstcBlock::B12x12, channel: wgt::AstcChannel::UnormSrgb },
    }
    vertex_format: VertexFormat => VertexFormat {
        Uint8 => Uint8, Uint8x2 => Uint8x2, Uint8x4 => Uint8x4, Sint8 => Sint8, Sint8x2 => Sint8x2,
        Sint8x4 => Sint8x4, Unorm8 => Unorm8, Unorm8x2 => Unorm8x2, Unorm8x4 => Unorm8x4, Snorm8 => Snorm8,
        Snorm8x2 => Snorm8x2, Snorm8x4 => Snorm8x4, Uint16 => Uint16, Uint16x2 => Uint16x2, Uint16x4 => Uint16x4,
        Sint16 => Sint16, Sint16x2 => Sint16x2, Sint16x4 => Sint16x4, Unorm16 => Unorm16, Unorm16x2 => Unorm16x2,
        Unorm16x4 => Unorm16x4, Snorm16 => Snorm16, Snorm16x2 => Snorm16x2, Snorm16x4 => Snorm16x4,
        Float16 => Float16, Float16x2 => Float16x2, Float16x4 => Float16x4, Float32 => Float32,
        Float32x2 => Float32x2, Float32x3 => Float32x3, Float32x4 => Float32x4, Uint32 => Uint32,
        Uint32x2 => Uint32x2, Uint32x3 => Uint32x3, Uint32x4 => Uint32x4, Sint32 => Sint32, Sint32x2 => Sint32x2,
        Sint32x3 => Sint32x3, Sint32x4 => Sint32x4, Unorm10_10_10_2 => Unorm10_10_10_2,
        Unorm8x4BGRA => Unorm8x4Bgra,
    }
    texture_dimension: TextureDimension => TextureDimension {
        D1 => D1, Undefined | D2 => D2, D3 => D3,
    }
    view_dimension: TextureViewDimension => TextureViewDimension {
        D1 => D1, Undefined | D2 => D2, D2Array => D2Array, Cube => Cube, CubeArray => CubeArray, D3 => D3,
    }
    address_mode: AddressMode => AddressMode {
        Undefined | ClampToEdge => ClampToEdge, Repeat => Repeat, MirrorRepeat => MirrorRepeat,
    }
    filter: FilterMode => FilterMode {
        Undefined | Nearest => Nearest, Linear => Linear,
    }
    mipmap_filter: MipmapFilterMode => MipmapFilterMode {
        Undefined | Nearest => Nearest, Linear => Linear,
    }
    compare: CompareFunction => CompareFunction {
        Never => Never, Less => Less, Equal => Equal, LessEqual => LessEqual, Greater => Greater,
        NotEqual => NotEqual, GreaterEqual => GreaterEqual, Undefined | Always => Always,
    }
    step_mode: VertexStepMode => VertexStepMode {
        Undefined | Vertex => Vertex, Instance => Instance,
    }
    index_format: IndexFormat => IndexFormat {
        Uint16 => Uint16, Undefined | Uint32 => Uint32,
    }
    topology: PrimitiveTopology => PrimitiveTopology {
        PointList => PointList, LineList => LineList, LineStrip => LineStrip,
        Undefined | TriangleList => TriangleList, TriangleStrip => TriangleStrip,
    }
    front_face: FrontFace => FrontFace {
        Undefined | CCW => Ccw, CW => Cw,
    }
    stencil_operation: StencilOperation => StencilOperation {
        Undefined | Keep => Keep, Zero => Zero, Replace => Replace, Invert => Invert,
        IncrementClamp => IncrementClamp, DecrementClamp => DecrementClamp, IncrementWrap => IncrementWrap,
        DecrementWrap => DecrementWrap,
    }
    blend_factor: BlendFactor => BlendFactor {
        Zero => Zero, Undefined | One => One, Src => Src, OneMinusSrc => OneMinusSrc, SrcAlpha => SrcAlpha,
        OneMinusSrcAlpha => OneMinusSrcAlpha, Dst => Dst, OneMinusDst => OneMinusDst, DstAlpha => DstAlpha,
        OneMinusDstAlpha => OneMinusDstAlpha, SrcAlphaSaturated => SrcAlphaSaturated, Constant => Constant,
        OneMinusConstant => OneMinusConstant, Src1 => Src1, OneMinusSrc1 => OneMinusSrc1, Src1Alpha => Src1Alpha,
        OneMinusSrc1Alpha => OneMinusSrc1Alpha,
    }
    blend_operation: BlendOperation => BlendOperation {
        Undefined | Add => Add, Subtract => Subtract, ReverseSubtract => ReverseSubtract, Min => Min, Max => Max,
    }
    component: ComponentSwizzle => ComponentSwizzle {
        Undefined | Zero => Zero, One => One, R => R, G => G, B => B, A => A,
    }
    present_mode: PresentMode => PresentMode {
        Undefined | Fifo => Fifo, FifoRelaxed => FifoRelaxed, Immediate => Immediate, Mailbox => Mailbox,
    }
    alpha_mode: CompositeAlphaMode => CompositeAlphaMode {
        Auto => Auto, Opaque => Opaque, Premultiplied => PreMultiplied, Unpremultiplied => PostMultiplied,
        Inherit => Inherit,
    }
}

pub fn extent(size: abi::Extent3D) -> wgt::Extent3d {
    wgt::Extent3d { width: size.width, height: size.height, depth_or_array_layers: size.depth_or_array_layers }
}

pub fn color(abi::Color { r, g, b, a }: abi::Color) -> wgt::Color {
    wgt::Color { r, g, b, a }
}

pub fn aspects(aspects: Aspects) -> hal::FormatAspects {
    hal::FormatAspects::from_bits_retain(aspects.bits())
}

pub fn subresources(range: Subresources, aspects: Aspects) -> wgt::ImageSubresourceRange {
    wgt::ImageSubresourceRange {
        aspect: match aspects {
            Aspects::DEPTH => wgt::TextureAspect::DepthOnly,
            Aspects::STENCIL => wgt::TextureAspect::StencilOnly,
            _ => wgt::TextureAspect::All,
        },
        base_mip_level: range.mips.start,
        mip_level_count: Some(range.mips.count),
        base_array_layer: range.layers.start,
        array_layer_count: Some(range.layers.count),
    }
}

pub fn other_view_formats(desc: &TextureDescriptor) -> Vec<wgt::TextureFormat> {
    // The only other format that a view can have is the sRGB twin.
    desc.view_formats
        .iter()
        .find(|&&format| format != desc.format)
        .map(|&format| texture_format(format))
        .into_iter()
        .collect()
}

pub fn swizzle(shape: &ViewShape) -> wgt::TextureComponentSwizzle {
    use abi::ComponentSwizzle::*;
    // Depth and stencil read as (value, 0, 0, 1), which drivers do not agree on.
    let of_single_channel = |selected| match selected {
        G | B => Zero,
        A => One,
        other => other,
    };
    let plain = shape.aspects == Aspects::COLOR || shape.swizzle == NO_SWIZZLE;
    let [r, g, b, a] = if plain { shape.swizzle } else { shape.swizzle.map(of_single_channel) }.map(component);
    wgt::TextureComponentSwizzle { r, g, b, a }
}

pub fn buffer_uses(usage: BufferUsage) -> BufferUses {
    [
        (BufferUsage::MAP_READ, BufferUses::MAP_READ),
        (BufferUsage::MAP_WRITE, BufferUses::MAP_WRITE | BufferUses::COPY_SRC),
        (BufferUsage::COPY_SRC, BufferUses::COPY_SRC),
        (BufferUsage::COPY_DST, BufferUses::COPY_DST),
        (BufferUsage::INDEX, BufferUses::INDEX),
        (BufferUsage::VERTEX, BufferUses::VERTEX),
        (BufferUsage::UNIFORM, BufferUses::UNIFORM),
        (BufferUsage::STORAGE, BufferUses::STORAGE_READ_ONLY | BufferUses::STORAGE_READ_WRITE),
        // Indirect arguments are copied out to be checked, and query results arrive by a copy.
        (BufferUsage::INDIRECT, BufferUses::INDIRECT | BufferUses::COPY_SRC),
        (BufferUsage::QUERY_RESOLVE, BufferUses::COPY_DST),
    ]
    .into_iter()
    .filter(|&(ours, _)| usage.contains(ours))
    .map(|(_, theirs)| theirs)
    .collect()
}

pub fn texture_uses(usage: TextureUsage, format: abi::TextureFormat) -> TextureUses {
    let depth_stencil =
        TextureUses::DEPTH_READ | TextureUses::DEPTH_WRITE | TextureUses::STENCIL_READ | TextureUses::STENCIL_WRITE;
    [
        (TextureUsage::COPY_SRC, TextureUses::COPY_SRC),
        (TextureUsage::COPY_DST, TextureUses::COPY_DST),
        (TextureUsage::TEXTURE_BINDING, TextureUses::RESOURCE),
        (
            TextureUsage::STORAGE_BINDING,
            TextureUses::STORAGE_READ_ONLY | TextureUses::STORAGE_WRITE_ONLY | TextureUses::STORAGE_READ_WRITE,
        ),
        (
            TextureUsage::RENDER_ATTACHMENT,
            if format.info().is_color() { TextureUses::COLOR_TARGET } else { depth_stencil },
        ),
        (TextureUsage::TRANSIENT_ATTACHMENT, TextureUses::TRANSIENT),
    ]
    .into_iter()
    .filter(|&(ours, _)| usage.contains(ours))
    .map(|(_, theirs)| theirs)
    .collect()
}

/// The uses that a view of this shape can be put to; backends reject the others. Empty if there are none.
pub fn view_uses(shape: &ViewShape) -> TextureUses {
    use abi::TextureViewDimension::{Cube, CubeArray};
    let (one_mip, plain) = (shape.range.mips.count == 1, shape.swizzle == NO_SWIZZLE);
    let mut usage = shape.usage - TextureUsage::COPY_SRC - TextureUsage::COPY_DST;
    if !shape.aspects.bits().is_power_of_two() {
        usage -= TextureUsage::TEXTURE_BINDING;
    }
    if !one_mip || !plain || matches!(shape.dimension, Cube | CubeArray) {
        usage -= TextureUsage::STORAGE_BINDING | TextureUsage::RENDER_ATTACHMENT;
    }
    if shape.range.layers.count > 1 || shape.aspects != shape.format.info().aspects {
        usage -= TextureUsage::RENDER_ATTACHMENT;
    }
    texture_uses(usage, shape.format)
}

pub fn attachment_ops(ops: Ops) -> hal::AttachmentOps {
    let load = if ops.load == abi::LoadOp::Clear { hal::AttachmentOps::LOAD_CLEAR } else { hal::AttachmentOps::LOAD };
    load | if ops.store == abi::StoreOp::Discard {
        hal::AttachmentOps::STORE_DISCARD
    } else {
        hal::AttachmentOps::STORE
    }
}

pub fn layout_entry(entry: &LayoutEntry) -> wgt::BindGroupLayoutEntry {
    let texture = |sample_type, dimension, multisampled| wgt::BindingType::Texture {
        sample_type,
        view_dimension: view_dimension(dimension),
        multisampled,
    };
    let ty = match entry.kind {
        BindingType::Buffer { kind, dynamic, min_size } => wgt::BindingType::Buffer {
            ty: match kind {
                abi::BufferBindingType::Uniform => wgt::BufferBindingType::Uniform,
                _ => wgt::BufferBindingType::Storage { read_only: !entry.kind.is_writable() },
            },
            has_dynamic_offset: dynamic,
            min_binding_size: wgt::BufferSize::new(min_size),
        },
        BindingType::Sampler(abi::SamplerBindingType::Comparison) => {
            wgt::BindingType::Sampler(wgt::SamplerBindingType::Comparison)
        }
        BindingType::Sampler(_) => wgt::BindingType::Sampler(wgt::SamplerBindingType::Filtering),
        BindingType::Texture { sample_type, dimension, multisampled } => {
            let sample_type = match sample_type {
                abi::TextureSampleType::Depth => wgt::TextureSampleType::Depth,
                abi::TextureSampleType::Sint => wgt::TextureSampleType::Sint,
                abi::TextureSampleType::Uint => wgt::TextureSampleType::Uint,
                _ => wgt::TextureSampleType::Float { filterable: sample_type == abi::TextureSampleType::Float },
            };
            texture(sample_type, dimension, multisampled)
        }
        BindingType::StorageTexture { access, format, dimension } => wgt::BindingType::StorageTexture {
            access: match access {
                abi::StorageTextureAccess::ReadOnly => wgt::StorageTextureAccess::ReadOnly,
                abi::StorageTextureAccess::ReadWrite => wgt::StorageTextureAccess::ReadWrite,
                _ => wgt::StorageTextureAccess::WriteOnly,
            },
            format: texture_format(format),
            view_dimension: view_dimension(dimension),
        },
        // One of its planes.
        BindingType::ExternalTexture => {
            texture(wgt::TextureSampleType::Float { filterable: true }, abi::TextureViewDimension::D2, false)
        }
    };
    let mut visibility = wgt::ShaderStages::empty();
    visibility.set(wgt::ShaderStages::VERTEX, entry.visibility.contains(abi::ShaderStage::VERTEX));
    visibility.set(wgt::ShaderStages::FRAGMENT, entry.visibility.contains(abi::ShaderStage::FRAGMENT));
    visibility.set(wgt::ShaderStages::COMPUTE, entry.visibility.contains(abi::ShaderStage::COMPUTE));
    wgt::BindGroupLayoutEntry { binding: entry.binding, visibility, ty, count: None }
}

pub fn vertex_attribute(attribute: &VertexAttribute) -> wgt::VertexAttribute {
    wgt::VertexAttribute {
        format: vertex_format(attribute.format),
        offset: attribute.offset,
        shader_location: attribute.location,
    }
}

pub fn primitive(state: &PrimitiveState) -> wgt::PrimitiveState {
    wgt::PrimitiveState {
        topology: topology(state.topology),
        strip_index_format: (state.strip_index_format != abi::IndexFormat::Undefined)
            .then(|| index_format(state.strip_index_format)),
        front_face: front_face(state.front_face),
        cull_mode: match state.cull_mode {
            abi::CullMode::Front => Some(wgt::Face::Front),
            abi::CullMode::Back => Some(wgt::Face::Back),
            abi::CullMode::None | abi::CullMode::Undefined => None,
        },
        unclipped_depth: state.unclipped_depth,
        polygon_mode: match state.polygon_mode {
            abi::PolygonMode::Fill => wgt::PolygonMode::Fill,
            abi::PolygonMode::Line => wgt::PolygonMode::Line,
            abi::PolygonMode::Point => wgt::PolygonMode::Point,
        },
        conservative: state.conservative,
    }
}

pub fn depth_stencil(state: &DepthStencilState, cull_mode: abi::CullMode) -> wgt::DepthStencilState {
    let face = |face: &StencilFace| wgt::StencilFaceState {
        compare: compare(face.compare),
        fail_op: stencil_operation(face.fail),
        depth_fail_op: stencil_operation(face.depth_fail),
        pass_op: stencil_operation(face.pass),
    };
    // A culled face writes nothing, so its pipeline may be used with a read-only stencil; Vulkan wants that spelled out.
    let unless_culled = |side, state| if cull_mode == side { wgt::StencilFaceState::IGNORE } else { face(state) };
    let (front, back) =
        (unless_culled(abi::CullMode::Front, &state.front), unless_culled(abi::CullMode::Back, &state.back));
    // hal turns the stencil test off when both masks are 0, although a test against 0 can still fail. Setting a bit
    // beyond the stencil's eight keeps it on.
    let read_mask = state.read_mask | 1 << 8;
    wgt::DepthStencilState {
        format: texture_format(state.format),
        depth_write_enabled: Some(state.depth_write == Some(true)),
        depth_compare: Some(compare(state.depth_compare)),
        stencil: wgt::StencilState { front, back, read_mask, write_mask: state.write_mask },
        bias: wgt::DepthBiasState {
            constant: state.bias,
            slope_scale: state.bias_slope_scale,
            clamp: state.bias_clamp,
        },
    }
}

pub fn color_target(target: &ColorTarget) -> wgt::ColorTargetState {
    let component = |component: BlendComponent| wgt::BlendComponent {
        src_factor: blend_factor(component.source),
        dst_factor: blend_factor(component.destination),
        operation: blend_operation(component.operation),
    };
    wgt::ColorTargetState {
        format: texture_format(target.format),
        blend: target.blend.map(|[color, alpha]| wgt::BlendState { color: component(color), alpha: component(alpha) }),
        write_mask: wgt::ColorWrites::from_bits_retain(target.write_mask.bits() as u32),
    }
}
