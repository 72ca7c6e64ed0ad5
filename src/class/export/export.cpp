#include "class/export/export.h"

#include <zip.h>

#include <algorithm>
#include <memory>
#include <set>

#include "class/export/phrases.h"
#include "host/files/files.h"
#include "host/files/interruption.h"
#include "host/files/publish.h"
#include "library/text/search.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

bool is_script(std::string_view bytes) {
  return bytes.starts_with("#!") || bytes.starts_with("\177ELF");
}

bool is_zip(const fs::path& path) { return lower_case(path.extension().string()) == ".zip"; }

void write_folder(const Fill& fill, const fs::path& folder) {
  fill([&](const std::string& name, std::string_view bytes) {
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, bytes);
    if (is_script(bytes)) fs::permissions(folder / name, fs::perms{0111}, fs::perm_options::add);
  });
}

std::set<fs::path> files_of_any(Problems problems, Contents contents, Language language) {
  std::set<fs::path> files;
  for (const Problem* problem : problems)
    contents(export_of(*problem, language),
             [&](const std::string& name, std::string_view) { files.insert(name); });
  return files;
}

void write_zip(const Fill& fill, const fs::path& draft, const fs::path& shown_as) {
  const auto require = [&](bool done) {
    if (!done) cannot_write(shown_as);
  };
  const auto close = [](void* file) { return zipClose(file, nullptr); };
  std::unique_ptr<void, decltype(close)> zip(zipOpen(draft.c_str(), APPEND_STATUS_CREATE));
  require(zip != nullptr);

  fill([&](const std::string& name, std::string_view bytes) {
    constexpr uLong kMadeOnUnix = 0x300;  // which makes the mode count
    constexpr uLong kNameIsUtf8 = 0x800;
    const bool is_ascii = std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
    const uLong mode = is_script(bytes) ? 0100755 : 0100644;
    // A fixed date, so that the same version writes the same bytes.
    const zip_fileinfo entry{.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                             .external_fa = mode << 16U};
    require(zipOpenNewFileInZip4(zip.get(), name.c_str(), &entry, nullptr, 0, nullptr, 0, nullptr,
                                 Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                 Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix,
                                 is_ascii ? 0 : kNameIsUtf8) == ZIP_OK &&
            zipWriteInFileInZip(zip.get(), bytes.data(), bytes.size()) == ZIP_OK &&
            zipCloseFileInZip(zip.get()) == ZIP_OK);
  });
  require(close(zip.release()) == ZIP_OK);
}

}  // namespace

void publish_files(const Fill& fill, fs::path path, bool replace, const OtherFiles& others) {
  if (!path.has_filename()) path = path.parent_path();
  const InterruptionGuard guard;
  if (is_zip(path)) {
    publish_file(path, replace, [&](const fs::path& draft) { write_zip(fill, draft, path); });
  } else {
    publish_folder(
        path, replace, [&](const fs::path& draft) { write_folder(fill, draft); }, others);
  }
}

void export_package(const Export& problem, Contents contents, const fs::path& path, bool replace,
                    Problems others, const Options& options) {
  const Fill fill = [&](const AddFile& add) {
    std::set<std::string> added;
    contents(problem, [&](const std::string& name, std::string_view bytes) {
      if (added.insert(name).second) add(name, bytes);
    });
  };
  publish_files(fill, path, replace,
                [&] { return files_of_any(others, contents, problem.language); });

  if (contents != icpc_contents) return;
  const fs::path written = fs::canonical(path.has_filename() ? path : path.parent_path());
  const std::string name = is_zip(written) ? written.stem() : written.filename();
  const bool usable =
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
  if (!usable && options.on_note) options.on_note(say::kBadPackageName(quote(name)));
}

}  // namespace gabarito
