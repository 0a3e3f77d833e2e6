/* Makes a program on Windows behave as it would at the judge. It is compiled in the program's language. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#if defined GRIDWHY_CITE && defined _WIN64
#include <io.h>
#include <process.h>
#include <windows.h>

/* Prints the line of each call that is under way, innermost first, with the addr2line that comes with the compiler. */
static void cite_calls(void) {
    enum { CALLS = 32, TEXT_START = 0x1000 };
    static char program[MAX_PATH + 2] = "\"", offsets[CALLS * 20];
    void *calls[CALLS];
    char *text = (char *)GetModuleHandleA(NULL) + TEXT_START, *end = offsets;
    for (int at = 0, count = CaptureStackBackTrace(0, CALLS, calls, NULL); at < count; at++) {
        /* A call's address is that of the instruction after it. */
        end += sprintf(end, " %lx", (unsigned long)((char *)calls[at] - text - 1));
    }
    program[1 + GetModuleFileNameA(NULL, program + 1, MAX_PATH)] = '"';
    fflush(stderr);
    _dup2(2, 1);
    _spawnlp(_P_WAIT, "addr2line", "addr2line --basenames --section=.text --exe", program, offsets, NULL);
}
#else
static void cite_calls(void) {}
#endif

/* Ends with the exception's status. By itself, abort() ends as exit(3) does. */
static void crash(int number) {
    if (number == SIGSEGV) fputs("access violation\n", stderr);
    cite_calls();
    _exit((int)(number == SIGSEGV ? 0xC0000005 : number == SIGFPE ? 0xC0000094 : 0xC0000409));
}

__attribute__((constructor)) static void handle_crashes(void) {
    signal(SIGABRT, crash);
    signal(SIGFPE, crash);
    signal(SIGILL, crash);
    signal(SIGSEGV, crash);
}

/* The judge's shell knows neither "pause" nor "cls", and prints nothing on standard output. */
#ifdef __cplusplus
extern "C"
#endif
int __wrap_system(const char *command) {
    (void)command;
    return 127 << 8;
}
