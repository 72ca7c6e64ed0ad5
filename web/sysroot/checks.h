// What the two halves of a checked build share: checks.c and addresses.c.
#pragma once

// The line that the program's innermost function is at, or 0.
int gabarito_line(void);

// Prints the lines that its functions are at, from the innermost out.
void gabarito_trace(void);
