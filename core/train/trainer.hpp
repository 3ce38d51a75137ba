// What the training algorithms have in common. hmmseg.h explains each part.
#pragma once

#include <cmath>
#include <functional>

#include "model/model.hpp"
#include "train/corpus.hpp"

namespace hmmseg {

enum class Input : int32_t { kCorpus, kDev, kDictionary };

struct Progress {
  uint32_t epoch = 0;
  uint32_t epochs = 0;
  double done = 0;
  double loss = NAN;
  double dev_f1 = NAN;
};

inline constexpr size_t kSentencesPerReport = 4096;

// May throw, to stop the run.
using ProgressCallback = std::function<void(const Progress&)>;

class Trainer {
 public:
  // `from` may be null.
  static std::unique_ptr<Trainer> make(std::string_view algorithm, const Model* from);

  virtual ~Trainer() = default;
  virtual void set(std::string_view name, std::string_view value) = 0;
  // Adds all of the text, or none of it. Errors call it `name`.
  virtual void add(Input input, std::string_view text, std::string_view name) = 0;
  virtual void add_sentence(const Words& words) = 0;
  virtual Model run(const ProgressCallback& callback) = 0;
};

}  // namespace hmmseg
