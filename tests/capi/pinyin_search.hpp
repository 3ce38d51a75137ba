// Matches one document as hmmseg.h tells hosts to, for the pinyin tests, fuzzer and benchmark.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "hmmseg.h"

namespace hmmseg::testing {

class PinyinSearch {
 public:
  using Terms = std::map<uint32_t, std::multiset<std::string>>;  // by position

  struct Phrase {
    std::string pattern;
    std::string span;
    uint32_t start;
    uint32_t part;
    uint32_t weight;
  };

  struct Step {
    std::string term;
    uint32_t from;
    uint32_t to;
  };

  // Sets the mode of `options`, which may be NULL.
  explicit PinyinSearch(const hmmseg_model* model = nullptr, hmmseg_options* options = nullptr) {
    hmmseg_options* made = nullptr;
    check(hmmseg_options_new(&made, &error_));
    const std::unique_ptr<hmmseg_options, void (*)(hmmseg_options*)> defaults(made,
                                                                              hmmseg_options_free);
    options = options == nullptr ? made : options;
    check(hmmseg_pinyin_new(model, options, &pinyin_, &error_));
    check(hmmseg_options_set(options, "mode", "index", &error_));
    check(hmmseg_tokenizer_new(model, options, &indexer_, &error_));
  }
  PinyinSearch(const PinyinSearch&) = delete;
  PinyinSearch& operator=(const PinyinSearch&) = delete;
  ~PinyinSearch() {
    hmmseg_pinyin_free(pinyin_);
    hmmseg_tokenizer_free(indexer_);
  }

  hmmseg_pinyin* handle() const { return pinyin_; }

  std::vector<Phrase> parse(std::string_view query, uint32_t flags = 0) {
    const hmmseg_pinyin_phrase* found = nullptr;
    size_t count = 0;
    check(hmmseg_pinyin_parse(pinyin_, query.data(), query.size(), flags, &found, &count, &error_));
    std::vector<Phrase> phrases;
    for (const hmmseg_pinyin_phrase& each : std::span(found, count)) {
      const std::string span(query.substr(each.start_offset, each.end_offset - each.start_offset));
      phrases.push_back({each.pattern, span, each.start_offset, each.part, each.weight});
    }
    return phrases;
  }

  Terms expand(std::string_view pattern, uint32_t flags = 0) {
    hmmseg_result result;
    check(hmmseg_pinyin_expand(pinyin_, pattern.data(), pattern.size(), flags, &result, &error_));
    Terms terms;
    for (const Step& step : steps_of(result)) {
      terms[step.from].insert(step.term);
    }
    return terms;
  }

  std::vector<Step> graph(std::string_view query) {
    hmmseg_result result;
    check(
        hmmseg_pinyin_tokenize(pinyin_, query.data(), query.size(), HMMSEG_UTF8, &result, &error_));
    return steps_of(result);
  }

  // The units and words of a document, and its initials if `flags` say so.
  Terms index(std::string_view document, uint32_t flags = 0) {
    hmmseg_result result;
    check(
        hmmseg_tokenize(indexer_, document.data(), document.size(), HMMSEG_UTF8, &result, &error_));
    Terms terms;
    for (const Step& step : steps_of(result)) {
      terms[step.from].insert(step.term);
      const char* initials = nullptr;
      size_t count = 0;
      if ((flags & HMMSEG_PINYIN_INITIALS) != 0) {
        check(hmmseg_pinyin_initials(pinyin_, step.term.data(), step.term.size(), &initials, &count,
                                     &error_));
      }
      for (size_t i = 0; i < count; ++i) {
        terms[step.from].emplace(initials + 2 * i, 2);
      }
    }
    return terms;
  }

  // The weights of the phrases that match, or 0 unless every span matches.
  uint32_t score(std::string_view query, std::string_view document, uint32_t flags = 0) {
    const uint32_t expand_flags = flags & HMMSEG_PINYIN_INITIALS;
    const Terms indexed = index(document, flags);
    std::map<std::pair<uint32_t, uint32_t>, bool> parts;
    uint32_t total = 0;
    for (const Phrase& phrase : parse(query, flags & ~expand_flags)) {
      const bool found = holds(indexed, expand(phrase.pattern, expand_flags));
      const bool found_itself = holds(indexed, expand(phrase.span));
      parts[{phrase.start, phrase.part}] |= found || found_itself;
      total += found ? phrase.weight : 0;
    }
    const bool all = std::ranges::all_of(parts, [](const auto& part) { return part.second; });
    return all && !parts.empty() ? std::max(total, 1U) : 0;
  }

  // Whether the document holds the terms of some path through the graph, side by side.
  bool graph_finds_phrase(std::string_view query, std::string_view document) {
    return walk(graph(query), index(document), true);
  }

  // The same, with the terms anywhere.
  bool graph_finds_all(std::string_view query, std::string_view document) {
    return walk(graph(query), index(document), false);
  }

 private:
  void check(hmmseg_status status) const {
    if (status != HMMSEG_OK) {
      throw std::runtime_error(error_.message);
    }
  }

  static std::vector<Step> steps_of(const hmmseg_result& result) {
    std::vector<Step> steps;
    for (const hmmseg_token& token : std::span(result.tokens, result.token_count)) {
      steps.push_back(
          {{static_cast<const char*>(result.terms) + token.term_offset, token.term_length},
           token.position,
           token.position + token.position_length});
    }
    return steps;
  }

  static bool holds(const Terms& indexed, const Terms& phrase) {
    return !phrase.empty() && std::ranges::any_of(indexed, [&](const auto& start) {
      return std::ranges::all_of(phrase, [&](const auto& column) {
        const auto at = indexed.find(start.first + column.first - phrase.begin()->first);
        return at != indexed.end() && std::ranges::any_of(at->second, [&](const auto& term) {
                 return column.second.contains(term);
               });
      });
    });
  }

  static bool walk(const std::vector<Step>& steps, const Terms& indexed, bool side_by_side) {
    if (steps.empty()) {
      return false;
    }
    std::map<uint32_t, std::set<uint32_t>> reached;  // the document's positions, by node
    std::map<std::string, std::vector<uint32_t>> postings;
    for (const auto& [position, terms] : indexed) {
      reached[steps.front().from].insert(position);
      for (const std::string& term : terms) {
        postings[term].push_back(position);
      }
    }
    uint32_t end = steps.front().from;
    for (const Step& step : steps) {
      if (step.from > end) {
        for (const uint32_t position : reached[end]) {
          reached[step.from].insert(position + step.from - end);
        }
      }
      end = std::max(end, step.to);
      const std::set<uint32_t>& before = reached[step.from];
      for (const uint32_t position : postings[step.term]) {
        if (side_by_side ? before.contains(position) : !before.empty()) {
          reached[step.to].insert(position + 1);
        }
      }
    }
    return !reached[end].empty();
  }

  hmmseg_error error_{};
  hmmseg_pinyin* pinyin_ = nullptr;
  hmmseg_tokenizer* indexer_ = nullptr;
};

}  // namespace hmmseg::testing
