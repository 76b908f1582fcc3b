//! Creating samplers.

use super::{Checked, finite};
use crate::model::{Result, SamplerDescriptor, ensure};

pub fn create(desc: SamplerDescriptor) -> Result<Checked<SamplerDescriptor>> {
    let (min, max, anisotropy) = (desc.lod_min_clamp, desc.lod_max_clamp, desc.max_anisotropy);
    finite("lodMinClamp", min)?;
    finite("lodMaxClamp", max)?;
    ensure!(
        0.0 <= min && min <= max,
        "sampler/lod-range",
        "lodMinClamp ({min}) must lie between 0 and lodMaxClamp ({max})."
    );
    ensure!(anisotropy >= 1, "sampler/anisotropy", "maxAnisotropy is 0, but must be at least 1.");
    ensure!(
        anisotropy == 1 || desc.linear_filters() == [true; 3],
        "sampler/anisotropy-filter",
        "maxAnisotropy is {anisotropy}, so magFilter, minFilter and mipmapFilter must all be Linear."
    );
    Ok(Checked(desc))
}
