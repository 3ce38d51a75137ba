// A file or standard input as a stream of UTF-8, in blocks of whole lines.
#pragma once

#include <unicode/ucnv.h>

#include <array>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hmmseg::cli {

// The length of the first line of `text` with its LF, CRLF or CR, or 0 if it has no end.
size_t line_length(std::string_view text);

class TextInput {
 public:
  static constexpr size_t kBlock = size_t{1} << 17;

  // The path "-" is standard input.
  TextInput(const std::string& path, const std::string& encoding);

  // Gives the lines that are ready, each with its end, or else kBlock bytes or more of a longer
  // line. It is empty at the end of the input. The text is not validated; where another encoding
  // cannot be converted, the input ends with a byte that is not UTF-8.
  std::string_view read(std::vector<char>& buffer);

  const std::string& name() const { return name_; }

 private:
  size_t read_bytes(char* out, size_t room);
  size_t convert(char* out, size_t room);

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::string rest_;  // after the last whole line
  bool at_start_ = true;
  bool after_cr_ = false;
  bool inside_line_ = false;
  bool ended_ = false;

  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::vector<char> raw_;
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();
};

}  // namespace hmmseg::cli
