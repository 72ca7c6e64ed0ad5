// What the two halves of a checked build share: checks.c and addresses.c.
#pragma once

// Prints the lines that the program's functions are at, from the innermost out.
void gabarito_trace(void);
