// The path of every call.
#include "engine.h"

bool mischief, tracing;
unsigned mutations, errors;
Object *last_receiver;

bool slip(void) { return one_in(7) && mischief; }

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static Object *receiver_of(const Function *function, const void *arguments) {
    const Field *first = function->arguments->fields;
    bool has_one = first && first->form == VALUE && first->type->kind == HANDLE;
    return object_of(has_one ? *(void *const *)arguments : NULL);
}

// Makes each list's count the number of elements that it really has.
static void mend_counts(const Type *type, char *value) {
    for (const Field *field = type->fields; field < type->fields + type->count; field++) {
        Site site = {field, value};
        bool points = field->form == POINTER || field->form == LIST;
        if (field->form == LIST) store(value + field->count_offset, field->count_size, elements_at(site));
        if ((!points && field->form != VALUE) || field->type->kind != STRUCT) continue;
        char *first = points ? *pointer_at(site) : value + field->offset;
        for (size_t i = points ? elements_at(site) : 1; i--;) mend_counts(field->type, first + i * field->type->size);
    }
}

// Steps may read the descriptor of an object that is invalid, since an error scope can hide that it is.
static const void *descriptor_of(const Function *function, void *arguments) {
    const Field *field = field_named(function->arguments, "descriptor");
    if (!field) return NULL;
    mend_counts(function->arguments, arguments);
    const void *given = *pointer_at((Site){field, arguments});
    return given ? given : default_of(field->type);
}

static void perform(const Function *function, const void *original, unsigned changes, void *result) {
    const char *name = function->name;
    void *arguments = mutated_copy(function->arguments, original, changes);
    mutations += changes != 0;
    Object *receiver = last_receiver = receiver_of(function, arguments);
    if (!affordable(function, arguments)) return;
    if (tracing) print_call(function, arguments);
    snprintf(findings->call, sizeof findings->call, "%s", name);
    findings->calls++;

    unsigned errors_before = errors;
    function->invoke(arguments, result);
    last_receiver = receiver;
    read_log();
    if (function->result && function->result->kind == HANDLE && *(void **)result) {
        Object *made = adopt(function->result, *(void **)result, receiver);
        made->descriptor = descriptor_of(function, arguments);
        // A lost device reports nothing.
        made->spent = errors != errors_before || (made->device && made->device->spent) || strstr(name, "CreateError");
    }
    receiver->spent |= ends_with(name, "Destroy") || ends_with(name, "End") || ends_with(name, "Finish") ||
                       ends_with(name, "Expire") || ends_with(name, "ForceLoss");
}

void call(const Function *function, const void *arguments, void *result) {
    perform(function, arguments, slip() ? ONE_OF(unsigned, 1, 1, 1, 2, 2, 4) : 0, result);
}

// Gives each handle an object, and each pointer something to point to. Fails on what needs more care.
static bool fill(const Type *type, char *value, bool parameters) {
    for (const Field *field = type->fields; field < type->fields + type->count; field++) {
        void **pointer = pointer_at((Site){field, value});
        if (field->form == FIXED || (field->form == ADDRESS && parameters)) return false;
        if (field->form == BYTES) *pointer = source_data;
        if (field->form == POINTER && parameters && !fill(field->type, *pointer = default_of(field->type), false)) {
            return false;
        }
        if (field->form != VALUE) continue;
        if (field->type->kind == STRUCT && !fill(field->type, value + field->offset, false)) return false;
        const Object *object = field->type->kind == HANDLE ? any_object(field->type) : NULL;
        if (object) *pointer = object->handle;
    }
    return true;
}

void blind_call(void) {
    const Function *function = functions[below(function_count)];
    void *arguments = allocate(function->arguments->size), *result = allocate(256);
    // This one would write to the source data, and the other two would leave the rest of the case little to do.
    if (function == &functionBufferReadMappedRange) return;
    if ((function == &functionDeviceDestroy || function == &functionDeviceForceLoss) && !one_in(8)) return;
    if (fill(function->arguments, arguments, true)) perform(function, arguments, below(4), result);
}
