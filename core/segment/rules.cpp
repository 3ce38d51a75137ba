#include "segment/rules.hpp"

namespace hmmseg {
namespace {

constexpr uint16_t kPerMille = u'‰';
constexpr uint16_t kLongVowel = u'ー';
constexpr uint16_t kCircle = u'○';  // often typed for the Han zero

class Rules {
 public:
  Rules(const Atoms& atoms, size_t size) : atoms_(atoms), size_(static_cast<ptrdiff_t>(size)) {}

  Boundary before(ptrdiff_t i) const {
    const ptrdiff_t left = i - 1;
    if (i == 0 || point(left) == kLongPoint || point(i) == kLongPoint) {
      return Boundary::kCut;
    }
    if (atoms_.shares_source(i)) {
      return Boundary::kJoin;
    }
    if (is_han(left) || is_han(i)) {
      const bool free = is_han(left) ? may_join_han(i, i + 1) : may_join_han(left, left - 1);
      return free ? Boundary::kFree : Boundary::kCut;
    }
    const bool joined = (is_letters(left) && digits(i) != 0) ||
                        (digits(left) != 0 && is_letters(i)) || joins_both_sides(left) ||
                        joins_both_sides(i) || is_percentage(i) || continues_script(i) ||
                        continues_dash(i);
    return joined ? Boundary::kJoin : Boundary::kCut;
  }

 private:
  uint16_t point(ptrdiff_t i) const { return i >= 0 && i < size_ ? atoms_.point[i] : 0; }
  uint16_t key(ptrdiff_t i) const { return kUnicode.key[point(i)]; }
  Kind kind(ptrdiff_t i) const { return i >= 0 && i < size_ ? atoms_.kind(i) : kSpace; }

  bool is_han(ptrdiff_t i) const { return kind(i) == kHan || point(i) == kCircle; }

  bool is_letters(ptrdiff_t i) const {
    return kind(i) == kLetter && point(i) != kOtherPoint && point(i) != kLongPoint;
  }

  // How many digits it has, up to five, or 0.
  int digits(ptrdiff_t i) const {
    return kind(i) == kDigit && point(i) <= kManyDigitsPoint ? point(i) - kDigitsPoint + 1 : 0;
  }

  bool is_alphanumeric(ptrdiff_t i) const { return is_letters(i) || digits(i) != 0; }

  // The model may join Han to Han, to a number (3月) and to a lone letter (T恤). `beyond` is the
  // atom's other neighbour, with which it may be a Latin word instead.
  bool may_join_han(ptrdiff_t i, ptrdiff_t beyond) const {
    const bool lone_letter = is_letters(i) && point(i) != kLettersPoint;
    return is_han(i) || ((lone_letter || digits(i) != 0) && !is_alphanumeric(beyond) &&
                         !(lone_letter && joins_both_sides(beyond)));
  }

  bool is_short_number(ptrdiff_t i) const { return digits(i) == 1 || digits(i) == 2; }

  // 2024-03-05 or 2024/3/5, with its first separator at `i`.
  bool starts_date(ptrdiff_t i) const {
    return digits(i - 1) == 4 && is_short_number(i + 1) && key(i + 2) == key(i) &&
           is_short_number(i + 3);
  }

  // 3.14, 1,000, 12:30, a date, don't, and what the user has taken out of the stop punctuation.
  bool joins_both_sides(ptrdiff_t i) const {
    if (kind(i) == kSymbol && (atoms_.flags[i] & kJoiner) != 0) {
      return is_alphanumeric(i - 1) && is_alphanumeric(i + 1);
    }
    switch (key(i)) {
      case '.':
        return digits(i - 1) != 0 && digits(i + 1) != 0;
      case ',':
        return point(i) == ',' && digits(i - 1) != 0 && digits(i - 1) <= 3 && digits(i + 1) == 3;
      case ':':
        return is_short_number(i - 1) && digits(i + 1) == 2;
      case '-':
      case '/':
        return starts_date(i) || (key(i - 2) == key(i) && starts_date(i - 2));
      case '\'':
      case u'’':
        return is_letters(i - 1) && is_letters(i + 1);
      default:
        return false;
    }
  }

  bool is_percentage(ptrdiff_t i) const {
    return digits(i - 1) != 0 && (key(i) == '%' || key(i) == kPerMille);
  }

  // There is no model of kana, Hangul or Thai, so a run of one of them is a word.
  bool continues_script(ptrdiff_t i) const {
    const Kind left = kind(i - 1);
    return left >= kHiragana && left <= kSoutheastAsian &&
           (kind(i) == left || (left == kHiragana && point(i) == kLongVowel));
  }

  // Chinese writes its dash and its ellipsis as two characters.
  bool continues_dash(ptrdiff_t i) const {
    return point(i) == point(i - 1) && (point(i) == u'—' || point(i) == u'―' || point(i) == u'…');
  }

  const Atoms& atoms_;
  ptrdiff_t size_;
};

}  // namespace

Boundary boundary_rule(const Atoms& atoms, size_t i, size_t size) {
  return Rules(atoms, size).before(static_cast<ptrdiff_t>(i));
}

bool apply_rules(Window& window, size_t size, bool everywhere) {
  uint64_t any_free = 0;
  Classes earlier{};
  for (size_t b = 0; b <= size / 64; ++b) {
    const Classes& now = window.classes[b];
    const auto left = [&](uint64_t Classes::*bits) { return now.*bits << 1 | earlier.*bits >> 63; };
    const uint64_t both_han = now.han & left(&Classes::han);
    const uint64_t after_number = now.digit << 2 | earlier.digit >> 62;
    uint64_t doubtful =
        now.detached | left(&Classes::detached) | now.joiner | left(&Classes::joiner) |
        (now.digit & left(&Classes::punctuation) & after_number) |
        (now.punctuation & left(&Classes::digit)) | (now.unit & left(&Classes::unit) & ~both_han);
    doubtful = (everywhere ? ~uint64_t{0} : doubtful) & low_bits(size - 64 * b);
    uint64_t cut = ~both_han & ~doubtful;
    uint64_t join = 0;
    for_each_bit(doubtful, 64 * b, [&](size_t i) {
      const Boundary boundary = boundary_rule(window.atoms, i, size);
      cut |= uint64_t{boundary == Boundary::kCut} << (i % 64);
      join |= uint64_t{boundary == Boundary::kJoin} << (i % 64);
    });
    window.must_cut.blocks[b] = cut;
    window.must_join.blocks[b] = join;
    any_free |= ~(cut | join);
    earlier = now;
  }
  return any_free != 0;
}

}  // namespace hmmseg
