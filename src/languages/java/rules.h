#pragma once

#include "program/cause.h"

namespace gabarito::say {

constexpr Phrase kNoMainClass{"No class has a main method.", "Nenhuma classe tem um método main."};
constexpr Phrase kShortMain{
    "This form of `main` needs Java 25, and this is Java {}. Write `public static void "
    "main(String[] args)`, which works in every version.",
    "Esta forma de `main` exige o Java 25, e este é o Java {}. Escreva `public static void "
    "main(String[] args)`, que funciona em qualquer versão."};

}  // namespace gabarito::say

namespace gabarito::rule {

constexpr Rule kNeedsNewerJava = Id{"needs-newer-java"}.says(
    "Java has `{0}` only from version {1}, and this one is older.",
    "O Java só tem `{0}` a partir da versão {1}, e esta é mais antiga.");
constexpr Rule kNeedsImport = Id{"needs-import"}.says(
    "`{0}` has not been imported. Add `import java.util.*;` and `import java.io.*;` at the top.",
    "`{0}` não foi importado. Acrescente `import java.util.*;` e `import java.io.*;` no início.");
constexpr Rule kNeedsStatic = Id{"needs-static"}.says(
    "A `static` method such as `main` can use only what is `static` too. "
    "Add `static` to that declaration.",
    "Um método `static`, como `main`, só pode usar o que também é "
    "`static`. Acrescente `static` àquela declaração.");
constexpr Rule kMainWithoutClass = Id{"main-without-class"}.says(
    "A `main` outside a class needs Java 25, and this one is older. Put it in a class, as `public "
    "static void main(String[] args)`.",
    "Um `main` fora de uma classe exige o Java 25, e este é mais antigo. Coloque-o em uma classe, "
    "como `public static void main(String[] args)`.");
constexpr Rule kUnreportedException = Id{"unreported-exception"}.says(
    "This call may throw `{0}`, and Java wants that said. Add "
    "`throws {0}` to the method's heading.",
    "Esta chamada pode lançar `{0}`, e o Java exige que isso seja "
    "dito. Acrescente `throws {0}` ao cabeçalho do método.");
constexpr Rule kMustReturn =
    Id{"must-return"}.says("The method promises a value, but can get here without a `return`.",
                           "O método promete um valor, mas pode chegar aqui sem um `return`.");
constexpr Rule kMayLackValue =
    Id{"may-lack-value"}.says("`{0}` may have no value yet. Give it one where it is declared.",
                              "`{0}` pode ainda não ter valor. Dê um valor na declaração.");
constexpr Rule kLossy = Id{"lossy"}.says(
    "A value of type `{0}` may not fit in `{1}`. Change the type, or convert it with `({1})`.",
    "Um valor do tipo `{0}` pode não caber em `{1}`. Mude o tipo, ou converta com `({1})`.");
constexpr Rule kNeedsLongSuffix = Id{"needs-long-suffix"}.says(
    "This number does not fit in an `int`. For a `long`, end it with `L`.",
    "Este número não cabe em um `int`. Para um `long`, termine-o com `L`.");
constexpr Rule kInputMismatch = Id{"input-mismatch"}.says(
    "Line {3} reads a number, but what comes next in the input is not one of that type.",
    "A linha {3} lê um número, mas o que vem a seguir na entrada não é um número desse tipo.");
constexpr Rule kNothingLeft = Id{"nothing-left"}.says(
    "Line {3} asks for the next item when none is left. If it reads, compare what the program "
    "reads with the statement's format, and use a single `Scanner`.",
    "A linha {3} pede o próximo item quando não resta nenhum. Se for uma leitura, compare o que o "
    "programa lê com o formato do enunciado, e use um único `Scanner`.");
constexpr Rule kIsNull = Id{"is-null"}.says(
    "Line {3} uses a value that is `null`: something not yet created with "
    "`new`, a missing key, or a line read after the input ended.",
    "A linha {3} usa um valor que é `null`: algo ainda não criado com `new`, "
    "uma chave ausente, ou uma linha lida depois do fim da entrada.");
constexpr Rule kReadFasterInJava = Id{"slow-reading"}.says(
    "Most of the time goes to reading the input, on line {}. "
    "`BufferedReader` is much faster than `Scanner`.",
    "A maior parte do tempo vai para a leitura da entrada, na linha "
    "{}. `BufferedReader` é bem mais rápido que `Scanner`.");

}  // namespace gabarito::rule

namespace gabarito::slip {

constexpr Rule kSameObject =
    Id{"same-object"}.says("`{}` compares objects, not their values. Use `equals`.",
                           "`{}` compara os objetos, e não o que eles guardam. Use `equals`.");

}  // namespace gabarito::slip
