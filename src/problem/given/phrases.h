#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kInFile{"{}: {}", "{}: {}"};
constexpr Phrase kPathLeaves{"its path leaves the archive", "o caminho sai do pacote"};
constexpr Phrase kLinkLeaves{"it is a link that leaves the archive or folder",
                             "é um link que sai do pacote ou da pasta"};
constexpr Phrase kLinkToNoFile{"it is a link, but not to a file",
                               "é um link, mas não para um arquivo"};
constexpr Phrase kTooManyFiles{"it has more than {} files, the most that is read",
                               "tem mais de {} arquivos, o máximo que é lido"};
constexpr Phrase kTooManyBytes{"it holds more than {} MB, the most that is read",
                               "contém mais de {} MB, o máximo que é lido"};
constexpr Phrase kWrongSize{"it is damaged: its bytes are not those that its header announces",
                            "está danificado: o conteúdo não é o que o cabeçalho anuncia"};
constexpr Phrase kTwoInputs{"two files are the input of one test: this and {}",
                            "dois arquivos são a entrada do mesmo teste: este e {}"};
constexpr Phrase kTwoAnswers{
    "this and {} are answers to one test, and they differ; remove the wrong one",
    "este e {} são respostas do mesmo teste, e são diferentes; remova a errada"};

constexpr Phrase kNoTests{
    "found no tests; expected NAME.in files, each beside its NAME.sol, NAME.ans or NAME.out, or "
    "else a generator and a solution",
    "não encontrei testes; esperava arquivos NOME.in, cada um ao lado do seu NOME.sol, NOME.ans ou "
    "NOME.out, ou então um gerador e uma solução"};
constexpr Phrase kMakingTests{"making the tests", "preparando os testes"};
constexpr Phrase kLacksPart{"the problem lacks {}", "falta ao problema {}"};
constexpr Phrase kASolution{"a solution (solution.EXT)", "uma solução (solution.EXT)"};
constexpr Phrase kAGenerator{"a generator that takes a seed and a size (generator.EXT)",
                             "um gerador que receba semente e tamanho (generator.EXT)"};
constexpr Phrase kAValidator{"a validator (validator.EXT)", "um validador (validator.EXT)"};
constexpr Phrase kAStatement{"a statement (statement.md)", "um enunciado (enunciado.md)"};
constexpr Phrase kOddTestName{
    "it may be a test, but its name does not say whether it is an input or an answer; rename it as "
    "in 1.in and 1.out, or remove it",
    "pode ser um teste, mas o nome não diz se é entrada ou resposta; renomeie-o como em 1.in e "
    "1.out, ou remova-o"};
constexpr Phrase kNoAnswer{
    "its answer is missing; expected a pair such as 1.in and 1.out, or in1 and out1, or else a "
    "solution",
    "falta a resposta; esperava um par como 1.in e 1.out, ou in1 e out1, ou então uma solução"};
constexpr Phrase kAnswerNotUtf8{"it has letters that are not in UTF-8; save it as UTF-8",
                                "tem letras que não estão em UTF-8; salve-o em UTF-8"};
constexpr Phrase kNoInput{"its input is missing", "falta a entrada"};
constexpr Phrase kSeveralProblems{
    "this and {} seem to be of different problems; give the folder of one",
    "este e {} parecem ser de problemas diferentes; indique a pasta de um só"};
constexpr Phrase kFoldersAreProblems{
    "the folders {} and {} seem to be different problems; give the folder of one. If they are "
    "subtasks of one problem, say so with --points, or with a problem.yaml beside them",
    "as pastas {} e {} parecem ser problemas diferentes; indique a pasta de um só. Se forem "
    "subtarefas do mesmo problema, use --points ou ponha um problem.yaml ao lado delas"};
constexpr Phrase kStrayTest{"it looks like a test, but the problem's tests are those in {}",
                            "parece um teste, mas os testes do problema são os de {}"};
constexpr Phrase kTestsInGroup{"Tests: {}.", "Testes: {}."};

constexpr Phrase kUnusedChecker{
    "the problem seems to need its own checker; name that checker.EXT and put it at the top, or "
    "give it with --checker",
    "o problema parece precisar de um corretor próprio; dê a ele o nome checker.EXT, na pasta "
    "principal, ou indique-o com --checker"};
constexpr Phrase kCheckerMissing{
    "the problem needs its own checker, which is not in the package",
    "o problema precisa de um corretor próprio, que não está no pacote"};
constexpr Phrase kTwoParts{"this and {} are both the same part of the problem; keep one",
                           "este e {} são a mesma parte do problema; deixe só um"};
constexpr Phrase kFileMissing{"the package needs this file, which is not there",
                              "o pacote precisa deste arquivo, que não existe"};
constexpr Phrase kUncounted{"it looks like a test, but the package counts only {}",
                            "parece um teste, mas o pacote só conta {}"};
constexpr Phrase kInNoGroup{"no line of it takes the test {}", "nenhuma linha inclui o teste {}"};
constexpr Phrase kEmptyGroup{"it has a group with no test: {}", "há um grupo sem testes: {}"};
constexpr Phrase kBadFileName{"found {} as the name of a file, expected a plain name",
                              "encontrei {} como nome de arquivo, mas esperava um nome simples"};
constexpr Phrase kOutputOnly{
    "the problem is output-only, which gabarito cannot judge",
    "o problema é só de saída (output-only), o que o gabarito não sabe julgar"};
constexpr Phrase kNeedsGrader{
    "the problem links each program with code of its own (a grader), which gabarito cannot do",
    "o problema junta cada programa a um código próprio (grader), o que o gabarito não sabe fazer"};
constexpr Phrase kPartOfPackage{
    "this is part of a package, which has rules of its own; give {} instead",
    "isto é parte de um pacote, que tem regras próprias; use {}"};
constexpr Phrase kInteractive{"the problem is interactive, which gabarito cannot judge",
                              "o problema é interativo, o que o gabarito não sabe julgar"};
constexpr Phrase kUnsupported{"the problem needs {}, which gabarito does not offer",
                              "o problema precisa de {}, o que o gabarito não oferece"};
constexpr Phrase kComparedOtherwise{
    "it is to be compared in another way than {}, and gabarito compares all tests alike",
    "deve ser comparado de outro modo que {}, e o gabarito compara todos os testes do mesmo modo"};
constexpr Phrase kBadSetting{"found {} as {}, expected a number from {:g} to {:g}",
                             "encontrei {} em {}, mas esperava um número de {:g} a {:g}"};
constexpr Phrase kNoSuchGroup{"it requires {}, but there are no such tests",
                              "exige {}, mas esses testes não existem"};
constexpr Phrase kNoSettings{"expected YAML with keys and values",
                             "esperava YAML com chaves e valores"};

}  // namespace gabarito::say
