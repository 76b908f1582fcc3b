//! Futures, and the choice of where their callbacks run.

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// Where a callback is allowed to run. Each mode also allows what the ones before it do.
    pub enum CallbackMode {
        /// Inside a `wgpuInstanceWaitAny` that names its future.
        WaitAnyOnly = 1,
        /// Also inside `wgpuInstanceProcessEvents`.
        AllowProcessEvents = 2,
        /// On any thread, as soon as the result is ready.
        AllowSpontaneous = 3,
    }

    /// How `wgpuInstanceWaitAny` ended.
    pub enum WaitStatus {
        /// At least one future is complete.
        Success = 1,
        TimedOut = 2,
        /// The arguments were invalid, as with a timeout on an instance without `TimedWaitAny`.
        Error = 3,
    }
}

structs! {
    /// Names one asynchronous operation, so that it can be waited for. It needs no release.
    pub struct Future {
        pub id: u64,
    }

    /// One slot of the array given to `wgpuInstanceWaitAny`.
    pub struct FutureWaitInfo {
        pub future: Future,
        /// Set by the call when the future is complete.
        pub completed: Bool,
    }
}
