#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kSearching{"looking for the faulty line", "procurando a linha com o erro"};
constexpr Phrase kCheckingRepair{"checking a repair", "conferindo um conserto"};
constexpr Phrase kRepair{"{}\n{} {}", "{}\n{} {}"};
constexpr Phrase kWithThisChange{"With that changed,", "Com isso mudado,"};
constexpr Phrase kWithChangesOn{"With changes on lines {},", "Com mudanças nas linhas {},"};
constexpr Phrase kFirstOfTwo{"{}\nThis is one of two slips.", "{}\nEste é um de dois deslizes."};
constexpr Phrase kWithBoth{"With both changed,", "Com os dois mudados,"};
constexpr Phrase kPassesAll{
    "the program passes all {} tests and {} fresh random inputs.",
    "o programa passa em todos os {} testes e em {} entradas aleatórias novas."};
constexpr Phrase kPassesGiven{
    "the program passes all {} given tests. There were no others to check it on, so it may still "
    "be wrong.",
    "o programa passa em todos os {} testes fornecidos. Não havia outros para conferir, então ele "
    "ainda pode estar errado."};
constexpr Phrase kSearchBroke{"Part of the search for the cause could not be done: {}",
                              "Parte da busca pela causa não pôde ser feita: {}"};
constexpr Phrase kNoSearchWithFiles{
    "No repair was looked for, since this problem's programs use files.",
    "Nenhum conserto foi procurado, pois os programas deste problema usam arquivos."};
constexpr Phrase kNoSearch{
    "No repair was looked for, since a changed program runs only confined, and {}",
    "Nenhum conserto foi procurado, pois um programa alterado só roda isolado, e {}"};

}  // namespace gabarito::say
