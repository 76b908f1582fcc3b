//! Languages other than WGSL, through naga's front ends.

mod extent;
mod glsl;
mod reflect;
mod rules;
mod spirv;

use std::panic::UnwindSafe;

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use super::{Code, Compilation, EntryPoint, Message, Parsed, Settings, Stage};
use crate::abi::{CompilationMessageType, FeatureName, ShaderStage};
use crate::model::{Checks, Digest, Features, Result, flag_names, invalid};

type Verdict = std::result::Result<(), String>;

pub struct Foreign {
    ir: naga::Module,
    info: ModuleInfo,
}

/// Needs a large stack.
pub fn compile_spirv(words: &[u32], settings: Settings) -> Parsed {
    check("shader/spirv", || spirv::parse(words), settings)
}

/// Needs a large stack.
pub fn compile_glsl(text: &str, stage: ShaderStage, defines: &[(String, String)], settings: Settings) -> Parsed {
    let stage = naga_stage(stage).ok_or_else(|| format!("the stage is {}, but must be exactly one", flag_names(stage)));
    check("shader/glsl", || glsl::parse(text, stage?, defines), settings)
}

fn naga_stage(stage: ShaderStage) -> Option<naga::ShaderStage> {
    match stage {
        ShaderStage::VERTEX => Some(naga::ShaderStage::Vertex),
        ShaderStage::FRAGMENT => Some(naga::ShaderStage::Fragment),
        ShaderStage::COMPUTE => Some(naga::ShaderStage::Compute),
        _ => None,
    }
}

/// Validates and reflects what a front end makes. Any failure falls under `rule`.
fn check(
    rule: &'static str,
    parse: impl FnOnce() -> std::result::Result<naga::Module, String> + UnwindSafe,
    settings: Settings,
) -> Parsed {
    // naga trusts its input in places, and a malformed module is the caller's error, not a reason to lose the device.
    let checked = std::panic::catch_unwind(|| {
        let (mut ir, mut validator) =
            (parse()?, Validator::new(ValidationFlags::all(), capabilities(settings.features)));
        rules::statements(&mut ir)?;
        let info = validator.validate(&ir).map_err(|error| causes(&*error))?;
        rules::check(&ir, &info).map(|()| Foreign { ir, info })
    });
    match checked.unwrap_or_else(|_| Err("the module is malformed".to_owned())) {
        Ok(code) => {
            let result =
                reflect::interface(&code.ir, &code.info).map(|interface| (interface, Code::Foreign(Box::new(code))));
            Compilation { result, messages: Vec::new(), notices: Vec::new() }
        }
        Err(text) => Compilation {
            result: Err(invalid!(rule, "{text}")),
            messages: vec![Message { severity: CompilationMessageType::Error, text, position: None }],
            notices: Vec::new(),
        },
    }
}

fn causes(error: &dyn std::error::Error) -> String {
    let chain: Vec<_> =
        std::iter::successors(Some(error), |error| (*error).source()).map(ToString::to_string).collect();
    chain.join(": ")
}

fn capabilities(features: Features) -> Capabilities {
    let always = Capabilities::default() | Capabilities::IMMEDIATES | Capabilities::STORAGE_TEXTURE_16BIT_NORM_FORMATS;
    [
        (FeatureName::ShaderF16, Capabilities::SHADER_FLOAT16),
        (FeatureName::Subgroups, Capabilities::SUBGROUP),
        (FeatureName::ClipDistances, Capabilities::CLIP_DISTANCES),
        (FeatureName::DualSourceBlending, Capabilities::DUAL_SOURCE_BLENDING),
        (FeatureName::PrimitiveIndex, Capabilities::PRIMITIVE_INDEX),
    ]
    .into_iter()
    .filter(|&(feature, _)| features.has(feature))
    .fold(always, |all, (_, capability)| all | capability)
}

impl Foreign {
    pub fn specialize(
        &self,
        entry_point: &EntryPoint,
        constants: &[(String, f64)],
        checks: Checks,
        digest: Digest,
    ) -> Result<Stage> {
        // naga leaves out the other entry points.
        let selected = naga_stage(entry_point.stage).map(|stage| (stage, entry_point.name.as_str()));
        let constants = constants.iter().cloned().collect();
        let (ir, info) = naga::back::pipeline_constants::process_overrides(&self.ir, &self.info, selected, &constants)
            .map_err(|error| invalid!("pipeline/overrides", "{}", causes(&error)))?;
        Ok(Stage {
            checks,
            digest,
            workgroup_size: ir.entry_points[0].workgroup_size,
            workgroup_bytes: reflect::workgroup_bytes(&ir, info.get_entry_point(0)),
            indices_per_workgroup: 0,
            ir: ir.into_owned(),
            info: info.into_owned(),
        })
    }
}
