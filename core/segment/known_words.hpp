// Looks spans of a window up in the model's lexicon and among the user's words.
#pragma once

#include "model/model.hpp"
#include "segment/window.hpp"

namespace hmmseg {

class KnownWords {
 public:
  KnownWords(const Model& model, const Window& window)
      : trie_(model.context() != nullptr ? &model.context()->trie : nullptr),
        user_(model.user_words()),
        window_(window) {}

  uint64_t hash(size_t begin, size_t end) const {
    uint64_t hash = 0;
    for (size_t i = begin; i < end; ++i) {
      hash = UserWords::extend(hash, window_.keys[i]);
    }
    return hash;
  }

  UserWords::Verdict verdict(size_t begin, size_t end) const {
    return user_ != nullptr && end - begin <= user_->longest() ? screened_find(hash(begin, end))
                                                               : UserWords::kAbsent;
  }

  bool contains(size_t begin, size_t end) const {
    if (trie_ == nullptr || trie_->word_class(&window_.codes[begin], end - begin) == 0) {
      return verdict(begin, end) == UserWords::kAdded;
    }
    return user_ == nullptr || !user_->removes_words() ||
           verdict(begin, end) != UserWords::kRemoved;
  }

  // Bit n says that the n atoms from `begin`, two or more and ending by `end`, are a word.
  uint64_t lengths(size_t begin, size_t end) const {
    uint64_t found = 0;
    if (trie_ != nullptr) {
      trie_->for_each_prefix(&window_.codes[begin], end - begin, [&](size_t length, uint32_t slot) {
        found |= uint64_t{trie_->nodes[slot].link.word_class != 0} << length;
      });
    }
    if (user_ != nullptr) {
      uint64_t hash = UserWords::extend(0, window_.keys[begin]);
      const size_t longest = std::min({end - begin, user_->longest(), size_t{63}});
      for (size_t length = 2; length <= longest && user_->filter().may_go_on(hash); ++length) {
        hash = UserWords::extend(hash, window_.keys[begin + length - 1]);
        const auto user = screened_find(hash);
        found |= uint64_t{user == UserWords::kAdded} << length;
        found &= ~(uint64_t{user == UserWords::kRemoved} << length);
      }
    }
    return found;
  }

 private:
  UserWords::Verdict screened_find(uint64_t hash) const {
    return user_->filter().may_be_word(hash) ? user_->find(hash) : UserWords::kAbsent;
  }

  const Trie* trie_;
  const UserWords* user_;
  const Window& window_;
};

}  // namespace hmmseg
