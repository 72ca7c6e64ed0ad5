#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kNoSuchFile{"no such file or directory", "arquivo ou pasta inexistente"};
constexpr Phrase kIsDirectory{"it is a directory", "é uma pasta"};
constexpr Phrase kNotDirectory{"part of the path is not a directory",
                               "parte do caminho não é uma pasta"};
constexpr Phrase kNoPermission{"permission denied", "permissão negada"};
constexpr Phrase kDiskFull{"the disk is full", "o disco está cheio"};
constexpr Phrase kPipeClosed{"the pipe was closed", "o pipe foi fechado"};
constexpr Phrase kMemoryTooSmall{
    "this input needs at least {} MB of memory, and the limit is {} MB",
    "esta entrada precisa de pelo menos {} MB de memória, e o limite é {} MB"};

}  // namespace gabarito::say
