// The rules that several languages share. Each language says which of its messages set them off.
#pragma once

#include "program/cause.h"

namespace gabarito::say {

constexpr Phrase kWritesAt{"Line {} writes `{}`", "A linha {} escreve em `{}`"};
constexpr Phrase kUsesAt{"Line {} uses `{}`", "A linha {} usa `{}`"};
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
constexpr Phrase kArrayTakes{"`{}` has {} elements, which take at least {:.0f} MB.",
                             "`{}` tem {} elementos, que ocupam pelo menos {:.0f} MB."};
constexpr Phrase kArraysTake{"{} With the other arrays, that makes {:.0f} MB.",
                             "{} Com os outros vetores, são {:.0f} MB."};

}  // namespace gabarito::say

namespace gabarito::rule {

constexpr Rule kBadSyntax = Id{"bad-syntax"}.says(
    "Something here breaks the language's grammar. Check the signs and the "
    "spelling on this line, and the end of the line before.",
    "Tem algo escrito errado aqui. Confira os sinais e a grafia "
    "desta linha, e o fim da linha anterior.");
constexpr Rule kMissingSemicolon = Id{"missing-semicolon"}.says(
    "A `;` is missing at the end of this line.", "Falta um `;` no fim desta linha.");
constexpr Rule kExpectedValue = Id{"expected-value"}.says(
    "The compiler expected a value here. Look for a sign too many, or an operand too few.",
    "O compilador esperava um valor aqui. Procure um sinal sobrando ou um operando faltando.");
constexpr Rule kExpectedMark = Id{"expected-mark"}.says(
    "The compiler expected `{0}` here. Either it is missing, or something "
    "else is wrong just before or after that spot.",
    "O compilador esperava `{0}` aqui. Ou isso está faltando, ou há outro "
    "erro logo antes ou depois desse ponto.");
constexpr Rule kForeignWord = Id{"foreign-word"}.says(
    "This language has no `{0}`. Write `{1}`.", "Esta linguagem não tem `{0}`. Escreva `{1}`.");
constexpr Rule kOpenComment =
    Id{"open-comment"}.says("A comment is opened here, and no `*/` closes it.",
                            "Você abriu um comentário aqui e não fechou com `*/`.");
constexpr Rule kCommasInFor =
    Id{"commas-in-for"}.says("The three parts of a `for` are separated by `;`, not by commas.",
                             "As três partes de um `for` são separadas por `;`, não por vírgulas.");
constexpr Rule kNeverClosed = Id{"never-closed"}.says("A `{0}` is opened here and never closed.",
                                                      "Você abriu um `{0}` aqui e não fechou.");
constexpr Rule kNeverOpened =
    Id{"never-opened"}.says("A `{0}` here closes something that was never opened.",
                            "Um `{0}` aqui fecha algo que não foi aberto.");
constexpr Rule kOpenBrace = Id{"open-brace"}.says(
    "A `}}` is missing. By the indentation, it is the one for the block that opens on this line.",
    "Falta um `}}`. Pela indentação, é o do bloco que abre nesta linha.");
constexpr Rule kExtraBrace = Id{"extra-brace"}.says(
    "The program closes more blocks than it opens. By the indentation, the "
    "`}}` on this line has no `{{`.",
    "O programa fecha mais blocos do que abre. Pela indentação, o `}}` "
    "desta linha não tem o seu `{{`.");
constexpr Rule kOpenString = Id{"open-string"}.says(
    "A quotation mark is opened here and never closed.", "Você abriu aspas aqui e não fechou.");
constexpr Rule kStrayCharacter = Id{"stray-character"}.says(
    "This line has a character that is not part of the language, such as a curly quote or a "
    "special space from copied text. Type the line again.",
    "Esta linha tem um caractere que não faz parte da linguagem, como aspas curvas ou um espaço "
    "especial de um texto copiado. Digite a linha de novo.");
constexpr Rule kLoneElse = Id{"lone-else"}.says(
    "This `else` has no `if`. Look for a `;` right after the condition, or "
    "for several statements with no braces around them.",
    "Este `else` está sem `if`. Procure um `;` logo depois da condição, ou "
    "vários comandos sem chaves em volta.");
constexpr Rule kNeedsParentheses = Id{"needs-parentheses"}.says(
    "A `(` is missing here. The condition of an `if`, `for` or `while` goes in parentheses.",
    "Falta um `(` aqui. A condição de um `if`, `for` ou `while` vai entre parênteses.");
constexpr Rule kNeedsComparison = Id{"needs-comparison"}.says(
    "A condition needs a comparison. To test for equality write `==`, since `=` assigns.",
    "Uma condição precisa de uma comparação. Para testar igualdade escreva `==`, pois `=` "
    "atribui.");
constexpr Rule kJumpOutsideLoop = Id{"jump-outside-loop"}.says(
    "This `break` or `continue` is not inside a loop. Check where the loop ends.",
    "Este `break` ou `continue` não está dentro de um laço. Confira onde o laço termina.");
constexpr Rule kUnknownName = Id{"unknown-name"}.says(
    "`{0}` is not declared. Check its spelling, or declare it before this line.",
    "`{0}` não foi declarado. Veja se o nome está escrito certo, ou declare antes desta linha.");
constexpr Rule kLikeAnother = Id{"like-another"}.says(
    "`{0}` is not declared, but `{1}` is. Every letter counts, and so do capitals.",
    "`{0}` não foi declarado, mas `{1}` foi. Cada letra conta, e maiúsculas também.");
constexpr Rule kOutOfScope = Id{"out-of-scope"}.says(
    "`{0}` does not exist here. The one on line {1} exists only from there to the end of its own "
    "block.",
    "`{0}` não existe aqui. O da linha {1} só existe dali até o fim do seu bloco.");
constexpr Rule kNoSuchLibrary = Id{"no-such-library"}.says(
    "There is no library of this name here. Check its spelling; those of "
    "Windows, and your own files, are not on a judge.",
    "Não há biblioteca com este nome aqui. Confira a grafia; as do "
    "Windows e os seus próprios arquivos não existem no juiz.");
constexpr Rule kDeclaredTwice = Id{"declared-twice"}.says(
    "`{0}` is declared a second time. Use the first, or choose another name.",
    "`{0}` é declarado pela segunda vez. Use o primeiro, ou escolha outro nome.");
constexpr Rule kNoSuchMember = Id{"no-such-member"}.says(
    "There is no `{0}` for this type of value. Check the name, and what it is used on.",
    "Não existe `{0}` para este tipo de valor. Confira o nome, e em que ele é usado.");
constexpr Rule kMisnamedMain = Id{"misnamed-main"}.says(
    "The program starts in a function named `main`, and this one is named `{0}`.",
    "O programa começa por uma função chamada `main`, e esta se chama `{0}`.");
constexpr Rule kWrongArguments = Id{"wrong-arguments"}.says(
    "The arguments of this call do not fit the function. Check their number and their types.",
    "Os argumentos desta chamada não servem para a função. Confira a quantidade e os tipos.");
constexpr Rule kReturnsNothing =
    Id{"returns-nothing"}.says("The function promises a value, and this `return` gives none.",
                               "A função promete um valor, e este `return` não devolve nenhum.");
constexpr Rule kReturnsFromVoid = Id{"returns-from-void"}.says(
    "This `return` gives a value, but the function is `void`. Change its type, or drop the value.",
    "Este `return` devolve um valor, mas a função é `void`. Mude o tipo dela, ou tire o valor.");
constexpr Rule kVoidValue =
    Id{"void-value"}.says("This uses the result of a `void` function, which gives none.",
                          "Isto usa o resultado de uma função `void`, que não devolve nada.");
constexpr Rule kNotAnArray = Id{"not-an-array"}.says(
    "This indexes something that is not an array. Compare the number of `[]` with the declaration.",
    "Aqui tem um `[]` em algo que não é vetor. Compare a quantidade de `[]` com a declaração.");
constexpr Rule kNotAssignable = Id{"not-assignable"}.says(
    "Only a variable can be changed, and this is not one. To compare, write `==`.",
    "Só uma variável pode ser alterada, e isto não é uma. Para comparar, escreva `==`.");
constexpr Rule kReadOnly = Id{"read-only"}.says("This changes something that is constant.",
                                                "Aqui você muda o valor de uma constante.");
constexpr Rule kWrongType =
    Id{"wrong-type"}.says("A value of one type is used where another is needed.",
                          "Aqui o valor é de um tipo, e precisava ser de outro.");
constexpr Rule kWrongOperands =
    Id{"wrong-operands"}.says("This operator does not work on values of these types.",
                              "Este operador não funciona com valores destes tipos.");
constexpr Rule kDividesByZero =
    Id{"divides-by-zero"}.says("Line {3} divides by zero.", "A linha {3} divide por zero.");
constexpr Rule kEmptyContainer =
    Id{"empty-container"}.says("Line {3} takes an element from a container that is empty.",
                               "A linha {3} tenta pegar um elemento, mas não tem nenhum.");
constexpr Rule kBadLength = Id{"bad-length"}.says(
    "Line {3} asks for an array of an impossible size. Check that the size has been read by then.",
    "A linha {3} pede um vetor de tamanho impossível. Confira se o tamanho já foi lido a essa "
    "altura.");
constexpr Rule kNoSuchKey = Id{"no-such-key"}.says("Line {3} looks up a key that is not there.",
                                                   "A linha {3} procura uma chave que não existe.");
constexpr Rule kAssertionFails =
    Id{"assertion-fails"}.says("Line {3} fails an assertion.", "O `assert` da linha {3} falhou.");
constexpr Rule kEmptyNumber = Id{"empty-number"}.says(
    "Line {3} converts an empty text to a number. A read gives that at the end of the input, or at "
    "the end of a line whose numbers have been read already.",
    "A linha {3} converte um texto vazio em número. Uma leitura devolve isso no fim da entrada, ou "
    "no fim de uma linha cujos números já foram lidos.");
constexpr Rule kNotOneNumber = Id{"not-one-number"}.says(
    "Line {3} converts `{0}` to a number, and that text is not one "
    "number. A line of several must be split first.",
    "A linha {3} converte `{0}` em número, e esse texto não é um único "
    "número. Uma linha com vários precisa ser separada antes.");
constexpr Rule kInputEnded = Id{"input-ended"}.says(
    "Line {3} reads after the input has ended. Compare what the program "
    "reads with the statement's format.",
    "A linha {3} lê depois que a entrada acabou. Compare o que o programa "
    "lê com o formato do enunciado.");
constexpr Rule kNotDefined = Id{"not-defined"}.says(
    "Line {3} uses `{0}`, which does not exist at that point. Check its "
    "spelling, and that it is defined or imported first.",
    "A linha {3} usa `{0}`, que não existe nesse ponto. Confira a grafia, e "
    "se foi definido ou importado antes.");
constexpr Rule kNoSuchModule = Id{"no-such-module"}.says(
    "Line {3} needs the module `{0}`, which is not here. A judge has only the standard library.",
    "A linha {3} precisa do módulo `{0}`, que não existe aqui. Um juiz só tem a biblioteca "
    "padrão.");
constexpr Rule kNothingToChoose = Id{"nothing-to-choose"}.says(
    "Line {3} needs at least one element, and the collection is empty.",
    "A linha {3} precisa de pelo menos um elemento, e não tem nenhum.");
constexpr Rule kChangedInLoop = Id{"changed-in-loop"}.says(
    "Line {3} goes through a collection that is being changed.",
    "A linha {3} percorre os elementos enquanto eles são postos ou tirados.");
constexpr Rule kOverTheLimit = Id{"huge-array"}.says(
    "{} The limit is {} MB. Size it by the input, or keep only the part that is still needed.",
    "{} O limite é de {} MB. Use um tamanho de acordo com a entrada, ou guarde só o que ainda vai "
    "usar.");
constexpr Rule kHintMissingReturn = Id{"missing-return"}.says(
    "The function on line {} promises a value, but reaches its end "
    "without a return. Add the return, or declare the function void.",
    "A função da linha {} promete um valor, mas chega ao fim sem um "
    "return. Acrescente o return ou declare a função como void.");
constexpr Rule kBadIndex = Id{"bad-index"}.says("{}", "{}");

}  // namespace gabarito::rule
