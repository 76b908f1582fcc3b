#!/usr/bin/env python3
"""Describes the C API to the fuzzer: writes api.h and api.c, with a table per type and a wrapper per function.

engine/reflection.h defines the tables. The wrapper of wgpuName is tryName.
"""

import argparse
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SCALARS = {
    **dict.fromkeys(["uint8_t", "uint16_t", "uint32_t", "int32_t", "uint64_t", "size_t", "int"], "INTEGER"),
    **dict.fromkeys(["float", "double"], "REAL"),
    "WGPUBool": "BOOLEAN",
    "WGPUStringView": "STRING",
}
DECLARATION = re.compile(r"(const )?(?:struct )?(\w+)( const\b)? ?(\*(?:[* ]|const )*)?(\w+)(\[\w+\])?")


@dataclass
class Member:
    """A struct's field or a function's parameter."""

    text: str
    type: str
    name: str
    pointer: bool
    const: bool
    plain: bool

    @staticmethod
    def parse(text: str) -> "Member":
        match = DECLARATION.fullmatch(text)
        if not match:
            raise ValueError(f"cannot read the declaration {text!r}")
        plain = not match[6] and (match[4] or "").count("*") < 2
        return Member(text, match[2], match[5], bool(match[4]), bool(match[1] or match[3]), plain)

    @property
    def is_count(self) -> bool:
        return not self.pointer and bool(re.search(r"(^c|C)ount$|^(code|source|data)Size$|^size$", self.name))


def members_of(text: str, separator: str) -> list[Member]:
    return [Member.parse(part.strip()) for part in text.split(separator) if part.strip() not in ("", "void")]


def values_in(text: str) -> dict[str, dict[str, str]]:
    """Each enum's or flag type's values. Those that wgpu.h adds to a standard enum count as its own."""
    values: dict[str, dict[str, str]] = {}
    for owner, name, number in re.findall(r"\b(WGPU[A-Za-z0-9]+)_(\w+) (?:= |\(\(\w+\))(\w+)", text):
        extended = owner.replace("NativeFeature", "FeatureName").replace("Native", "")
        if name != "Force32":
            values.setdefault(extended if extended in values else owner, {})[name] = number
    return values


class Api:
    def __init__(self, headers: list[Path]) -> None:
        text = "\n".join(header.read_text(encoding="utf-8") for header in headers)
        text = re.sub(r"/\*.*?\*/|//[^\n]*", "", text, flags=re.DOTALL)
        self.defaults = {name: macro for macro, name in re.findall(r"(\w+_INIT) _wgpu_MAKE_INIT_STRUCT\((\w+)", text)}
        self.values = values_in(text)
        text = re.sub(r"\s+", " ", re.sub(r"WGPU_NULLABLE|(?m:^#(?:.*\\\n)*.*)", "", text))
        self.kinds = {
            **dict.fromkeys(re.findall(r"typedef struct (WGPU\w+) \{", text), "STRUCT"),
            **dict.fromkeys(re.findall(r"typedef struct \w+Impl ?\* ?(\w+)", text), "HANDLE"),
            **dict.fromkeys(self.values, "ENUM"),
            **dict.fromkeys(re.findall(r"typedef WGPUFlags (\w+)", text), "FLAGS"),
            **SCALARS,
        }
        self.structs = {name: members_of(body, ";") for name, body in re.findall(r"struct (\w+) \{(.*?)\}", text)}
        self.functions = {
            name: (result.strip(), members_of(parameters, ","))
            for result, name, parameters in re.findall(r"WGPU_EXPORT ([\w *]+?)wgpu(\w+)\((.*?)\)", text)
            if not name.endswith(("AddRef", "Release", "FreeMembers"))
        }

    def form(self, member: Member, count: Member | None) -> str:
        if member.type == "WGPUChainedStruct":
            return "CHAIN"
        if member.name.startswith("userdata") or not (member.plain or member.pointer):
            return "FIXED"
        if not member.pointer:
            return "VALUE" if member.type in self.kinds else "FIXED"
        if member.type in ("void", "uint8_t") and count:
            return "BYTES"
        if not member.const or not member.plain or member.type not in self.kinds:
            return "ADDRESS"
        return "LIST" if count else "POINTER" if self.kinds[member.type] == "STRUCT" else "ADDRESS"

    def fields(self, owner: str, members: list[Member]) -> Iterator[str]:
        counts: dict[str, Member] = {}
        for index, member in enumerate(members):
            if member.pointer and member.name != "descriptor" and member.type != "WGPUChainedStruct":
                before, after = members[max(index - 1, 0) : index], members[index + 1 : index + 2]
                near = after if member.type in ("void", "uint8_t") else before + after
                free = [other for other in near if other.is_count and other not in counts.values()]
                sized = [other for other in free if other.type == "size_t" or other.name != "size"]
                if sized and (self.kinds.get(member.type) != "STRUCT" or member.name.endswith("s")):
                    counts[member.name] = sized[0]
        for member in members:
            if member in counts.values():
                continue
            count = counts.get(member.name)
            described = f"&type_{member.type}" if member.type in self.kinds else "NULL"
            extra = f"offsetof({owner}, {count.name}), sizeof({count.type})" if count else "0, 0"
            form = self.form(member, count)
            yield f'{{"{member.name}", {described}, {form}, offsetof({owner}, {member.name}), {extra}}}'

    def table(self, name: str, kind: str, members: list[Member]) -> str:
        parts = [f'.name = "{name.removeprefix("WGPU")}", .kind = {kind}, .size = sizeof({name})']
        rows: list[str] = []
        if kind in ("ENUM", "FLAGS"):
            rows = [f'{{"{value}", {number}}}' for value, number in self.values[name].items()]
            parts.append(f".values = (const Value[]){{{', '.join(rows)}}}")
        if kind == "STRUCT" and members:
            rows = list(self.fields(name, members))
            parts.append(f".fields = (const Field[]){{{', '.join(rows)}}}")
        helpers = ""
        if kind == "HANDLE":
            for member, verb in ("add_ref", "AddRef"), ("release", "Release"):
                helpers += f"static void {member}_{name}(void *handle) {{ wgpu{name[4:]}{verb}(handle); }}\n"
                parts.append(f".{member} = {member}_{name}")
        if name in self.defaults:
            helpers += f"static void reset_{name}(void *value) {{ *({name} *)value = {self.defaults[name]}; }}\n"
            parts.append(f".reset = reset_{name}")
        return f"{helpers}const Type type_{name} = {{{', '.join(parts)}, .count = {len(rows)}}};"

    def signature(self, name: str) -> str:
        result, parameters = self.functions[name]
        return f"{result} try{name}({', '.join(parameter.text for parameter in parameters) or 'void'})"

    def wrapper(self, name: str) -> str:
        result, parameters = self.functions[name]
        call = f"wgpu{name}({', '.join(f'given->{parameter.name}' for parameter in parameters)})"
        described = f"&type_{result}" if result in self.kinds else "NULL"
        returns = result != "void"
        return f"""{self.table(f"{name}Arguments", "STRUCT", parameters)}
static void invoke{name}(const void *arguments, void *result) {{
    const {name}Arguments *given = arguments;
    (void)given, (void)result;
    {f"*({result} *)result = " * returns}{call};
}}
const Function function{name} = {{"wgpu{name}", &type_{name}Arguments, {described}, invoke{name}}};
{self.signature(name)} {{
    {result if returns else "int"} result = {{0}};
    call(&function{name}, &({name}Arguments){{{", ".join(parameter.name for parameter in parameters) or 0}}}, &result);
    {"return result;" * returns}
}}"""

    def header(self) -> Iterator[str]:
        yield from (f"extern const Type type_{name};" for name in self.kinds)
        for name, (_, parameters) in self.functions.items():
            members = " ".join(f"{parameter.text};" for parameter in parameters) or "int none;"
            yield f"typedef struct {{ {members} }} {name}Arguments;"
            yield f"extern const Function function{name};\n{self.signature(name)};"

    def source(self) -> Iterator[str]:
        yield from (self.table(name, kind, self.structs.get(name, [])) for name, kind in self.kinds.items())
        yield from map(self.wrapper, self.functions)
        extensions = [name for name, members in self.structs.items() if members[0].name == "chain"]
        for declaration, rows in (
            ("Function *const functions", [f"&function{name}" for name in self.functions]),
            ("Type *const extensions", [f"&type_{name}" for name in extensions if name in self.defaults]),
        ):
            yield f"const {declaration}[] = {{{', '.join(rows)}}};"
            yield f"const size_t {declaration.split()[-1][:-1]}_count = {len(rows)};"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write")
    parser.add_argument("headers", type=Path, nargs="+")
    arguments = parser.parse_args()
    api = Api(arguments.headers)
    includes = [f"#include <webgpu/{header.name}>" for header in arguments.headers]
    header = ["#pragma once", *includes, '#include "reflection.h"', *api.header(), ""]
    (arguments.folder / "api.h").write_text("\n".join(header), encoding="utf-8")
    (arguments.folder / "api.c").write_text("\n".join(['#include "api.h"', *api.source(), ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
