//! Render passes: attachments, queries, bundles, and the state that a bundle cannot set. A pass is one usage scope.

use rustc_hash::FxHashSet;

use super::attachments::{self, FollowUp, STENCIL_BITS};
use super::statistics::Statistics;
use super::{CommandEncoder, Draws, Encoder, Open, Output, RenderBundle};
use crate::abi::{Color, Extent3D};
use crate::model::{Kept, Kind, Ref, RenderPassDescriptor, Result, TimestampWrites, Viewport, ensure, invalid};
use crate::object::{Object, QuerySet, TextureView};
use crate::runtime::{self, Command, Context, Queries, Step};
use crate::validate;

pub type RenderPassEncoder = Encoder<RenderPass>;
pub type PassDescriptor<'a> = RenderPassDescriptor<Ref<'a, TextureView>, Ref<'a, QuerySet>>;

pub struct RenderPass {
    pub draws: Draws,
    size: Extent3D,
    max_draw_count: u64,
    /// The step that began the pass.
    begin: usize,
    occlusion: Option<Occlusion>,
    statistics: Statistics,
    /// All the queries that the pass writes.
    queries: Vec<(Kept<Queries>, u32)>,
    follow_ups: Vec<FollowUp>,
}

struct Occlusion {
    set: Kept<QuerySet>,
    queries: Kept<Queries>,
    active: Option<u32>,
    written: FxHashSet<u32>,
}

impl Open for RenderPass {
    const KIND: Kind = Kind::RenderPassEncoder;

    fn output(&mut self) -> &mut Output {
        &mut self.draws.output
    }
}

impl RenderPassEncoder {
    /// # Safety
    /// No other thread is using the encoder.
    pub unsafe fn begin(
        encoder: Ref<CommandEncoder>,
        call: &'static str,
        label: &str,
        desc: Result<PassDescriptor>,
    ) -> Self {
        // SAFETY: as promised by the caller.
        unsafe {
            CommandEncoder::begin_pass(encoder, call, label, |output, context| {
                RenderPass::begin(output, context, label, &desc?)
            })
        }
    }

    /// # Safety
    /// No other thread is using the pass or its encoder.
    pub unsafe fn end(&self, call: &'static str) -> Result {
        // SAFETY: as promised by the caller.
        unsafe { self.end_pass(call, |pass| pass.end(self.context())) }
    }
}

impl RenderPass {
    fn begin(mut output: Output, context: &Context, label: &str, desc: &PassDescriptor) -> Result<Self> {
        let (targets, size) = *validate::pass::begin(&context.info, desc)?;
        let mut native = runtime::RenderPass::new(size, targets.layout.sample_count);
        native.label = output.label(context, label);
        let (recording, mut follow_ups, mut queries) = (&mut *output.recording, Vec::new(), Vec::new());
        for color in &desc.colors {
            native
                .colors
                .push(color.as_ref().map(|color| attachments::color(recording, color, &mut follow_ups)).transpose()?);
        }
        native.depth_stencil = desc
            .depth_stencil
            .as_ref()
            .map(|attachment| attachments::depth_stencil(recording, attachment))
            .transpose()?;
        native.timestamps = desc.timestamp_writes.map(|TimestampWrites { query_set, beginning, end }| {
            let set = QuerySet::keep(query_set, &mut recording.tracker);
            queries.extend([beginning, end].into_iter().flatten().map(|index| (set, index)));
            TimestampWrites { query_set: set.map(|set| &set.raw), beginning, end }
        });
        let occlusion = desc.occlusion_query_set.map(|set| Occlusion {
            queries: QuerySet::keep(set, &mut recording.tracker),
            // SAFETY: the recording keeps the set, as of the line above.
            set: unsafe { Kept::new(set.get()) },
            active: None,
            written: FxHashSet::default(),
        });
        native.occlusion_query_set = occlusion.as_ref().map(|occlusion| occlusion.queries.map(|set| &set.raw));
        let begin = recording.step(Step::BeginRenderPass(Box::new(native)));
        Ok(Self {
            draws: Draws::new(output, targets),
            size,
            max_draw_count: desc.max_draw_count,
            begin,
            occlusion,
            statistics: Statistics::default(),
            queries,
            follow_ups,
        })
    }

    fn end(mut self, context: &Context) -> Result<Output> {
        let (count, limit) = (self.draws.count, self.max_draw_count);
        ensure!(
            count <= limit,
            "render-pass/max-draw-count",
            "the pass has {count} draws, which is more than maxDrawCount ({limit})."
        );
        if let Some(index) = self.occlusion.and_then(|occlusion| occlusion.active) {
            return Err(invalid!("occlusion/active", "occlusion query {index} has not ended."));
        }
        self.statistics.none_active()?;
        let recording = &mut self.draws.output.recording;
        recording.end_render_pass(self.begin, &mut self.queries);
        // That has sorted them. A query can be reset only between passes.
        if let Some([(set, index), _]) = self.queries.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(validate::query::repeated(&set.results.info.id, *index));
        }
        self.follow_ups.into_iter().try_for_each(|follow_up| follow_up.record(&context.gpu, recording))?;
        Ok(self.draws.output)
    }

    fn push(&mut self, command: Command) -> Result {
        self.draws.output.recording.push(command);
        Ok(())
    }

    pub fn set_viewport(&mut self, context: &Context, viewport: Viewport) -> Result {
        validate::pass::viewport(&context.info, &viewport)?;
        // Vulkan needs a width. A viewport with no height is as empty.
        let viewport = if viewport.width == 0.0 { Viewport { width: 1.0, height: 0.0, ..viewport } } else { viewport };
        self.push(Command::SetViewport(viewport))
    }

    pub fn set_scissor(&mut self, rectangle: [u32; 4]) -> Result {
        validate::pass::scissor(self.size, rectangle)?;
        self.push(Command::SetScissor(rectangle))
    }

    pub fn set_blend_constant(&mut self, color: &Color) -> Result {
        validate::pass::blend_constant(color)?;
        self.push(Command::SetBlendConstant([color.r, color.g, color.b, color.a].map(|value| value as f32)))
    }

    pub fn set_stencil_reference(&mut self, reference: u32) -> Result {
        self.push(Command::SetStencilReference(reference & STENCIL_BITS))
    }

    pub fn begin_occlusion_query(&mut self, index: u32) -> Result {
        let occlusion = self
            .occlusion
            .as_mut()
            .ok_or_else(|| invalid!("occlusion/no-query-set", "the pass has no occlusionQuerySet."))?;
        validate::query::index(&occlusion.set, index)?;
        if let Some(active) = occlusion.active.replace(index) {
            return Err(invalid!("occlusion/active", "occlusion query {active} has not ended."));
        }
        ensure!(
            occlusion.written.insert(index),
            "occlusion/repeated",
            "query {index} has already been written in this pass."
        );
        let queries = occlusion.queries;
        self.queries.push((queries, index));
        self.push(Command::BeginQuery(queries.map(|set| &set.raw), index))
    }

    pub fn end_occlusion_query(&mut self) -> Result {
        let active = self.occlusion.as_mut().and_then(|occlusion| Some((occlusion.queries, occlusion.active.take()?)));
        let (queries, index) =
            active.ok_or_else(|| invalid!("occlusion/not-active", "no occlusion query is active."))?;
        self.push(Command::EndQuery(queries.map(|set| &set.raw), index))
    }

    pub fn write_timestamp(&mut self, context: &Context, set: Ref<QuerySet>, index: u32) -> Result {
        validate::query::timestamp_in_pass(&context.info, &set, index)?;
        let recording = &mut self.draws.output.recording;
        let queries = QuerySet::keep(set, &mut recording.tracker);
        self.queries.push((queries, index));
        recording.step(Step::WriteTimestamp(queries.map(|set| &set.raw), index));
        Ok(())
    }

    pub fn begin_statistics(&mut self, context: &Context, set: Ref<QuerySet>, index: u32) -> Result {
        let (queries, begin) = self.statistics.begin(context, &mut self.draws.output.recording, set, index)?;
        self.queries.push((queries, index));
        self.push(begin)
    }

    pub fn end_statistics(&mut self) -> Result {
        self.statistics.end(&mut self.draws.output.recording)
    }

    pub fn execute_bundles<'a>(
        &mut self,
        context: &Context,
        bundles: impl Iterator<Item = Result<Ref<'a, RenderBundle>>>,
    ) -> Result {
        for bundle in bundles {
            let (bundle, draws) = (bundle?, &mut self.draws);
            validate::usable(&context.info, &bundle.id)?;
            let (layout, read_only) = (&bundle.targets.layout, bundle.targets.read_only);
            validate::pass::fits_targets(&draws.targets, &bundle.id, layout, !read_only.depth, !read_only.stencil)?;
            let recording = &mut draws.output.recording;
            let (kept, first) = recording.tracker.keep(bundle, bundle.slot.index);
            if first {
                recording
                    .tracker
                    .use_all(&bundle.buffers, &bundle.textures)
                    .map_err(|error| error.within(&bundle.id))?;
            }
            recording.commands.checks.extend_from_slice(&bundle.recording.commands.checks);
            recording.push(Command::ExecuteBundle(kept.map(|bundle| &bundle.recording.commands)));
            recording.has_bundles = true;
            draws.count += bundle.draw_count;
        }
        self.draws.reset();
        Ok(())
    }
}
