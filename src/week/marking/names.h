// What the name of a file says, however it was typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "week/list/list.h"

namespace gabarito {

// With no capitals and no accents.
std::string folded(std::string_view name);
// Folded too: "ex2_SomaDígitos (1)" has ex, 2, soma, digitos and 1.
Words words_in_name(std::string_view name);

// Each problem of a list goes by its name, its titles and its aliases.
class ProblemNames {
 public:
  explicit ProblemNames(const ProblemList& list);

  // The one problem that the file's name has, or failing any, its nearest folder's.
  std::optional<std::size_t> problem_of(std::string_view path) const;
  // "Ana Lima" of "Ana Lima - ex2 soma (1)". It is empty if the name has no more than those.
  std::string rest_of(std::string_view name) const;

 private:
  struct Mention {
    std::size_t problem;
    std::size_t start;
    std::size_t end;
  };
  std::vector<Mention> mentions_in(std::string_view name) const;

  Words exact_;
  std::vector<std::pair<std::string, std::size_t>> known_;  // with their words run together
};

}  // namespace gabarito
