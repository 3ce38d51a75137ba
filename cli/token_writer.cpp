#include "token_writer.hpp"

#include <fmt/compile.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstring>
#include <system_error>
#include <utility>

// The length of the next token is as good as random, so these loops avoid branching on it.
namespace hmmseg::cli {
namespace {

// Most tokens are copied this many bytes at once, whatever their length.
constexpr size_t kCopy = 32;
// More than a token takes as JSON, without its term.
constexpr size_t kJsonFields = 160;

bool is_punctuation(UChar32 code) {
  // Full-width forms are classed as their ASCII twins.
  const UChar32 narrow = code > 0xFF00 && code < 0xFF5F ? code - 0xFEE0 : code;
  return (narrow < 0x80 ? std::ispunct(narrow) : u_ispunct(code)) != 0;
}

// Calls on_token(token, done) for each token, where `done` is the offset that the earlier ones
// reached, and on_gap(code, bytes) for the characters between them, though not for every space.
// Bytes that are not UTF-8 are never part of a token, so they are all found here, and give false.
template <class OnToken, class OnGap>
bool walk(std::string_view text, std::span<const hmmseg_token> tokens, OnToken on_token,
          OnGap on_gap) {
  size_t done = 0;
  const auto cross_gap = [&](size_t end) {
    while (done < end) {
      const size_t start = done;
      UChar32 code = 0;
      U8_NEXT(text.data(), done, end, code);
      if (code < 0) {
        return false;
      }
      on_gap(code, std::string_view(&text[start], done - start));
    }
    return true;
  };
  for (const hmmseg_token token : tokens) {
    const size_t start = token.start_offset;
    const bool space = text[std::min(done, start)] == ' ';
    if (start > done + static_cast<size_t>(space) && !cross_gap(start)) [[unlikely]] {
      return false;
    }
    on_token(token, done);
    const size_t unit_mask = static_cast<size_t>((token.flags & HMMSEG_FLAG_STACKED) != 0) - 1;
    done = std::max(done, start + ((token.end_offset - start) & unit_mask));
  }
  return cross_gap(text.size());
}

void ignore_gap(UChar32 /*code*/, std::string_view /*bytes*/) {}

size_t written_length(std::span<const hmmseg_token> tokens) {
  size_t length = 0;
  for (const hmmseg_token& token : tokens) {
    length += token.end_offset - token.start_offset;
  }
  return length;
}

}  // namespace

bool TokenWriter::add(std::string_view text, std::span<const hmmseg_token> tokens,
                      const hmmseg_result& result) {
  switch (format_) {
    case Format::kText:
      return add_text(text, tokens);
    case Format::kJson:
      return add_json(text, tokens, result);
    default:
      return add_tags(text, tokens);
  }
}

char* TokenWriter::room(size_t size) {
  out_.reserve(out_.size() + size);
  return out_.end();
}

// For each offset into the text, the characters before it. One past U+FFFF counts as `wide`.
const uint32_t* TokenWriter::count_characters(std::string_view text, uint32_t wide) {
  counts_.resize(std::max(counts_.size(), text.size() + 1));
  const std::array<uint32_t, 16> by_high_bits = {1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, wide};
  uint32_t* next = counts_.data();
  uint32_t count = 0;
#pragma GCC unroll 4
  for (const char byte : text) {
    *++next = count += by_high_bits[static_cast<uint8_t>(byte) >> 4];
  }
  return counts_.data();
}

bool TokenWriter::add_text(std::string_view text, std::span<const hmmseg_token> tokens) {
  char* out = room(2 * text.size() + written_length(tokens) + tokens.size() + kCopy + 1);
  size_t space = empty_line_ ? 0 : 1;
  const auto separate = [&] {
    *out = ' ';
    out += std::exchange(space, 1);
  };
  const auto on_token = [&](const hmmseg_token& token, size_t done) {
    const size_t start = token.start_offset;
    const size_t length = token.end_offset - start;
    const size_t stacked = token.flags & HMMSEG_FLAG_STACKED;
    if (token.end_offset + stacked * text.size() <= done) [[unlikely]] {
      return;  // the same character again, as it expands to several units
    }
    separate();
    if (length <= kCopy && start + kCopy <= text.size()) [[likely]] {
      std::memcpy(out, &text[start], kCopy);
    } else {
      std::memcpy(out, &text[start], length);
    }
    out += length;
  };
  const bool valid = walk(text, tokens, on_token, [&](UChar32 code, std::string_view bytes) {
    if (is_punctuation(code)) {
      separate();
      for (const char byte : bytes) {
        *out++ = byte;
      }
    }
  });
  empty_line_ = space == 0;
  out_.resize(out - out_.data());
  return valid;
}

bool TokenWriter::add_json(std::string_view text, std::span<const hmmseg_token> tokens,
                           const hmmseg_result& result) {
  const uint32_t* const offsets = count_characters(text, 2);
  const auto on_token = [&](const hmmseg_token& token, size_t /*done*/) {
    const std::string_view term(static_cast<const char*>(result.terms) + token.term_offset,
                                token.term_length);
    char* out = room(kJsonFields + 2 * term.size());
    out = std::exchange(empty_line_, false)
              ? fmt::format_to(out, FMT_COMPILE(R"({{"tokens":[{{"token":")"))
              : fmt::format_to(out, FMT_COMPILE(R"(,{{"token":")"));
    // A term holds no control character.
    for (const char c : term) {
      if (c == '"' || c == '\\') {
        *out++ = '\\';
      }
      *out++ = c;
    }
    out = fmt::format_to(
        out, FMT_COMPILE(R"(","start_offset":{},"end_offset":{},"type":"{}","position":{}}})"),
        utf16_offset_ + offsets[token.start_offset], utf16_offset_ + offsets[token.end_offset],
        std::string_view(hmmseg_token_type_name(token.type)),
        result.position_base + token.position);
    out_.resize(out - out_.data());
  };
  const bool valid = walk(text, tokens, on_token, ignore_gap);
  utf16_offset_ += offsets[text.size()];
  return valid;
}

bool TokenWriter::add_tags(std::string_view text, std::span<const hmmseg_token> tokens) {
  const uint32_t* const counts = count_characters(text, 1);
  char* out = room(written_length(tokens) + kCopy);
  const auto on_token = [&](const hmmseg_token& token, size_t /*done*/) {
    const size_t length = counts[token.end_offset] - counts[token.start_offset];
    std::memset(out, 'M', kCopy);
    if (length > kCopy) [[unlikely]] {
      std::memset(out, 'M', length);
    }
    *out = 'B';
    out += length;
    out[-1] = length == 1 ? 'S' : 'E';
  };
  const bool valid = walk(text, tokens, on_token, ignore_gap);
  out_.resize(out - out_.data());
  return valid;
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
