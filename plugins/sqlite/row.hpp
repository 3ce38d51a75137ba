// The matched row that an auxiliary function is called for.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "connection.hpp"
#include "host.hpp"

namespace hmmseg::sqlite {

// A range of bytes in a column's text.
struct Span {
  size_t start;
  size_t end;
};

// A place in a column where a phrase of the query occurs: the positions from first to last.
struct Hit {
  int column;
  size_t first;
  size_t last;
  int phrase;
};

struct Row {
  const Fts5ExtensionApi& api;
  Fts5Context* context;

  Connection& connection() const { return connection_of(api.xUserData(context)); }
  int column_count() const { return api.xColumnCount(context); }

  // Nothing for NULL, or if the table is contentless.
  std::optional<std::string_view> text(int column) const;

  // In the order of the columns, then of the text. Of two that start together the longer is first.
  std::vector<Hit> hits() const;

  // Where each position of `text` lies, by the table's tokenizer. A break's span is empty.
  std::vector<Span> positions(std::string_view text, size_t limit = SIZE_MAX) const;
};

// Those of Row::hits that lie within the first `position_count` positions of `column`. Others can
// only come from an index that is out of step with its content.
std::vector<Hit> hits_in(std::span<const Hit> hits, int column, size_t position_count = SIZE_MAX);

// The connection's segmenter.
std::shared_ptr<Segmenters> default_segmenters(const Row& row);

}  // namespace hmmseg::sqlite
