// What the two trainers of the classic model share, and the one that counts.
#pragma once

#include "train/trainer.hpp"

namespace hmmseg {

// What the classic model counts of a word. An accent counts with its letter, however it was saved.
std::u32string characters_of(std::string_view word);

class ClassicTrainer : public Trainer {
 public:
  void add(Input input, std::string_view text, std::string_view name) final;

 protected:
  // `from` may be null.
  explicit ClassicTrainer(const Model* from);

  virtual void add_corpus(std::string_view text, std::string_view name) = 0;
  void set_smoothing(std::string_view value);

  ClassicCounts counts_;
  std::vector<std::string> dev_;
};

// `from` may be null.
std::unique_ptr<Trainer> make_counting_trainer(const Model* from);

}  // namespace hmmseg
