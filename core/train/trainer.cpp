#include "train/trainer.hpp"

#include "base/settings.hpp"
#include "train/context_trainer.hpp"

namespace hmmseg {

std::unique_ptr<Trainer> Trainer::make(std::string_view algorithm, const Model* from) {
  constexpr std::array<std::string_view, 1> kAlgorithms = {"perceptron"};
  parse_choice("algorithm", algorithm, kAlgorithms);
  return make_context_trainer(from);
}

}  // namespace hmmseg
