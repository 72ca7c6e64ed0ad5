#include <algorithm>
#include <set>

#include "class/export/export.h"
#include "class/export/scripts.h"
#include "host/files/interruption.h"
#include "library/text/search.h"
#include "problem/formats/package_files.h"

namespace gabarito {

Export export_of(const Problem& problem, Language language) {
  AnswerKey key = answer_key_of(problem);
  Parts parts = key.parts(language);
  return {std::move(key), handout_of(problem), std::move(parts), language};
}

// Only a built-in problem's names are sure to suit a file.
void Export::for_each_test(const std::function<void(const Test&)>& visit) const {
  int number = 0;
  for (const bool examples : {true, false}) {
    for (std::size_t place = 0; place < key.suite.size(); ++place) {
      throw_if_interrupted();
      const NamedCase& test = key.suite[place];
      if (test.is_example != examples) continue;
      const Case made = test.make();
      const std::string name = formatted("{:0{}}{}", ++number, key.suite.size() < 1000 ? 3 : 5,
                                         key.shape ? "-" + test.name : "");
      visit({place, number, name, examples, made.input,
             made.answer.empty() ? "" : made.answer + "\n"});
    }
  }
}

void Export::add_programs(const std::function<std::string(std::string_view)>& folder_for,
                          const AddFile& add) const {
  std::vector<Declared> all = parts.declared;
  if (parts.solution) all.insert(all.begin(), {*parts.solution, "AC"});
  std::set<std::string> taken;
  for (const auto& [part, verdict] : all) {
    if (folder_for(verdict).empty()) continue;
    const std::string name = proper_name(part);
    std::string path = folder_for(verdict) + "/";
    // One that cannot stand among the others has a folder to itself.
    if (!part.program.beside.empty() || !taken.insert(path + name).second)
      path += formatted("{}-{}/", stem_of(name), taken.size());
    taken.insert(path);
    add(path + name, part.program.source);
    for (const auto& [other, bytes] : part.program.beside) add(path + other, bytes);
  }
}

void Export::add_statement(const std::string& path, const std::string& text,
                           const AddFile& add) const {
  add(path, text);
  for (const Entry& file : handout.files) {
    if (mentions(text, {file.path})) add(std::string(folder_of(path)) + file.path, file.read());
  }
}

double Export::seconds_for(std::string_view extension) const {
  // Kotlin runs on the same virtual machine.
  const auto* language = language_known_as(std::string(extension == "kt" ? "java" : extension));
  return language == nullptr ? key.allowance.seconds : key.allowance.seconds_for(*language);
}

}  // namespace gabarito
