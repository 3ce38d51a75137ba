// A user's words, as hashes of their atoms' keys. Hashing makes a large dictionary quick to load,
// and lets a word hold any character, whatever the model knows.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "lexicon/word_filter.hpp"

namespace hmmseg {

class UserWords {
 public:
  static constexpr size_t kMaxLength = 64;  // in atoms
  static constexpr uint64_t kMultiplier = 0x9E3779B97F4A7C15;

  enum Verdict : uint8_t { kAbsent, kAdded, kRemoved };

  // The words of `base`, which may be null, and then those of a dictionary file.
  UserWords(const UserWords* base, std::string_view text, std::string_view name);

  // The hash of a string of atoms starts at 0, and takes their keys in turn.
  static uint64_t extend(uint64_t hash, uint64_t key) { return (hash + key + 1) * kMultiplier; }

  WordFilter filter() const { return {filter_.data(), filter_shift_}; }

  Verdict find(uint64_t hash) const { return static_cast<Verdict>(slots_[place(hash)] & kVerdict); }

  size_t size() const { return size_; }
  size_t shortest() const { return shortest_; }
  size_t longest() const { return longest_; }
  bool removes_words() const { return removes_words_; }
  // Of the words and verdicts, in whatever order they came.
  uint64_t fingerprint() const { return fingerprint_; }

 private:
  // A slot is 0, or a hash with its verdict in these bits.
  static constexpr uint64_t kVerdict = 3;

  static uint64_t stir(uint64_t hash) {
    return (hash ^ hash >> 32) * 0xD6E8FEB86659FD93 & ~kVerdict;
  }

  size_t place(uint64_t hash) const {
    const uint64_t stirred = stir(hash);
    size_t at = stirred >> slot_shift_;
    while (slots_[at] != 0 && (slots_[at] & ~kVerdict) != stirred) {
      at = (at + 1) & (slots_.size() - 1);
    }
    return at;
  }

  void read(std::string_view text, std::string_view name);
  void index();

  // All that was read, so that a further dictionary can be indexed with it.
  std::vector<uint64_t> words_;
  std::vector<Verdict> verdicts_;
  std::vector<uint64_t> prefixes_;

  std::vector<uint32_t> filter_;
  std::vector<uint64_t> slots_;
  int filter_shift_ = 0;
  int slot_shift_ = 0;
  size_t size_ = 0;
  size_t shortest_ = kMaxLength;
  size_t longest_ = 0;
  bool removes_words_ = false;
  uint64_t fingerprint_ = 0;
};

}  // namespace hmmseg
