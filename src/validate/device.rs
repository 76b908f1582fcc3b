//! Requesting a device.

use crate::abi::FeatureName;
use crate::model::{Features, LimitClass, Limits, Result, ensure};

/// The features and limits of a device that asks for these on an adapter that offers those.
pub fn request(
    offered: (Features, &Limits),
    required_features: &[FeatureName],
    required_limits: &Limits,
    lenient: bool,
) -> Result<(Features, Limits)> {
    for &feature in required_features {
        ensure!(offered.0.has(feature), "device/unsupported-feature", "the adapter does not support {feature:?}.");
    }
    for ((name, class, required), (_, _, best)) in required_limits.iter().zip(offered.1.iter()) {
        ensure!(
            class.better(required, best) == best,
            "device/unsupported-limit",
            "{name} is required to be {required}, but the adapter's best is {best}."
        );
        ensure!(
            class == LimitClass::Maximum || required.is_power_of_two(),
            "device/alignment-limit",
            "{name} is required to be {required}, which is not a power of two."
        );
    }
    let features: Features = required_features.iter().copied().collect();
    // wgpu-native grants a limit that is worse than the default as it is.
    Ok((features.with_implied(), if lenient { *required_limits } else { required_limits.union(&Limits::DEFAULT) }))
}
