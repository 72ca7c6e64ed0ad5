#pragma once

#include <array>

#include "problem/authoring/explanation.h"

namespace gabarito::say::web {

constexpr Phrase kAtPlace{"Line {}, column {}: {}", "Linha {}, coluna {}: {}"};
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
    {"manual", {"Manual", "Manual"}},
    {"pageManual", {"manual/docs/page.html", "manual/docs/page.pt-BR.html"}},
    {"commandLine", {"command line", "linha de comando"}},
    {"commandLineManual",
     {"manual/README.html#command-line", "manual/README.pt-BR.html#linha-de-comando"}},
    {"onward", {"Next: {}", "A seguir: {}"}},
    {"nextProblem", {"Next problem: {}", "Próximo problema: {}"}},
    {"backHome", {"Back to the problems", "Voltar aos problemas"}},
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
    {"latin1",
     {"{} is not in UTF-8, so it was read as Latin-1 (Windows). Check its accents. From here it is "
      "saved as UTF-8.",
      "{} não está em UTF-8, então foi lido como Latin-1 (Windows). Confira os acentos. Daqui ele "
      "é salvo em UTF-8."}},
    {"unreadable", {"The file could not be read.", "Não foi possível ler o arquivo."}},

    {"yourTurn", {"Your turn", "Sua vez"}},
    {"restart", {"Start again", "Recomeçar"}},
    {"reveal", {"Show a best plan", "Mostrar um plano ótimo"}},
    {"hide", {"Back to my plan", "Voltar ao meu plano"}},
    {"keys",
     {"With a keyboard: the arrows move, and Enter chooses.",
      "No teclado: as setas movem, e Enter escolhe."}},
    {"stale", {"Mend the input to see it drawn.", "Corrija a entrada para vê-la desenhada."}},
    {"showWhere", {"Show me where", "Mostrar onde"}},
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
    {"doesNotRun", {"{} (does not run here)", "{} (não roda aqui)"}},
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
     {"This link is too large to open. Your work is untouched.",
      "Este link é grande demais para abrir. O seu trabalho está intacto."}},
    {"linkDamaged",
     {"This link is damaged, perhaps cut short when it was copied. Your work is untouched.",
      "Este link está danificado; talvez tenha sido cortado ao copiar. O seu trabalho está "
      "intacto."}},
    {"linkProgram",
     {"This program came from a link. Read it before you run it.",
      "Este programa veio de um link. Leia antes de rodar."}},
    {"linkNewer",
     {"This link is from a newer version of the page. Reload it while online, and open the link "
      "again.",
      "Este link é de uma versão mais nova da página. Recarregue-a com internet e abra o link de "
      "novo."}},

    {"welcome", {"See where your program goes wrong", "Veja onde o seu programa erra"}},
    {"about",
     {"Practise for programming olympiads. Choose a problem and write your program: the page "
      "judges it, and looks for an input that it gets wrong and for the faulty line.",
      "Treine para as olimpíadas de programação. Escolha um problema e escreva o seu programa: a "
      "página o corrige, e procura uma entrada em que ele erra e a linha do erro."}},
    {"builtInProblems", {"Problems to learn from", "Problemas para aprender"}},
    {"openedProblems", {"Problems that you opened", "Problemas que você abriu"}},
    {"removedProblems", {"Programs with no problem", "Programas sem problema"}},
    {"untitled", {"For a zip of tests", "Para um zip de testes"}},
    {"solvedOf", {"{} of {} solved", "Resolvidos: {} de {}"}},
    {"notStarted", {"Not started", "Não começado"}},
    {"started", {"Started", "Começado"}},
    {"notSolved", {"Not solved yet", "Ainda não resolvido"}},
    {"pointsOf", {"{} of 100", "{} de 100"}},
    {"solved", {"Solved", "Resolvido"}},
    {"hintsTaken", {"Hints: {}", "Dicas: {}"}},
    {"remove", {"Remove", "Remover"}},
    {"removeNamed", {"Remove {}", "Remover {}"}},
    {"askRemove",
     {"Remove “{}” from this browser? Your programs for it are kept.",
      "Remover “{}” deste navegador? Os seus programas continuam guardados."}},
    {"askErase",
     {"Erase your programs for “{}”, with all their versions? This cannot be undone.",
      "Apagar os seus programas de “{}”, com todas as versões? Não dá para desfazer."}},

    {"otherProblem", {"Open a problem or a list", "Abra um problema ou uma lista"}},
    {"openHelp",
     {"Your coach's list, OBI's tests or a contest's package. You can also drop it on this page.",
      "A lista do seu professor, os testes da OBI ou o pacote de uma competição. Você também pode "
      "soltar o arquivo nesta página."}},
    {"openZip", {"Open a zip…", "Abrir um zip…"}},
    {"openFolder", {"Open a folder…", "Abrir uma pasta…"}},
    {"opening", {"Opening…", "Abrindo…"}},
    {"listOpened",
     {"The list “{}” is now in this browser.", "A lista “{}” agora está neste navegador."}},
    {"listNotFetched",
     {"The list at {} could not be downloaded. Check the connection, or download it yourself and "
      "open it here.",
      "Não foi possível baixar a lista em {}. Confira a conexão, ou baixe o arquivo e abra-o "
      "aqui."}},
    {"testsKeptBack",
     {"Your coach will mark with more tests than these.",
      "O professor vai corrigir com mais testes além destes."}},
    {"noStatement", {"This problem came with no statement.", "Este problema veio sem enunciado."}},
    {"saveStatement", {"Save the statement, {}", "Salvar o enunciado, {}"}},
    {"timeLimit", {"Time limit: {} s.", "Limite de tempo: {} s."}},
    {"memoryLimit", {"Memory limit: {} MB.", "Limite de memória: {} MB."}},
    {"readsFrom", {"Read from the file {}.", "Leia do arquivo {}."}},
    {"writesTo", {"Write to the file {}.", "Escreva no arquivo {}."}},
    {"testCount", {"Tests: {}.", "Testes: {}."}},
    {"subtaskCount", {"Subtasks: {}.", "Subtarefas: {}."}},
    {"takeInput", {"Use as my input", "Usar como minha entrada"}},
    {"settings", {"Settings for this problem", "Ajustes deste problema"}},
    {"seconds", {"Time limit, in seconds", "Limite de tempo, em segundos"}},
    {"badSeconds",
     {"Give a number from {} to {}. Until then the problem's own limit holds.",
      "Digite um número de {} a {}. Até lá vale o limite do próprio problema."}},
    {"tolerance", {"Tolerance on reals", "Tolerância nos reais"}},
    {"usualTolerance", {"the problem's own", "a do problema"}},
    {"noPackage",
     {"This problem is not in this browser. Open its file again on the home screen to judge a "
      "program. You can also save this one, and open it in any other problem.",
      "Este problema não está neste navegador. Para corrigir um programa, abra o arquivo do "
      "problema de novo na tela inicial. Você também pode salvar este programa e abri-lo em outro "
      "problema."}},

    {"handIn", {"Hand in…", "Entregar…"}},
    {"handInHelp",
     {"This saves one file, for you to send to your coach. It holds the program that is now in "
      "each problem's editor.",
      "Isto salva um arquivo só, para você enviar ao professor. Ele leva o programa que está agora "
      "no editor de cada problema."}},
    {"notJudged", {"Not judged", "Não corrigido"}},
    {"noProgram", {"No program", "Sem programa"}},
    {"yourName", {"Your full name", "Seu nome completo"}},
    {"saveHandIn", {"Save the file to hand in", "Salvar o arquivo da entrega"}},

    {"versions", {"Versions", "Versões"}},
    {"earlierVersions", {"Earlier versions", "Versões anteriores"}},
    {"noVersions",
     {"There is none yet. Whatever you replace, delete or judge will be here.",
      "Ainda não há nenhuma. O que você substituir, apagar ou corrigir vai aparecer aqui."}},
    {"bringBack", {"Bring this one back", "Trazer esta de volta"}},
    {"replaced",
     {"What was here before is under Versions.", "O que estava aqui antes ficou em Versões."}},
    {"origin-typed", {"typed", "digitada"}},
    {"origin-file", {"from a file", "de um arquivo"}},
    {"origin-link", {"from a link", "de um link"}},
    {"origin-example", {"an example", "um exemplo"}},
    {"origin-test", {"a failing test", "um teste que falhou"}},
    {"origin-generated", {"generated", "gerada"}},

    {"yourWork", {"Your work", "Seu trabalho"}},
    {"workHelp",
     {"It is kept in this browser only, and a browser may clear it: Safari does after seven days "
      "without a visit. Save it as one file, to keep or to take to another computer.",
      "Ele fica só neste navegador, que pode apagá-lo: o Safari apaga depois de sete dias sem "
      "visita. Salve tudo em um arquivo, para guardar ou levar a outro computador."}},
    {"saveAll", {"Save everything", "Salvar tudo"}},
    {"loadAll", {"Load a saved file…", "Carregar um arquivo salvo…"}},
    {"leavePc", {"Leave a shared computer…", "Sair de um computador compartilhado…"}},
    {"eraseAll", {"Erase everything", "Apagar tudo"}},
    {"eraseHelp",
     {"This erases all programs, inputs, progress and opened problems from this browser. It cannot "
      "be undone, so save everything first.",
      "Isto apaga deste navegador todos os programas, as entradas, o progresso e os problemas "
      "abertos. Não dá para desfazer, então salve tudo antes."}},
    {"notErased",
     {"The browser refused to erase it. Clear this site's data in the browser's settings.",
      "O navegador se recusou a apagar. Limpe os dados deste site nas configurações do "
      "navegador."}},
    {"notSaved",
     {"The file could not be made. Save each program from its editor.",
      "Não foi possível criar o arquivo. Salve cada programa pelo editor."}},
    {"workLoaded",
     {"The file was added to the work here. Each editor shows its latest text, and the rest is "
      "under Versions.",
      "O arquivo foi juntado ao trabalho daqui. Cada editor mostra o texto mais recente, e o resto "
      "fica em Versões."}},
    {"notWork",
     {"This is not a whole file made by “Save everything”. Nothing was changed.",
      "Este não é um arquivo íntegro feito por “Salvar tudo”. Nada foi alterado."}},
    {"workDamaged",
     {"This saved file is damaged. Nothing was changed.",
      "Este arquivo salvo está danificado. Nada foi alterado."}},
    {"workNewer",
     {"This file is from a newer version of the page. Reload it while online, and try again.",
      "Este arquivo é de uma versão mais nova da página. Recarregue-a com internet e tente de "
      "novo."}},
    {"storageFull",
     {"The browser's storage is full or turned off, so your latest work may be lost when you "
      "leave. Save it as a file.",
      "O armazenamento do navegador está cheio ou desativado, e o seu trabalho mais recente pode "
      "se perder quando você sair. Salve em um arquivo."}},
});

}  // namespace gabarito::say::web
