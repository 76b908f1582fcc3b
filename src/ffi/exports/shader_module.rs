//! The functions of `WGPUShaderModule`.

use crate::ffi::prelude::*;

/// Passes the module's errors, warnings and notes to the callback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuShaderModuleGetCompilationInfo(
    shader_module: abi::ShaderModule,
    callback_info: abi::CompilationInfoCallbackInfo,
) -> abi::Future {
    query(shader_module, "wgpuShaderModuleGetCompilationInfo", |module| {
        let callback = callbacks::compilation_info(callback_info)?;
        Ok(abi::Future { id: module.context().events.ready(callback, Arc::clone(&module.compilation)) })
    })
}

/// Names the shader module in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuShaderModuleSetLabel(shader_module: abi::ShaderModule, label: abi::StringView) {
    set_label(shader_module, "wgpuShaderModuleSetLabel", label)
}

/// Takes one more reference to the shader module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuShaderModuleAddRef(shader_module: abi::ShaderModule) {
    add_ref(shader_module)
}

/// Gives up one reference to the shader module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuShaderModuleRelease(shader_module: abi::ShaderModule) {
    release(shader_module)
}
