#pragma once

#include "program/cause.h"

namespace gabarito::rule {

constexpr Rule kMissingColon = Id{"missing-colon"}.says(
    "Python expected a `:` here. One ends each `if`, `elif`, `else`, "
    "`for`, `while` and `def`, and `else if` is written `elif`.",
    "O Python esperava um `:` aqui. Ele vai no fim de cada `if`, `elif`, "
    "`else`, `for`, `while` e `def`, e `else if` se escreve `elif`.");
constexpr Rule kMissingComma = Id{"missing-comma"}.says(
    "Two values stand side by side. A comma, an operator or a closing bracket is missing.",
    "Há dois valores lado a lado. Falta uma vírgula, um operador ou fechar um parêntese.");
constexpr Rule kNotPlainText =
    Id{"not-plain-text"}.says("This line is not plain text in UTF-8. Save the file as that.",
                              "Esta linha não é texto puro em UTF-8. Salve o arquivo assim.");
constexpr Rule kNeedsIndent = Id{"needs-indent"}.says(
    "The line before ends in `:`, so this one must be indented further.",
    "A linha anterior termina em `:`, então esta precisa de um recuo maior.");
constexpr Rule kBadIndent = Id{"bad-indent"}.says(
    "This line's indentation fits no block. The lines of one block start in the same column.",
    "O recuo desta linha não combina com nenhum bloco. As linhas de um bloco começam na mesma "
    "coluna.");
constexpr Rule kMixedTabs =
    Id{"mixed-tabs"}.says("The indentation mixes tabs and spaces. Use only spaces.",
                          "O recuo mistura tabulações e espaços. Use só espaços.");
constexpr Rule kOldPrint =
    Id{"old-print"}.says("In Python 3, `print` needs parentheses: `print(x)`.",
                         "No Python 3, `print` precisa de parênteses: `print(x)`.");
constexpr Rule kReturnOutsideFunction = Id{"return-outside-function"}.says(
    "This `return` is not inside a function. Check its indentation.",
    "Este `return` não está dentro de uma função. Confira o recuo dele.");
constexpr Rule kMatchNeedsNewerPython = Id{"match-needs-newer-python"}.says(
    "`match` needs Python 3.10. In an older one, use `if` and `elif`.",
    "`match` exige o Python 3.10. Em um mais antigo, use `if` e `elif`.");
constexpr Rule kRecursesPastLimit = Id{"recurses-too-deep"}.says(
    "The recursive call on line {} goes deeper than Python allows, which is about 1000 calls "
    "unless `sys.setrecursionlimit` raises it. Raise the limit, or use a loop.",
    "A chamada recursiva da linha {} vai mais fundo do que o Python permite: cerca de 1000 "
    "chamadas, a menos que `sys.setrecursionlimit` aumente o limite. Aumente-o, ou use um laço.");
constexpr Rule kTooFewValues = Id{"too-few-values"}.says(
    "Line {3} expects {0} values and gets {1}.", "A linha {3} espera {0} valores e recebe {1}.");
constexpr Rule kTooManyToUnpack = Id{"too-many-to-unpack"}.says(
    "Line {3} expects {0} values and gets more.", "A linha {3} espera {0} valores e recebe mais.");
constexpr Rule kUnboundLocal = Id{"unbound-local"}.says(
    "Line {3} uses `{1}` before the function has given it a value. Assigning to it anywhere in a "
    "function makes it local, unless the function says `global {1}` or `nonlocal {1}`.",
    "A linha {3} usa `{1}` antes de a função lhe dar um valor. Atribuir a ela em qualquer ponto da "
    "função a torna local, a menos que a função declare `global {1}` ou `nonlocal {1}`.");
constexpr Rule kNoValueYet = Id{"unbound-local"}.says(
    "Line {} uses `{}` before the function has given it a value. Look for a path that skips the "
    "assignment, such as a loop that makes no turn.",
    "A linha {} usa `{}` antes de a função dar um valor a essa variável. Procure um caminho que "
    "pula a atribuição, como um laço que não roda nenhuma vez.");
constexpr Rule kTextForNumber = Id{"text-for-number"}.says(
    "Line {3} mixes text with numbers. What is read stays text until `int()` converts it.",
    "A linha {3} mistura texto com números. O que é lido continua sendo texto até `int()` "
    "convertê-lo.");
constexpr Rule kFloatForInteger = Id{"float-for-integer"}.says(
    "Line {3} uses a `float` where an integer is needed. `/` always "
    "gives a `float`, and `//` an integer.",
    "A linha {3} usa um `float` onde é preciso um inteiro. `/` sempre "
    "dá um `float`, e `//` dá um inteiro.");
constexpr Rule kListForNumber = Id{"list-for-number"}.says(
    "Line {3} gives `int()` a whole list. To convert each item, use `map(int, …)`.",
    "A linha {3} passa uma lista inteira para `int()`. Para converter cada item, use `map(int, "
    "…)`.");
constexpr Rule kMapForList =
    Id{"map-for-list"}.says("Line {3} uses a `map` as a list. Write `list(map(…))`.",
                            "A linha {3} usa um `map` como lista. Escreva `list(map(…))`.");
constexpr Rule kIsNone = Id{"is-none"}.says(
    "Line {3} uses a value that is `None`. That is what a function with no "
    "`return` gives, and so do `sort` and `append`.",
    "A linha {3} usa um valor que é `None`. É o que devolve uma função sem "
    "`return`, e também `sort` e `append`.");
constexpr Rule kMixesTypes = Id{"mixes-types"}.says(
    "Line {3} compares or combines a value of type `{0}` with one of type `{1}`, which Python does "
    "not allow.",
    "A linha {3} compara ou junta um valor do tipo `{0}` com um do tipo `{1}`, e o Python não "
    "permite isso.");
constexpr Rule kNotIndexable = Id{"not-indexable"}.says(
    "Line {3} uses `[]` on a value of type `{0}`, which does not allow that.",
    "A linha {3} usa `[]` em um valor do tipo `{0}`, que não permite isso.");
constexpr Rule kIndexesAType = Id{"indexes-a-type"}.says(
    "Line {3} uses `[]` on a type. A hint such as `list[int]` needs "
    "Python 3.9; to convert, use `()`.",
    "A linha {3} usa `[]` em um tipo. Uma anotação como `list[int]` exige "
    "o Python 3.9; para converter, use `()`.");
constexpr Rule kNotCallable = Id{"not-callable"}.says(
    "Line {3} calls a value of type `{0}` as a function. Look for a variable that took a "
    "function's name, such as `max` or `sum`, or for `()` in place of `[]`.",
    "A linha {3} chama um valor do tipo `{0}` como função. Procure uma variável que tomou o nome "
    "de uma função, como `max` ou `sum`, ou `()` no lugar de `[]`.");
constexpr Rule kNotIterable = Id{"not-iterable"}.says(
    "Line {3} needs a list or a `range`, and gets a single `{0}`.",
    "A linha {3} precisa de uma lista ou de um `range`, e recebe um único `{0}`.");
constexpr Rule kNoAttribute = Id{"no-attribute"}.says(
    "Line {3} uses `{1}` on a value of type `{0}`, which has no such thing.",
    "A linha {3} usa `{1}` em um valor do tipo `{0}`, que não tem isso.");
constexpr Rule kArgumentCount = Id{"argument-count"}.says(
    "Line {3} calls a function with the wrong number of arguments.",
    "A linha {3} chama uma função com a quantidade errada de argumentos.");
constexpr Rule kNotInList =
    Id{"not-in-list"}.says("Line {3} looks for a value that is not in the list at that point.",
                           "A linha {3} procura um valor que não está na lista nesse momento.");
constexpr Rule kHintRecursion = Id{"recursion-limit"}.says(
    "The stack of calls reached Python's recursion limit. Check that the recursion ends. If it "
    "does, use a loop, or raise the limit with sys.setrecursionlimit.",
    "A pilha de chamadas atingiu o limite de recursão do Python. Confira se a recursão termina. Se "
    "termina, use um laço ou aumente o limite com sys.setrecursionlimit.");

}  // namespace gabarito::rule

namespace gabarito::slip {

constexpr Rule kGivesNone = Id{"gives-none"}.says(
    "The method in `{}` changes the list itself, and gives `None`. Do not use what it gives.",
    "O método de `{}` muda a própria lista e devolve `None`. Não use o que ele devolve.");
constexpr Rule kNotAList = Id{"not-a-list"}.says(
    "`{}` adds to a list something that is not a list. For one item, use `append`.",
    "`{}` soma a uma lista algo que não é lista. Para pôr um item só, use `append`.");
constexpr Rule kResultNotAList =
    Id{"result-not-a-list"}.says("What `{}` gives is not a list, and a list is wanted.",
                                 "O que `{}` devolve não é uma lista, e devia ser.");
constexpr Rule kOtherEmpty = Id{"other-empty"}.says(
    "`{}` misses a sequence of another type that is empty too: `[]` is not equal to `()`.",
    "`{}` não pega uma sequência vazia de outro tipo: `[]` não é igual a `()`.");
constexpr Rule kOrder =
    Id{"wrong-order"}.says("`{}` sorts in the wrong direction.", "`{}` ordena no sentido errado.");
constexpr Rule kRoundsToEven =
    Id{"rounds-to-even"}.says("`{}` rounds a half to the even neighbour, and not always up.",
                              "`{}` arredonda o meio para o vizinho par, e nem sempre para cima.");
constexpr Rule kNotCalled =
    Id{"not-called"}.says("`{}` names a method, but does not call it. Add `()`.",
                          "`{}` só dá o nome do método, sem chamar. Faltam os `()`.");
constexpr Rule kUsedUp =
    Id{"used-up"}.says("`{}` is not a list: it has no indices, and can be gone through only once.",
                       "`{}` não é uma lista: não tem índices e só pode ser percorrido uma vez.");
constexpr Rule kEmptyList =
    Id{"empty-list"}.says("`{}` may be given an empty list.", "`{}` pode receber uma lista vazia.");
constexpr Rule kWholeLine =
    Id{"whole-line"}.says("`{}` takes a line for one number, and that line has several.",
                          "`{}` toma uma linha como um número só, e essa linha tem vários.");

}  // namespace gabarito::slip
