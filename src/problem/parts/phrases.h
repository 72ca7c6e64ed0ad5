#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

// How most of the others start.
constexpr Phrase kProblemAtFault{"the problem is at fault: ", "o erro é do problema: "};
constexpr Phrase kPartInDoubt{"{} does not run here as it would on a contest's judge{}",
                              "{} não roda aqui como rodaria no juiz de uma competição{}"};
constexpr Phrase kPartFailed{"the problem is at fault: {} {} on {}{}",
                             "o erro é do problema: {} {} com {}{}"};
constexpr Phrase kPartExited{"exited with status {}", "terminou com o código {}"};
constexpr Phrase kPartKilled{"was killed by signal {}", "foi encerrado pelo sinal {}"};
constexpr Phrase kPartTookTime{"did not end within {:g} s", "não terminou em {:g} s"};
constexpr Phrase kPartTookMemory{"needed more than {} MB", "precisou de mais de {} MB"};
constexpr Phrase kPartFlooded{"wrote more than {} MB", "escreveu mais de {} MB"};
constexpr Phrase kPartDoesNotCompile{"the problem is at fault: {} does not compile{}",
                                     "o erro é do problema: {} não compila{}"};
constexpr Phrase kPartCannotRun{"the problem needs {}, which is not in {}",
                                "o problema precisa de {}, que não está em {}"};
constexpr Phrase kPartUnconfined{"the problem needs {}, which runs only confined, and {}",
                                 "o problema precisa de {}, que só roda isolado, e {}"};
constexpr Phrase kPartDidNotStart{"{}: {}", "{}: {}"};
constexpr Phrase kTheArguments{"the arguments {}", "os argumentos {}"};
constexpr Phrase kTheTest{"test {}", "o teste {}"};
constexpr Phrase kTheInput{"this input", "esta entrada"};
constexpr Phrase kTheOutput{"the output {}", "a saída {}"};
constexpr Phrase kGeneratedNothing{
    "the problem is at fault: {} gave no input on the arguments {}",
    "o erro é do problema: {} não gerou entrada com os argumentos {}"};
constexpr Phrase kAnsweredNothing{"the problem is at fault: {} printed nothing on any test",
                                  "o erro é do problema: {} não imprimiu nada em nenhum teste"};
constexpr Phrase kIllegalTest{"the problem is at fault: {} says that test {} is not legal{}",
                              "o erro é do problema: {} diz que o teste {} não é válido{}"};
constexpr Phrase kSolutionRejected{
    "the problem is at fault: {} rejects the output of {} on test {}{}",
    "o erro é do problema: {} recusa a saída de {} no teste {}{}"};
constexpr Phrase kNoScore{"the problem is at fault: {} printed {}, expected a score from 0 to 1{}",
                          "o erro é do problema: {} imprimiu {}, mas esperava uma nota de 0 a 1{}"};
constexpr Phrase kGivesScores{
    "the problem needs the scores that {} gives, which gabarito does not follow",
    "o problema precisa das notas que {} dá, que o gabarito não segue"};
constexpr Phrase kCacheLost{"a test was removed from the cache while in use; run the command again",
                            "um teste foi removido do cache durante o uso; repita o comando"};
constexpr Phrase kNotTimed{"The solution could not be timed: {}",
                           "Não foi possível cronometrar a solução: {}"};

}  // namespace gabarito::say
