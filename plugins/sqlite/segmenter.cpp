#include "segmenter.hpp"

#include <new>

#include "failure.hpp"

namespace hmmseg::sqlite {
namespace {

void check_abi(hmmseg_status status, const hmmseg_error& error) {
  if (status == HMMSEG_ERROR_MEMORY) {
    throw std::bad_alloc();
  }
  if (status != HMMSEG_OK) {
    throw Failure(error.message, status == HMMSEG_ERROR_LIMIT ? SQLITE_TOOBIG : SQLITE_ERROR);
  }
}

using Options = std::unique_ptr<hmmseg_options, decltype(&hmmseg_options_free)>;

Options make_options(const Resources& resources, const Settings& settings,
                     const std::string& mode) {
  hmmseg_error error;
  hmmseg_options* options = nullptr;
  check_abi(hmmseg_options_new(&options, &error), error);
  Options owner(options, hmmseg_options_free);
  check_abi(hmmseg_options_set(options, "mode", mode.c_str(), &error), error);
  for (const Setting& option : settings.options) {
    check_abi(hmmseg_options_set(options, option.name.c_str(), option.value.c_str(), &error),
              error);
  }
  for (const std::string& list : resources.stop_lists) {
    check_abi(hmmseg_options_set(options, "stop_words", list.c_str(), &error), error);
  }
  return owner;
}

}  // namespace

void Resources::add(const Setting& file, std::string_view data) {
  if (file.name == kStopList) {
    if (data.find('\0') != std::string_view::npos) {
      throw Failure(file.value + ": a stop list must be UTF-8 text");
    }
    stop_lists.emplace_back(data);
    return;
  }
  const char* name = file.value.c_str();
  hmmseg_error error;
  hmmseg_model* made = nullptr;
  check_abi(file.name == kModel ? hmmseg_model_read(data.data(), data.size(), name, &made, &error)
                                : hmmseg_model_add_dictionary(model.get(), data.data(), data.size(),
                                                              name, &made, &error),
            error);
  model.reset(made, hmmseg_model_release);
}

Segmenter::Segmenter(const Resources& resources, const Settings& settings, const std::string& mode)
    : tokenizer_(nullptr, hmmseg_tokenizer_free) {
  const Options options = make_options(resources, settings, mode);
  hmmseg_error error;
  hmmseg_tokenizer* tokenizer = nullptr;
  check_abi(hmmseg_tokenizer_new(resources.model.get(), options.get(), &tokenizer, &error), error);
  tokenizer_.reset(tokenizer);
}

std::string_view Segmenter::fold(std::string_view text) {
  hmmseg_error error;
  hmmseg_result result;
  check_abi(hmmseg_fold(tokenizer_.get(), text.data(), text.size(), HMMSEG_UTF8, &result, &error),
            error);
  return {static_cast<const char*>(result.terms), result.terms_length};
}

hmmseg_result Segmenter::cut_piece(std::string_view text, size_t start) {
  const std::string_view piece = text.substr(start, kPiece);
  hmmseg_tokenizer* tokenizer = tokenizer_.get();
  hmmseg_error error;
  hmmseg_result result{};
  if (piece.size() == text.size()) {
    check_abi(hmmseg_tokenize(tokenizer, text.data(), text.size(), HMMSEG_UTF8, &result, &error),
              error);
  } else {
    const int last = start + piece.size() == text.size() ? 1 : 0;
    check_abi(hmmseg_tokenize_stream(tokenizer, piece.data(), piece.size(), HMMSEG_UTF8, last,
                                     &result, &error),
              error);
  }
  return result;
}

Pinyin::Pinyin(const Resources& resources, const Settings& settings)
    : pinyin_(nullptr, hmmseg_pinyin_free) {
  const Options options = make_options(resources, settings, "chars");
  hmmseg_error error;
  hmmseg_pinyin* pinyin = nullptr;
  check_abi(hmmseg_pinyin_new(resources.model.get(), options.get(), &pinyin, &error), error);
  pinyin_.reset(pinyin);
}

std::span<const hmmseg_pinyin_phrase> Pinyin::parse(std::string_view text, uint32_t flags) {
  hmmseg_error error;
  const hmmseg_pinyin_phrase* phrases = nullptr;
  size_t count = 0;
  check_abi(
      hmmseg_pinyin_parse(pinyin_.get(), text.data(), text.size(), flags, &phrases, &count, &error),
      error);
  return {phrases, count};
}

hmmseg_result Pinyin::expand(std::string_view pattern, uint32_t flags) {
  hmmseg_error error;
  hmmseg_result result{};
  check_abi(
      hmmseg_pinyin_expand(pinyin_.get(), pattern.data(), pattern.size(), flags, &result, &error),
      error);
  return result;
}

std::string_view Pinyin::initials(std::string_view term) {
  hmmseg_error error;
  const char* terms = nullptr;
  size_t count = 0;
  check_abi(hmmseg_pinyin_initials(pinyin_.get(), term.data(), term.size(), &terms, &count, &error),
            error);
  return {terms, count * kInitialSize};
}

}  // namespace hmmseg::sqlite
