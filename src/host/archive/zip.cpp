#include <sys/stat.h>
#include <unzip.h>

#include <algorithm>
#include <fstream>
#include <memory>

#include "gabarito/error.h"
#include "host/archive/archive.h"
#include "host/archive/phrases.h"
#include "problem/given/pairing.h"
#include "problem/given/phrases.h"
#include "problem/given/zip_name.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

auto open_zip(const fs::path& path) {
  const auto close = [](void* zip) { unzClose(zip); };
  std::unique_ptr<void, decltype(close)> zip(fs::is_regular_file(path) ? unzOpen64(path.c_str())
                                                                       : nullptr);
  if (!zip) throw UsageError(say::kNotAZip());
  return zip;
}

std::uint64_t little_endian(std::string_view bytes, std::size_t start, std::size_t size) {
  std::uint64_t number = 0;
  for (std::size_t i = std::min(start + size, bytes.size()); i > start; --i)
    number = number << 8U | static_cast<unsigned char>(bytes[i - 1]);
  return number;
}

// Zeros stand for what lies past the end.
std::string bytes_at(const fs::path& path, std::uint64_t start, std::size_t size) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(size, '\0');
  file.seekg(std::streamoff(start)).read(bytes.data(), std::streamsize(size));
  return bytes;
}

std::string inflated(std::string packed, std::size_t most) {
  std::string bytes(most, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_in = uInt(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_out = uInt(most)};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  inflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  return bytes;
}

// Where a file's bytes are. minizip 1.1 misses the numbers that zip64 moves to an extra field, so
// it only walks the directory. The offsets are those of the format's APPNOTE, 4.3 and 4.5.3.
struct Packed {
  Packed(const fs::path& path, std::uint64_t record_start, const unz_file_info64& file)
      : size(file.uncompressed_size),
        packed_size(file.compressed_size),
        is_deflated(file.compression_method == Z_DEFLATED),
        checksum(file.crc) {
    const std::size_t extras = 46 + file.size_filename;
    const std::string record = bytes_at(path, record_start, extras + file.size_file_extra);
    header_start = little_endian(record, 42, 4);
    std::size_t field = extras;
    while (field < record.size() && little_endian(record, field, 2) != 1)
      field += 4 + little_endian(record, field + 2, 2);
    field += 4;
    for (const auto& [number, place] :
         {std::pair{&size, 24}, {&packed_size, 20}, {&header_start, 42}}) {
      if (little_endian(record, place, 4) != UINT32_MAX || field + 8 > record.size()) continue;
      *number = little_endian(record, field, 8);
      field += 8;
    }
  }

  // No more than `size` bytes are ever inflated, and the checksum then gives a false size away.
  std::string read(const fs::path& path, const std::string& name) const {
    if (packed_size > fs::file_size(path)) refuse(name, say::kWrongSize());
    const std::string header = bytes_at(path, header_start, 30);
    std::string bytes = bytes_at(
        path, header_start + 30 + little_endian(header, 26, 2) + little_endian(header, 28, 2),
        packed_size);
    if (is_deflated) bytes = inflated(std::move(bytes), size);
    if (bytes.size() != size ||
        crc32_z(0, reinterpret_cast<Bytef*>(bytes.data()), size) != checksum)
      refuse(name, say::kWrongSize());
    return bytes;
  }

  std::uint64_t size;
  std::uint64_t packed_size;
  std::uint64_t header_start = 0;
  bool is_deflated;
  uLong checksum;
};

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
    name = name_in_zip(name.substr(0, file.size_filename));
    if (name.ends_with('/') || name.ends_with('\\')) continue;

    const Packed packed(path, place.pos_in_zip_directory, file);
    check_extent(0, bytes += std::min(packed.size, kLargestArchive + 1));
    Entry entry{name, packed.size, [=] { return packed.read(path, name); },
                S_ISLNK(file.external_fa >> 16U)};
    if (file.compression_method != 0 && file.compression_method != Z_DEFLATED)
      entry.fault = say::kOddCompression();
    if ((file.flag & 1U) != 0) entry.fault = say::kEncrypted();
    entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace gabarito
