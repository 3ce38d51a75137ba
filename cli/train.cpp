#include "train.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>

#include "call.hpp"
#include "open_model.hpp"
#include "output_file.hpp"

namespace hmmseg::cli {
namespace {

using Trainer = Handle<hmmseg_trainer, hmmseg_trainer_free>;

// A log gets one line an epoch. A terminal also sees that line grow.
int show_progress(void* /*context*/, const hmmseg_progress* progress) {
  const bool terminal = isatty(STDERR_FILENO) != 0;
  std::string line =
      fmt::format("{}epoch {}/{}", terminal ? "\r\x1B[K" : "", progress->epoch, progress->epochs);
  if (progress->done < 1) {
    if (terminal) {
      std::fputs(fmt::format("{}  {:.0f}%", line, 100 * progress->done).c_str(), stderr);
    }
    return 0;
  }
  if (!std::isnan(progress->loss)) {
    line += fmt::format("  loss {:.5f}", progress->loss);
  }
  if (!std::isnan(progress->dev_f1)) {
    line += fmt::format("  dev F1 {:.2f}", 100 * progress->dev_f1);
  }
  std::fprintf(stderr, "%s\n", line.c_str());
  return 0;
}

}  // namespace

void run_train(const TrainArguments& arguments) {
  const std::pair<hmmseg_input, const std::vector<std::string>&> inputs[] = {
      {HMMSEG_INPUT_DICTIONARY, arguments.dictionaries},
      {HMMSEG_INPUT_DEV, arguments.dev},
      {HMMSEG_INPUT_CORPUS, arguments.corpora}};
  for (const auto& [input, paths] : inputs) {
    check_output(arguments.output, paths);
  }
  const Model from = arguments.from.empty() ? Model() : open_model(arguments.from);
  const auto trainer = Trainer::make(hmmseg_trainer_new, arguments.algorithm.c_str(), from.get());
  for (const auto& [name, value] : arguments.settings) {
    call(hmmseg_trainer_set, trainer.get(), name.c_str(), value.c_str());
  }
  for (const auto& [input, paths] : inputs) {
    for (const std::string& path : paths) {
      call(hmmseg_trainer_add_file, trainer.get(), input, path.c_str());
    }
  }
  const auto model = Model::make(hmmseg_trainer_run, trainer.get(), show_progress, nullptr);
  save_model(model, arguments.output);
}

void run_eval(const EvalArguments& arguments) {
  const Model model = open_model(arguments.model, arguments.dictionaries);
  hmmseg_score score;
  call(hmmseg_evaluate_file, model.get(), arguments.gold.c_str(), &score);
  fmt::print("precision       {:6.2f}  ({} of {} words cut)\n", 100 * score.precision,
             score.correct_words, score.output_words);
  fmt::print("recall          {:6.2f}  ({} of {} gold words)\n", 100 * score.recall,
             score.correct_words, score.gold_words);
  fmt::print("F1              {:6.2f}\n", 100 * score.f1);
  fmt::print("unknown recall  {:6.2f}  ({} of {} unknown words)\n", 100 * score.unknown_recall,
             score.correct_unknown_words, score.unknown_words);
}

}  // namespace hmmseg::cli
