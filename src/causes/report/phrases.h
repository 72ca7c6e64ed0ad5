#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kAccepted{"Accepted. Tests passed: {}.", "Aceito. Testes aprovados: {}."};
constexpr Phrase kUsed{"Slowest test: {} ms of {} ms.", "Teste mais lento: {} ms de {} ms."};
constexpr Phrase kAlsoUsed{"{} Most memory: {} MB.", "{} Maior uso de memória: {} MB."};
constexpr Phrase kCompileError{"Compile error.", "Erro de compilação."};
constexpr Phrase kFailedOn{"{} on test {}, {}.", "{} no teste {}, {}."};
constexpr Phrase kFailedOnGiven{"{} on test {}.", "{} no teste {}."};
constexpr Phrase kPointsOf100{"Points, {} of 100", "Pontos, {} de 100"};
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
constexpr Phrase kTimeAssumed{
    "The tests state no time limit, so {:g} s was assumed; the contest may allow less. Set it with "
    "limits: time_limit in problem.yaml or, on the command line, with --time-limit.",
    "Os testes não informam o limite de tempo, então supus {:g} s; a competição pode dar menos. "
    "Defina-o com limits: time_limit no problem.yaml ou, na linha de comando, com --time-limit."};
constexpr Phrase kTimeFromSolution{
    "The problem states no time limit, so one of {:g} s follows from its solution, whose slowest "
    "test takes {} ms. Set it with limits: time_limit in problem.yaml or, on the command line, "
    "with --time-limit.",
    "O problema não informa o limite de tempo, então o de {:g} s vem da solução, cujo teste mais "
    "lento leva {} ms. Defina-o com limits: time_limit no problem.yaml ou, na linha de comando, "
    "com --time-limit."};
constexpr Phrase kTwoNotes{"{}\n{}", "{}\n{}"};
constexpr Phrase kMemoryAssumed{
    "The tests state no memory limit, so {} MB was assumed; the contest may allow less. Set it "
    "with limits: memory in problem.yaml or, on the command line, with --memory.",
    "Os testes não informam o limite de memória, então supus {} MB; a competição pode dar menos. "
    "Defina-o com limits: memory no problem.yaml ou, na linha de comando, com --memory."};
constexpr Phrase kLimitsAssumed{
    "The tests state no limits, so {:g} s and {} MB were assumed; the contest may allow less. Set "
    "them under limits in problem.yaml or, on the command line, with --time-limit and --memory.",
    "Os testes não informam os limites, então supus {:g} s e {} MB; a competição pode dar menos. "
    "Defina-os em limits, no problem.yaml, ou, na linha de comando, com --time-limit e --memory."};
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
constexpr Phrase kBadMemory{"The program crashed: it touched memory that is not its own.",
                            "O programa travou: mexeu em uma parte da memória que não é dele."};
constexpr Phrase kBadDivision{
    "The program crashed on a division that cannot be done, such as by zero.",
    "O programa travou em uma divisão impossível, como uma divisão por zero."};
constexpr Phrase kAborted{"The program stopped itself with an error.",
                          "O programa parou sozinho, com um erro."};
constexpr Phrase kStopped{"The program crashed before it finished.",
                          "O programa travou antes de terminar."};
constexpr Phrase kStoppedByCheck{
    "The program was stopped at a point from which the language allows anything to happen.",
    "O programa foi parado em um ponto a partir do qual a linguagem permite qualquer coisa."};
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
    "Tente consertar sem ajuda. Para ver a mudança, acrescente --show-fix."};
constexpr Phrase kTheChange{"The change", "A mudança"};
constexpr Phrase kExpected{"Expected", "Esperado"};
constexpr Phrase kOneRightAnswer{"The problem's answer", "A resposta do problema"};
constexpr Phrase kCheckerSays{"The checker says", "O corretor diz"};
constexpr Phrase kGot{"Got", "Obtido"};
constexpr Phrase kNothing{"(nothing)", "(nada)"};
constexpr Phrase kStandardError{"Standard error", "Saída de erro"};
constexpr Phrase kAnotherRun{"Another run gave", "Outra execução deu"};
constexpr Phrase kUnstable{
    "The program gives different results for this same input. Look for a variable that is never "
    "initialised, an index out of range, or randomness.",
    "O programa dá resultados diferentes para esta mesma entrada. Procure uma variável sem valor "
    "inicial, uma posição fora do vetor ou algum sorteio."};
constexpr Phrase kBesides{"Where the program does answer, there is another fault.\n{}",
                          "Onde o programa chega a responder, há outro erro.\n{}"};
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
constexpr Phrase kDoubtMemory{
    "The program takes much memory, and a browser cannot tell whether it fits a contest's limit.",
    "O programa usa muita memória, e um navegador não sabe dizer se ela cabe no limite de uma "
    "competição."};
constexpr Phrase kDoubtLongWidth{"Here sizes have 32 bits, and in a contest they have 64.",
                                 "Aqui os tamanhos têm 32 bits, e em uma competição têm 64."};
constexpr Phrase kDoubtUnspecified{
    "The program counts on something that each compiler does its own way: the order of a call's "
    "arguments, as in f(read(), read()) or f(i++, i), or the exit status of a void main.",
    "O programa depende de algo que cada compilador faz de um jeito: a ordem dos argumentos de uma "
    "chamada, como em f(ler(), ler()) ou f(i++, i), ou o código de saída de um void main."};
constexpr Phrase kDoubtThreads{
    "The program starts a thread or a process, and here there are none.",
    "O programa cria uma thread ou um processo, e aqui isso não existe."};
constexpr Phrase kDoubtLibrary{
    "The program uses something that a contest's compiler or library may have, and the browser's "
    "lacks.",
    "O programa usa algo que o compilador ou a biblioteca de uma competição pode ter, e os do "
    "navegador não têm."};

}  // namespace gabarito::say
