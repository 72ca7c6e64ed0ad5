// glibc's brings these along.
#include_next <stdlib.h>
#include <sys/types.h>
