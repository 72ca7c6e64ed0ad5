#include <sys/stat.h>
#include <unzip.h>
#include <utf8.h>

#include <algorithm>
#include <memory>

#include "archive/archive.h"
#include "archive/phrases.h"
#include "gabarito/error.h"
#include "given/pairing.h"
#include "given/phrases.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

// Opened anew for each read, since the processes that read it would share one offset.
auto open_zip(const fs::path& path) {
  const auto close = [](void* zip) { unzClose(zip); };
  std::unique_ptr<void, decltype(close)> zip(fs::is_regular_file(path) ? unzOpen64(path.c_str())
                                                                       : nullptr);
  if (!zip) throw UsageError(say::kNotAZip());
  return zip;
}

// Windows writes names in its DOS code page, which in Brazil is 850. The accented letters of 437
// are at the same places.
std::string decoded(const std::string& name) {
  constexpr std::u16string_view kUpperHalf =
      u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ"
      u"áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
      u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀"
      u"ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
  if (utf8::is_valid(name.begin(), name.end())) return name;
  std::string text;
  for (const unsigned char byte : name) {
    utf8::append(byte < 128 ? byte : kUpperHalf[byte - 128], std::back_inserter(text));
  }
  return text;
}

// No more than `size` bytes are ever inflated, and the checksum then gives a false size away.
std::string inflate(const fs::path& path, unz64_file_pos place, const std::string& name,
                    std::uint64_t size) {
  const auto zip = open_zip(path);
  std::string bytes(size, '\0');
  if (unzGoToFilePos64(zip.get(), &place) != UNZ_OK || unzOpenCurrentFile(zip.get()) != UNZ_OK ||
      unzReadCurrentFile(zip.get(), bytes.data(), size) != int(size) ||
      unzCloseCurrentFile(zip.get()) != UNZ_OK) {
    refuse(name, say::kWrongSize());
  }
  return bytes;
}

}  // namespace

std::vector<Entry> list_zip(const fs::path& path) {
  const auto require = [](int status) {
    if (status != UNZ_OK) throw UsageError(say::kNotAZip());
  };
  const auto zip = open_zip(path);
  unz_global_info64 whole{};
  require(unzGetGlobalInfo64(zip.get(), &whole));
  check_extent(whole.number_entry, 0);

  std::vector<Entry> entries;
  std::uint64_t bytes = 0;
  for (std::uint64_t i = 0; i < whole.number_entry; ++i) {
    require(i == 0 ? unzGoToFirstFile(zip.get()) : unzGoToNextFile(zip.get()));
    constexpr std::size_t kLongestName = 1024;
    std::string name(kLongestName, '\0');
    unz_file_info64 file{};
    unz64_file_pos place{};
    require(unzGetCurrentFileInfo64(zip.get(), &file, name.data(), name.size(), nullptr, 0, nullptr,
                                    0));
    require(unzGetFilePos64(zip.get(), &place));
    name = decoded(name.substr(0, file.size_filename));
    if (name.ends_with('/') || name.ends_with('\\')) continue;

    const std::uint64_t size = file.uncompressed_size;
    check_extent(0, bytes += std::min(size, kLargestArchive + 1));
    Entry entry{name, size, [=] { return inflate(path, place, name, size); },
                S_ISLNK(file.external_fa >> 16U)};
    if (file.compression_method != 0 && file.compression_method != Z_DEFLATED)
      entry.fault = say::kOddCompression();
    if ((file.flag & 1U) != 0) entry.fault = say::kEncrypted();
    entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace gabarito
