//! Shader modules.

use std::any::Any;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Invalid, object};
use crate::abi::CompilationMessageType;
use crate::model::{Checks, DeviceInfo, Error, Identity, Kind, Result, invalid};
use crate::runtime::{Context, span};
use crate::shader::{Compilation, Message, Settings, Source};
use crate::validate::stage::ModuleInfo;

pub struct ShaderModule {
    info: ModuleInfo,
    /// What its hints have built, kept for the pipelines that are to come.
    pub(super) prepared: Mutex<Vec<Box<dyn Any + Send>>>,
    context: Arc<Context>,
}

object!(ShaderModule, ModuleInfo, info);

impl ShaderModule {
    /// A module that fails to compile is invalid, but still has messages to give. `trusted` are the checks that it
    /// does without.
    pub fn compile(
        context: &Arc<Context>,
        label: &str,
        source: Source,
        source_map: Option<&str>,
        trusted: Checks,
    ) -> Result<Self> {
        let _span = span("compile shader module", label);
        let DeviceInfo { features, checks, lenient, .. } = context.info;
        let compilation =
            context.compiler.compile(source, Settings { features, checks: checks - trusted, lenient, source_map })?;
        compilation.notices.iter().for_each(|(level, text)| context.log(*level, text));
        Ok(Self::new(context, label, compilation))
    }

    /// An invalid module whose compilation info has these errors.
    pub fn failed(context: &Arc<Context>, label: &str, errors: Option<String>) -> Self {
        let message = |text| Message { severity: CompilationMessageType::Error, text, position: None };
        let (result, messages) = (Err(invalid!("object/invalid", "the module is invalid.")), errors.map(message));
        Self::new(
            context,
            label,
            Arc::new(Compilation { result, messages: Vec::from_iter(messages), notices: Vec::new() }),
        )
    }

    fn new(context: &Arc<Context>, label: &str, compilation: Arc<Compilation>) -> Self {
        let id = match compilation.result {
            Ok(_) => context.info.identity(Kind::ShaderModule, label),
            Err(_) => Identity::invalid(Kind::ShaderModule, label),
        };
        Self { info: ModuleInfo { id, compilation }, prepared: Default::default(), context: Arc::clone(context) }
    }

    pub fn error(&self) -> Option<Error> {
        self.compilation.result.as_ref().err().cloned()
    }
}

impl Invalid for ShaderModule {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        Self::failed(context, label, None)
    }
}
