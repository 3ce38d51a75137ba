// Folding: NFKC with case folding, then accents, then traditional characters.
#pragma once

#include <array>

#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace hmmseg {

struct Folding {
  bool normalize = true;
  bool accents = false;
  bool traditional = false;

  // The last two steps, for a normalised code point.
  char32_t bare(char32_t code) const {
    const CodePoint& point = kUnicode[code];
    return point.bare != 0 && (point.latin ? accents : traditional) ? point.bare : code;
  }
};

inline constexpr Folding kFullFolding{true, true, true};

// A character and the marks that combine with it, normalised together.
struct Cluster {
  // Past this many characters the marks start a new cluster, which keeps the time linear.
  static constexpr uint32_t kMaxSources = 32;

  uint32_t end;   // of its text, without the format characters that follow
  uint32_t next;  // where the next cluster starts
  uint32_t sources;
  uint32_t size;
  std::array<char32_t, 160> points;
};

// Brings its points to NFC, as read_cluster does when it normalises.
void compose(Cluster& cluster);

template <class Char>
void read_cluster(Text<Char> text, uint32_t offset, bool normalize, Cluster& cluster);

// Appends the folded form of a whole text. What is ill-formed becomes U+FFFD.
template <class Char>
void fold_text(Text<Char> text, Folding folding, Buffer<Char>& out);

}  // namespace hmmseg
