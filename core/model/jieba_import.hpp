// jieba's pretrained HMM as a classic model.
#pragma once

#include "model/model.hpp"

namespace hmmseg {

// `path` is jieba's finalseg folder, or cppjieba's hmm_model.utf8. The files hold probabilities,
// which become counts out of a million a row, without smoothing.
Model import_jieba(const std::string& path);

}  // namespace hmmseg
