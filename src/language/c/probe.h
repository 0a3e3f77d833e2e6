/* What is called before each statement. This stands above the learner's program, and includes nothing, since a header's
   names could clash with theirs. */
int gridwhy_visit(int site);
void gridwhy_flat(const char *label, const void *array, unsigned long size, unsigned long cell_size);
void gridwhy_array(const char *label, const void *array, unsigned long size, unsigned long row_size, unsigned long cell_size);
void gridwhy_rows(const char *label, const void *rows, unsigned long cell_size);

/* Any other value is written piece by piece, and then shown. */
extern long gridwhy_side;
void gridwhy_open(void);
void gridwhy_close(void);
void gridwhy_number(long long value, unsigned long size);
void gridwhy_cell(const void *cell, unsigned long size);
void gridwhy_show(const char *label);
