#include "segment/user_overlay.hpp"

namespace hmmseg {

void UserOverlay::apply() {
  std::fill_n(window_.user.blocks.begin(), window_.size / 64 + 2, 0);
  find_matches();
  for (size_t end = matches_.size(); end != 0;) {
    size_t first = end - 1;
    while (first != 0 && matches_[first - 1].length == matches_[first].length) {
      --first;
    }
    for (const Match& match : std::span(&matches_[first], end - first)) {
      const size_t stop = match.begin + match.length;
      if ((window_.user.from(match.begin) & low_bits(match.length)) == 0 &&
          may_cut(match.begin, match.length) && may_cut(stop, match.length) &&
          words_.find(match.hash) == UserWords::kAdded) {
        accept(match.begin, stop);
      }
    }
    end = first;
  }
  for (size_t begin = 0; words_.removes_words() && begin < window_.size;) {
    const size_t end = window_.cuts.next(begin);
    split(begin, end);
    begin = end;
  }
}

// A level at a time for all starts at once, so that the filter's cache misses overlap.
void UserOverlay::find_matches() {
  const UserWords::Filter filter = words_.filter();
  const auto size = static_cast<uint32_t>(window_.size);
  const uint64_t* keys = &window_.keys[0];
  Match* const prefixes = &prefixes_[0];
  matches_.clear();
  const auto first_length = static_cast<uint32_t>(std::min<size_t>(words_.shortest(), 2));
  size_t count = size - std::min(size, first_length - 1);
  for (uint32_t i = 0; i < count; ++i) {
    prefixes[i] = {first_length == 1 ? 0 : UserWords::extend(0, keys[i]), i, 0};
  }
  for (uint32_t length = first_length; count != 0 && length <= words_.longest(); ++length) {
    count -= prefixes[count - 1].begin + length > size;
    for (size_t k = 0; k < count; ++k) {
      prefixes[k].hash = UserWords::extend(prefixes[k].hash, keys[prefixes[k].begin + length - 1]);
      filter.prefetch(prefixes[k].hash);
    }
    Match* const first = matches_.room(count + 1);
    Match* match = first;
    Match* next = prefixes;
    for (size_t k = 0; k < count; ++k) {
      const Match prefix = {prefixes[k].hash, prefixes[k].begin, length};
      const bool word = filter.may_be_word(prefix.hash);
      const bool goes_on = filter.may_go_on(prefix.hash);
      *match = prefix;
      match += word;
      *next = prefix;
      next += goes_on;
    }
    count = next - prefixes;
    // Most matches are words already, and need nothing.
    Match* kept = first;
    for (const Match& found : std::span(first, match)) {
      const bool settled = is_word(found.begin, found.begin + length);
      *kept = found;
      kept += !settled;
    }
    matches_.resize(kept - matches_.data());
  }
}

bool UserOverlay::is_word(size_t begin, size_t end) const {
  const uint64_t last = uint64_t{1} << (end - begin - 1);
  const uint64_t after = window_.cuts.from(begin + 1) & (last | (last - 1));
  return (after == last) & window_.cuts[begin] & window_.atoms.is_unit(begin);
}

// Whether a user's word of `length` atoms may start or end before atom `at`.
bool UserOverlay::may_cut(size_t at, size_t length) const {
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
  return end - begin < length || !known_.contains(begin, end);
}

void UserOverlay::accept(size_t begin, size_t end) {
  for (size_t i = begin; i < end; ++i) {
    window_.user.set(i);
    window_.cuts.reset(i);
  }
  window_.cuts.set(begin);
  window_.cuts.set(end);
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
