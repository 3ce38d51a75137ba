#include "token/emitter.hpp"

#include <cstring>

namespace hmmseg {
namespace {

void write(Token& token, uint32_t start, uint32_t end, uint32_t base, uint32_t position,
           uint32_t length, uint32_t kind, uint32_t flags) {
  token.start_offset = start;
  token.end_offset = end;
  token.term_offset = base + start;
  token.term_length = end - start;
  token.position = position;
  // The last three fields at once.
  const uint32_t rest = length | kind << 16 | flags << 24;
  std::memcpy(reinterpret_cast<char*>(&token) + offsetof(Token, position_length), &rest,
              sizeof rest);
}

uint64_t stops(const Classes& classes) {
  return classes.punctuation | classes.control;
}

}  // namespace

template <class Char>
Emitter<Char>::Emitter(const Options& options, const Model& model, const Window& window,
                       Scanner<Char>& scanner, Buffer<Token>& tokens)
    : mode_(options.mode),
      keep_punctuation_(options.keep_punctuation),
      known_(model, window),
      window_(window),
      scanner_(scanner),
      tokens_(tokens),
      stacks_(mode_ == Mode::kIndex || mode_ == Mode::kQuery ? std::make_unique<Stacks>()
                                                             : nullptr) {}

template <class Char>
void Emitter<Char>::emit(size_t size, Positions& positions) {
  if (mode_ == Mode::kWords) {
    emit_words(size, positions);
  } else if (mode_ == Mode::kChars) {
    emit_units<false>(size, positions);
  } else {
    find_stacks(size);
    emit_units<true>(size, positions);
    emit_stacks();
  }
}

template <class Char>
void Emitter<Char>::emit_words(size_t size, Positions& positions) {
  find_kept(size);
  const Atoms& atoms = window_.atoms;
  const uint32_t base = scanner_.base();
  Token* out = tokens_.room(size);
  uint32_t position = positions.next;
  for (size_t first = 0; first < size; first += 64) {
    const Classes& classes = window_.classes[first / 64];
    const uint64_t kept = kept_.blocks[first / 64];
    const uint64_t cuts = window_.cuts.blocks[first / 64];
    const uint64_t ends = window_.cuts.following(first / 64);
    const uint64_t gaps = positions.gaps(kept, stops(classes) & low_bits(size - first));
    // A word that began in the block before is done. One that goes on in the next is redone.
    const uint64_t own = kept & -(cuts & -cuts);
    constexpr uint64_t kLast = uint64_t{1} << 63;
    Token* const block = out;
    const uint32_t* const start = &atoms.start[first];
    const uint32_t* const end = &atoms.end[first];
    const uint8_t* const flags = &atoms.flags[first];
    uint64_t lasts = (own & ends) | kLast;
    for (uint64_t starts = kept & cuts; starts != 0; starts &= starts - 1, lasts &= lasts - 1) {
      const size_t i = lowest_bit(starts);
      position += (gaps >> i) & 1;
      write(*out++, start[i], end[lowest_bit(lasts)], base, position++, 1, flags[i] & kKindMask, 0);
    }
    uint64_t redo = own & (classes.detached | classes.stale | ~(classes.unit | ends) |
                           (~ends & (kLast | (cuts & ~classes.han))));
    while (redo != 0) {
      const size_t begin = window_.cuts.last(first + std::countr_zero(redo));
      const size_t stop = window_.cuts.next(begin);
      describe(begin, stop, block[std::popcount(kept & cuts & low_bits(begin - first))]);
      redo &= ~low_bits(stop - first);
    }
  }
  positions.next = position;
  tokens_.resize(out - tokens_.data());
}

// A word is a token if any of its atoms would be one.
template <class Char>
void Emitter<Char>::find_kept(size_t size) {
  const auto alone = [&](size_t b) {
    const Classes& classes = window_.classes[b];
    return classes.unit | window_.user.blocks[b] | (keep_punctuation_ ? classes.punctuation : 0);
  };
  for (size_t first = 0; first < size; first += 64) {
    const size_t b = first / 64;
    const uint64_t inside = low_bits(size - first);
    uint64_t kept = alone(b) & inside;
    const uint64_t joined = ~(window_.cuts.blocks[b] & window_.cuts.following(b));
    for_each_bit(joined & ~kept & inside, first, [&](size_t i) {
      for (size_t k = window_.cuts.last(i), end = window_.cuts.next(i); k < end; ++k) {
        kept |= (alone(k / 64) >> (k % 64) & 1) << (i % 64);
      }
    });
    kept_.blocks[b] = kept;
  }
}

template <class Char>
template <bool Stacked>
void Emitter<Char>::emit_units(size_t size, Positions& positions) {
  const Atoms& atoms = window_.atoms;
  const uint32_t base = scanner_.base();
  Stacks* const stacks = stacks_.get();
  Token* out = tokens_.room(size + (Stacked ? stacks->words.size() : 0));
  uint32_t position = positions.next;
  for (size_t first = 0; first < size; first += 64) {
    const Classes& classes = window_.classes[first / 64];
    const uint64_t inside = low_bits(size - first);
    const uint64_t units = classes.unit & inside;
    const uint64_t gaps = positions.gaps(units, stops(classes) & inside);
    Token* const block = out;
    for_each_bit(units, first, [&](size_t i) {
      position += (gaps >> (i % 64)) & 1;
      write(*out, atoms.start[i], atoms.end[i], base, position, 1, atoms.kind(i), 0);
      if constexpr (Stacked) {
        stacks->positions[i] = position;
        stacks->tops[i] = out;
        out += stacks->heights[i];
      }
      ++position;
      ++out;
    });
    for_each_bit(units & (classes.detached | classes.stale), first, [&](size_t i) {
      describe(i, i + 1,
               Stacked ? *stacks->tops[i] : block[std::popcount(units & low_bits(i - first))]);
    });
  }
  positions.next = position;
  tokens_.resize(out - tokens_.data());
}

template <class Char>
void Emitter<Char>::find_stacks(size_t size) {
  Stacks& stacks = *stacks_;
  const AtomBits& cuts = window_.cuts;
  std::fill_n(&stacks.heights[0], size, 0);
  stacks.words.clear();
  Span* out = stacks.words.room(size);
  for (size_t first = 0; first < size; first += 64) {
    const Classes& classes = window_.classes[first / 64];
    stacks.plain_han.blocks[first / 64] = classes.han & ~classes.detached;
    const uint64_t long_words = cuts.blocks[first / 64] & ~cuts.following(first / 64);
    for_each_bit(long_words & classes.unit & low_bits(size - first), first, [&](size_t i) {
      *out++ = {static_cast<uint16_t>(i), static_cast<uint16_t>(cuts.next(i))};
      stacks.heights[i] = 1;
    });
  }
  stacks.words.resize(out - stacks.words.data());
  for (size_t first = 0; first < size; first += 64) {
    const size_t b = first / 64;
    const uint64_t long_words = cuts.blocks[b] & ~cuts.following(b) & low_bits(size - first);
    for_each_bit(long_words & ~window_.classes[b].unit, first,
                 [&](size_t i) { add_to_stack(i, cuts.next(i)); });
    if (mode_ == Mode::kIndex) {
      for_each_bit(long_words & ~cuts.from(first + 2), first,
                   [&](size_t i) { find_inner_words(i, cuts.next(i)); });
    }
  }
}

template <class Char>
void Emitter<Char>::find_inner_words(size_t begin, size_t end) {
  for (size_t i = begin; i + 1 < end; ++i) {
    for_each_bit(known_.lengths(i, i == begin ? end - 1 : end), i,
                 [&](size_t stop) { add_to_stack(i, stop); });
  }
}

template <class Char>
void Emitter<Char>::add_to_stack(size_t begin, size_t end) {
  const size_t unit = first_unit(begin, end);
  if (unit != end && stacks_->heights[unit] != UINT8_MAX) {
    stacks_->words.push_back({static_cast<uint16_t>(begin), static_cast<uint16_t>(end)});
    ++stacks_->heights[unit];
  }
}

template <class Char>
void Emitter<Char>::emit_stacks() {
  Stacks& stacks = *stacks_;
  const Atoms& atoms = window_.atoms;
  const uint32_t base = scanner_.base();
  for (const auto [begin, end] : std::span(stacks.words.data(), stacks.words.size())) {
    const uint32_t length = end - begin;
    if (length <= static_cast<uint32_t>(std::countr_one(stacks.plain_han.from(begin)))) [[likely]] {
      write(*++stacks.tops[begin], atoms.start[begin], atoms.end[end - 1], base,
            stacks.positions[begin], length, kHan, Token::kStacked);
      continue;
    }
    // It starts with its first unit, even if punctuation leads, so that offsets never go back.
    const size_t first = first_unit(begin, end);
    size_t last = end - 1;
    while (!atoms.is_unit(last)) {
      --last;
    }
    Token& token = *++stacks.tops[first];
    write(token, atoms.start[first], 0, 0, stacks.positions[first],
          stacks.positions[last] - stacks.positions[first] + 1, 0, Token::kStacked);
    describe(begin, end, token);
  }
}

template <class Char>
size_t Emitter<Char>::first_unit(size_t begin, size_t end) const {
  while (begin < end && !window_.atoms.is_unit(begin)) {
    ++begin;
  }
  return begin;
}

// Gives a token the end, the term and the type of atoms [begin, end).
template <class Char>
void Emitter<Char>::describe(size_t begin, size_t end, Token& token) {
  const Atoms& atoms = window_.atoms;
  Kind type = kPunctuation;
  bool mirrored = true;
  for (size_t i = begin; i < end; ++i) {
    type = std::min(type, atoms.kind(i));
    mirrored &= (atoms.flags[i] & (kDetached | kStale)) == 0 && atoms.kind(i) != kSpace;
  }
  token.type = type;
  token.end_offset = atoms.end[end - 1];
  if (mirrored) {
    token.term_offset = scanner_.base() + atoms.start[begin];
    token.term_length = token.end_offset - atoms.start[begin];
  } else if (end - begin == 1 && (atoms.flags[begin] & kDetached) != 0) {
    token.term_offset = atoms.detail[begin].term_start;
    token.term_length = atoms.detail[begin].term_end - token.term_offset;
  } else {
    token.term_offset = scanner_.terms().size();
    scanner_.append_terms(begin, end);
    token.term_length = scanner_.terms().size() - token.term_offset;
  }
}

template class Emitter<char>;
template class Emitter<char16_t>;

}  // namespace hmmseg
