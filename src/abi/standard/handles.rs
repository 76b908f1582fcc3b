//! Handles to reference-counted objects.

use crate::abi::macros::handles;

handles! {
    /// One GPU as one backend sees it; the source of devices.
    pub type Adapter = *mut AdapterImpl;
    /// Resources that are bound together for shaders to use.
    pub type BindGroup = *mut BindGroupImpl;
    /// The bindings that a bind group must supply.
    pub type BindGroupLayout = *mut BindGroupLayoutImpl;
    /// A linear block of GPU memory.
    pub type Buffer = *mut BufferImpl;
    /// Finished commands, which can be submitted once.
    pub type CommandBuffer = *mut CommandBufferImpl;
    /// Records copies and passes into a command buffer. One thread may use it at a time.
    pub type CommandEncoder = *mut CommandEncoderImpl;
    /// Records the dispatches of a compute pass. One thread may use it at a time.
    pub type ComputePassEncoder = *mut ComputePassEncoderImpl;
    /// A compiled compute shader and its layout.
    pub type ComputePipeline = *mut ComputePipelineImpl;
    /// A connection to an adapter, through which resources are created.
    pub type Device = *mut DeviceImpl;
    /// An image from outside the API, such as a video frame. The standard has no way to create one.
    pub type ExternalTexture = *mut ExternalTextureImpl;
    /// The root object: it finds adapters, creates surfaces and delivers callbacks.
    pub type Instance = *mut InstanceImpl;
    /// The bind group layouts and immediate data that a pipeline expects.
    pub type PipelineLayout = *mut PipelineLayoutImpl;
    /// Slots that receive occlusion results or timestamps.
    pub type QuerySet = *mut QuerySetImpl;
    /// Runs command buffers and uploads in order.
    pub type Queue = *mut QueueImpl;
    /// Draws that are recorded once and replayed in any compatible render pass.
    pub type RenderBundle = *mut RenderBundleImpl;
    /// Records a render bundle. One thread may use it at a time.
    pub type RenderBundleEncoder = *mut RenderBundleEncoderImpl;
    /// Records the draws of a render pass. One thread may use it at a time.
    pub type RenderPassEncoder = *mut RenderPassEncoderImpl;
    /// Compiled vertex and fragment shaders with their fixed-function state.
    pub type RenderPipeline = *mut RenderPipelineImpl;
    /// The rules by which a shader filters and addresses a texture.
    pub type Sampler = *mut SamplerImpl;
    /// Checked shader code, from which pipelines take their entry points.
    pub type ShaderModule = *mut ShaderModuleImpl;
    /// A window or a layer that can show frames.
    pub type Surface = *mut SurfaceImpl;
    /// An image in GPU memory, with its layers and mip levels.
    pub type Texture = *mut TextureImpl;
    /// A part of a texture, as a shader or a pass sees it.
    pub type TextureView = *mut TextureViewImpl;
}
