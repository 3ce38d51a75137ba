// Whole files in and out. Paths are UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace hmmseg {

// The most that read_file takes, so that a wrong path such as /dev/zero is refused.
inline constexpr size_t kMaxFileSize = size_t{1} << 30;

std::string read_file(const std::string& path);

// Replaces `path` whole or not at all.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace hmmseg
