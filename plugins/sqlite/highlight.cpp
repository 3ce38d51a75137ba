// hmmseg_highlight and hmmseg_snippet, as plain text and as HTML.

#include <algorithm>

#include "excerpt.hpp"
#include "functions.hpp"

namespace hmmseg::sqlite {
namespace {

// Writes a row's text into the result.
using Append = void (*)(std::string& out, std::string_view text);

void append_plain(std::string& out, std::string_view text) {
  out += text;
}

// Safe in an element and in a quoted attribute.
void append_html(std::string& out, std::string_view text) {
  constexpr std::string_view kSpecial = "&<>\"'";
  constexpr std::array kEntities = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  for (const char byte : text) {
    const size_t special = kSpecial.find(byte);
    if (special == std::string_view::npos) {
      out += byte;
    } else {
      out += kEntities[special];
    }
  }
}

// The bytes of the hits that lie in `shown`, with those that touch or overlap made one.
std::vector<Span> merged_spans(std::span<const Hit> hits, std::span<const Span> positions,
                               Span shown) {
  std::vector<Span> spans;
  for (const Hit& hit : hits) {
    const size_t start = std::max(positions[hit.first].start, shown.start);
    const size_t end = std::min(positions[hit.last].end, shown.end);
    if (start >= end) {
      continue;
    }
    if (!spans.empty() && start <= spans.back().end) {
      spans.back().end = std::max(spans.back().end, end);
    } else {
      spans.push_back({start, end});
    }
  }
  return spans;
}

// The arguments start with the column, the opening mark and the closing mark.
std::string marked(std::string_view text, Span shown, std::span<const Span> spans,
                   Arguments arguments, Append append) {
  const std::string_view open = text_of(arguments[1]);
  const std::string_view close = text_of(arguments[2]);
  std::string out;
  size_t done = shown.start;
  for (const Span& span : spans) {
    append(out, text.substr(done, span.start - done));
    out += open;
    append(out, text.substr(span.start, span.end - span.start));
    out += close;
    done = span.end;
    // Long marks on many hits could otherwise take any amount of memory.
    check(out.size() <= INT32_MAX ? SQLITE_OK : SQLITE_TOOBIG);
  }
  append(out, text.substr(done, shown.end - done));
  return out;
}

void check_column(const Row& row, int column) {
  if (column < 0 || column >= row.column_count()) {
    throw Failure("the table has no column " + std::to_string(column), SQLITE_RANGE);
  }
}

void highlight_with(Append append, const Row& row, sqlite3_context* result, Arguments arguments) {
  if (arguments.size() != 3) {
    throw Failure("hmmseg_highlight takes a table, a column number and two marks");
  }
  const int column = sqlite3_value_int(arguments[0]);
  check_column(row, column);
  const std::vector<Hit> all_hits = row.hits();
  if (const std::optional<std::string_view> text = row.text(column)) {
    const std::vector<Span> positions = row.positions(*text);
    const std::vector<Hit> hits = hits_in(all_hits, column, positions.size());
    const Span whole{0, text->size()};
    result_text(result,
                marked(*text, whole, merged_spans(hits, positions, whole), arguments, append));
  }
}

// The first of the columns that show most of the query.
int best_column(const Row& row, std::span<const Hit> hits, size_t size) {
  int best = 0;
  size_t best_score = 0;
  for (int column = 0; column < row.column_count(); ++column) {
    const size_t score = best_cluster(hits_in(hits, column), size).score;
    if (score > best_score) {
      best = column;
      best_score = score;
    }
  }
  return best;
}

void snippet_with(Append append, const Row& row, sqlite3_context* result, Arguments arguments) {
  if (arguments.size() != 5) {
    throw Failure(
        "hmmseg_snippet takes a table, a column number, two marks, an ellipsis and a length");
  }
  const size_t size = std::max(sqlite3_value_int(arguments[4]), 1);
  const std::vector<Hit> all_hits = row.hits();
  const int wanted = sqlite3_value_int(arguments[0]);
  const int column = wanted < 0 ? best_column(row, all_hits, size) : wanted;
  check_column(row, column);
  const std::optional<std::string_view> text = row.text(column);
  if (!text) {
    return;
  }
  const std::vector<Span> positions = row.positions(*text);
  const std::vector<Hit> hits = hits_in(all_hits, column, positions.size());
  const Span shown = choose_excerpt(*text, positions, default_segmenters(row)->in_mode("words"),
                                    best_cluster(hits, size), size);
  const std::string_view ellipsis = text_of(arguments[3]);
  std::string out(shown.start > 0 ? ellipsis : "");
  out += marked(*text, shown, merged_spans(hits, positions, shown), arguments, append);
  out += shown.end < text->size() ? ellipsis : "";
  result_text(result, out);
}

}  // namespace

void highlight(const Row& row, sqlite3_context* result, Arguments arguments) {
  highlight_with(append_plain, row, result, arguments);
}

void highlight_html(const Row& row, sqlite3_context* result, Arguments arguments) {
  highlight_with(append_html, row, result, arguments);
}

void snippet(const Row& row, sqlite3_context* result, Arguments arguments) {
  snippet_with(append_plain, row, result, arguments);
}

void snippet_html(const Row& row, sqlite3_context* result, Arguments arguments) {
  snippet_with(append_html, row, result, arguments);
}

}  // namespace hmmseg::sqlite
