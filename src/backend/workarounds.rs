//! Gaps in particular backends and drivers that the layers above steer round.

/// The bytes of immediate data that hold the viewport's depth range.
pub const DEPTH_RANGE_SIZE: u32 = 8;

#[derive(Clone, Copy)]
pub struct Workarounds {
    /// An indexed indirect draw ignores the offset that its index buffer was bound with.
    pub indirect_ignores_index_offset: bool,
    /// A resolve goes to the first mip level and layer of its target, whichever the view has.
    pub resolves_to_first_subresource: bool,
    /// Beginning a query crashes if the command buffer has had immediate data but not a pipeline of each kind.
    pub queries_need_a_pipeline: bool,
    /// The bytes after each layout's immediate data, for shaders that must clamp their depth themselves.
    pub reserved_immediates: u32,
}

impl Workarounds {
    pub(super) fn new(info: &wgt::AdapterInfo) -> Self {
        // These faults were seen in lavapipe 22 and are gone in 26; the versions between are untested.
        let mesa_version =
            info.driver_info.strip_prefix("Mesa ").and_then(|version| version.split('.').next()?.parse::<u32>().ok());
        let old_lavapipe = info.driver == "llvmpipe" && mesa_version.is_some_and(|major| major < 26);
        Self {
            indirect_ignores_index_offset: old_lavapipe,
            resolves_to_first_subresource: old_lavapipe,
            queries_need_a_pipeline: old_lavapipe,
            reserved_immediates: if info.backend == wgt::Backend::Vulkan { DEPTH_RANGE_SIZE } else { 0 },
        }
    }
}
