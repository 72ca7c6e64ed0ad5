// What the page does for a program (src/run/worker/system.ts), and what these sources share.
#pragma once

#include <stddef.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#define FOR_PAGE(name) __attribute__((export_name(name)))
#define WEAK __attribute__((weak))

// Ends the program with a signal, by Linux's numbers.
_Noreturn void gabarito_signal(int number);

// In a checked build, stops the program if it has no right to these bytes.
void gabarito_check(const void* start, size_t size);
