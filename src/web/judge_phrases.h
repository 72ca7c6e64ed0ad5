#pragma once

#include <array>

#include "problem/authoring/explanation.h"

namespace gabarito::say::web {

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
    {"notHere",
     {"{} does not run in a browser. You can write it here, save it or hand it in, and judge it "
      "on the command line:",
      "{} não roda no navegador. Você pode escrever o programa aqui, salvá-lo ou entregá-lo, e "
      "corrigi-lo na linha de comando:"}},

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
     {"The program or its settings have changed since this report.",
      "O programa ou os ajustes mudaram depois deste resultado."}},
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
});

}  // namespace gabarito::say::web
