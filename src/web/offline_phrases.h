#pragma once

#include <array>

#include "problem/authoring/explanation.h"

namespace gabarito::say::web {

// The labels of the card that stores the page for use offline.
constexpr auto kOfflineWords = std::to_array<Label>({
    {"offline", {"Use it offline", "Usar sem internet"}},
    {"offlineIntro",
     {"Store a language on this device, and the page will judge it with no connection.",
      "Guarde uma linguagem neste aparelho, e a página corrige seus programas sem internet."}},
    {"offlineStore", {"Store {} ({} MB)", "Guardar {} ({} MB)"}},
    {"offlineStoring", {"Storing {}: {} of {} MB", "Guardando {}: {} de {} MB"}},
    {"offlineStored", {"{} works offline", "{} funciona sem internet"}},
    {"offlineFailed",
     {"The download stopped. Check the connection, and try again.",
      "O download parou. Confira a conexão e tente de novo."}},
    {"offlineRefused",
     {"The browser would not store it. The device may be full, or this may be a private window.",
      "O navegador não quis guardar. Talvez o aparelho esteja cheio, ou esta janela seja "
      "anônima."}},
    {"offlineUnable",
     {"This browser cannot store the page. It takes an address that starts with https, outside a "
      "private window.",
      "Este navegador não consegue guardar a página. É preciso um endereço que comece com https, "
      "fora de uma janela anônima."}},
});

}  // namespace gabarito::say::web
