#include "segment/user_overlay.hpp"

namespace hmmseg {

void UserOverlay::apply() {
  const size_t size = window_.size;
  std::fill_n(window_.user.blocks.begin(), size / 64 + 2, 0);
  last_known_ = {};
  screener_(words_, window_, screen_);
  offer_long_words();
  for (size_t first = 0; first < size; first += 64) {
    for_each_bit(screen_.blocks[first / 64].triples & open_starts(first, 3), first,
                 [&](size_t i) { offer(i, 3); });
  }
  for (size_t first = 0; first < size; first += 64) {
    offer_pairs(first);
  }
  for (size_t first = 0; first < size && words_.shortest() == 1; first += 64) {
    offer_singles(first);
  }
  for (size_t begin = 0; words_.removes_words() && begin < size;) {
    const size_t end = window_.cuts.next(begin);
    split(begin, end);
    begin = end;
  }
}

// Those of four atoms or more.
void UserOverlay::offer_long_words() {
  const WordFilter filter = words_.filter();
  matches_.clear();
  uint64_t all_lengths = 0;
  for (size_t first = 0; first < window_.size; first += 64) {
    for_each_bit(screen_.blocks[first / 64].longer, first, [&](size_t begin) {
      const size_t limit = std::min(window_.size, begin + words_.longest());
      uint64_t hash = known_.hash(begin, begin + 3);
      uint64_t lengths = 0;
      for (size_t end = begin + 4; end <= limit; ++end) {
        hash = UserWords::extend(hash, window_.keys[end - 1]);
        if (filter.may_be_word(hash) && !is_word(begin, end)) {
          lengths |= uint64_t{1} << (UserWords::kMaxLength - (end - begin));
        }
        if (!filter.may_go_on(hash)) {
          break;
        }
      }
      if (lengths != 0) {
        matches_.push_back({begin, lengths});
        all_lengths |= lengths;
      }
    });
  }
  for_each_bit(all_lengths, 0, [&](size_t bit) {
    for (const Match& match : std::span(matches_.data(), matches_.size())) {
      if ((match.lengths >> bit & 1) != 0) {
        offer(match.begin, UserWords::kMaxLength - bit);
      }
    }
  });
}

void UserOverlay::offer_pairs(size_t first) {
  const uint64_t pairs = screen_.blocks[first / 64].pairs;
  const uint64_t starts = pairs & open_starts(first, 2);
  uint64_t shield = 0;
  if (starts != 0 && shielded_) {
    const AtomBits& cuts = window_.cuts;
    const uint64_t torn = (starts | starts << 2) & ~cuts.from(first);
    shield = inside_long_words(first, torn);
    for_each_bit(pairs & cuts.from(first) & torn >> 1 & cuts.from(first + 2), first, [&](size_t i) {
      shield |= uint64_t{words_.find(known_.hash(i, i + 2)) == UserWords::kAdded} << (i + 1) % 64;
    });
  }
  for_each_bit(starts & ~(shield | shield >> 2), first, [&](size_t i) { offer(i, 2); });
}

// Not Han: large dictionaries list nearly every character, and would shred the model's names.
void UserOverlay::offer_singles(size_t first) {
  for_each_bit(open_starts(first, 1) & ~window_.classes[first / 64].han, first, [&](size_t i) {
    if (words_.filter().may_be_word(known_.hash(i, i + 1))) {
      offer(i, 1);
    }
  });
}

// Of the 64 atoms from `first`: those that start `length` atoms which are not yet a word, nor part
// of a user's.
inline uint64_t UserOverlay::open_starts(size_t first, size_t length) const {
  const AtomBits& cuts = window_.cuts;
  uint64_t word = cuts.from(first) & cuts.from(first + length) & window_.classes[first / 64].unit;
  uint64_t taken = window_.user.from(first);
  for (size_t i = 1; i < length; ++i) {
    word &= ~cuts.from(first + i);
    taken |= window_.user.from(first + i);
  }
  return ~(word | taken) & low_bits(std::max(window_.size + 1 - first, length) - length);
}

// Of the 64 boundaries from `first`: those inside the known words of three atoms or more that hold
// one of `wanted`.
inline uint64_t UserOverlay::inside_long_words(size_t first, uint64_t wanted) const {
  const AtomBits& cuts = window_.cuts;
  const uint64_t joined = ~cuts.from(first);
  uint64_t inside = 0;
  for (wanted &= joined & (joined << 1 | joined >> 1); wanted != 0;) {
    const size_t begin = cuts.last(first + lowest_bit(wanted));
    const size_t end = cuts.next(begin);
    const uint64_t word = low_bits(end - first) & ~low_bits(std::max(begin + 1, first) - first);
    inside |= known_.contains(begin, end) ? word : 0;
    wanted &= ~word;
  }
  return inside;
}

void UserOverlay::offer(size_t begin, size_t length) {
  const size_t end = begin + length;
  if ((window_.user.from(begin) & low_bits(length)) != 0 || is_word(begin, end) ||
      !may_cut(begin, length) || !may_cut(end, length) ||
      words_.find(known_.hash(begin, end)) != UserWords::kAdded) {
    return;
  }
  for (size_t i = begin; i < end; ++i) {
    window_.user.set(i);
    window_.cuts.reset(i);
  }
  window_.cuts.set(begin);
  window_.cuts.set(end);
}

bool UserOverlay::is_word(size_t begin, size_t end) const {
  const uint64_t last = uint64_t{1} << (end - begin - 1);
  const uint64_t after = window_.cuts.from(begin + 1) & (last | (last - 1));
  return after == last && window_.cuts[begin] && window_.atoms.is_unit(begin);
}

// Whether a user's word of `length` atoms may start or end before atom `at`.
bool UserOverlay::may_cut(size_t at, size_t length) {
  if (window_.cuts[at]) {
    return true;
  }
  if (window_.must_join[at]) {
    const Kind kind = window_.atoms.kind(at);
    if (kind < kHiragana || kind > kSoutheastAsian || window_.atoms.shares_source(at)) {
      return false;
    }
  }
  const size_t begin = window_.cuts.last(at);
  const size_t end = window_.cuts.next(at);
  if (end - begin == length) {
    return known_.verdict(begin, end) != UserWords::kAdded;
  }
  if (last_known_ == std::pair(begin, end) && end - begin > length) {
    return false;
  }
  if (end - begin < length || !known_.contains(begin, end)) {
    return true;
  }
  last_known_ = {begin, end};
  return false;
}

// Cuts a removed word where that leaves the most known text, and else near its middle.
void UserOverlay::split(size_t begin, size_t end) {  // NOLINT(misc-no-recursion)
  if (end - begin < 2 || known_.verdict(begin, end) != UserWords::kRemoved) {
    return;
  }
  const auto worth = [&](size_t from, size_t to) {
    return to - from > 1 && known_.contains(from, to) ? to - from : 0;
  };
  size_t best = 0;
  std::pair<size_t, size_t> best_score;
  for (size_t at = begin + 1; at < end; ++at) {
    const std::pair score(worth(begin, at) + worth(at, end), std::min(at - begin, end - at));
    if (!window_.atoms.shares_source(at) && score >= best_score) {
      best = at;
      best_score = score;
    }
  }
  if (best != 0) {
    window_.cuts.set(best);
    split(begin, best);
    split(best, end);
  }
}

}  // namespace hmmseg
