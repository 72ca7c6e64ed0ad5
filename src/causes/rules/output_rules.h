// Ways in which an output differs from its answer. The blanks are what was printed, and what the
// answer has there.
#pragma once

#include "program/cause.h"

namespace gabarito::say {

constexpr Phrase kOnEveryFailure{"{} That happens on every failing test that was tried ({}).",
                                 "{} Isso acontece em todos os testes errados que rodei ({})."};
constexpr Phrase kLikewiseOn{"{} Look also at: line {}.", "{} Veja também: linha {}."};

}  // namespace gabarito::say

namespace gabarito::rule {

constexpr Rule kPrompts = Id{"prompts"}.says(
    "The program prints `{0}`, which is not part of the answer. The judge compares the whole "
    "output, so leave out prompts, labels and debugging.",
    "O programa imprime `{0}`, que não faz parte da resposta. O juiz compara a saída inteira, "
    "então tire as perguntas, os rótulos e as mensagens de teste.");
constexpr Rule kOtherEncoding = Id{"encoding"}.says(
    "The program prints `{0}` with other bytes than the answer's, since its file is not saved as "
    "UTF-8. Save it as UTF-8.",
    "O programa imprime `{0}` com bytes diferentes dos da resposta, porque o arquivo não foi salvo "
    "em UTF-8. Salve em UTF-8.");
constexpr Rule kLetterCase = Id{"letter-case"}.says(
    "The program prints `{}` where the answer has `{}`. Capital and small letters count.",
    "O programa imprime `{}`, e a resposta é `{}`. Maiúscula e minúscula fazem diferença.");
constexpr Rule kAccent =
    Id{"accent"}.says("The program prints `{}` where the answer has `{}`. Accents count.",
                      "O programa imprime `{}`, e a resposta é `{}`. O acento faz diferença.");
constexpr Rule kSpelling = Id{"spelling"}.says(
    "The program prints `{}` where the answer has `{}`. Copy the text from the statement, letter "
    "by letter.",
    "O programa imprime `{}`, e a resposta é `{}`. Copie o texto do enunciado, letra por letra.");
constexpr Rule kMissingText = Id{"missing-text"}.says(
    "The answer has `{1}`, and the program does not print it. Follow the statement's format.",
    "A resposta tem `{1}`, e o programa não imprime isso. Siga o formato do enunciado.");
constexpr Rule kPadding = Id{"padding"}.says(
    "The program prints `{}` where the answer has `{}`. The value is right, but the zeros in front "
    "count.",
    "O programa imprime `{}`, e a resposta é `{}`. O valor está certo, mas os zeros à esquerda "
    "fazem diferença.");
constexpr Rule kDecimals = Id{"decimals"}.says(
    "The program prints `{}` where the answer has `{}`. The number of decimal places counts: the "
    "answer has {}.",
    "O programa imprime `{}`, e a resposta é `{}`. O número de casas decimais faz diferença: a "
    "resposta tem {}.");
constexpr Rule kGlued = Id{"no-space"}.says(
    "The program prints `{}` where the answer has `{}`. Put a space or a line break between the "
    "values.",
    "O programa imprime `{}`, e a resposta é `{}`. Ponha um espaço ou uma quebra de linha entre os "
    "valores.");
constexpr Rule kSeparator = Id{"separator"}.says(
    "The program prints `{}` where the answer has `{}`. The marks and spaces between the values "
    "count.",
    "O programa imprime `{}`, e a resposta é `{}`. Os sinais e os espaços entre os valores fazem "
    "diferença.");
constexpr Rule kFraction = Id{"no-fraction"}.says(
    "The program prints `{}` where the answer has `{}`: the part after the point is lost.",
    "O programa imprime `{}`, e a resposta é `{}`: a parte depois da vírgula se perdeu.");
constexpr Rule kExtraValue = Id{"extra-value"}.says("Besides the answer, the program prints `{0}`.",
                                                    "Além da resposta, o programa imprime `{0}`.");
constexpr Rule kMissingValue = Id{"missing-value"}.says(
    "What the program prints is right, but the answer also has `{1}`.",
    "O que o programa imprime está certo, mas a resposta também tem `{1}`.");
constexpr Rule kConstantFactor = Id{"constant-factor"}.says(
    "The value that is printed, `{0}`, is {2:g} times the answer, `{1}`.",
    "O valor impresso, `{0}`, é {2:g} vezes a resposta, `{1}`.");

}  // namespace gabarito::rule
