#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "host/files/files.h"
#include "support/files.h"

namespace gabarito::test {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::Not;

struct Result {
  int status;
  std::string out;
  std::string err;
};

// Runs the program as a user does: from bash, in a folder of its own that has examples/ in it.
// $ROOT is the repository, $TMPDIR is the empty folder tmp/, and the cache is in .cache/.
class Shell : public testing::Test {
 protected:
  Shell();

  Result run(const std::string& script) const;
  // Standard output of a script that must succeed.
  std::string out(const std::string& script) const;
  // Standard error of a script that must fail with `status` and print no result.
  std::string refusal(int status, const std::string& script) const;
  // The JSON of `gabarito judge --format json ARGUMENTS`, with no search for a repair unless they
  // give it a time.
  Json judge(const std::string& arguments) const;

  void save(const std::string& name, const std::string& bytes) const;
  std::filesystem::path path(const std::string& name) const { return folder_.path() / name; }

 private:
  TemporaryFolder folder_;
};

// For tests that hold for every problem; the parameter is its name.
class EveryProblem : public Shell, public testing::WithParamInterface<std::string> {};
std::vector<std::string> problem_names();
std::string name_of(const testing::TestParamInfo<std::string>& info);

}  // namespace gabarito::test
