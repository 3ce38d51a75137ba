#include "pinyin/graph.hpp"

#include <algorithm>

#include "pinyin/side_paths.hpp"

namespace hmmseg::pinyin {
namespace {

constexpr size_t kMaxPositions = 500;
constexpr size_t kMaxGraphTerms = 10'000;  // the host reads the postings of each
constexpr size_t kRoomForWords = 44;       // in a stack, beside its characters
// Where a host takes few terms, a sound gives up its rarest characters so that four initials fit.
// This many are still all those of any syllable.
constexpr size_t kSureCharacters = 500;
constexpr size_t kMaxUnitsBesideSidePaths = 32;
constexpr int kCommonWordCost = 13;

class GraphMaker {
 public:
  GraphMaker(std::span<const Unit> units, GraphLimits limits, Speller& speller)
      : units_(units.first(std::min(units.size(), kMaxPositions))),
        max_terms_(std::clamp(limits.terms, kLuceneClauses, kMaxGraphTerms)),
        max_stack_(std::clamp(max_terms_ / 4, kSureCharacters + kRoomForWords,
                              std::max(limits.stack, kLuceneClauses))),
        speller_(speller) {
    for (const Unit& unit : units_) {
      Run& run = runs_.emplace_back(read_run(unit, false, speller));
      // A last `zh` could be one sound or two, and the stacks have to choose.
      if (unit.letters.size() > 1 && !has_vowel(unit.letters) && !run.open.empty()) {
        run.open = split_initials(unit.letters);
      }
    }
  }

  std::vector<GraphToken> make() {
    const size_t branching = find_branching_run();
    const bool all_english = reads_as_english();
    for (size_t i = 0; i < units_.size() && !is_spent(); ++i) {
      const Run& run = runs_[i];
      const bool as_word = run.open.empty() || (all_english && !run.open.has_single_step());
      if (i == branching || as_word) {
        columns_.push_back({&units_[i], gap_before(i), {}, {units_[i].term}});
        add_whole_words(i == branching ? Run{} : run);
      } else {
        add_columns(i);
      }
    }
    allow_likeliest_of_neighbours();
    favour_words(columns_, speller_);
    fit_limits();

    for (Column& column : columns_) {
      position_ += column.gap;
      if (column.source == units_.data() + branching) {
        emit_side_paths(*column.source, runs_[branching]);
      } else {
        emit(column);
      }
    }
    return std::move(tokens_);
  }

 private:
  // The rest of the query is then left out, which can only add to the matches of the whole.
  bool is_spent() const { return columns_.size() >= kMaxPositions || terms_ > max_terms_; }

  // A word in an English query is more likely to be English, unless all are plain Chinese too.
  bool reads_as_english() {
    bool initials = true;
    bool common_words = true;
    for (size_t i = 0; i < units_.size(); ++i) {
      if (units_[i].type == kHan || !(runs_[i].open.empty() || is_english(units_[i].letters))) {
        return false;
      }
      initials = initials && is_two_initials(units_[i].letters);
      common_words = common_words && is_common_word(runs_[i]);
    }
    return !initials && !common_words;
  }

  bool is_common_word(const Run& run) {
    if (!run.whole || run.open.has_single_step()) {
      return run.whole;
    }
    const std::vector<Spelling> best = likeliest_whole(speller_.words(run.open), run.open.end(), 1);
    return !best.empty() && best.front().cost <= kCommonWordCost;
  }

  uint32_t gap_before(size_t i) const {
    if (i == 0) {
      return units_[0].position;
    }
    const bool joined = parts_syllables(runs_[i - 1], units_[i], runs_[i]);
    return joined ? 0 : units_[i].position - units_[i - 1].position - 1;
  }

  // The run to write as side paths, or units_.size(). Their number multiplies with any other
  // alternatives, and the builders lose the gaps in a graph, so it must be the only one.
  size_t find_branching_run() {
    const size_t none = units_.size();
    if (std::ranges::count_if(runs_, &Run::is_readable) != 1 || none > kMaxUnitsBesideSidePaths ||
        units_.back().position - units_.front().position >= none) {
      return none;
    }
    const size_t i = std::ranges::find_if(runs_, &Run::is_readable) - runs_.begin();
    return wants_side_paths(units_[i], runs_[i], speller_) ? i : none;
  }

  // An index in index mode has each word at the position of its first character.
  void add_whole_words(const Run& run) {
    std::vector<Spelling> words =
        likeliest_whole(speller_.words(run.open), run.open.end(), kMaxWholeWords);
    words.insert(words.end(), run.words.begin(), run.words.end());
    for (const Spelling& word : words) {
      if (word.lengths.size() == 1) {
        columns_.back().terms.push_back(word.text);
        ++terms_;
      }
    }
  }

  void add_columns(size_t i) {
    const Run& run = runs_[i];
    const size_t first = columns_.size();
    for (std::vector<Edge>& sounds : shortest_paths(run.open)) {
      if (is_spent()) {
        return;
      }
      Terms terms = commonest_characters(sounds, max_stack_ - kRoomForWords, speller_);
      terms_ += terms.size();
      // The word itself stands at every position, so that it is found when all are required.
      terms.push_back(units_[i].term);
      const uint32_t gap = columns_.size() == first ? gap_before(i) : 0;
      columns_.push_back({&units_[i], gap, std::move(sounds), std::move(terms)});
    }
    const std::span<Column> columns = std::span(columns_).subspan(first);
    const std::vector<Arc> arcs = speller_.words_and_characters(run.open);
    allow_words(run, arcs, columns);
    allow_likeliest(run.open, arcs, columns);
  }

  // A longer spelling of one run shifts what follows it, as in `xian jiaotong daxue`.
  void allow_likeliest_of_neighbours() {
    for (size_t first = 0, end = 0; first < columns_.size(); first = std::max(end, first + 1)) {
      Lattice lattice;
      for (end = first; end < columns_.size() && (end == first || columns_[end].gap == 0); ++end) {
        const Unit* unit = columns_[end].source;
        if (const std::optional<Edge> han = han_edge(*unit, 1)) {
          lattice.append({{{*han}}});
        } else if (columns_[end].sounds.empty()) {
          break;
        } else if (end == first || unit != columns_[end - 1].source) {
          lattice.append(runs_[unit - units_.data()].open);
        }
      }
      if (end > first && columns_[first].source != columns_[end - 1].source) {
        allow_likeliest(lattice, speller_.words_and_characters(lattice),
                        std::span(columns_).subspan(first, end - first));
      }
    }
  }

  void fit_limits() {
    size_t total = 0;
    for (size_t i = 0; i < columns_.size(); ++i) {
      Terms& terms = columns_[i].terms;
      terms.resize(std::min(terms.size(), max_stack_));
      total += terms.size();
      if (total > max_terms_) {
        columns_.resize(i);
      }
    }
  }

  void emit(Column& column) {
    for (std::u32string& term : column.terms) {
      tokens_.push_back({std::move(term), column.source, position_});
    }
    ++position_;
  }

  void emit_side_paths(const Unit& unit, const Run& run) {
    const std::vector<Terms> paths = side_paths(unit, run, speller_);
    uint32_t end = position_ + 1;
    for (const Terms& path : paths) {
      end += path.size() - 1;
    }
    const size_t first = tokens_.size();
    uint32_t inner = position_;
    for (const Terms& path : paths) {
      uint32_t from = position_;
      for (const std::u32string& term : path) {
        const uint32_t to = &term == &path.back() ? end : ++inner;
        tokens_.push_back({term, &unit, from, static_cast<uint16_t>(to - from)});
        from = to;
      }
    }
    std::ranges::stable_sort(std::span(tokens_).subspan(first), {}, &GraphToken::position);
    position_ = end;
  }

  std::span<const Unit> units_;
  size_t max_terms_;
  size_t max_stack_;
  Speller& speller_;
  std::vector<Run> runs_;
  std::vector<Column> columns_;
  size_t terms_ = 0;
  uint32_t position_ = 0;
  std::vector<GraphToken> tokens_;
};

}  // namespace

std::vector<GraphToken> make_graph(std::span<const Unit> units, GraphLimits limits,
                                   Speller& speller) {
  speller.start_query();
  return GraphMaker(units, limits, speller).make();
}

}  // namespace hmmseg::pinyin
