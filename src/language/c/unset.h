/* Marks a variable as having no value, and checks for that mark where it is read. Like probe.h, this includes nothing. */
void gridwhy_unset(void *variable, unsigned size);
void *gridwhy_read(void *variable, unsigned size, const char *file, int line);

#define GRIDWHY_UNSET(x) gridwhy_unset((void *)&x, sizeof x)
#define GRIDWHY_READ(x) (*(__typeof__(x) *)gridwhy_read((void *)&x, sizeof x, __FILE__, __LINE__))
