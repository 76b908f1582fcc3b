struct Chain { value: u32, factor: u32 }

@group(0) @binding(0) var<storage, read_write> chain: Chain;

@compute @workgroup_size(1) fn main() {
    chain.value = chain.value * chain.factor + 1u;
}
