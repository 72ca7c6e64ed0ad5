#include "package/export.h"

#include <zip.h>

#include <memory>

#include "package/contents.h"
#include "package/phrases.h"
#include "process/files.h"
#include "process/interruption.h"
#include "process/phrases.h"
#include "system/failure.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

void write_folder(const Problem& problem, const fs::path& folder) {
  package_contents(problem, [&](const std::string& name, std::string_view bytes) {
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, bytes);
  });
}

void write_zip(const Problem& problem, const fs::path& draft, const fs::path& shown_as) {
  const auto require = [&](bool done) {
    if (done) return;
    const Text why = reason();
    throw ResourceError(say::kCannotWrite(quote(shown_as.string()), why));
  };
  const auto close = [](void* file) { return zipClose(file, nullptr); };
  std::unique_ptr<void, decltype(close)> zip(zipOpen(draft.c_str(), APPEND_STATUS_CREATE));
  require(zip != nullptr);

  // A fixed date, so that the same version writes the same bytes.
  const zip_fileinfo entry{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
  package_contents(problem, [&](const std::string& name, std::string_view bytes) {
    require(zipOpenNewFileInZip(zip.get(), name.c_str(), &entry, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_BEST_SPEED) == ZIP_OK &&
            zipWriteInFileInZip(zip.get(), bytes.data(), bytes.size()) == ZIP_OK &&
            zipCloseFileInZip(zip.get()) == ZIP_OK);
  });
  require(close(zip.release()) == ZIP_OK);
}

}  // namespace

void export_package(const Problem& problem, fs::path path, bool replace, const Options& options) {
  if (!path.has_filename()) path = path.parent_path();
  const bool zip = path.extension() == ".zip";
  if (!zip && fs::is_directory(path) && fs::is_empty(path)) {
    replace = true;
  } else if (replace && fs::is_directory(path) && !fs::exists(path / "problem.yaml")) {
    throw UsageError(say::kNotAPackage(quote(path.string())));
  }
  const fs::path target = fs::is_directory(path) && replace ? fs::canonical(path) : path;

  const InterruptionGuard guard;
  publish(target, replace, [&](const fs::path& draft) {
    zip ? write_zip(problem, draft, path) : write_folder(problem, draft);
  });

  const std::string name = zip ? target.stem() : target.filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    options.on_note(say::kBadPackageName(quote(name)));
  }
}

}  // namespace gabarito
