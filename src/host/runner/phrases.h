#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kMissingTool{"{} is not installed, or not on the PATH",
                              "{} não está instalado ou não está no PATH"};
constexpr Phrase kMissingCommand{"{} is not a program that can be run",
                                 "{} não é um programa executável"};
constexpr Phrase kCommandInSandbox{
    "a command runs among your own files, so only a source can be confined",
    "um comando roda entre os seus arquivos, então só um fonte pode ser isolado"};
constexpr Phrase kNeedsOutsideFile{"a confined copy could not open {}, as the program does.",
                                   "uma cópia isolada não abriria {}, como o programa faz."};
constexpr Phrase kToolsRefuseAll{
    "no verdict: the compiler refuses even a program that is right\n{}",
    "sem veredito: o compilador recusa até um programa correto\n{}"};

}  // namespace gabarito::say
