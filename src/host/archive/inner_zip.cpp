#include <utf8proc.h>

#include <memory>

#include "host/archive/archive.h"
#include "host/files/files.h"
#include "host/files/interruption.h"
#include "library/text/unicode.h"

namespace gabarito {

// The copy on disk lasts as long as one of its entries does.
std::vector<Entry> list_inner_zip(const Entry& zip) {
  throw_if_interrupted();
  const auto folder = std::make_shared<TemporaryFolder>();
  write_file(folder->path() / "inner.zip", zip.read());
  std::vector<Entry> entries = list_zip(folder->path() / "inner.zip");
  for (Entry& entry : entries) entry.read = [folder, read = entry.read] { return read(); };
  return composed(std::move(entries));
}

std::vector<Entry> composed(std::vector<Entry> entries) {
  for (Entry& entry : entries) {
    const std::string path = as_typed(entry.path);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> bytes(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(path.c_str())), std::free);
    if (!bytes) throw std::bad_alloc();
    entry.path = reinterpret_cast<const char*>(bytes.get());
  }
  return entries;
}

}  // namespace gabarito
