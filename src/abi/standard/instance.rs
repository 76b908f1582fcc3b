//! Instances and what they can do.

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// Optional abilities of an instance.
    pub enum InstanceFeatureName {
        /// `wgpuInstanceWaitAny` accepts a timeout above zero.
        TimedWaitAny = 1,
        /// Shader modules can be made from SPIR-V.
        ShaderSourceSPIRV = 2,
        /// An adapter can give more than one device.
        MultipleDevicesPerAdapter = 3,
    }
}

structs! {
    /// Options for `wgpuCreateInstance`.
    pub struct InstanceDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub required_feature_count: usize,
        pub required_features: *const Raw<InstanceFeatureName>,
        pub required_limits: Nullable<*const InstanceLimits>,
    }

    /// Numeric limits of an instance.
    pub struct InstanceLimits {
        pub next_in_chain: *mut ChainedStruct,
        /// How many futures one wait with a timeout can take.
        pub timed_wait_any_max_count: usize,
    }

    /// A list of instance features. Free it with `wgpuSupportedInstanceFeaturesFreeMembers`.
    pub struct SupportedInstanceFeatures {
        pub feature_count: usize,
        pub features: *const Raw<InstanceFeatureName>,
    }
}
