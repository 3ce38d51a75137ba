#include "pinyin/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "pinyin/pattern.hpp"
#include "pinyin/run.hpp"

namespace hmmseg::pinyin {
namespace {

// Each of these limits drops a condition from the query, so it can only add matches.
constexpr size_t kMaxPaths = 16;      // in one part
constexpr size_t kMaxHanContext = 8;  // on each side of a run
constexpr size_t kMaxSpanUnits = 512;

constexpr size_t kMaxRankedWords = 6;

// The beginning of a path through a lattice.
struct Path {
  uint32_t node;
  std::string pattern{};
  size_t units = 0;
  size_t terms = 0;
};

class PhraseFinder {
 public:
  PhraseFinder(std::string_view text, std::span<const Unit> units, PhraseOptions options,
               Speller& speller)
      : text_(text), units_(units), options_(options), speller_(speller) {}

  std::vector<Phrase> find() {
    for (size_t i = 0, done = 0; i < units_.size() && !spent_; i = std::max(i + 1, done)) {
      if (units_[i].letters.empty() || !run(i).is_readable()) {
        runs_.clear();
        continue;
      }
      size_t first = i;
      const size_t context = options_.one_phrase ? kMaxSpanUnits / 2 : kMaxHanContext;
      while (first > done && i - first < context && joins(first)) {
        --first;
      }
      done = i + 1;
      for (size_t last_run = i; done < units_.size() && done - first < kMaxSpanUnits; ++done) {
        last_run = is_han(done) ? last_run : done;
        if (!joins(done) || done - last_run > context) {
          break;
        }
      }
      add_span(first, done);
    }
    return std::move(phrases_);
  }

 private:
  const Run& run(size_t i) {
    const auto [place, is_new] = runs_.try_emplace(i);
    if (is_new) {
      const bool being_typed = options_.prefix && units_[i].end == text_.size();
      place->second = read_run(units_[i], being_typed, speller_);
    }
    return place->second;
  }

  bool is_han(size_t i) const {
    return units_[i].type == kHan && units_[i].term.size() == 1 && !units_[i].shares_text;
  }

  // Whether units i - 1 and i belong to one phrase.
  bool joins(size_t i) {
    if (options_.one_phrase) {
      return true;
    }
    switch (units_[i].gap) {
      case Gap::kNone:
        return (is_han(i - 1) || run(i - 1).is_readable()) && (is_han(i) || run(i).is_readable());
      case Gap::kSpace:  // `bei jing` is one word, and `beijing daxue` two
        return run(i - 1).open.has_single_step() && run(i).open.has_single_step();
      default:
        return parts_syllables(run(i - 1), units_[i], run(i));
    }
  }

  // Spaces keep it apart from its neighbours, and break no phrase.
  std::string literal(uint32_t start, uint32_t end) const {
    return fmt::format(" {} ", escaped(text_.substr(start, end - start)));
  }

  Lattice lattice_of_run(size_t i, bool with_literal) {
    Lattice lattice = run(i).open;
    lattice.nodes.resize(units_[i].letters.size());
    // A sound stands for its own letters too.
    if (with_literal && !lattice.has_single_step()) {
      lattice.nodes[0].push_back({lattice.end(), {}, literal(units_[i].start, units_[i].end)});
    }
    for (const Spelling& word : run(i).words) {
      lattice.nodes[0].push_back({lattice.end(), {}, encoded<char>(word.text)});
    }
    return lattice;
  }

  Lattice lattice_of_span(size_t first, size_t last) {
    size_t run_count = 0;
    for (size_t i = first; i < last; ++i) {
      run_count += run(i).is_readable();
    }
    Lattice lattice;
    for (size_t i = first; i < last; ++i) {
      const Unit& unit = units_[i];
      const uint32_t after = i == first ? unit.start : units_[i - 1].end;
      if (i > first && unit.gap > Gap::kSpace && !parts_syllables(run(i - 1), unit, run(i))) {
        lattice.append({{{{1, {}, literal(after, unit.start), 0}}}});
      }
      if (run(i).is_readable()) {
        lattice.append(lattice_of_run(i, run_count > 1));
      } else if (is_han(i)) {
        lattice.append({{{{1, {}, encoded<char>(unit.term), 1, unit.term.front()}}}});
      } else {
        while (i + 1 < last && units_[i + 1].start < units_[i].end) {
          ++i;
        }
        lattice.append({{{{1, {}, literal(unit.start, units_[i].end)}}}});
      }
    }
    return lattice;
  }

  // Moves the paths that are furthest behind along each of their edges.
  void advance(std::vector<Path>& paths, const Lattice& lattice) {
    const uint32_t node = std::ranges::min_element(paths, {}, &Path::node)->node;
    std::vector<Path> next;
    for (Path& path : paths) {
      if (path.node != node) {
        next.push_back(std::move(path));
        continue;
      }
      for (const Edge& edge : lattice.nodes[node]) {
        const bool sound = edge.is_sound();
        const size_t terms = sound ? speller_.readings().characters(edge.sound).size() : 0;
        next.push_back({edge.to, path.pattern + (sound ? code_of(edge.sound) : edge.text),
                        path.units + edge.units, path.terms + terms + 1});
      }
    }
    paths = std::move(next);
  }

  // The paths multiply at each ambiguity. When there are too many, those so far become one part,
  // and the next part starts wherever they end. A match of the whole matches every part.
  std::vector<std::set<std::string>> parts_of(const Lattice& lattice) {
    std::vector<std::set<std::string>> parts;
    std::vector<Path> paths{{0}};
    for (bool at_end = false; !at_end && !spent_;) {
      advance(paths, lattice);
      at_end = std::ranges::min_element(paths, {}, &Path::node)->node == lattice.end();
      size_t terms = terms_;
      for (const Path& path : paths) {
        terms += path.terms;
      }
      if (!at_end && paths.size() <= kMaxPaths && terms <= kMaxTerms) {
        continue;
      }
      spent_ = terms > kMaxTerms;
      // A path without units so far would rule nothing out.
      if (std::ranges::count(paths, 0, &Path::units) == 0) {
        terms_ = terms;
        std::set<std::string>& part = parts.emplace_back();
        std::set<uint32_t> nodes;
        for (const Path& path : paths) {
          part.insert(path.pattern);
          nodes.insert(path.node);
        }
        paths.clear();
        for (const uint32_t node : nodes) {
          paths.push_back({node});
        }
      }
    }
    return parts;
  }

  // The commonest words with this sound or, if there is none, the likeliest runs of words.
  std::map<std::string, uint32_t> ranked_spellings(const Lattice& lattice) {
    constexpr int kNearlyAsLikely = 2;
    constexpr size_t kMaxRuns = 3;
    std::vector<Arc> arcs = speller_.words_and_characters(lattice);
    std::map<std::string, uint32_t> weights;
    const std::vector<Spelling> words = likeliest_whole(arcs, lattice.end(), kMaxRankedWords);
    for (const Spelling& word : words) {
      const int behind = word.cost - words.front().cost;
      weights[encoded<char>(word.text)] = behind == 0 ? 3 : behind <= kNearlyAsLikely ? 2 : 1;
    }
    for (const Spelling& spelling : likeliest(std::move(arcs), lattice.end(), kMaxRuns)) {
      if (spelling.lengths.size() < spelling.text.size() &&
          (words.empty() || spelling.cost < words.front().cost)) {
        weights.try_emplace(encoded<char>(spelling.text), 1);
      }
    }
    return weights;
  }

  void add_span(size_t first, size_t last) {
    const Lattice lattice = lattice_of_span(first, last);
    const std::vector<std::set<std::string>> parts = parts_of(lattice);
    const uint32_t start = units_[options_.one_phrase ? 0 : first].start;
    for (uint32_t part = 0; part < parts.size(); ++part) {
      for (const std::string& pattern : parts[part]) {
        phrases_.push_back({pattern, start, units_[last - 1].end, part, 1});
      }
    }
    if (parts.size() == 1) {
      for (const auto& [pattern, weight] : ranked_spellings(lattice)) {
        phrases_.push_back({pattern, start, units_[last - 1].end, 0, weight});
      }
    }
    // Text after the last span would be required as it is written, so that span takes it in.
    spent_ = spent_ || options_.one_phrase;
    for (Phrase& phrase : std::span(phrases_).first(spent_ ? phrases_.size() : 0)) {
      phrase.end = phrase.start == phrases_.back().start ? units_.back().end : phrase.end;
    }
    runs_.erase(runs_.begin(), runs_.lower_bound(last));
  }

  std::string_view text_;
  std::span<const Unit> units_;
  PhraseOptions options_;
  Speller& speller_;
  std::map<size_t, Run> runs_;
  std::vector<Phrase> phrases_;
  size_t terms_ = 0;
  bool spent_ = false;
};

}  // namespace

std::vector<Phrase> find_phrases(std::string_view text, std::span<const Unit> units,
                                 PhraseOptions options, Speller& speller) {
  speller.start_query();
  return PhraseFinder(text, units, options, speller).find();
}

}  // namespace hmmseg::pinyin
