// The model that a command's --model and --dict name.
#pragma once

#include <string>
#include <vector>

#include "call.hpp"

namespace hmmseg::cli {

// An empty path, or "builtin", stands for the built-in model.
inline Model open_model(const std::string& path,
                        const std::vector<std::string>& dictionaries = {}) {
  Model model = path.empty() || path == "builtin" ? Model::make(hmmseg_model_default)
                                                  : Model::make(hmmseg_model_open, path.c_str());
  for (const std::string& dictionary : dictionaries) {
    model = Model::make(hmmseg_model_add_dictionary_file, model.get(), dictionary.c_str());
  }
  return model;
}

}  // namespace hmmseg::cli
