#include "train/baum_welch_trainer.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/error.hpp"
#include "base/lines.hpp"
#include "base/settings.hpp"
#include "hmm/learning.hpp"
#include "train/best_epoch.hpp"
#include "train/classic_trainer.hpp"

namespace hmmseg {
namespace {

// Without smoothing, this keeps every sentence possible.
constexpr double kLeastProbability = 1e-15;
// Smaller expected counts would only fill the file.
constexpr double kLeastCount = 1e-6;

class BaumWelchTrainer : public ClassicTrainer {
 public:
  explicit BaumWelchTrainer(const Model& from) : ClassicTrainer(&from) {}

  void set(std::string_view name, std::string_view value) override {
    constexpr std::array<std::string_view, 2> kNames = {"epochs", "smoothing"};
    if (parse_choice("baum-welch option", name, kNames) == 0) {
      epochs_ = parse_integer("epochs", value, 1, 10000);
    } else {
      set_smoothing(value);
    }
  }

  void add_sentence(const Words& words) override {
    add_corpus(fmt::to_string(fmt::join(words, " ")), "sentence");
  }

  Model run(const ProgressCallback& callback) override {
    if (ends_.empty()) {
      fail(Status::kArgument, "there is no sentence to learn from");
    }
    ClassicCounts counts = counts_;
    BestEpoch best;
    for (uint32_t epoch = 1; epoch <= epochs_; ++epoch) {
      Progress progress{epoch, epochs_};
      counts = expect(counts, progress, callback);
      counts.add(counts_);
      if (!dev_.empty()) {
        progress.dev_f1 = best.offer({counts.pack(), "trained"}, dev_);
      }
      progress.done = 1;
      callback(progress);
    }
    return best.model ? *best.model : Model(counts.pack(), "trained");
  }

 private:
  // White space ends a sentence, as it does in decoding.
  void add_corpus(std::string_view text, std::string_view name) override {
    const size_t sentences = ends_.size();
    try {
      Words fields;
      for_each_line(text, name, [&](std::string_view line, size_t /*number*/) {
        split_fields(line, fields);
        for (const std::string_view field : fields) {
          for (const char32_t character : characters_of(field)) {
            const auto next = static_cast<int32_t>(symbol_of_.size());
            symbols_.push_back(symbol_of_.try_emplace(character, next).first->second);
          }
          ends_.push_back(symbols_.size());
        }
      });
    } catch (...) {
      ends_.resize(sentences);
      symbols_.resize(ends_.empty() ? 0 : ends_.back());
      throw;
    }
  }

  hmm::Weights weights_of(const ClassicCounts& counts) const {
    const auto possible = [](bool may, double p) { return may ? p + kLeastProbability : 0; };
    const Transitions probabilities = counts.transition_probabilities();
    TagScores start{};
    TagScores end{};
    std::vector<double> transition;
    for (const Tag tag : kAllTags) {
      start[tag] = possible(starts_word(tag), probabilities.start[tag]);
      end[tag] = ends_word(tag) ? 1 : 0;
      for (const Tag to : kAllTags) {
        transition.push_back(possible(may_follow(tag, to), probabilities.next[tag][to]));
      }
    }
    std::vector<double> emission(kAllTags.size() * symbol_of_.size());
    for (const auto& [character, symbol] : symbol_of_) {
      const auto seen = counts.emission.find(character);
      const TagScores row =
          counts.emission_probabilities(seen != counts.emission.end() ? seen->second : TagScores{});
      for (const Tag tag : kAllTags) {
        emission[tag * symbol_of_.size() + symbol] = row[tag] + kLeastProbability;
      }
    }
    return {start, transition, emission, end};
  }

  // The counts that `model` expects of the text.
  ClassicCounts expect(const ClassicCounts& model, Progress& progress,
                       const ProgressCallback& callback) const {
    const hmm::Weights weights = weights_of(model);
    hmm::Expectation expectation(weights);
    double log_likelihood = 0;
    for (size_t k = 0, begin = 0; k < ends_.size(); begin = ends_[k++]) {
      if (k % kSentencesPerReport == 0) {
        progress.done = static_cast<double>(begin) / static_cast<double>(symbols_.size());
        callback(progress);
      }
      log_likelihood += expectation.add({&symbols_[begin], ends_[k] - begin});
      progress.loss = -log_likelihood / static_cast<double>(ends_[k]);
    }
    const hmm::Parameters expected = expectation.counts();
    ClassicCounts counts;
    counts.smoothing = counts_.smoothing;
    for (const Tag tag : kAllTags) {
      counts.transitions.start[tag] = expected.start[tag];
      std::copy_n(&expected.transition[tag * kAllTags.size()], kAllTags.size(),
                  counts.transitions.next[tag].begin());
      for (const auto& [character, symbol] : symbol_of_) {
        const double count = expected.emission[tag * symbol_of_.size() + symbol];
        if (count >= kLeastCount) {
          counts.emission[character][tag] = count;
          counts.state_count[tag] += count;
        }
      }
    }
    return counts;
  }

  uint32_t epochs_ = 1;
  std::unordered_map<char32_t, int32_t> symbol_of_;
  std::vector<int32_t> symbols_;
  std::vector<size_t> ends_;  // of the sentences
};

}  // namespace

std::unique_ptr<Trainer> make_baum_welch_trainer(const Model* from) {
  if (from == nullptr) {
    fail(Status::kArgument, "baum-welch adapts a classic model, so it needs one to go on from");
  }
  return std::make_unique<BaumWelchTrainer>(*from);
}

}  // namespace hmmseg
