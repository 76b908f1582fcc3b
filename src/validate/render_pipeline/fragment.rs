//! A render pipeline's targets and blending, against its fragment shader's outputs.

use crate::abi::{BlendFactor, BlendOperation, FeatureName};
use crate::model::{Abilities, Aspects, BlendComponent, ColorTarget, DeviceInfo, RenderState, Result, ensure};
use crate::shader::Varyings;
use crate::validate::{abilities, enabled, known_flags};

pub fn outputs(device: &DeviceInfo, state: &RenderState, outputs: &Varyings) -> Result {
    let limit = device.limits.max_color_attachments;
    for location in outputs.user.iter().map(|output| output.location) {
        ensure!(
            location < limit,
            "fragment/location-limit",
            "the shader writes location {location}, which is not below maxColorAttachments ({limit})."
        );
    }
    for (index, target) in state.targets.iter().enumerate() {
        let checked =
            target.as_ref().map_or(Ok(()), |target| color_target(device, state, index as u32, target, outputs));
        checked.map_err(|error| error.within(format_args!("fragment.targets[{index}]")))?;
    }
    ensure!(
        !(state.alpha_to_coverage && outputs.builtins.contains(&naga::BuiltIn::SampleMask)),
        "fragment/sample-mask",
        "a shader that writes sample_mask cannot be used with alphaToCoverageEnabled."
    );
    ensure!(
        !outputs.builtins.contains(&naga::BuiltIn::FragDepth)
            || state.depth_stencil.as_ref().is_some_and(|state| state.format.info().aspects.contains(Aspects::DEPTH)),
        "fragment/frag-depth",
        "the shader writes frag_depth, but the pipeline has no depth attachment."
    );
    Ok(())
}

fn color_target(
    device: &DeviceInfo,
    state: &RenderState,
    index: u32,
    target: &ColorTarget,
    outputs: &Varyings,
) -> Result {
    use BlendFactor::*;
    let (format, info) = (target.format, target.format.info());
    known_flags("writeMask", target.write_mask)?;
    let mut reads_alpha = false;
    if let Some(blend @ [color, _]) = target.blend {
        ensure!(abilities(device, format)?.contains(Abilities::BLEND), "blend/format", "{format:?} is not blendable.");
        blend.iter().try_for_each(blend_component)?;
        let mut factors = blend.iter().flat_map(|component| [component.source, component.destination]);
        if let Some(factor) =
            factors.find(|factor| matches!(factor, Src1 | OneMinusSrc1 | Src1Alpha | OneMinusSrc1Alpha))
        {
            enabled(device, FeatureName::DualSourceBlending, format_args!("the blend factor {factor:?}"))?;
            ensure!(
                state.targets.len() == 1,
                "blend/dual-source-targets",
                "the blend factor {factor:?} allows only one target."
            );
            ensure!(
                outputs.user.iter().any(|output| output.blend_src == Some(1)),
                "blend/dual-source-output",
                "the blend factor {factor:?} needs a shader output with @blend_src(1)."
            );
        }
        let of_alpha =
            |factor| matches!(factor, SrcAlpha | OneMinusSrcAlpha | SrcAlphaSaturated | Src1Alpha | OneMinusSrc1Alpha);
        reads_alpha = of_alpha(color.source) || of_alpha(color.destination);
    }
    let Some(output) = outputs.user.iter().find(|output| output.location == index) else {
        ensure!(
            target.write_mask.is_empty(),
            "fragment/missing-output",
            "the shader does not write location {index}, so writeMask must be None."
        );
        return Ok(());
    };
    let (scalar, components) = (output.scalar, output.components);
    ensure!(
        info.numeric == scalar.into() && components >= info.components,
        "fragment/output-type",
        "the shader writes {components} components of {scalar:?}, which cannot fill {format:?}."
    );
    ensure!(
        !reads_alpha || components == 4,
        "blend/missing-alpha",
        "blending reads the source's alpha, but the shader writes {components} components."
    );
    Ok(())
}

fn blend_component(&BlendComponent { operation, source, destination }: &BlendComponent) -> Result {
    ensure!(
        !matches!(operation, BlendOperation::Min | BlendOperation::Max)
            || [source, destination] == [BlendFactor::One; 2],
        "blend/min-max-factors",
        "the operation {operation:?} needs both factors to be One, not {source:?} and {destination:?}."
    );
    Ok(())
}
