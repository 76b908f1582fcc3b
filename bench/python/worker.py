"""Runs one workload on the library that wgpu-py loads. Each line of input asks for a frame, and gets a line of JSON."""

import gc
import json
import sys
import time

import workloads


def time_frame(workload: workloads.Workload, marker: object) -> dict[str, float]:
    gc.collect()
    start, thread, process = time.perf_counter(), time.thread_time(), time.process_time()
    workload.frame()
    thread = time.thread_time() - thread
    # A read comes back only when the work before it is done.
    workload.device.queue.read_buffer(marker)
    return {"thread": thread, "process": time.process_time() - process, "wall": time.perf_counter() - start}


def main() -> None:
    name, size = sys.argv[1:]
    workload: workloads.Workload = getattr(workloads, name)(int(size))
    marker = workload.device.create_buffer(size=4, usage="COPY_SRC")
    for _ in range(3):
        time_frame(workload, marker)
    # Python's collector would otherwise walk the whole scene at random moments.
    gc.freeze()
    print(json.dumps(workload.device.adapter_info["device"]), flush=True)
    for _ in sys.stdin:
        print(json.dumps(time_frame(workload, marker)), flush=True)
    if not workload.is_right():
        sys.exit(f"{name} gave a wrong result")


if __name__ == "__main__":
    main()
