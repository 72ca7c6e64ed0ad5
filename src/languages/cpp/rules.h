#pragma once

#include "program/cause.h"

namespace gabarito::say {

constexpr Phrase kNoFormat{
    "no verdict: <format> needs GCC 13 or later, and this is GCC {}. Install a newer one, or use "
    "printf",
    "sem veredito: <format> exige o GCC 13 ou mais novo, e este é o GCC {}. Instale um mais novo "
    "ou use printf"};

}  // namespace gabarito::say

namespace gabarito::rule {

constexpr Rule kOutsideFunction = Id{"outside-function"}.says(
    "This statement is outside every function. Move it into one, or "
    "look for a `}}` that comes too early.",
    "Este comando está fora de qualquer função. Passe-o para dentro de "
    "uma, ou procure um `}}` que fecha cedo demais.");
constexpr Rule kNeedsStd = Id{"needs-std"}.says(
    "`{0}` is not known here. The standard library's names need their "
    "`#include`, and `using namespace std;`.",
    "`{0}` não é conhecido aqui. Os nomes da biblioteca padrão precisam do "
    "seu `#include` e de `using namespace std;`.");
constexpr Rule kNewerCpp = Id{"newer-cpp"}.says(
    "This belongs to a C++ newer than C++20, which is the one used here and at OBI.",
    "Isto é de um C++ mais novo que o C++20, que é o usado aqui e na OBI.");
constexpr Rule kMainReturnsInt = Id{"main-returns-int"}.says(
    "In C++, `main` is declared as `int main()`.", "Em C++, `main` é declarada como `int main()`.");
constexpr Rule kSignedMain = Id{"signed-main"}.says(
    "The `#define int` also changes the type of `main`. Write `signed main()`.",
    "O `#define int` também muda o tipo de `main`. Escreva `signed main()`.");
constexpr Rule kReversedArrows = Id{"reversed-arrows"}.says(
    "The arrows point the wrong way. Read with `cin >> x`, and print with `cout << x`.",
    "As setas estão ao contrário. Leia com `cin >> x` e imprima com `cout << x`.");
constexpr Rule kCinCannotRead = Id{"cin-cannot-read"}.says(
    "`cin` cannot read this. It reads into one variable at a time, as in `cin >> v[i]`.",
    "O `cin` não consegue ler isto. Ele lê uma variável por vez, como em `cin >> v[i]`.");
constexpr Rule kMixedTypes = Id{"mixed-types"}.says(
    "`{0}` needs arguments of the very same type, and these differ, as `int` and `long long` do.",
    "`{0}` exige argumentos exatamente do mesmo tipo, e estes diferem, como `int` e `long long`.");
constexpr Rule kThreeArguments = Id{"three-arguments"}.says(
    "The last argument is taken for a function that compares. For the "
    "greatest of three values, write `max({{a, b, c}})`.",
    "O último argumento é entendido como uma função de comparação. Para "
    "o maior de três valores, escreva `max({{a, b, c}})`.");
constexpr Rule kMissingCall = Id{"missing-call"}.says(
    "A method is named but not called. Add `()`, as in `v.size()`.",
    "Um método é citado, mas não é chamado. Acrescente `()`, como em `v.size()`.");
constexpr Rule kReadFasterInCpp = Id{"slow-reading"}.says(
    "Most of the time goes to reading the input, on line {}. `cin` is faster after "
    "`ios::sync_with_stdio(false)`.",
    "A maior parte do tempo vai para a leitura da entrada, na linha {}. O `cin` fica mais rápido "
    "depois de `ios::sync_with_stdio(false)`.");

}  // namespace gabarito::rule

namespace gabarito::slip {

constexpr Rule kCopy = Id{"lost-copy"}.says("`{}` is a copy, so what is done to it is lost.",
                                            "`{}` é uma cópia, e o que se faz com ela se perde.");
constexpr Rule kSumsAsInt = Id{"sums-as-int"}.says(
    "The `0` in `{}` makes the sum an `int`, which is too small for it. Write `0LL`.",
    "O `0` de `{}` faz a soma ser feita em `int`, e ela não cabe. Escreva `0LL`.");
constexpr Rule kSlowCopy =
    Id{"slow-copy"}.says("`{}` is copied whole, every time.", "`{}` é copiado inteiro, toda vez.");

}  // namespace gabarito::slip
