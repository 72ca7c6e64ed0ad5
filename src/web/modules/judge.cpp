// The judge, which its grammars make too large for the first view.
#include <emscripten/bind.h>

#include "web/calls.h"

namespace gabarito::web {

EMSCRIPTEN_BINDINGS(judge) {
  static const Module module{{{"judge", judge},
                              {"run", run},
                              {"resume", resume},
                              {"report", report},
                              {"admitTests", admit_tests},
                              {"openTests", open_tests}},
                             kMostTestsMegabytes};
  emscripten::function("call", call<module>);
}

}  // namespace gabarito::web
