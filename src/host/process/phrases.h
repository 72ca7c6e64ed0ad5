#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kCannotRun{"cannot run {}: {}", "não foi possível executar {}: {}"};
constexpr Phrase kKernelRefused{"cannot run the program: the kernel refused {}: {}",
                                "não foi possível executar o programa: o kernel recusou {}: {}"};
constexpr Phrase kNoProc{
    "cannot hold a program to its limits: the kernel's /proc is missing or shows no memory",
    "não é possível impor limites a um programa: o /proc do kernel falta ou não mostra a memória"};
constexpr Phrase kNoSubreaper{
    "cannot hold a program to its limits: the kernel lacks PR_SET_CHILD_SUBREAPER",
    "não é possível impor limites a um programa: o kernel não tem PR_SET_CHILD_SUBREAPER"};
constexpr Phrase kServerFailed{"the interpreter stopped before it could run the program\n{}",
                               "o interpretador parou antes de executar o programa\n{}"};
constexpr Phrase kWorkerDied{"no verdict: the process that watched the program was killed",
                             "sem veredito: o processo que vigiava o programa foi encerrado"};
constexpr Phrase kCannotConfine{
    "this machine cannot confine a program, which takes Landlock or bubblewrap. Landlock: {}. "
    "Bubblewrap: {}.",
    "esta máquina não consegue isolar um programa, o que exige o Landlock ou o bubblewrap. "
    "Landlock: {}. Bubblewrap: {}."};
constexpr Phrase kOrNoSandbox{
    "{} If you trust every program, --no-sandbox runs them with all of your own rights",
    "{} Se você confia em todos os programas, --no-sandbox os executa com todas as suas "
    "permissões"};
constexpr Phrase kNoLandlock{
    "it needs Linux 5.13 or later, with landlock in the boot option lsm= (on WSL, run wsl "
    "--update)",
    "exige o Linux 5.13 ou mais novo, com landlock na opção de boot lsm= (no WSL, rode wsl "
    "--update)"};
constexpr Phrase kNoBubblewrap{"the package bubblewrap is not installed",
                               "o pacote bubblewrap não está instalado"};
constexpr Phrase kMachineTooBusy{
    "no verdict: the machine is too busy to run the program",
    "sem veredito: a máquina está ocupada demais para executar o programa"};
constexpr Phrase kMachineMemory{
    "no verdict: the machine ran out of memory, and the kernel killed the run",
    "sem veredito: a memória da máquina acabou, e o kernel encerrou a execução"};
constexpr Phrase kUlimit{
    "no verdict: a run failed, and this shell's ulimit {} allows less than a contest would; judge "
    "from a shell without that limit",
    "sem veredito: uma execução falhou, e o ulimit {} deste shell permite menos que uma "
    "competição; julgue em um shell sem esse limite"};

}  // namespace gabarito::say
