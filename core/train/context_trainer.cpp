#include "train/context_trainer.hpp"

#include <numeric>

#include "base/error.hpp"
#include "base/settings.hpp"
#include "train/best_epoch.hpp"
#include "train/rounding.hpp"

namespace hmmseg {
namespace {

class ContextTrainer : public Trainer {
 public:
  explicit ContextTrainer(const Model* from) {
    if (from != nullptr) {
      if (from->context() == nullptr) {
        fail(Status::kArgument, "the perceptron cannot go on from a classic model");
      }
      from_ = *from;
    }
  }

  void set(std::string_view name, std::string_view value) override {
    constexpr std::array<std::string_view, 5> kNames = {"epochs", "seed", "max_pairs",
                                                        "builtin_lexicon", "corpus_lexicon"};
    name = kNames[parse_choice("perceptron option", name, kNames)];
    if (name == "epochs") {
      epochs_ = parse_integer(name, value, 1, 10000);
    } else if (name == "seed") {
      seed_ = parse_integer(name, value, 0, UINT64_MAX);
    } else if (name == "max_pairs") {
      max_pairs_ = parse_integer(name, value, 0, UINT32_MAX);
    } else if (name == "builtin_lexicon") {
      builtin_lexicon_ = parse_boolean(name, value);
    } else {
      corpus_lexicon_ = parse_boolean(name, value);
    }
  }

  void add(Input input, std::string_view text, std::string_view name) override {
    if (input == Input::kDictionary) {
      dictionaries_.push_back(read_listed_words(text, name));
    } else if (input == Input::kDev) {
      check_gold(text, name);
      dev_.emplace_back(text);
    } else {
      all_or_none(
          [&] { read_corpus(text, name, [&](const Words& words) { corpus_.add(words); }); });
    }
  }

  void add_sentence(const Words& words) override {
    all_or_none([&] { corpus_.add(words); });
  }

  Model run(const ProgressCallback& callback) override {
    if (corpus_.size() == 0) {
      fail(Status::kArgument, "there is no sentence to learn from");
    }
    const Lexicon lexicon = gather();
    hmm::Random random(seed_);
    Perceptron perceptron(lexicon, random);
    BestEpoch best;
    for (Progress progress{1, epochs_}; progress.epoch <= epochs_; ++progress.epoch) {
      run_epoch(perceptron, random, progress, callback);
      // The epochs that are left teach the other weights to do without the pruned pairs.
      if (max_pairs_ && progress.epoch == (epochs_ + 2) / 3) {
        perceptron.prune_pairs(*max_pairs_);
        best = {};  // an earlier epoch's model is too large to keep
      }
      if (!dev_.empty()) {
        progress.dev_f1 = best.offer(round_to_model(lexicon, perceptron.average()), dev_);
      }
      progress.done = 1;
      callback(progress);
      progress.dev_f1 = NAN;
    }
    return best.model ? *best.model : round_to_model(lexicon, perceptron.average());
  }

 private:
  template <class Add>
  void all_or_none(const Add& add) {
    const size_t before = corpus_.size();
    try {
      add();
    } catch (...) {
      corpus_.truncate(before);
      throw;
    }
  }

  Lexicon gather() const {
    Vocabulary vocabulary;
    if (from_ || builtin_lexicon_) {
      vocabulary.add_model(*(from_ ? *from_ : Model::builtin()).context(), from_.has_value());
    }
    for (const std::vector<ListedWord>& dictionary : dictionaries_) {
      for (const ListedWord& word : dictionary) {
        vocabulary.add_word(word);
      }
    }
    vocabulary.add_pairs(corpus_);
    if (corpus_lexicon_) {
      vocabulary.add_words(corpus_);
    }
    return vocabulary.build();
  }

  void run_epoch(Perceptron& perceptron, hmm::Random& random, Progress& progress,
                 const ProgressCallback& callback) const {
    std::vector<size_t> order(corpus_.size());
    std::iota(order.begin(), order.end(), 0);
    size_t atoms = 0;
    size_t wrong = 0;
    for (size_t i = 0; i < order.size(); ++i) {
      if (i % kSentencesPerReport == 0) {
        progress.done = static_cast<double>(i) / static_cast<double>(order.size());
        callback(progress);
      }
      const auto left = static_cast<double>(order.size() - i);
      std::swap(order[i], order[i + static_cast<size_t>((1 - random.next()) * left)]);
      const Sentence sentence = corpus_[order[i]];
      wrong += perceptron.learn(sentence);
      atoms += sentence.symbols.size();
      progress.loss = static_cast<double>(wrong) / static_cast<double>(atoms);
    }
  }

  std::optional<Model> from_;
  uint32_t epochs_ = 12;
  uint64_t seed_ = 1;
  std::optional<uint32_t> max_pairs_;
  bool builtin_lexicon_ = true;
  bool corpus_lexicon_ = true;
  Sentences corpus_;
  std::vector<std::string> dev_;
  std::vector<std::vector<ListedWord>> dictionaries_;
};

}  // namespace

std::unique_ptr<Trainer> make_context_trainer(const Model* from) {
  return std::make_unique<ContextTrainer>(from);
}

}  // namespace hmmseg
