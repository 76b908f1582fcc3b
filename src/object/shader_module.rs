//! Shader modules.

use std::sync::Arc;

use super::{Invalid, object};
use crate::model::{Error, Identity, Kind};
use crate::runtime::Context;
use crate::shader::{self, Message, Source};
use crate::validate::stage::ModuleInfo;

pub struct ShaderModule {
    info: ModuleInfo,
    pub messages: Arc<[Message]>,
    context: Arc<Context>,
}

object!(ShaderModule, ModuleInfo, info);

impl ShaderModule {
    /// A module that fails to compile comes with the error, as it still has messages to give.
    pub fn compile(
        context: &Arc<Context>,
        label: &str,
        source: Source,
        source_map: Option<&str>,
    ) -> (Self, Option<Error>) {
        let settings = shader::Settings { features: context.info.features, source_map, ..Default::default() };
        let shader::Compilation { result, messages } = shader::compile(source, settings);
        let (info, error) = match result {
            Ok(module) => {
                (ModuleInfo { id: context.info.identity(Kind::ShaderModule, label), compiled: Some(module) }, None)
            }
            Err(error) => {
                (ModuleInfo { id: Identity::invalid(Kind::ShaderModule, label), compiled: None }, Some(error))
            }
        };
        (Self { info, messages: messages.into(), context: Arc::clone(context) }, error)
    }
}

impl Invalid for ShaderModule {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        let info = ModuleInfo { id: Identity::invalid(Kind::ShaderModule, label), compiled: None };
        Self { info, messages: Arc::default(), context: Arc::clone(context) }
    }
}
