#include "lexicon/dictionary_file.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "base/lines.hpp"
#include "text/folding.hpp"

namespace hmmseg {
namespace {

// The parts of speech of ICTCLAS, jieba and LAC.
constexpr std::string_view kTags =
    " a ad ag an b c d df dg e eng f g h i j k l loc m mg mq n ng nr nrf nrfg nrt ns nsf nt nw nx"
    " nz o org p per q r rg rr rz s t tg u ud ug uj ul uv uz v vd vg vi vn vq w x xc y z zg ";

bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}

bool is_known_tag(std::string_view field) {
  std::string padded = " ";
  for (const char c : field) {
    padded += static_cast<char>(is_letter(c) ? c | 0x20 : '?');
  }
  return kTags.find(padded + ' ') != std::string_view::npos;
}

bool ends_unspaced(std::string_view field) {
  UChar32 code = 0;
  auto end = static_cast<int32_t>(field.size());
  U8_PREV_UNSAFE(field.data(), end, code);
  return kUnicode[code].kind <= kSoutheastAsian;
}

// Since a word may hold spaces, its line is read from the end.
class LineReader {
 public:
  explicit LineReader(std::string_view name) : name_(name) {}

  std::optional<DictionaryEntry> read(std::string_view line, size_t number) {
    split_fields(line, fields_);
    if (fields_.empty()) {
      return std::nullopt;
    }
    entry_ = {{}, {}, {}, number};
    take_tag();
    take_count();
    if (entry_.count && entry_.tag.empty()) {
      take_tag();  // HanLP writes the tag first
    }
    refuse_bad_count();
    entry_.word = {fields_.front().begin(), fields_.back().end()};
    refuse_commas();
    return entry_;
  }

 private:
  std::string_view before_last() const { return fields_[fields_.size() - 2]; }

  // Whether a tab comes before the last field.
  bool after_tab() const {
    return std::find(before_last().end(), fields_.back().begin(), '\t') != fields_.back().begin();
  }

  // "machine learning" and "Vitamin C" have no tag, but "cloud nz" and "cloud 3 NOUN" have.
  void take_tag() {
    const std::string_view last = fields_.back();
    const bool after_count = fields_.size() > 2 && only(before_last(), kDigits);
    if (fields_.size() < 2 || only(last, kDigits) || (!after_count && !is_letter(last[0]))) {
      return;
    }
    const bool lower = std::all_of(last.begin(), last.end(), is_lower);
    const bool after_han = ends_unspaced(before_last());
    // Capitals after a number may be a product's name, as in "iPhone 15 Pro".
    const bool counted =
        after_count && (ends_unspaced(fields_[fields_.size() - 3]) || lower || is_known_tag(last));
    if (counted || (after_han && lower) || (is_ascii(last) && after_tab()) ||
        ((after_han || lower || last.size() > 1) && is_known_tag(last))) {
      entry_.tag = last;
      fields_.pop_back();
    }
  }

  void take_count() {
    if (fields_.size() < 2) {
      return;
    }
    std::string_view last = fields_.back();
    if (!is_ascii(last)) {
      folded_.clear();
      fold_text(last, Folding{}, folded_);
      last = {folded_.data(), folded_.size()};
    }
    if (!only(last, kDigits)) {
      return;
    }
    uint64_t count = 0;
    if (std::from_chars(last.data(), last.data() + last.size(), count).ec != std::errc()) {
      refuse(fmt::format("the count {} is too large", last));
    }
    entry_.count = count;
    fields_.pop_back();
  }

  // What stands where a count would, and is not a plausible end of a word.
  void refuse_bad_count() const {
    if (entry_.count || fields_.size() < 2) {
      return;
    }
    const std::string_view last = fields_.back();
    const bool after_han = ends_unspaced(before_last());
    const bool numeric =
        last.find_first_of(kDigits) != std::string_view::npos && only(last, "0123456789+-.,eE");
    const bool before_tag = !entry_.tag.empty() && is_ascii(last) &&
                            (is_lower(last[0]) || only(last.substr(0, 1), kDigits));
    if ((numeric && (after_han || last[0] == '-')) || (before_tag && after_han) || after_tab()) {
      refuse(
          fmt::format("the count '{}' is not a whole number of 0 or more (if it is part of the "
                      "word, put a count after it)",
                      last));
    }
  }

  // A spreadsheet's "word,3,n" would become a word that is never found.
  void refuse_commas() const {
    const size_t comma = entry_.word.find(',');
    if (comma == std::string_view::npos || comma == 0 || entry_.count) {
      return;
    }
    const std::string_view rest = entry_.word.substr(comma + 1);
    const std::string_view second = rest.substr(0, rest.find(','));
    if (ends_unspaced(entry_.word.substr(0, comma)) &&
        (second.empty() || only(second, kDigits) || is_known_tag(second))) {
      refuse("fields are separated by spaces or tabs, not commas");
    }
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    fail(Status::kFormat, "{}:{}: {}", name_, entry_.line, cause);
  }

  std::string_view name_;
  std::vector<std::string_view> fields_;
  Buffer<char> folded_;
  DictionaryEntry entry_{};
};

}  // namespace

void read_dictionary(std::string_view text, std::string_view name,
                     const std::function<void(const DictionaryEntry&)>& take) {
  LineReader reader(name);
  for_each_line(text, name, [&](std::string_view line, size_t number) {
    if (const std::optional<DictionaryEntry> entry = reader.read(line, number)) {
      take(*entry);
    }
  });
}

}  // namespace hmmseg
