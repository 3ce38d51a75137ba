// Lays the user's words over the model's cuts.
#pragma once

#include <vector>

#include "base/buffer.hpp"
#include "segment/known_words.hpp"

namespace hmmseg {

// A user's word wins, the longest first, unless it would tear a Latin word or a number, a longer
// known word, or another user's word that is as long. A removed word is cut in parts.
class UserOverlay {
 public:
  UserOverlay(const Model& model, Window& window)
      : words_(*model.user_words()), known_(model, window), window_(window) {}

  // Changes `cuts` and sets `user`, given `keys`.
  void apply();

 private:
  struct Match {
    uint64_t hash;
    uint32_t begin;
    uint32_t length;
  };

  void find_matches();
  bool is_word(size_t begin, size_t end) const;
  bool may_cut(size_t at, size_t length) const;
  void accept(size_t begin, size_t end);
  void split(size_t begin, size_t end);

  const UserWords& words_;
  const KnownWords known_;
  Window& window_;
  Lane<Match> prefixes_;
  Buffer<Match> matches_;  // that the filter lets through, shortest first
};

}  // namespace hmmseg
