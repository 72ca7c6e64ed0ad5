// All that the page needs for its first view.
#include <emscripten/bind.h>

#include "web/calls.h"

namespace gabarito::web {

EMSCRIPTEN_BINDINGS(core) {
  static const Module module{{{"catalogue", catalogue},
                              {"describe", describe},
                              {"decode", decode},
                              {"generate", generate},
                              {"play", play},
                              {"step", step}},
                             kMostInputMegabytes};
  emscripten::function("call", call<module>);
}

}  // namespace gabarito::web
