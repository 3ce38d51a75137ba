// Counts a classic model, adapts it to raw text, trains a context model, and looks into them.
#include <fmt/format.h>

#include "explain/explanation.hpp"
#include "explain/model_info.hpp"
#include "train/trainer.hpp"

using hmmseg::Model;

namespace {

Model train(std::string_view algorithm, const Model* from, std::string_view corpus) {
  const auto trainer = hmmseg::Trainer::make(algorithm, from);
  trainer->add(hmmseg::Input::kCorpus, corpus, "films");
  return trainer->run([](const hmmseg::Progress& /*progress*/) {});
}

}  // namespace

int main() try {
  const std::string_view corpus =
      "我 喜欢 看 热辣滚烫 。\n我 喜欢 看 喜剧片 。\n这部 电影 很 好看 ！ ！\n";
  const Model counted = train("counts", nullptr, corpus);
  const Model adapted = train("baum-welch", &counted, "我很喜欢这部喜剧片。\n");
  const Model context = train("perceptron", nullptr, corpus);
  for (const Model& model : {counted, adapted, context}) {
    fmt::print("{}\n{}\n", to_table(hmmseg::ModelInfo(model)),
               to_table(hmmseg::explain(model, "我很喜欢看电影")));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
