#pragma once

#include "program/cause.h"

namespace gabarito::say {

constexpr Phrase kGoesOutside{"Line {} goes outside `{}`, which is declared on line {}.",
                              "A linha {} sai de `{}`, que é declarado na linha {}."};
constexpr Phrase kItHasRoom{"{} It has room for {}: positions 0 to {}.",
                            "{} Há espaço para {}: posições de 0 a {}."};
constexpr Phrase kGoesOutsideMemory{"Line {} goes outside an array or a block of memory.",
                                    "A linha {} sai de um vetor ou de um bloco de memória."};
constexpr Phrase kAllocatedOn{"{} The nearest block was allocated on line {}.",
                              "{} O bloco mais próximo foi alocado na linha {}."};
constexpr Phrase kNearestVariable{"{} The nearest variable is `{}`.",
                                  "{} A variável mais próxima é `{}`."};
constexpr Phrase kTooLargeToBuild{
    "The compiled program is too large. A huge array that is given initial values is stored in it "
    "whole.",
    "O programa compilado é grande demais. Um vetor enorme com valores iniciais fica inteiro "
    "dentro dele."};

}  // namespace gabarito::say

namespace gabarito::rule {

constexpr Rule kNestedFunction =
    Id{"nested-function"}.says("This function is defined inside another. Move it out.",
                               "Esta função está definida dentro de outra. Passe-a para fora.");
constexpr Rule kMacroWithSigns = Id{"macro-with-signs"}.says(
    "A `#define` takes no `=` and no `;`: they are copied to wherever `{0}` is used.",
    "Um `#define` não leva `=` nem `;`: eles são copiados para onde quer que `{0}` seja usado.");
constexpr Rule kDeclaredInCase = Id{"declared-in-case"}.says(
    "A variable is declared in a `case` above this one. Put braces around the body of that `case`.",
    "Há uma variável declarada em um `case` acima deste. Ponha chaves em volta do corpo daquele "
    "`case`.");
constexpr Rule kUnknownFunction = Id{"unknown-function"}.says(
    "`{0}` is called but not declared. Add the `#include` of its library, or check its spelling.",
    "`{0}` é chamada, mas não foi declarada. Acrescente o `#include` da biblioteca dela, ou "
    "confira a grafia.");
constexpr Rule kNoGets = Id{"no-gets"}.says(
    "`gets` was removed from the language. Read the line with `fgets`, which keeps its `\\n`.",
    "`gets` foi removida da linguagem. Leia a linha com `fgets`, que guarda também o `\\n`.");
constexpr Rule kMissingType = Id{"missing-type"}.says(
    "A type is missing. Every variable, parameter and function needs one, as in `int main()`.",
    "Falta um tipo. Toda variável, parâmetro e função precisa de um, como em `int main()`.");
constexpr Rule kDefinedBelow = Id{"defined-below"}.says(
    "`{0}` is used before its definition on line {1}. Move the function up, or declare it above.",
    "`{0}` é usada antes da sua definição, na linha {1}. Suba a função, ou declare-a acima.");
constexpr Rule kNeedsHeader =
    Id{"needs-header"}.says("To use `{0}`, add `#include {1}` at the top.",
                            "Para usar `{0}`, acrescente `#include {1}` no início.");
constexpr Rule kLibraryOfCpp = Id{"library-of-cpp"}.says(
    "This library belongs to C++, and the file is compiled as C. End its name in `.cpp`.",
    "Esta biblioteca é do C++, e o arquivo é compilado como C. Termine o nome dele em `.cpp`.");
constexpr Rule kNeedsStruct = Id{"needs-struct"}.says(
    "In C, the name of this type is `struct {0}`.", "Em C, o nome deste tipo é `struct {0}`.");
constexpr Rule kTakenName = Id{"taken-name"}.says(
    "`{0}` clashes with something else of the same name, often in the "
    "library. Give yours another name.",
    "`{0}` conflita com outra coisa de mesmo nome, muitas vezes da "
    "biblioteca. Dê outro nome ao seu.");
constexpr Rule kConflictingTypes = Id{"conflicting-types"}.says(
    "`{0}` was declared or called above with other types. A function "
    "must be declared before its first call.",
    "`{0}` foi declarado ou chamado acima com outros tipos. Uma "
    "função precisa ser declarada antes da primeira chamada.");
constexpr Rule kNoMain =
    Id{"no-main"}.says("The program has no function `main`, which is where it starts.",
                       "O programa não tem a função `main`, que é por onde ele começa.");
constexpr Rule kNeverDefined = Id{"never-defined"}.says(
    "`{0}` is used but never defined. Check its spelling, or write its body.",
    "`{0}` é usada, mas nunca é definida. Confira a grafia, ou escreva o corpo dela.");
constexpr Rule kNotInC = Id{"not-in-c"}.says("C has no `{0}`. Write that function yourself.",
                                             "Em C não existe `{0}`. Escreva você essa função.");
constexpr Rule kDefinedOtherwise = Id{"defined-otherwise"}.says(
    "This call finds no body for `{0}`. Check that line {1} defines it just as it was declared.",
    "Esta chamada não encontra o corpo de `{0}`. Confira se a linha {1} a define do jeito que foi "
    "declarada.");
constexpr Rule kNotAFunction = Id{"not-a-function"}.says(
    "What stands before `(` is not a function. Look for a missing `*` or "
    "`;`, or a variable that has a function's name.",
    "O que vem antes de `(` não é uma função. Procure um `*` ou `;` "
    "faltando, ou uma variável com nome de função.");
constexpr Rule kComparatorType = Id{"comparator-type"}.says(
    "`qsort` needs a function of the form `int compare(const void *a, "
    "const void *b)`. Convert the pointers inside it.",
    "O `qsort` exige uma função da forma `int compara(const void *a, "
    "const void *b)`. Converta os ponteiros dentro dela.");
constexpr Rule kSizeNotConstant = Id{"size-not-constant"}.says(
    "The size of this array must be a constant. Use a number, or "
    "create the array after reading its size.",
    "O tamanho deste vetor precisa ser constante. Use um número, ou "
    "crie o vetor depois de ler o tamanho.");
constexpr Rule kVariableSizeValues = Id{"variable-size-values"}.says(
    "An array whose size is a variable cannot be given values where "
    "it is declared. Fill it in a loop.",
    "Um vetor cujo tamanho é uma variável não pode receber valores "
    "na declaração. Preencha-o com um laço.");
constexpr Rule kMissingBounds = Id{"missing-bounds"}.says(
    "A matrix needs every size but the first, as in `int m[][6]`.",
    "Uma matriz precisa de todos os tamanhos menos o primeiro, como em `int m[][6]`.");
constexpr Rule kTooManyValues = Id{"too-many-values"}.says(
    "The list has more values than there is room for.", "A lista tem mais valores do que cabem.");
constexpr Rule kArrayAssigned = Id{"array-assigned"}.says(
    "A whole array cannot be assigned with `=`. Assign one element at a time.",
    "Não dá para atribuir um vetor inteiro com `=`. Atribua um elemento por vez.");
constexpr Rule kIndexNotWhole =
    Id{"index-not-whole"}.says("An index must be an integer, and this one is not.",
                               "Um índice precisa ser inteiro, e este não é.");
constexpr Rule kArrayTooLarge =
    Id{"array-too-large"}.says("This array is too large for any computer.",
                               "Este vetor é grande demais para qualquer computador.");
constexpr Rule kNumberForPointer = Id{"number-for-pointer"}.says(
    "A number and an address are mixed up. Look for a missing `&`, "
    "`*` or `[i]`, or for `\"a\"` in place of `'a'`.",
    "Há uma confusão entre número e endereço. Veja se falta um `&`, "
    "`*` ou `[i]`, ou se há `\"a\"` no lugar de `'a'`.");
constexpr Rule kOtherPointer = Id{"other-pointer"}.says(
    "A pointer or an array of one type is used where another is needed. "
    "Compare the declarations, and look for an `&` too many.",
    "Um ponteiro ou vetor de um tipo é usado no lugar de outro. Compare "
    "as declarações e veja se há um `&` sobrando.");
constexpr Rule kRefusedAtObi =
    Id{"refused-at-obi"}.says("This compiles here, but GCC 14, which OBI uses, refuses it. {0}",
                              "Isto compila aqui, mas o GCC 14, usado na OBI, recusa. {0}");
constexpr Rule kWarnsAddress = Id{"warns-address"}.says(
    "a number is given where the format needs an address. `scanf` takes `&x`.",
    "há um número onde o formato pede um endereço. O `scanf` recebe `&x`.");
constexpr Rule kWarnsFormat =
    Id{"warns-format"}.says("the format does not match the values that follow it.",
                            "o formato não combina com os valores que vêm depois dele.");
constexpr Rule kWarnsNoValue = Id{"warns-no-value"}.says(
    "`{0}` is used before it is given a value.", "`{0}` é usada antes de receber um valor.");
constexpr Rule kWarnsMaybeNoValue =
    Id{"warns-maybe-no-value"}.says("`{0}` may be used before it is given a value.",
                                    "`{0}` pode ser usada antes de receber um valor.");
constexpr Rule kWarnsAssignment =
    Id{"warns-assignment"}.says("the condition assigns with `=`. To compare, write `==`.",
                                "a condição atribui com `=`. Para comparar, escreva `==`.");
constexpr Rule kWarnsEmptyBody = Id{"warns-empty-body"}.says(
    "a `;` ends the statement early, so what follows is not part of it.",
    "um `;` encerra o comando antes da hora, e o que vem depois não faz parte dele.");
constexpr Rule kWarnsIndentation = Id{"warns-indentation"}.says(
    "without braces only one statement is controlled here, though the "
    "next is indented as if it were too.",
    "sem chaves, só um comando é controlado aqui, embora o seguinte "
    "esteja recuado como se também fosse.");
constexpr Rule kWarnsOverflow =
    Id{"warns-overflow"}.says("a constant does not fit in its type, and becomes another number.",
                              "uma constante não cabe no seu tipo e vira outro número.");
constexpr Rule kWarnsChain = Id{"warns-chain"}.says(
    "`a < b < c` does not mean what it does in mathematics. Write `a < b && b < c`.",
    "`a < b < c` não significa o mesmo que na matemática. Escreva `a < b && b < c`.");
constexpr Rule kWarnsNoEffect = Id{"warns-no-effect"}.says(
    "a value is computed and then thrown away.", "um valor é calculado e depois descartado.");
constexpr Rule kWarnsNoReturn =
    Id{"warns-no-return"}.says("a function that promises a value can end without a `return`.",
                               "uma função que promete um valor pode terminar sem `return`.");
constexpr Rule kWarnsBounds =
    Id{"warns-bounds"}.says("an index goes outside its array.", "um índice sai do vetor.");
constexpr Rule kWarnsZero =
    Id{"warns-zero"}.says("it divides by zero.", "há uma divisão por zero.");
constexpr Rule kWarnsFallthrough =
    Id{"warns-fallthrough"}.says("with no `break`, this `case` runs on into the next.",
                                 "sem `break`, este `case` continua no seguinte.");
constexpr Rule kWarnsPrecedence = Id{"warns-precedence"}.says(
    "the operators may not group as they seem to. Add parentheses.",
    "os operadores podem não se agrupar como parece. Acrescente parênteses.");
constexpr Rule kNoAmpersand = Id{"no-ampersand"}.says(
    "Line {0} gives `scanf` the value of `{1}`, but it needs the address: `&{1}`.",
    "A linha {0} passa ao `scanf` o valor de `{1}`, mas ele precisa do endereço: `&{1}`.");
constexpr Rule kOverflows =
    Id{"overflows"}.says("Line {3} computes `{0}`, which does not fit in `{1}`.",
                         "A linha {3} calcula `{0}`, que não cabe em `{1}`.");
constexpr Rule kOverflowsInt = Id{"overflows"}.says(
    "Line {3} computes `{0}`, which does not fit in an `int`. If such a value is to be expected, "
    "use `long long`.",
    "A linha {3} calcula `{0}`, que não cabe em um `int`. Se o valor pode mesmo ser tão grande, "
    "use `long long`.");
constexpr Rule kShiftsTooFar =
    Id{"shifts-too-far"}.says("Line {3} shifts by {0} bits, which the type does not allow.",
                              "A linha {3} desloca {0} bits, o que o tipo não permite.");
constexpr Rule kNullPointer = Id{"null-pointer"}.says(
    "Line {3} uses a null pointer, or an element of an empty `vector`.",
    "A linha {3} usa um ponteiro nulo, ou um elemento de um `vector` vazio.");
constexpr Rule kWildPointer = Id{"wild-pointer"}.says(
    "Line {3} touches memory that is not the program's. Look for an index "
    "far out of range, or a pointer with no value.",
    "A linha {3} acessa memória que não é do programa. Procure um índice "
    "muito fora dos limites, ou um ponteiro sem valor.");
constexpr Rule kNoLongerThere = Id{"no-longer-there"}.says(
    "Line {3} uses something that no longer exists: it was freed, moved "
    "or left behind in a block that has ended.",
    "A linha {3} usa algo que não existe mais: foi liberado, movido ou "
    "ficou em um bloco que já terminou.");
constexpr Rule kPastTheEnd = Id{"past-the-end"}.says(
    "Line {3} goes outside a container. `end()` is not an element, and it "
    "is what a search gives when it finds nothing.",
    "A linha {3} sai de um contêiner. `end()` não é um elemento, e é o que "
    "uma busca devolve quando não acha nada.");
constexpr Rule kBadComparison = Id{"bad-comparison"}.says(
    "Line {3} sorts with a comparison that is true of equal elements. "
    "Use `<` or `>`, not `<=` or `>=`.",
    "A linha {3} ordena com uma comparação que é verdadeira para "
    "elementos iguais. Use `<` ou `>`, não `<=` ou `>=`.");
constexpr Rule kNotANumber =
    Id{"not-a-number"}.says("Line {3} converts to a number a text that is not one.",
                            "A linha {3} converte em número um texto que não é um número.");
constexpr Rule kHintReturnZero = Id{"exit-status"}.says(
    "The answer to this input is right, but the exit status is not 0. "
    "Declare main as int, and end it with return 0.",
    "A resposta desta entrada está certa, mas o código de saída não é "
    "0. Declare main como int e termine com return 0.");
constexpr Rule kHintStackOrArray = Id{"stack"}.says(
    "The stack ran out. Look for a recursion that never ends or goes "
    "too deep, or for a huge array inside a function.",
    "A pilha estourou. Procure uma recursão que nunca termina ou que "
    "é funda demais, ou um vetor enorme dentro de uma função.");
constexpr Rule kOutsideMemory = Id{"outside-memory"}.says("{}", "{}");

}  // namespace gabarito::rule

namespace gabarito::slip {

constexpr Rule kComparesAddresses = Id{"compares-addresses"}.says(
    "`{}` compares where the two texts are in memory, not their letters. Use `strcmp`.",
    "`{}` compara os endereços dos dois textos, e não as letras. Use `strcmp`.");
constexpr Rule kBytes =
    Id{"wrong-bytes"}.says("`{}` gets the number of bytes wrong.", "`{}` erra o número de bytes.");
constexpr Rule kNoAddress =
    Id{"no-address"}.says("An `&` is missing in `{}`.", "Falta um `&` em `{}`.");

}  // namespace gabarito::slip
