// Linked into a program that is built for trials. The page makes the choices, and counts the steps.
#define FROM_PAGE(name) __attribute__((import_module("runtime"), import_name(name)))

FROM_PAGE("probe") void page_probe(int probe);

int gabarito_choices[1 << 15];

__attribute__((export_name("choices"))) int* gabarito_choices_address(void) {
  return gabarito_choices;
}

int gabarito_probe(int probe) {
  page_probe(probe);
  return gabarito_choices[probe];
}
