//! Starting the backends, each on first use.

use std::sync::{Arc, OnceLock};

use hal::Instance as _;

use super::{Adapter, Any, Backend, BackendKind, family, with_backend};

/// A started backend.
pub struct Instance {
    pub(super) raw: Any<family::Instance>,
    /// Whether labels and debug groups reach the native API, where frame debuggers show them.
    pub(super) labels: bool,
}

type Started = Result<(Arc<Instance>, Vec<Arc<Adapter>>), String>;

/// The platform's backends. Starting one can take a tenth of a second, so none is started before it is asked for.
pub struct Backends {
    started: [OnceLock<Started>; BackendKind::ALL.len()],
    labels: bool,
}

impl Backends {
    pub fn new(labels: bool) -> Self {
        let labels = labels || std::env::var_os("DAYBREAK_DEBUG").is_some_and(|value| value == "1");
        Self { started: Default::default(), labels }
    }

    /// The adapters of one backend that meet WebGPU's minimum, or why the backend cannot start.
    pub fn adapters(&self, kind: BackendKind) -> Result<&[Arc<Adapter>], &str> {
        let started = self.started[kind as usize].get_or_init(|| with_backend!(kind, |A| start::<A>(self.labels)));
        started.as_ref().map(|(_, adapters)| adapters.as_slice()).map_err(String::as_str)
    }
}

fn start<A: Backend>(labels: bool) -> Started {
    let desc = hal::InstanceDescriptor {
        name: "Daybreak",
        flags: if labels { wgt::InstanceFlags::DEBUG } else { wgt::InstanceFlags::DISCARD_HAL_LABELS },
        memory_budget_thresholds: Default::default(),
        backend_options: wgt::BackendOptions {
            noop: wgt::NoopBackendOptions { enable: true, ..Default::default() },
            ..Default::default()
        },
        telemetry: None,
        display: None,
    };
    // SAFETY: this loads the system's driver, which is what the caller asked for.
    let raw = unsafe { A::Instance::init(&desc) }.map_err(|error| error.to_string())?;
    // SAFETY: each adapter holds the instance.
    let exposed = unsafe { raw.enumerate_adapters(None) };
    let instance = Arc::new(Instance { raw: A::wrap(raw), labels });
    let adapters =
        exposed.into_iter().filter_map(|exposed| Adapter::new::<A>(&instance, exposed)).map(Arc::new).collect();
    Ok((instance, adapters))
}
