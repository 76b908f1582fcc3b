// The C API as data. reflect.py writes the tables from the headers.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum { INTEGER, REAL, BOOLEAN, ENUM, FLAGS, STRING, HANDLE, STRUCT } Kind;

typedef enum {
    VALUE,
    // To one value.
    POINTER,
    // A pointer with a count.
    LIST,
    // Untyped memory with a size.
    BYTES,
    // An output, or memory of a size that the header does not state.
    ADDRESS,
    // The link to the next extension struct.
    CHAIN,
    // A callback or its data.
    FIXED,
} Form;

typedef struct Type Type;

typedef struct {
    const char *name;
    const Type *type;
    Form form;
    size_t offset;
    // A count is not a field of its own. Its size is 0 where there is none.
    size_t count_offset, count_size;
} Field;

typedef struct {
    const char *name;
    uint64_t value;
} Value;

struct Type {
    const char *name;
    Kind kind;
    size_t size;
    // Of the fields or the values.
    size_t count;
    const Field *fields;
    const Value *values;
    // Writes the header's defaults.
    void (*reset)(void *value);
    void (*add_ref)(void *handle), (*release)(void *handle);
};

typedef struct {
    const char *name;
    // The parameters, as a struct.
    const Type *arguments;
    const Type *result;
    void (*invoke)(const void *arguments, void *result);
} Function;

extern const Function *const functions[];
// The structs that go in chains.
extern const Type *const extensions[];
extern const size_t function_count, extension_count;

// What every wrapper does: perhaps changes the arguments, calls the library, and notes what came of it.
void call(const Function *function, const void *arguments, void *result);
