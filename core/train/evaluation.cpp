#include "train/evaluation.hpp"

#include "base/error.hpp"
#include "token/tokenizer.hpp"
#include "train/corpus.hpp"

namespace hmmseg {
namespace {

class UnknownWords {
 public:
  explicit UnknownWords(const Model& model) : tables_(model.context()), known_(model, *window_) {}

  // Whether the word has several characters, one of them Han, and is not listed.
  bool contains(std::string_view word) {
    bool unknown = false;
    reader_.read(word, [&](const Atoms& atoms) {
      const size_t size = std::min(atoms.size, kWindow);
      bool han = false;
      for (size_t i = 0; i < size; ++i) {
        han |= atoms.kind(i) == kHan;
        window_->keys[i] = reader_.key(i);
        window_->codes[i] = tables_ != nullptr ? tables_->code_of[atoms.point[i]] : kEdgeCode;
      }
      unknown |= han && size > 1 && !known_.contains(0, size);
    });
    return unknown;
  }

 private:
  const ContextTables* tables_;
  std::unique_ptr<Window> window_ = std::make_unique<Window>();
  KnownWords known_;
  AtomReader reader_;
};

}  // namespace

void check_gold(std::string_view corpus, std::string_view name) {
  bool empty = true;
  read_corpus(corpus, name, [&](const Words& /*words*/) { empty = false; });
  if (empty) {
    fail(Status::kFormat, "{} holds no sentence", name);
  }
}

void evaluate(const Model& model, std::string_view corpus, std::string_view name, Score& score) {
  check_gold(corpus, name);
  Options options;
  options.keep_punctuation = true;
  Tokenizer tokenizer(model, options);
  UnknownWords unknown_words(model);
  std::string text;
  read_corpus(corpus, name, [&](const Words& words) {
    text.clear();
    for (const std::string_view word : words) {
      text += word;
    }
    const std::span<const Token> tokens = tokenizer.tokenize<char>(text).tokens;
    score.gold_words += words.size();
    score.output_words += tokens.size();
    auto token = tokens.begin();
    size_t start = 0;
    for (const std::string_view word : words) {
      while (token != tokens.end() && token->start_offset < start) {
        ++token;
      }
      const bool correct = token != tokens.end() && token->start_offset == start &&
                           token->end_offset == start + word.size();
      const bool unknown = unknown_words.contains(word);
      score.correct_words += correct;
      score.unknown_words += unknown;
      score.correct_unknown_words += correct && unknown;
      start += word.size();
    }
  });
}

}  // namespace hmmseg
