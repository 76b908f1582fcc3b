// An LD_AUDIT library. A lazily bound function is bound on its first call, so the wgpu functions that
// get bound are the ones that a program really called. They are appended to $DAYBREAK_TEST_CALLS.
#define _GNU_SOURCE
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int record = -1;

unsigned la_version(unsigned version) {
    const char *path = getenv("DAYBREAK_TEST_CALLS");
    if (path) record = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    return version;
}

// Watches bindings from the program itself, whose name is empty, to the library.
unsigned la_objopen(struct link_map *object, Lmid_t list, uintptr_t *cookie) {
    (void)list, (void)cookie;
    if (!*object->l_name) return LA_FLG_BINDFROM;
    return strstr(object->l_name, "libdaybreak") ? LA_FLG_BINDTO : 0;
}

uintptr_t la_symbind64(Elf64_Sym *symbol, unsigned index, uintptr_t *from, uintptr_t *to, unsigned *flags,
                       const char *name) {
    (void)index, (void)from, (void)to;
    if (!(*flags & LA_SYMB_DLSYM) && strncmp(name, "wgpu", 4) == 0) dprintf(record, "%s\n", name);
    return symbol->st_value;
}
