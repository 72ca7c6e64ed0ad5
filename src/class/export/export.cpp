#include "class/export/export.h"

#include <zip.h>

#include <memory>
#include <set>

#include "class/export/phrases.h"
#include "host/files/files.h"
#include "host/files/interruption.h"
#include "host/files/publish.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

bool is_script(std::string_view bytes) { return bytes.starts_with("#!"); }

void write_folder(const Package& package, const fs::path& folder) {
  package.contents(package.problem, package.language,
                   [&](const std::string& name, std::string_view bytes) {
                     fs::create_directories((folder / name).parent_path());
                     write_file(folder / name, bytes);
                     if (is_script(bytes))
                       fs::permissions(folder / name, fs::perms{0111}, fs::perm_options::add);
                   });
}

std::set<fs::path> files_of_any_export(const Package& package) {
  std::set<fs::path> files;
  for (const Problem* problem : package.others) {
    package.contents(*problem, package.language,
                     [&](const std::string& name, std::string_view) { files.insert(name); });
  }
  return files;
}

void write_zip(const Package& package, const fs::path& draft, const fs::path& shown_as) {
  const auto require = [&](bool done) {
    if (!done) cannot_write(shown_as);
  };
  const auto close = [](void* file) { return zipClose(file, nullptr); };
  std::unique_ptr<void, decltype(close)> zip(zipOpen(draft.c_str(), APPEND_STATUS_CREATE));
  require(zip != nullptr);

  package.contents(package.problem, package.language,
                   [&](const std::string& name, std::string_view bytes) {
                     constexpr uLong kMadeOnUnix = 0x300;  // which makes the mode count
                     const uLong mode = is_script(bytes) ? 0100755 : 0100644;
                     // A fixed date, so that the same version writes the same bytes.
                     const zip_fileinfo entry{.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                                              .external_fa = mode << 16U};
                     require(zipOpenNewFileInZip4(zip.get(), name.c_str(), &entry, nullptr, 0,
                                                  nullptr, 0, nullptr, Z_DEFLATED, Z_BEST_SPEED, 0,
                                                  -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                                                  nullptr, 0, kMadeOnUnix, 0) == ZIP_OK &&
                             zipWriteInFileInZip(zip.get(), bytes.data(), bytes.size()) == ZIP_OK &&
                             zipCloseFileInZip(zip.get()) == ZIP_OK);
                   });
  require(close(zip.release()) == ZIP_OK);
}

}  // namespace

void export_package(const Package& package, fs::path path, bool replace, const Options& options) {
  if (!path.has_filename()) path = path.parent_path();
  const bool zip = path.extension() == ".zip" || path.extension() == ".ZIP";
  const InterruptionGuard guard;
  if (zip) {
    publish_file(path, replace, [&](const fs::path& draft) { write_zip(package, draft, path); });
  } else {
    publish_folder(
        path, replace, [&](const fs::path& draft) { write_folder(package, draft); },
        [&] { return files_of_any_export(package); });
  }

  if (package.contents != icpc_contents) return;
  const std::string name = zip ? path.stem() : fs::canonical(path).filename();
  const bool usable =
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
  if (!usable && options.on_note) options.on_note(say::kBadPackageName(quote(name)));
}

}  // namespace gabarito
