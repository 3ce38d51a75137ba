#include "token/tokenizer.hpp"

#include <xxhash.h>

#include <cstring>

#include "base/error.hpp"

namespace hmmseg {
namespace {

// Tokens address the term buffer in 32 bits, and one window adds far less than the rest.
constexpr size_t kMaxTerms = size_t{3} << 30;

void check_length(size_t length) {
  if (length > kMaxTextLength) [[unlikely]] {
    fail(Status::kLimit, "the text has more than {} code units; give it as a stream of pieces",
         kMaxTextLength);
  }
}

}  // namespace

// The parts that depend on the encoding.
template <class Char>
struct Tokenizer::Pipeline {
  explicit Pipeline(Tokenizer& owner)
      : scanner(owner.options_.folding(), owner.options_.cpu, owner.window_->atoms),
        emitter(owner.options_, owner.model_, *owner.window_, scanner, owner.tokens_),
        stop_words(owner.options_) {}

  Scanner<Char> scanner;
  Emitter<Char> emitter;
  StopWords<Char> stop_words;
  Buffer<Char> pending;  // the end of the stream so far
};

Tokenizer::Tokenizer(Model model, Options options)
    : model_(std::move(model)),
      options_(std::move(options)),
      changes_stops_(!options_.default_stops || !options_.stops.empty()),
      classify_(classifier(options_.cpu)),
      window_(std::make_unique<Window>()) {
  if (options_.mode != Mode::kChars) {
    segmenter_.emplace(model_, options_.cpu, *window_);
  }
}

Tokenizer::~Tokenizer() = default;

template <class Char>
Tokenizer::Pipeline<Char>& Tokenizer::start(size_t length) {
  reset();
  check_length(length);
  auto& pipeline = std::get<std::unique_ptr<Pipeline<Char>>>(pipelines_);
  if (!pipeline) [[unlikely]] {
    pipeline = std::make_unique<Pipeline<Char>>(*this);
  }
  tokens_.clear();
  return *pipeline;
}

// Unless the text is the `last` of its stream, it stops where more text could change the tokens.
// Returns the offset that it reached.
template <class Char>
size_t Tokenizer::run(Pipeline<Char>& pipeline, bool last, Positions& positions) {
  return options_.cpu == Cpu::kAvx2 ? run_avx2(pipeline, last, positions)
                                    : run_windows(pipeline, last, positions);
}

template <class Char>
size_t Tokenizer::run_avx2(Pipeline<Char>& pipeline, bool last, Positions& positions) {
  return run_windows(pipeline, last, positions);
}

template <class Char>
size_t Tokenizer::run_windows(Pipeline<Char>& pipeline, bool last, Positions& positions) {
  Scanner<Char>& scanner = pipeline.scanner;
  Atoms& atoms = window_->atoms;
  for (;;) {
    scanner.fill();
    const size_t size = atoms.size;
    if (size < (last ? 1 : kWindow + kLookahead)) {
      return size == 0 ? 0 : atoms.start[0];
    }
    // The compiler makes a copy for short texts, without the loops over blocks of 64.
    const size_t done =
        size < 64 ? run_window(pipeline, size, true, positions)
                  : run_window(pipeline, std::min(size, kWindow), size <= kWindow, positions);
    if (scanner.terms().size() > kMaxTerms || tokens_.size() > kMaxTerms) [[unlikely]] {
      fail(Status::kLimit, "the text's terms are too long; give it as a stream of pieces");
    }
    if (size <= kWindow) {
      return scanner.offset();
    }
    scanner.drop(done);
  }
}

// Returns how many of the `size` atoms it is done with, which is all if the text `ends` there.
template <class Char>
size_t Tokenizer::run_window(Pipeline<Char>& pipeline, size_t size, bool ends,
                             Positions& positions) {
  Scanner<Char>& scanner = pipeline.scanner;
  Window& window = *window_;
  if (changes_stops_) [[unlikely]] {
    apply_stop_punctuation(options_, scanner, window.atoms);
  }
  window.size = size;
  classify_(window.atoms, size, window.classes);
  if (segmenter_) {
    if (model_.user_words() != nullptr) {
      scanner.find_keys(window.classes, size, window.keys);
    }
    segmenter_->cut(size);
  }
  if (!ends) {
    size = segmenter_ ? segmenter_->settle() : window.atoms.source_start(kWindow);
  }
  const size_t first_token = tokens_.size();
  pipeline.emitter.emit(size, positions);
  if (!pipeline.stop_words.empty()) [[unlikely]] {
    pipeline.stop_words.remove(scanner.terms().data(), first_token, tokens_);
  }
  return size;
}

template <class Char>
Result<Char> Tokenizer::result(Pipeline<Char>& pipeline) const {
  const Buffer<Char>& terms = pipeline.scanner.terms();
  return {.tokens = {tokens_.data(), tokens_.size()}, .terms = {terms.data(), terms.size()}};
}

template <class Char>
Result<Char> Tokenizer::tokenize(Text<Char> text) {
  Pipeline<Char>& pipeline = start<Char>(text.size());
  pipeline.scanner.clear(text.size());
  Positions positions;
  pipeline.scanner.start(text);
  run(pipeline, true, positions);
  return result(pipeline);
}

template <class Char>
Result<Char> Tokenizer::tokenize_batch(const Char* texts, std::span<const size_t> lengths) {
  Pipeline<Char>& pipeline = start<Char>(0);
  size_t total = 0;
  for (const size_t length : lengths) {
    check_length(length);
    check_length(total += length);
  }
  pipeline.scanner.clear(total);
  text_starts_.clear();
  text_starts_.push_back(0);
  uint32_t base = 0;
  for (const size_t length : lengths) {
    Positions positions;
    pipeline.scanner.start({texts + base, length}, base);
    base += run(pipeline, true, positions);
    text_starts_.push_back(tokens_.size());
  }
  Result<Char> batch = result(pipeline);
  batch.text_starts = text_starts_.data();
  return batch;
}

template <class Char>
Result<Char> Tokenizer::tokenize_stream(Text<Char> piece, bool last) {
  Stream stream = stream_.width == 0 ? Stream{} : stream_;
  Pipeline<Char>& pipeline = start<Char>(piece.size());
  Buffer<Char>& pending = pipeline.pending;
  if (stream.width == 0) {
    pending.clear();
  } else if (stream.width != sizeof(Char)) {
    fail(Status::kArgument, "all pieces of a stream must have the same encoding");
  } else if (stream.done != 0) {
    std::memmove(pending.data(), &pending[stream.done],
                 (pending.size() - stream.done) * sizeof(Char));
    pending.resize(pending.size() - stream.done);
    stream.offset_base += std::exchange(stream.done, 0);
    stream.position_base += std::exchange(stream.positions.next, 0);
  }
  piece.copy(pending.room(piece.size() + 1), piece.size());
  pending.resize(pending.size() + piece.size());

  const Text<Char> text(pending.data(), pending.size());
  const bool scan = last || text.size() >= stream.wanted;
  pipeline.scanner.clear(scan ? text.size() : 0);
  if (scan) {
    pipeline.scanner.start(text);
    stream.done = run(pipeline, last, stream.positions);
    // What is left is scanned again, so waiting for twice as much keeps the time linear.
    stream.wanted = 2 * (text.size() - stream.done) + kWindow;
  }
  Result<Char> part = result(pipeline);
  part.text = text.substr(0, stream.done);
  part.offset_base = stream.offset_base;
  part.position_base = stream.position_base;
  stream.width = last ? 0 : sizeof(Char);
  stream_ = stream;
  return part;
}

template <class Char>
Result<Char> Tokenizer::fold(Text<Char> text) {
  Pipeline<Char>& pipeline = start<Char>(text.size());
  Buffer<Char>& terms = pipeline.scanner.terms();
  terms.clear();
  terms.room(text.size() + 1);
  fold_text(text, options_.folding(), terms);
  return result(pipeline);
}

uint64_t Tokenizer::fingerprint() const {
  const Folding folding = options_.folding();
  std::string all =
      fmt::format("{} {} {:d}{:d}{:d}{:d}{:d}", kUnitRulesVersion, static_cast<int>(options_.mode),
                  folding.normalize, folding.accents, folding.traditional, options_.default_stops,
                  options_.keep_punctuation && options_.mode == Mode::kWords);
  for (const auto& [key, stop] : options_.stops) {
    all += fmt::format(" {}:{:d}", key, stop);
  }
  all += fmt::format("\n{}\n", fmt::join(options_.stop_words, " "));
  if (segmenter_) {
    all += fmt::format("{} {}", kWordRulesVersion, model_.fingerprint());
  }
  return XXH3_64bits(all.data(), all.size());
}

template Result<char> Tokenizer::tokenize(Text<char>);
template Result<char> Tokenizer::tokenize_batch(const char*, std::span<const size_t>);
template Result<char> Tokenizer::tokenize_stream(Text<char>, bool);
template Result<char> Tokenizer::fold(Text<char>);
template Result<char16_t> Tokenizer::tokenize(Text<char16_t>);
template Result<char16_t> Tokenizer::tokenize_batch(const char16_t*, std::span<const size_t>);
template Result<char16_t> Tokenizer::tokenize_stream(Text<char16_t>, bool);
template Result<char16_t> Tokenizer::fold(Text<char16_t>);

}  // namespace hmmseg
