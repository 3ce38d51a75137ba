#include "text/scanner.hpp"

#include <cstring>

#include "text/plain_scanner.hpp"
#include "text/short_scanner.hpp"

namespace hmmseg {
namespace {

constexpr size_t kWanted = kWindow + kLookahead;

// The ranges may overlap. Details are left to the caller.
void move_atoms(const Atoms& from, size_t first, size_t count, Atoms& to, size_t place) {
  std::memmove(&to.start[place], &from.start[first], count * sizeof(uint32_t));
  std::memmove(&to.end[place], &from.end[first], count * sizeof(uint32_t));
  std::memmove(&to.point[place], &from.point[first], count * sizeof(uint16_t));
  std::memmove(&to.flags[place], &from.flags[first], count);
  to.size = place + count;
}

// The first irregular atom from `first` on, or the number of atoms.
size_t find_irregular(const Atoms& atoms, size_t first) {
  const void* found = std::memchr(&atoms.flags[first], kIrregular, atoms.size - first);
  return found == nullptr ? atoms.size : static_cast<const uint8_t*>(found) - &atoms.flags[0];
}

}  // namespace

template <class Char>
void Scanner<Char>::fill() {
  if (text_.size() <= kMaxShortText<Char> && offset_ == 0 && vector_ != nullptr) {
    scan_short(text_, &terms_[base_], atoms_);
    offset_ = atoms_.size != 0 ? text_.size() : 0;
    if (folding_.traditional) {
      simplify(0);
    }
  }
  while (offset_ < text_.size() && atoms_.size < kWanted) {
    const size_t first = atoms_.size;
    if (vector_ != nullptr) {
      scan_vector();
    }
    if (atoms_.size == first) {
      offset_ = scan_plain(text_, offset_, folding_, atoms_, terms_);
    }
  }
}

template <class Char>
void Scanner<Char>::scan_vector() {
  const size_t first = atoms_.size;
  const uint32_t limit = std::min<size_t>(text_.size(), size_t{offset_} + kMaxScan);
  RoughScan scan = vector_(text_.data(), offset_, limit, &terms_[base_], kWanted + 2, atoms_);
  if (scan.end < text_.size()) {
    // The last atom may be cut short, and may turn out to belong to the one before it.
    atoms_.size -= std::min<size_t>(2, atoms_.size - first);
    scan.end = atoms_.start[atoms_.size];
    if (atoms_.size > first && atoms_.flags[atoms_.size] == kIrregular) {
      atoms_.flags[atoms_.size - 1] = kIrregular;
    }
  }
  if (scan.irregular) {
    repair(first, scan.end);
  } else {
    offset_ = scan.end;
  }
  if (folding_.traditional) {
    simplify(first);
  }
}

// Has the plain scanner redo each irregular atom and the one before, which it may extend.
template <class Char>
void Scanner<Char>::repair(size_t first, uint32_t end) {
  const size_t bad = find_irregular(atoms_, first);
  if (bad == atoms_.size) {
    offset_ = end;
    return;
  }
  if (!rough_) {
    rough_ = std::make_unique<Atoms>();
  }
  Atoms& rough = *rough_;
  const size_t kept = std::max(bad, first + 1) - 1;
  move_atoms(atoms_, kept, atoms_.size - kept, rough, 0);
  rough.start[rough.size] = end;
  atoms_.size = kept;
  offset_ = rough.start[0];
  for (size_t next = 0; offset_ < end && atoms_.size < kWanted;) {
    offset_ = scan_plain(text_, offset_, folding_, atoms_, terms_);
    while (next < rough.size && rough.start[next] < offset_) {
      ++next;
    }
    if (rough.start[next] == offset_ && atoms_.size < kWanted) {
      const size_t irregular = find_irregular(rough, next);
      const size_t stop = irregular == rough.size ? irregular : std::max(irregular, next + 1) - 1;
      const size_t count = std::min(stop - next, kWanted - atoms_.size);
      move_atoms(rough, next, count, atoms_, atoms_.size);
      next += count;
      offset_ = rough.start[next];
    }
  }
}

// Writes simplified characters over traditional ones in the mirror. They are as long.
template <class Char>
void Scanner<Char>::simplify(size_t first) {
  Char* const mirror = &terms_[base_];
  const size_t size = atoms_.size;
  for (size_t i = first; i < size; i += 64) {
    uint64_t traditional = 0;
    for (size_t part = 0; part < 64 && i + part < size; part += 8) {
      uint64_t flags = 0;
      std::memcpy(&flags, &atoms_.flags[i + part], sizeof flags);
      // The product gathers one bit of each byte in its top byte.
      traditional |= ((flags / kTraditional & 0x0101010101010101) * 0x0102040810204080 >> 56)
                     << part;
    }
    for_each_bit(traditional & low_bits(size - i), i, [&](size_t atom) {
      // All Han passes this test, which spares the encoder its other cases.
      const uint16_t key = kUnicode.key[atoms_.point[atom]];
      if (key >= 0x800) [[likely]] {
        encode(key, mirror + atoms_.start[atom]);
      }
    });
  }
}

template <class Char>
void Scanner<Char>::drop(size_t count) {
  const size_t rest = atoms_.size - count;
  move_atoms(atoms_, count, rest, atoms_, 0);
  std::memmove(&atoms_.detail[0], &atoms_.detail[count], rest * sizeof(Detail));
}

template <class Char>
uint64_t Scanner<Char>::key(size_t atom) const {
  if ((atoms_.flags[atom] & kDetached) != 0) {
    return atoms_.detail[atom].key;
  }
  const Kind kind = atoms_.kind(atom);
  if (kind != kLetter && kind != kDigit) {
    return kind == kSpace ? ' ' : kind == kControl ? 0 : kUnicode.key[atoms_.point[atom]];
  }
  uint64_t key = 0;
  for (uint32_t i = atoms_.start[atom]; i < atoms_.end[atom]; ++i) {
    key = extend_key(key, terms_[base_ + i]);
  }
  return key;
}

template <class Char>
void Scanner<Char>::find_keys(const WindowClasses& classes, size_t size,
                              Lane<uint64_t>& keys) const {
  for (size_t i = 0; i < size; ++i) {
    keys[i] = kUnicode.key[atoms_.point[i]];
  }
  for (size_t first = 0; first < size; first += 64) {
    const Classes& found = classes[first / 64];
    const uint64_t others = ~(found.han | found.punctuation) | found.detached;
    for_each_bit(others & low_bits(size - first), first, [&](size_t i) { keys[i] = key(i); });
  }
}

template <class Char>
void Scanner<Char>::append_terms(size_t begin, size_t end) {
  for (size_t atom = begin; atom < end; ++atom) {
    const uint8_t flags = atoms_.flags[atom];
    if ((flags & kStale) != 0 || flags == kSpace) {
      append(terms_, flags == kSpace ? ' ' : kUnicode.key[atoms_.point[atom]]);
      continue;
    }
    const bool detached = (flags & kDetached) != 0;
    const uint32_t from = detached ? atoms_.detail[atom].term_start : base_ + atoms_.start[atom];
    const uint32_t to = detached ? atoms_.detail[atom].term_end : base_ + atoms_.end[atom];
    Char* const out = terms_.room(to - from);
    std::copy(&terms_[from], &terms_[to], out);
    terms_.resize(terms_.size() + (to - from));
  }
}

template class Scanner<char>;
template class Scanner<char16_t>;

}  // namespace hmmseg
