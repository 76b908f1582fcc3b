//! Shader modules.

use std::sync::Arc;

use super::{Invalid, object};
use crate::model::{Checks, DeviceInfo, Error, Identity, Kind};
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
    /// A module that fails to compile comes with the error, as it still has messages to give. `trusted` are
    /// the checks that it does without.
    pub fn compile(
        context: &Arc<Context>,
        label: &str,
        source: Source,
        source_map: Option<&str>,
        trusted: Checks,
    ) -> (Self, Option<Error>) {
        let DeviceInfo { features, checks, lenient, .. } = context.info;
        let settings = shader::Settings { features, checks: checks - trusted, lenient, source_map };
        let shader::Compilation { result, messages, notices } = shader::compile(source, settings);
        notices.iter().for_each(|(level, text)| context.log(*level, text));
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

impl ShaderModule {
    /// An invalid module whose compilation info has this error.
    pub fn failed(context: &Arc<Context>, label: &str, text: String) -> Self {
        let message = Message { severity: crate::abi::CompilationMessageType::Error, text, position: None };
        Self { messages: Arc::new([message]), ..Self::invalid(context, label) }
    }
}

impl Invalid for ShaderModule {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        let info = ModuleInfo { id: Identity::invalid(Kind::ShaderModule, label), compiled: None };
        Self { info, messages: Arc::default(), context: Arc::clone(context) }
    }
}
