#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kNotInList{
    "{} is neither a subfolder or a zip of the list, nor a built-in problem",
    "{} não é uma subpasta ou um zip da lista, nem um problema embutido"};
constexpr Phrase kListedTwice{"the list has {} twice", "a lista tem {} duas vezes"};
constexpr Phrase kEmptyList{"the list has no problem", "a lista não tem nenhum problema"};
constexpr Phrase kCheckerHoldsSolution{
    "the checker uses {}, and a hand-out must hold no solution",
    "o corretor usa {}, e o arquivo dos alunos não pode conter uma solução"};
constexpr Phrase kCheckerNotForPage{"the page cannot run the checker {}, which is not in {}",
                                    "a página não consegue rodar o corretor {}, que não é em {}"};
constexpr Phrase kHandOutCanBeRead{
    "The hand-out holds no solution, but students can read all that is in it: each test, its "
    "answer, and any checker. The page itself can solve the built-in problems.",
    "O arquivo não contém nenhuma solução, mas os alunos podem ler tudo o que há nele: cada teste, "
    "sua resposta e o corretor, se houver. A própria página resolve os problemas embutidos."};

}  // namespace gabarito::say
