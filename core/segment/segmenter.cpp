#include "segment/segmenter.hpp"

#include "segment/context_scores.hpp"
#include "segment/rules.hpp"

namespace hmmseg {

Segmenter::Segmenter(const Model& model, Cpu cpu, Window& window)
    : model_(model),
      window_(window),
      plain_(cpu == Cpu::kPlain),
      vector_decoder_(model.context() != nullptr ? vector_decoder(cpu) : nullptr),
      scratch_(vector_decoder_ != nullptr ? std::make_unique<DecoderScratch>() : nullptr),
      overlay_(model.user_words() != nullptr ? std::make_unique<UserOverlay>(model, cpu, window)
                                             : nullptr) {}

void Segmenter::cut(size_t size) {
  const size_t blocks = size / 64 + 1;
  if (!apply_rules(window_, size, plain_)) {
    std::copy_n(window_.must_cut.blocks.begin(), blocks, window_.cuts.blocks.begin());
    std::fill_n(&window_.codes[0], size, kEdgeCode);
  } else if (vector_decoder_ != nullptr) {
    vector_decoder_(*model_.context(), window_, *scratch_);
  } else {
    decode_plain();
  }
  // No word has 128 atoms, which keeps every term within what Lucene takes.
  for (size_t b = 0; b + 1 < blocks; ++b) {
    if (window_.cuts.blocks[b] == 0) {
      window_.cuts.set(64 * b + 32);
    }
  }
  if (overlay_) {
    overlay_->apply();
  }
}

void Segmenter::decode_plain(const Observer& observer) {
  const size_t size = window_.size;
  boundaries_.resize(size);
  for (size_t i = 0; i < size; ++i) {
    boundaries_[i] = window_.must_cut[i]    ? Boundary::kCut
                     : window_.must_join[i] ? Boundary::kJoin
                                            : Boundary::kFree;
  }
  // Every boundary that may be a cut is one, until a path joins it.
  for (size_t b = 0; b <= size / 64; ++b) {
    window_.cuts.blocks[b] = ~window_.must_join.blocks[b];
  }
  if (const ClassicTables* classic = model_.classic()) {
    for (size_t begin = 0; begin < size; begin += emissions_.size() + 1) {
      emissions_.clear();
      for (size_t i = begin; i < size && classic->scores(window_.atoms, i); ++i) {
        emissions_.push_back(classic->emission(window_.atoms.point[i]));
      }
      decode_emissions(classic->transitions(), begin, observer);
    }
    return;
  }
  const ContextTables& tables = *model_.context();
  for (size_t i = 0; i < size; ++i) {
    window_.codes[i] = tables.code_of[window_.atoms.point[i]];
  }
  std::fill_n(&window_.codes[size], 2, kEdgeCode);
  context_emissions(tables, &window_.codes[0], size, emissions_);
  decode_emissions(context_transitions(tables), 0, observer);
}

void Segmenter::decode_emissions(const Transitions& transitions, size_t begin,
                                 const Observer& observer) {
  viterbi_.decode(transitions, emissions_, std::span(boundaries_).subspan(begin));
  for (size_t i = begin; const Tag tag : viterbi_.path()) {
    window_.cuts.blocks[i / 64] &= ~(uint64_t{!starts_word(tag)} << (i % 64));
    ++i;
  }
  if (observer) {
    observer(begin, emissions_, viterbi_);
  }
}

// No score reaches across punctuation or white space, so the next window best starts on one.
size_t Segmenter::settle() {
  const size_t longest = overlay_ ? model_.user_words()->longest() : 0;
  const size_t limit = window_.size - 2 * (kMaxWordLength + 1 + longest);
  const Atoms& atoms = window_.atoms;
  for (size_t i = limit; i > limit / 2; --i) {
    if (!atoms.is_unit(i) && window_.cuts[i] && !atoms.shares_source(i)) {
      return i;
    }
  }
  const size_t start = atoms.source_start(window_.cuts.last(limit));
  window_.cuts.set(start);
  return start;
}

}  // namespace hmmseg
