#pragma once

#include "program/cause.h"

namespace gabarito::say {

constexpr Phrase kUnknownLanguage{
    "cannot tell the language of {}: expected {}; to judge anything else, give its command after "
    "--",
    "não foi possível saber a linguagem de {}: esperava {}; para julgar outra coisa, dê o comando "
    "após --"};
constexpr Phrase kSourceTooLarge{"found a source of more than {} MB, expected a program",
                                 "encontrei um fonte de mais de {} MB, mas esperava um programa"};
constexpr Phrase kCompiling{"compiling", "compilando"};
constexpr Phrase kTesting{"testing", "testando"};
constexpr Phrase kTestingUndefined{"testing without ONLINE_JUDGE", "testando sem ONLINE_JUDGE"};
constexpr Phrase kCountingPoints{"counting the points", "contando os pontos"};
constexpr Phrase kTryingMore{"trying random cases", "tentando casos aleatórios"};
constexpr Phrase kShrinking{"shrinking the input", "reduzindo a entrada"};
constexpr Phrase kRearranged{"the output is the answer in another order",
                             "a saída é a resposta em outra ordem"};
constexpr Phrase kOtherWitness{"the output has the answer's first line, and differs only below it",
                               "a saída tem a primeira linha da resposta e só difere abaixo dela"};
constexpr Phrase kSameOutputs{
    "Each of these mistakes gives the program's outputs. The runs cannot tell which it is, or "
    "whether it is yet another:",
    "Cada um destes erros dá as saídas do programa. As execuções não dizem qual deles é, nem se é "
    "algum outro:"};
constexpr Phrase kSecondMistake{"{}\nThere is a second mistake. {}", "{}\nHá um segundo erro. {}"};
constexpr Phrase kAndAnother{"{}\nThere is something else too, and the runs do not tell what.",
                             "{}\nHá mais alguma coisa, e as execuções não dizem o quê."};
constexpr Phrase kStandardInput{"standard input", "a entrada padrão"};
constexpr Phrase kStandardOutput{"standard output", "a saída padrão"};
constexpr Phrase kOrElse{"{}\n- {}", "{}\n- {}"};

}  // namespace gabarito::say

namespace gabarito::rule {

constexpr Rule kSeveralAnswers = Id{"several-answers"}.says(
    "The problem may have several right answers: on test {}, {}. Only the statement can tell "
    "whether that output is right too, so check it before changing the program.",
    "O problema pode ter várias respostas certas: no teste {}, {}. Só o enunciado diz se essa "
    "saída também vale, então confira-o antes de mexer no programa.");
constexpr Rule kRightButSlow = Id{"too-slow"}.says(
    "The program gave the right answer on the first {} tests, and ran out "
    "of time as the input grew. {}",
    "O programa deu a resposta certa nos primeiros {} testes e estourou o "
    "tempo quando a entrada cresceu. {}");
constexpr Rule kHintReadsFile = Id{"local-file"}.says(
    "The program tries to open a file. A judge gives the input on "
    "standard input and reads standard output.",
    "O programa tenta abrir um arquivo. O juiz fornece a entrada pela "
    "entrada padrão e lê a saída padrão.");
constexpr Rule kHintWritesFile = Id{"local-file"}.says(
    "The program writes the answer to a file. A judge reads only standard output.",
    "O programa escreve a resposta em um arquivo. O juiz só lê a saída padrão.");
constexpr Rule kHintUseFiles = Id{"named-files"}.says(
    "In this problem a program must read {} and write its answer to {}. Nothing was written there.",
    "Neste problema o programa deve ler {} e escrever a resposta usando {}. Nada foi escrito ali.");
constexpr Rule kHintOutsideFile = Id{"outside-file"}.says(
    "The program tries to open the file {}, which is outside its own folder. A confined program "
    "cannot reach your files, here or in a contest. Use standard input and standard output.",
    "O programa tenta abrir o arquivo {}, que fica fora da pasta dele. Um programa isolado não "
    "alcança os seus arquivos, nem aqui nem em uma competição. Use a entrada e a saída padrão.");
constexpr Rule kHintPause = Id{"pause"}.says(
    "Remove the call to pause: it is a command of Windows, and a judge has no keyboard.",
    "Remova a chamada de pause: é um comando do Windows, e o juiz não tem teclado.");
constexpr Rule kHintReadsOn = Id{"pause"}.says(
    "After printing the answer, the program reads past the end of the "
    "input. Nothing more will come: a judge has no keyboard to wait for.",
    "Depois de imprimir a resposta, o programa lê além do fim da entrada. "
    "Não virá mais nada: o juiz não tem teclado pelo qual esperar.");
constexpr Rule kHintLines = Id{"lines"}.says(
    "The values are right, but the lines break in other places than the "
    "answer's. BOCA rejects that, so follow the statement's format.",
    "Os valores estão certos, mas as quebras de linha não são as da "
    "resposta. O BOCA recusa isso, então siga o formato do enunciado.");
constexpr Rule kHintExitStatus =
    Id{"exit-status"}.says("The answer to this input is right, but the exit status is not 0.",
                           "A resposta desta entrada está certa, mas o código de saída não é 0.");
constexpr Rule kHintStack = Id{"stack"}.says(
    "The stack ran out. Look for a recursion that never ends or goes too deep.",
    "A pilha estourou. Procure uma recursão que nunca termina ou que é funda demais.");
constexpr Rule kHintOnlineJudge = Id{"online-judge"}.says(
    "The program passes only with ONLINE_JUDGE defined. Codeforces "
    "defines it; OBI, BOCA and MOJ do not, and there it would fail.",
    "O programa só passa com ONLINE_JUDGE definido. O Codeforces "
    "define; a OBI, o BOCA e o MOJ não, e neles o programa falharia.");
constexpr Rule kHintMainClass =
    Id{"main-class"}.says("Several classes have a main method. The one in {} was run.",
                          "Várias classes têm um método main. Foi executado o de {}.");
constexpr Rule kHintUtf16 = Id{"encoding"}.says(
    "The file is saved as UTF-16, which a contest's judge would refuse. Save it as UTF-8.",
    "O arquivo está salvo em UTF-16, que o juiz de uma competição recusaria. Salve-o em UTF-8.");
constexpr Rule kHintNotUtf8 = Id{"encoding"}.says(
    "The file is not saved as UTF-8, and without its accents it compiles. Save it as UTF-8.",
    "O arquivo não está salvo em UTF-8, e sem os acentos ele compila. Salve-o em UTF-8.");
constexpr Rule kRecursionLimit = Id{"recursion-limit"}.says(
    "The stack of calls reached the language's recursion limit. Check that the recursion ends.",
    "A pilha de chamadas atingiu o limite de recursão da linguagem. Confira se a recursão "
    "termina.");

}  // namespace gabarito::rule
