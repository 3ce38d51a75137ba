// Writes the tokens of a window, in each mode.
#pragma once

#include "segment/known_words.hpp"
#include "text/scanner.hpp"
#include "token/options.hpp"
#include "token/token.hpp"

namespace hmmseg {

// Counts positions from one window of a text to the next.
struct Positions {
  uint32_t next = 0;
  bool started = false;  // whether there was a token
  bool stopped = false;  // whether stop punctuation came after the last token

  // Of 64 atoms: the kept ones that stop punctuation separates from the kept one before.
  uint64_t gaps(uint64_t kept, uint64_t stops) {
    // A stop's carry runs up through the atoms that are not kept.
    uint64_t sum = 0;
    const bool carried = __builtin_add_overflow(~kept, stops & ~kept, &sum);
    stopped = __builtin_add_overflow(sum, uint64_t{stopped}, &sum) || carried;
    const uint64_t counted = started ? kept : kept & (kept - 1);
    started |= kept != 0;
    return sum & counted;
  }
};

// Each loop takes a term to lie in the scanner's mirror, and then redoes the few that do not.
template <class Char>
class Emitter {
 public:
  Emitter(const Options& options, const Model& model, const Window& window, Scanner<Char>& scanner,
          Buffer<Token>& tokens);

  // Appends the tokens of the first `size` atoms, which end at a cut.
  void emit(size_t size, Positions& positions);

 private:
  struct Span {
    uint16_t begin;
    uint16_t end;
  };

  // For the words that index and query modes stack on the units.
  struct Stacks {
    Buffer<Span> words;
    Lane<uint8_t> heights;  // by the atom of a word's first unit
    Lane<Token*> tops;      // the token on top there
    Lane<uint32_t> positions;
    AtomBits plain_han;  // Han whose term is in the mirror
  };

  void emit_words(size_t size, Positions& positions);
  void find_kept(size_t size);
  template <bool Stacked>
  void emit_units(size_t size, Positions& positions);
  void find_stacks(size_t size);
  void find_inner_words(size_t begin, size_t end);
  void add_to_stack(size_t begin, size_t end);
  void emit_stacks();
  size_t first_unit(size_t begin, size_t end) const;
  [[gnu::noinline]] void describe(size_t begin, size_t end, Token& token);

  const Mode mode_;
  const bool keep_punctuation_;
  const KnownWords known_;
  const Window& window_;
  Scanner<Char>& scanner_;
  Buffer<Token>& tokens_;
  AtomBits kept_;  // in words mode, the atoms of the words that are tokens
  std::unique_ptr<Stacks> stacks_;
};

}  // namespace hmmseg
