"""Writes a program, valid as C and as C++, that prints one `subject = value` line for each fact about a header."""

from collections.abc import Iterator

from c_header import Header

PRELUDE = r"""
#include HEADER
#include <stdio.h>

#ifdef __cplusplus
#include <typeinfo>
/* A mangled name spells out a type in full, with every typedef resolved. */
#define TYPE(subject, type) printf("type of %s = %s\n", subject, typeid(type).name())
#else
#define TYPE(subject, type) (void)0
#endif

#define NUMBER(subject, value) printf("%s = %llu\n", subject, (unsigned long long)(value))
#define TYPEDEF(name) \
    { \
        struct padded { char first; name second; }; \
        NUMBER("size of " #name, sizeof(name)); \
        NUMBER("alignment of " #name, offsetof(struct padded, second)); \
        TYPE(#name, name); \
    }
#define FIELD(name, field) \
    NUMBER("offset of " #name "." #field, offsetof(name, field)); \
    NUMBER("size of " #name "." #field, sizeof ((name *)0)->field)
#define FIELD_TYPE(name, field) TYPE(#name "." #field, decltype(name::field))
#define MEMBER(name) NUMBER("value of " #name, name); TYPE(#name, decltype(name))
/* A long double holds NaN, and on most machines every 64-bit integer. */
#define CONSTANT(name) printf("value of %s = %Lf\n", #name, (long double)name); TYPE(#name, decltype(name))
#define FUNCTION(name) TYPE(#name, decltype(name))
#define DEFAULT(name, field) bytes("default of " #name "." #field, &init.field, sizeof init.field)

static void bytes(const char *subject, const void *start, size_t size) {
    printf("%s = ", subject);
    for (size_t i = 0; i < size; i++) printf("%02x", ((const unsigned char *)start)[i]);
    printf("\n");
}
"""


def source(header: Header) -> str:
    """The probe for every name in `header`. It includes whichever file the macro HEADER names."""
    body = "".join(f"    {statement}\n" for statement in _statements(header))
    return f"{PRELUDE}\nint main(void) {{\n{body}    return 0;\n}}\n"


def _statements(header: Header) -> Iterator[str]:
    yield from (f"CONSTANT({name});" for name in header.constants)
    yield from (f"MEMBER({name});" for name in header.enum_members + header.flag_members)
    yield from (f"TYPEDEF({name})" for name in header.typedefs)
    yield from (f"FUNCTION({name});" for name in header.functions)
    for struct, fields in header.structs.items():
        yield from (f"FIELD({struct}, {field});" for field in fields)
        yield from (f"FIELD_TYPE({struct}, {field});" for field, kind in fields.items() if kind != "union")
    for struct, macro in header.init_macros.items():
        defaults = " ".join(f"DEFAULT({struct}, {path});" for path in leaves(header, struct))
        yield f"{{ {struct} init = {macro}; {defaults} }}"


def leaves(header: Header, struct: str) -> Iterator[str]:
    """The path to each scalar in a struct. Reading only these leaves out the padding, whose bytes are arbitrary."""
    for field, kind in header.structs[struct].items():
        if kind == "WGPUChainedStruct":
            yield from (f"{field}.next", f"{field}.sType")
        elif kind in header.structs:
            yield from (f"{field}.{path}" for path in leaves(header, kind))
        else:
            yield field
