#include "excerpt.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace hmmseg::sqlite {
namespace {

using namespace std::string_view_literals;

constexpr std::array kSentenceEnds = {"。"sv, "！"sv, "？"sv, "…"sv, "｡"sv,
                                      "!"sv,  "?"sv,  ". "sv, "\n"sv};
constexpr std::array kOpeners = {"“"sv,  "‘"sv,  "「"sv, "『"sv, "（"sv, "《"sv,
                                 "〈"sv, "【"sv, "〔"sv, "("sv,  "["sv,  "<"sv};
constexpr std::array kClosers = {"。"sv, "！"sv, "？"sv, "｡"sv,  "!"sv,  "?"sv,  "."sv,
                                 "”"sv,  "’"sv,  "」"sv, "』"sv, "）"sv, "》"sv, "〉"sv,
                                 "】"sv, "〕"sv, ")"sv,  "]"sv,  ">"sv};

// How good a place the gap before a token is for a cut.
enum Cut { kInsideWord, kWordEnd, kClauseEnd, kSentenceEnd };

// The cuts of a text. Cut n lies before position n, and the last one after all positions.
class Cuts {
 public:
  Cuts(std::string_view text, std::span<const Span> positions, Segmenter& words)
      : text_(text), positions_(positions) {
    words.cut(text, [&](const Token& word) {
      words_.push_back({word.start, word.end});
      return true;
    });
  }

  Cut at(size_t cut) const {
    if (cut == 0 || cut >= positions_.size()) {
      return kSentenceEnd;
    }
    if (word_at(last_end(cut) - 1).end > positions_[cut].start) {
      return kInsideWord;
    }
    const std::string_view between = gap(cut);
    if (std::ranges::any_of(kSentenceEnds, [&](std::string_view mark) {
          return between.find(mark) != std::string_view::npos;
        })) {
      return kSentenceEnd;
    }
    return between.find_first_not_of(" \t") == std::string_view::npos ? kWordEnd : kClauseEnd;
  }

  // Where text that starts at a cut starts: with the brackets that open there.
  size_t start_offset(size_t cut) const {
    if (cut == 0) {
      return 0;
    }
    std::string_view rest = gap(cut);
    while (const size_t mark = size_of_first(kOpeners, [&](auto m) { return rest.ends_with(m); })) {
      rest.remove_suffix(mark);
    }
    return rest.data() + rest.size() - text_.data();
  }

  // Where text that ends at a cut ends: with the stops and brackets that close there.
  size_t end_offset(size_t cut) const {
    if (cut >= positions_.size()) {
      return text_.size();
    }
    std::string_view rest = gap(cut);
    while (const size_t mark =
               size_of_first(kClosers, [&](auto m) { return rest.starts_with(m); })) {
      rest.remove_prefix(mark);
    }
    return rest.data() - text_.data();
  }

 private:
  template <class Test>
  static size_t size_of_first(std::span<const std::string_view> marks, const Test& test) {
    const auto found = std::ranges::find_if(marks, test);
    return found == marks.end() ? 0 : found->size();
  }

  // The word that holds a byte, or else an empty span there.
  Span word_at(size_t offset) const {
    const auto word = std::ranges::upper_bound(words_, offset, {}, &Span::end);
    return word != words_.end() && word->start <= offset ? *word : Span{offset, offset};
  }

  // The end of the token before a cut, which is the same on both sides of a break.
  size_t last_end(size_t cut) const {
    const bool after_break = cut > 1 && positions_[cut - 1].start == positions_[cut - 1].end;
    return std::max<size_t>(positions_[cut - (after_break ? 2 : 1)].end, 1);
  }

  // The text between the words around a cut. Punctuation may be part of a word, as in 18%.
  std::string_view gap(size_t cut) const {
    const size_t start = std::max(last_end(cut), word_at(last_end(cut) - 1).end);
    return text_.substr(start, std::max(word_at(positions_[cut].start).start, start) - start);
  }

  std::string_view text_;
  std::span<const Span> positions_;
  std::vector<Span> words_;
};

// The first cut of at least `quality` on the way from `from` to `to`, both included.
std::optional<size_t> find_cut(const Cuts& cuts, size_t from, size_t to, Cut quality) {
  for (size_t cut = from;; cut += from < to ? 1 : -1) {
    if (cuts.at(cut) >= quality) {
      return cut;
    }
    if (cut == to) {
      return std::nullopt;
    }
  }
}

// The start of the hit's sentence if there is room for it, or else a cut that leaves about half
// of the spare room on each side.
size_t choose_start(const Cuts& cuts, size_t first, size_t spare, size_t room_after) {
  const size_t earliest = first - std::min(first, spare);
  const size_t middle = first - std::min(first, spare - std::min(spare / 2, room_after));
  if (const std::optional<size_t> cut = find_cut(cuts, first, earliest, kSentenceEnd)) {
    return *cut;
  }
  if (const std::optional<size_t> cut = find_cut(cuts, middle, first, kClauseEnd)) {
    return *cut;
  }
  if (const std::optional<size_t> cut = find_cut(cuts, middle, first, kWordEnd)) {
    return *cut;
  }
  return find_cut(cuts, first, 0, kWordEnd).value_or(0);
}

// The best cut from `earliest` to `latest`, and of equally good ones the last.
size_t choose_end(const Cuts& cuts, size_t earliest, size_t latest, size_t count) {
  // A clause is not worth giving up more than half of the room for.
  const size_t middle = earliest + (latest - earliest) / 2;
  for (const auto& [quality, limit] :
       {std::pair(kSentenceEnd, earliest), std::pair(kClauseEnd, middle),
        std::pair(kWordEnd, earliest)}) {
    if (const std::optional<size_t> cut = find_cut(cuts, latest, limit, quality)) {
      return *cut;
    }
  }
  return find_cut(cuts, latest, count, kWordEnd).value_or(count);
}

}  // namespace

Cluster best_cluster(std::span<const Hit> hits, size_t size) {
  // Each phrase scores by its length once, and a repeat only breaks ties.
  constexpr size_t kPerPosition = 1000;
  const auto worth = [](const Hit& hit) { return kPerPosition * (hit.last - hit.first + 1); };
  std::map<int, size_t> counts;
  std::span<const Hit> best;
  size_t best_score = 0;
  size_t score = 0;
  size_t end = 0;
  for (size_t start = 0; start < hits.size(); ++start) {
    for (; end < hits.size() && (end == start || hits[end].last - hits[start].first < size);
         ++end) {
      score += counts[hits[end].phrase]++ == 0 ? worth(hits[end]) : 1;
    }
    if (score > best_score) {
      best_score = score;
      best = hits.subspan(start, end - start);
    }
    score -= --counts[hits[start].phrase] == 0 ? worth(hits[start]) : 1;
  }
  if (best.empty()) {
    return {};
  }
  return {best.front().first, std::ranges::max(best, {}, &Hit::last).last, best_score};
}

Span choose_excerpt(std::string_view text, std::span<const Span> positions, Segmenter& words,
                    Cluster cluster, size_t size) {
  const size_t count = positions.size();
  if (count <= size) {
    return {0, text.size()};
  }
  const Cuts cuts(text, positions, words);
  const size_t after = cluster.last + 1;
  const size_t spare = size - std::min(size, after - cluster.first);
  const size_t start = choose_start(cuts, cluster.first, spare, count - after);
  const size_t end = choose_end(cuts, after, std::clamp(start + size, after, count), count);
  const size_t start_offset = cuts.start_offset(start);
  return {start_offset, std::max(start_offset, cuts.end_offset(end))};
}

}  // namespace hmmseg::sqlite
