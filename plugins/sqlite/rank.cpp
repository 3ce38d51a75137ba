// hmmseg_rank: BM25, in which a hit counts by how well it fits the words of the row.

#include <algorithm>
#include <array>
#include <cmath>

#include "functions.hpp"

namespace hmmseg::sqlite {
namespace {

// Those of FTS5's bm25().
constexpr double kK1 = 1.2;
constexpr double kB = 0.75;

enum Fit {
  kWhole,     // it starts and ends where words do: 和服 in 日本|和服
  kInside,    // it lies within one word: 北京 in 北京大学
  kCrossing,  // it takes part of a word and goes on into the next: 和服 in 和|服务
  kFitCount
};

// What a hit adds to a phrase's frequency.
constexpr std::array<double, kFitCount> kHitWeights = {1.0, 0.7, 0.2};

// BM25 gives a phrase from 0 to kK1 + 1, by frequency and length. Its best hit moves that into a
// band of its own, so that no number of accidents outranks one true word. Beyond a few
// phrases the bands overlap more and more, since BM25 ranks better for a whole sentence.
constexpr double kPhrasesWithFullBands = 2;
constexpr double kBand = kK1 + 1;
constexpr std::array<double, kFitCount> kFloors = {2 * kBand, kBand, 0};

// The positions on each side of a hit that have a say in how it is cut.
constexpr size_t kContext = 24;

struct PhraseHits {
  double frequency = 0;
  Fit best = kCrossing;
};

// What is worked out once for a query.
struct Statistics {
  std::vector<double> idf;
  double mean_length = 1;
  std::shared_ptr<Segmenters> segmenters;
};

int count_row(const Fts5ExtensionApi*, Fts5Context*, void* count) noexcept {
  ++*static_cast<double*>(count);
  return SQLITE_OK;
}

const Statistics& statistics_of(const Row& row) {
  const auto& [api, context] = row;
  if (const void* known = api.xGetAuxdata(context, 0)) {
    return *static_cast<const Statistics*>(known);
  }
  auto statistics = std::make_unique<Statistics>();
  statistics->segmenters = default_segmenters(row);
  sqlite3_int64 row_count = 0;
  sqlite3_int64 token_count = 0;
  check(api.xRowCount(context, &row_count));
  check(api.xColumnTotalSize(context, -1, &token_count));
  const auto rows = static_cast<double>(row_count);
  statistics->mean_length = static_cast<double>(std::max<sqlite3_int64>(token_count, 1)) / rows;
  // A lone phrase's weight cannot change the order, and to count its rows is to search again.
  const int phrases = api.xPhraseCount(context);
  statistics->idf.assign(phrases, 1);
  for (int phrase = 0; phrases > 1 && phrase < phrases; ++phrase) {
    double matches = 0;
    check(api.xQueryPhrase(context, phrase, &matches, count_row));
    // Lucene's form, which stays above zero: a common character is in most rows.
    statistics->idf[phrase] = std::log((rows + 1) / (matches + 0.5));
  }
  const Statistics& result = *statistics;
  check(api.xSetAuxdata(context, statistics.release(),
                        [](void* data) { delete static_cast<Statistics*>(data); }));
  return result;
}

Fit fit_of(Span hit, std::span<const Span> words) {
  const auto first = std::ranges::upper_bound(words, hit.start, {}, &Span::end);
  const auto last = std::ranges::lower_bound(words, hit.end, {}, &Span::end);
  if (first == words.end() || last == words.end()) {
    return kWhole;
  }
  if (first->start == hit.start && last->end == hit.end) {
    return kWhole;
  }
  return first == last ? kInside : kCrossing;
}

// To cut all of a long row would take most of the time.
std::vector<Span> words_around(std::span<const Hit> hits, std::string_view text,
                               std::span<const Span> positions, Segmenter& segmenter) {
  std::vector<Span> words;
  words.reserve(2 * kContext);
  for (auto hit = hits.begin(); hit != hits.end() && hit->first < positions.size();) {
    const size_t start = positions[hit->first - std::min(hit->first, kContext)].start;
    size_t last = hit->last;
    for (; hit != hits.end() && hit->first <= last + 2 * kContext; ++hit) {
      last = std::max(last, hit->last);
    }
    const size_t end = positions[std::min(last + kContext, positions.size() - 1)].end;
    segmenter.cut(text.substr(start, std::max(start, end) - start), [&](const Token& word) {
      words.push_back({start + word.start, start + word.end});
      return true;
    });
  }
  return words;
}

// Calls `take` with each hit of a column and its fit. Without the text, all are whole.
template <class Take>
void fit_hits(const Row& row, Segmenter& segmenter, std::span<const Hit> hits, const Take& take) {
  std::vector<Span> positions;
  std::vector<Span> words;
  if (const std::optional<std::string_view> text = row.text(hits.front().column)) {
    positions = row.positions(*text, std::ranges::max(hits, {}, &Hit::last).last + 1 + kContext);
    words = words_around(hits, *text, positions, segmenter);
  }
  // The characters of a true word are as true as it is, when a query asks for both.
  size_t whole_end = 0;
  for (const Hit& hit : hits) {
    const Fit fit = hit.last < whole_end || hit.last >= positions.size()
                        ? kWhole
                        : fit_of({positions[hit.first].start, positions[hit.last].end}, words);
    whole_end = fit == kWhole ? std::max(whole_end, hit.last + 1) : whole_end;
    take(hit, fit);
  }
}

}  // namespace

void rank(const Row& row, sqlite3_context* result, Arguments arguments) {
  const Statistics& statistics = statistics_of(row);
  Segmenter& segmenter = statistics.segmenters->in_mode("words");
  std::vector<PhraseHits> phrases(statistics.idf.size());
  const std::vector<Hit> hits = row.hits();
  for (auto start = hits.begin(); start != hits.end();) {
    const auto end = std::ranges::upper_bound(hits, start->column, {}, &Hit::column);
    const auto column = static_cast<size_t>(start->column);
    const double weight = column < arguments.size() ? sqlite3_value_double(arguments[column]) : 1;
    if (weight > 0) {
      fit_hits(row, segmenter, {start, end}, [&](const Hit& hit, Fit fit) {
        PhraseHits& phrase = phrases[hit.phrase];
        phrase.frequency += weight * kHitWeights[fit];
        phrase.best = std::min(phrase.best, fit);
      });
    }
    start = end;
  }

  int length = 0;
  check(row.api.xColumnSize(row.context, -1, &length));
  const double damping = kK1 * (1 - kB + kB * std::max(length, 0) / statistics.mean_length);
  const double spread = std::min(1.0, kPhrasesWithFullBands / static_cast<double>(phrases.size()));
  double score = 0;
  for (size_t index = 0; index < phrases.size(); ++index) {
    const auto [frequency, best] = phrases[index];
    const double saturated = kBand * frequency / (frequency + damping);
    score += statistics.idf[index] * (spread * kFloors[best] + saturated);
  }
  sqlite3_result_double(result, -score);
}

}  // namespace hmmseg::sqlite
