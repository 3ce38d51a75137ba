#include "token_writer.hpp"

#include <unicode/uchar.h>
#include <unicode/ustring.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <system_error>
#include <utility>

namespace hmmseg::cli {
namespace {

// Most tokens are copied this many bytes at once, whatever their length.
constexpr size_t kCopy = 32;

bool is_utf8(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return !U8_IS_TRAIL(c); });
}

size_t utf16_length(std::string_view text) {
  return count_characters(text) +
         std::ranges::count_if(text, [](char c) { return static_cast<uint8_t>(c) >= 0xF0; });
}

// Writes the punctuation of what lies between tokens. Bytes that are not UTF-8 are never part of a
// token, so they are all found here, and give null.
char* write_gap(std::string_view gap, char* out) {
  for (size_t i = 0; i < gap.size();) {
    const size_t start = i;
    UChar32 code = 0;
    U8_NEXT(gap.data(), i, gap.size(), code);
    if (code < 0) {
      return nullptr;
    }
    // Full-width forms are classed as their ASCII twins.
    const UChar32 narrow = code > 0xFF00 && code < 0xFF5F ? code - 0xFEE0 : code;
    if (code > ' ' && (narrow < 0x80 ? std::ispunct(narrow) : u_ispunct(code)) != 0) {
      *out++ = ' ';
      out += gap.copy(out, i - start, start);
    }
  }
  return out;
}

}  // namespace

bool TokenWriter::add(std::string_view text, std::span<const hmmseg_token> tokens,
                      const hmmseg_result& result) {
  if (format_ == Format::kText) {
    return add_text(text, tokens);
  }
  if (!is_utf8(text)) {
    return false;
  }
  if (format_ == Format::kJson) {
    add_json(text, tokens, result);
  } else {
    add_tags(text, tokens);
  }
  return true;
}

// Each token is written after a space, and then the first space of a line is taken out.
bool TokenWriter::add_text(std::string_view text, std::span<const hmmseg_token> tokens) {
  size_t room = 2 * text.size() + tokens.size() + kCopy;
  out_.reserve(out_.size() + room);
  char* out = out_.end();
  const size_t first = out_.size();
  size_t done = 0;
  for (const hmmseg_token& token : tokens) {
    const size_t start = token.start_offset;
    const size_t length = token.end_offset - start;
    if (start != done) [[unlikely]] {
      if (start > done) {
        out = write_gap(text.substr(done, start - done), out);
        if (out == nullptr) {
          return false;
        }
      } else if ((token.flags & HMMSEG_FLAG_STACKED) != 0) {
        out_.resize(out - out_.data());
        out_.reserve(first + (room += length));
        out = std::copy_n(&text[start], length, std::fill_n(out_.end(), 1, ' '));
        continue;
      } else if (token.end_offset <= done) {
        continue;  // the same character again, as it expands to several units
      }
    }
    *out++ = ' ';
    if (length <= kCopy && start + kCopy <= text.size()) [[likely]] {
      std::memcpy(out, &text[start], kCopy);
    } else {
      std::memcpy(out, &text[start], length);
    }
    out += length;
    done = token.end_offset;
  }
  out = write_gap(text.substr(done), out);
  if (out == nullptr) {
    return false;
  }
  char* const begin = out_.data() + first;
  if (out != begin && std::exchange(empty_line_, false)) {
    out = std::copy(begin + 1, out, begin);
  }
  out_.resize(out - out_.data());
  return true;
}

void TokenWriter::add_json(std::string_view text, std::span<const hmmseg_token> tokens,
                           const hmmseg_result& result) {
  const auto append = [&](std::string_view piece) { out_.append(piece); };
  const auto field = [&](std::string_view name, uint64_t value) {
    const fmt::format_int digits(value);
    append(name);
    append({digits.data(), digits.size()});
  };
  size_t done = 0;
  for (const hmmseg_token& token : tokens) {
    utf16_offset_ += utf16_length(text.substr(done, token.start_offset - done));
    done = token.start_offset;
    append(std::exchange(empty_line_, false) ? R"({"tokens":[{"token":")" : R"(,{"token":")");
    // A term holds no control character.
    for (const char c : std::string_view(static_cast<const char*>(result.terms) + token.term_offset,
                                         token.term_length)) {
      if (c == '"' || c == '\\') {
        out_.push_back('\\');
      }
      out_.push_back(c);
    }
    field(R"(","start_offset":)", utf16_offset_);
    field(R"(,"end_offset":)",
          utf16_offset_ + utf16_length(text.substr(done, token.end_offset - done)));
    append(R"(,"type":")");
    append(hmmseg_token_type_name(token.type));
    field(R"(","position":)", result.position_base + token.position);
    out_.push_back('}');
  }
  utf16_offset_ += utf16_length(text.substr(done));
}

void TokenWriter::add_tags(std::string_view text, std::span<const hmmseg_token> tokens) {
  for (const hmmseg_token& token : tokens) {
    const size_t length =
        count_characters(text.substr(token.start_offset, token.end_offset - token.start_offset));
    for (size_t i = 0; i < length; ++i) {
      out_.push_back(length == 1 ? 'S' : i == 0 ? 'B' : i + 1 == length ? 'E' : 'M');
    }
  }
}

void TokenWriter::end_line() {
  if (format_ == Format::kJson) {
    out_.append(std::string_view(empty_line_ ? R"({"tokens":[]})" : "]}"));
  }
  out_.push_back('\n');
  line_start_ = out_.size();
  empty_line_ = true;
  utf16_offset_ = 0;
}

void TokenWriter::flush(bool all) {
  for (std::string_view rest(out_.data(), all ? out_.size() : line_start_); !rest.empty();) {
    const ssize_t count = write(STDOUT_FILENO, rest.data(), rest.size());
    if (count < 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
    rest.remove_prefix(count);
  }
  out_.clear();
  line_start_ = 0;
}

}  // namespace hmmseg::cli
