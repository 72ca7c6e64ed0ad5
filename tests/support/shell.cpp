#include "support/shell.h"

#include <sys/wait.h>

#include <cstdlib>

#include "problems/list.h"

namespace gabarito::test {

Shell::Shell() {
  std::filesystem::create_directory(path("tmp"));
  // Each test has a cache of its own, but for the compiled headers, which are slow to make.
  std::filesystem::create_directories(BIN "/../shared-cache");
  std::filesystem::create_directories(path(".cache/gabarito"));
  std::filesystem::create_directory_symlink(BIN "/../shared-cache", path(".cache/gabarito/shared"));
  std::filesystem::create_directory_symlink(in_repository("examples"), path("examples"));
}

Result Shell::run(const std::string& script) const {
  save(".script", "export ROOT='" ROOT "' PATH='" BIN
                  "':$PATH TMPDIR=$PWD/tmp LANG=C.UTF-8\n"
                  "USUAL_CACHE=$XDG_CACHE_HOME; export XDG_CACHE_HOME=$PWD/.cache\n"
                  "unset LANGUAGE LC_ALL LC_MESSAGES NO_COLOR\n" +
                      script + "\n");
  const std::string command =
      "cd '" + path("").string() + "' && bash .script </dev/null >.out 2>.err";
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), contents(path(".out")), contents(path(".err"))};
}

std::string Shell::out(const std::string& script) const {
  const Result result = run("set -eo pipefail\n" + script);
  EXPECT_EQ(result.status, 0) << script << "\n" << result.err;
  return result.out;
}

std::string Shell::refusal(int status, const std::string& script) const {
  const Result result = run(script);
  EXPECT_EQ(result.status, status) << script << "\n" << result.err;
  EXPECT_EQ(result.out, "") << script;
  return result.err;
}

Json Shell::judge(const std::string& arguments) const {
  const std::string search =
      arguments.find("--repair-time") == std::string::npos ? "--repair-time 0 " : "";
  const Result result = run("gabarito judge --format json " + search + arguments);
  EXPECT_EQ(result.err, "");
  Json report = Json::parse(result.out);
  EXPECT_EQ(result.status, report["verdict"] == "AC" ? 0 : 1);
  EXPECT_TRUE(std::filesystem::is_empty(path("tmp")));
  return report;
}

void Shell::save(const std::string& name, const std::string& bytes) const {
  write_file(path(name), bytes);
}

std::vector<std::string> problem_names() {
  std::vector<std::string> names;
  for (const Problem* problem : all_problems()) names.emplace_back(problem->name);
  return names;
}

std::string name_of(const testing::TestParamInfo<std::string>& info) {
  return replaced(info.param, "-", "_");
}

INSTANTIATE_TEST_SUITE_P(For, EveryProblem, testing::ValuesIn(problem_names()), name_of);

}  // namespace gabarito::test
