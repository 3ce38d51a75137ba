// A corpus is refused, or is scored and trains a model that opens again.
#include "fuzz/support.hpp"

using namespace hmmseg;
using namespace hmmseg::testing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const cli::Model context = stored_model("context.hmmseg");
  static const cli::Model classic = stored_model("classic.hmmseg");
  const std::string_view corpus = FuzzInput(data, size).rest();
  hmmseg_score score;
  if (accepts(hmmseg_evaluate, nullptr, corpus.data(), size, "gold", &score)) {
    require(score.correct_words <= std::min(score.gold_words, score.output_words) &&
                score.f1 >= 0 && score.f1 <= 1,
            "a score is a share");
  }
  const char* const algorithms[] = {"counts", "baum-welch", "perceptron"};
  check_training(algorithms[size % 3], size % 3 == 2 ? context.get() : classic.get(),
                 HMMSEG_INPUT_CORPUS, corpus);
  return 0;
}
