// glibc's brings this along, and with it names such as `link` and `sleep`.
#include_next <signal.h>
#ifdef _GNU_SOURCE
#include <unistd.h>
#endif
