// Turns a text into atoms and their terms, a window at a time.
#pragma once

#include <memory>

#include "text/classes.hpp"
#include "text/folding.hpp"
#include "text/vector_scanner.hpp"

namespace hmmseg {

// The term buffer starts with a mirror of the text: a lower-case copy in which most atoms find
// their term at their own offsets, at no further cost. Other terms follow the mirror.
template <class Char>
class Scanner {
 public:
  Scanner(Folding folding, Cpu cpu, Atoms& atoms)
      : folding_(folding),
        vector_(folding.normalize ? vector_scanner<Char>(cpu) : nullptr),
        atoms_(atoms) {}

  // Empties the term buffer, for texts of `length` code units in all.
  void clear(size_t length) {
    terms_.clear();
    terms_.room(length + kMirrorPadding);
    terms_.resize(length + kMirrorPadding);
  }

  // Starts on a text, whose mirror is at `base` in the term buffer.
  void start(Text<Char> text, uint32_t base = 0) {
    text_ = text;
    base_ = base;
    offset_ = 0;
    atoms_.size = 0;
  }

  // Scans until there are kWindow + kLookahead atoms, or the text ends.
  void fill();

  // Forgets the first `count` atoms.
  [[gnu::noinline]] void drop(size_t count);

  [[gnu::noinline]] uint64_t key(size_t atom) const;

  // The keys of a window's atoms.
  void find_keys(const WindowClasses& classes, size_t size, Lane<uint64_t>& keys) const;

  // Adds the terms of atoms [begin, end) to the end of the term buffer.
  [[gnu::noinline]] void append_terms(size_t begin, size_t end);

  uint32_t base() const { return base_; }
  uint32_t offset() const { return offset_; }
  Buffer<Char>& terms() { return terms_; }

 private:
  void scan_vector();
  [[gnu::noinline]] void repair(size_t first, uint32_t end);
  void simplify(size_t first);

  const Folding folding_;
  const VectorScanner<Char> vector_;
  Atoms& atoms_;
  std::unique_ptr<Atoms> rough_;  // the vector scanner's atoms, while they are repaired
  Buffer<Char> terms_;
  Text<Char> text_;
  uint32_t base_ = 0;
  uint32_t offset_ = 0;
};

// Calls `take(atoms)` with the atoms of a text, fully folded, in pieces that do not overlap.
// For tools and training, which need no tokens.
class AtomReader {
 public:
  AtomReader() : atoms_(std::make_unique<Atoms>()), scanner_(kFullFolding, best_cpu(), *atoms_) {}

  template <class Take>
  void read(std::string_view text, const Take& take) {
    scanner_.clear(text.size());
    scanner_.start(text);
    for (scanner_.fill(); atoms_->size != 0; scanner_.fill()) {
      take(static_cast<const Atoms&>(*atoms_));
      atoms_->size = 0;
    }
  }

  uint64_t key(size_t atom) const { return scanner_.key(atom); }

 private:
  std::unique_ptr<Atoms> atoms_;
  Scanner<char> scanner_;
};

}  // namespace hmmseg
