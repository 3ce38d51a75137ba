#include "row.hpp"

#include <algorithm>
#include <tuple>

#include "tokenizer.hpp"

namespace hmmseg::sqlite {
namespace {

struct PositionList {
  std::vector<Span> spans;
  size_t text_size;
  size_t limit;
};

int add_position(void* context, int flags, const char* term, int size, int start,
                 int end) noexcept {
  auto& [spans, text_size, limit] = *static_cast<PositionList*>(context);
  if ((flags & FTS5_TOKEN_COLOCATED) != 0) {
    return SQLITE_OK;
  }
  if (spans.size() == limit) {
    return SQLITE_DONE;
  }
  Span span{std::min<size_t>(start, text_size), std::min<size_t>(std::max(start, end), text_size)};
  if (span.start == span.end && std::string_view(term, size) != kBreakTerm) {
    // For the sake of an older highlight(), this token was denied the character that it shares.
    const auto owner = std::find_if(spans.rbegin(), spans.rend(),
                                    [](const Span& other) { return other.start < other.end; });
    span = owner == spans.rend() ? span : *owner;
  }
  try {
    spans.push_back(span);
    return SQLITE_OK;
  } catch (...) {
    return SQLITE_NOMEM;
  }
}

}  // namespace

std::optional<std::string_view> Row::text(int column) const {
  const char* data = nullptr;
  int size = 0;
  check(api.xColumnText(context, column, &data, &size));
  if (data == nullptr) {
    return std::nullopt;
  }
  return std::string_view(data, size);
}

// xInst would take time in proportion to the hits times the phrases.
std::vector<Hit> Row::hits() const {
  std::vector<Hit> hits;
  const int columns = column_count();
  const int phrases = api.xPhraseCount(context);
  for (int phrase = 0; phrase < phrases; ++phrase) {
    Fts5PhraseIter iterator;
    int column = 0;
    int offset = 0;
    check(api.xPhraseFirst(context, phrase, &iterator, &column, &offset));
    for (; column >= 0; api.xPhraseNext(context, &iterator, &column, &offset)) {
      check(column < columns && offset >= 0 ? SQLITE_OK : SQLITE_CORRUPT_VTAB);
      const size_t first = offset;
      hits.push_back({column, first, first + api.xPhraseSize(context, phrase) - 1, phrase});
    }
  }
  std::ranges::sort(hits, [](const Hit& a, const Hit& b) {
    return std::tie(a.column, a.first, b.last) < std::tie(b.column, b.first, a.last);
  });
  return hits;
}

std::vector<Span> Row::positions(std::string_view text, size_t limit) const {
  PositionList list{{}, text.size(), limit};
  const int code =
      api.xTokenize(context, text.data(), static_cast<int>(text.size()), &list, add_position);
  check(code == SQLITE_DONE ? SQLITE_OK : code);
  return std::move(list.spans);
}

std::vector<Hit> hits_in(std::span<const Hit> hits, int column, size_t position_count) {
  std::vector<Hit> result;
  const auto first = std::ranges::lower_bound(hits, column, {}, &Hit::column);
  const auto end = std::ranges::upper_bound(hits, column, {}, &Hit::column);
  for (const Hit& hit : std::span(first, end)) {
    if (hit.last < position_count) {
      result.push_back(hit);
    }
  }
  return result;
}

std::shared_ptr<Segmenters> default_segmenters(const Row& row) {
  return row.connection().segmenters({});
}

}  // namespace hmmseg::sqlite
