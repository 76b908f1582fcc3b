//! Instances.

use std::sync::{Arc, Weak};
use std::time::Duration;

use smallvec::SmallVec;

use crate::abi::{InstanceBackend, InstanceFeatureName};
use crate::backend::Backends;
use crate::model::{Result, Toggles, ensure};
use crate::runtime::{Events, FutureId};

pub const INSTANCE_FEATURES: &[InstanceFeatureName] = &[
    InstanceFeatureName::TimedWaitAny,
    InstanceFeatureName::ShaderSourceSPIRV,
    InstanceFeatureName::MultipleDevicesPerAdapter,
];

/// The default and the highest `timedWaitAnyMaxCount`.
const DEFAULT_TIMED_WAIT_COUNT: usize = 64;
pub const MAX_TIMED_WAIT_COUNT: usize = 4096;

pub struct InstanceDescriptor {
    pub features: Vec<InstanceFeatureName>,
    pub timed_wait_count: usize,
    pub toggles: Toggles,
    /// The backends that may be used. An empty set allows all.
    pub backends: InstanceBackend,
    /// Whether labels and debug groups reach the native API.
    pub labels: bool,
}

pub struct InstanceCore {
    pub events: Arc<Events>,
    pub(super) backends: Backends,
    pub(super) desc: InstanceDescriptor,
    handle: Weak<Instance>,
}

impl InstanceCore {
    pub fn has(&self, feature: InstanceFeatureName) -> bool {
        self.desc.features.contains(&feature)
    }

    /// The program's instance. If that has been released, this is another, whose futures are all cancelled.
    pub fn handle(self: &Arc<Self>) -> Arc<Instance> {
        self.handle.upgrade().unwrap_or_else(|| Arc::new(Instance(Arc::clone(self))))
    }
}

pub struct Instance(pub Arc<InstanceCore>);

impl Instance {
    pub fn new(desc: InstanceDescriptor) -> Result<Arc<Self>> {
        let most = if desc.features.contains(&InstanceFeatureName::TimedWaitAny) { MAX_TIMED_WAIT_COUNT } else { 0 };
        ensure!(
            desc.timed_wait_count <= most,
            "instance/unsupported-limit",
            "timedWaitAnyMaxCount is required to be {}, but with these features the best is {most}.",
            desc.timed_wait_count
        );
        let (events, backends) = (Default::default(), Backends::new(desc.labels));
        Ok(Arc::new_cyclic(|handle| Self(Arc::new(InstanceCore { events, backends, desc, handle: handle.clone() }))))
    }

    /// Tells which futures are complete.
    pub fn wait_any(&self, futures: &[FutureId], timeout: Duration) -> Result<SmallVec<[bool; 8]>> {
        if !timeout.is_zero() {
            let (count, limit) = (futures.len(), self.0.desc.timed_wait_count.max(DEFAULT_TIMED_WAIT_COUNT));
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
