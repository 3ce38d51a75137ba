// Pinyin queries in, phrases or tokens out. It holds scratch space, for one thread at a time.
#pragma once

#include "pinyin/graph.hpp"
#include "pinyin/phrases.hpp"
#include "token/tokenizer.hpp"

namespace hmmseg::pinyin {

inline constexpr size_t kMaxQueryLength = size_t{1} << 20;

// The functions are those of hmmseg_pinyin, and their results last as long.
class Finder {
 public:
  Finder(const Model& model, Options options);

  std::span<const Phrase> parse(std::string_view query, PhraseOptions options);
  Result<char> expand(std::string_view pattern, bool indexed_initials);
  template <class Char>
  Result<Char> tokenize(Text<Char> query);
  void set_limits(GraphLimits limits) { limits_ = limits; }
  std::string_view initials(std::string_view term);

 private:
  template <class Char>
  std::vector<Unit> units_of(Text<Char> query);
  template <class Char>
  std::basic_string<Char>& terms() {
    return std::get<std::basic_string<Char>>(terms_);
  }
  template <class Char>
  void add(Token token, Text<Char> term);
  void add_sound(Token token, Sound sound, bool indexed_initials);

  Tokenizer tokenizer_;
  Speller speller_;
  GraphLimits limits_;
  std::vector<Phrase> phrases_;
  std::vector<Token> tokens_;
  std::tuple<std::string, std::u16string> terms_;
  std::string initials_;
};

}  // namespace hmmseg::pinyin
