"""Counts primes on the GPU by trial division, and checks the count with a sieve."""

import math
import sys

import wgpu

import daybreak

LIMIT = 200_000
WORKGROUP_SIZE = 64
SHADER = """
override limit: u32;
override workgroup_size: u32;
@group(0) @binding(0) var<storage, read_write> primes: atomic<u32>;

@compute @workgroup_size(workgroup_size)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let n = id.x;
    if n < 2 || n >= limit { return; }
    for (var divisor = 2u; divisor * divisor <= n; divisor++) {
        if n % divisor == 0 { return; }
    }
    atomicAdd(&primes, 1);
}
"""


def count_on_gpu(device: wgpu.GPUDevice) -> int:
    module = device.create_shader_module(code=SHADER)
    stage = wgpu.ProgrammableStage(module=module, constants={"limit": LIMIT, "workgroup_size": WORKGROUP_SIZE})
    pipeline = device.create_compute_pipeline(layout="auto", compute=stage)
    counter = device.create_buffer(size=4, usage=wgpu.BufferUsage.STORAGE | wgpu.BufferUsage.COPY_SRC)
    entry = wgpu.BindGroupEntry(binding=0, resource=counter)
    group = device.create_bind_group(layout=pipeline.get_bind_group_layout(0), entries=[entry])

    encoder = device.create_command_encoder()
    compute = encoder.begin_compute_pass()
    compute.set_pipeline(pipeline)
    compute.set_bind_group(0, group)
    compute.dispatch_workgroups(math.ceil(LIMIT / WORKGROUP_SIZE))
    compute.end()
    device.queue.submit([encoder.finish()])
    return int.from_bytes(device.queue.read_buffer(counter), "little")


def count_on_cpu() -> int:
    composite = {multiple for n in range(2, math.isqrt(LIMIT) + 1) for multiple in range(n * n, LIMIT, n)}
    return LIMIT - 2 - len(composite)


def main() -> None:
    daybreak.install()
    adapter = wgpu.gpu.request_adapter_sync()
    print(f"Adapter: {adapter.summary}")
    count, expected = count_on_gpu(adapter.request_device_sync()), count_on_cpu()
    if count != expected:
        sys.exit(f"The GPU counted {count} primes, but there are {expected}.")
    print(f"The GPU counted {count} primes below {LIMIT}, and the CPU agrees.")


if __name__ == "__main__":
    main()
