// The part of the fuzzer that knows the API only through its tables.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "api.h"
#include "check.h"
#include "random.h"

// ---- values.c ----

// Zeroed memory that lasts until the case ends.
void *allocate(size_t size);
void free_allocations(void);
#define NEW(Type, ...) ((Type *)memcpy(allocate(sizeof(Type)), &(Type){__VA_ARGS__}, sizeof(Type)))

// What every BYTES field points into. The source holds small words, which are harmless as indirect arguments.
enum { DATA_SIZE = 8 << 20 };
extern uint32_t source_data[DATA_SIZE / 4];
extern uint8_t sink_data[DATA_SIZE];

uint64_t load(const void *at, size_t size);
void store(void *at, size_t size, uint64_t value);
void *default_of(const Type *type);
const Field *field_named(const Type *type, const char *name);
// Null for a value that the header does not have.
const char *name_of(const Type *type, uint64_t value);
uint32_t any_value(const Type *type);
const Type *extension_of(const WGPUChainedStruct *link);

// A field of one struct.
typedef struct {
    const Field *field;
    char *owner;
} Site;
void **pointer_at(Site site);
uint64_t count_at(Site site);
// How many values a POINTER or LIST leads to: none if it is null, or its count is one that no array has.
size_t elements_at(Site site);

// ---- mutate.c ----

// A copy that shares nothing that can change with the original, with this many changes made to it.
void *mutated_copy(const Type *type, const void *value, unsigned changes);

// ---- trace.c ----

void print_call(const Function *function, const void *arguments);

// ---- objects.c ----

// One reference that the case holds, or once held.
typedef struct Object {
    const Type *type;
    // Null once released.
    void *handle;
    unsigned id;
    // The object that it was made from, and the device that it belongs to.
    struct Object *parent, *device;
    // As the library saw it. The handles in it may have been released.
    const void *descriptor;
    // Invalid, destroyed or ended: only a mutation chooses it.
    bool spent;
    // Not even a mutation or a blind call chooses it.
    bool barred;
    // For the steps' use.
    void *note;
} Object;

Object *adopt(const Type *type, void *handle, Object *parent);
// Never null: an unknown handle gives a blank, spent object.
Object *object_of(const void *handle);
// The nearest of this type among the object and those that it was made from, or else the first of them all.
Object *ancestor(Object *object, const Type *type);
// Any of this type that is not barred, or with no type, any at all.
Object *any_object(const Type *type);
// Any that is not spent, is of this device (if given), and passes the test (if given).
Object *find_object(const Type *type, const Object *device, bool (*fits)(const Object *, const void *),
                    const void *wish);
void release_object(Object *object);
// In a random order.
void release_objects(void);

// ---- calls.c ----

// Whether this step makes mistakes, and whether calls are printed.
extern bool mischief, tracing;
// How many calls of this case have been changed, and how many errors the library has reported.
extern unsigned mutations, errors;
// The first argument of the call that returned last, as the library saw it.
extern Object *last_receiver;
// Whether to make a mistake here.
bool slip(void);
// Calls any function that needs no preparation, with whatever objects there are.
void blind_call(void);

// ---- budget.c ----

// Whether commands are executed, as they are on every backend but Null.
extern bool real_driver;
// The validation layer sees hazards that are not there in the small mip levels of compressed textures. So only some
// cases have such levels, and in those its word on hazards is not taken.
extern bool compressed_mips;
bool affordable(const Function *function, const void *arguments);

// ---- findings.c ----

enum { MAX_RULES = 1024, RULE_SIZE = 64 };

// Shared between the supervisor and its worker, so that it survives a crash.
typedef struct {
    uint64_t seed;
    unsigned step;
    char call[64];
    // Equal for two failures of one kind.
    char signature[256];
    char detail[4096];
    uint64_t cases, calls, submits, accepted_submits;
    size_t rule_count;
    char rules[MAX_RULES][RULE_SIZE];
} Findings;
extern Findings *findings;

// Ends the worker.
_Noreturn void found(const char *signature, const char *detail);
// Notes a message's rule id, and fails on a panic.
void read_message(WGPUStringView message);
// Sends standard error, where the library's log and the validation layer write, to `read_log`.
void start_reading_log(void);
void read_log(void);
