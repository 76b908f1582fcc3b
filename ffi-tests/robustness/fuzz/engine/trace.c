// Prints calls much as C would write them, leaving out fields that are zero.
#include <ctype.h>
#include <inttypes.h>

#include "engine.h"

static void print_fields(const Type *type, const char *value, bool named);

static void print_string(WGPUStringView text) {
    if (!text.data) {
        printf("{NULL, %td}", (ptrdiff_t)text.length);
        return;
    }
    size_t length = text.length == WGPU_STRLEN ? strlen(text.data) : text.length;
    if (text.data == (const char *)source_data) length = 8;
    putchar('"');
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = text.data[i];
        printf(isprint(byte) || byte == '\n' ? "%c" : "\\x%02x", byte);
    }
    putchar('"');
}

static void print_value(const Type *type, const void *at) {
    uint64_t bits = type->size <= sizeof bits ? load(at, type->size) : 0;
    if (type->kind == STRUCT) {
        putchar('{');
        print_fields(type, at, true);
        putchar('}');
    } else if (type->kind == STRING) {
        print_string(*(const WGPUStringView *)at);
    } else if (type->kind == REAL) {
        printf("%g", type->size == sizeof(float) ? *(const float *)at : *(const double *)at);
    } else if (type->kind == HANDLE) {
        bits ? printf("%s%u", type->name, object_of((void *)(uintptr_t)bits)->id) : printf("NULL");
    } else if (type->kind == ENUM && name_of(type, bits)) {
        printf("%s", name_of(type, bits));
    } else {
        printf(type->kind == FLAGS || bits > 0xffff ? "0x%" PRIx64 : "%" PRIu64, bits);
    }
}

static void print_field(Site site) {
    const Field *field = site.field;
    const char *target = field->form == VALUE || field->form == FIXED ? NULL : *pointer_at(site);
    if (field->count_size) printf("[%" PRIu64 "]", count_at(site));
    if (field->form == VALUE) {
        print_value(field->type, site.owner + field->offset);
    } else if (!target) {
        printf("NULL");
    } else if (field->form == CHAIN) {
        const Type *extension = extension_of((const WGPUChainedStruct *)target);
        printf("&(%s)", extension->name);
        print_value(extension, target);
    } else if (field->form == POINTER) {
        putchar('&');
        print_value(field->type, target);
    } else if (field->form == LIST) {
        putchar('{');
        for (size_t i = 0; i < elements_at(site); i++) {
            if (i) printf(", ");
            print_value(field->type, target + i * field->type->size);
        }
        putchar('}');
    } else {
        printf("memory");
    }
}

static bool is_zero(Site site) {
    size_t size = site.field->form == VALUE ? site.field->type->size : sizeof(void *);
    while (size && !site.owner[site.field->offset + size - 1]) size--;
    return !size && !count_at(site);
}

static void print_fields(const Type *type, const char *value, bool named) {
    const char *separator = "";
    for (const Field *field = type->fields; field < type->fields + type->count; field++) {
        Site site = {field, (char *)value};
        if (field->form == FIXED || (named && is_zero(site))) continue;
        printf(named ? "%s.%s = " : "%s", separator, field->name);
        print_field(site);
        separator = ", ";
    }
}

void print_call(const Function *function, const void *arguments) {
    printf("  %s(", function->name);
    print_fields(function->arguments, arguments, false);
    puts(")");
}
