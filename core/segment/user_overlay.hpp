// Lays the user's words over the model's cuts.
#pragma once

#include "base/buffer.hpp"
#include "segment/known_words.hpp"
#include "segment/user_screen.hpp"

namespace hmmseg {

// A user's word wins, the longest first, unless it would tear a Latin word or a number, a longer
// known word, or another user's word that is as long. A removed word is cut in parts.
//
// `offer` is that rule. In a large dictionary most matches are words already, or would tear one,
// and the rest of the class rules those out 64 at a time.
class UserOverlay {
 public:
  UserOverlay(const Model& model, Cpu cpu, Window& window)
      : words_(*model.user_words()),
        known_(model, window),
        window_(window),
        screener_(screener(cpu)),
        shielded_(cpu != Cpu::kPlain) {}

  // Changes `cuts` and sets `user`, given `keys`.
  [[gnu::noinline]] void apply();

 private:
  struct Match {
    size_t begin;
    uint64_t lengths;  // bit 0 is the longest that a word can be
  };

  void offer_long_words();
  void offer_pairs(size_t first);
  void offer_singles(size_t first);
  uint64_t open_starts(size_t first, size_t length) const;
  uint64_t inside_long_words(size_t first, uint64_t wanted) const;
  void offer(size_t begin, size_t length);
  bool is_word(size_t begin, size_t end) const;
  bool may_cut(size_t at, size_t length);
  void split(size_t begin, size_t end);

  const UserWords& words_;
  const KnownWords known_;
  Window& window_;
  const Screener screener_;
  const bool shielded_;  // false on the plain path, which tests hold the others to
  Screen screen_;
  Buffer<Match> matches_;
  std::pair<size_t, size_t> last_known_;  // nested words would look up one word again and again
};

}  // namespace hmmseg
