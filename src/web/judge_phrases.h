#pragma once

#include <array>

#include "problem/authoring/explanation.h"

namespace gabarito::say::web {

constexpr Phrase kCutInZip{"… (the zip has the whole test)", "… (o teste inteiro está no zip)"};

// The labels of the panel that runs and judges a program.
constexpr auto kJudgeWords = std::to_array<Label>({
    {"judge", {"Judge", "Corrigir"}},
    {"runInput", {"Run on your input", "Rodar com a sua entrada"}},
    {"yourInput", {"Your input", "Sua entrada"}},
    {"judgeIntro",
     {"Judge tests your program as a contest would, and looks for a small input that it gets "
      "wrong.",
      "Corrigir testa o seu programa como em uma competição e procura uma entrada pequena em que "
      "ele erre."}},
    {"noJava",
     {"This language does not run in a browser. Save your program, and judge it with gabarito on "
      "the "
      "command line:",
      "Esta linguagem não roda no navegador. Salve o programa e corrija-o com o gabarito na linha "
      "de "
      "comando:"}},

    {"starting", {"Starting", "Começando"}},
    {"downloading",
     {"Downloading the tools, only this once: {} of {} MB",
      "Baixando as ferramentas, só desta vez: {} de {} MB"}},
    {"stop", {"Stop", "Parar"}},
    {"stopped", {"Stopped, with no verdict.", "Interrompido, sem veredito."}},

    {"findLine", {"Point at the faulty line", "Apontar a linha do erro"}},
    {"stopSearch", {"Stop the search", "Parar a busca"}},
    {"searchStopped",
     {"The search for the cause was stopped.", "A busca pela causa foi interrompida."}},
    {"searchFailed",
     {"The search for the cause could not be finished ({}). The result above stands.",
      "Não foi possível terminar a busca pela causa ({}). O resultado acima continua valendo."}},
    {"line", {"Line {}", "Linha {}"}},
    {"tryFirst", {"Try to mend it yourself first.", "Antes, tente consertar por conta própria."}},
    {"showChange", {"Show the change", "Mostrar a mudança"}},
    {"hideChange", {"Hide the change", "Esconder a mudança"}},

    {"seeInput", {"See this input drawn", "Ver esta entrada desenhada"}},
    {"staleReport",
     {"The program has changed since this report.", "O programa mudou depois deste resultado."}},
    {"badInput", {"Your input, line {}: {}", "Sua entrada, linha {}: {}"}},
    {"downloadFailed",
     {"The tools could not be downloaded. Check the connection. If it is fine, "
      "reload the page.",
      "Não foi possível baixar as ferramentas. Confira a conexão. Se ela estiver "
      "boa, recarregue a página."}},
    {"runnerFailed",
     {"The page could not run the program ({}). This says nothing about whether it is right.",
      "A página não conseguiu rodar o programa ({}). Isso não quer dizer que ele esteja errado."}},
    {"retry", {"Try again", "Tentar de novo"}},

    {"otherProblem", {"Another problem", "Outro problema"}},
    {"tests", {"Tests", "Testes"}},
    {"openZip", {"Open a zip…", "Abrir um zip…"}},
    {"zipHelp",
     {"Open or drop a zip of tests: OBI's, an ICPC package, or NAME.in files beside their "
      "NAME.sol, NAME.ans or NAME.out. It does not leave your browser.",
      "Abra ou solte aqui um zip de testes: o da OBI, um pacote do ICPC ou arquivos NOME.in ao "
      "lado dos seus NOME.sol, NOME.ans ou NOME.out. Ele não sai do seu navegador."}},
    {"tolerance", {"Tolerance on reals", "Tolerância nos reais"}},
    {"usualTolerance", {"the zip's, if any", "a do zip, se houver"}},
    {"readingZip", {"Reading {}", "Lendo {}"}},
    {"notAZip", {"it is not a whole zip", "não é um zip íntegro"}},
    {"zipHolds",
     {"{}. Tests: {}. Subtasks: {}. Limits: {} s and {} MB.",
      "{}. Testes: {}. Subtarefas: {}. Limites: {} s e {} MB."}},
});

}  // namespace gabarito::say::web
