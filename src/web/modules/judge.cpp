// The judge, which its grammars make too large for the first view.
#include <emscripten/bind.h>

#include "web/calls.h"

namespace gabarito::web {
namespace {

std::string call(const std::string& name, const std::string& arguments, const std::string& bytes,
                 const emscripten::val& page) {
  static const Module module{{{"describePackage", describe_package},
                              {"describeList", describe_list},
                              {"judge", judge},
                              {"run", run},
                              {"answerExamples", answer_examples},
                              {"handOut", hand_out},
                              {"mark", mark},
                              {"resume", resume},
                              {"report", report},
                              {"forget", forget}}};
  const Helper helper = [page](const std::string& job, std::string_view given) {
    const auto* const start = reinterpret_cast<const std::uint8_t*>(given.data());
    return page(job, emscripten::typed_memory_view(given.size(), start)).as<std::string>();
  };
  return module.answer(name, {Json::parse(arguments), bytes, helper});
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) { emscripten::function("call", call); }

}  // namespace gabarito::web
