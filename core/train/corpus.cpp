#include "train/corpus.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "base/lines.hpp"

namespace hmmseg {
namespace {

using std::string_view;
using Take = std::function<void(const Words&)>;

constexpr size_t kNone = string_view::npos;
constexpr size_t kConlluColumns = 10;

// Such as n, nr1, NN or Ng.
bool is_tag(string_view text) {
  return !text.empty() && is_letter(text[0]) && std::ranges::all_of(text, [](char c) {
    return is_letter(c) || (c >= '0' && c <= '9') || c == '_' || c == '-';
  });
}

// Drops the end of a compound: 电台/n]nt and 电台/n]/nt become 电台/n.
string_view without_closing_bracket(string_view item) {
  const size_t bracket = item.rfind(']');
  if (bracket == kNone) {
    return item;
  }
  const string_view inside = item.substr(0, bracket);
  const size_t slash = inside.rfind('/');
  const bool closes = slash != kNone && is_tag(inside.substr(slash + 1));
  return closes && is_ascii(item.substr(bracket)) ? inside : item;
}

// Where the slash before the item's tag is, or kNone.
size_t find_tag(string_view item) {
  item = without_closing_bracket(item);
  const size_t slash = item.rfind('/');
  return slash != kNone && is_tag(item.substr(slash + 1)) ? slash : kNone;
}

size_t count_tagged(const Words& items) {
  return std::ranges::count_if(items, [](string_view item) { return find_tag(item) != kNone; });
}

// Such as 19980101-01-001-001.
bool is_line_number(string_view word) {
  return word.size() >= 18 && word[8] == '-' && only(word, "0123456789-");
}

// The word is empty if it was white space, which taggers print as " /x".
string_view without_tag(string_view item) {
  const size_t slash = find_tag(item);
  if (slash == kNone) {
    return item;
  }
  string_view word = item.substr(0, slash);
  while (word.size() > 1 && word[0] == '[') {
    word.remove_prefix(1);
  }
  // A reading, as in 地{de5}.
  if (const size_t brace = word.find('{'); brace != kNone && brace > 0 && word.back() == '}') {
    word = word.substr(0, brace);
  }
  return word;
}

// An item such as km/h cannot tell, so the file does. A line that leaves no doubt overrules it,
// since corpora are often joined.
bool is_tagged_line(const Words& items, bool tagged_file) {
  const size_t tagged = count_tagged(items);
  if (tagged_file) {
    return 2 * tagged >= items.size();
  }
  return tagged == items.size() && tagged >= 3 && !std::ranges::all_of(items, is_ascii);
}

void read_lines(string_view text, string_view name, bool tagged_file, const Take& take) {
  Words words;
  for_each_line(text, name, [&](string_view line, size_t) {
    split_fields(line, words);
    if (is_tagged_line(words, tagged_file)) {
      std::ranges::transform(words, words.begin(), without_tag);
      std::erase(words, string_view());
      if (!words.empty() && is_line_number(words[0])) {
        words.erase(words.begin());
      }
    }
    if (!words.empty()) {
      take(words);
    }
  });
}

// A form may hold spaces, so tabs part the columns unless an editor has replaced them.
void split_columns(string_view line, Words& columns) {
  if (std::ranges::count(line, '\t') + 1 < static_cast<ptrdiff_t>(kConlluColumns)) {
    split_fields(line, columns);
    return;
  }
  columns.clear();
  for (size_t at = line.find_first_not_of(" \t"); at < line.size();) {
    const size_t end = std::min(line.find('\t', at), line.size());
    columns.push_back(line.substr(at, end - at));
    at = end + 1;
  }
}

// A plain sentence may also start with a number and have ten words, but not with these as its
// part of speech and its head.
bool is_conllu_row(const Words& fields) {
  return fields.size() >= kConlluColumns && only(fields[0], kDigits) &&
         (fields[3] == "_" || is_tag(fields[3])) && (fields[6] == "_" || only(fields[6], kDigits));
}

void read_conllu(string_view text, string_view name, const Take& take) {
  Words sentence;
  Words fields;
  Words columns;
  const auto finish = [&] {
    if (!sentence.empty()) {
      take(sentence);
      sentence.clear();
    }
  };
  for_each_line(text, name, [&](string_view line, size_t number) {
    split_fields(line, fields);
    if (fields.empty() || fields[0].starts_with('#')) {
      return;
    }
    const string_view id = fields[0];
    split_columns(line, columns);
    if (columns.size() < kConlluColumns || !only(id, "0123456789-.")) {
      fail(Status::kFormat, "{}:{}: a CoNLL-U row is an ID and 9 more columns, but this is \"{}\"",
           name, number, line.substr(0, 200));
    }
    // IDs mark sentences even where blank lines were lost or doubled.
    if (id == "1") {
      finish();
    }
    if (only(id, kDigits)) {
      split_fields(columns[1], fields);
      sentence.insert(sentence.end(), fields.begin(), fields.end());
    }
  });
  finish();
}

}  // namespace

void read_corpus(string_view text, string_view name, const Take& take) {
  size_t lines = 0;
  size_t conllu_rows = 0;
  size_t items = 0;
  size_t tagged = 0;
  Words fields;
  for_each_line(text, name, [&](string_view line, size_t) {
    split_fields(line, fields);
    items += fields.size();
    tagged += count_tagged(fields);
    if (!fields.empty() && !fields[0].starts_with('#')) {
      ++lines;
      conllu_rows += is_conllu_row(fields) ? 1 : 0;
    }
  });
  // A third is enough, so that damaged rows get an error and are not taken for sentences.
  if (conllu_rows > 0 && 3 * conllu_rows >= lines) {
    read_conllu(text, name, take);
  } else {
    read_lines(text, name, 2 * tagged > items, take);
  }
}

}  // namespace hmmseg
