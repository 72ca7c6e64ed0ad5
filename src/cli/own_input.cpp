#include "cli/own_input.h"

#include "library/input/whole_text.h"
#include "problem/given/phrases.h"
#include "problem/given/test_maker.h"
#include "problem/parts/phrases.h"

namespace gabarito {

std::string read_own_input(const Invocation& call) {
  std::string bytes = read_all(*call.open_input(), kLargestInput);
  if (bytes.size() > kLargestInput)
    refuse(call.input_name(), say::kTooManyBytes(megabytes(kLargestInput)));
  return text_of({call.input_name(), bytes.size(), [&] { return bytes; }});
}

std::optional<Text> objection_to(const std::string& input, const Package& package, Runner& runner) {
  const Parts& parts = package.parts;
  const auto first_objection = [&](const std::string& text, const GivenTest& like) {
    return validate(runner, parts.validators, {{text, like.validator_arguments}}).result().front();
  };
  GivenTest own = package.tests.empty() ? GivenTest() : package.tests.back();
  const std::optional<Objection> objection = first_objection(input, own);
  if (!objection) return std::nullopt;
  if (!objection->is_ruling())
    throw PartFault(fault_of(*objection->validator, say::kTheInput(), objection->outcome));

  // A validator that is broken refuses the problem's own inputs too.
  if (package.tests.empty() && parts.generator) own = generated_test(parts, 1, 1);
  if (!own.name.empty()) {
    const std::string legal =
        own.made_by ? generate(runner, {*own.made_by}).result().front() : given_halves(own).input;
    const auto other = legal == input ? std::nullopt : first_objection(legal, own);
    if (other && other->words() == objection->words() && !other->words().empty())
      throw PartFault(other->as_fault(own.name));
  }
  return say::kNotLegal(quote(objection->validator->path), objection->words());
}

}  // namespace gabarito
