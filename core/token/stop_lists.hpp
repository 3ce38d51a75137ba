// The two passes that only some options ask for: changed stop punctuation, and stop words.
#pragma once

#include <unordered_set>

#include "text/scanner.hpp"
#include "token/options.hpp"
#include "token/token.hpp"

namespace hmmseg {

// Makes marks punctuation or symbols, as the options say.
template <class Char>
[[gnu::noinline]] void apply_stop_punctuation(const Options& options, const Scanner<Char>& scanner,
                                              Atoms& atoms) {
  for (size_t i = 0; i < atoms.size; ++i) {
    const Kind kind = atoms.kind(i);
    if (kind < kEmoji || kind > kPunctuation) {
      continue;
    }
    const auto listed = options.stops.find(scanner.key(i));
    const bool stop = listed != options.stops.end() ? listed->second
                                                    : kind == kPunctuation && options.default_stops;
    if (stop != (kind == kPunctuation)) {
      atoms.flags[i] = (atoms.flags[i] & ~kKindMask) | (stop ? +kPunctuation : kSymbol | kJoiner);
    }
  }
}

template <class Char>
class StopWords {
 public:
  explicit StopWords(const Options& options) {
    Buffer<char> folded;
    std::vector<size_t> ends;
    for (const std::string& word : options.stop_words) {
      folded.clear();
      fold_text<char>(word, options.folding(), folded);
      for (uint32_t offset = 0; offset < folded.size();) {
        append(text_, decode<char>({folded.data(), folded.size()}, offset));
      }
      ends.push_back(text_.size());
    }
    size_t start = 0;
    for (const size_t end : ends) {
      terms_.emplace(text_.data() + start, end - start);
      start = end;
    }
  }

  bool empty() const { return terms_.empty(); }

  // Takes them out of the tokens from `first` on. Words stacked on one go with it: alone at a
  // position, a word would be required, and miss a document that was cut another way.
  [[gnu::noinline]] void remove(const Char* terms, size_t first, Buffer<Token>& tokens) const {
    Token* const all = tokens.data();
    size_t kept = first;
    bool unit_stops = false;
    for (size_t i = first; i < tokens.size(); ++i) {
      const bool stops = terms_.contains({terms + all[i].term_offset, all[i].term_length});
      if ((all[i].flags & Token::kStacked) == 0) {
        unit_stops = stops;
      }
      if (!stops && !unit_stops) {
        all[kept++] = all[i];
      }
    }
    tokens.resize(kept);
  }

 private:
  Buffer<Char> text_;
  std::unordered_set<Text<Char>> terms_;
};

}  // namespace hmmseg
