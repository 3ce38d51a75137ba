#include "pinyin/graph.hpp"

#include <algorithm>
#include <set>

#include "pinyin/run.hpp"

namespace hmmseg::pinyin {
namespace {

constexpr size_t kMaxPositions = 500;
constexpr size_t kMaxCharacters = 980;  // at a position, which leaves room for words
constexpr size_t kMaxStack = 1020;
// Elasticsearch 9.5 counts every term as a clause, and allows 8,192 on 512 MB and two processors.
constexpr size_t kMaxGraphTerms = 7500;
constexpr size_t kSureCharacters = 600;  // of an initial: 99.8% of its uses, or more
// Well under the limit, which the other fields and clauses of a search share.
constexpr size_t kMaxSidePathTerms = 400;
constexpr size_t kMaxUnitsBesideSidePaths = 32;
constexpr size_t kMaxWholeWords = 100;
constexpr size_t kMaxFavoured = 4;  // words that start at one position

// The alternatives at one position.
struct Column {
  const Unit* source;
  uint32_t gap;  // skipped positions before it
  std::vector<Edge> sounds{};
  std::vector<std::u32string> terms{};
  size_t characters = 0;  // the terms start with so many, commonest first

  void allow(const std::u32string& term) {
    if (std::ranges::count(terms, term) == 0) {
      terms.push_back(term);
    }
  }
};

// The sounds at each step of the shortest paths. A stack cannot hold paths of other lengths.
std::vector<std::vector<Edge>> shortest_paths(const Lattice& lattice) {
  std::vector<uint32_t> steps_left(lattice.end() + 1);
  for (uint32_t node = lattice.end(); node-- > 0;) {
    steps_left[node] = lattice.end();
    for (const Edge& edge : lattice.nodes[node]) {
      steps_left[node] = std::min(steps_left[node], steps_left[edge.to] + 1);
    }
  }
  std::vector<std::vector<Edge>> steps(steps_left[0]);
  std::vector<bool> on_path(lattice.end() + 1);
  on_path[0] = true;
  for (uint32_t node = 0; node < lattice.end(); ++node) {
    for (const Edge& edge : lattice.nodes[node]) {
      if (on_path[node] && steps_left[edge.to] + 1 == steps_left[node]) {
        on_path[edge.to] = true;
        steps[steps.size() - steps_left[node]].push_back(edge);
      }
    }
  }
  return steps;
}

class GraphMaker {
 public:
  GraphMaker(std::span<const Unit> units, Speller& speller)
      : units_(units.first(std::min(units.size(), kMaxPositions))), speller_(speller) {
    for (const Unit& unit : units_) {
      Run& run = runs_.emplace_back(read_run(unit, false, speller));
      if (unit.letters == "zh" || unit.letters == "ch" || unit.letters == "sh") {
        run.open = split_initials(unit.letters);
      }
    }
  }

  std::vector<GraphToken> make() {
    const size_t branching = find_branching_run();
    // A word in an English query is more likely to be English.
    bool all_english = true;
    for (size_t i = 0; i < units_.size(); ++i) {
      all_english = all_english && units_[i].type != kHan &&
                    (runs_[i].open.empty() || is_english(units_[i].letters));
    }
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
    favour_words();
    fit_clause_limits();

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
  bool is_spent() const { return columns_.size() >= kMaxPositions || terms_ > kMaxGraphTerms; }

  uint32_t gap_before(size_t i) const {
    if (i == 0) {
      return units_[0].position;
    }
    const bool joined = parts_syllables(runs_[i - 1], units_[i], runs_[i]);
    return joined ? 0 : units_[i].position - units_[i - 1].position - 1;
  }

  std::vector<std::u32string> characters(const std::vector<Edge>& sounds) {
    std::vector<Character> all;
    for (const Edge& edge : sounds) {
      const std::vector<Character>& more = speller_.readings().characters(edge.sound);
      all.insert(all.end(), more.begin(), more.end());
    }
    std::ranges::stable_sort(all, std::greater(), &Character::band);
    std::set<char32_t> seen;
    std::vector<std::u32string> terms;
    for (const Character& character : all) {
      if (terms.size() < kMaxCharacters && seen.insert(character.code).second) {
        terms.emplace_back(1, character.code);
      }
    }
    return terms;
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
    const Run& run = runs_[i];
    if (!run.open.has_single_step()) {
      return run.open.empty() || is_english(units_[i].letters) ? i : none;
    }
    const bool ambiguous = run.open.edge_count() > 1 || !run.words.empty();
    const size_t singles = characters(shortest_paths(run.open).front()).size();
    return ambiguous && singles < kMaxSidePathTerms * 3 / 4 ? i : none;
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
      std::vector<std::u32string> terms = characters(sounds);
      const size_t count = terms.size();
      terms_ += count;
      // The word itself stands at every position, so that it is found when all are required.
      terms.push_back(units_[i].term);
      const uint32_t gap = columns_.size() == first ? gap_before(i) : 0;
      columns_.push_back({&units_[i], gap, std::move(sounds), std::move(terms), count});
    }
    const std::span<Column> columns = std::span(columns_).subspan(first);
    for (const Spelling& word : run.words) {
      overlay(word, columns);
    }
    const std::vector<Arc> arcs = speller_.words_and_characters(run.open);
    for (Column& column : columns) {
      for (const Arc& arc : arcs) {
        const auto has_its_letters = [&](const Edge& edge) {
          return edge.to == arc.to && edge.sound.letters.size() == arc.to - arc.from;
        };
        if (arc.text.size() > 1 && std::ranges::any_of(column.sounds, has_its_letters)) {
          column.allow(arc.text);  // 西安 beside the characters of `xian`
        }
      }
    }
    std::vector<Spelling> spellings = likeliest(arcs, run.open.end(), kMaxFavoured);
    std::ranges::move(likeliest_whole(arcs, run.open.end(), kMaxWholeWords),
                      std::back_inserter(spellings));
    for (const Spelling& spelling : spellings) {
      if (spelling.text.size() > columns.size()) {
        overlay(spelling, columns);
      }
    }
  }

  // Lets the columns match a spelling that is not on their paths, or as much of it as they span.
  static void overlay(const Spelling& spelling, std::span<Column> columns) {
    size_t at = 0;
    for (const uint8_t length : spelling.lengths) {
      for (size_t i = at; i < std::min(at + length, columns.size()); ++i) {
        // A word's first character alone would start too many other words.
        const bool as_word = i == at && length > 1 && spelling.text.size() > columns.size();
        columns[i].allow(spelling.text.substr(i, as_word ? length : 1));
      }
      at += length;
    }
  }

  // The builders ignore boosts, but add up the frequencies of the terms at a position. So a common
  // word counts again as its own term, and by its characters for an index that has no words.
  void favour_words() {
    Lattice lattice;
    for (const Column& column : columns_) {
      std::vector<Edge>& edges = lattice.nodes.emplace_back(column.sounds);
      if (column.source->type == kHan && column.source->term.size() == 1) {
        edges.push_back({.to = 0, .han = column.source->term.front()});
      }
      for (Edge& edge : edges) {
        edge.to = lattice.end();
      }
    }
    std::vector<Arc> words = speller_.words(lattice);
    std::ranges::stable_sort(words, {}, [](const Arc& arc) {
      return std::pair(arc.from - int64_t{arc.to}, arc.cost);  // longest first
    });
    std::vector<size_t> favoured(columns_.size());
    for (const Arc& word : words) {
      const std::span<Column> columns = std::span(columns_).subspan(word.from, word.text.size());
      const auto is_heard = [](const Column& column) { return !column.sounds.empty(); };
      if (std::ranges::none_of(columns, is_heard) || favoured[word.from]++ >= kMaxFavoured) {
        continue;
      }
      columns.front().terms.push_back(word.text);
      for (size_t i = 0; i < columns.size() && favoured[word.from] == 1; ++i) {
        columns[i].terms.emplace_back(1, word.text[i]);
      }
    }
  }

  void fit_clause_limits() {
    size_t total = 0;
    size_t kept = 0;
    while (kept < columns_.size() && total + columns_[kept].terms.size() <= kMaxGraphTerms) {
      total += columns_[kept++].terms.size();
    }
    columns_.resize(kept);
    // To a highlighter, each term of a phrase is a clause. The widest stack, as of the `j` in
    // `beij`, gives up its rarest characters if that is enough to stay within the limit.
    if (total <= kMaxStack) {
      return;
    }
    const size_t excess = total - kMaxStack;
    Column& widest = *std::ranges::max_element(columns_, {}, &Column::characters);
    if (widest.characters >= kSureCharacters + excess) {
      const auto rarest = std::span(widest.terms).first(widest.characters).last(excess);
      std::ranges::fill(rarest, std::u32string());
      std::erase(widest.terms, std::u32string());
    }
  }

  void emit(Column& column) {
    column.terms.resize(std::min(column.terms.size(), kMaxStack));
    for (std::u32string& term : column.terms) {
      tokens_.push_back({std::move(term), column.source, position_});
    }
    ++position_;
  }

  // The word itself, every character that is read as the whole run, and the likeliest spellings.
  std::vector<std::vector<std::u32string>> side_paths(const Unit& unit, const Run& run) {
    std::vector<std::vector<std::u32string>> paths{{unit.term}};
    if (run.open.has_single_step()) {
      for (const std::u32string& character : characters(shortest_paths(run.open).front())) {
        paths.push_back({character});
      }
    }
    std::vector<Arc> arcs = speller_.words_and_characters(run.open);
    std::erase_if(arcs, [&](const Arc& arc) {
      return arc.text.size() == 1 && arc.from == 0 && arc.to == run.open.end();
    });
    std::vector<Spelling> spellings = likeliest(arcs, run.open.end(), kMaxSidePathTerms / 2);
    spellings.insert(spellings.end(), run.words.begin(), run.words.end());
    // All the words first. The commonest are there twice, and as their own terms, to score more.
    std::ranges::stable_sort(spellings, {}, [](const Spelling& spelling) {
      return std::pair(spelling.lengths.size() > 1, spelling.cost);
    });
    size_t terms = paths.size();
    for (size_t i = 0; i < spellings.size() && terms < kMaxSidePathTerms; ++i) {
      std::vector<std::u32string> path;
      for (const char32_t code : spellings[i].text) {
        path.emplace_back(1, code);
      }
      if (i < kMaxFavoured && spellings[i].lengths.size() == 1) {
        paths.insert(paths.end(), {path, {spellings[i].text}});
        terms += path.size() + 1;
      }
      terms += path.size();
      paths.push_back(std::move(path));
    }
    return paths;
  }

  void emit_side_paths(const Unit& unit, const Run& run) {
    const std::vector<std::vector<std::u32string>> paths = side_paths(unit, run);
    uint32_t end = position_ + 1;
    for (const std::vector<std::u32string>& path : paths) {
      end += path.size() - 1;
    }
    const size_t first = tokens_.size();
    uint32_t inner = position_;
    for (const std::vector<std::u32string>& path : paths) {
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
  Speller& speller_;
  std::vector<Run> runs_;
  std::vector<Column> columns_;
  size_t terms_ = 0;
  uint32_t position_ = 0;
  std::vector<GraphToken> tokens_;
};

}  // namespace

std::vector<GraphToken> make_graph(std::span<const Unit> units, Speller& speller) {
  speller.start_query();
  return GraphMaker(units, speller).make();
}

}  // namespace hmmseg::pinyin
