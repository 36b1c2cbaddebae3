// Built beside a testlib validator in C or C++, makes it an ICPC input validator. Needs glibc.
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void give_verdict(int status, void* unused) {
    (void)unused;
    fflush(NULL);
    _exit(status == 0 ? 42 : 43);
}

// The first to be registered is called last, after testlib's own final checks.
__attribute__((constructor(101))) static void adapt_validator(void) {
    on_exit(give_verdict, NULL);
}
