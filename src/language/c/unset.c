/* What unset.h declares. It is compiled in the program's language. */
#include <stdio.h>
#include <string.h>

/* No bool is this byte, and four of them are no number that a solution would use. */
enum { MARK = 0xA6 };

void gridwhy_unset(void *variable, unsigned size) {
    memset(variable, MARK, size);
}

/* The program goes on with a zero, so that this hides no worse fault. */
void *gridwhy_read(void *variable, unsigned size, const char *file, int line) {
    static int reads;
    for (unsigned at = 0; at < size; at++) {
        if (((unsigned char *)variable)[at] != MARK) return variable;
    }
    if (!reads++) fprintf(stderr, "%s:%d: runtime error: read before it is set\n", file, line);
    return memset(variable, 0, size);
}
