#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kOtherError{
    "The compiler refuses this. Start here: the later errors often come from the first.",
    "O compilador recusa isto. Comece por aqui: os erros seguintes costumam vir do primeiro."};

// How it is written.
constexpr Phrase kBadSyntax{
    "Something here breaks the language's grammar. Check the signs and the spelling on this line, "
    "and the end of the line before.",
    "Algo aqui foge à gramática da linguagem. Confira os sinais e a grafia desta linha, e o fim da "
    "linha anterior."};
constexpr Phrase kMissingSemicolon{"A `;` is missing at the end of this line.",
                                   "Falta um `;` no fim desta linha."};
constexpr Phrase kMissingColon{
    "Python expected a `:` here. One ends each `if`, `elif`, `else`, `for`, `while` and `def`, and "
    "`else if` is written `elif`.",
    "O Python esperava um `:` aqui. Ele vai no fim de cada `if`, `elif`, `else`, `for`, `while` e "
    "`def`, e `else if` se escreve `elif`."};
constexpr Phrase kMissingComma{
    "Two values stand side by side. A comma, an operator or a closing bracket is missing.",
    "Há dois valores lado a lado. Falta uma vírgula, um operador ou fechar um parêntese."};
constexpr Phrase kExpectedValue{
    "The compiler expected a value here. Look for a sign too many, or an operand too few.",
    "O compilador esperava um valor aqui. Procure um sinal sobrando ou um operando faltando."};
constexpr Phrase kExpectedMark{
    "The compiler expected `{0}` here. Either it is missing, or something else is wrong just "
    "before or after that spot.",
    "O compilador esperava `{0}` aqui. Ou isso está faltando, ou há outro erro logo antes ou "
    "depois desse ponto."};
constexpr Phrase kForeignWord{"This language has no `{0}`. Write `{1}`.",
                              "Esta linguagem não tem `{0}`. Escreva `{1}`."};
constexpr Phrase kNotPlainText{"This line is not plain text in UTF-8. Save the file as that.",
                               "Esta linha não é texto puro em UTF-8. Salve o arquivo assim."};
constexpr Phrase kOpenComment{"A comment is opened here, and no `*/` closes it.",
                              "Um comentário é aberto aqui, e nenhum `*/` o fecha."};
constexpr Phrase kCommasInFor{
    "The three parts of a `for` are separated by `;`, not by commas.",
    "As três partes de um `for` são separadas por `;`, não por vírgulas."};
constexpr Phrase kNeverClosed{"A `{0}` is opened here and never closed.",
                              "Um `{0}` é aberto aqui e nunca é fechado."};
constexpr Phrase kNeverOpened{"A `{0}` here closes something that was never opened.",
                              "Um `{0}` aqui fecha algo que não foi aberto."};
constexpr Phrase kOpenBrace{
    "A `}}` is missing. By the indentation, it is the one for the block that opens on this line.",
    "Falta um `}}`. Pela indentação, é o do bloco que abre nesta linha."};
constexpr Phrase kExtraBrace{
    "The program closes more blocks than it opens. By the indentation, the `}}` on this line has "
    "no `{{`.",
    "O programa fecha mais blocos do que abre. Pela indentação, o `}}` desta linha não tem o seu "
    "`{{`."};
constexpr Phrase kOpenString{"A quotation mark is opened here and never closed.",
                             "Há aspas abertas aqui que nunca são fechadas."};
constexpr Phrase kStrayCharacter{
    "This line has a character that is not part of the language, such as a curly quote or a "
    "special space from copied text. Type the line again.",
    "Esta linha tem um caractere que não faz parte da linguagem, como aspas curvas ou um espaço "
    "especial de um texto copiado. Digite a linha de novo."};
constexpr Phrase kLoneElse{
    "This `else` has no `if`. Look for a `;` right after the condition, or for several statements "
    "with no braces around them.",
    "Este `else` está sem `if`. Procure um `;` logo depois da condição, ou vários comandos sem "
    "chaves em volta."};
constexpr Phrase kNeedsParentheses{
    "A `(` is missing here. The condition of an `if`, `for` or `while` goes in parentheses.",
    "Falta um `(` aqui. A condição de um `if`, `for` ou `while` vai entre parênteses."};
constexpr Phrase kNeedsIndent{
    "The line before ends in `:`, so this one must be indented further.",
    "A linha anterior termina em `:`, então esta precisa de um recuo maior."};
constexpr Phrase kBadIndent{
    "This line's indentation fits no block. The lines of one block start in the same column.",
    "O recuo desta linha não combina com nenhum bloco. As linhas de um bloco começam na mesma "
    "coluna."};
constexpr Phrase kMixedTabs{"The indentation mixes tabs and spaces. Use only spaces.",
                            "O recuo mistura tabulações e espaços. Use só espaços."};
constexpr Phrase kNeedsComparison{
    "A condition needs a comparison. To test for equality write `==`, since `=` assigns.",
    "Uma condição precisa de uma comparação. Para testar igualdade escreva `==`, pois `=` "
    "atribui."};
constexpr Phrase kOldPrint{"In Python 3, `print` needs parentheses: `print(x)`.",
                           "No Python 3, `print` precisa de parênteses: `print(x)`."};
constexpr Phrase kJumpOutsideLoop{
    "This `break` or `continue` is not inside a loop. Check where the loop ends.",
    "Este `break` ou `continue` não está dentro de um laço. Confira onde o laço termina."};
constexpr Phrase kReturnOutsideFunction{
    "This `return` is not inside a function. Check its indentation.",
    "Este `return` não está dentro de uma função. Confira o recuo dele."};
constexpr Phrase kNestedFunction{"This function is defined inside another. Move it out.",
                                 "Esta função está definida dentro de outra. Passe-a para fora."};
constexpr Phrase kMacroWithSigns{
    "A `#define` takes no `=` and no `;`: they are copied to wherever `{0}` is used.",
    "Um `#define` não leva `=` nem `;`: eles são copiados para onde quer que `{0}` seja usado."};
constexpr Phrase kOutsideFunction{
    "This statement is outside every function. Move it into one, or look for a `}}` that comes too "
    "early.",
    "Este comando está fora de qualquer função. Passe-o para dentro de uma, ou procure um `}}` que "
    "fecha cedo demais."};
constexpr Phrase kDeclaredInCase{
    "A variable is declared in a `case` above this one. Put braces around the body of that `case`.",
    "Há uma variável declarada em um `case` acima deste. Ponha chaves em volta do corpo daquele "
    "`case`."};

// Names.
constexpr Phrase kUnknownName{
    "`{0}` is not declared. Check its spelling, or declare it before this line.",
    "`{0}` não foi declarado. Confira a grafia, ou declare-o antes desta linha."};
constexpr Phrase kUnknownFunction{
    "`{0}` is called but not declared. Add the `#include` of its library, or check its spelling.",
    "`{0}` é chamada, mas não foi declarada. Acrescente o `#include` da biblioteca dela, ou "
    "confira a grafia."};
constexpr Phrase kNoGets{
    "`gets` was removed from the language. Read the line with `fgets`, which keeps its `\\n`.",
    "`gets` foi removida da linguagem. Leia a linha com `fgets`, que guarda também o `\\n`."};
constexpr Phrase kMissingType{
    "A type is missing. Every variable, parameter and function needs one, as in `int main()`.",
    "Falta um tipo. Toda variável, parâmetro e função precisa de um, como em `int main()`."};
constexpr Phrase kNeedsNewerJava{
    "Java has `{0}` only from version {1}, and this one is older.",
    "O Java só tem `{0}` a partir da versão {1}, e esta é mais antiga."};
constexpr Phrase kMatchNeedsNewerPython{
    "`match` needs Python 3.10. In an older one, use `if` and `elif`.",
    "`match` exige o Python 3.10. Em um mais antigo, use `if` e `elif`."};
constexpr Phrase kLikeAnother{
    "`{0}` is not declared, but `{1}` is. Every letter counts, and so do capitals.",
    "`{0}` não foi declarado, mas `{1}` foi. Cada letra conta, e maiúsculas também."};
constexpr Phrase kOutOfScope{
    "`{0}` does not exist here. The one on line {1} exists only from there to the end of its own "
    "block.",
    "`{0}` não existe aqui. O da linha {1} só existe dali até o fim do seu bloco."};
constexpr Phrase kDefinedBelow{
    "`{0}` is used before its definition on line {1}. Move the function up, or declare it above.",
    "`{0}` é usada antes da sua definição, na linha {1}. Suba a função, ou declare-a acima."};
constexpr Phrase kNeedsHeader{"To use `{0}`, add `#include {1}` at the top.",
                              "Para usar `{0}`, acrescente `#include {1}` no início."};
constexpr Phrase kNeedsStd{
    "`{0}` is not known here. The standard library's names need their `#include`, and `using "
    "namespace std;`.",
    "`{0}` não é conhecido aqui. Os nomes da biblioteca padrão precisam do seu `#include` e de "
    "`using namespace std;`."};
constexpr Phrase kNeedsImport{
    "`{0}` has not been imported. Add `import java.util.*;` and `import java.io.*;` at the top.",
    "`{0}` não foi importado. Acrescente `import java.util.*;` e `import java.io.*;` no início."};
constexpr Phrase kLibraryOfCpp{
    "This library belongs to C++, and the file is compiled as C. End its name in `.cpp`.",
    "Esta biblioteca é do C++, e o arquivo é compilado como C. Termine o nome dele em `.cpp`."};
constexpr Phrase kNeedsStruct{"In C, the name of this type is `struct {0}`.",
                              "Em C, o nome deste tipo é `struct {0}`."};
constexpr Phrase kNewerCpp{
    "This belongs to a C++ newer than C++20, which is the one used here and at OBI.",
    "Isto é de um C++ mais novo que o C++20, que é o usado aqui e na OBI."};
constexpr Phrase kNoSuchLibrary{
    "There is no library of this name here. Check its spelling; those of Windows, and your own "
    "files, are not on a judge.",
    "Não há biblioteca com este nome aqui. Confira a grafia; as do Windows e os seus próprios "
    "arquivos não existem no juiz."};
constexpr Phrase kTakenName{
    "`{0}` clashes with something else of the same name, often in the library. Give yours another "
    "name.",
    "`{0}` conflita com outra coisa de mesmo nome, muitas vezes da biblioteca. Dê outro nome ao "
    "seu."};
constexpr Phrase kDeclaredTwice{
    "`{0}` is declared a second time. Use the first, or choose another name.",
    "`{0}` é declarado pela segunda vez. Use o primeiro, ou escolha outro nome."};
constexpr Phrase kConflictingTypes{
    "`{0}` was declared or called above with other types. A function must be declared before its "
    "first call.",
    "`{0}` foi declarado ou chamado acima com outros tipos. Uma função precisa ser declarada antes "
    "da primeira chamada."};
constexpr Phrase kNoSuchMember{
    "There is no `{0}` for this type of value. Check the name, and what it is used on.",
    "Não existe `{0}` para este tipo de valor. Confira o nome, e em que ele é usado."};
constexpr Phrase kNeedsStatic{
    "A `static` method such as `main` can use only what is `static` too. Add `static` to that "
    "declaration.",
    "Um método `static`, como `main`, só pode usar o que também é `static`. Acrescente `static` "
    "àquela declaração."};
constexpr Phrase kMainReturnsInt{"In C++, `main` is declared as `int main()`.",
                                 "Em C++, `main` é declarada como `int main()`."};
constexpr Phrase kSignedMain{
    "The `#define int` also changes the type of `main`. Write `signed main()`.",
    "O `#define int` também muda o tipo de `main`. Escreva `signed main()`."};
constexpr Phrase kMainWithoutClass{
    "A `main` outside a class needs Java 25, and this one is older. Put it in a class, as `public "
    "static void main(String[] args)`.",
    "Um `main` fora de uma classe exige o Java 25, e este é mais antigo. Coloque-o em uma classe, "
    "como `public static void main(String[] args)`."};
constexpr Phrase kNoMain{"The program has no function `main`, which is where it starts.",
                         "O programa não tem a função `main`, que é por onde ele começa."};
constexpr Phrase kMisnamedMain{
    "The program starts in a function named `main`, and this one is named `{0}`.",
    "O programa começa por uma função chamada `main`, e esta se chama `{0}`."};
constexpr Phrase kNeverDefined{
    "`{0}` is used but never defined. Check its spelling, or write its body.",
    "`{0}` é usada, mas nunca é definida. Confira a grafia, ou escreva o corpo dela."};
constexpr Phrase kNotInC{"C has no `{0}`. Write that function yourself.",
                         "Em C não existe `{0}`. Escreva você essa função."};
constexpr Phrase kDefinedOtherwise{
    "This call finds no body for `{0}`. Check that line {1} defines it just as it was declared.",
    "Esta chamada não encontra o corpo de `{0}`. Confira se a linha {1} a define do jeito que foi "
    "declarada."};

// Calls.
constexpr Phrase kReversedArrows{
    "The arrows point the wrong way. Read with `cin >> x`, and print with `cout << x`.",
    "As setas estão ao contrário. Leia com `cin >> x` e imprima com `cout << x`."};
constexpr Phrase kCinCannotRead{
    "`cin` cannot read this. It reads into one variable at a time, as in `cin >> v[i]`.",
    "O `cin` não consegue ler isto. Ele lê uma variável por vez, como em `cin >> v[i]`."};
constexpr Phrase kMixedTypes{
    "`{0}` needs arguments of the very same type, and these differ, as `int` and `long long` do.",
    "`{0}` exige argumentos exatamente do mesmo tipo, e estes diferem, como `int` e `long long`."};
constexpr Phrase kThreeArguments{
    "The last argument is taken for a function that compares. For the greatest of three values, "
    "write `max({{a, b, c}})`.",
    "O último argumento é entendido como uma função de comparação. Para o maior de três valores, "
    "escreva `max({{a, b, c}})`."};
constexpr Phrase kWrongArguments{
    "The arguments of this call do not fit the function. Check their number and their types.",
    "Os argumentos desta chamada não servem para a função. Confira a quantidade e os tipos."};
constexpr Phrase kNotAFunction{
    "What stands before `(` is not a function. Look for a missing `*` or `;`, or a variable that "
    "has a function's name.",
    "O que vem antes de `(` não é uma função. Procure um `*` ou `;` faltando, ou uma variável com "
    "nome de função."};
constexpr Phrase kMissingCall{
    "A method is named but not called. Add `()`, as in `v.size()`.",
    "Um método é citado, mas não é chamado. Acrescente `()`, como em `v.size()`."};
constexpr Phrase kUnreportedException{
    "This call may throw `{0}`, and Java wants that said. Add `throws {0}` to the method's "
    "heading.",
    "Esta chamada pode lançar `{0}`, e o Java exige que isso seja dito. Acrescente `throws {0}` ao "
    "cabeçalho do método."};
constexpr Phrase kMustReturn{"The method promises a value, but can get here without a `return`.",
                             "O método promete um valor, mas pode chegar aqui sem um `return`."};
constexpr Phrase kReturnsNothing{"The function promises a value, and this `return` gives none.",
                                 "A função promete um valor, e este `return` não devolve nenhum."};
constexpr Phrase kReturnsFromVoid{
    "This `return` gives a value, but the function is `void`. Change its type, or drop the value.",
    "Este `return` devolve um valor, mas a função é `void`. Mude o tipo dela, ou tire o valor."};
constexpr Phrase kComparatorType{
    "`qsort` needs a function of the form `int compare(const void *a, const void *b)`. Convert the "
    "pointers inside it.",
    "O `qsort` exige uma função da forma `int compara(const void *a, const void *b)`. Converta os "
    "ponteiros dentro dela."};
constexpr Phrase kVoidValue{"This uses the result of a `void` function, which gives none.",
                            "Isto usa o resultado de uma função `void`, que não devolve nada."};

// Arrays.
constexpr Phrase kSizeNotConstant{
    "The size of this array must be a constant. Use a number, or create the array after reading "
    "its size.",
    "O tamanho deste vetor precisa ser constante. Use um número, ou crie o vetor depois de ler o "
    "tamanho."};
constexpr Phrase kVariableSizeValues{
    "An array whose size is a variable cannot be given values where it is declared. Fill it in a "
    "loop.",
    "Um vetor cujo tamanho é uma variável não pode receber valores na declaração. Preencha-o com "
    "um laço."};
constexpr Phrase kMissingBounds{
    "A matrix needs every size but the first, as in `int m[][6]`.",
    "Uma matriz precisa de todos os tamanhos menos o primeiro, como em `int m[][6]`."};
constexpr Phrase kTooManyValues{"The list has more values than there is room for.",
                                "A lista tem mais valores do que cabem."};
constexpr Phrase kArrayAssigned{
    "A whole array cannot be assigned with `=`. Assign one element at a time.",
    "Não dá para atribuir um vetor inteiro com `=`. Atribua um elemento por vez."};
constexpr Phrase kIndexNotWhole{"An index must be an integer, and this one is not.",
                                "Um índice precisa ser inteiro, e este não é."};
constexpr Phrase kNotAnArray{
    "This indexes something that is not an array. Compare the number of `[]` with the declaration.",
    "Isto indexa algo que não é um vetor. Compare a quantidade de `[]` com a declaração."};
constexpr Phrase kArrayTooLarge{"This array is too large for any computer.",
                                "Este vetor é grande demais para qualquer computador."};

// Values.
constexpr Phrase kNotAssignable{
    "Only a variable can be changed, and this is not one. To compare, write `==`.",
    "Só uma variável pode ser alterada, e isto não é uma. Para comparar, escreva `==`."};
constexpr Phrase kReadOnly{"This changes something that is constant.",
                           "Isto altera algo que é constante."};
constexpr Phrase kMayLackValue{"`{0}` may have no value yet. Give it one where it is declared.",
                               "`{0}` pode ainda não ter valor. Dê um valor na declaração."};
constexpr Phrase kLossy{
    "A value of type `{0}` may not fit in `{1}`. Change the type, or convert it with `({1})`.",
    "Um valor do tipo `{0}` pode não caber em `{1}`. Mude o tipo, ou converta com `({1})`."};
constexpr Phrase kNeedsLongSuffix{
    "This number does not fit in an `int`. For a `long`, end it with `L`.",
    "Este número não cabe em um `int`. Para um `long`, termine-o com `L`."};
constexpr Phrase kWrongType{"A value of one type is used where another is needed.",
                            "Um valor de um tipo é usado onde é preciso outro."};
constexpr Phrase kNumberForPointer{
    "A number and an address are mixed up. Look for a missing `&`, `*` or `[i]`, or for `\"a\"` in "
    "place of `'a'`.",
    "Há uma confusão entre número e endereço. Veja se falta um `&`, `*` ou `[i]`, ou se há `\"a\"` "
    "no lugar de `'a'`."};
constexpr Phrase kOtherPointer{
    "A pointer or an array of one type is used where another is needed. Compare the declarations, "
    "and look for an `&` too many.",
    "Um ponteiro ou vetor de um tipo é usado no lugar de outro. Compare as declarações e veja se "
    "há um `&` sobrando."};
constexpr Phrase kWrongOperands{"This operator does not work on values of these types.",
                                "Este operador não funciona com valores destes tipos."};

// Warnings.
constexpr Phrase kWarning{"The compiler warns: {0}", "O compilador alerta: {0}"};
constexpr Phrase kRefusedAtObi{"This compiles here, but GCC 14, which OBI uses, refuses it. {0}",
                               "Isto compila aqui, mas o GCC 14, usado na OBI, recusa. {0}"};
constexpr Phrase kWarnsAddress{
    "a number is given where the format needs an address. `scanf` takes `&x`.",
    "há um número onde o formato pede um endereço. O `scanf` recebe `&x`."};
constexpr Phrase kWarnsFormat{"the format does not match the values that follow it.",
                              "o formato não combina com os valores que vêm depois dele."};
constexpr Phrase kWarnsNoValue{"`{0}` is used before it is given a value.",
                               "`{0}` é usada antes de receber um valor."};
constexpr Phrase kWarnsMaybeNoValue{"`{0}` may be used before it is given a value.",
                                    "`{0}` pode ser usada antes de receber um valor."};
constexpr Phrase kWarnsAssignment{"the condition assigns with `=`. To compare, write `==`.",
                                  "a condição atribui com `=`. Para comparar, escreva `==`."};
constexpr Phrase kWarnsEmptyBody{
    "a `;` ends the statement early, so what follows is not part of it.",
    "um `;` encerra o comando antes da hora, e o que vem depois não faz parte dele."};
constexpr Phrase kWarnsIndentation{
    "without braces only one statement is controlled here, though the next is indented as if it "
    "were too.",
    "sem chaves, só um comando é controlado aqui, embora o seguinte esteja recuado como se também "
    "fosse."};
constexpr Phrase kWarnsOverflow{"a constant does not fit in its type, and becomes another number.",
                                "uma constante não cabe no seu tipo e vira outro número."};
constexpr Phrase kWarnsChain{
    "`a < b < c` does not mean what it does in mathematics. Write `a < b && b < c`.",
    "`a < b < c` não significa o mesmo que na matemática. Escreva `a < b && b < c`."};
constexpr Phrase kWarnsNoEffect{"a value is computed and then thrown away.",
                                "um valor é calculado e depois descartado."};
constexpr Phrase kWarnsNoReturn{"a function that promises a value can end without a `return`.",
                                "uma função que promete um valor pode terminar sem `return`."};
constexpr Phrase kWarnsBounds{"an index goes outside its array.", "um índice sai do vetor."};
constexpr Phrase kWarnsZero{"it divides by zero.", "há uma divisão por zero."};
constexpr Phrase kWarnsFallthrough{"with no `break`, this `case` runs on into the next.",
                                   "sem `break`, este `case` continua no seguinte."};
constexpr Phrase kWarnsPrecedence{
    "the operators may not group as they seem to. Add parentheses.",
    "os operadores podem não se agrupar como parece. Acrescente parênteses."};

}  // namespace gabarito::say
