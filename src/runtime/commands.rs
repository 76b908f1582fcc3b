//! Commands that have been validated, and wait to be handed to hal.

use std::ops::Range;

use smallvec::SmallVec;
use wgt::TextureUses;

use super::{Check, CheckKind, Queries};
use crate::abi::{Extent3D, IndexFormat};
use crate::backend::{BufferToken, Raw, family};
use crate::model::{ColorAttachment, DepthStencilAttachment, Kept, LinearLayout, Region, TimestampWrites, Viewport};
use crate::track::{Buffer, FixupMark, Texture};

/// A run of commands, with the data that does not fit in them. Bundles and command buffers both have one.
#[derive(Default)]
pub struct Commands {
    pub list: Vec<Command>,
    /// Dynamic offsets and immediate data, in the order that the commands take them.
    pub words: Vec<u32>,
    /// The names of debug groups and markers.
    pub text: String,
    /// One for each indirect command and each resolve of timestamps, in order.
    pub checks: Vec<Check>,
}

impl Commands {
    pub fn clear(&mut self) {
        self.list.clear();
        self.words.clear();
        self.text.clear();
        self.checks.clear();
    }

    /// Draws that follow each other, in the list and in their buffer, become one command.
    pub fn draw_indirect(&mut self, check: Check) {
        if let (Some(Command::DrawIndirect { count, .. }), Some(last)) = (self.list.last_mut(), self.checks.last_mut())
            && last.absorb(&check)
        {
            *count = last.count;
        } else {
            let indexed = matches!(check.kind, CheckKind::DrawIndexed { .. });
            self.list.push(Command::DrawIndirect { indexed, count: check.count });
            self.checks.push(check);
        }
    }

    pub fn add_text(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }
}

/// A hal object that is absent if a resource behind it was destroyed first. Such a recording is never emitted.
pub type Optional<F> = Option<Kept<Raw<F>>>;

pub enum Command {
    /// With the offset at which the pipeline wants the depth range, if any.
    SetRenderPipeline(Kept<Raw<family::RenderPipeline>>, Kept<Raw<family::PipelineLayout>>, Option<u32>),
    SetComputePipeline(Kept<Raw<family::ComputePipeline>>, Kept<Raw<family::PipelineLayout>>),
    SetBindGroup {
        index: u32,
        offsets: u32,
        group: Kept<Option<Raw<family::BindGroup>>>,
    },
    SetImmediates {
        words: u32,
    },
    SetVertexBuffer {
        slot: u32,
        buffer: BufferToken,
        offset: u64,
        size: u64,
    },
    SetIndexBuffer {
        format: IndexFormat,
        buffer: BufferToken,
        offset: u64,
        size: u64,
    },
    Draw {
        vertices: u32,
        instances: u32,
        first_vertex: u32,
        first_instance: u32,
    },
    DrawIndexed {
        indices: u32,
        instances: u32,
        first_index: u32,
        base_vertex: i32,
        first_instance: u32,
    },
    DrawIndirect {
        indexed: bool,
        count: u32,
    },
    Dispatch([u32; 3]),
    DispatchIndirect,
    ExecuteBundle(Kept<Commands>),
    SetViewport(Viewport),
    SetScissor([u32; 4]),
    SetBlendConstant([f32; 4]),
    SetStencilReference(u32),
    BeginQuery(Kept<Raw<family::QuerySet>>, u32),
    EndQuery(Kept<Raw<family::QuerySet>>, u32),
    PushDebugGroup(Range<usize>),
    PopDebugGroup,
    InsertDebugMarker(Range<usize>),
    /// Runs the fixups that have not run yet, up to a mark.
    Fix(FixupMark),
    /// Takes the next [`Step`].
    Step,
    EndRenderPass,
    EndComputePass,
}

const _: () = assert!(size_of::<Command>() <= 32, "two commands fit in a cache line");

/// A command that comes between passes. These are large and few, so they have a list of their own.
pub enum Step {
    BeginRenderPass(Box<RenderPass>),
    BeginComputePass {
        label: Range<usize>,
        timestamps: Option<Timestamps>,
    },
    /// Runs the checks that have not run yet, up to this count.
    Check(usize),
    /// Stores the results of the next check, which is of timestamps.
    StoreTimestamps {
        size: u64,
        destination: Kept<Buffer>,
        offset: u64,
    },
    WriteTimestamp(Kept<Raw<family::QuerySet>>, u32),
    ResetQueries(Kept<Raw<family::QuerySet>>, Range<u32>),
    ResolveQueries {
        set: Kept<Queries>,
        range: Range<u32>,
        destination: Kept<Buffer>,
        offset: u64,
    },
    ClearBuffer(Kept<Buffer>, Range<u64>),
    CopyBuffer {
        source: (Kept<Buffer>, u64),
        destination: (Kept<Buffer>, u64),
        size: u64,
    },
    CopyToTexture(TexelCopy),
    CopyFromTexture(TexelCopy),
    CopyTexture {
        source: (Kept<Texture>, Region),
        destination: (Kept<Texture>, Region),
    },
}

pub type Timestamps = TimestampWrites<Kept<Raw<family::QuerySet>>>;

pub struct TexelCopy {
    pub buffer: Kept<Buffer>,
    pub layout: LinearLayout,
    pub texture: Kept<Texture>,
    pub region: Region,
}

pub struct RenderPass {
    pub label: Range<usize>,
    pub size: Extent3D,
    pub sample_count: u32,
    pub colors: SmallVec<[Option<ColorAttachment<Optional<family::TextureView>>>; 2]>,
    pub depth_stencil: Option<(DepthStencilAttachment<Optional<family::TextureView>>, TextureUses)>,
    pub occlusion_query_set: Optional<family::QuerySet>,
    pub timestamps: Option<Timestamps>,
    /// What must run first. It is known only once the pass has ended.
    pub fixups: FixupMark,
    pub checks: usize,
    pub resets: Vec<(Kept<Raw<family::QuerySet>>, Range<u32>)>,
}

impl RenderPass {
    pub fn new(size: Extent3D, sample_count: u32) -> Self {
        Self {
            label: 0..0,
            size,
            sample_count,
            colors: SmallVec::new(),
            depth_stencil: None,
            occlusion_query_set: None,
            timestamps: None,
            fixups: FixupMark::default(),
            checks: 0,
            resets: Vec::new(),
        }
    }
}
