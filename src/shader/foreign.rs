//! Languages other than WGSL, through naga's front ends.

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use super::{Code, Compilation, Message, Module, Settings, Stage, reflect};
use crate::abi::{CompilationMessageType, FeatureName, ShaderStage};
use crate::model::{Checks, Features, Result, flag_names, invalid};

pub struct Foreign {
    ir: naga::Module,
    info: ModuleInfo,
}

/// Needs a large stack.
pub fn compile_spirv(words: &[u32], settings: Settings) -> Compilation {
    let options = naga::front::spv::Options { adjust_coordinate_space: false, ..Default::default() };
    // The parser trusts its input in places, and a malformed module is the caller's error, not a reason to lose the
    // device.
    let parsed = std::panic::catch_unwind(|| naga::front::spv::Frontend::new(words.iter().copied(), &options).parse());
    let parsed = match parsed {
        Ok(Ok(ir)) if ir.entry_points.is_empty() => Err("the SPIR-V module has no entry point".to_owned()),
        Ok(parsed) => parsed.map_err(|error| causes(&error)),
        Err(_) => Err("the SPIR-V module is malformed".to_owned()),
    };
    check("shader/spirv", parsed, settings)
}

/// Needs a large stack.
pub fn compile_glsl(text: &str, stage: ShaderStage, defines: &[(String, String)], settings: Settings) -> Compilation {
    let parse = || {
        let stage = match stage {
            ShaderStage::VERTEX => naga::ShaderStage::Vertex,
            ShaderStage::FRAGMENT => naga::ShaderStage::Fragment,
            ShaderStage::COMPUTE => naga::ShaderStage::Compute,
            _ => return Err(format!("the stage is {}, but must be exactly one", flag_names(stage))),
        };
        let (options, text) = (
            naga::front::glsl::Options { stage, defines: defines.iter().cloned().collect() },
            text.trim_start_matches('\u{feff}'),
        );
        naga::front::glsl::Frontend::default().parse(&options, text).map_err(|errors| errors.emit_to_string(text))
    };
    let parsed = std::panic::catch_unwind(parse).unwrap_or_else(|_| Err("the GLSL is malformed".to_owned()));
    check("shader/glsl", parsed, settings)
}

/// Validates and reflects what a front end has made. Any failure falls under `rule`.
fn check(rule: &'static str, parsed: std::result::Result<naga::Module, String>, settings: Settings) -> Compilation {
    let mut validator = Validator::new(ValidationFlags::all(), capabilities(settings.features));
    match parsed.and_then(|ir| Ok(Foreign { info: validator.validate(&ir).map_err(|error| causes(&*error))?, ir })) {
        Ok(code) => {
            let result = reflect::interface(&code.ir, &code.info).map(|interface| Module {
                interface,
                code: Code::Foreign(Box::new(code)),
                checks: settings.checks,
            });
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
    pub fn specialize(&self, entry_point: &str, constants: &[(String, f64)], checks: Checks) -> Result<Stage> {
        let original = self.ir.entry_points.iter().find(|candidate| candidate.name == entry_point);
        let selected = original.map(|original| (original.stage, original.name.as_str()));
        let constants = constants.iter().cloned().collect();
        let (ir, info) = naga::back::pipeline_constants::process_overrides(&self.ir, &self.info, selected, &constants)
            .map_err(|error| invalid!("pipeline/overrides", "{}", causes(&error)))?;
        let index = ir.entry_points.iter().position(|candidate| candidate.name == entry_point).unwrap_or_default();
        Ok(Stage {
            entry_point: entry_point.to_owned(),
            checks,
            workgroup_size: ir.entry_points[index].workgroup_size,
            workgroup_bytes: reflect::workgroup_bytes(&ir, info.get_entry_point(index)),
            indices_per_workgroup: 0,
            ir: ir.into_owned(),
            info: info.into_owned(),
        })
    }
}
