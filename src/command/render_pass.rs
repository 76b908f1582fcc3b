//! Render passes: attachments, queries, bundles, and the state that a bundle cannot set. A pass is one usage scope.

use rustc_hash::FxHashSet;
use smallvec::smallvec;
use wgt::TextureUses;

use super::{CommandEncoder, Draws, Encoder, Open, Output, RenderBundle};
use crate::abi::{Color, Extent3D, StoreOp};
use crate::backend::family;
use crate::model::{
    Aspects, ColorAttachment, DepthStencilAttachment, Kept, Kind, Ops, Ref, RenderPassDescriptor, Result,
    TimestampWrites, Viewport, ensure, invalid,
};
use crate::object::{QuerySet, TextureView};
use crate::runtime::{self, Command, Context, Optional, Queries, Recording, Step};
use crate::track::{Access, TextureUse};
use crate::validate;

pub type RenderPassEncoder = Encoder<RenderPass>;
pub type PassDescriptor<'a> = RenderPassDescriptor<Ref<'a, TextureView>, Ref<'a, QuerySet>>;
type RawView = Optional<family::TextureView>;

pub struct RenderPass {
    pub draws: Draws,
    size: Extent3D,
    max_draw_count: u64,
    /// The step that began the pass.
    begin: usize,
    occlusion: Option<Occlusion>,
    /// All the queries that the pass writes.
    queries: Vec<(Kept<Queries>, u32)>,
    /// Slices of 3D textures to clear afterwards. They are parts of a subresource, so they cannot wait to be zeroed.
    discarded_slices: Vec<(TextureUse, RawView, u32)>,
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
        unsafe { self.end_pass(call, RenderPass::end) }
    }
}

fn attach(recording: &mut Recording, view: &TextureView, access: Access) -> Result<TextureUse> {
    let used = TextureUse::new(recording.tracker.keep_texture(Ref::new(view.texture())), view.shape.range, access);
    recording.tracker.use_texture(&used).map(|()| used)
}

fn attach_color(
    recording: &mut Recording,
    color: &ColorAttachment<Ref<TextureView>>,
    discarded_slices: &mut Vec<(TextureUse, RawView, u32)>,
) -> Result<ColorAttachment<RawView>> {
    let ColorAttachment { view, depth_slice, resolve_target, ops, clear_value } = *color;
    let tracked_as = if depth_slice.is_some() { Ops::KEEP } else { ops };
    let used = attach(recording, &view, Access::attachment(TextureUses::COLOR_TARGET, Aspects::COLOR, tracked_as))?;
    discarded_slices.extend(depth_slice.filter(|_| ops.store == StoreOp::Discard).map(|slice| (used, view.raw, slice)));
    if let Some(target) = resolve_target {
        attach(recording, &target, Access::overwrite(TextureUses::COLOR_TARGET, Aspects::COLOR))?;
    }
    Ok(ColorAttachment {
        view: view.raw,
        depth_slice,
        resolve_target: resolve_target.map(|target| target.raw),
        ops,
        clear_value,
    })
}

fn attach_depth_stencil(
    recording: &mut Recording,
    attachment: &DepthStencilAttachment<Ref<TextureView>>,
) -> Result<(DepthStencilAttachment<RawView>, TextureUses)> {
    let DepthStencilAttachment { view, depth, stencil, depth_clear_value, stencil_clear_value, read_only } =
        *attachment;
    let aspects = view.shape.aspects;
    // Backends have no layouts for one aspect alone, so an aspect that is missing follows the other.
    let writes = |aspect, ops: Ops, other: Ops| (if aspects.contains(aspect) { ops } else { other }) != Ops::ABSENT;
    let depth_use =
        if writes(Aspects::DEPTH, depth, stencil) { TextureUses::DEPTH_WRITE } else { TextureUses::DEPTH_READ };
    let stencil_use =
        if writes(Aspects::STENCIL, stencil, depth) { TextureUses::STENCIL_WRITE } else { TextureUses::STENCIL_READ };
    let access = Access::attachment(depth_use, aspects & Aspects::DEPTH, depth).with(Access::attachment(
        stencil_use,
        aspects & Aspects::STENCIL,
        stencil,
    ));
    attach(recording, &view, access)?;
    let depth_clear_value = if depth_clear_value.is_nan() { 0.0 } else { depth_clear_value.clamp(0.0, 1.0) };
    Ok((
        DepthStencilAttachment { view: view.raw, depth, stencil, depth_clear_value, stencil_clear_value, read_only },
        access.uses,
    ))
}

impl RenderPass {
    fn begin(mut output: Output, context: &Context, label: &str, desc: &PassDescriptor) -> Result<Self> {
        let (targets, size) = *validate::pass::begin(&context.info, desc)?;
        let mut native = runtime::RenderPass::new(size, targets.layout.sample_count);
        native.label = output.label(context, label);
        let (recording, mut discarded_slices, mut queries) = (&mut *output.recording, Vec::new(), Vec::new());
        for color in &desc.colors {
            native
                .colors
                .push(color.as_ref().map(|color| attach_color(recording, color, &mut discarded_slices)).transpose()?);
        }
        native.depth_stencil =
            desc.depth_stencil.as_ref().map(|attachment| attach_depth_stencil(recording, attachment)).transpose()?;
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
            queries,
            discarded_slices,
        })
    }

    fn end(mut self) -> Result<Output> {
        let (count, limit) = (self.draws.count, self.max_draw_count);
        ensure!(
            count <= limit,
            "render-pass/max-draw-count",
            "the pass has {count} draws, which is more than maxDrawCount ({limit})."
        );
        if let Some(index) = self.occlusion.and_then(|occlusion| occlusion.active) {
            return Err(invalid!("occlusion/active", "occlusion query {index} has not ended."));
        }
        let recording = &mut self.draws.output.recording;
        recording.end_render_pass(self.begin, &mut self.queries);
        for (used, view, slice) in self.discarded_slices {
            let mut clear = runtime::RenderPass::new(self.size, 1);
            let clear_value = Color::default();
            clear.colors = smallvec![Some(ColorAttachment {
                view,
                depth_slice: Some(slice),
                resolve_target: None,
                ops: Ops::CLEAR,
                clear_value
            })];
            recording.tracker.use_texture(&used)?;
            let begin = recording.step(Step::BeginRenderPass(Box::new(clear)));
            recording.end_render_pass(begin, &mut []);
        }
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
        self.push(Command::SetStencilReference(reference))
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
