// From trained weights to a model: small whole numbers, in a trie without the pairs that are weak.
#pragma once

#include "model/model.hpp"
#include "train/perceptron.hpp"

namespace hmmseg {

Model round_to_model(const Lexicon& lexicon, const Weights& weights);

}  // namespace hmmseg
