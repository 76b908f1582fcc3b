//! Instances.

use std::sync::{Arc, Once};
use std::time::Duration;

use smallvec::SmallVec;

use crate::abi::InstanceFeatureName;
use crate::backend::Backends;
use crate::model::{Result, ensure};
use crate::runtime::{Events, FutureId};

pub const INSTANCE_FEATURES: &[InstanceFeatureName] = &[
    InstanceFeatureName::TimedWaitAny,
    InstanceFeatureName::ShaderSourceSPIRV,
    InstanceFeatureName::MultipleDevicesPerAdapter,
];

/// The default and the highest `timedWaitAnyMaxCount`.
const DEFAULT_TIMED_WAIT_COUNT: usize = 64;
pub const MAX_TIMED_WAIT_COUNT: usize = 4096;

pub struct InstanceCore {
    pub events: Arc<Events>,
    pub(super) backends: Backends,
    features: Vec<InstanceFeatureName>,
    timed_wait_count: usize,
}

impl InstanceCore {
    pub fn has(&self, feature: InstanceFeatureName) -> bool {
        self.features.contains(&feature)
    }
}

pub struct Instance(pub Arc<InstanceCore>);

/// Sends the log to standard error. It shows our warnings and errors unless `DAYBREAK_LOG` says otherwise.
pub fn start_log() {
    static STARTED: Once = Once::new();
    let environment = || env_logger::Env::new().filter_or("DAYBREAK_LOG", "error,daybreak=warn");
    // A Rust host that links the library statically may have a logger already, which then gets our messages.
    STARTED.call_once(|| _ = env_logger::try_init_from_env(environment()));
}

impl Instance {
    pub fn new(features: Vec<InstanceFeatureName>, timed_wait_count: usize) -> Result<Self> {
        let most = if features.contains(&InstanceFeatureName::TimedWaitAny) { MAX_TIMED_WAIT_COUNT } else { 0 };
        ensure!(
            timed_wait_count <= most,
            "instance/unsupported-limit",
            "timedWaitAnyMaxCount is required to be {timed_wait_count}, but with these features the best is {most}."
        );
        let timed_wait_count = timed_wait_count.max(DEFAULT_TIMED_WAIT_COUNT);
        Ok(Self(Arc::new(InstanceCore {
            events: Default::default(),
            backends: Default::default(),
            features,
            timed_wait_count,
        })))
    }

    /// Tells which futures are complete.
    pub fn wait_any(&self, futures: &[FutureId], timeout: Duration) -> Result<SmallVec<[bool; 8]>> {
        if !timeout.is_zero() {
            let (count, limit) = (futures.len(), self.0.timed_wait_count);
            ensure!(
                self.0.has(InstanceFeatureName::TimedWaitAny),
                "wait/timed-not-enabled",
                "a timeout needs the instance feature TimedWaitAny."
            );
            ensure!(
                count <= limit,
                "wait/count",
                "futureCount is {count}, which is more than timedWaitAnyMaxCount ({limit})."
            );
        }
        if futures.is_empty() { Ok(SmallVec::new()) } else { self.0.events.wait_any(futures, timeout) }
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        self.0.events.close();
    }
}
