// The handles that more than one part of the C ABI takes, and the conversions they share.
#pragma once

#include <atomic>

#include "guard.hpp"
#include "token/tokenizer.hpp"

struct hmmseg_model {
  hmmseg::Model model;
  std::atomic<size_t> references{1};
};

struct hmmseg_options {
  hmmseg::Options options;
};

namespace hmmseg::capi {

inline Model model_or_default(const hmmseg_model* model) {
  return model != nullptr ? model->model : Model::builtin();
}

inline Options options_or_default(const hmmseg_options* options) {
  return options != nullptr ? options->options : Options();
}

inline std::string_view name_or(const char* name, const char* otherwise) {
  return name != nullptr ? name : otherwise;
}

// Calls `body` with `text` as a pointer to char or to char16_t.
template <class Body>
void with_encoding(const void* text, hmmseg_encoding encoding, const Body& body) {
  if (encoding == HMMSEG_UTF8) {
    body(static_cast<const char*>(text));
  } else if (encoding == HMMSEG_UTF16) {
    body(static_cast<const char16_t*>(text));
  } else {
    fail(Status::kArgument, "the encoding {} is neither HMMSEG_UTF8 nor HMMSEG_UTF16", encoding);
  }
}

template <class Char>
hmmseg_result to_c(const Result<Char>& result) {
  static_assert(sizeof(Token) == sizeof(hmmseg_token));
  return {reinterpret_cast<const hmmseg_token*>(result.tokens.data()),
          result.tokens.size(),
          result.terms.data(),
          result.terms.size(),
          result.text_starts,
          result.text.data(),
          result.text.size(),
          result.offset_base,
          result.position_base,
          {}};
}

}  // namespace hmmseg::capi
