#include "segment/vector_decoder.hpp"

#include <cstring>

#include "base/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "segment/vector_decoder.cpp"  // NOLINT(bugprone-suspicious-include)
#include <hwy/foreach_target.h>

#include "base/vector-inl.hpp"

#if HMMSEG_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace hmmseg::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<int16_t> d;
constexpr hn::Full128<int16_t> row;
using Scores = hn::Vec<decltype(d)>;
using Row = hn::Vec<decltype(row)>;

// Outweighs any sum of rows, and leaves room to add such sums within 16 bits.
constexpr int16_t kForced = 16000;

constexpr size_t kMaxShortWindow = 16;

HWY_INLINE Row weights_of(const Node& node) {
  return hn::PromoteTo(row, hn::Load(hn::Rebind<int8_t, decltype(row)>(), node.weights.data()));
}

// Nodes are addressed in bytes, which spares a shift at each use.
constexpr uint32_t kStride = sizeof(Node);

HWY_INLINE const Node& at(const Node* nodes, size_t offset) {
  return *reinterpret_cast<const Node*>(reinterpret_cast<const char*>(nodes) + offset);
}

// `offset` if `code` leads to that node, or else that of the unknown pair. It is a toss-up, so
// there must be no branch.
HWY_INLINE size_t check(const Node* nodes, size_t offset, uint16_t code) {
  return __builtin_expect_with_probability(at(nodes, offset).label == code, 1, 0.5) ? offset : 0;
}

// Finds each atom's code, and starts to fetch each pair's node so that the cache misses overlap.
HWY_INLINE void find_pairs(const ContextTables& tables, Window& window, DecoderScratch& scratch) {
  const uint16_t* code_of = tables.code_of.data();
  const Link* roots = tables.trie.roots.data();
  const Node* nodes = tables.trie.nodes.data();
  const auto size = static_cast<ptrdiff_t>(window.size);
  const uint32_t edge = roots[kEdgeCode].base;
  size_t base = edge;
#pragma GCC unroll 2
  for (ptrdiff_t i = 0; i < size; ++i) {
    const size_t code = code_of[window.atoms.point[i]];
    const size_t offset = (base + code) * kStride;
    window.codes[i] = code;
    scratch.pairs[i - 1] = offset;
    __builtin_prefetch(&at(nodes, offset));
    base = roots[code].base;
  }
  hn::StoreU(hn::Zero(row), row, reinterpret_cast<int16_t*>(&window.codes[size]));
  std::fill_n(&scratch.pairs[size], 4, edge * kStride);
  scratch.pairs[size - 1] = base * kStride;
}

// Adds up the character and pair rows. Lists the pairs that may go on, and returns how many.
HWY_INLINE size_t sum_rows(const ContextTables& tables, const Window& window,
                           DecoderScratch& scratch) {
  const CharacterRow* rows = tables.rows.data();
  const Node* nodes = tables.trie.nodes.data();
  const uint16_t* codes = &window.codes[0];
  size_t count = 0;
  const auto row_at = [&](ptrdiff_t i) HWY_ATTR {
    const Node& node = at(nodes, check(nodes, scratch.pairs[i], codes[i + 1]));
    scratch.prefixes[count] = static_cast<int32_t>(i);
    count += (node.children >> (codes[i + 2] % 16)) & 1;
    return hn::Add(hn::Load(row, rows[codes[i]].weights.data()), weights_of(node));
  };
  // Four rows at a time: each lies one position further on, and the rest carries over.
  Row carry = hn::Zero(row);
  for (ptrdiff_t i = -1, size = static_cast<ptrdiff_t>(window.size); i <= size; i += 4) {
    const Row first = row_at(i);
    const Row second = row_at(i + 1);
    const Row third = row_at(i + 2);
    const Row fourth = row_at(i + 3);
    const Row sum = hn::Add(hn::Add(first, hn::ShiftLeftLanes<2>(second)),
                            hn::Add(hn::ShiftLeftLanes<4>(third), hn::ShiftLeftLanes<6>(fourth)));
    hn::StoreU(hn::Add(sum, carry), row, scratch.sums[i - 1].data());
    carry =
        hn::Add(hn::Add(hn::ShiftRightLanes<6>(row, second), hn::ShiftRightLanes<4>(row, third)),
                hn::ShiftRightLanes<2>(row, fourth));
  }
  return count;
}

// Starts each position's `cut` with the transition's score and what the rules force.
HWY_INLINE void force_cuts(const ContextTables& tables, const Window& window,
                           DecoderScratch& scratch) {
  const auto forced = [](const AtomBits& bits, size_t i) HWY_ATTR {
    const auto* bytes = reinterpret_cast<const uint8_t*>(bits.blocks.data());
    return hn::IfThenElseZero(hn::LoadMaskBits(d, bytes + i / 8), hn::Set(d, kForced));
  };
  const Scores bias = hn::Set(d, tables.constants.cut_bias);
  for (size_t i = 0, size = window.size; i < size; i += hn::Lanes(d)) {
    const Scores force = hn::Sub(forced(window.must_cut, i), forced(window.must_join, i));
    hn::Store(hn::Add(bias, force), d, &scratch.cut[i]);
  }
}

// Walks the trie a level at a time for all prefixes at once, and adds the rows of the words. A
// prefix's entry in `pairs` follows it down.
HWY_INLINE void sum_words(const Node* nodes, size_t count, const Window& window,
                          DecoderScratch& scratch) {
  const auto size = static_cast<uint32_t>(window.size);
  for (uint32_t length = 3; length <= kMaxWordLength && count != 0; ++length) {
    const uint16_t* codes = &window.codes[length - 1];
    size_t going_on = 0;
    size_t words = 0;
    for (size_t k = 0; k < count; ++k) {
      const int32_t atom = scratch.prefixes[k];
      const size_t base = at(nodes, scratch.pairs[atom]).link.base;
      const size_t offset = check(nodes, (base + codes[atom]) * kStride, codes[atom]);
      const Node& node = at(nodes, offset);
      scratch.pairs[atom] = offset;
      scratch.words[words] = atom;
      words += node.link.word_class != 0;
      scratch.prefixes[going_on] = atom;
      going_on += (node.children >> (codes[atom + 1] % 16)) & 1;
    }
    count = going_on;
    for (const int32_t atom : std::span(&scratch.words[0], words)) {
      // A word may not take in the edges, though a model file can hold one that does.
      if (uint64_t{static_cast<uint32_t>(atom)} + length <= size) {
        const Row weights = weights_of(at(nodes, scratch.pairs[atom]));
        hn::StoreU(hn::Add(hn::LoadU(row, &scratch.cut[atom]), weights), row, &scratch.cut[atom]);
      }
    }
  }
}

// Gives each position its final `cut` and `single`.
HWY_INLINE void finish_scores(const ContextTables& tables, const Window& window,
                              DecoderScratch& scratch) {
  const Scores single_bias = hn::Set(d, tables.constants.single_bias);
  for (size_t i = 0, size = window.size; i < size; i += hn::Lanes(d)) {
    const Scores low = hn::Load(d, scratch.sums[i].data());
    const Scores high = hn::Load(d, scratch.sums[i + hn::Lanes(d) / 2].data());
    const Scores cut = hn::Add(hn::ConcatEven(d, high, low), hn::Load(d, &scratch.cut[i]));
    hn::Store(cut, d, &scratch.cut[i]);
    hn::Store(hn::Add(hn::ConcatOdd(d, high, low), single_bias), d, &scratch.single[i]);
  }
}

// Viterbi needs one number a position, its lead: the best score with a cut before it, less the
// best without. This gives the leads at i from those at i - 1.
HWY_INLINE Scores step(Scores lead, ptrdiff_t i, const DecoderScratch& scratch) {
  const Scores single = hn::LoadU(d, &scratch.single[i - 1]);
  const Scores gain =
      hn::Sub(hn::Max(hn::Add(lead, single), hn::Zero(d)), hn::Max(lead, hn::Zero(d)));
  return hn::Add(hn::LoadU(d, &scratch.cut[i]), gain);
}

// A large lead forgets what came before it, so three steps from nothing are nearly always exact.
HWY_INLINE void guess_leads(size_t size, DecoderScratch& scratch) {
  for (ptrdiff_t i = 0; i < static_cast<ptrdiff_t>(size); i += hn::Lanes(d)) {
    const Scores start = hn::LoadU(d, &scratch.cut[i - 3]);
    const Scores lead = step(step(step(start, i - 2, scratch), i - 1, scratch), i, scratch);
    hn::Store(lead, d, &scratch.lead[i]);
  }
}

// Makes the leads of one vector exact, given that those before it are.
HWY_INLINE Scores exact_leads(ptrdiff_t first, DecoderScratch& scratch) {
  for (;;) {
    const Scores guess = hn::Load(d, &scratch.lead[first]);
    const Scores better = step(hn::LoadU(d, &scratch.lead[first - 1]), first, scratch);
    if (HWY_LIKELY(hn::AllTrue(d, hn::Eq(guess, better)))) {
      return guess;
    }
    hn::Store(better, d, &scratch.lead[first]);
  }
}

// Whether there is a cut before each of 64 atoms, if there is none after it and if there is one.
struct Choices {
  uint64_t if_joined = 0;
  uint64_t if_cut = 0;
};

HWY_INLINE Choices choose(size_t first, size_t size, DecoderScratch& scratch) {
  Choices choices;
  for (size_t i = first; i < std::min(size, first + 64); i += hn::Lanes(d)) {
    const Scores lead = exact_leads(static_cast<ptrdiff_t>(i), scratch);
    const Scores as_single = hn::Add(lead, hn::Load(d, &scratch.single[i]));
    choices.if_joined |= lane_bits(d, hn::Gt(lead, hn::Zero(d))) << (i % 64);
    choices.if_cut |= lane_bits(d, hn::Gt(as_single, hn::Zero(d))) << (i % 64);
  }
  return choices;
}

// From finish_scores to here, one position at a time. A short window would spend longer waiting
// for each pass to read back the stores of the one before.
HWY_INLINE Choices choose_short(const ContextTables& tables, const Window& window,
                                const DecoderScratch& scratch) {
  Choices choices;
  int gain = 0;
  for (size_t i = 0; i < window.size; ++i) {
    const int lead = gain + scratch.sums[i][0] + scratch.cut[i];
    const int as_single = lead + scratch.sums[i][1] + tables.constants.single_bias;
    choices.if_joined |= uint64_t{lead > 0} << i;
    choices.if_cut |= uint64_t{as_single > 0} << i;
    gain = std::max(as_single, 0) - std::max(lead, 0);
  }
  return choices;
}

// Choices compose, so 64 of them are traced back in six doubling steps. Sets the cuts as if none
// followed the block, and returns those that flip if one does.
HWY_INLINE uint64_t trace_back(Choices choices, size_t block, Window& window) {
  uint64_t value = choices.if_joined | window.must_cut.blocks[block];
  uint64_t flips = choices.if_joined ^ choices.if_cut;
#pragma GCC unroll 6
  for (int shift = 1; shift < 64; shift *= 2) {
    value ^= flips & (value >> shift);
    flips &= ~(~flips >> shift);
  }
  window.cuts.blocks[block] = value;
  return flips;
}

void decode(const ContextTables& tables, Window& window, DecoderScratch& scratch) {
  find_pairs(tables, window, scratch);
  force_cuts(tables, window, scratch);
  const size_t prefixes = sum_rows(tables, window, scratch);
  sum_words(tables.trie.nodes.data(), prefixes, window, scratch);
  if (window.size <= kMaxShortWindow) {
    trace_back(choose_short(tables, window, scratch), 0, window);
    return;
  }
  finish_scores(tables, window, scratch);
  guess_leads(window.size, scratch);
  const size_t blocks = window.size / 64 + 1;
  std::array<uint64_t, kWindow / 64 + 1> flips;
  for (size_t b = 0; b < blocks; ++b) {
    flips[b] = trace_back(choose(64 * b, window.size, scratch), b, window);
  }
  for (size_t b = blocks - 1; b > 0; --b) {
    window.cuts.blocks[b - 1] ^= flips[b - 1] & -(window.cuts.blocks[b] & 1);
  }
}

}  // namespace
}  // namespace hmmseg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace hmmseg {

VectorDecoder vector_decoder(Cpu cpu) {
  return HMMSEG_FOR_CPU(cpu, VectorDecoder{}, decode);
}

}  // namespace hmmseg
#endif
