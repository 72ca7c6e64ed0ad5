// Linked into a program that is built for trials. The page makes the choices, and counts the steps.
#include "page.h"

FROM_PAGE("probe") void page_probe(int probe);

int gabarito_choices[1 << 15];

FOR_PAGE("choices") int* gabarito_choices_address(void) { return gabarito_choices; }

int gabarito_probe(int probe) {
  page_probe(probe);
  return gabarito_choices[probe];
}
