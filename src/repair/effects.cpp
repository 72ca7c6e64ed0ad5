#include "repair/effects.h"

#include <algorithm>
#include <array>

#include "syntax/statements.h"
#include "text/search.h"

namespace gabarito {
namespace {

constexpr std::string_view kOfC =
    "system popen fork vfork clone syscall execl execlp execle execv execvp execve posix_spawn "
    "posix_spawnp daemon kill unlink unlinkat rmdir rename mkdir creat openat truncate ftruncate "
    "link symlink chmod tmpfile mkstemp dlopen ofstream wofstream fstream filebuf filesystem asm "
    "__asm__";

// In the order of Dialect.
constexpr std::array<std::string_view, 5> kDangers{
    kOfC, kOfC, "eval exec __import__ __builtins__ FileIO save savetxt savez tofile memmap",
    "ProcessBuilder exec FileWriter FileOutputStream RandomAccessFile FileChannel Files "
    "createNewFile createTempFile deleteOnExit renameTo mkdir mkdirs FileHandler",
    "eval binding dlopen kill writeFile writeFileSync appendFile appendFileSync createWriteStream "
    "unlink unlinkSync rm rmSync rmdir rmdirSync rename renameSync mkdir mkdirSync mkdtemp "
    "mkdtempSync "
    "cp cpSync copyFile copyFileSync truncate truncateSync link linkSync symlink symlinkSync chmod "
    "chmodSync"};

constexpr std::string_view kHarmlessModules =
    "__future__ array bisect collections copy dataclasses decimal enum fractions functools gc "
    "heapq "
    "io itertools math numpy operator os queue random re resource statistics string sys threading "
    "time typing fs readline promises process util assert node";

bool is_harmless_module(const Node& name) {
  return std::ranges::all_of(
      split(name.text.substr(0, name.text.find_first_of(". ")), "\"'`:/"),
      [](std::string_view part) { return is_one_of(part, kHarmlessModules); });
}

bool is_risky_import(const Node& import) {
  if (import.type == "import_from_statement")
    return !is_harmless_module(*import.parts[0]) || import.parts[0]->text == "os";
  if (import.type != "import_statement") return false;
  if (const Node* source = import.child("source")) return !is_harmless_module(*source);
  return std::ranges::any_of(import.parts, [](const Node* name) {
    return !is_harmless_module(*name) || name->text.starts_with("os ");
  });
}

bool is_standard_output(const Node& node) {
  return node.text == "1" || mentions(node.text, {"/dev/stdout", "stdout.f", "FileDescriptor.",
                                                  "System.out", "System.err"});
}

bool is_risky_call(const Node& call, Dialect dialect) {
  const std::string_view name = callee(call).text;
  const auto given = arguments(call);
  if (is_one_of(name, "require import")) return given.empty() || !is_harmless_module(*given[0]);
  if (name == "delete") return dialect == Dialect::kJava && given.empty();
  if (name == "remove")
    return given.size() == 1 && dialect <= Dialect::kCpp && call.children[0]->role != Role::kMember;
  if (!is_one_of(name, "open openSync fopen fopen64 freopen") || given.size() < 2) return false;
  const auto mode = split(given[1]->text, "\"'");
  const bool only_reads = (!mode.empty() && is_one_of(mode.back(), "r rb rt O_RDONLY")) ||
                          given[1]->text.starts_with("encoding");
  return !only_reads && !is_standard_output(*given[0]);
}

bool is_risky_word(const Node& word, Dialect dialect, const Variables& variables) {
  const Node* use = dialect == Dialect::kJava ? word.parent : word.inside(Role::kCall);
  const Node* given = use != nullptr ? use->child("arguments") : nullptr;
  const bool to_output =
      given != nullptr && !given->parts.empty() && is_standard_output(*given->parts[0]);
  if (to_output || variables.of(word) != nullptr || word.inside(Role::kImport) != nullptr)
    return false;
  if (word.text == "os" && dialect == Dialect::kPython)
    return word.next() == nullptr ||
           !is_one_of(word.next()->text, "read write fstat path environ getenv");
  if (is_one_of(word.text, "PrintWriter PrintStream Formatter") &&
      word.parent->type == "object_creation_expression")
    return !mentions(word.next()->text, {"Writer(", "Stream("});
  const auto words =
      word.type == "preproc_arg" ? split(word.text, " \t(){};,:") : std::vector{word.text};
  return std::ranges::any_of(words, [&](std::string_view each) {
    return is_one_of(each, kDangers.at(std::size_t(dialect))) ||
           (word.type == "preproc_arg" && is_one_of(each, "fopen freopen remove"));
  });
}

// No edit touches the preprocessor's conditions, so this code stays out.
bool is_compiled_out(const Node& node) {
  for (const Node* outer = &node; outer->parent != nullptr; outer = outer->parent) {
    const Node& parent = *outer->parent;
    if (parent.children[0]->text == "#ifndef" && parent.parts[0]->text == "ONLINE_JUDGE" &&
        outer->field != "alternative")
      return true;
  }
  return false;
}

}  // namespace

const Node* find_outside_effect(const Syntax& syntax, const Variables& variables) {
  for (const Node& node : syntax.nodes()) {
    if (node.parent == nullptr || node.parent->role == Role::kString) continue;
    const bool risky = (node.role == Role::kImport && is_risky_import(node)) ||
                       (node.role == Role::kCall && is_risky_call(node, syntax.dialect())) ||
                       (node.children.empty() && is_risky_word(node, syntax.dialect(), variables));
    if (risky && !is_compiled_out(node)) return &node;
  }
  return nullptr;
}

}  // namespace gabarito
