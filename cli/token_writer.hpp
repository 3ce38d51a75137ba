// Writes lines of tokens as text, as JSON or as tags.
#pragma once

#include <fmt/format.h>

#include <span>
#include <string_view>
#include <vector>

#include "hmmseg.h"

namespace hmmseg::cli {

enum class Format : uint8_t { kText, kJson, kTags };

class TokenWriter {
 public:
  explicit TokenWriter(Format format) : format_(format) {}

  // Adds the next part of a line: its text, and those of the result's tokens that index it.
  // Returns false if the text is not UTF-8.
  bool add(std::string_view text, std::span<const hmmseg_token> tokens,
           const hmmseg_result& result);
  void end_line();

  // Writes the output so far to standard output. Unless `all`, it stops after the last whole line.
  void flush(bool all);

 private:
  bool add_text(std::string_view text, std::span<const hmmseg_token> tokens);
  bool add_json(std::string_view text, std::span<const hmmseg_token> tokens,
                const hmmseg_result& result);
  bool add_tags(std::string_view text, std::span<const hmmseg_token> tokens);
  char* room(size_t size);
  const uint32_t* count_characters(std::string_view text, uint32_t wide);

  const Format format_;
  fmt::memory_buffer out_;
  std::vector<uint32_t> counts_;
  size_t line_start_ = 0;
  bool empty_line_ = true;
  uint64_t utf16_offset_ = 0;  // of the next part of the line
};

}  // namespace hmmseg::cli
