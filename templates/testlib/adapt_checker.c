// Built beside a testlib checker in C or C++, makes it an ICPC output validator. Needs glibc.
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char standard_input[] = "/dev/stdin";

static void give_verdict(int status, void* unused) {
    (void)unused;
    // A partial result exits with its own number, which may be any other status.
    static const char partial[] = "partially correct";
    char report[sizeof partial] = "";
    fflush(NULL);
    if (pread(STDERR_FILENO, report, sizeof report - 1, 0) > 0 && strcmp(report, partial) == 0)
        _exit(1);
    if (status == 0) _exit(42);
    _exit(status == 1 || status == 2 || status == 4 || status == 8 ? 43 : 1);
}

// Before main, turns INPUT ANSWER FEEDBACK_DIR into testlib's INPUT OUTPUT ANSWER.
__attribute__((constructor(101))) static void adapt_checker(int count, char** arguments) {
    char message[4096];
    // Only starting afresh drops the default validator's flags, which some judges add.
    if (count > 4) {
        arguments[4] = NULL;
        execv("/proc/self/exe", arguments);
    }
    if (count != 4) _exit(1);
    // NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.*): bounded, and glibc has no snprintf_s.
    snprintf(message, sizeof message, "%s/judgemessage.txt", arguments[3]);
    if (dup2(open(message, O_RDWR | O_CREAT | O_TRUNC, 0666), STDERR_FILENO) < 0) _exit(1);
    arguments[3] = arguments[2];
    arguments[2] = standard_input;
    on_exit(give_verdict, NULL);
}
