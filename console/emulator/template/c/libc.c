// What wasi-libc would ask of an operating system. A cart has none, so output goes to the log, and there are no files.
#define _GNU_SOURCE
#include "pocket565.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <wasi/api.h>

// libc imports each call under such a name, unless the program defines it.
#define SYSTEM_CALL(name) __imported_wasi_snapshot_preview1_##name
#pragma clang diagnostic ignored "-Wunused-parameter"

int32_t SYSTEM_CALL(fd_write)(int32_t file, const __wasi_ciovec_t *pieces, int32_t count, size_t *written) {
    *written = 0;
    for (int32_t index = 0; index < count; index++) {
        p565_log((const char *)pieces[index].buf, pieces[index].buf_len);
        *written += pieces[index].buf_len;
    }
    return 0;
}

int32_t SYSTEM_CALL(fd_read)(int32_t file, void *pieces, int32_t count, size_t *read) { return __WASI_ERRNO_BADF; }
int32_t SYSTEM_CALL(fd_close)(int32_t file) { return __WASI_ERRNO_BADF; }
int32_t SYSTEM_CALL(fd_seek)(int32_t file, int64_t by, int32_t from, void *place) { return __WASI_ERRNO_BADF; }
int32_t SYSTEM_CALL(fd_fdstat_get)(int32_t file, void *status) { return __WASI_ERRNO_BADF; }
int32_t SYSTEM_CALL(environ_get)(void *variables, void *texts) { return 0; }

int32_t SYSTEM_CALL(environ_sizes_get)(size_t *count, size_t *bytes) {
    *count = 0;
    *bytes = 0;
    return 0;
}

_Noreturn void SYSTEM_CALL(proc_exit)(int32_t status) { p565_panic("exit", "a cart cannot end"); }

_Noreturn void __assert_fail(const char *condition, const char *file, int line, const char *function) {
    char place[200], message[300];
    snprintf(place, sizeof place, "%s:%d", file, line);
    snprintf(message, sizeof message, "assertion failed: %s", condition);
    p565_panic(place, message);
}

_Noreturn void abort(void) { p565_panic("abort", "it was called, as it is when `new` fails or C++ would throw"); }

// Before the assets are loaded.
__attribute__((constructor(101))) static void start_libc(void) {
    // The first malloc claims all memory up to its end, so it must come before the SDK adds pages of its own.
    void *volatile first = malloc(1);
    free(first);
    // Or a line would wait in the buffer, and be lost in a crash.
    setvbuf(stdout, NULL, _IONBF, 0);
}

void p565_textf(int32_t x, int32_t y, P565Font font, P565Color color, const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = format ? vasprintf(&text, format, arguments) : -1;
    va_end(arguments);
    if (length < 0) p565_panic("p565_textf", "a bad format, or out of memory");
    p565_text(x, y, font, color, text);
    free(text);
}
