#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kUnknownLanguage{
    "cannot tell the language of {}: expected .c, .cpp, .py or .java; to judge anything else, "
    "give its command after --",
    "não foi possível saber a linguagem de {}: esperava .c, .cpp, .py ou .java; para julgar outra "
    "coisa, dê o comando após --"};
constexpr Phrase kMissingCompiler{"{} is not installed, or not on the PATH",
                                  "{} não está instalado ou não está no PATH"};
constexpr Phrase kMissingCommand{"{} is not a program that can be run",
                                 "{} não é um programa executável"};
constexpr Phrase kCompilerOverran{
    "The compiler ran out of time, memory or room for messages.",
    "O compilador esgotou o tempo, a memória ou o espaço para mensagens."};
constexpr Phrase kNoMainClass{"No class has a main method.", "Nenhuma classe tem um método main."};

constexpr Phrase kCompiling{"compiling", "compilando"};
constexpr Phrase kTesting{"testing", "testando"};
constexpr Phrase kTryingMore{"trying random cases", "tentando casos aleatórios"};
constexpr Phrase kShrinking{"shrinking the input", "reduzindo a entrada"};

constexpr Phrase kAccepted{"Accepted. Tests passed: {}.", "Aceito. Testes aprovados: {}."};
constexpr Phrase kCompileError{"Compile error.", "Erro de compilação."};
constexpr Phrase kFailedOn{"{} on test {}, {}.", "{} no teste {}, {}."};
constexpr Phrase kWrongAnswer{"Wrong answer", "Resposta errada"};
constexpr Phrase kTimeLimit{"Time limit exceeded", "Tempo limite excedido"};
constexpr Phrase kMemoryLimit{"Memory limit exceeded", "Limite de memória excedido"};
constexpr Phrase kOutputLimit{"Output limit exceeded", "Limite de saída excedido"};
constexpr Phrase kRuntimeError{"Runtime error", "Erro de execução"};
constexpr Phrase kExitStatus{"The program exited with status {}.",
                             "O programa terminou com o código {}."};
constexpr Phrase kSignal{"The program was killed by SIG{}.", "O programa foi encerrado por SIG{}."};
constexpr Phrase kTooMuchCpu{"The program used more than {:g} s of CPU.",
                             "O programa usou mais de {:g} s de CPU."};
constexpr Phrase kTooMuchWall{"The program was still waiting or sleeping after {:g} s.",
                              "O programa ainda esperava ou dormia após {:g} s."};
constexpr Phrase kTooMuchMemory{"The program needs more than {} MB.",
                                "O programa precisa de mais de {} MB."};
constexpr Phrase kTooMuchOutput{"The program wrote more than {} MB to one stream.",
                                "O programa escreveu mais de {} MB em uma saída."};

constexpr Phrase kSmallestInput{"Smallest failing input found ({} × {}):",
                                "Menor entrada com falha encontrada ({} × {}):"};
constexpr Phrase kFailingInput{"Failing input ({} × {}):", "Entrada com falha ({} × {}):"};
constexpr Phrase kCutShort{"… (--save FILE keeps the whole input)",
                           "… (--save ARQUIVO guarda a entrada inteira)"};
constexpr Phrase kExpected{"Expected:", "Esperado:"};
constexpr Phrase kGot{"Got:", "Obtido:"};
constexpr Phrase kNothing{"(nothing)", "(nada)"};
constexpr Phrase kStandardError{"Standard error:", "Saída de erro:"};
constexpr Phrase kUnstable{
    "The program gives different results for this same input. Look for a variable that is never "
    "initialised, an index out of range, or randomness. Another run gave:",
    "O programa dá resultados diferentes para esta mesma entrada. Procure uma variável não "
    "inicializada, um índice fora dos limites ou aleatoriedade. Outra execução deu:"};
constexpr Phrase kSameOutputs{
    "{}\nOther mistakes give the very same outputs, so it may be one of these instead:",
    "{}\nOutros erros dão exatamente as mesmas saídas, então também pode ser um destes:"};
constexpr Phrase kOrElse{"{}\n- {}", "{}\n- {}"};

constexpr Phrase kHintLocalFile{
    "The program opens a file, perhaps with a leftover freopen. A judge gives the input on "
    "standard "
    "input and reads standard output.",
    "O programa abre um arquivo, talvez com um freopen esquecido. O juiz fornece a entrada pela "
    "entrada padrão e lê a saída padrão."};
constexpr Phrase kHintPause{
    "Remove the pause at the end, such as system(\"pause\") or a last input(): a judge has no "
    "keyboard.",
    "Remova a pausa do final, como system(\"pause\") ou um último input(): o juiz não tem "
    "teclado."};
constexpr Phrase kHintPrompts{
    "The output has words around the answer. Print the number alone, with no prompts or labels.",
    "A saída tem palavras além da resposta. Imprima só o número, sem perguntas nem rótulos."};
constexpr Phrase kHintExitStatus{
    "The answer is right, but the exit status is not 0. In C and C++, end main with return 0.",
    "A resposta está certa, mas o código de saída não é 0. Em C e C++, termine main com return 0."};
constexpr Phrase kHintRecursion{
    "Python stops recursion at about 1000 calls. Use a loop, or call sys.setrecursionlimit.",
    "O Python interrompe a recursão perto de 1000 chamadas. Use um laço ou chame "
    "sys.setrecursionlimit."};

}  // namespace gabarito::say
