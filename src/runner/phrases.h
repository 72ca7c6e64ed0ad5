#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kMissingTool{"{} is not installed, or not on the PATH",
                              "{} não está instalado ou não está no PATH"};
constexpr Phrase kMissingCommand{"{} is not a program that can be run",
                                 "{} não é um programa executável"};
constexpr Phrase kCommandInSandbox{
    "a command runs among your own files, so only a source can be confined",
    "um comando roda entre os seus arquivos, então só um fonte pode ser isolado"};
constexpr Phrase kNeedsOutsideFile{"a confined copy could not open {}, as the program does.",
                                   "uma cópia isolada não abriria {}, como o programa faz."};
constexpr Phrase kToolBroke{"no verdict: {} {}\n{}", "sem veredito: {} {}\n{}"};
constexpr Phrase kToolFailed{"failed without finding a fault in the program",
                             "falhou sem apontar um erro no programa"};
constexpr Phrase kToolKilled{"was killed by signal {}", "foi encerrado pelo sinal {}"};
constexpr Phrase kToolOverran{
    "This program takes more than {:g} s of CPU or {} MB to compile.",
    "Este programa precisa de mais de {:g} s de CPU ou de {} MB para compilar."};
constexpr Phrase kTooLargeToBuild{
    "The compiled program is too large. A huge array that is given initial values is stored in it "
    "whole.",
    "O programa compilado é grande demais. Um vetor enorme com valores iniciais fica inteiro "
    "dentro dele."};
constexpr Phrase kNoMainClass{"No class has a main method.", "Nenhuma classe tem um método main."};
constexpr Phrase kShortMain{
    "This form of `main` needs Java 25, and this is Java {}. Write `public static void "
    "main(String[] args)`, which works in every version.",
    "Esta forma de `main` exige o Java 25, e este é o Java {}. Escreva `public static void "
    "main(String[] args)`, que funciona em qualquer versão."};
constexpr Phrase kNoFormat{
    "no verdict: <format> needs GCC 13 or later, and this is GCC {}. Install a newer one, or use "
    "printf",
    "sem veredito: <format> exige o GCC 13 ou mais novo, e este é o GCC {}. Instale um mais novo "
    "ou "
    "use printf"};
constexpr Phrase kToolsRefuseAll{
    "no verdict: the compiler refuses even a program that is right\n{}",
    "sem veredito: o compilador recusa até um programa correto\n{}"};

}  // namespace gabarito::say
