#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kValidating{"validating the inputs", "validando as entradas"};
constexpr Phrase kTryingSlips{"trying slips", "experimentando deslizes"};
constexpr Phrase kNoFault{"No fault found. Tests: {}. Programs judged: {}.",
                          "Nenhum defeito encontrado. Testes: {}. Programas julgados: {}."};
constexpr Phrase kFaultsFound{"Faults found: {}.", "Defeitos encontrados: {}."};
constexpr Phrase kForeign{"{} was left out, since it is not in {}.",
                          "{} ficou de fora, pois não está em {}."};
constexpr Phrase kNotValidated{"The inputs were not checked, for want of {}.",
                               "As entradas não foram conferidas, pois falta {}."};
constexpr Phrase kNoSlips{"The strength of the tests was not measured, for want of {}.",
                          "A força dos testes não foi medida, pois falta {}."};
constexpr Phrase kNotRun{"The inputs were not checked by {}, which does not work here.\n{}",
                         "As entradas não foram conferidas por {}, que não funciona aqui.\n{}"};
constexpr Phrase kIgnoresSeed{"{} gave the same input for two seeds.",
                              "{} gerou a mesma entrada com duas sementes."};
constexpr Phrase kNotRepeatable{
    "{} is not repeatable: it gave two different inputs for the arguments {}. Take all of its "
    "randomness from the seed.",
    "{} não é repetível: gerou duas entradas diferentes com os argumentos {}. Tire da semente toda "
    "a aleatoriedade."};
constexpr Phrase kDoesNotCompile{"{} does not compile here{}", "{} não compila aqui{}"};
constexpr Phrase kWrongOnePasses{"{} should be rejected, but passes every test.",
                                 "{} deveria ser recusado, mas passa em todos os testes."};
constexpr Phrase kOtherVerdict{"{} gets {} on test {}, where the problem declares {}.",
                               "{} recebe {} no teste {}, mas o problema declara {}."};
constexpr Phrase kSlipsCaught{"The tests catch {} of {} slips that were made in {}.",
                              "Os testes pegam {} de {} deslizes feitos em {}."};
constexpr Phrase kSlipsUntried{"Left untried: {}. --slip-time gives more time.",
                               "Ficaram sem testar: {}. --slip-time dá mais tempo."};
constexpr Phrase kWrongYetPass{
    "Slips that are wrong, yet pass every test: {}. Add their inputs to the tests.",
    "Deslizes errados que passam em todos os testes: {}. Acrescente aos testes as entradas deles."};
constexpr Phrase kMayBeHarmless{
    "Slips that pass every test, and may be harmless: {}. No input was found that exposes them.",
    "Deslizes que passam em todos os testes e talvez sejam inofensivos: {}. Não achei entrada que "
    "os revele."};
constexpr Phrase kExposedBy{"Exposed by {}:", "Revelado por {}:"};
constexpr Phrase kMoreSlips{"And {} more, which --format json lists.",
                            "E mais {}, que --format json lista."};

}  // namespace gabarito::say
