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

// A field at a time: a copy of the whole struct would wait for the stores that made it.
template <class Char>
void copy_result(const Result<Char>& result, hmmseg_result& out) {
  static_assert(sizeof(Token) == sizeof(hmmseg_token));
  out.tokens = reinterpret_cast<const hmmseg_token*>(result.tokens.data());
  out.token_count = result.tokens.size();
  out.terms = result.terms.data();
  out.terms_length = result.terms.size();
  out.text_starts = result.text_starts;
  out.text = result.text.data();
  out.text_length = result.text.size();
  out.offset_base = result.offset_base;
  out.position_base = result.position_base;
  std::ranges::fill(out.reserved, 0);
}

}  // namespace hmmseg::capi
