//! What naga's validator lets through, but a driver must not see.

use daybreak_wgsl::limits::VARIABLE_BYTES;
use naga::valid::ModuleInfo;
use naga::{AddressSpace, Barrier, ImageClass, ImageDimension, Module, TypeInner};

use super::Verdict;

pub fn check(module: &Module, info: &ModuleInfo) -> Verdict {
    variables(module)?;
    strides(module)?;
    images(module)?;
    workgroup_memory(module, info)
}

/// Mends barriers, and refuses a discard where SPIR-V has no place for one.
pub fn statements(module: &mut Module) -> Verdict {
    use naga::Statement::*;
    let functions = module.functions.iter_mut().map(|(_, function)| function);
    let functions = functions.chain(module.entry_points.iter_mut().map(|entry| &mut entry.function));
    let mut blocks: Vec<_> = functions.map(|function| (&mut function.body, false)).collect();
    while let Some((block, is_continuing)) = blocks.pop() {
        for statement in block.iter_mut() {
            match statement {
                // Vulkan has no subgroup memory, which naga adds to GLSL's `barrier()`, and wants some memory named.
                ControlBarrier(flags) | MemoryBarrier(flags) => {
                    flags.remove(Barrier::SUB_GROUP);
                    flags.set(Barrier::WORK_GROUP, flags.is_empty() || flags.contains(Barrier::WORK_GROUP));
                }
                Kill if is_continuing => return Err("a fragment is discarded between the turns of a loop".to_owned()),
                Block(inner) => blocks.push((inner, is_continuing)),
                If { accept, reject, .. } => blocks.extend([(accept, is_continuing), (reject, is_continuing)]),
                Loop { body, continuing, .. } => blocks.extend([(body, is_continuing), (continuing, true)]),
                Switch { cases, .. } => blocks.extend(cases.iter_mut().map(|case| (&mut case.body, is_continuing))),
                _ => {}
            }
        }
    }
    Ok(())
}

/// Drivers crash on variables that they have no room for.
fn variables(module: &Module) -> Verdict {
    let functions = module.functions.iter().map(|(_, function)| function);
    let functions = functions.chain(module.entry_points.iter().map(|entry| &entry.function));
    let locals = functions.flat_map(|function| function.local_variables.iter().map(|(_, local)| local.ty));
    let private = module.global_variables.iter().filter(|(_, global)| global.space == AddressSpace::Private);
    let types = locals.chain(private.map(|(_, global)| global.ty));
    match types.map(|ty| u64::from(module.types[ty].inner.size(module.to_ctx()))).sum::<u64>() {
        ..=VARIABLE_BYTES => Ok(()),
        _ => Err(format!("the function and private variables take more than {VARIABLE_BYTES} bytes")),
    }
}

/// naga takes an array's stride on trust, and a driver must not see elements that overlap or are misaligned.
fn strides(module: &Module) -> Verdict {
    let mut layouts = naga::proc::Layouter::default();
    layouts.update(module.to_ctx()).map_err(|error| error.to_string())?;
    module.types.iter().try_for_each(|(_, ty)| {
        let TypeInner::Array { base, stride, .. } = ty.inner else { return Ok(()) };
        let naga::proc::TypeLayout { size, alignment } = layouts[base];
        if stride >= size && alignment.is_aligned(stride) {
            Ok(())
        } else {
            Err(format!("an array's stride is {stride}, but its elements have size {size} and alignment {alignment}"))
        }
    })
}

/// Only 2D textures are multisampled, and only those and cubes hold depth.
fn images(module: &Module) -> Verdict {
    module.types.iter().try_for_each(|(_, ty)| match ty.inner {
        TypeInner::Image { dim, class, .. } if dim != ImageDimension::D2 && class.is_multisampled() => {
            Err(format!("a multisampled texture has the dimension {dim:?}"))
        }
        TypeInner::Image {
            dim: dim @ (ImageDimension::D1 | ImageDimension::D3),
            class: ImageClass::Depth { .. },
            ..
        } => Err(format!("a depth texture has the dimension {dim:?}")),
        _ => Ok(()),
    })
}

fn workgroup_memory(module: &Module, info: &ModuleInfo) -> Verdict {
    let shared = module.global_variables.iter().filter(|(_, global)| global.space == AddressSpace::WorkGroup);
    let shared: Vec<_> = shared.map(|(handle, _)| handle).collect();
    module.entry_points.iter().enumerate().try_for_each(|(index, entry)| {
        let uses = info.get_entry_point(index);
        if entry.stage != naga::ShaderStage::Compute && shared.iter().any(|&handle| !uses[handle].is_empty()) {
            return Err(format!("{:?} uses workgroup memory, but is not a compute shader", entry.name));
        }
        Ok(())
    })
}
