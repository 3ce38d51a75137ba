#include "base/lines.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "base/error.hpp"
#include "base/file.hpp"

namespace hmmseg {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Steps `at` over one character, which is negative if it is ill-formed.
inline UChar32 next_code(std::string_view text, size_t& at) {
  UChar32 code = 0;
  U8_NEXT(text.data(), at, text.size(), code);
  return code;
}

// The range test spares Han text the call.
inline bool is_space(UChar32 code) {
  if (code < 0x80) {
    return code == ' ' || (code >= '\t' && code <= '\r');
  }
  return code <= 0x3000 && u_isUWhiteSpace(code);
}

[[noreturn]] void fail_encoding(std::string_view text, std::string_view name, size_t number,
                                bool nul) {
  const char* cause = "the text is not UTF-8 (is it GBK or Big5?)";
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    cause = "the text is UTF-16";
  } else if (nul) {
    cause = "the text holds a NUL byte (is it UTF-16, or not text?)";
  }
  fail(Status::kFormat, "{}:{}: {}; save it as UTF-8", name, number, cause);
}

}  // namespace

void for_each_line(std::string_view text, std::string_view name,
                   const std::function<void(std::string_view line, size_t number)>& take) {
  if (text.size() > kMaxFileSize) {
    fail(Status::kLimit, "{} is larger than {} bytes", name, kMaxFileSize);
  }
  size_t at = 0;
  for (size_t number = 1; at < text.size(); ++number) {
    // Files that were joined have a mark on later lines too.
    while (text.substr(at).starts_with(kByteOrderMark)) {
      at += kByteOrderMark.size();
    }
    const size_t start = at;
    while (at < text.size() && text[at] != '\n' && text[at] != '\r') {
      if (const UChar32 code = next_code(text, at); code <= 0) {
        fail_encoding(text, name, number, code == 0);
      }
    }
    take(text.substr(start, at - start), number);
    at += text.substr(at).starts_with("\r\n") ? 2 : 1;
  }
}

void split_fields(std::string_view line, std::vector<std::string_view>& fields) {
  fields.clear();
  size_t start = 0;
  for (size_t at = 0; at < line.size();) {
    const size_t end = at;
    if (is_space(next_code(line, at))) {
      if (end > start) {
        fields.emplace_back(line.data() + start, end - start);
      }
      start = at;
    }
  }
  if (start < line.size()) {
    fields.push_back(line.substr(start));
  }
}

}  // namespace hmmseg
