// The part of ejudge's library that checkers commonly use, in C and in C++. A checker defines
// checker_main, and reads stream 0 (the input), 1 (the output) and 2 (the jury's answer).
#pragma once

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUN_OK = 0, RUN_PRESENTATION_ERR = 4, RUN_WRONG_ANSWER_ERR = 5, RUN_CHECK_FAILED = 6 };

static FILE *f_arr[3], *f_in, *f_out, *f_team, *f_corr;

#define CHECKER_QUIT(status)          \
    va_list values;                   \
    va_start(values, format);         \
    vfprintf(stderr, format, values); \
    va_end(values);                   \
    fputc('\n', stderr);              \
    exit(status)

static inline void fatal(int status, const char* format, ...) {
    CHECKER_QUIT(status);
}
static inline void fatal_CF(const char* format, ...) {
    CHECKER_QUIT(RUN_CHECK_FAILED);
}
static inline void fatal_PE(const char* format, ...) {
    CHECKER_QUIT(RUN_PRESENTATION_ERR);
}
static inline void fatal_WA(const char* format, ...) {
    CHECKER_QUIT(RUN_WRONG_ANSWER_ERR);
}
// What cannot be read is the solution's fault only in its own output.
static inline void fatal_read(int stream, const char* format, ...) {
    CHECKER_QUIT(stream == 1 ? RUN_PRESENTATION_ERR : RUN_CHECK_FAILED);
}
static inline void checker_OK(void) {
    fatal(RUN_OK, "OK");
}
static inline void checker_l10n_prepare(void) {}

static inline void* xrealloc(void* block, size_t size) {
    block = realloc(block, size + 1);
    if (!block) fatal_CF("out of memory");
    return block;
}
static inline void* xmalloc(size_t size) {
    return xrealloc(NULL, size);
}
static inline void* xcalloc(size_t count, size_t size) {
    return memset(xmalloc(count * size), 0, count * size);
}
static inline char* xstrdup(const char* text) {
    return strcpy((char*)xmalloc(strlen(text) + 1), text);
}
#define XCALLOC(items, count) ((items) = (__typeof__(items))xcalloc((count), sizeof *(items)))
#define XREALLOC(items, count) \
    ((items) = (__typeof__(items))xrealloc((items), (count) * sizeof *(items)))
#define XMEMZERO(items, count) memset((items), 0, (count) * sizeof *(items))

// Gives the next byte that is not a blank, and leaves it unread.
static inline int checker_peek(int stream, int crosses_lines) {
    int byte;
    do {
        byte = getc(f_arr[stream]);
    } while (isspace(byte) && (crosses_lines || byte != '\n'));
    return ungetc(byte, f_arr[stream]);
}

// Reads into `*text`, a block of `*room` bytes that grows, and returns the length.
static inline size_t checker_read_until(int stream, const char* ends, char** text, size_t* room) {
    size_t length = 0;
    for (;; ++length) {
        const int byte = getc(f_arr[stream]);
        if (length >= *room) *text = (char*)xrealloc(*text, *room = 2 * length + 64);
        if (byte == 0) fatal_read(stream, "a zero byte");
        if (byte == EOF || strchr(ends, byte)) {
            ungetc(byte, f_arr[stream]);
            break;
        }
        (*text)[length] = (char)byte;
    }
    (*text)[length] = 0;
    return length;
}

// Lasts until the next call. Null at the end, unless the token is `needed`.
static inline char* checker_token(int stream, const char* name, int needed) {
    static char* token;
    static size_t room;
    if (checker_peek(stream, 1) == EOF) {
        if (needed) fatal_read(stream, "the text ends before %s", name ? name : "a value");
        return NULL;
    }
    checker_read_until(stream, " \t\n\v\f\r", &token, &room);
    return token;
}

static inline char* checker_read_buf_2(int stream, const char* name, int needed, char* buffer,
                                       size_t size, char** heap, size_t* room) {
    const char* token = checker_token(stream, name, needed);
    if (!token) return NULL;
    if (buffer && strlen(token) < size) return strcpy(buffer, token);
    if (!heap || !room) fatal_read(stream, "a word is too long");
    *room = strlen(token) + 1;
    return strcpy(*heap = (char*)xrealloc(*heap, *room), token);
}

static inline int checker_read_buf(int stream, const char* name, int needed, char* buffer,
                                   size_t size) {
    const char* token = checker_read_buf_2(stream, name, needed, buffer, size, NULL, NULL);
    return token ? (int)strlen(token) : -1;
}

static inline void checker_read_file(int stream, char** text, size_t* length) {
    size_t room = 0;
    *text = NULL;
    *length = checker_read_until(stream, "", text, &room);
}

// With its line break, if it has one.
static inline int checker_read_line(int stream, const char* name, int needed, char** line) {
    size_t room = 0;
    size_t length;
    *line = NULL;
    length = checker_read_until(stream, "\n", line, &room);
    if (getc(f_arr[stream]) == '\n') strcpy(*line + length++, "\n");
    if (length == 0 && needed) fatal_read(stream, "the text ends before %s", name);
    return length > 0 ? (int)length : -1;
}

static inline void checker_read_file_by_line(int stream, char*** lines, size_t* count) {
    char* line;
    *lines = NULL;
    for (*count = 0; checker_read_line(stream, "", 0, &line) >= 0; ++*count) {
        if ((*count & (*count + 1)) == 0) XREALLOC(*lines, 2 * *count + 2);
        (*lines)[*count] = line;
    }
}

static inline void checker_normalize_line(char* line) {
    size_t length = strlen(line);
    while (length > 0 && isspace((unsigned char)line[length - 1])) line[--length] = 0;
}

static inline void checker_normalize_file(char** lines, size_t* count) {
    size_t i;
    for (i = 0; i < *count; ++i) checker_normalize_line(lines[i]);
    while (*count > 0 && !lines[*count - 1][0]) --*count;
}

#define CHECKER_STREAM(called, stream)                                               \
    static inline void checker_##called##_eof(void) {                                \
        if (checker_peek(stream, 1) != EOF) fatal_read(stream, "more text follows"); \
    }                                                                                \
    static inline void checker_##called##_eoln(int line) {                           \
        checker_peek(stream, 0);                                                     \
        if (getc(f_arr[stream]) != '\n' && !feof(f_arr[stream]))                     \
            fatal_read(stream, "line %d goes on", line);                             \
    }                                                                                \
    static inline void checker_##called##_close(void) {}
CHECKER_STREAM(in, 0)
CHECKER_STREAM(out, 1)
CHECKER_STREAM(team, 1)
CHECKER_STREAM(corr, 2)

#define CHECKER_READER(called, stream, kind, Type)                                             \
    static inline int checker_read_##called##_##kind(const char* name, int needed, Type* to) { \
        return checker_read_##kind(stream, name, needed, to);                                  \
    }
// `parse` reads `token` as a `Wide`, up to `end`. A reader returns -1 at the end of the text.
#define CHECKER_NUMBER(kind, Type, Wide, parse)                                                 \
    static inline int checker_read_##kind(int stream, const char* name, int needed, Type* to) { \
        const char* token = checker_token(stream, name, needed);                                \
        char* end;                                                                              \
        Wide value;                                                                             \
        if (!token) return -1;                                                                  \
        errno = 0;                                                                              \
        value = parse;                                                                          \
        *to = (Type)value;                                                                      \
        if (errno || *end || (sizeof(Type) < sizeof(Wide) && *to != value) ||                   \
            (token[0] == '-' && (Type)-1 > 0))                                                  \
            fatal_read(stream, "%s cannot be %.100s", name ? name : "a value", token);          \
        return 1;                                                                               \
    }                                                                                           \
    CHECKER_READER(in, 0, kind, Type)                                                           \
    CHECKER_READER(out, 1, kind, Type)                                                          \
    CHECKER_READER(team, 1, kind, Type)                                                         \
    CHECKER_READER(corr, 2, kind, Type)
CHECKER_NUMBER(int, int, long long, strtoll(token, &end, 10))
CHECKER_NUMBER(long_long, long long, long long, strtoll(token, &end, 10))
CHECKER_NUMBER(unsigned_int, unsigned, unsigned long long, strtoull(token, &end, 10))
CHECKER_NUMBER(unsigned_long_long, unsigned long long, unsigned long long,
               strtoull(token, &end, 10))
CHECKER_NUMBER(double, double, double, strtod(token, &end))
CHECKER_NUMBER(long_double, long double, long double, strtold(token, &end))

// ejudge stretches a tolerance by an eighth.
static inline int checker_eq_long_double_abs(long double a, long double b, long double eps) {
    return a == b || (a != a && b != b) || fabsl(a - b) <= 1.125 * eps;
}

// Above 1, it is the mantissas that must be near.
static inline int checker_eq_long_double(long double a, long double b, long double eps) {
    int power_of_a, power_of_b;
    if (!isfinite(a - b) || (fabsl(a) <= 1 && fabsl(b) <= 1))
        return checker_eq_long_double_abs(a, b, eps);
    frexpl(a, &power_of_a);
    frexpl(b, &power_of_b);
    eps = ldexpl(eps, power_of_a < power_of_b ? power_of_a : power_of_b);
    return a * b > 0 && abs(power_of_a - power_of_b) <= 1 && checker_eq_long_double_abs(a, b, eps);
}
#define checker_eq_double checker_eq_long_double
#define checker_eq_double_abs checker_eq_long_double_abs

static inline void checker_do_init(int count, char** words, int answer, int info, int folder) {
    int i;
    if (info || folder) fatal_CF("NEED_INFO and NEED_TGZ are not supported");
    for (i = 0; i < (answer ? 3 : 2); ++i) {
        if (i + 1 >= count || !(f_arr[i] = fopen(words[i + 1], "r"))) fatal_CF("a file is missing");
    }
    f_in = f_arr[0];
    f_out = f_team = f_arr[1];
    f_corr = f_arr[2];
}

#if !defined NEED_MAIN || NEED_MAIN
#ifndef NEED_INFO
#define NEED_INFO 0
#endif
#ifndef NEED_TGZ
#define NEED_TGZ 0
#endif
int checker_main(int count, char** words);
int main(int count, char** words) {
    checker_do_init(count, words, 1, NEED_INFO, NEED_TGZ);
    return checker_main(count, words);
}
#endif
