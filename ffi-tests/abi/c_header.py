"""Reads the declarations of a webgpu.h or a wgpu.h. It knows only the forms that those use."""

import re
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Header:
    """What a header declares, by C name."""

    constants: list[str]
    enum_members: list[str]
    flag_members: list[str]
    functions: list[str]
    typedefs: list[str]
    # For each struct, the type of each field as written.
    structs: dict[str, dict[str, str]]
    # For each struct that has one, its INIT macro.
    init_macros: dict[str, str]
    # Each typedef, struct and function as written, with layout and the place of `const` evened out.
    spellings: dict[str, str]


def read(path: Path) -> Header:
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    code = re.sub(r"^#(.*\\\n)*.*", "", text, flags=re.MULTILINE)
    # An inline union counts as one field, whose place and size the probe sees.
    code = re.sub(r"union\s*\{[^}]*\}", "union", code)
    typedefs = {_name(item): item for item in re.findall(r"typedef [^;{]*(?:\{[^}]*\}[^;]*)?;", code)}
    functions = {_name(item): item for item in re.findall(r"^[\w *]+\bwgpu\w+\([^;]*;", code, flags=re.MULTILINE)}
    structs = re.findall(r"typedef (?:struct|union) (\w+)\s*\{([^}]*)\}", code)
    enum_bodies = " ".join(re.findall(r"typedef enum \w+\s*\{([^}]*)\}", code))
    init_macros = re.findall(r"#define (WGPU_\w+_INIT) \w+\((\w+),", text)
    return Header(
        constants=re.findall(r"#define (WGPU_\w+) \(", text),
        enum_members=re.findall(r"(\w+) =", enum_bodies),
        flag_members=re.findall(r"static const \w+ (\w+)(?<!_Force32) =", code),
        functions=list(functions),
        typedefs=list(typedefs),
        structs={name: _fields(body) for name, body in structs},
        init_macros={struct: macro for macro, struct in init_macros},
        spellings={name: _spelling(item) for name, item in (typedefs | functions).items()},
    )


def _name(declaration: str) -> str:
    """The name that a typedef or a prototype introduces."""
    for pattern in (r"\(\*(\w+)\)", r"(\w+)\(", r"(\w+)(?: WGPU_\w+_ATTRIBUTE)?;$"):
        if match := re.search(pattern, declaration):
            return match[1]
    raise ValueError(f"no name in `{declaration}`")


def _fields(body: str) -> dict[str, str]:
    return {name: kind.strip() for kind, name in re.findall(r"([^;]*?)(\w+);", body)}


def _spelling(declaration: str) -> str:
    # An enum may have gained members since the standard header was copied; the probe checks the rest.
    if declaration.startswith("typedef enum"):
        declaration = re.sub(r"\{[^}]*\}", "{}", declaration)
    words = " ".join(word for word in re.findall(r"\w+|\S", declaration) if word != "struct")
    return re.sub(r"\bconst ((?:WGPU_NULLABLE )?\w+)", r"\1 const", words)
