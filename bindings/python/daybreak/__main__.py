"""Lists the adapters that Daybreak finds, with their features and limits."""

import argparse
import sys
import textwrap

import wgpu

import daybreak


def describe(adapter: wgpu.GPUAdapter) -> str:
    info = adapter.info
    features = ", ".join(sorted(adapter.features))
    width = max(map(len, adapter.limits))
    return "\n".join(
        [
            f"{info['device']} ({info['adapter_type']}, {info['backend_type']})",
            f"  Driver: {info['description']}",
            "  Features:",
            textwrap.fill(features, 100, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False),
            "  Limits:",
            *(f"    {name:{width}}  {value}" for name, value in sorted(adapter.limits.items())),
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m daybreak", description=__doc__)
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--version", action="version", version=daybreak.__version__)
    only.add_argument("--library", action="store_true", help="print only the library's path, as for WGPU_LIB_PATH")
    only.add_argument("--include", action="store_true", help="print only the folder of the headers")
    options = parser.parse_args()
    if options.library or options.include:
        print(daybreak.library_path() if options.library else daybreak.include_dir())
        return

    daybreak.install()
    print(f"Daybreak {daybreak.__version__}, {daybreak.library_path()}")
    adapters = wgpu.gpu.enumerate_adapters_sync()
    if not adapters:
        sys.exit("No adapter was found. On Linux, install the Vulkan loader and a driver; DAYBREAK_LOG=info says more.")
    for adapter in adapters:
        print(f"\n{describe(adapter)}")


if __name__ == "__main__":
    main()
