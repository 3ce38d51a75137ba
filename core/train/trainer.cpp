#include "train/trainer.hpp"

#include "base/settings.hpp"
#include "train/baum_welch_trainer.hpp"
#include "train/classic_trainer.hpp"
#include "train/context_trainer.hpp"

namespace hmmseg {

std::unique_ptr<Trainer> Trainer::make(std::string_view algorithm, const Model* from) {
  constexpr std::array<std::string_view, 3> kAlgorithms = {"perceptron", "counts", "baum-welch"};
  constexpr std::array kMakers = {make_context_trainer, make_counting_trainer,
                                  make_baum_welch_trainer};
  return kMakers[parse_choice("algorithm", algorithm, kAlgorithms)](from);
}

}  // namespace hmmseg
