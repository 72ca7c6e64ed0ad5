#include "languages/javascript/javascript.h"
#include "languages/javascript/rules.h"
#include "languages/usual.h"
#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"

extern "C" const TSLanguage* tree_sitter_javascript();

namespace gabarito::javascript {
namespace {

Grammar grammar() {
  Grammar grammar = usual_grammar(tree_sitter_javascript);
  append(grammar.roles,
         {{Role::kNumber, "number"},
          {Role::kString, "template_string"},
          {Role::kList, "array"},
          {Role::kMember, "member_expression"},
          {Role::kDeclaration, "lexical_declaration variable_declaration"},
          {Role::kAction, "empty_statement"},
          {Role::kLoop, "for_in_statement"},
          {Role::kBlock, "statement_block"},
          {Role::kFunction,
           "*function_declaration function_expression method_definition arrow_function"}});
  append(grammar.traits, {{Trait::kCase, "switch_case switch_default"},
                          {Trait::kDresses, "array_pattern"},
                          {Trait::kBindsLeft, "for_in_statement"},
                          {Trait::kFunctionScoped, "variable_declaration"},
                          {Trait::kNew, "new_expression"},
                          {Trait::kSpread, "spread_element"},
                          {Trait::kDictionary, "object"},
                          {Trait::kInterpolation, "template_substitution"}});
  grammar.scopes = Grammar::Scopes::kBlocksOrGlobal;
  grammar.is_typed = false;
  grammar.reading = "scanf fgets readline readFileSync readSync";
  grammar.printing = "console. printf print write";
  return grammar;
}

// In a trial, a module is the body of a function.
std::vector<Harness::Piece> rewrite(const Node& node, bool /*has_choices*/) {
  if (node.type != "import_statement" || node.parts.front()->type != "import_clause") return {};
  std::string code;
  for (const Node* clause : node.parts.front()->parts) {
    const Node* names = clause->type == "namespace_import" ? clause->parts.front() : clause;
    code += formatted("const {} = __require({});", replaced(names->text, " as ", ": "),
                      node.child("source")->text);
  }
  return {code};
}

// clang-format off
std::vector<Trap> traps() {
  return {
      {"$a.split($b)", "$a.trim().split($b).map(Number)", slip::kStillText, 1.1},
      {"$a.split($b)", "$a.trim().split($b)", slip::kSplit, 1},
      {"$a.split($b)", "$a.trim().split(/\\s+/)", slip::kSplit, 1.4},
      {"$a.map(parseInt)", "$a.map(Number)", slip::kRadix, 1},
      {"console.log($a)", "console.log($a.join(\" \"))", slip::kPrintsList, 1.2},
      {"$a.toString()", "$a.toString().trim()", slip::kKeepsLineEnd, 1.6},
      {"$f.readFileSync($a, $b)", "$f.readFileSync($a, $b).trim()", slip::kKeepsLineEnd, 1.4},
      {"$a + $b + $c", "$a + ($b + $c)", slip::kJoinsText, 1.6},
      {"$a ^ $b", "$a ** $b", slip::kPower, 1.4},
      {"parseInt($a)", "parseFloat($a)", slip::kFunction, 1.8},
      {"$a.sort()", "$a.sort((a, b) => a - b)", slip::kSortsAsText, 1},
      {"$a.fill($b)", "$a.fill().map(() => $b)", slip::kSharedRow, 1},
      {"Array($n)", "Array($n).fill(0)", slip::kUninitialised, 1.6},
      {"new Array($n)", "new Array($n).fill(0)", slip::kUninitialised, 1.6},
      {"Math.max($a)", "Math.max(...$a)", slip::kSpread, 1.2},
      {"$a / $b", "Math.floor($a / $b)", slip::kDivision, 1.2},
      {"for (const $x in $a) $b", "for (const $x of $a) $b", slip::kKeys, 1.2},
      {"for (let $x in $a) $b", "for (let $x of $a) $b", slip::kKeys, 1.2},
      {"for (var $x in $a) $b", "for (var $x of $a) $b", slip::kKeys, 1.2},
      {"$a in $b", "$b.includes($a)", slip::kKeys, 1.2},
      {"$a === $b", "$a == $b", slip::kStillText, 2},
      {"$a !== $b", "$a != $b", slip::kStillText, 2},
      {"$a.slice($b, $c)", "$a.splice($b, $c)", slip::kFunction, 2.4},
      {"$a.splice($b)", "$a.splice($b, 1)", slip::kFunction, 1.6},
  };
}
// clang-format on

void edit_property(Editor& editor, const Node& name) {
  if (name.type != "property_identifier") return;
  Words meant = editor.clues.of_input;
  meant.emplace_back("length");
  for (const std::string& word : meant) {
    if (word.size() > 3 && looks_like(word, name.text))
      editor.offer({{&name, word}}, slip::kMisspelt, *name.parent, 1);
  }
}

Idioms idioms() {
  Idioms idioms = idioms_with_braces();
  idioms.filled = "{}.fill({})";
  idioms.as_number = "Number({})";
  idioms.copy = "[...{}]";
  idioms.deep_copy = "{}.map((row) => [...row])";
  idioms.numeric_calls = "max min abs Number parseInt floor ceil indexOf";
  idioms.quotient = "Math.floor({} / {})";
  idioms.swap = "[$a, $b] = [$b, $a];";
  idioms.stop = "process.exit(0)";
  idioms.prints_text = idioms.prints_number = "console.log({})";
  idioms.with_decimals = "Number({}).toFixed({})";
  idioms.padded = R"(String({}).padStart({}, "0"))";
  idioms.spaced = R"({} + " ")";
  idioms.pure_calls =
      "toLowerCase toUpperCase trim replace replaceAll slice concat map filter abs floor round "
      "Number parseInt";
  idioms.prompting_calls = "question";
  idioms.allocating_calls = "Array from fill push concat slice set add";
  idioms.sleeping_calls = "sleep setTimeout setInterval";
  idioms.edit_node = edit_property;
  append(idioms.traps, traps_of_loose_conditions());
  append(idioms.traps, traps());
  append(idioms.confusions, {{"=== !==", slip::kComparison, 1.8},
                             {"MAX_VALUE MIN_VALUE", slip::kConstant, 1.5},
                             {"toLowerCase toUpperCase", slip::kFunction, 2},
                             {"replace replaceAll", slip::kFunction, 1.8},
                             {"pop shift", slip::kFunction, 2.5}});
  append(idioms.undoings, {{"$a.push($b)", "$a.pop()"}, {"$a.add($b)", "$a.delete($b)"}});
  return idioms;
}

}  // namespace

const ProgrammingLanguage& language() {
  static const ProgrammingLanguage record{"javascript",
                                          "JavaScript",
                                          ".js .mjs .cjs",
                                          3,
                                          toolchain(),
                                          messages(),
                                          grammar(),
                                          idioms(),
                                          {.takes_scripts = true,
                                           .build_seconds = 0.05,
                                           .trial_seconds = 0.0005,
                                           .run_seconds = 0.025,
                                           .rewrite = rewrite}};
  return record;
}

}  // namespace gabarito::javascript
