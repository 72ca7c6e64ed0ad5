// Each of these applies the rules for one kind of evidence, and has a file of its own.
#pragma once

#include "causes/sample.h"

namespace gabarito {

// After CE, the first error: on the line that needs the change, and in plain words. The later ones
// are often its echoes.
Task<Causes> find_compile_error(const Evidence& evidence);

// The compiler's warnings that bear on the failure: those on the line or the variable of another
// finding, and those of a kind that is nearly always a bug. Last comes one that a contest's
// compiler takes for an error.
Task<Causes> find_warnings(const Evidence& evidence);

// The line of a hint that a run has proved, if the run and the tree leave no doubt of it.
std::optional<int> line_of_hint(const Evidence& evidence, const Cause& hint);
// A failure that is only for want of a line end at the end of the test.
Task<Causes> find_missing_line_end(const Evidence& evidence);

// The ways in which the wrong answers are written otherwise than the right ones.
Causes find_differences(const Evidence& evidence, const Sample& sample);

// Exceptions, and what the run-time checks stop. An accepted program may have some too.
Task<Causes> find_faults(const Evidence& evidence);
// What stopped the program on the failing input, in the student's terms. Where the judged run does
// not say, a checked build is run on it.
Task<std::optional<Cause>> explain_failure(const Evidence& evidence);
// What the run-time checks stop in this program, on the failing input.
Task<std::optional<Crash>> check_for_faults(const Evidence& evidence, Program program,
                                            double seconds);
// Nothing where the stack or the memory ran out only under the checks.
std::optional<Cause> explain_crash(const Evidence& evidence, const std::optional<Crash>& crash);

// After TLE, MLE or OLE: what takes the time, the memory or the output.
Task<Causes> find_limits(const Evidence& evidence);

// What the failures have in common on a few dozen small inputs. It is said only if it is true of
// all of them, and they are too many for that to be chance.
Causes find_pattern(const Evidence& evidence, const Sample& sample);

inline Cause remark(const Text& words) { return {"", words, Cause::Kind::kRemark, false}; }

inline Causes as_list(const std::optional<Cause>& cause, Cause::Kind kind) {
  return cause ? Causes{cause->as(kind)} : Causes{};
}

}  // namespace gabarito
