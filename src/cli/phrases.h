#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kAbout{
    "The answer key to contest problems: solves them, explains them and judges your program.",
    "O gabarito de problemas de competição: resolve, explica e julga o seu programa."};
constexpr Phrase kUsage{"Usage:", "Uso:"};
constexpr Phrase kCommands{"Commands:", "Comandos:"};
constexpr Phrase kOptions{"Options:", "Opções:"};
constexpr Phrase kProblems{"Problems:", "Problemas:"};
constexpr Phrase kAnyCommand{"COMMAND [options]", "COMANDO [opções]"};
constexpr Phrase kMoreHelp{
    "PROBLEM may also be the folder or the zip of any other problem. gabarito COMMAND --help lists "
    "a command's options. Exit status: 0 done, 1 a negative verdict, "
    "2 bad usage or input, 3 could not finish.",
    "PROBLEMA também pode ser a pasta ou o zip de qualquer outro problema. gabarito COMANDO --help "
    "lista as opções de um comando. Código de saída: 0 concluído, 1 "
    "veredito negativo, 2 uso ou entrada inválida, 3 não foi possível terminar."};
constexpr Phrase kAlso{"also {}", "ou {}"};

constexpr Phrase kProblemAndFile{"PROBLEM [FILE]", "PROBLEMA [ARQUIVO]"};
constexpr Phrase kProblemOnly{"PROBLEM", "PROBLEMA"};
constexpr Phrase kMaybeProblem{"[PROBLEM]", "[PROBLEMA]"};
constexpr Phrase kScoreOperands{"PROBLEM [FILE] --plan PLAN", "PROBLEMA [ARQUIVO] --plan PLANO"};
constexpr Phrase kJudgeOperands{"PROBLEM (SOURCE | -- COMMAND…)", "PROBLEMA (FONTE | -- COMANDO…)"};
constexpr Phrase kGradeOperands{"(PROBLEM | LIST) (FOLDER | FILE.zip)",
                                "(PROBLEMA | LISTA) (PASTA | ARQUIVO.zip)"};
constexpr Phrase kFolderOnly{"FOLDER", "PASTA"};
constexpr Phrase kExportOperands{"(PROBLEM | LIST) -o (DIR | FILE.zip)",
                                 "(PROBLEMA | LISTA) -o (PASTA | ARQUIVO.zip)"};

constexpr Phrase kSolve{"Print the optimum", "Imprime o ótimo"};
constexpr Phrase kExplain{"Show an optimal plan and its arithmetic",
                          "Mostra um plano ótimo e suas contas"};
constexpr Phrase kScore{"Score your own plan against the optimum",
                        "Compara um plano seu com o ótimo"};
constexpr Phrase kValidate{"Say whether a judge would accept an input",
                           "Diz se um juiz aceitaria uma entrada"};
constexpr Phrase kGen{"Write an input", "Escreve uma entrada"};
constexpr Phrase kJudge{"Test a program, and look for a small input that breaks it",
                        "Testa um programa e procura uma entrada pequena que o quebre"};
constexpr Phrase kGrade{"Mark a whole class's programs",
                        "Corrige os programas de uma turma inteira"};
constexpr Phrase kShow{"List the problems, or print a statement",
                       "Lista os problemas ou imprime um enunciado"};
constexpr Phrase kHint{"Print one hint; each tells more than the last",
                       "Imprime uma dica; cada uma revela mais que a anterior"};
constexpr Phrase kHintOperands{"PROBLEM [N]", "PROBLEMA [N]"};
constexpr Phrase kNoSuchHint{"there is no hint {}; the hints go from 1 to {}",
                             "não há dica {}; as dicas vão de 1 a {}"};
constexpr Phrase kExport{"Write a hand-out, or a package for DOMjudge, BOCA or MOJ",
                         "Escreve a lista dos alunos, ou um pacote para DOMjudge, BOCA ou MOJ"};
constexpr Phrase kNew{"Write a small working problem to start from",
                      "Cria um problema pequeno e completo, para servir de base"};
constexpr Phrase kCheck{"Test a problem itself, and how strong its tests are",
                        "Confere o próprio problema e a força dos seus testes"};

constexpr Phrase kOwnSolutionFlag{"a right program, which gives the answers",
                                  "um programa correto, que dá as respostas"};
constexpr Phrase kOwnGeneratorFlag{
    "prints an input, given SEED and SIZE; with --solution, PROBLEM is optional",
    "imprime uma entrada, dados SEMENTE e TAMANHO; com --solution, dispensa PROBLEMA"};
constexpr Phrase kOwnCheckerFlag{"rules on an output, given INPUT, OUTPUT and ANSWER",
                                 "avalia uma saída, dadas ENTRADA, SAÍDA e RESPOSTA"};
constexpr Phrase kSlipTimeFlag{"seconds for trying slips; 0 for none (default: 30)",
                               "segundos para experimentar deslizes; 0 para nenhum (padrão: 30)"};
constexpr Phrase kHelpFlag{"show this help", "mostra esta ajuda"};
constexpr Phrase kVersionFlag{"show the version", "mostra a versão"};
constexpr Phrase kLangFlag{"language (default: from the environment)",
                           "idioma (padrão: o do ambiente)"};
constexpr Phrase kThreadsFlag{"most threads to use (default: one for each core)",
                              "máximo de threads (padrão: uma por núcleo)"};
constexpr Phrase kMemoryFlag{"memory to keep within (default: 1G)",
                             "limite de memória (padrão: 1G)"};
constexpr Phrase kSearchTimeFlag{"seconds that a search may take (default: 60)",
                                 "segundos que uma busca pode levar (padrão: 60)"};
constexpr Phrase kIsaFlag{"instruction set (default: the best there is)",
                          "conjunto de instruções (padrão: o melhor disponível)"};
constexpr Phrase kFormatFlag{"form of the output (default: text)",
                             "formato da saída (padrão: text)"};
constexpr Phrase kAllFlag{"show a long plan in full", "mostra um plano longo por inteiro"};
constexpr Phrase kPlanFlag{"its numbers, explain's JSON, or a file with either",
                           "os números, o JSON de explain ou um arquivo com um deles"};
constexpr Phrase kSeedFlag{"the same seed gives the same bytes (default: 0)",
                           "a mesma semente dá os mesmos bytes (padrão: 0)"};
constexpr Phrase kFamilyFlag{"kind of input (default: random)", "tipo de entrada (padrão: random)"};
constexpr Phrase kSizeFlag{"size of the input (default: a small one)",
                           "tamanho da entrada (padrão: pequeno)"};
constexpr Phrase kListFlag{"list the families", "lista as famílias"};
constexpr Phrase kCpuFlag{"seconds of CPU for each test (default: the problem's, or a guess)",
                          "segundos de CPU por teste (padrão: o do problema, ou uma estimativa)"};
constexpr Phrase kJudgeMemoryFlag{"memory for each test (default: the problem's, or 1024M)",
                                  "memória por teste (padrão: a do problema, ou 1024M)"};
constexpr Phrase kToleranceFlag{
    "error allowed in the reals of given tests, absolute or relative",
    "erro admitido nos reais de testes fornecidos, absoluto ou relativo"};
constexpr Phrase kPointsFlag{"what each subtask is worth, 100 in all; or equal",
                             "quanto vale cada subtarefa, somando 100; ou equal (partes iguais)"};
constexpr Phrase kSandboxFlag{"refuse to run the program where it cannot be confined",
                              "recusa executar o programa onde não há como isolá-lo"};
constexpr Phrase kNoSandboxFlag{"run programs, as written, with all of your own rights",
                                "executa os programas, como estão, com todas as suas permissões"};
constexpr Phrase kProgramsAtOnceFlag{"programs to mark at once (default: one for each core)",
                                     "programas corrigidos ao mesmo tempo (padrão: um por núcleo)"};
constexpr Phrase kClassRepairFlag{
    "seconds to search for each program's faulty line (default: 0)",
    "segundos para procurar a linha errada de cada programa (padrão: 0)"};
constexpr Phrase kKeepGoingFlag{"go on past a failure, and give points by subtask",
                                "continua após uma falha e dá os pontos por subtarefa"};
constexpr Phrase kEveryTestFlag{"list every test, and show a long plan in full",
                                "lista todos os testes e mostra um plano longo por inteiro"};
constexpr Phrase kRunsAtOnceFlag{"tests to run at once (default: one for each core, up to 8)",
                                 "testes simultâneos (padrão: um por núcleo, até 8)"};
constexpr Phrase kStressFlag{"after the suite, try random cases for this many seconds",
                             "após os testes, tenta casos aleatórios por S segundos"};
constexpr Phrase kRepairTimeFlag{"seconds of work to find a repair; 0 for none (default 20)",
                                 "segundos de busca por um conserto; 0 para nenhum (padrão 20)"};
constexpr Phrase kShowFixFlag{"show the repair, not only its line",
                              "mostra o conserto, e não só a sua linha"};
constexpr Phrase kShrinkFlag{"seconds for shrinking a failing input (default: 15)",
                             "segundos para reduzir uma entrada com falha (padrão: 15)"};
constexpr Phrase kSaveFlag{"write the failing input to this file",
                           "grava a entrada com falha neste arquivo"};
constexpr Phrase kForceFlag{"replace what is already there", "substitui o que já existir"};
constexpr Phrase kSolutionFlag{"print an accepted solution instead", "imprime uma solução aceita"};
constexpr Phrase kStatementFormatFlag{"html is a handout to print (default: text)",
                                      "html é uma folha para imprimir (padrão: text)"};
constexpr Phrase kPackageFormatFlag{"a contest system, or page for students (default: icpc)",
                                    "um sistema, ou page para os alunos (padrão: icpc)"};
constexpr Phrase kTestsGivenFlag{"the tests that students get (default: all)",
                                 "os testes que os alunos recebem (padrão: all)"};
constexpr Phrase kWorksheetFlag{"print this worksheet of Moodle's, with the marks filled in",
                                "imprime esta planilha do Moodle, com as notas preenchidas"};
constexpr Phrase kReplaceMarksFlag{"replace the marks that the worksheet already has",
                                   "substitui as notas que a planilha já tem"};
constexpr Phrase kFeedbackFlag{"write a zip with a page for each student",
                               "grava um zip com uma página para cada aluno"};
constexpr Phrase kAfreshFlag{"mark again what has not changed, too",
                             "corrige de novo até o que não mudou"};
constexpr Phrase kOutputFlag{"a folder, or a file that ends in .zip",
                             "uma pasta ou um arquivo terminado em .zip"};

constexpr Phrase kUnknownCommand{"unknown command {}; the commands are {}",
                                 "comando desconhecido: {}; os comandos são {}"};
constexpr Phrase kUnknownProblem{"unknown problem {}; the problems are {}",
                                 "problema desconhecido: {}; os problemas são {}"};
constexpr Phrase kNoProblem{"name a problem: {}", "indique um problema: {}"};
constexpr Phrase kUnexpected{
    "unexpected argument {} (a value with spaces needs quotes); see {}",
    "argumento inesperado: {} (um valor com espaços precisa de aspas); veja {}"};
constexpr Phrase kUnknownOption{"unknown option {}; see {}", "opção desconhecida: {}; veja {}"};
constexpr Phrase kMissingValue{"{} lacks its value; see {}", "falta o valor de {}; veja {}"};
constexpr Phrase kTakesNoValue{"{} takes no value; see {}", "{} não aceita valor; veja {}"};
constexpr Phrase kMissingOption{"{} is required; see {}", "{} é obrigatório; veja {}"};
constexpr Phrase kEitherFlag{"give {} or {}, not both", "use {} ou {}, e não os dois"};
constexpr Phrase kSourceOrCommand{"give either a source file, or a command after --",
                                  "indique um arquivo-fonte ou um comando após --"};
constexpr Phrase kBadValue{"{}: {}", "{}: {}"};
constexpr Phrase kOneOf{"one of {}", "um destes: {}"};
constexpr Phrase kWholeNumber{"a whole number from {} to {}", "um inteiro de {} a {}"};
constexpr Phrase kSeconds{"a number of seconds, such as 2.5", "um número de segundos, como 2.5"};
constexpr Phrase kTolerance{"a small number, such as 0.001 or 1e-6",
                            "um número pequeno, como 0.001 ou 1e-6"};
constexpr Phrase kNoEffect{"{} would have no effect: {}", "{} não teria efeito: {}"};
constexpr Phrase kExactAnswers{"it is for given tests, and the answers of {} are exact",
                               "serve para testes fornecidos, e as respostas de {} são exatas"};
constexpr Phrase kOnlyGivenInputs{
    "the problem lacks a generator or a solution, so no other input has a known answer",
    "falta ao problema um gerador ou uma solução, então nenhuma outra entrada tem resposta "
    "conhecida"};
constexpr Phrase kHasItsOwn{"{} is built in, and has its own",
                            "{} é um problema embutido, e já tem o seu"};
constexpr Phrase kForBuiltIn{"it is for the built-in problems",
                             "serve para os problemas embutidos"};
constexpr Phrase kCheckerDecides{"the problem's checker decides what is right",
                                 "o corretor do problema é que decide o que está certo"};
constexpr Phrase kOnlyBuiltIn{
    "{} has no plans and no hints; this command is for the built-in problems: {}",
    "{} não tem planos nem dicas; este comando serve para os problemas embutidos: {}"};
constexpr Phrase kAProgramIn{"a program in {}", "um programa em {}"};
constexpr Phrase kFilesNeedSource{
    "this problem's programs use files, so give a source in place of a command",
    "os programas deste problema usam arquivos, então indique um fonte em vez de um comando"};
constexpr Phrase kExportNeedsStreams{
    "this problem's programs use files, and those contest systems use standard input and output",
    "os programas deste problema usam arquivos, e esses sistemas usam a entrada e a saída padrão"};
constexpr Phrase kLeftOut{"{} is left out: it gets {}, which the problem does not declare",
                          "{} ficou de fora: recebe {}, o que o problema não declara"};
constexpr Phrase kExportedLimits{
    "the problem does not state both limits, so the package has {:g} s and {} MB; set them under "
    "limits in problem.yaml",
    "o problema não informa os dois limites, então o pacote tem {:g} s e {} MB; defina-os em "
    "limits, no problem.yaml"};
constexpr Phrase kNotLegal{"{} says that this input is not legal{}",
                           "{} diz que esta entrada não é válida{}"};
constexpr Phrase kSolutionFailed{"no answer: on this input, {} {}{}",
                                 "sem resposta: com esta entrada, {} {}{}"};
constexpr Phrase kNoFolder{"name the folder to make", "indique a pasta a criar"};
constexpr Phrase kNotEmpty{"{} already exists, and is not an empty folder",
                           "{} já existe e não é uma pasta vazia"};
constexpr Phrase kWroteProblem{
    "wrote a problem; change its files, and then run gabarito check {}",
    "problema criado; altere os arquivos e depois rode gabarito check {}"};
constexpr Phrase kNeeds{"it needs {}", "só funciona com {}"};
constexpr Phrase kNotWith{"it does not go with {}", "não combina com {}"};
constexpr Phrase kNoSourceToRepair{"a command has no source to repair",
                                   "um comando não tem código-fonte para consertar"};
constexpr Phrase kOneAtATime{"a command runs one test at a time",
                             "um comando roda um teste de cada vez"};
constexpr Phrase kNeedsSearch{"there is no search for a repair unless --repair-time is above 0",
                              "só há busca por um conserto se --repair-time for maior que 0"};
constexpr Phrase kItsOwnSolution{
    "{} is the problem's own solution, so the answers that it gives cannot show it wrong",
    "{} é a própria solução do problema, então as respostas que ela dá não podem reprová-la"};
constexpr Phrase kLeftUnjudged{
    "programs that could not be judged: {}; their rows say why",
    "programas que não foi possível julgar: {}; o motivo está na linha de cada um"};
constexpr Phrase kUnchanged{"{} of {} programs had not changed, and keep their marks",
                            "{} de {} programas não mudaram, e mantêm suas notas"};
constexpr Phrase kSearchWouldTell{
    "wrong answers with no known cause: {}; add --repair-time 20 to look for their lines",
    "respostas erradas sem causa conhecida: {}; use --repair-time 20 para procurar as linhas"};
constexpr Phrase kHandedOut{"wrote {}.\n{}", "gravei {}.\n{}"};
constexpr Phrase kPageHasTheTests{"the page has all the tests of a built-in problem",
                                  "a página tem todos os testes de um problema embutido"};
constexpr Phrase kIsAList{
    "a list, which only grade and export --format page take; name one of its problems",
    "é uma lista, que só grade e export --format page aceitam; indique um dos problemas dela"};
constexpr Phrase kForOneProblem{"it is for one problem, and each of a list's has its own files",
                                "serve para um problema só, e cada um da lista tem seus arquivos"};
constexpr Phrase kPagesFlags{"--format html or --feedback", "--format html ou --feedback"};
constexpr Phrase kAZipsName{"a name that ends in .zip", "um nome terminado em .zip"};
constexpr Phrase kNoClass{"give the folder or the zip that has the programs",
                          "indique a pasta ou o zip com os programas"};
constexpr Phrase kBytes{"a whole size of at least 1M, such as 512M or 2G",
                        "um tamanho inteiro de pelo menos 1M, como 512M ou 2G"};
constexpr Phrase kDimensions{"N or NxM", "N ou NxM"};
constexpr Phrase kPlanNumber{"a whole number", "um número inteiro"};
constexpr Phrase kPlanPlace{"plan, line {}, column {}: {}", "plano, linha {}, coluna {}: {}"};
constexpr Phrase kBrokenJson{"plan, byte {}: the JSON is broken",
                             "plano, byte {}: o JSON está inválido"};
constexpr Phrase kOddJson{"plan: the JSON is nested too deep, or has too long a value",
                          "plano: o JSON tem níveis demais ou um valor longo demais"};
constexpr Phrase kPlanTooLong{
    "plan: found more than {} numbers, the most that the memory limit allows",
    "plano: encontrei mais de {} números, o máximo que o limite de memória permite"};
constexpr Phrase kNoPlanInJson{"plan: the JSON has no list under \"plan\"",
                               "plano: o JSON não tem uma lista em \"plan\""};
constexpr Phrase kOtherProblem{"plan: found a plan for {}, expected one for {}",
                               "plano: encontrei um plano de {}, mas esperava um de {}"};

constexpr Phrase kWaiting{"waiting for the input; end it with Ctrl-D on a new line",
                          "esperando a entrada; termine com Ctrl-D em uma nova linha"};
constexpr Phrase kWriting{"writing", "escrevendo"};
constexpr Phrase kValid{"valid", "válida"};
constexpr Phrase kSaved{"saved the input as {}", "entrada gravada em {}"};
constexpr Phrase kCannotWriteOutput{"cannot write the output: {}",
                                    "não foi possível escrever a saída: {}"};
constexpr Phrase kOutOfMemory{"out of memory", "memória insuficiente"};
constexpr Phrase kNotTheSource{"a file other than the source", "um arquivo que não seja o fonte"};

}  // namespace gabarito::say
