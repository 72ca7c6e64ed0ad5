#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace gabarito {

// An absolute path, found as a shell would find it.
std::optional<std::filesystem::path> find_executable(const std::string& name);

// The size of a native program's static variables; 0 for a script.
std::uint64_t static_bytes(const std::filesystem::path& executable);

}  // namespace gabarito
