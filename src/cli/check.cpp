#include "class/check/check.h"

#include "cli/subject.h"

namespace gabarito {
namespace {

constexpr Flag kCheckFormat{"--format", "text|json", say::kFormatFlag};
constexpr Flag kSlipTime{"--slip-time", "S", say::kSlipTimeFlag};

Checkup checkup_of(Subject& subject, const Invocation& call) try {
  const CheckOptions options{call.arguments.seconds(kSlipTime, CheckOptions{}.slip_seconds),
                             subject.package() != nullptr && subject.package()->is_from_a_contest,
                             call.progress()};
  const AnswerKey key = subject.answer_key();
  ProcessRunner runner = subject.runner();
  return check(key, runner, options).result();
} catch (const PartFault& fault) {
  return {.problem = subject.package()->name, .faults = {fault.message()}};
}

Status run_check(Invocation& call) {
  Subject subject(call);
  const Checkup checkup = checkup_of(subject, call);
  call.console.write(
      call.arguments.text(kCheckFormat, "text") == "json"
          ? checkup_json(checkup, call.console.language())
          : checkup_text(checkup, call.arguments.operands()[0], call.console.style()));
  return checkup.faults.empty() ? kDone : kNegativeVerdict;
}

}  // namespace

Command check_command() {
  return {"check",
          say::kProblemOnly,
          1,
          say::kCheck,
          {kCheckFormat, kSlipTime, kCpuTime, kRunMemory, kTolerance},
          run_check};
}

}  // namespace gabarito
