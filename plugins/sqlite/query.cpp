#include "query.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <vector>

#include "failure.hpp"
#include "syntax.hpp"

namespace hmmseg::sqlite {
namespace {

using Reading = hmmseg_pinyin_phrase;
using Readings = std::span<const Reading>;

// A phrase without terms, which matches no row.
constexpr std::string_view kNothing = R"("")";

// Typed text as the inside of an FTS5 string. NUL would end the expression and the marks would
// mean something, so they become another control character.
std::string escaped(std::string_view text) {
  std::string result = doubled_quotes(text);
  std::ranges::replace_if(
      result,
      [](char byte) {
        return byte == '\0' || byte == kWholeWordMark || byte == HMMSEG_PINYIN_MARK;
      },
      '\x01');
  return result;
}

void join(std::string& expression, std::string_view separator, std::string_view operand) {
  if (!operand.empty()) {
    expression.append(expression.empty() ? "" : separator).append(operand);
  }
}

size_t count_tokens(Segmenter& segmenter, std::string_view text) {
  size_t count = 0;
  segmenter.cut(text, [&](const Token&) { return ++count <= kMaxQueryTerms; });
  return count;
}

// A token as it was typed, since the table folds it by its own options. Tokens that share a
// character, as the two words of U+337F do, cannot be typed apart and make one piece.
struct Piece {
  std::string_view text;
  bool is_one_token = true;
};

// Each piece comes once, and the one that ends the text comes last. As a `prefix` it is another.
std::vector<Piece> distinct_pieces(Segmenter& segmenter, std::string_view text, bool prefix) {
  std::vector<Piece> pieces;
  std::unordered_set<std::string_view> seen;
  Piece last;
  size_t start = 0;
  size_t end = 0;
  segmenter.cut(text, [&](const Token& token) {
    const bool shares = token.start < end;
    if (!shares && end > 0 && seen.insert(last.text).second) {
      pieces.push_back(last);
    }
    start = shares ? start : token.start;
    end = std::max(end, token.end);
    last = {text.substr(start, end - start), !shares};
    return pieces.size() <= kMaxQueryTerms;
  });
  if (end > 0) {
    std::erase_if(pieces, [&](const Piece& piece) { return !prefix && piece.text == last.text; });
    pieces.push_back(last);
  }
  return pieces;
}

// Each two neighbouring tokens with no break between them, as they were typed.
std::set<std::string_view> distinct_pairs(Segmenter& segmenter, std::string_view text) {
  std::set<std::string_view> pairs;
  size_t start = 0;
  size_t next_position = SIZE_MAX;
  segmenter.cut(text, [&](const Token& token) {
    if (token.position == next_position) {
      pairs.insert(text.substr(start, token.end - start));
    }
    start = token.start;
    next_position = token.position + 1;
    return pairs.size() <= kMaxQueryTerms;
  });
  return pairs;
}

class Builder {
 public:
  Builder(const QueryFlags& flags, Segmenters& segmenters)
      : flags_(flags),
        segmenters_(segmenters),
        words_(segmenters.in_mode("words")),
        units_(segmenters.in_mode("chars")) {}

  std::string build(std::string_view text) {
    const std::string expression = flags_.pinyin ? by_sound(text) : as_written(text, flags_.prefix);
    return expression.empty() ? std::string(kNothing) : expression;
  }

 private:
  // AND stays implicit: only then does FTS5 pass over a phrase that is a stop word of the table.
  std::string as_written(std::string_view text, bool prefix) {
    if (flags_.phrase) {
      return phrase(text, prefix);
    }
    const std::string_view separator = flags_.any ? " OR " : " ";
    std::string expression;
    const std::vector<Piece> words = distinct_pieces(words_, text, prefix);
    for (const Piece& word : words) {
      // Out of its context a word may be cut again, and a words table would then miss it.
      const bool whole = word.is_one_token && count_tokens(words_, word.text) > 1;
      join(expression, separator, phrase(word.text, prefix && &word == &words.back(), whole));
    }
    if (flags_.any) {
      add_units_and_pairs(expression, text);
    }
    return expression;
  }

  // bm25() adds up a score for each phrase, so to repeat one is to give it weight. Units find the
  // most. Pairs of neighbours reward the query's order, also where the text is cut another way.
  void add_units_and_pairs(std::string& expression, std::string_view text) {
    constexpr int kUnitWeight = 3;
    for (const Piece& unit : distinct_pieces(units_, text, false)) {
      for (int repeat = 0; repeat < kUnitWeight; ++repeat) {
        join(expression, " OR ", phrase(unit.text, false));
      }
    }
    for (const std::string_view pair : distinct_pairs(units_, text)) {
      join(expression, " OR ", phrase(pair, false, true));
    }
  }

  std::string by_sound(std::string_view text) {
    const std::string_view separator = flags_.any ? " OR " : " AND ";
    const uint32_t flags =
        (flags_.prefix ? HMMSEG_PINYIN_PREFIX : 0) | (flags_.phrase ? HMMSEG_PINYIN_PHRASE : 0);
    const Readings all = segmenters_.pinyin().parse(text, flags);
    std::string expression;
    size_t done = 0;
    for (auto first = all.begin(); first != all.end();) {
      const size_t start = first->start_offset;
      const size_t end = first->end_offset;
      const auto last = std::ranges::upper_bound(all, start, {}, &Reading::start_offset);
      join(expression, separator, as_written(text.substr(done, start - done), false));
      const bool prefix = flags_.prefix && count_tokens(units_, text.substr(end)) == 0;
      std::string span = as_written(text.substr(start, end - start), prefix);
      join(span, " OR ", one_of_each_part({first, last}));
      join(expression, separator, "(" + span + ")");
      done = end;
      first = last;
    }
    join(expression, separator, as_written(text.substr(done), flags_.prefix));
    return expression;
  }

  static std::string one_of_each_part(Readings readings) {
    std::string expression;
    for (auto first = readings.begin(); first != readings.end();) {
      const auto last = std::ranges::upper_bound(readings, first->part, {}, &Reading::part);
      std::string part;
      for (const Reading& reading : Readings(first, last)) {
        for (uint32_t repeat = 0; repeat < reading.weight; ++repeat) {
          join(part, " OR ", '"' + doubled_quotes(reading.pattern) + '"');
        }
      }
      join(expression, " AND ", "(" + part + ")");
      first = last;
    }
    return expression;
  }

  // Empty if the text has no terms.
  std::string phrase(std::string_view text, bool prefix, bool whole_word = false) {
    const size_t units = count_tokens(units_, text);
    if (units == 0) {
      return {};
    }
    terms_ += units;
    if (terms_ > kMaxQueryTerms) {
      throw Failure("the query has over " + std::to_string(kMaxQueryTerms) + " terms",
                    SQLITE_TOOBIG);
    }
    return '"' + std::string(whole_word ? 1 : 0, kWholeWordMark) + escaped(text) +
           (prefix ? "\"*" : "\"");
  }

  const QueryFlags& flags_;
  Segmenters& segmenters_;
  Segmenter& words_;
  Segmenter& units_;
  size_t terms_ = 0;
};

}  // namespace

QueryFlags parse_query_flags(std::string_view text) {
  QueryFlags flags;
  std::vector<std::string> options;
  for (const std::string& word : split_words(text)) {
    const std::string name = lower_case(word);
    if (options.size() % 2 == 1 || is_setting(name)) {
      options.push_back(word);
    } else if (name == "any") {
      flags.any = true;
    } else if (name == "phrase") {
      flags.phrase = true;
    } else if (name == "prefix") {
      flags.prefix = true;
    } else if (name == "pinyin") {
      flags.pinyin = true;
    } else {
      throw Failure("unknown flag '" + word + "'; the flags are: any phrase prefix pinyin");
    }
  }
  if (flags.any && flags.phrase) {
    throw Failure("the flags any and phrase exclude each other");
  }
  flags.settings = parse_settings(options, "chars");
  return flags;
}

std::string build_query(std::string_view text, const QueryFlags& flags, Segmenters& segmenters) {
  return Builder(flags, segmenters).build(text);
}

}  // namespace hmmseg::sqlite
