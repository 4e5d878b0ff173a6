// Preloaded, this hides every library whose name holds $MISSING, even one that is asked for by its full path.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

void *dlopen(const char *name, int flags) {
    void *(*real)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
    return real(name && strstr(name, getenv("MISSING")) ? "libnowhere.so" : name, flags);
}
