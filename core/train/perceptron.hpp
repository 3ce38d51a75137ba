// An averaged perceptron with a margin, which learns the rows of the context model.
#pragma once

#include "hmm/random.hpp"
#include "train/vocabulary.hpp"

namespace hmmseg {

// The weights of a model, before they are rounded.
struct Weights {
  std::vector<Row> characters;  // by code
  std::vector<Row> nodes;       // by slot
  std::array<float, 2> bias{};
};

// A string's weights are the sum of its own row and rows that it shares with others of its kind,
// its length, its frequency band and its tag. Those carry over to strings that the corpus lacks.
class Perceptron {
 public:
  // The lexicon must outlive it.
  Perceptron(const Lexicon& lexicon, hmm::Random& random);

  // Returns how many boundaries it got wrong.
  size_t learn(const Sentence& sentence);

  // Keeps the `count` pairs that have been of most use, and forgets the others for good. A pair
  // that is a word or begins one has a node in any case, so it stays and is not counted.
  void prune_pairs(size_t count);

  Weights average() const;

 private:
  // The rows of one string.
  struct Rows {
    std::array<uint32_t, 5> numbers;
    uint32_t size = 0;

    void add(size_t number) { numbers[size++] = number; }
  };

  // A string of the sentence.
  struct Match {
    Rows rows;
    int32_t position;
    uint8_t lanes;  // a bit for each weight that counts
    bool is_long;   // a word of three or more, whose weights are all cuts
  };

  Rows character_rows(uint16_t code) const;
  void add_class_rows(size_t length, uint32_t word_class, Rows& rows) const;
  uint8_t pair_lanes(uint16_t first, uint16_t second) const;
  bool drops_word(uint32_t word_class);
  void find_matches(const Sentence& sentence);
  void decode(const Sentence& sentence);
  void update(uint32_t row, const Row& change);

  const Lexicon& lexicon_;
  const Trie trie_;
  hmm::Random& random_;
  const size_t first_character_;  // nodes' rows come first, then these, then the shared ones
  const size_t first_shared_;
  std::vector<Row> rows_;
  std::vector<std::array<double, 8>> timed_changes_;  // each change times the time when it came
  std::vector<uint32_t> updates_;                     // how many each row has had
  std::vector<bool> pruned_;                          // by slot
  double time_ = 1;

  std::vector<uint16_t> codes_;
  std::vector<Match> matches_;
  std::vector<float> scores_;  // cut and single for each position, with a margin at each end
  std::vector<TagScores> emissions_;
  Viterbi viterbi_;
};

}  // namespace hmmseg
