#include "problem/render/page.h"

#include "library/text/format.h"
#include "library/text/markup.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

constexpr std::string_view kStyles = R"(
:root { color-scheme: light dark; --paper: #fff; --ink: #1b1f24; --soft: #57606a; --rule: #d0d7de;
  --accent: #0b57b8; --tint: #dcebff; --heat: #f5a03c; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --ink: #f0f3f6; --soft: #a9b3bf; --rule: #3a424d;
    --accent: #8cc2ff; --tint: #1d3a5f; --heat: #a85400; }
}
body { margin: 0; background: var(--paper); color: var(--ink);
  font: clamp(16px, 1.5vw, 26px)/1.45 system-ui, sans-serif; }
main { max-width: 62em; margin: auto; padding: 1em; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.7em; }
h2 { margin: 0.8em 0 0.3em; font-size: 1.1em; }
header p, th { color: var(--soft); }
header p { margin: 0.2em 0; }
header strong { color: var(--accent); font-size: 1.5em; }
.plan { display: flex; flex-wrap: wrap; gap: 0.25em; margin: 0.4em 0 1em; padding: 0; list-style: none; }
.plan li { padding: 0 0.5em; border-radius: 0.4em; background: var(--tint); }
.plan small { color: var(--soft); }
.tables { display: flex; flex-wrap: wrap; gap: 0 3em; }
.tables section { max-width: 100%; overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 0.15em 0.45em; border-bottom: 1px solid var(--rule); text-align: right; }
@media screen and (max-width: 500px) {
  table { font-size: 12px; }
  th, td { padding: 0.15em 0.3em; }
  tr:has(th:nth-child(7)) th { writing-mode: vertical-rl; }
}
td[colspan] { text-align: center; color: var(--soft); }
article + article { margin-top: 3em; break-before: page; }
article h1 { border-bottom: 2px solid var(--ink); }
article p { margin: 0.4em 0; }
article figure { margin: 0.6em 0; }
article img { max-width: 100%; max-height: 20em; }
.formula { font-family: serif; font-size: 1.08em; white-space: nowrap; }
.formula.apart { display: block; text-align: center; white-space: normal; }
.example { display: inline-block; max-width: 100%; margin-right: 2em; vertical-align: top; }
.example :is(th, td) { border: 1px solid var(--soft); text-align: left; vertical-align: top; }
.example pre { margin: 0.2em 0; }
@page { size: A4; margin: 16mm 20mm; }
@media print {
  body { font-size: 10.5pt; line-height: 1.3; print-color-adjust: exact; }
  main { max-width: none; padding: 0; }
  article + article { margin-top: 0; }
  h2 { break-after: avoid; }
  figure, tr { break-inside: avoid; }
}
)";

// A picture's unit is a sixteenth of the text's size, so that it grows for a projector.
constexpr std::string_view kPictureStyles = R"(
.pictures { display: flex; flex-wrap: wrap; gap: 1.2em 2em; align-items: flex-start; }
figure { flex: 1 1 100%; min-width: 0; margin: 0; }
figure.single { flex: 0 1 auto; }
figure.single figcaption { width: 0; min-width: max(100%, 15em); }
figure.single + figure:not(.single) { flex-basis: 16em; }
figure > div { display: flex; flex-wrap: wrap; gap: 0.4em; align-items: flex-start; }
figcaption { margin-top: 0.4em; color: var(--soft); font-size: 0.85em; }
figure svg { width: calc(var(--width) * 1em / 16); max-width: 100%; overflow: visible; }
figure text { text-anchor: middle; dominant-baseline: central; fill: var(--ink); }
svg .label { font-size: 15px; }
svg .digits { font-size: 13px; }
svg .small { font-size: 12.5px; fill: var(--soft); }
svg .strong { font-size: 15px; font-weight: 700; fill: var(--accent); }
svg .mark { fill: none; }
svg .ghost { fill: none; stroke: var(--soft); stroke-dasharray: 3 3; }
svg .solid { fill: var(--paper); }
svg .tint { fill: var(--tint); stroke: var(--accent); }
svg .heat { fill: var(--heat); }
svg .ink { fill: var(--ink); }
svg .solid, svg .edge { stroke: var(--ink); stroke-width: 2; }
svg .thin { stroke: var(--soft); stroke-width: 1; }
svg .mark { stroke: var(--accent); stroke-width: 3; }
svg .dashed { stroke-dasharray: 5 4; stroke-width: 2; }
)";

}  // namespace

std::string_view language_tag(Language language) {
  return language == Language::kPortuguese ? "pt-BR" : "en";
}

std::string page_start(std::string_view title, Language language) {
  return formatted(
      "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "{}<style>{}{}</style>\n</head>\n<body>\n<main>\n",
      language_tag(language), element("title", title), kStyles, kPictureStyles);
}

std::string_view picture_styles() { return kPictureStyles; }

std::string pictures_html(const std::vector<Picture>& pictures) {
  std::string html = "<div class=\"pictures\">\n";
  for (const Picture& picture : pictures) html += picture.to_html();
  return html + "</div>\n";
}

std::string prose_html(std::string_view text) {
  std::string html;
  for (const std::string_view paragraph : split(text, "\n")) {
    html += "<p>";
    for (bool in_code = false; const char c : escape_html(paragraph)) {
      if (c == '`') {
        html += in_code ? "</code>" : "<code>";
        in_code = !in_code;
      } else {
        html += c;
      }
    }
    html += "</p>\n";
  }
  return html;
}

std::string element(std::string_view tag, std::string_view text) {
  return formatted("<{0}>{1}</{0}>\n", tag, escape_html(text));
}

}  // namespace gabarito
