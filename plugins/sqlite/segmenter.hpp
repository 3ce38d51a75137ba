// The C ABI's models and tokenizers, owned, with failures as exceptions. SQLite is not used.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hmmseg.h"
#include "settings.hpp"

namespace hmmseg::sqlite {

// What the files of some settings amount to. As constructed, it is the built-in model.
struct Resources {
  std::shared_ptr<hmmseg_model> model;
  std::vector<std::string> stop_lists;

  // Takes in the contents of a file.
  void add(const Setting& file, std::string_view data);
};

// Offsets count bytes.
struct Token {
  std::string_view term;
  size_t start;
  size_t end;
  size_t position;
  int type;
  bool stacked;
};

// Calls `take` with each token in turn, until it returns false, and tells whether it never did.
template <class Take>
bool for_each_token(const hmmseg_result& result, const Take& take) {
  const auto* terms = static_cast<const char*>(result.terms);
  for (const hmmseg_token& token : std::span(result.tokens, result.token_count)) {
    if (!take(Token{{terms + token.term_offset, token.term_length},
                    static_cast<size_t>(result.offset_base + token.start_offset),
                    static_cast<size_t>(result.offset_base + token.end_offset),
                    static_cast<size_t>(result.position_base + token.position),
                    token.type,
                    (token.flags & HMMSEG_FLAG_STACKED) != 0})) {
      return false;
    }
  }
  return true;
}

class Segmenter {
 public:
  Segmenter(const Resources& resources, const Settings& settings, const std::string& mode);

  // As for_each_token. `take` may not use this segmenter.
  template <class Take>
  void cut(std::string_view text, const Take& take) {
    hmmseg_tokenizer_reset(tokenizer_.get());
    size_t done = 0;
    while (done < text.size() && for_each_token(cut_piece(text, done), take)) {
      done += kPiece;
    }
  }

  // The result lasts until the next call.
  std::string_view fold(std::string_view text);

  uint64_t fingerprint() const { return hmmseg_tokenizer_fingerprint(tokenizer_.get()); }

 private:
  // Longer texts go as a stream, so that memory does not grow with them.
  static constexpr size_t kPiece = size_t{1} << 16;

  hmmseg_result cut_piece(std::string_view text, size_t start);

  std::unique_ptr<hmmseg_tokenizer, decltype(&hmmseg_tokenizer_free)> tokenizer_;
};

// Each result lasts until the next call of its function in hmmseg.h.
class Pinyin {
 public:
  Pinyin(const Resources& resources, const Settings& settings);

  std::span<const hmmseg_pinyin_phrase> parse(std::string_view text, uint32_t flags);

  hmmseg_result expand(std::string_view pattern, uint32_t flags);

  // The terms to stack on a unit, end to end.
  std::string_view initials(std::string_view term);
  static constexpr size_t kInitialSize = 2;

 private:
  std::unique_ptr<hmmseg_pinyin, decltype(&hmmseg_pinyin_free)> pinyin_;
};

// The segmenters for some settings, each made when it is first asked for.
class Segmenters {
 public:
  Segmenters(Settings settings, Resources resources)
      : settings_(std::move(settings)), resources_(std::move(resources)) {}

  const Settings& settings() const { return settings_; }

  Segmenter& in_mode(const std::string& mode) {
    return by_mode_.try_emplace(mode, resources_, settings_, mode).first->second;
  }

  Pinyin& pinyin() { return pinyin_ ? *pinyin_ : pinyin_.emplace(resources_, settings_); }

 private:
  Settings settings_;
  Resources resources_;
  std::optional<Pinyin> pinyin_;
  std::map<std::string, Segmenter> by_mode_;
};

}  // namespace hmmseg::sqlite
