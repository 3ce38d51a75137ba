#include "train/classic_trainer.hpp"

#include "base/error.hpp"
#include "base/settings.hpp"
#include "text/folding.hpp"
#include "train/best_epoch.hpp"

namespace hmmseg {
namespace {

void count_sentence(const Words& words, ClassicCounts& counts) {
  TagScores* following = &counts.transitions.start;
  for (const std::string_view word : words) {
    const std::u32string characters = characters_of(word);
    for (size_t i = 0; i < characters.size(); ++i) {
      const Tag tag = i + 1 == characters.size() ? (i == 0 ? kS : kE) : (i == 0 ? kB : kM);
      ++counts.emission[characters[i]][tag];
      ++counts.state_count[tag];
      ++(*following)[tag];
      following = &counts.transitions.next[tag];
    }
  }
}

class CountingTrainer : public ClassicTrainer {
 public:
  explicit CountingTrainer(const Model* from) : ClassicTrainer(from) {}

  void set(std::string_view name, std::string_view value) override {
    constexpr std::array<std::string_view, 1> kNames = {"smoothing"};
    parse_choice("counts option", name, kNames);
    set_smoothing(value);
  }

  void add_sentence(const Words& words) override {
    ClassicCounts added;
    count_sentence(words, added);
    counts_.add(added);
  }

  Model run(const ProgressCallback& callback) override {
    if (counts_.state_count == TagScores{}) {
      fail(Status::kArgument, "there is no sentence to learn from");
    }
    Model model(counts_.pack(), "trained");
    callback({1, 1, 1, NAN, dev_.empty() ? NAN : BestEpoch().offer(model, dev_)});
    return model;
  }

 private:
  void add_corpus(std::string_view text, std::string_view name) override {
    ClassicCounts added;
    read_corpus(text, name, [&](const Words& words) { count_sentence(words, added); });
    counts_.add(added);
  }
};

}  // namespace

std::u32string characters_of(std::string_view word) {
  std::u32string characters;
  Cluster cluster;
  for (uint32_t offset = 0; offset < word.size(); offset = cluster.next) {
    read_cluster(word, offset, /*normalize=*/false, cluster);
    if (cluster.size > 1) {
      compose(cluster);
    }
    characters.append(cluster.points.data(), cluster.size);
  }
  return characters;
}

ClassicTrainer::ClassicTrainer(const Model* from) {
  if (from == nullptr) {
    counts_.smoothing = ClassicCounts::kDefaultSmoothing;
  } else if (from->classic() != nullptr) {
    counts_ = from->classic()->counts();
  } else {
    fail(Status::kArgument, "only the perceptron can go on from a context model");
  }
}

void ClassicTrainer::add(Input input, std::string_view text, std::string_view name) {
  if (input == Input::kDictionary) {
    fail(Status::kArgument,
         "a classic model has no lexicon; give {} as a user dictionary when you segment", name);
  }
  if (input == Input::kDev) {
    check_gold(text, name);
    dev_.emplace_back(text);
  } else {
    add_corpus(text, name);
  }
}

void ClassicTrainer::set_smoothing(std::string_view value) {
  const double smoothing = parse_number("smoothing", value);
  if (smoothing < 0 || smoothing > ClassicCounts::kMaxCount) {
    fail(Status::kArgument, "smoothing must be from 0 to {}, not '{}'", ClassicCounts::kMaxCount,
         value);
  }
  counts_.smoothing = smoothing;
}

std::unique_ptr<Trainer> make_counting_trainer(const Model* from) {
  return std::make_unique<CountingTrainer>(from);
}

}  // namespace hmmseg
