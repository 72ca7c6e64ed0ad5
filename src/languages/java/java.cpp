#include "languages/java/java.h"
#include "languages/java/rules.h"
#include "languages/usual.h"
#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"

extern "C" const TSLanguage* tree_sitter_java();

namespace gabarito::java {
namespace {

Grammar grammar() {
  Grammar grammar = usual_grammar(tree_sitter_java);
  append(grammar.roles, {{Role::kNumber, "decimal_integer_literal decimal_floating_point_literal"},
                         {Role::kList, "array_initializer"},
                         {Role::kMember, "field_access"},
                         {Role::kSubscript, "array_access"},
                         {Role::kCall, "method_invocation"},
                         {Role::kDeclaration, "local_variable_declaration"},
                         {Role::kLoop, "enhanced_for_statement"},
                         {Role::kFunction, "method_declaration constructor_declaration"}});
  append(grammar.traits, {{Trait::kStatement, "switch_expression"},
                          {Trait::kCase, "switch_block_statement_group"},
                          {Trait::kDeclares, "formal_parameter enhanced_for_statement"},
                          {Trait::kNamesNoVariable, "method_invocation"},
                          {Trait::kNew, "array_creation_expression"},
                          {Trait::kDimension, "dimensions_expr"},
                          {Trait::kNotEdited, "switch_label"},
                          {Trait::kNotVaried, "lambda_expression"}});
  grammar.reading = "readLine next nextInt nextLong nextDouble nextLine nextToken";
  grammar.printing = "print println printf write";
  return grammar;
}

// Since no choice is sure to run, javac would not trust an assignment in one.
std::string default_value(const Node& declarator) {
  const std::string_view type = declarator.parent->child("type")->type;
  if (declarator.children.size() > 1 ||
      !is_one_of(type, "integral_type floating_point_type boolean_type"))
    return " = null";
  return type == "boolean_type" ? " = false" : " = 0";
}

std::vector<Harness::Piece> rewrite(const Node& node, bool has_choices) {
  const Node& parent = *node.parent;
  if (node.text == "System" && node.next() != nullptr && node.next()->text == "exit")
    return {"gabarito_trials.Trials"};
  // The process's own streams carry the requests and the replies.
  if (node.text == "new FileInputStream(FileDescriptor.in)") return {"System.in"};
  if (node.text == "new FileOutputStream(FileDescriptor.out)") return {"System.out"};
  if (parent.type == "local_variable_declaration" && node.field == "declarator" &&
      node.child("value") == nullptr)
    return {&node, default_value(node)};
  // javac would also doubt that a method returns, or that a choice of constants fits a byte.
  if (parent.type == "method_declaration" && node.field == "body" &&
      parent.child("type")->text != "void")
    return {"{ if (true) ", &node, " throw new Error(); }"};
  const bool is_value = has_choices && parent.is(Trait::kInitialises) && node.field == "value";
  const Node* type =
      is_value && parent.children.size() == 3 ? parent.parent->child("type") : nullptr;
  if (type != nullptr && type->type == "integral_type")
    return {formatted("({}) (", type->text), &node, ")"};
  return {};
}

// The file is named after its public class. Finding that here saves a second run of javac.
std::string file_name(const Syntax& syntax) {
  for (const Node* part : syntax.root().parts) {
    if (part->type == "class_declaration" && part->text.starts_with("public"))
      return formatted("{}.java", part->child("name")->text);
  }
  return "";
}

Idioms idioms() {
  Idioms idioms = idioms_with_braces();
  idioms.filled = "java.util.Arrays.fill({}, {})";
  idioms.copy = "{}.clone()";
  idioms.deep_copy = "java.util.Arrays.stream({}).map(int[]::clone).toArray(int[][]::new)";
  idioms.wide_type = "long";
  idioms.swap = "{ var kept = $a; $a = $b; $b = kept; }";
  idioms.stop = "System.exit(0)";
  idioms.prints_text = idioms.prints_number = "System.out.println({})";
  idioms.with_decimals = R"(String.format(java.util.Locale.US, "%.{1}f", (double) {0}))";
  idioms.padded = R"(String.format("%0{1}d", {0}))";
  idioms.spaced = R"({} + " ")";
  idioms.pure_calls =
      "toLowerCase toUpperCase trim strip replace replaceAll substring concat abs round max min";
  idioms.readers = {{"$s.nextInt()", "$s.nextLong()", "Double.parseDouble($s.next())"},
                    {"Integer.parseInt($a)", "Long.parseLong($a)", "Double.parseDouble($a)"}};
  idioms.edit_node = [](Editor& editor, const Node& node) {
    if (node.role == Role::kBinary) widen_operation(editor, node, "1L");
    const bool is_text = is_comparison(node) && mentions(node.text, {"\""});
    for (const auto& [pattern, replacement] :
         {std::pair("$a == $b", "$a.equals($b)"), {"$a != $b", "!$a.equals($b)"}}) {
      if (const auto code = is_text ? rewritten(node, pattern, replacement) : std::nullopt)
        editor.offer({{&node, *code}}, slip::kSameObject, node, 0.8);
    }
  };
  idioms.other_types = "List ArrayList Set HashSet Map HashMap";
  idioms.numeric_calls = "max min abs size length parseInt floor ceil indexOf nextInt";
  append(idioms.traps,
         {{"$s.nextInt()", "Integer.parseInt($s.nextLine().trim())", slip::kRestOfLine, 1.4},
          {"$a == $b", "java.util.Objects.equals($a, $b)", slip::kSameObject, 2.4},
          {"$a != $b", "!java.util.Objects.equals($a, $b)", slip::kSameObject, 2.4},
          {"$a / $b", "1.0 * $a / $b", slip::kWholeDivision, 1.2},
          {"$a + $b + $c", "$a + ($b + $c)", slip::kJoinsText, 1.6},
          {"$s.next()", "$s.nextLine()", slip::kStopsAtSpace, 2},
          {"$s.nextLine()", "$s.next()", slip::kReadFormat, 2},
          {"$a.remove($b)", "$a.remove((Integer) $b)", slip::kPlaceOrValue, 1.3}});
  append(idioms.confusions, {{"MAX_VALUE MIN_VALUE", slip::kConstant, 1.5},
                             {"print println", slip::kFormat, 1.5},
                             {"indexOf lastIndexOf", slip::kFunction, 2},
                             {"toLowerCase toUpperCase", slip::kFunction, 2}});
  append(idioms.undoings, {{"$a.push($b)", "$a.pop()"},
                           {"$a.add($b)", "$a.remove($b)"},
                           {"$a.add($b)", "$a.remove($a.size() - 1)"}});
  return idioms;
}

}  // namespace

const ProgrammingLanguage& language() {
  static const ProgrammingLanguage record{
      "java",
      "Java",
      ".java",
      3,
      toolchain(),
      messages(),
      grammar(),
      idioms(),
      {.prefix = "gabarito_trials.Trials.",
       .ignores = "gabarito_trials.Trials.ignore",
       .most_bytes = 60'000,  // a method holds at most 64 KB of bytecode
       .build_seconds = 0.8,
       .trial_seconds = 0.001,
       .run_seconds = 0.03,
       .rewrite = rewrite,
       .file_name = file_name},
      {rule::kReadFasterInJava}};
  return record;
}

}  // namespace gabarito::java
