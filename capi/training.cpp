// Training and evaluation.
#include "base/file.hpp"
#include "base/lines.hpp"
#include "handles.hpp"
#include "train/evaluation.hpp"
#include "train/trainer.hpp"

using namespace hmmseg;
using namespace hmmseg::capi;

struct hmmseg_trainer {
  std::unique_ptr<Trainer> trainer;
};

namespace {

void score_corpus(const hmmseg_model* model, std::string_view corpus, std::string_view name,
                  hmmseg_score* out) {
  required(out, "score");
  Score score;
  evaluate(model_or_default(model), corpus, name, score);
  *out = {score.gold_words,
          score.output_words,
          score.correct_words,
          score.unknown_words,
          score.correct_unknown_words,
          score.precision(),
          score.recall(),
          score.f1(),
          score.unknown_recall()};
}

void add_input(hmmseg_trainer* trainer, hmmseg_input input, std::string_view text,
               std::string_view name) {
  if (input < HMMSEG_INPUT_CORPUS || input > HMMSEG_INPUT_DICTIONARY) {
    fail(Status::kArgument, "the input {} is not an HMMSEG_INPUT_", input);
  }
  required(trainer, "trainer")->trainer->add(static_cast<Input>(input), text, name);
}

}  // namespace

hmmseg_status hmmseg_evaluate(const hmmseg_model* model, const char* corpus, size_t size,
                              const char* name, hmmseg_score* score, hmmseg_error* error) {
  return guard(error, [&] {
    score_corpus(model, {required(corpus, size, "corpus"), size}, name_or(name, "corpus"), score);
  });
}

hmmseg_status hmmseg_evaluate_file(const hmmseg_model* model, const char* path, hmmseg_score* score,
                                   hmmseg_error* error) {
  return guard(error, [&] {
    const std::string corpus = read_file(required(path, "path"));
    score_corpus(model, corpus, path, score);
  });
}

hmmseg_status hmmseg_trainer_new(const char* algorithm, const hmmseg_model* from,
                                 hmmseg_trainer** trainer, hmmseg_error* error) {
  return create(trainer, error, [&] {
    return new hmmseg_trainer{
        Trainer::make(name_or(algorithm, "perceptron"), from != nullptr ? &from->model : nullptr)};
  });
}

hmmseg_status hmmseg_trainer_set(hmmseg_trainer* trainer, const char* name, const char* value,
                                 hmmseg_error* error) {
  return guard(error, [&] {
    required(trainer, "trainer")->trainer->set(required(name, "name"), required(value, "value"));
  });
}

hmmseg_status hmmseg_trainer_add(hmmseg_trainer* trainer, hmmseg_input input, const char* text,
                                 size_t size, const char* name, hmmseg_error* error) {
  return guard(error, [&] {
    add_input(trainer, input, {required(text, size, "text"), size}, name_or(name, "text"));
  });
}

hmmseg_status hmmseg_trainer_add_file(hmmseg_trainer* trainer, hmmseg_input input, const char* path,
                                      hmmseg_error* error) {
  return guard(error, [&] {
    const std::string text = read_file(required(path, "path"));
    add_input(trainer, input, text, path);
  });
}

hmmseg_status hmmseg_trainer_add_sentence(hmmseg_trainer* trainer, const char* text, size_t size,
                                          hmmseg_error* error) {
  return guard(error, [&] {
    Words words;
    Words fields;
    for_each_line({required(text, size, "text"), size}, "sentence",
                  [&](std::string_view line, size_t /*number*/) {
                    split_fields(line, fields);
                    words.insert(words.end(), fields.begin(), fields.end());
                  });
    Trainer& core = *required(trainer, "trainer")->trainer;
    if (!words.empty()) {
      core.add_sentence(words);
    }
  });
}

hmmseg_status hmmseg_trainer_run(hmmseg_trainer* trainer, hmmseg_progress_callback callback,
                                 void* context, hmmseg_model** model, hmmseg_error* error) {
  const auto report = [&](const Progress& now) {
    const hmmseg_progress progress = {now.epoch, now.epochs, now.done, now.loss, now.dev_f1};
    if (callback != nullptr && callback(context, &progress) != 0) {
      fail(Status::kCancelled, "training was stopped by its callback");
    }
  };
  return create(model, error, [&] {
    return new hmmseg_model{required(trainer, "trainer")->trainer->run(report)};
  });
}

void hmmseg_trainer_free(hmmseg_trainer* trainer) {
  delete trainer;
}
