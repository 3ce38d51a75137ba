// Options, tokenizers and tokens.
#include "base/file.hpp"
#include "handles.hpp"

using namespace hmmseg;
using namespace hmmseg::capi;

struct hmmseg_tokenizer {
  Tokenizer tokenizer;
  uint64_t fingerprint = tokenizer.fingerprint();
};

namespace {

// What the four calls that take text share. A failure ends the stream.
template <class Call>
hmmseg_status take_text(hmmseg_tokenizer* handle, const void* text, size_t length,
                        hmmseg_encoding encoding, hmmseg_result* result, hmmseg_error* error,
                        const Call& call) {
  const hmmseg_status status = guard(error, [&] {
    Tokenizer& tokenizer = required(handle, "tokenizer")->tokenizer;
    required(result, "result");
    with_encoding(required(text, length, "text"), encoding, [&](const auto* units) {
      copy_result(call(tokenizer, std::basic_string_view(units, length)), *result);
    });
  });
  if (status != HMMSEG_OK) {
    hmmseg_tokenizer_reset(handle);
    if (result != nullptr) {
      *result = {};
    }
  }
  return status;
}

}  // namespace

hmmseg_status hmmseg_options_new(hmmseg_options** options, hmmseg_error* error) {
  return create(options, error, [] { return new hmmseg_options; });
}

hmmseg_status hmmseg_options_set(hmmseg_options* options, const char* name, const char* value,
                                 hmmseg_error* error) {
  return guard(error, [&] {
    required(options, "options")->options.set(required(name, "name"), required(value, "value"));
  });
}

hmmseg_status hmmseg_options_add_stop_words_file(hmmseg_options* options, const char* path,
                                                 hmmseg_error* error) {
  return guard(error, [&] {
    const std::string text = read_file(required(path, "path"));
    required(options, "options")->options.add_stop_words(text, path);
  });
}

const char* hmmseg_options_name(size_t index) {
  return index < Options::kNames.size() ? Options::kNames[index].data() : nullptr;
}

void hmmseg_options_free(hmmseg_options* options) {
  delete options;
}

const char* hmmseg_token_type_name(int type) {
  constexpr std::array kNames = {"<IDEOGRAPHIC>",     "<HIRAGANA>",   "<KATAKANA>", "<HANGUL>",
                                 "<SOUTHEAST_ASIAN>", "<ALPHANUM>",   "<NUM>",      "<EMOJI>",
                                 "<SYMBOL>",          "<PUNCTUATION>"};
  return static_cast<size_t>(type) < kNames.size() ? kNames[type] : nullptr;
}

hmmseg_status hmmseg_tokenizer_new(const hmmseg_model* model, const hmmseg_options* options,
                                   hmmseg_tokenizer** tokenizer, hmmseg_error* error) {
  return create(tokenizer, error, [&] {
    return new hmmseg_tokenizer{{model_or_default(model), options_or_default(options)}};
  });
}

void hmmseg_tokenizer_free(hmmseg_tokenizer* tokenizer) {
  delete tokenizer;
}

uint64_t hmmseg_tokenizer_fingerprint(const hmmseg_tokenizer* tokenizer) {
  return tokenizer != nullptr ? tokenizer->fingerprint : 0;
}

hmmseg_status hmmseg_tokenize(hmmseg_tokenizer* tokenizer, const void* text, size_t length,
                              hmmseg_encoding encoding, hmmseg_result* result,
                              hmmseg_error* error) {
  return take_text(tokenizer, text, length, encoding, result, error,
                   [](Tokenizer& core, auto view) { return core.tokenize(view); });
}

hmmseg_status hmmseg_tokenize_batch(hmmseg_tokenizer* tokenizer, const void* texts,
                                    const size_t* lengths, size_t count, hmmseg_encoding encoding,
                                    hmmseg_result* result, hmmseg_error* error) {
  return take_text(tokenizer, texts, 0, encoding, result, error, [&](Tokenizer& core, auto view) {
    const std::span all(required(lengths, count, "lengths"), count);
    if (std::ranges::any_of(all, [](size_t length) { return length != 0; })) {
      required(texts, "texts");
    }
    return core.tokenize_batch(view.data(), all);
  });
}

hmmseg_status hmmseg_tokenize_stream(hmmseg_tokenizer* tokenizer, const void* piece, size_t length,
                                     hmmseg_encoding encoding, int last, hmmseg_result* result,
                                     hmmseg_error* error) {
  return take_text(
      tokenizer, piece, length, encoding, result, error,
      [&](Tokenizer& core, auto view) { return core.tokenize_stream(view, last != 0); });
}

void hmmseg_tokenizer_reset(hmmseg_tokenizer* tokenizer) {
  if (tokenizer != nullptr) {
    tokenizer->tokenizer.reset();
  }
}

hmmseg_status hmmseg_fold(hmmseg_tokenizer* tokenizer, const void* text, size_t length,
                          hmmseg_encoding encoding, hmmseg_result* result, hmmseg_error* error) {
  return take_text(tokenizer, text, length, encoding, result, error,
                   [](Tokenizer& core, auto view) { return core.fold(view); });
}
