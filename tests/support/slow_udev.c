// Preloaded, this makes each udev monitor late in listening, as on a busy machine, and says when one is waiting.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

void *udev_monitor_new_from_netlink(void *udev, const char *name) {
    void *(*real)(void *, const char *) = dlsym(RTLD_NEXT, "udev_monitor_new_from_netlink");
    fputs("udev is slow\n", stderr);
    usleep(400000);
    return real(udev, name);
}
