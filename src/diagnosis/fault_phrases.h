#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kPassedByLuck{
    "The program passed, but on test {} it does something that the language leaves undefined, so "
    "it may fail on another judge.\n{}",
    "O programa passou, mas no teste {} ele faz algo que a linguagem deixa indefinido, e por isso "
    "pode falhar em outro juiz.\n{}"};
constexpr Phrase kNoAmpersand{
    "Line {0} gives `scanf` the value of `{1}`, but it needs the address: `&{1}`.",
    "A linha {0} passa ao `scanf` o valor de `{1}`, mas ele precisa do endereço: `&{1}`."};
constexpr Phrase kPrintsWords{
    "Line {} prints words. The judge compares the whole output with the answer, so print the "
    "number alone.",
    "A linha {} imprime palavras. O juiz compara a saída inteira com a resposta, então imprima só "
    "o número."};

// Indices.
constexpr Phrase kWritesAt{"Line {} writes `{}`", "A linha {} escreve em `{}`"};
constexpr Phrase kUsesAt{"Line {} uses `{}`", "A linha {} usa `{}`"};
constexpr Phrase kGoesOutside{"Line {} goes outside `{}`, which is declared on line {}.",
                              "A linha {} sai de `{}`, que é declarado na linha {}."};
constexpr Phrase kItHasRoom{"{} It has room for {}: positions 0 to {}.",
                            "{} Há espaço para {}: posições de 0 a {}."};
constexpr Phrase kArrayFrom{"`{}`, from line {},", "`{}`, da linha {},"};
constexpr Phrase kHasRoom{"{}, and {} has room for {}: positions 0 to {}.",
                          "{}, e {} tem espaço para {}: posições de 0 a {}."};
constexpr Phrase kIsEmpty{"{}, and {} is empty.", "{}, e {} está vazio."};
constexpr Phrase kHasNoSuchPosition{"{}, and {} has no such position.",
                                    "{}, e {} não tem essa posição."};
constexpr Phrase kSomeIndexAt{"On line {}, {} is {} where there is room for {}, counted from 0.",
                              "Na linha {}, {} vale {} onde há espaço para {}, contando do 0."};
constexpr Phrase kSomeIndexOutside{"On line {}, {} is out of range.",
                                   "Na linha {}, {} está fora dos limites."};
constexpr Phrase kAnIndex{"an index", "um índice"};
constexpr Phrase kAnIndexOf{"an index of `{}`", "um índice de `{}`"};
constexpr Phrase kComesFrom{"{} `{}` is created on line {}.", "{} `{}` é criado na linha {}."};
constexpr Phrase kGoesOutsideMemory{"Line {} goes outside an array or a block of memory.",
                                    "A linha {} sai de um vetor ou de um bloco de memória."};
constexpr Phrase kAllocatedOn{"{} The nearest block was allocated on line {}.",
                              "{} O bloco mais próximo foi alocado na linha {}."};
constexpr Phrase kNearestVariable{"{} The nearest variable is `{}`.",
                                  "{} A variável mais próxima é `{}`."};

// The stack and the memory.
constexpr Phrase kRecursesWithoutEnd{
    "The recursive call on line {} goes on until the stack runs out, even on this small input. "
    "Check that each call comes closer to the case that stops it.",
    "A chamada recursiva da linha {} continua até a pilha estourar, mesmo nesta entrada pequena. "
    "Confira se cada chamada chega mais perto do caso que a encerra."};
constexpr Phrase kRecursesPastLimit{
    "The recursive call on line {} goes deeper than Python allows, which is about 1000 calls "
    "unless `sys.setrecursionlimit` raises it. Raise the limit, or use a loop.",
    "A chamada recursiva da linha {} vai mais fundo do que o Python permite: cerca de 1000 "
    "chamadas, a menos que `sys.setrecursionlimit` aumente o limite. Aumente-o, ou use um laço."};
constexpr Phrase kRecursesTooDeep{
    "The recursive call on line {} goes so deep that the stack runs out. Check that the recursion "
    "ends; if it does, use a loop.",
    "A chamada recursiva da linha {} vai tão fundo que a pilha estoura. Confira se a recursão "
    "termina; se termina, use um laço."};
constexpr Phrase kSpreadsTooMany{
    "On line {}, `{}` makes each element an argument, and so many overflow the stack. Use a loop.",
    "Na linha {}, `{}` transforma cada elemento em um argumento, e tantos assim estouram a pilha. "
    "Use um laço."};
constexpr Phrase kFillsStack{
    "The array declared on line {} does not fit on the stack. Check its size.",
    "O vetor declarado na linha {} não cabe na pilha. Confira o tamanho dele."};
constexpr Phrase kMemoryRunsOut{
    "The memory runs out while line {} asks for more. The limit is {} MB in all: check the sizes, "
    "and keep only what is still needed.",
    "A memória acaba quando a linha {} pede mais. O limite é de {} MB no total: confira os "
    "tamanhos e guarde só o que ainda for preciso."};

// Each of the rest completes the first.
constexpr Phrase kOnLine{"Line {} {}", "A linha {} {}"};
constexpr Phrase kIsStopped{"stops the program with an error.",
                            "interrompe o programa com um erro."};
constexpr Phrase kOverflows{"computes `{0}`, which does not fit in `{1}`.",
                            "calcula `{0}`, que não cabe em `{1}`."};
constexpr Phrase kShiftsTooFar{"shifts by {0} bits, which the type does not allow.",
                               "desloca {0} bits, o que o tipo não permite."};
constexpr Phrase kDividesByZero{"divides by zero.", "divide por zero."};
constexpr Phrase kNullPointer{"uses a null pointer, or an element of an empty `vector`.",
                              "usa um ponteiro nulo, ou um elemento de um `vector` vazio."};
constexpr Phrase kWildPointer{
    "touches memory that is not the program's. Look for an index far out of range, or a pointer "
    "with no value.",
    "acessa memória que não é do programa. Procure um índice muito fora dos limites, ou um "
    "ponteiro sem valor."};
constexpr Phrase kNoLongerThere{
    "uses something that no longer exists: it was freed, moved or left behind in a block that has "
    "ended.",
    "usa algo que não existe mais: foi liberado, movido ou ficou em um bloco que já terminou."};
constexpr Phrase kPastTheEnd{
    "goes outside a container. `end()` is not an element, and it is what a search gives when it "
    "finds nothing.",
    "sai de um contêiner. `end()` não é um elemento, e é o que uma busca devolve quando não acha "
    "nada."};
constexpr Phrase kEmptyContainer{"takes an element from a container that is empty.",
                                 "pega um elemento de um contêiner vazio."};
constexpr Phrase kBadComparison{
    "sorts with a comparison that is true of equal elements. Use `<` or `>`, not `<=` or `>=`.",
    "ordena com uma comparação que é verdadeira para elementos iguais. Use `<` ou `>`, não `<=` ou "
    "`>=`."};
constexpr Phrase kBadLength{
    "asks for an array of an impossible size. Check that the size has been read by then.",
    "pede um vetor de tamanho impossível. Confira se o tamanho já foi lido a essa altura."};
constexpr Phrase kNoSuchKey{"looks up a key that is not there.",
                            "procura uma chave que não existe."};
constexpr Phrase kNotANumber{"converts to a number a text that is not one.",
                             "converte em número um texto que não é um número."};
constexpr Phrase kAssertionFails{"fails an assertion.", "falha em uma asserção."};
constexpr Phrase kEmptyNumber{
    "converts an empty text to a number. A read gives that at the end of the input, or at the end "
    "of a line whose numbers have been read already.",
    "converte um texto vazio em número. Uma leitura devolve isso no fim da entrada, ou no fim de "
    "uma linha cujos números já foram lidos."};
constexpr Phrase kNotOneNumber{
    "converts `{0}` to a number, and that text is not one number. A line of several must be split "
    "first.",
    "converte `{0}` em número, e esse texto não é um único número. Uma linha com vários precisa "
    "ser separada antes."};
constexpr Phrase kTooFewValues{"expects {0} values and gets {1}.",
                               "espera {0} valores e recebe {1}."};
constexpr Phrase kTooManyToUnpack{"expects {0} values and gets more.",
                                  "espera {0} valores e recebe mais."};
constexpr Phrase kInputEnded{
    "reads after the input has ended. Compare what the program reads with the statement's format.",
    "lê depois que a entrada acabou. Compare o que o programa lê com o formato do enunciado."};
constexpr Phrase kInputMismatch{
    "reads a number, but what comes next in the input is not one of that type.",
    "lê um número, mas o que vem a seguir na entrada não é um número desse tipo."};
constexpr Phrase kNothingLeft{
    "asks for the next item when none is left. If it reads, compare what the program reads with "
    "the statement's format, and use a single `Scanner`.",
    "pede o próximo item quando não resta nenhum. Se for uma leitura, compare o que o programa lê "
    "com o formato do enunciado, e use um único `Scanner`."};
constexpr Phrase kUnboundLocal{
    "uses `{1}` before the function has given it a value. Assigning to it anywhere in a function "
    "makes it local, unless the function says `global {1}` or `nonlocal {1}`.",
    "usa `{1}` antes de a função lhe dar um valor. Atribuir a ela em qualquer ponto da função a "
    "torna local, a menos que a função declare `global {1}` ou `nonlocal {1}`."};
constexpr Phrase kNotDefined{
    "uses `{0}`, which does not exist at that point. Check its spelling, and that it is defined or "
    "imported first.",
    "usa `{0}`, que não existe nesse ponto. Confira a grafia, e se foi definido ou importado "
    "antes."};
constexpr Phrase kUsedTooEarly{"uses `{0}` before its declaration has run.",
                               "usa `{0}` antes de a declaração ser executada."};
constexpr Phrase kAssignsConstant{
    "changes a variable that was declared with `const`. Declare it with `let`.",
    "altera uma variável declarada com `const`. Declare-a com `let`."};
constexpr Phrase kNoSuchModule{
    "needs the module `{0}`, which is not here. A judge has only the standard library.",
    "precisa do módulo `{0}`, que não existe aqui. Um juiz só tem a biblioteca padrão."};
constexpr Phrase kTextForNumber{
    "mixes text with numbers. What is read stays text until `int()` converts it.",
    "mistura texto com números. O que é lido continua sendo texto até `int()` convertê-lo."};
constexpr Phrase kFloatForInteger{
    "uses a `float` where an integer is needed. `/` always gives a `float`, and `//` an integer.",
    "usa um `float` onde é preciso um inteiro. `/` sempre dá um `float`, e `//` dá um inteiro."};
constexpr Phrase kListForNumber{
    "gives `int()` a whole list. To convert each item, use `map(int, …)`.",
    "passa uma lista inteira para `int()`. Para converter cada item, use `map(int, …)`."};
constexpr Phrase kMapForList{"uses a `map` as a list. Write `list(map(…))`.",
                             "usa um `map` como lista. Escreva `list(map(…))`."};
constexpr Phrase kIsNone{
    "uses a value that is `None`. That is what a function with no `return` gives, and so do `sort` "
    "and `append`.",
    "usa um valor que é `None`. É o que devolve uma função sem `return`, e também `sort` e "
    "`append`."};
constexpr Phrase kNotIndexable{"uses `[]` on a value of type `{0}`, which does not allow that.",
                               "usa `[]` em um valor do tipo `{0}`, que não permite isso."};
constexpr Phrase kIndexesAType{
    "uses `[]` on a type. A hint such as `list[int]` needs Python 3.9; to convert, use `()`.",
    "usa `[]` em um tipo. Uma anotação como `list[int]` exige o Python 3.9; para converter, use "
    "`()`."};
constexpr Phrase kNotCallable{
    "calls a value of type `{0}` as a function. Look for a variable that took a function's name, "
    "such as `max` or `sum`, or for `()` in place of `[]`.",
    "chama um valor do tipo `{0}` como função. Procure uma variável que tomou o nome de uma "
    "função, como `max` ou `sum`, ou `()` no lugar de `[]`."};
constexpr Phrase kNotIterable{"needs a list or a `range`, and gets a single `{0}`.",
                              "precisa de uma lista ou de um `range`, e recebe um único `{0}`."};
constexpr Phrase kNoAttribute{"uses `{1}` on a value of type `{0}`, which has no such thing.",
                              "usa `{1}` em um valor do tipo `{0}`, que não tem isso."};
constexpr Phrase kArgumentCount{"calls a function with the wrong number of arguments.",
                                "chama uma função com a quantidade errada de argumentos."};
constexpr Phrase kNoSuchFunction{"calls `{0}`, which is not a function.",
                                 "chama `{0}`, que não é uma função."};
constexpr Phrase kMixesBigInt{"mixes a `BigInt` with an ordinary number.",
                              "mistura um `BigInt` com um número comum."};
constexpr Phrase kIsUndefined{
    "looks inside a value that is `undefined`. That is what a position outside an array gives, or "
    "a row that was never created.",
    "tenta olhar dentro de um valor que é `undefined`. É o que dá uma posição fora de um vetor, ou "
    "uma linha de matriz que nunca foi criada."};
constexpr Phrase kIsNull{
    "uses a value that is `null`: something not yet created with `new`, a missing key, or a line "
    "read after the input ended.",
    "usa um valor que é `null`: algo ainda não criado com `new`, uma chave ausente, ou uma linha "
    "lida depois do fim da entrada."};
constexpr Phrase kNothingToChoose{"needs at least one element, and the collection is empty.",
                                  "precisa de pelo menos um elemento, e a coleção está vazia."};
constexpr Phrase kNotInList{"looks for a value that is not in the list at that point.",
                            "procura um valor que não está na lista nesse momento."};
constexpr Phrase kChangedInLoop{"goes through a collection that is being changed.",
                                "percorre uma coleção enquanto ela é alterada."};

}  // namespace gabarito::say
