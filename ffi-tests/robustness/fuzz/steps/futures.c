// Callbacks. Each must run exactly once, and may call back into the library.
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "steps.h"

struct Ticket {
    const char *what;
    Ticket *older;
    Object *receiver, *instance;
    WGPUFuture future;
    bool promised, refused;
    // Decides what the callback does, whenever it runs.
    uint64_t seed;
    // What was delivered, until a step adopts it.
    const Type *type;
    void *object;
    atomic_int calls;
};

static Ticket *newest;
static pthread_t main_thread;

Ticket *new_ticket(const char *what) {
    main_thread = pthread_self();
    return newest = NEW(Ticket, .what = what, .older = newest, .seed = random_bits());
}

static void reenter(uint64_t seed) {
    static bool inside;
    if (!pthread_equal(pthread_self(), main_thread) || inside) return;
    uint64_t state = random_state;
    seed_random(seed, 0);
    if (one_in(8)) {
        char outer[sizeof findings->call];
        memcpy(outer, findings->call, sizeof outer);
        if (tracing) puts("  in a callback:");
        inside = true;
        blind_call();
        inside = false;
        memcpy(findings->call, outer, sizeof outer);
    }
    random_state = state;
}

static void deliver(Ticket *ticket, WGPUStringView message, const Type *type, void *object) {
    read_message(message);
    ticket->type = type;
    ticket->object = object;
    reenter(ticket->seed);
    if (++ticket->calls > 1) found("a callback ran twice", ticket->what);
}

#define USERDATA void *ticket, __attribute__((unused)) void *unused
#define DEFINE_WHEN(name, Info)                                                                             \
    Info when_##name(Ticket *ticket) {                                                                      \
        return (Info){.mode = any_value(&type_WGPUCallbackMode), .callback = name##_, .userdata1 = ticket}; \
    }
#define DEFINE_PLAIN(name, Info, Status)                                                           \
    static void name##_(__attribute__((unused)) Status status, WGPUStringView message, USERDATA) { \
        deliver(ticket, message, NULL, NULL);                                                      \
    }                                                                                              \
    DEFINE_WHEN(name, Info)
#define DEFINE_DELIVERY(name, Info, Status, Handle)                                                       \
    static void name##_(Status status, Handle object, WGPUStringView message, USERDATA) {                 \
        if ((status == Status##_Success) != (object != NULL)) found("a status belies its object", #name); \
        deliver(ticket, message, &type_##Handle, object);                                                 \
    }                                                                                                     \
    DEFINE_WHEN(name, Info)

DEFINE_PLAIN(mapped, WGPUBufferMapCallbackInfo, WGPUMapAsyncStatus)
DEFINE_PLAIN(done, WGPUQueueWorkDoneCallbackInfo, WGPUQueueWorkDoneStatus)
DEFINE_DELIVERY(adapter, WGPURequestAdapterCallbackInfo, WGPURequestAdapterStatus, WGPUAdapter)
DEFINE_DELIVERY(device, WGPURequestDeviceCallbackInfo, WGPURequestDeviceStatus, WGPUDevice)
DEFINE_DELIVERY(compute_pipeline, WGPUCreateComputePipelineAsyncCallbackInfo, WGPUCreatePipelineAsyncStatus,
                WGPUComputePipeline)
DEFINE_DELIVERY(render_pipeline, WGPUCreateRenderPipelineAsyncCallbackInfo, WGPUCreatePipelineAsyncStatus,
                WGPURenderPipeline)

static void compiled_(WGPUCompilationInfoRequestStatus status, const WGPUCompilationInfo *info, USERDATA) {
    bool has_messages = status == WGPUCompilationInfoRequestStatus_Success && info->messageCount;
    deliver(ticket, has_messages ? info->messages[info->messageCount - 1].message : (WGPUStringView){0}, NULL, NULL);
}
DEFINE_WHEN(compiled, WGPUCompilationInfoCallbackInfo)

static void popped_(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message, USERDATA) {
    (void)status, (void)type;
    deliver(ticket, message, NULL, NULL);
}
DEFINE_WHEN(popped, WGPUPopErrorScopeCallbackInfo)

static void lost_(const WGPUDevice *source, WGPUDeviceLostReason reason, WGPUStringView message, USERDATA) {
    (void)source;
    deliver(ticket, message, NULL, NULL);
    if (reason != WGPUDeviceLostReason_Unknown) return;
    char text[1024];
    snprintf(text, sizeof text, "%.*s", (int)message.length, message.data);
    if (!strstr(text, "program/injected")) found("the device was lost", text);
}
DEFINE_WHEN(lost, WGPUDeviceLostCallbackInfo)

static void uncaptured(const WGPUDevice *source, WGPUErrorType type, WGPUStringView message, USERDATA) {
    (void)source, (void)type, (void)ticket;
    read_message(message);
    errors++;
    reenter(random_state);
}

WGPUUncapturedErrorCallbackInfo when_uncaptured(void) {
    return (WGPUUncapturedErrorCallbackInfo){.callback = uncaptured};
}

void expect(Ticket *ticket, WGPUFuture future) {
    ticket->future = future;
    ticket->promised = future.id != 0;
    ticket->refused = future.id == 0;
    // A mutation may have sent the call to another instance.
    ticket->receiver = last_receiver;
    ticket->instance = ancestor(last_receiver, &type_WGPUInstance);
}

void expect_with(Ticket *lost, const Ticket *request) { lost->promised = request->promised; }

static bool can_wait(const Ticket *ticket) { return ticket->future.id && ticket->instance->handle; }

// Polls, which every instance allows. A future that never completes is a hang.
static void poll_until_complete(Ticket *ticket) {
    if (tracing) printf("  wait for %s\n", ticket->what);
    snprintf(findings->call, sizeof findings->call, "the wait for %s", ticket->what);
    WGPUFutureWaitInfo wait = {.future = ticket->future};
    WGPUWaitStatus status;
    while ((status = wgpuInstanceWaitAny(ticket->instance->handle, 1, &wait, 0)) == WGPUWaitStatus_TimedOut)
        usleep(200);
    if (status != WGPUWaitStatus_Success) found("a future cannot be waited for", ticket->what);
    if (ticket->calls != 1) found("a future completed without its callback", ticket->what);
}

void *await(Ticket *ticket) {
    if (!can_wait(ticket)) return NULL;
    poll_until_complete(ticket);
    void *object = ticket->object;
    ticket->object = NULL;
    if (object) adopt(ticket->type, object, ticket->receiver);
    return object;
}

void await_all(void) {
    for (Ticket *ticket = newest; ticket; ticket = ticket->older) {
        if (can_wait(ticket)) poll_until_complete(ticket);
    }
}

void check_tickets(void) {
    for (Ticket *ticket = newest; ticket; ticket = ticket->older) {
        if (ticket->object) ticket->type->release(ticket->object);
    }
    for (; newest; newest = newest->older) {
        if (newest->promised && !newest->calls) found("a callback never ran", newest->what);
        if (newest->refused && newest->calls) found("a callback ran without a future", newest->what);
    }
}

void step_wait(void) {
    static WGPUFutureWaitInfo waits[100];
    size_t count = 0, most = slip() ? COUNT(waits) : between(1, 4);
    for (Ticket *ticket = newest; ticket && count < most; ticket = ticket->older) {
        if (ticket->future.id && (!ticket->calls || one_in(4)))
            waits[count++] = (WGPUFutureWaitInfo){ticket->future, 0};
    }
    if (slip()) count = most;
    if (slip()) waits[0].future.id = random_bits();
    // A timeout that a mutation lengthened could rightly be for ever, so the budget leaves those out.
    one_in(3) ? tryInstanceProcessEvents(instance) : (void)tryInstanceWaitAny(instance, count, waits, below(2) * 1000);
    memset(waits, 0, sizeof waits);
}

void step_work_done(void) {
    WGPUSubmissionIndex index = tryQueueSubmitForIndex(queue, 0, NULL) + slip();
    if (one_in(2)) tryDevicePoll(device, one_in(2), one_in(2) ? &index : NULL);
    Ticket *ticket = new_ticket("submitted work");
    expect(ticket, tryQueueOnSubmittedWorkDone(queue, when_done(ticket)));
    if (one_in(2)) await(ticket);
}
