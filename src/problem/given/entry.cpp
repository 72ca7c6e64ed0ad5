#include "problem/given/entry.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <tuple>

#include "gabarito/error.h"
#include "library/text/search.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace {

// None if it leaves the archive. Zips made on Windows may have backslashes.
std::optional<std::string> resolved(std::string_view folder, std::string_view path) {
  if (path.find_first_of("/\\") == 0 || path.find(":/") == 1 || path.find(":\\") == 1)
    return std::nullopt;
  std::vector<std::string_view> parts = split(folder, "/");
  for (const std::string_view part : split(path, "/\\")) {
    if (part == "..") {
      if (parts.empty()) return std::nullopt;
      parts.pop_back();
    } else if (part != ".") {
      parts.push_back(part);
    }
  }
  return joined(parts, "/");
}

void follow(Entry& link, const std::map<std::string_view, const Entry*>& entries) {
  constexpr int kMostHops = 8;
  constexpr std::size_t kLongestTarget = 4096;
  const Entry* at = &link;
  for (int hop = 0; hop < kMostHops && at->is_link && !at->fault && at->size <= kLongestTarget;
       ++hop) {
    const auto target = resolved(folder_of(at->path), at->read());
    if (!target) link.fault = say::kLinkLeaves();
    if (!target || !entries.contains(*target)) break;
    at = entries.at(*target);
  }
  if (!at->is_link) {
    std::tie(link.size, link.read, link.is_link, link.fault) =
        std::tuple(at->size, at->read, false, at->fault);
  } else if (!link.fault) {
    link.fault = say::kLinkToNoFile();
  }
}

// A whole number without its leading zeros, or else one byte.
std::string_view take_piece(std::string_view& text) {
  const std::size_t size =
      std::clamp<std::size_t>(text.find_first_not_of("0123456789"), 1, text.size());
  std::string_view piece = text.substr(0, size);
  text.remove_prefix(size);
  piece.remove_prefix(std::min(piece.find_first_not_of('0'), size - 1));
  return piece;
}

}  // namespace

void check_extent(std::size_t entries, std::uint64_t bytes) {
  if (entries > kMostEntries) throw UsageError(say::kTooManyFiles(kMostEntries));
  if (bytes > kLargestArchive) throw UsageError(say::kTooManyBytes(megabytes(kLargestArchive)));
}

std::vector<Entry> tidied(std::vector<Entry> entries) {
  check_extent(entries.size(), 0);
  std::map<std::string_view, const Entry*> by_path;
  for (Entry& entry : entries) {
    const auto path = resolved("", entry.path);
    if (path && !path->empty()) {
      entry.path = *path;
      by_path[entry.path] = &entry;
    } else {
      entry.fault = say::kPathLeaves();
    }
  }
  for (Entry& entry : entries) {
    if (entry.is_link) follow(entry, by_path);
  }
  std::ranges::stable_sort(entries, {}, &Entry::path);  // for those that differ in zeros alone
  std::ranges::stable_sort(entries, naturally_before, &Entry::path);
  return entries;
}

bool is_clutter(std::string_view path) {
  return std::ranges::any_of(split(path, "/"), [](std::string_view part) {
    return part.starts_with('.') || part == "__MACOSX" || part == "Thumbs.db" ||
           part == "desktop.ini";
  });
}

bool naturally_before(std::string_view left, std::string_view right) {
  const auto rank = [](std::string_view piece) {
    const bool number = std::isdigit(static_cast<unsigned char>(piece[0])) != 0;
    return std::tuple(number ? "0" : piece, piece.size(), piece);
  };
  while (!left.empty() && !right.empty()) {
    const auto ours = rank(take_piece(left));
    const auto theirs = rank(take_piece(right));
    if (ours != theirs) return ours < theirs;
  }
  return left.size() < right.size();
}

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stem_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name.substr(0, name.rfind('.'));
}

std::string common_folder(const std::vector<std::string_view>& paths) {
  std::string_view common = paths.empty() ? "" : paths.front();
  for (const std::string_view path : paths) {
    common = folder_of({common.begin(), std::ranges::mismatch(common, path).in1});
  }
  return std::string(common);
}

}  // namespace gabarito
