/* The probes of a C or C++ program. It is compiled in the program's language. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "probe.h"

/* A longer snapshot is cut short, and then cannot be read. A larger cell is no cell of a board. */
enum { MAX_SNAPSHOT = 1 << 19, MAX_VARIABLES = 256, MAX_CELL = 8 * sizeof(int) };

struct gridwhy_site {
    long shown, visits, last_seen, spent;
};

long gridwhy_side;
static long height, width, fuel, time_limit, step, reported, began, then;
static struct gridwhy_site *sites;
static int site_count, previous;

static char snapshot[MAX_SNAPSHOT];
static size_t length;
static struct {
    const char *label;
    char *snapshot;
} variables[MAX_VARIABLES];

static long milliseconds(void) {
    return (long)(1000.0 * (double)clock() / CLOCKS_PER_SEC);
}

static void read_settings(void) {
    FILE *file = fopen("gridwhy.probe", "r");
    long shown;
    if (!file || fscanf(file, "%ld %ld %ld %ld", &height, &width, &fuel, &time_limit) != 4) _Exit(1);
    while (fscanf(file, "%ld", &shown) == 1) {
        struct gridwhy_site site = {shown, 0, 0, 0};
        sites = (struct gridwhy_site *)realloc(sites, (size_t)(site_count + 1) * sizeof site);
        sites[site_count++] = site;
    }
    fclose(file);
    gridwhy_side = (height > width ? height : width) + 2;
    began = then = milliseconds();
}

static void stop(void) {
    fputs("\n@@! ", stderr);
    for (int at = 0; at < site_count; at++) {
        fprintf(stderr, "%ld,%ld,%ld;", sites[at].visits, sites[at].last_seen, sites[at].spent);
    }
    fputs("\n", stderr);
    _Exit(0);
}

/* Returns whether the variables are wanted. */
int gridwhy_visit(int site) {
    if (!sites) read_settings();
    sites[site].visits++;
    sites[site].last_seen = ++step;
    if (time_limit) {
        long now = milliseconds();
        sites[previous].spent += now - then;
        previous = site;
        then = now;
    }
    int is_shown = sites[site].visits <= sites[site].shown;
    if (step > fuel || then - began > time_limit || (height && sites[site].shown && !is_shown)) stop();
    if (!is_shown) return 0;
    length = 0;
    for (int at = 0; at < site_count; at++) {
        if (at != site && sites[at].last_seen > reported) length += (size_t)sprintf(snapshot + length, " %d", at);
    }
    fprintf(stderr, "\n@@ %d%.*s\n", site, (int)length, snapshot);
    length = 0;
    reported = step;
    return height > 0;
}

static void add(const char *text) {
    if (length + 32 > MAX_SNAPSHOT) return;
    if (length && snapshot[length - 1] != '[' && *text != ']') snapshot[length++] = ',';
    length += strlen(strcpy(snapshot + length, text));
}

void gridwhy_open(void) {
    add("[");
}

void gridwhy_close(void) {
    add("]");
}

void gridwhy_number(long long value, unsigned long size) {
    char text[24];
    sprintf(text, "%lld", size == 1 && value >= '0' && value <= '9' ? value - '0' : value);
    add(text);
}

/* C cannot list the fields of a struct, so a cell that is wider than an int is shown as the ints that it is made of. */
void gridwhy_cell(const void *cell, unsigned long size) {
    if (size == sizeof(char)) gridwhy_number(*(const signed char *)cell, size);
    else if (size == sizeof(short)) gridwhy_number(*(const short *)cell, size);
    else if (size == sizeof(int)) gridwhy_number(*(const int *)cell, size);
    else if (!size || size % sizeof(int) || size > MAX_CELL) add("null");
    else {
        gridwhy_open();
        for (unsigned long at = 0; at < size / sizeof(int); at++) gridwhy_number(((const int *)cell)[at], sizeof(int));
        gridwhy_close();
    }
}

void gridwhy_show(const char *label) {
    int at = 0;
    length = 0;
    while (at < MAX_VARIABLES - 1 && variables[at].label && strcmp(variables[at].label, label)) at++;
    if (*snapshot != '[' || (variables[at].snapshot && !strcmp(variables[at].snapshot, snapshot))) return;
    variables[at].label = label;
    variables[at].snapshot = strcpy((char *)realloc(variables[at].snapshot, strlen(snapshot) + 1), snapshot);
    fprintf(stderr, "@@= %s %s\n", label, snapshot);
}

static void add_row(const char *row, long count, long most, unsigned long cell_size) {
    gridwhy_open();
    for (long at = 0; at < count && at < most; at++) gridwhy_cell(row + (unsigned long)at * cell_size, cell_size);
    gridwhy_close();
}

/* A parameter is only a pointer, and so is too short to be shown. */
void gridwhy_flat(const char *label, const void *array, unsigned long size, unsigned long cell_size) {
    if (size == sizeof(void *) || (long)(size / cell_size) < height * width) return;
    add_row((const char *)array, (long)(size / cell_size), gridwhy_side * gridwhy_side, cell_size);
    gridwhy_show(label);
}

void gridwhy_array(const char *label, const void *array, unsigned long size, unsigned long row_size, unsigned long cell_size) {
    long columns = (long)(row_size / cell_size);
    if (!array || (columns < width && columns < height)) return;
    /* A parameter is only a pointer. If it has a column to spare, it is taken to have a row to spare. */
    long rows = size == sizeof(void *) ? height + (columns > width) : (long)(size / row_size);
    gridwhy_open();
    for (long row = 0; row < rows && row < gridwhy_side; row++) {
        add_row((const char *)array + (unsigned long)row * row_size, columns, gridwhy_side, cell_size);
    }
    gridwhy_close();
    gridwhy_show(label);
}

/* Pointers tell no length, so only the board's own is read. */
void gridwhy_rows(const char *label, const void *rows, unsigned long cell_size) {
    if (!rows) return;
    gridwhy_open();
    for (long row = 0; row < height && ((const char *const *)rows)[row]; row++) {
        add_row(((const char *const *)rows)[row], width, width, cell_size);
    }
    gridwhy_close();
    gridwhy_show(label);
}
