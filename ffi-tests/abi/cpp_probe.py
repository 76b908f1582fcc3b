"""Writes a program that prints one `subject = value` line for each field of each struct, in C or in its C++ twin."""

import re
from collections.abc import Iterator

import probe
from c_header import Header

# The twin of a struct with a chain has ChainedStruct as its base, where the links have another name.
LINKS = {"chain.next": "nextInChain", "chain.sType": "sType"}

PRELUDE = r"""
#include HEADER
#include <cstdio>

template <typename Struct, typename Field>
static void describe(const char *subject, const Struct &whole, const Field &field) {
    auto bytes = reinterpret_cast<const unsigned char *>(&field);
    std::printf("%s = at %td: ", subject, bytes - reinterpret_cast<const unsigned char *>(&whole));
    for (size_t i = 0; i < sizeof field; i++) std::printf("%02x", bytes[i]);
    std::printf("\n");
}
"""


def source(headers: list[Header], *, twins: bool) -> str:
    """It includes whichever file the macro HEADER names."""
    # Destructors name these, and the probe is not linked with the library.
    functions = (name for header in headers for name in header.functions)
    frees = (found for name in functions if (found := re.fullmatch(r"wgpu(\w+)(Release|FreeMembers)", name)))
    stubs = "".join(f"void {found[0]}(WGPU{found[1]}) {{}}\n" for found in frees)
    body = "".join(f"    {statement}\n" for header in headers for statement in _statements(header, twins))
    return f"{PRELUDE}\n{stubs}\nint main() {{\n{body}}}\n"


def _statements(header: Header, twins: bool) -> Iterator[str]:
    for struct, macro in header.init_macros.items():
        if struct.endswith("CallbackInfo"):
            continue
        declaration = f"wgpu::{struct.removeprefix('WGPU')} init" if twins else f"{struct} init = {macro}"
        paths = {path: LINKS.get(path, path) if twins else path for path in probe.leaves(header, struct)}
        calls = " ".join(f'describe("{struct}.{subject}", init, init.{path});' for subject, path in paths.items())
        yield f"{{ {declaration}; {calls} }}"
