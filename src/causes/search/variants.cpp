#include "causes/search/variants.h"

#include "causes/search/probes.h"
#include "causes/search/schema.h"

namespace gabarito {
namespace {

// Each round of errors takes out the variants that caused them.
Task<Variants> build_schema(Schema& schema, const std::vector<std::string>& added, Program program,
                            Runner& runner, double deadline) {
  constexpr int kRounds = 6;
  Build build;
  for (int round = 0; round < kRounds && !build.id && runner.now() < deadline; ++round) {
    if (round > 0 && !schema.withdraw_refused(build.words.en, round > 1) &&
        !schema.withdraw_refused(build.words.en, true))
      break;
    program.source = schema.write();
    build = co_await runner.build(program);
  }
  Variants variants{build.id};
  for (const std::string& variant : added) {
    variants.each.emplace_back();
    if (build.id && !schema.is_withdrawn(variant)) variants.each.back() = variant;
  }
  co_return variants;
}

}  // namespace

Program with_proper_name(Program program, const Syntax& syntax) {
  const auto name_of = harness_of(syntax).file_name;
  if (name_of != nullptr && !name_of(syntax).empty()) program.file_name = name_of(syntax);
  return program;
}

Task<Variants> build_variants(const Syntax& syntax, Program program, Runner& runner,
                              std::vector<const Changes*> list, double deadline,
                              std::optional<std::size_t> earlier) {
  program.purpose = Purpose::kTrials;
  if (harness_of(syntax).takes_scripts) {
    constexpr std::size_t kMostScripts = 400;
    if (!earlier) earlier = (co_await runner.build(program)).id;
    Variants variants{earlier, with_probes(syntax)};
    list.resize(std::min(list.size(), kMostScripts));
    for (const Changes* changes : list)
      variants.each.push_back(with_fuel(changed(syntax, *changes), syntax.language()));
    co_return variants;
  }
  if (!list.empty() && needs_own_build(syntax, *list.front())) {
    std::vector<Program> coming(std::min(list.size(), runner.width()), program);
    for (std::size_t i = 0; i < coming.size(); ++i) {
      const Syntax each(changed(syntax, *list[i]), syntax.language());
      coming[i].source = Schema(each).write();
    }
    runner.expect(coming);
    Variants variants;
    if (runner.now() < deadline) variants.build = (co_await runner.build(coming.front())).id;
    variants.each.emplace_back();
    if (variants.build) variants.each.back() = "";  // the program as it is
    co_return variants;
  }

  constexpr std::size_t kMostVariants = 3000;
  Schema schema(syntax);
  std::vector<std::string> added;
  while (added.size() < std::min(list.size(), kMostVariants) &&
         schema.bytes() < harness_of(syntax).most_bytes)
    added.push_back(schema.add(*list[added.size()]));
  co_return co_await build_schema(schema, added, program, runner, deadline);
}

bool needs_own_build(const Syntax& syntax, const Changes& changes) {
  return !harness_of(syntax).takes_scripts && !by_slot(syntax, changes);
}

}  // namespace gabarito
