// Trains the context model: gathers the inputs, runs the epochs and keeps the best.
#pragma once

#include "train/trainer.hpp"

namespace hmmseg {

// `from` may be null.
std::unique_ptr<Trainer> make_context_trainer(const Model* from);

}  // namespace hmmseg
