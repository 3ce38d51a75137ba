#include "text/plain_scanner.hpp"

namespace hmmseg {
namespace {

constexpr char32_t kZeroWidthJoiner = 0x200D;
constexpr char32_t kKeycap = 0x20E3;
constexpr char32_t kEmojiStyle = 0xFE0F;

bool is_flag_letter(char32_t code) {
  return code >= 0x1F1E6 && code <= 0x1F1FF;
}

// Skin tones, and the tags that spell a region's flag.
bool extends_emoji(char32_t code) {
  return (code >= 0x1F3FB && code <= 0x1F3FF) || (code >= 0xE0020 && code <= 0xE007F) ||
         kUnicode[code].kind == kMark;
}

char32_t key_of(char32_t code) {
  const CodePoint& point = kUnicode[code];
  return kFullFolding.bare(point.mapping_size == 1 ? kUnicode.mapping(point)[0] : code);
}

template <class Char>
class PlainScanner {
 public:
  PlainScanner(Text<Char> text, uint32_t offset, Folding folding, Atoms& atoms, Buffer<Char>& terms)
      : text_(text), offset_(offset), folding_(folding), atoms_(atoms), terms_(terms) {}

  uint32_t scan() {
    uint32_t after = offset_;
    const char32_t first = peek(after);
    if (starts_emoji(first, after) || starts_keycap(first, after)) {
      scan_emoji();
    } else {
      scan_clusters(first);
      scan_suffix();
    }
    close();
    return offset_;
  }

 private:
  // Like decode, with NUL at the end of the text.
  char32_t peek(uint32_t& offset) const {
    return offset < text_.size() ? decode(text_, offset) : 0;
  }

  // With a diacritic it is normalised like any symbol: an arrow and a stroke are U+21AE.
  bool starts_emoji(char32_t code, uint32_t after) const {
    if (kUnicode[code].kind != kEmoji) {
      return false;
    }
    const char32_t next = peek(after);
    return next < 0x300 || next > 0x36F;
  }

  bool starts_keycap(char32_t code, uint32_t after) const {
    if ((code < '0' || code > '9') && code != '#' && code != '*') {
      return false;
    }
    const char32_t next = peek(after);
    return (next == kEmojiStyle ? peek(after) : next) == kKeycap;
  }

  void scan_emoji() {
    open(kEmoji, 0);
    char32_t code = peek(offset_);
    bool wants_flag_letter = is_flag_letter(code);
    write(code);
    for (uint32_t sources = 1; sources < kMaxRun; ++sources) {
      uint32_t after = offset_;
      const char32_t previous = std::exchange(code, peek(after));
      const bool joined = previous == kZeroWidthJoiner && kUnicode[code].kind == kEmoji;
      const bool flag = std::exchange(wants_flag_letter, false) && is_flag_letter(code);
      if (!joined && !flag && code != kZeroWidthJoiner && !extends_emoji(code)) {
        break;
      }
      offset_ = after;
      const CodePoint& point = kUnicode[code];
      if (!point.mapped || !folding_.normalize) {
        write(code);
      }
    }
    atoms_.end[atom_] = offset_;
  }

  void scan_clusters(char32_t source) {
    const size_t first_atom = atoms_.size;
    Cluster cluster;
    for (uint32_t sources = 0;;) {
      read_cluster(text_, offset_, folding_.normalize, cluster);
      for (uint32_t i = 0; i < cluster.size; ++i) {
        add(cluster.points[i], source);
        atoms_.end[atom_] = cluster.end;
      }
      if (atom_ < 0) {
        // Normalisation leaves nothing, and no atom is there to take it in.
        open(kSpace, 0);
      }
      if (cluster.size == 0 && (kind_ == kSpace || kUnicode[source].kind == kMark)) {
        atoms_.end[atom_] = cluster.end;
      }
      offset_ = cluster.next;
      sources += cluster.sources;
      if (atoms_.size > first_atom + 1 || sources >= kMaxRun || !continues(source)) {
        return;
      }
    }
  }

  // Whether the next character, which becomes `source`, belongs to the open atom.
  bool continues(char32_t& source) const {
    uint32_t after = offset_;
    source = peek(after);
    const auto kind = static_cast<Kind>(kUnicode[source].kind);
    if (kind == kMark || kind == kIgnorable) {
      return kind_ < kPunctuation && !later_;
    }
    return kind == kind_ && makes_runs(kind) && !from_symbol_ && !starts_keycap(source, after);
  }

  // C++, C# and F#.
  void scan_suffix() {
    if (kind_ != kLetter || from_symbol_ || (key_ != 'c' && key_ != 'f')) {
      return;
    }
    uint32_t after = offset_;
    const char32_t first = peek(after);
    const bool sharp = key_of(first) == '#' && !starts_keycap(first, after);
    if (sharp || (key_ == 'c' && key_of(first) == '+' && key_of(peek(after)) == '+')) {
      while (offset_ < after) {
        const char32_t code = peek(offset_);
        write(folding_.normalize ? key_of(code) : code);
      }
      atoms_.end[atom_] = offset_;
      from_symbol_ = true;
    }
  }

  void add(char32_t code, char32_t source) {
    const CodePoint& point = kUnicode[code];
    auto kind = static_cast<Kind>(point.kind);
    if (kind == kMark || kind == kIgnorable) {
      if (atom_ >= 0 && latin_ && kind == kMark) {
        if (!folding_.accents) {
          append(terms_, code);
          ++length_;
        }
        return;
      }
      if (atom_ >= 0 && (kind_ < kPunctuation || kind == kIgnorable)) {
        if (kind_ != kSpace) {
          write(code);
        }
        return;
      }
      // On its own, an invisible character is white space and a mark is a symbol.
      kind = point.mapped && point.mapping_size == 0 ? kSpace : kSymbol;
    }
    if (atom_ < 0 || kind != kind_ || !makes_runs(kind)) {
      open(kind, source);
    }
    latin_ = point.latin;
    if (kind != kSpace && kind != kControl) {
      write(code);
    }
  }

  void open(Kind kind, char32_t source) {
    close();
    atom_ = static_cast<ptrdiff_t>(atoms_.size++);
    atoms_.start[atom_] = offset_;
    atoms_.detail[atom_].term_start = terms_.size();
    kind_ = kind;
    source_ = source;
    from_symbol_ = kUnicode[source].kind == kSymbol;
    later_ = kUnicode[source].later;
    latin_ = false;
    first_ = 0;
    key_ = 0;
    length_ = 0;
    if (kind == kSpace) {
      write(' ');
    }
  }

  void write(char32_t code) {
    append(terms_, folding_.bare(code));
    const CodePoint& point = kUnicode[code];
    if (!point.mapped || point.mapping_size != 0) {
      key_ = extend_key(key_, key_of(code));
    }
    first_ = length_++ == 0 ? code : first_;
  }

  void close() {
    if (atom_ < 0) {
      return;
    }
    const uint16_t point = choose_point();
    const bool joiner = kind_ == kPunctuation && (kUnicode.quick[point] & kJoiner) != 0;
    atoms_.point[atom_] = point;
    atoms_.flags[atom_] = kind_ | kDetached | (joiner ? kJoiner : 0);
    atoms_.detail[atom_].term_end = terms_.size();
    atoms_.detail[atom_].key = key_;
  }

  uint16_t choose_point() const {
    if (length_ > kMaxJoinedRun) {
      return kLongPoint;
    }
    if (kind_ == kLetter || kind_ == kDigit) {
      if (from_symbol_) {
        return kOtherPoint;
      }
      if (kind_ == kDigit) {
        return digits_point(length_);
      }
      return key_ <= 0xFFFF ? key_ : kLettersPoint;
    }
    if (kind_ == kPunctuation && source_ <= 0xFFFF && kUnicode[source_].kind == kPunctuation) {
      return source_;
    }
    const char32_t code = first_ <= 0xFFFF ? first_ : key_of(first_);
    return code <= 0xFFFF ? code : kind_ == kHan ? kRareHanPoint : kOtherPoint;
  }

  const Text<Char> text_;
  uint32_t offset_;
  const Folding folding_;
  Atoms& atoms_;
  Buffer<Char>& terms_;

  // The open atom.
  ptrdiff_t atom_ = -1;
  Kind kind_ = kControl;
  char32_t source_ = 0;
  char32_t first_ = 0;
  uint64_t key_ = 0;
  uint32_t length_ = 0;
  bool from_symbol_ = false;  // as the digit of a circled number; it joins nothing
  bool later_ = false;
  bool latin_ = false;  // its last letter is
};

}  // namespace

template <class Char>
uint32_t scan_plain(Text<Char> text, uint32_t offset, Folding folding, Atoms& atoms,
                    Buffer<Char>& terms) {
  return PlainScanner<Char>(text, offset, folding, atoms, terms).scan();
}

template uint32_t scan_plain(Text<char>, uint32_t, Folding, Atoms&, Buffer<char>&);
template uint32_t scan_plain(Text<char16_t>, uint32_t, Folding, Atoms&, Buffer<char16_t>&);

}  // namespace hmmseg
