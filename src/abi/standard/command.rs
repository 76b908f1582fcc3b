//! Encoders, copies, passes and bundles.

use crate::abi::macros::{enums, extensions, structs};
use crate::abi::*;

enums! {
    /// What an attachment holds when a pass begins.
    pub enum LoadOp {
        Undefined = 0,
        Load = 1,
        Clear = 2,
    }

    /// Whether an attachment keeps its contents when a pass ends.
    pub enum StoreOp {
        Undefined = 0,
        Store = 1,
        Discard = 2,
    }
}

structs! {
    /// Options for `wgpuDeviceCreateCommandEncoder`.
    pub struct CommandEncoderDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
    }

    /// Options for `wgpuCommandEncoderFinish`.
    pub struct CommandBufferDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
    }

    /// How texels are arranged in linear memory. Rows are rows of blocks if the format is compressed.
    pub struct TexelCopyBufferLayout {
        pub offset: u64,
        /// May stay undefined for a copy of one row.
        pub bytes_per_row: u32 = COPY_STRIDE_UNDEFINED,
        /// May stay undefined for a copy of one image.
        pub rows_per_image: u32 = COPY_STRIDE_UNDEFINED,
    }

    /// The buffer side of a copy.
    pub struct TexelCopyBufferInfo {
        pub layout: TexelCopyBufferLayout,
        pub buffer: Buffer,
    }

    /// The texture side of a copy.
    pub struct TexelCopyTextureInfo {
        pub texture: Texture,
        pub mip_level: u32,
        pub origin: Origin3D,
        /// `Undefined` means `All`.
        pub aspect: Raw<TextureAspect>,
    }

    /// Options for `wgpuCommandEncoderBeginComputePass`.
    pub struct ComputePassDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub timestamp_writes: Nullable<*const PassTimestampWrites>,
    }

    /// Four finite channels. Doubles hold every value of the float and integer formats exactly.
    #[derive(Debug, PartialEq)]
    pub struct Color {
        pub r: f64,
        pub g: f64,
        pub b: f64,
        pub a: f64,
    }

    /// One color target of a render pass.
    pub struct RenderPassColorAttachment {
        pub next_in_chain: *mut ChainedStruct,
        /// Null leaves this location without a target.
        pub view: Nullable<TextureView>,
        /// The slice to draw to, for a 3D view only.
        pub depth_slice: u32 = DEPTH_SLICE_UNDEFINED,
        pub resolve_target: Nullable<TextureView>,
        pub load_op: Raw<LoadOp>,
        pub store_op: Raw<StoreOp>,
        pub clear_value: Color,
    }

    /// The depth-stencil target of a render pass. An aspect that is absent or read-only must have undefined operations.
    pub struct RenderPassDepthStencilAttachment {
        pub next_in_chain: *mut ChainedStruct,
        pub view: TextureView,
        pub depth_load_op: Raw<LoadOp>,
        pub depth_store_op: Raw<StoreOp>,
        pub depth_clear_value: f32 = DEPTH_CLEAR_VALUE_UNDEFINED,
        pub depth_read_only: Bool,
        pub stencil_load_op: Raw<LoadOp>,
        pub stencil_store_op: Raw<StoreOp>,
        pub stencil_clear_value: u32,
        pub stencil_read_only: Bool,
    }

    /// Options for `wgpuCommandEncoderBeginRenderPass`.
    pub struct RenderPassDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub color_attachment_count: usize,
        pub color_attachments: *const RenderPassColorAttachment,
        pub depth_stencil_attachment: Nullable<*const RenderPassDepthStencilAttachment>,
        pub occlusion_query_set: Nullable<QuerySet>,
        pub timestamp_writes: Nullable<*const PassTimestampWrites>,
    }

    /// Describes the render passes in which a bundle will be able to run.
    pub struct RenderBundleEncoderDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub color_format_count: usize,
        pub color_formats: *const Raw<TextureFormat>,
        pub depth_stencil_format: Raw<TextureFormat>,
        pub sample_count: u32 = 1,
        pub depth_read_only: Bool,
        pub stencil_read_only: Bool,
    }

    /// Options for `wgpuRenderBundleEncoderFinish`.
    pub struct RenderBundleDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
    }
}

extensions! {
    /// Extends `WGPURenderPassDescriptor` with a cap on the number of draws in the pass.
    pub struct RenderPassMaxDrawCount {
        pub max_draw_count: u64 = 50_000_000,
    }
}
