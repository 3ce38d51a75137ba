// Cuts a window into words: the rules, then the model, then the user's words.
#pragma once

#include "segment/user_overlay.hpp"
#include "segment/vector_decoder.hpp"
#include "segment/viterbi.hpp"

namespace hmmseg {

// The version of the rules for words. A change that moves any cut of a given model raises it.
inline constexpr uint32_t kWordRulesVersion = 1;

class Segmenter {
 public:
  // The model and the window must outlive it.
  Segmenter(const Model& model, Cpu cpu, Window& window);

  // Sets `cuts`, `codes` and `user`, given the atoms, their classes and, for user words, `keys`.
  // `size` is the window's, passed so that the compiler knows its range.
  void cut(size_t size);

  // For a window that more text follows: where the next one starts. The words before that are
  // too far from the end to depend on it.
  [[gnu::noinline]] size_t settle();

  // Hears of each stretch that is decoded, whose first atom is `begin`.
  using Observer =
      std::function<void(size_t begin, std::span<const TagScores> emissions, const Viterbi&)>;

  // The model's part of `cut`, with the plain Viterbi. The rules must have been applied.
  [[gnu::noinline]] void decode_plain(const Observer& observer = {});

 private:
  void decode_emissions(const Transitions& transitions, size_t begin, const Observer& observer);

  const Model& model_;
  Window& window_;
  const bool plain_;
  const VectorDecoder vector_decoder_;
  std::unique_ptr<DecoderScratch> scratch_;
  std::unique_ptr<UserOverlay> overlay_;

  Viterbi viterbi_;
  std::vector<TagScores> emissions_;
  std::vector<Boundary> boundaries_;
};

}  // namespace hmmseg
