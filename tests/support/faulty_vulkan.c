// A libvulkan.so.1 that passes every call on to the real one, but fails some on request. While a file named after a
// function exists in the current folder, holding "ERROR COUNT", the next COUNT calls of that function return ERROR.
// Each call of those functions that goes through adds its name to the file `vulkan-log`.
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef void *(*Lookup)(void *, const char *);
// Vulkan's arguments are all handles, pointers and integers, so one type fits each function that is wrapped here.
typedef int32_t (*Call)(uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);

static int32_t fault(const char *name) {
    int error = 0, count = 0;
    FILE *file = fopen(name, "r+");
    if (!file) return 0;
    if (fscanf(file, "%d %d", &error, &count) != 2 || count == 0) error = 0;
    rewind(file);
    if (error) fprintf(file, "%d %d         ", error, count - 1);
    fclose(file);
    return error;
}

static void note(const char *name) {
    FILE *file = fopen("vulkan-log", "a");
    fprintf(file, "%s\n", name);
    fclose(file);
}

#define EACH_WRAPPED(DO) \
    DO(vkCreateDevice) DO(vkCreateSwapchainKHR) DO(vkAcquireNextImageKHR) DO(vkQueueSubmit) DO(vkQueuePresentKHR)

#define WRAP(name)                                                                                     \
    static Call real_##name;                                                                           \
    static int32_t our_##name(uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t e, uint64_t f) { \
        int32_t error = fault(#name);                                                                  \
        if (error) return error;                                                                       \
        note(#name);                                                                                   \
        return real_##name(a, b, c, d, e, f);                                                          \
    }
EACH_WRAPPED(WRAP)

#define SWAP(name) \
    if (real && !strcmp(wanted, #name)) return real_##name = (Call)real, (void *)our_##name;

static void *swapped(const char *wanted, void *real) {
    EACH_WRAPPED(SWAP)
    return real;
}

static Lookup real_device_lookup;

static void *device_lookup(void *device, const char *wanted) {
    return swapped(wanted, real_device_lookup(device, wanted));
}

void *vkGetInstanceProcAddr(void *instance, const char *wanted) {
    Lookup lookup = (Lookup)dlsym(dlopen(REAL_VULKAN, RTLD_NOW), "vkGetInstanceProcAddr");
    void *real = lookup(instance, wanted);
    if (real && !strcmp(wanted, "vkGetDeviceProcAddr")) return real_device_lookup = (Lookup)real, (void *)device_lookup;
    return swapped(wanted, real);
}
