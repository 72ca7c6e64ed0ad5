#include "report/page.h"

#include "text/format.h"
#include "text/markup.h"

namespace gabarito {
namespace {

constexpr std::string_view kStyles = R"(
:root { color-scheme: light dark; --paper: #fff; --ink: #1b1f24; --soft: #57606a; --rule: #d0d7de;
  --accent: #0b57b8; --tint: #dcebff; --heat: #f5a03c; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --ink: #f0f3f6; --soft: #a9b3bf; --rule: #3a424d;
    --accent: #8cc2ff; --tint: #1d3a5f; --heat: #a85400; }
}
body { margin: 0; background: var(--paper); color: var(--ink);
  font: clamp(16px, 1.5vw, 26px)/1.45 system-ui, sans-serif; }
main { max-width: 62em; margin: auto; padding: 1em; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.7em; }
h2 { margin: 0.8em 0 0.3em; font-size: 1.1em; }
header p, figcaption, th { color: var(--soft); }
header p { margin: 0.2em 0; }
header strong { color: var(--accent); font-size: 1.5em; }
code { display: inline-block; color: var(--ink); font-size: 1.1em; }
.parts { display: flex; flex-wrap: wrap; gap: 0 2em; align-items: flex-start; }
.parts > * { flex: 1 1 auto; min-width: 0; }
.parts > figure { flex-basis: var(--width); max-width: 100%; margin: 1em 0 0; }
figcaption { font-size: 0.85em; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 0.15em 0.45em; border-bottom: 1px solid var(--rule); text-align: right; }
@media (max-width: 500px) { table { font-size: 13px; } }
td[colspan] { text-align: center; color: var(--soft); }
svg { display: block; width: 100%; }
text { text-anchor: middle; dominant-baseline: central; fill: var(--ink); }
.label { font-size: 15px; }
.small { font-size: 13px; fill: var(--soft); }
.strong { font-size: 15px; font-weight: 700; fill: var(--accent); }
.solid { fill: var(--paper); stroke: var(--ink); stroke-width: 2; }
.ghost { fill: none; stroke: var(--soft); stroke-dasharray: 3 3; }
.mark { fill: none; stroke: var(--accent); stroke-width: 3.5; }
.dashed { stroke-dasharray: 5 4; stroke-width: 2.5; }
.tint { fill: var(--tint); stroke: var(--accent); }
.heat { fill: var(--heat); }
.ink { fill: var(--ink); }
)";

}  // namespace

std::string page_start(std::string_view title, Language language) {
  return formatted(
      "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "{}<style>{}</style>\n</head>\n<body>\n<main>\n",
      language == Language::kPortuguese ? "pt-BR" : "en", element("title", title), kStyles);
}

std::string element(std::string_view tag, std::string_view text) {
  return formatted("<{0}>{1}</{0}>\n", tag, escape_html(text));
}

}  // namespace gabarito
