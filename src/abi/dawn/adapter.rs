//! Further facts about an adapter.

use crate::abi::macros::{enums, extensions, structs};
use crate::abi::*;

enums! {
    /// The type of the elements of a subgroup matrix.
    pub enum SubgroupMatrixComponentType {
        F32 = 1,
        F16 = 2,
        U32 = 3,
        I32 = 4,
        U8 = 5,
        I8 = 6,
    }
}

structs! {
    /// One product, of an M by K and a K by N matrix, that a subgroup can compute.
    #[allow(non_snake_case)]
    pub struct SubgroupMatrixConfig {
        pub component_type: Raw<SubgroupMatrixComponentType>,
        pub result_component_type: Raw<SubgroupMatrixComponentType>,
        pub M: u32,
        pub N: u32,
        pub K: u32,
        pub min_subgroup_size: u32,
        pub max_subgroup_size: u32,
    }
}

extensions! {
    /// Extends `WGPUAdapterInfo` with the feature `ChromiumExperimentalSubgroupMatrix`, which Daybreak lacks.
    pub struct AdapterPropertiesSubgroupMatrixConfigs {
        pub config_count: usize,
        pub configs: *const SubgroupMatrixConfig,
    }
}
