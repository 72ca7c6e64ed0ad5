#include "cli/invocation.h"
#include "embedded/problems_climb.h"
#include "host/files/files.h"
#include "host/files/publish.h"

namespace gabarito {
namespace {

void write_example(const std::filesystem::path& folder, Language language) {
  const std::string_view unwanted =
      language == Language::kEnglish ? "enunciado.md" : "statement.md";
  for (const auto& [name, text] : embedded::problems_climb::kFiles) {
    if (name == unwanted) continue;
    std::filesystem::create_directories((folder / name).parent_path());
    write_file(folder / name, text);
  }
}

Status run_new(Invocation& call) {
  if (call.arguments.operands().empty() || call.arguments.operands()[0].empty())
    throw UsageError(say::kNoFolder());
  std::filesystem::path folder = call.arguments.operands()[0];
  if (!folder.has_filename()) folder = folder.parent_path();
  if (exists(symlink_status(folder)) && !(is_directory(folder) && is_empty(folder)))
    throw UsageError(say::kNotEmpty(quote(folder.string())));
  publish_folder(folder, false,
                 [&](const auto& draft) { write_example(draft, call.console.language()); }, {});
  call.console.tell(
      say::kWroteProblem(quote((call.find_problem() == nullptr ? "" : "./") + folder.string())));
  return kDone;
}

}  // namespace

Command new_command() { return {"new", say::kFolderOnly, 1, say::kNew, {}, run_new}; }

}  // namespace gabarito
