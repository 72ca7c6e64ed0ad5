#include "host/files/disk_cache.h"

#include <blake2.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <numeric>
#include <set>
#include <thread>

#include "gabarito/error.h"
#include "host/files/interruption.h"
#include "library/system/descriptor.h"
#include "library/system/memory.h"
#include "library/text/format.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kDigestBytes = 16;

// Another gabarito, machine or PATH may build and time a program differently.
const std::string& circumstances() {
  static const std::string text = [] {
    struct stat self {};
    utsname machine{};
    ::stat("/proc/self/exe", &self);
    ::uname(&machine);
    return formatted("{} {} {} {}", self.st_size, self.st_mtime, machine.nodename,
                     environment("PATH"));
  }();
  return text;
}

std::string digest_of(const std::vector<std::string_view>& pieces) {
  blake2b_state state;
  blake2b_init(&state, kDigestBytes);
  const auto add = [&](std::string_view bytes) {
    blake2b_update(&state, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  };
  for (const std::string_view piece : pieces) {
    add(formatted("\n{}:", piece.size()));
    add(piece);
  }
  std::array<std::uint8_t, kDigestBytes> digest{};
  blake2b_final(&state, digest.data(), digest.size());
  std::string key;
  for (const std::uint8_t byte : digest) key += formatted("{:02x}", byte);
  return key;
}

std::uint64_t bytes_in(const fs::path& path) {
  constexpr std::uint64_t kBlock = 4096;
  std::error_code gone;
  std::uint64_t bytes = kBlock + (fs::is_regular_file(path, gone) ? fs::file_size(path, gone) : 0);
  for (const fs::path& part : fs::directory_iterator(path, gone)) bytes += bytes_in(part);
  return bytes;
}

// A tool trusts what it finds in a shared folder, and a digest of 100 MB would take too long. So
// the files are flushed to the disk, and then a seal tells of their sizes and times.
std::string seal_for(const fs::path& folder) {
  std::set<std::string> lines;
  for (const auto& file : fs::directory_iterator(folder)) {
    if (!file.is_regular_file() || file.path().filename() == "seal") continue;
    lines.insert(formatted("{} {} {}\n", file.path().filename().string(), file.file_size(),
                           file.last_write_time().time_since_epoch().count()));
  }
  return std::accumulate(lines.begin(), lines.end(), std::string());
}

void seal(const fs::path& folder) {
  for (const fs::path& file : fs::directory_iterator(folder))
    ::fsync(Descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC)).number());
  write_file(folder / "seal", seal_for(folder));
}

bool is_sealed(const fs::path& folder) {
  return fs::exists(folder / "seal") && read_file(folder / "seal") == seal_for(folder);
}

// Whoever has the lock may have been suspended.
bool take_turn(const Descriptor& lock) {
  constexpr int kMostTries = 1500;
  for (int tries = 0; tries < kMostTries; ++tries) {
    if (::flock(lock.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
    throw_if_interrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

// Removes the results that have gone unused the longest, but none that a live run may need.
void trim(const fs::path& folder) {
  constexpr std::uint64_t kMostBytes = 1024 * kMegabyte;
  const auto recently = fs::file_time_type::clock::now() - std::chrono::hours(6);
  std::error_code gone;
  if (fs::last_write_time(folder / "trimmed", gone) > recently) return;
  write_file(folder / "trimmed", "");
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  for (const auto& file : fs::directory_iterator(folder))
    files.emplace_back(file.last_write_time(gone), file);
  std::ranges::sort(files, std::greater{});
  for (std::uint64_t bytes = 0; const auto& [used, file] : files) {
    bytes += bytes_in(file);
    if (bytes > kMostBytes && used < recently) fs::remove_all(file, gone);
  }
}

}  // namespace

DiskCache::~DiskCache() {
  try {
    if (has_grown_) trim(folder_);
  } catch (const std::exception&) {  // the next run trims it
  }
}

fs::path DiskCache::usual_folder() {
  fs::path folder = environment("XDG_CACHE_HOME");
  if (!folder.is_absolute()) folder = fs::path(environment("HOME")) / ".cache";
  return folder.is_absolute() ? folder / "gabarito/parts" : "/dev/null/none";
}

std::optional<fs::path> DiskCache::shared_folder(std::string_view recipe,
                                                 const MakeDraft& make) try {
  const fs::path all = usual_folder().parent_path() / "shared";
  const fs::path folder = all / digest_of({recipe});
  if (!is_sealed(folder)) {
    fs::create_directories(all);
    const fs::path turn = fs::path(folder) += ".lock";
    const Descriptor lock(::open(turn.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0644));
    if (!take_turn(lock)) return std::nullopt;
    if (!is_sealed(folder)) {
      fs::remove_all(folder);
      publish_file(folder, false, make);
      seal(folder);
    }
    trim(all);
  }
  fs::last_write_time(folder, fs::file_time_type::clock::now());
  return fs::canonical(folder);
} catch (const fs::filesystem_error&) {
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

std::string DiskCache::key_of(const std::vector<std::string_view>& pieces) const {
  return digest_of({circumstances(), digest_of(pieces)});
}

// A file ends with a digest of its key and its bytes, which tells a damaged one.
std::optional<std::string> DiskCache::find(const std::string& key) const {
  std::error_code missing;
  const bool is_spare = spare_ && fs::exists(spare_->path() / key, missing);
  const fs::path file = (is_spare ? spare_->path() : folder_) / key;
  if (!fs::is_regular_file(file, missing)) return std::nullopt;
  try {
    std::string bytes = read_file(file);
    const std::size_t size = bytes.size() - std::min(bytes.size(), 2 * kDigestBytes);
    if (bytes.substr(size) != key_of({key, std::string_view(bytes).substr(0, size)}))
      return std::nullopt;
    fs::last_write_time(file, fs::file_time_type::clock::now(), missing);
    bytes.resize(size);
    return bytes;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void DiskCache::keep(const std::string& key, std::string_view bytes) {
  try {
    if (fs::create_directories(folder_)) fs::permissions(folder_, fs::perms::owner_all);
    write_in(folder_, key, bytes);
    has_grown_ = true;
  } catch (const std::exception&) {
    if (!spare_) spare_.emplace();
    write_in(spare_->path(), key, bytes);
  }
}

void DiskCache::write_in(const fs::path& folder, const std::string& key,
                         std::string_view bytes) const {
  const fs::path draft = folder / formatted("draft-{}", ::getpid());
  write_file(draft, std::string(bytes) + key_of({key, bytes}));
  fs::rename(draft, folder / key);
}

}  // namespace gabarito
