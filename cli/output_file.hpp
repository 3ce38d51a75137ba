// The file that a long command writes at its end.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "call.hpp"

namespace hmmseg::cli {

// Fails now if `path` could not be written later, or if that would destroy one of `inputs`.
void check_output(const std::string& path, const std::vector<std::string>& inputs);

// Holds back Ctrl-C until `save` returns, so that it leaves no temporary file behind.
void uninterrupted(const std::function<void()>& save);

// Saves it uninterrupted, and says so.
void save_model(const Model& model, const std::string& path);

}  // namespace hmmseg::cli
