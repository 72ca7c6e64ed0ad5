#pragma once

#include <array>

#include "problem/authoring/explanation.h"

namespace gabarito::say::web {

constexpr Phrase kAtPlace{"Line {}, column {}: {}", "Linha {}, coluna {}: {}"};
constexpr Phrase kNeedsCommandLine{
    "this problem needs its own checker, generator, solution or files, which only the command "
    "line, gabarito judge, provides",
    "este problema precisa do próprio corretor, gerador, solução ou de arquivos, o que só a linha "
    "de comando, gabarito judge, oferece"};
constexpr Phrase kTooLarge{
    "This page takes up to {} MB. For more, use the command line.",
    "Esta página aceita até {} MB. Para mais que isso, use a linha de comando."};
constexpr Phrase kNotText{"This is not a text file.", "Este arquivo não é de texto."};
constexpr Phrase kTooManySteps{
    "This input would take too many steps to follow. Try a smaller one.",
    "Esta entrada levaria passos demais para acompanhar. Tente uma menor."};
constexpr Phrase kNoSuchProblem{"There is no problem named {}.", "Não há um problema chamado {}."};
constexpr Phrase kOurFault{"The page itself failed ({}). It is not your fault.",
                           "A própria página falhou ({}). A culpa não é sua."};

// The page asks for these by their ids, and fills the blanks in order.
constexpr auto kWords = std::to_array<Label>({
    {"tagline", {"Learn it, play it, solve it", "Entenda, jogue, resolva"}},
    {"otherLanguage", {"Português", "English"}},
    {"problems", {"Problems", "Problemas"}},
    {"sections", {"Sections", "Seções"}},
    {"statement", {"Statement", "Enunciado"}},
    {"play", {"Play", "Jogar"}},
    {"hints", {"Hints", "Dicas"}},
    {"editorial", {"Editorial", "Solução"}},
    {"program", {"Program", "Programar"}},
    {"licences", {"Licences", "Licenças"}},
    {"dismiss", {"Close", "Fechar"}},
    {"privacy",
     {"Everything runs in your browser. Nothing that you write is sent anywhere.",
      "Tudo roda no seu navegador. Nada do que você escreve é enviado para fora."}},

    {"input", {"Input", "Entrada"}},
    {"output", {"Output", "Saída"}},
    {"tryExample", {"Play this example", "Jogar este exemplo"}},
    {"inputHelp", {"Type, paste or drop a file here.", "Digite, cole ou solte um arquivo aqui."}},
    {"open", {"Open…", "Abrir…"}},
    {"save", {"Save", "Salvar"}},
    {"undo", {"Undo", "Desfazer"}},
    {"generate", {"Generate", "Gerar"}},
    {"family", {"Kind", "Tipo"}},
    {"size", {"Size", "Tamanho"}},
    {"unreadable", {"The file could not be read.", "Não foi possível ler o arquivo."}},

    {"yourTurn", {"Your turn", "Sua vez"}},
    {"restart", {"Start again", "Recomeçar"}},
    {"reveal", {"Show a best plan", "Mostrar um plano ótimo"}},
    {"hide", {"Back to my plan", "Voltar ao meu plano"}},
    {"keys",
     {"With a keyboard: the arrows move, and Enter chooses.",
      "No teclado: as setas movem, e Enter escolhe."}},
    {"stale", {"Mend the input to see it drawn.", "Corrija a entrada para vê-la desenhada."}},
    {"earlier", {"{}: earlier", "{}: anteriores"}},
    {"later", {"{}: later", "{}: seguintes"}},
    {"startingAt", {"{} from", "{} a partir de"}},

    {"hintsIntro",
     {"Stuck? Take one hint, and give it some time before the next. The last gives it all away.",
      "Empacou? Pegue uma dica e pense um tempo antes da próxima. A última entrega tudo."}},
    {"firstHint", {"Show the first hint", "Mostrar a primeira dica"}},
    {"nextHint", {"Show the next hint", "Mostrar a próxima dica"}},
    {"spoiler",
     {"This explains the whole solution. It is more fun to try the hints first.",
      "Aqui está a solução inteira, explicada. Tem mais graça tentar as dicas antes."}},
    {"showEditorial", {"Show the editorial", "Mostrar a solução"}},
    {"idea", {"The idea", "A ideia"}},
    {"proof", {"Why it is right", "Por que funciona"}},
    {"cost", {"What it costs", "Quanto custa"}},
    {"stepping", {"Step by step, on your input", "Passo a passo, na sua entrada"}},
    {"changeInput", {"Change the input", "Mudar a entrada"}},
    {"step", {"Step {} of {}", "Passo {} de {}"}},
    {"previous", {"Previous", "Anterior"}},
    {"next", {"Next", "Próximo"}},
    {"solutionIn", {"The solution in {}", "A solução em {}"}},

    {"yourProgram", {"Your program", "Seu programa"}},
    {"programLanguage", {"Language", "Linguagem"}},
    {"starter", {"Read the input, and print the answer.", "Leia a entrada e imprima a resposta."}},
    {"leaveEditor",
     {"Tab indents. To leave the editor, press Esc and then Tab.",
      "Tab recua o código. Para sair do editor, aperte Esc e depois Tab."}},
    {"unknownFile",
     {"This page opens programs whose names end in {}.",
      "Esta página abre programas cujo nome termina em {}."}},
    {"notLoaded",
     {"This part of the page could not be downloaded. Check your connection and reload.",
      "Não foi possível baixar esta parte da página. Confira sua conexão e recarregue."}},

    {"share", {"Share", "Compartilhar"}},
    {"link",
     {"This link holds the problem, your input and your program:",
      "Este link leva o problema, sua entrada e seu programa:"}},
    {"copy", {"Copy", "Copiar"}},
    {"copied", {"Copied", "Copiado"}},
    {"linkTooLong",
     {"This input and program are too large for a link. Save them as files instead.",
      "Esta entrada e este programa são grandes demais para um link. Salve-os em arquivos."}},
    {"linkOversized",
     {"This link is too large to open. Your drafts are untouched.",
      "Este link é grande demais para abrir. Seus rascunhos estão intactos."}},
    {"linkDamaged",
     {"This link is damaged, perhaps cut short when it was copied. Your drafts are untouched.",
      "Este link está danificado; talvez tenha sido cortado ao copiar. Seus rascunhos estão "
      "intactos."}},
    {"linkNewer",
     {"This link is from a newer version of the page. Reload it while online, and open the link "
      "again.",
      "Este link é de uma versão mais nova da página. Recarregue-a com internet e abra o link de "
      "novo."}},
    {"guestInput",
     {"This input is a visitor, and lasts only in this tab. Your own is kept.",
      "Esta entrada está de visita e só dura nesta aba. A sua continua guardada."}},
    {"guestProgram",
     {"This program is a visitor, and lasts only in this tab. Read it before you run it. Your own "
      "is kept.",
      "Este programa está de visita e só dura nesta aba. Leia antes de executar. O seu continua "
      "guardado."}},
    {"keepGuest", {"Replace mine with it", "Pôr no lugar do meu rascunho"}},
    {"dropGuest", {"Back to mine", "Voltar ao meu rascunho"}},
    {"loseEdits",
     {"Your changes to the visitor will be lost. Go on?",
      "As suas alterações no visitante serão perdidas. Continuar?"}},
    {"storageFull",
     {"The browser's storage is full or turned off, so this will be lost when you leave. Save it "
      "as a file.",
      "O armazenamento do navegador está cheio ou desativado, e isto se perderá quando você sair. "
      "Salve em um arquivo."}},
    {"draftTooLarge",
     {"This is too large to keep as a draft, so it will be lost when you leave. Save it as a file.",
      "Isto é grande demais para ficar como rascunho e se perderá quando você sair. Salve em um "
      "arquivo."}},
});

}  // namespace gabarito::say::web
