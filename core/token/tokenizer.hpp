// Text in, tokens out: one text, a batch or a stream, in UTF-8 (char) or UTF-16 (char16_t).
#pragma once

#include <span>

#include "segment/segmenter.hpp"
#include "token/emitter.hpp"
#include "token/stop_lists.hpp"

namespace hmmseg {

inline constexpr size_t kMaxTextLength = size_t{1} << 30;

// Valid until the tokenizer's next call. hmmseg_result explains the fields.
template <class Char>
struct Result {
  std::span<const Token> tokens{};
  Text<Char> terms{};
  const uint32_t* text_starts = nullptr;
  Text<Char> text{};
  uint64_t offset_base = 0;
  uint64_t position_base = 0;

  Text<Char> term(const Token& token) const {
    return terms.substr(token.term_offset, token.term_length);
  }
};

class Tokenizer {
 public:
  Tokenizer(Model model, Options options);
  Tokenizer(const Tokenizer&) = delete;
  Tokenizer& operator=(const Tokenizer&) = delete;
  ~Tokenizer();

  template <class Char>
  Result<Char> tokenize(Text<Char> text);
  template <class Char>
  Result<Char> tokenize_batch(const Char* texts, std::span<const size_t> lengths);
  template <class Char>
  Result<Char> tokenize_stream(Text<Char> piece, bool last);
  void reset() { stream_.width = 0; }

  template <class Char>
  Result<Char> fold(Text<Char> text);

  uint64_t fingerprint() const;

 private:
  template <class Char>
  struct Pipeline;

  struct Stream {
    size_t width = 0;   // of its code units, or 0 if there is no stream
    size_t done = 0;    // how much of the pending text the last result covered
    size_t wanted = 0;  // how much pending text is worth another scan
    uint64_t offset_base = 0;
    uint64_t position_base = 0;
    Positions positions;
  };

  template <class Char>
  Pipeline<Char>& start(size_t length);
  template <class Char>
  size_t run(Pipeline<Char>& pipeline, bool last, Positions& positions);
  template <class Char>
  HMMSEG_FOR_AVX2 size_t run_avx2(Pipeline<Char>& pipeline, bool last, Positions& positions);
  template <class Char>
  size_t run_windows(Pipeline<Char>& pipeline, bool last, Positions& positions);
  template <class Char>
  size_t run_window(Pipeline<Char>& pipeline, size_t size, bool ends, Positions& positions);
  template <class Char>
  Result<Char> result(Pipeline<Char>& pipeline) const;

  const Model model_;
  const Options options_;
  const bool changes_stops_;
  const Classifier classify_;
  const std::unique_ptr<Window> window_;
  std::optional<Segmenter> segmenter_;  // unless the mode is chars
  std::tuple<std::unique_ptr<Pipeline<char>>, std::unique_ptr<Pipeline<char16_t>>> pipelines_;
  Buffer<Token> tokens_;
  Buffer<uint32_t> text_starts_;
  Stream stream_;
};

}  // namespace hmmseg
