#pragma once

#include "program/cause.h"

namespace gabarito::rule {

constexpr Rule kUsedTooEarly =
    Id{"used-too-early"}.says("Line {3} uses `{0}` before its declaration has run.",
                              "A linha {3} usa `{0}` antes de a declaração ser executada.");
constexpr Rule kAssignsConstant = Id{"assigns-constant"}.says(
    "Line {3} changes a variable that was declared with `const`. Declare it with `let`.",
    "A linha {3} altera uma variável declarada com `const`. Declare-a com `let`.");
constexpr Rule kNoSuchFunction =
    Id{"no-such-function"}.says("Line {3} calls `{0}`, which is not a function.",
                                "A linha {3} chama `{0}`, que não é uma função.");
constexpr Rule kMixesBigInt =
    Id{"mixes-big-int"}.says("Line {3} mixes a `BigInt` with an ordinary number.",
                             "A linha {3} mistura um `BigInt` com um número comum.");
constexpr Rule kGrowsTooLong = Id{"grows-too-long"}.says(
    "Line {} keeps adding to an array until it can grow no more. Check that the loop ends.",
    "A linha {} continua acrescentando a um vetor até ele não poder mais crescer. Confira se o "
    "laço "
    "termina.");
constexpr Rule kIsUndefined = Id{"is-undefined"}.says(
    "Line {3} looks inside a value that is `undefined`. That is what a position outside an array "
    "gives, or a row that was never created.",
    "A linha {3} tenta olhar dentro de um valor que é `undefined`. É o que dá uma posição fora de "
    "um vetor, ou uma linha de matriz que nunca foi criada.");

}  // namespace gabarito::rule

namespace gabarito::slip {

constexpr Rule kSpread =
    Id{"needs-spread"}.says("`{}` takes numbers one by one, not a list of them.",
                            "`{}` recebe números um a um, e não uma lista.");
constexpr Rule kKeys =
    Id{"keys-for-values"}.says("In `{}`, `in` looks at the positions, not at the values.",
                               "Em `{}`, `in` olha as posições, e não os valores.");
constexpr Rule kSortsAsText =
    Id{"sorts-as-text"}.says("`{}` sorts numbers as text, with 10 before 9.",
                             "`{}` ordena números como texto, com 10 antes de 9.");
constexpr Rule kMisspelt = Id{"misspelt-property"}.says(
    "A name in `{}` is misspelt. JavaScript does not complain, and gives `undefined`.",
    "Tem um nome escrito errado em `{}`. O JavaScript não reclama, e dá `undefined`.");
constexpr Rule kRadix =
    Id{"radix"}.says("In `{}`, parseInt also gets the position, and takes it for the base.",
                     "Em `{}`, parseInt também recebe a posição, e a usa como base.");

}  // namespace gabarito::slip
