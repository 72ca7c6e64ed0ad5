#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::osu {

constexpr Phrase kSongCount{"a number of songs", "um número de músicas"};
constexpr Phrase kSequenceCount{"a number of sequences", "um número de sequências"};
constexpr Phrase kTapCount{"a number of taps", "um número de toques"};
constexpr Phrase kTapCounts{"tap counts", "valores"};
constexpr Phrase kSong{"a song", "uma música"};
constexpr Phrase kPlanShape{"one song for each sequence", "uma música para cada sequência"};
constexpr Phrase kSolving{"solving", "resolvendo"};
constexpr Phrase kCannotSpill{
    "cannot keep the input in {}: {}; it needs {} MB of room there "
    "(set TMPDIR to another folder, or allow more memory)",
    "não foi possível guardar a entrada em {}: {}; são necessários {} MB livres "
    "(aponte TMPDIR para outra pasta ou permita mais memória)"};

}  // namespace gabarito::say::osu
