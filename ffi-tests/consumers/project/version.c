#include <webgpu/webgpu.h>

_Static_assert(DAYBREAK_VERSION_MAJOR == MAJOR && DAYBREAK_VERSION_MINOR == MINOR && DAYBREAK_VERSION_PATCH == PATCH,
               "The header and the package disagree on the version.");
