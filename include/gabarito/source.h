#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

namespace gabarito {

// Where the bytes of an input come from. A source serves one call of a solver or reader.
class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  // Takes the next bytes, at least one unless the input has ended, and returns how many.
  virtual std::size_t read(std::span<char> buffer) = 0;

  // Optional; lets several threads read at once. Copies the bytes that lie `offset` beyond the
  // next one without taking them, and fills the buffer unless the input ends first.
  virtual std::optional<std::size_t> peek(std::uint64_t /*offset*/,
                                          std::span<char> /*buffer*/) const {
    return std::nullopt;
  }
};

// Text in memory, which must outlive the source.
class TextSource : public Source {
 public:
  explicit TextSource(std::string_view text) : text_(text) {}

  std::size_t read(std::span<char> buffer) override;
  std::optional<std::size_t> peek(std::uint64_t offset, std::span<char> buffer) const override;

 private:
  std::string_view text_;
};

// A file, pipe or terminal.
class FileSource : public Source {
 public:
  // Throws UsageError if the path cannot be opened or is a directory.
  explicit FileSource(const std::filesystem::path& path);
  // Borrows an open descriptor: 0 is standard input.
  explicit FileSource(int descriptor);
  ~FileSource() override;

  std::size_t read(std::span<char> buffer) override;
  std::optional<std::size_t> peek(std::uint64_t offset, std::span<char> buffer) const override;

 private:
  int descriptor_;
  bool owned_ = false;
  std::optional<std::uint64_t> offset_;  // of the next byte, in a regular file
};

}  // namespace gabarito
