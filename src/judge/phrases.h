#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kUnknownLanguage{
    "cannot tell the language of {}: expected .c, .cpp, .py, .java or .js; to judge anything else, "
    "give its command after --",
    "não foi possível saber a linguagem de {}: esperava .c, .cpp, .py, .java ou .js; para julgar "
    "outra coisa, dê o comando após --"};
constexpr Phrase kSourceTooLarge{"found a source of more than {} MB, expected a program",
                                 "encontrei um fonte de mais de {} MB, mas esperava um programa"};

constexpr Phrase kCompiling{"compiling", "compilando"};
constexpr Phrase kTesting{"testing", "testando"};
constexpr Phrase kTestingUndefined{"testing without ONLINE_JUDGE", "testando sem ONLINE_JUDGE"};
constexpr Phrase kCountingPoints{"counting the points", "contando os pontos"};
constexpr Phrase kTryingMore{"trying random cases", "tentando casos aleatórios"};
constexpr Phrase kShrinking{"shrinking the input", "reduzindo a entrada"};

constexpr Phrase kAccepted{"Accepted. Tests passed: {}.", "Aceito. Testes aprovados: {}."};
constexpr Phrase kUsed{"Slowest test: {} ms of {} ms.", "Teste mais lento: {} ms de {} ms."};
constexpr Phrase kAlsoUsed{"{} Most memory: {} MB.", "{} Maior uso de memória: {} MB."};
constexpr Phrase kCompileError{"Compile error.", "Erro de compilação."};
constexpr Phrase kFailedOn{"{} on test {}, {}.", "{} no teste {}, {}."};
constexpr Phrase kFailedOnGiven{"{} on test {}.", "{} no teste {}."};
constexpr Phrase kPoints{"Points, {} of 100", "Pontos, {} de 100"};
constexpr Phrase kPointsLine{"{}Subtask {}: {} of {}. {}\n", "{}Subtarefa {}: {} de {}. {}\n"};
constexpr Phrase kPointsUnknown{"Points, not known", "Pontos, não definidos"};
constexpr Phrase kPassedLine{"{}Subtask {}: {}. {}\n", "{}Subtarefa {}: {}. {}\n"};
constexpr Phrase kPassed{"passed", "passou"};
constexpr Phrase kNotPassed{"failed", "falhou"};
constexpr Phrase kHowToGivePoints{
    "The tests do not say what each subtask is worth. Copy the points from the statement, in the "
    "order of the subtasks: write points: [0, 30, 70] in a problem.yaml beside the tests or, on "
    "the command line, add --points 0,30,70 or --points equal.",
    "Os testes não dizem quanto vale cada subtarefa. Copie os pontos do enunciado, na ordem das "
    "subtarefas: escreva points: [0, 30, 70] em um problem.yaml ao lado dos testes ou, na linha de "
    "comando, acrescente --points 0,30,70 ou --points equal."};
constexpr Phrase kBadPoints{
    "found {} among the points, expected numbers such as 0,30,70, or the word equal",
    "encontrei {} entre os pontos, mas esperava números como 0,30,70 ou a palavra equal"};
constexpr Phrase kPointsForEach{
    "found the points {}, expected one number for each of these subtasks: {}",
    "encontrei os pontos {}, mas esperava um número para cada uma destas subtarefas: {}"};
constexpr Phrase kPointsTotal{"the points add up to {}, expected 100",
                              "os pontos somam {}, mas deveriam somar 100"};
constexpr Phrase kTimeAssumed{
    "The tests state no time limit, so {:g} s was assumed; the contest may allow less. Set it with "
    "--time-limit, or with limits: time_limit in problem.yaml.",
    "Os testes não informam o limite de tempo, então supus {:g} s; a competição pode dar menos. "
    "Defina-o com --time-limit ou com limits: time_limit no problem.yaml."};
constexpr Phrase kMemoryAssumed{
    "The tests state no memory limit, so {} MB was assumed; the contest may allow less. Set it "
    "with --memory, or with limits: memory in problem.yaml.",
    "Os testes não informam o limite de memória, então supus {} MB; a competição pode dar menos. "
    "Defina-o com --memory ou com limits: memory no problem.yaml."};
constexpr Phrase kLimitsAssumed{
    "The tests state no limits, so {:g} s and {} MB were assumed; the contest may allow less. Set "
    "them with --time-limit and --memory, or under limits in problem.yaml.",
    "Os testes não informam os limites, então supus {:g} s e {} MB; a competição pode dar menos. "
    "Defina-os com --time-limit e --memory ou em limits, no problem.yaml."};
constexpr Phrase kSeveralAnswers{
    "The problem may have several right answers: on test {}, {}. Only the statement can tell "
    "whether that output is right too, so check it before changing the program.",
    "O problema pode ter várias respostas certas: no teste {}, {}. Só o enunciado diz se essa "
    "saída também vale, então confira-o antes de mexer no programa."};
constexpr Phrase kRearranged{"the output is the answer in another order",
                             "a saída é a resposta em outra ordem"};
constexpr Phrase kOtherWitness{"the output has the answer's first line, and differs only below it",
                               "a saída tem a primeira linha da resposta e só difere abaixo dela"};
constexpr Phrase kWrongAnswer{"Wrong answer", "Resposta errada"};
constexpr Phrase kTimeLimit{"Time limit exceeded", "Tempo limite excedido"};
constexpr Phrase kMemoryLimit{"Memory limit exceeded", "Limite de memória excedido"};
constexpr Phrase kOutputLimit{"Output limit exceeded", "Limite de saída excedido"};
constexpr Phrase kRuntimeError{"Runtime error", "Erro de execução"};
constexpr Phrase kSameAnswer{"The output is the answer for this input.",
                             "A saída é a resposta desta entrada."};
constexpr Phrase kOtherAnswer{"The output is not the answer for this input.",
                              "A saída não é a resposta desta entrada."};

constexpr Phrase kExitStatus{"The program exited with status {}.",
                             "O programa terminou com o código {}."};
constexpr Phrase kSignal{"The program was killed by {}.", "O programa foi encerrado por {}."};
constexpr Phrase kStoppedByCheck{
    "The program was stopped at a point from which C++ allows anything to happen.",
    "O programa foi parado em um ponto a partir do qual o C++ permite qualquer coisa."};
constexpr Phrase kTooMuchCpu{"The program used more than {:g} s of CPU.",
                             "O programa usou mais de {:g} s de CPU."};
constexpr Phrase kTooMuchWall{"The program was still waiting or sleeping after {:g} s.",
                              "O programa ainda esperava ou dormia após {:g} s."};
constexpr Phrase kTooMuchMemory{"The program needs more than {} MB.",
                                "O programa precisa de mais de {} MB."};
constexpr Phrase kTooMuchOutput{"The program wrote more than {} MB to one stream.",
                                "O programa escreveu mais de {} MB em uma saída."};

constexpr Phrase kCompilerSays{"The compiler says", "O compilador diz"};
constexpr Phrase kSmallestInput{"Smallest failing input found",
                                "Menor entrada com falha encontrada"};
constexpr Phrase kSmallestTest{"Smallest failing test", "Menor teste com falha"};
constexpr Phrase kFailingInput{"Failing input", "Entrada com falha"};
constexpr Phrase kThatInput{"The input of that test", "A entrada desse teste"};
constexpr Phrase kWithSize{"{} ({})", "{} ({})"};
constexpr Phrase kCut{"…", "…"};
constexpr Phrase kCutShort{"… (--save FILE keeps the whole input)",
                           "… (--save ARQUIVO guarda a entrada inteira)"};
constexpr Phrase kCutInPage{"… (open it in the picture to see all of it)",
                            "… (abra na figura para ver tudo)"};
constexpr Phrase kLooseInput{
    "A judge would never give this input, so the program need not be at fault. {}",
    "Um juiz nunca daria esta entrada, então o erro pode não ser do programa. {}"};
constexpr Phrase kFirstDifference{
    "The first difference is on line {} of the answer: expected {}, got {}.",
    "A primeira diferença está na linha {} da resposta: esperado {}, obtido {}."};
constexpr Phrase kLine{"Line {}", "Linha {}"};
constexpr Phrase kTryItYourself{
    "Try to mend it yourself. To see the change, add --show-fix.",
    "Tente consertar por conta própria. Para ver a mudança, acrescente --show-fix."};
constexpr Phrase kTheChange{"The change", "A mudança"};
constexpr Phrase kExpected{"Expected", "Esperado"};
constexpr Phrase kGot{"Got", "Obtido"};
constexpr Phrase kNothing{"(nothing)", "(nada)"};
constexpr Phrase kStandardError{"Standard error", "Saída de erro"};
constexpr Phrase kAnotherRun{"Another run gave", "Outra execução deu"};
constexpr Phrase kUnstable{
    "The program gives different results for this same input. Look for a variable that is never "
    "initialised, an index out of range, or randomness.",
    "O programa dá resultados diferentes para esta mesma entrada. Procure uma variável não "
    "inicializada, um índice fora dos limites ou aleatoriedade."};
constexpr Phrase kBesides{"Where the program does answer, there is another fault.\n{}",
                          "Onde o programa chega a responder, há outro erro.\n{}"};
constexpr Phrase kSameOutputs{
    "Each of these mistakes gives the program's outputs. The runs cannot tell which it is, or "
    "whether it is yet another:",
    "Cada um destes erros dá as saídas do programa. As execuções não dizem qual deles é, nem se é "
    "algum outro:"};
constexpr Phrase kSecondMistake{"{}\nThere is a second mistake. {}", "{}\nHá um segundo erro. {}"};
constexpr Phrase kAndAnother{"{}\nThere is something else too, and the runs do not tell what.",
                             "{}\nHá mais alguma coisa, e as execuções não dizem o quê."};
constexpr Phrase kRightButSlow{
    "The program gave the right answer on the first {} tests, and ran out of time as the input "
    "grew. {}",
    "O programa deu a resposta certa nos primeiros {} testes e estourou o tempo quando a entrada "
    "cresceu. {}"};
constexpr Phrase kOrElse{"{}\n- {}", "{}\n- {}"};

constexpr Phrase kHintReadsFile{
    "The program tries to open a file. A judge gives the input on standard input and reads "
    "standard output.",
    "O programa tenta abrir um arquivo. O juiz fornece a entrada pela entrada padrão e lê a saída "
    "padrão."};
constexpr Phrase kHintWritesFile{
    "The program writes the answer to a file. A judge reads only standard output.",
    "O programa escreve a resposta em um arquivo. O juiz só lê a saída padrão."};
constexpr Phrase kHintOutsideFile{
    "The program tries to open the file {}, which is outside its own folder. A confined program "
    "cannot reach your files, here or in a contest. Use standard input and standard output.",
    "O programa tenta abrir o arquivo {}, que fica fora da pasta dele. Um programa isolado não "
    "alcança os seus arquivos, nem aqui nem em uma competição. Use a entrada e a saída padrão."};
constexpr Phrase kHintPause{
    "Remove the call to pause: it is a command of Windows, and a judge has no keyboard.",
    "Remova a chamada de pause: é um comando do Windows, e o juiz não tem teclado."};
constexpr Phrase kHintReadsOn{
    "After printing the answer, the program reads past the end of the input. Nothing more will "
    "come: a judge has no keyboard to wait for.",
    "Depois de imprimir a resposta, o programa lê além do fim da entrada. Não virá mais nada: o "
    "juiz não tem teclado pelo qual esperar."};
constexpr Phrase kHintPrompts{
    "The output has words around the answer. Print the number alone, with no prompts or labels.",
    "A saída tem palavras além da resposta. Imprima só o número, sem perguntas nem rótulos."};
constexpr Phrase kHintDecimals{
    "On this input the value is right, but the number of decimal places is not. The output is "
    "compared as text, so 3.0 is not 3.",
    "Nesta entrada o valor está certo, mas o número de casas decimais não. A saída é comparada "
    "como texto, então 3.0 não é 3."};
constexpr Phrase kHintLines{
    "The values are right, but the lines break in other places than the answer's. BOCA rejects "
    "that, so follow the statement's format.",
    "Os valores estão certos, mas as quebras de linha não são as da resposta. O BOCA recusa isso, "
    "então siga o formato do enunciado."};
constexpr Phrase kHintExitStatus{
    "The answer to this input is right, but the exit status is not 0.",
    "A resposta desta entrada está certa, mas o código de saída não é 0."};
constexpr Phrase kHintReturnZero{
    "The answer to this input is right, but the exit status is not 0. Declare main as int, and end "
    "it with return 0.",
    "A resposta desta entrada está certa, mas o código de saída não é 0. Declare main como int e "
    "termine com return 0."};
constexpr Phrase kHintRecursion{
    "The stack of calls reached Python's recursion limit. Check that the recursion ends. If it "
    "does, use a loop, or raise the limit with sys.setrecursionlimit.",
    "A pilha de chamadas atingiu o limite de recursão do Python. Confira se a recursão termina. Se "
    "termina, use um laço ou aumente o limite com sys.setrecursionlimit."};
constexpr Phrase kHintStack{
    "The stack ran out. Look for a recursion that never ends or goes too deep.",
    "A pilha estourou. Procure uma recursão que nunca termina ou que é funda demais."};
constexpr Phrase kHintStackOrArray{
    "The stack ran out. Look for a recursion that never ends or goes too deep, or for a huge array "
    "inside a function.",
    "A pilha estourou. Procure uma recursão que nunca termina ou que é funda demais, ou um vetor "
    "enorme dentro de uma função."};
constexpr Phrase kHintMissingReturn{
    "The function on line {} promises a value, but reaches its end without a return. Add the "
    "return, or declare the function void.",
    "A função da linha {} promete um valor, mas chega ao fim sem um return. Acrescente o return ou "
    "declare a função como void."};
constexpr Phrase kHintOnlineJudge{
    "The program passes only with ONLINE_JUDGE defined. Codeforces defines it; OBI, BOCA and MOJ "
    "do not, and there it would fail.",
    "O programa só passa com ONLINE_JUDGE definido. O Codeforces define; a OBI, o BOCA e o MOJ "
    "não, e neles o programa falharia."};
constexpr Phrase kHintMainClass{"Several classes have a main method. The one in {} was run.",
                                "Várias classes têm um método main. Foi executado o de {}."};
constexpr Phrase kHintUtf16{
    "The file is saved as UTF-16, which a contest's judge would refuse. Save it as UTF-8.",
    "O arquivo está salvo em UTF-16, que o juiz de uma competição recusaria. Salve-o em UTF-8."};
constexpr Phrase kHintNotUtf8{
    "The file is not saved as UTF-8, and without its accents it compiles. Save it as UTF-8.",
    "O arquivo não está salvo em UTF-8, e sem os acentos ele compila. Salve-o em UTF-8."};

constexpr Phrase kCannotTell{"Cannot tell here.", "Não dá para saber aqui."};
constexpr Phrase kPassedBefore{"Tests passed before the one in doubt: {}.",
                               "Testes aprovados antes do que ficou em dúvida: {}."};
constexpr Phrase kUseCommandLine{
    "{} So the program may be right. The command line, gabarito judge, can tell.",
    "{} Então o programa pode estar certo. A linha de comando, gabarito judge, sabe dizer."};
constexpr Phrase kDoubtStack{
    "The recursion went deeper than a browser allows, and a contest allows much more.",
    "A recursão foi mais funda do que um navegador permite, e uma competição permite bem mais."};
constexpr Phrase kDoubtSpeed{
    "The program ran out of time, but a browser can be that much slower than a contest's judge.",
    "O tempo acabou, mas um navegador pode ser tão mais lento assim que o juiz de uma competição."};
constexpr Phrase kDoubtMemory{"The browser could not give the memory that a contest would.",
                              "O navegador não conseguiu dar a memória que uma competição daria."};
constexpr Phrase kDoubtLongWidth{"Here long has 32 bits, and in a contest it has 64.",
                                 "Aqui long tem 32 bits, e em uma competição tem 64."};
constexpr Phrase kDoubtExceptions{
    "The program throws a C++ exception, which cannot be caught here.",
    "O programa lança uma exceção de C++, que aqui não pode ser capturada."};
constexpr Phrase kDoubtThreads{
    "The program starts a thread or a process, and here there are none.",
    "O programa cria uma thread ou um processo, e aqui isso não existe."};
constexpr Phrase kDoubtLibrary{
    "The program uses something that a contest's compiler or library may have, and the browser's "
    "lacks.",
    "O programa usa algo que o compilador ou a biblioteca de uma competição pode ter, e os do "
    "navegador não têm."};

}  // namespace gabarito::say
