// All that the page needs for its first view.
#include <emscripten/bind.h>

#include "web/calls.h"

namespace gabarito::web {
namespace {

std::string call(const std::string& name, const std::string& arguments, const std::string& bytes) {
  static const Module module{{{"catalogue", catalogue},
                              {"describe", describe},
                              {"decode", decode},
                              {"generate", generate},
                              {"play", play},
                              {"step", step}}};
  return module.answer(name, {Json::parse(arguments), bytes});
}

}  // namespace

EMSCRIPTEN_BINDINGS(core) { emscripten::function("call", call); }

}  // namespace gabarito::web
