#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gabarito {

enum class Half { kInput, kAnswer };

// What a path says of a file, in any letter case.
struct TestName {
  std::optional<Half> by_file;    // 1.in, 1.sol.txt, in1, out.7.txt, 01 and 01.a
  std::optional<Half> by_folder;  // input/X, out/X
  std::string key;                // the path less those words: the same for an input and its answer
  std::string shown;              // "2/1" for 2/1.in, and for input/2/1.txt

  bool looks_like_a_test() const { return by_file || by_folder; }
};

TestName read_test_name(std::string_view path);
// For a file that is neither half of a test by its name: whether it may be one all the same. Tests
// are numbered, and a document, a picture or a program is none.
bool may_be_a_test(std::string_view path);

// Of a test, by its own name or by a folder's.
bool is_named_like_an_example(std::string_view path);

// Folders of tests, by their names alone.
bool is_named_like_examples(std::string_view folder);
bool is_named_like_a_group(std::string_view folder);

}  // namespace gabarito
