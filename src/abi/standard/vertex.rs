//! Vertex input and primitive assembly.

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// The encoding of one vertex attribute.
    pub enum VertexFormat {
        Uint8 = 1,
        Uint8x2 = 2,
        Uint8x4 = 3,
        Sint8 = 4,
        Sint8x2 = 5,
        Sint8x4 = 6,
        Unorm8 = 7,
        Unorm8x2 = 8,
        Unorm8x4 = 9,
        Snorm8 = 10,
        Snorm8x2 = 11,
        Snorm8x4 = 12,
        Uint16 = 13,
        Uint16x2 = 14,
        Uint16x4 = 15,
        Sint16 = 16,
        Sint16x2 = 17,
        Sint16x4 = 18,
        Unorm16 = 19,
        Unorm16x2 = 20,
        Unorm16x4 = 21,
        Snorm16 = 22,
        Snorm16x2 = 23,
        Snorm16x4 = 24,
        Float16 = 25,
        Float16x2 = 26,
        Float16x4 = 27,
        Float32 = 28,
        Float32x2 = 29,
        Float32x3 = 30,
        Float32x4 = 31,
        Uint32 = 32,
        Uint32x2 = 33,
        Uint32x3 = 34,
        Uint32x4 = 35,
        Sint32 = 36,
        Sint32x2 = 37,
        Sint32x3 = 38,
        Sint32x4 = 39,
        Unorm10_10_10_2 = 40,
        Unorm8x4BGRA = 41,
    }

    /// Whether a buffer advances with each vertex or with each instance.
    pub enum VertexStepMode {
        Undefined = 0,
        Vertex = 1,
        Instance = 2,
    }

    /// The width of an index.
    pub enum IndexFormat {
        Undefined = 0,
        Uint16 = 1,
        Uint32 = 2,
    }

    /// How vertices join into primitives.
    pub enum PrimitiveTopology {
        Undefined = 0,
        PointList = 1,
        LineList = 2,
        LineStrip = 3,
        TriangleList = 4,
        TriangleStrip = 5,
    }

    /// The winding that makes a triangle face the viewer.
    pub enum FrontFace {
        Undefined = 0,
        CCW = 1,
        CW = 2,
    }

    /// Which triangles are dropped before rasterization.
    pub enum CullMode {
        Undefined = 0,
        None = 1,
        Front = 2,
        Back = 3,
    }
}

structs! {
    /// Where one shader input lies in an element of a vertex buffer.
    pub struct VertexAttribute {
        pub next_in_chain: *mut ChainedStruct,
        pub format: Raw<VertexFormat>,
        pub offset: u64,
        pub shader_location: u32,
    }

    /// The layout of one vertex buffer slot. With no attributes and an undefined step mode, the slot is unused.
    pub struct VertexBufferLayout {
        pub next_in_chain: *mut ChainedStruct,
        pub step_mode: Raw<VertexStepMode>,
        pub array_stride: u64,
        pub attribute_count: usize,
        pub attributes: *const VertexAttribute,
    }

    /// How primitives are assembled and culled. What is left undefined gives a list of counter-clockwise triangles,
    /// unculled.
    pub struct PrimitiveState {
        pub next_in_chain: *mut ChainedStruct,
        pub topology: Raw<PrimitiveTopology>,
        /// Only for strips, where an indexed draw needs it.
        pub strip_index_format: Raw<IndexFormat>,
        pub front_face: Raw<FrontFace>,
        pub cull_mode: Raw<CullMode>,
        /// Needs the `DepthClipControl` feature.
        pub unclipped_depth: Bool,
    }
}
