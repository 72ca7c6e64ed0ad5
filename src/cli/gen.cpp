#include <filesystem>

#include "cli/subject.h"
#include "problem/given/phrases.h"
#include "problem/given/test_maker.h"

namespace gabarito {
namespace {

constexpr Flag kSeed{"--seed", "N", say::kSeedFlag};
constexpr Flag kFamily{"--family", "NAME", say::kFamilyFlag};
constexpr Flag kSize{"--size", "N[xM]", say::kSizeFlag};
constexpr Flag kList{"--list", "", say::kListFlag};

const Family& chosen_family(const std::vector<Family>& families, const Arguments& arguments) {
  const std::string name = arguments.text(kFamily, families.front().name);
  std::vector<std::string_view> known;
  for (const Family& family : families) {
    if (family.name == name) return family;
    known.push_back(family.name);
  }
  arguments.refuse(kFamily, say::kOneOf(joined(known, ", ")));
}

Size chosen_size(const Inputs& inputs, const Arguments& arguments) {
  if (!arguments.has(kSize)) return inputs.usual_size;
  const std::string_view text = arguments.required(kSize);
  const std::size_t times = text.find_first_of("xX");
  const bool two = times != std::string_view::npos;
  const auto n = parse_number<std::int64_t>(text.substr(0, times));
  const auto m = parse_number<std::int64_t>(two ? text.substr(times + 1) : "");
  if (!n || (two && !m)) arguments.refuse(kSize, say::kDimensions());
  try {
    return inputs.size(*n, m);
  } catch (const Error& error) {
    throw UsageError(say::kBadValue(kSize.name, error.message()));
  }
}

Status call_its_generator(Invocation& call) {
  constexpr int kUsualSize = 5;
  const Arguments& arguments = call.arguments;
  for (const Flag& flag : {kFamily, kList}) arguments.forbid(flag, say::kForBuiltIn());
  Subject subject(call);
  const Parts& parts = subject.package()->parts;
  require_part(parts.generator != nullptr, say::kAGenerator);
  const GivenTest test = generated_test(parts, arguments.whole(kSeed, 0, UINT64_MAX, 0),
                                        int(arguments.whole(kSize, 1, kLargestSize, kUsualSize)));
  ProcessRunner runner = subject.runner();
  const std::string input = generate(runner, {*test.made_by}).result().front();
  if (const auto objection = validate(runner, parts.validators, {{input}}).result().front())
    throw PartFault(objection->as_fault(test.name));
  call.console.write(input);
  return kDone;
}

Status run_gen(Invocation& call) {
  if (call.names_a_path()) return call_its_generator(call);
  const Inputs inputs = call.problem().inputs();
  const std::vector<Family> families = inputs.all_families();
  if (call.arguments.has(kList)) {
    for (const Flag& flag : {kSeed, kFamily, kSize})
      call.arguments.forbid(flag, say::kNotWith(kList.name));
    for (const Family& family : families) {
      call.console.write(
          formatted("{:<13}{}\n", family.name, family.aim.in(call.console.language())));
    }
    return kDone;
  }

  const Family& family = chosen_family(families, call.arguments);
  const Size size = chosen_size(inputs, call.arguments);
  Random random(call.arguments.whole(kSeed, 0, UINT64_MAX, 0));
  std::string pending;
  append_row(pending, inputs.header(size));
  // Down a pipe, the progress is the reader's to show.
  std::error_code ignored;
  const bool to_file = std::filesystem::is_regular_file("/dev/stdout", ignored);
  double rows_done = 0;
  family.generate(size, random, [&](const Row& row) {
    append_row(pending, row);
    ++rows_done;
    if (pending.size() < std::size_t{64} << 10U) return;
    call.console.write(pending);
    if (to_file) call.console.progress(say::kWriting(), rows_done / size.rows);
    pending.clear();
  });
  call.console.write(pending);
  return kDone;
}

}  // namespace

Command gen_command() {
  return {"gen", say::kProblemOnly, 1, say::kGen, {kSeed, kFamily, kSize, kList}, run_gen};
}

}  // namespace gabarito
