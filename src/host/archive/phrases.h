#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kNotAZip{"it is neither a folder nor a whole zip",
                          "não é uma pasta nem um zip íntegro"};
constexpr Phrase kNotAFile{"it is not an ordinary file", "não é um arquivo comum"};
constexpr Phrase kEncrypted{"it has a password", "está protegido por senha"};
constexpr Phrase kOddCompression{"it is compressed by another method than a zip's usual one",
                                 "está compactado por um método que não é o usual do zip"};
constexpr Phrase kBrokenYaml{"the YAML is broken on line {}", "o YAML está inválido na linha {}"};
constexpr Phrase kBrokenXml{"the XML is broken on line {}", "o XML está inválido na linha {}"};
constexpr Phrase kHugeYaml{"the YAML is nested too deep, or has too many values",
                           "o YAML tem níveis ou valores demais"};

}  // namespace gabarito::say
