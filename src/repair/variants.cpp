#include "repair/variants.h"

#include <utility>

#include "repair/probes.h"
#include "repair/schema.h"
#include "repair/slots.h"
#include "text/format.h"

namespace gabarito {
namespace {

// Each round of errors takes out the variants that caused them.
Variants build_schema(Schema& schema, const std::vector<std::string>& added, Program program,
                      Runner& runner, double deadline) {
  constexpr int kRounds = 4;
  Build build;
  for (int round = 0; round < kRounds && !build.id && runner.now() < deadline; ++round) {
    if (round > 0 && !schema.withdraw_refused(build.words.en, round > 1) &&
        !schema.withdraw_refused(build.words.en, true))
      break;
    program.source = schema.write();
    build = runner.build(program);
  }
  Variants variants{build.id};
  for (const std::string& variant : added) {
    variants.each.emplace_back();
    if (build.id && !schema.is_withdrawn(variant)) variants.each.back() = variant;
  }
  return variants;
}

}  // namespace

Program named_as_its_class(Program program, const Syntax& syntax) {
  for (const Node* part : syntax.root().parts) {
    if (syntax.dialect() == Dialect::kJava && part->type == "class_declaration" &&
        part->text.starts_with("public"))
      program.file_name = formatted("{}.java", part->child("name")->text);
  }
  return program;
}

Variants build_variants(const Syntax& syntax, Program program, Runner& runner,
                        const std::vector<const Changes*>& list, double deadline,
                        std::optional<std::size_t> earlier) {
  const Dialect dialect = syntax.dialect();
  program.purpose = Purpose::kTrials;
  if (is_script(dialect)) {
    constexpr std::size_t kMostScripts = 400;
    Variants variants{earlier ? earlier : runner.build(program).id, with_probes(syntax)};
    while (variants.each.size() < std::min(list.size(), kMostScripts)) {
      variants.each.push_back(with_fuel(changed(syntax, *list[variants.each.size()]), dialect));
    }
    return variants;
  }
  if (!list.empty() && needs_own_build(syntax, *list.front())) {
    const Syntax other(changed(syntax, *list.front()), dialect);
    Schema schema(other);
    return build_schema(schema, {""}, std::move(program), runner, deadline);
  }

  // A method of Java holds at most 64 KB of bytecode.
  const std::size_t most_bytes = dialect == Dialect::kJava ? 60'000 : 120'000;
  constexpr std::size_t kMostVariants = 3000;
  Schema schema(syntax);
  std::vector<std::string> added;
  while (added.size() < std::min(list.size(), kMostVariants) && schema.bytes() < most_bytes) {
    added.push_back(schema.add(*list[added.size()]));
  }
  return build_schema(schema, added, std::move(program), runner, deadline);
}

bool needs_own_build(const Syntax& syntax, const Changes& changes) {
  return !is_script(syntax.dialect()) && !by_slot(syntax, changes);
}

}  // namespace gabarito
