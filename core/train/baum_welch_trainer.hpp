// Adapts a classic model to text that is not segmented. Each epoch's model has the counts of
// `from`, plus those that the epoch before expects of the text.
#pragma once

#include "train/trainer.hpp"

namespace hmmseg {

std::unique_ptr<Trainer> make_baum_welch_trainer(const Model* from);

}  // namespace hmmseg
