#include "pinyin/speller.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace hmmseg::pinyin {
namespace {

constexpr size_t kMaxNodes = 64;
constexpr size_t kStepsPerQuery = 20'000'000;  // of about a nanosecond
constexpr size_t kCharactersInWords = 500;     // of one sound
constexpr size_t kCharactersAlone = 200;

constexpr int kTotalBand = 26;
constexpr int kAloneCost = 3;  // most uses of a character are inside words
constexpr int kMisreadCost = 10;
constexpr int kUserWordCost = 11;
constexpr int kUncountedWordCost = 22;

int cost_of(uint32_t word_class) {
  const uint32_t band = WordClass::band(word_class);
  return band + 1 == WordClass::kBands ? kUncountedWordCost : 23 - static_cast<int>(band);
}

template <class T>
void keep_cheapest(std::vector<T>& items, size_t count) {
  std::ranges::stable_sort(items, {}, &T::cost);
  std::unordered_set<std::u32string> seen;
  std::erase_if(
      items, [&](const T& item) { return seen.size() == count || !seen.insert(item.text).second; });
}

}  // namespace

// Walks the lattice, the lexicon's trie and the user's words together.
class Speller::Search {
 public:
  Search(Speller& speller, const Lattice& lattice)
      : lattice_(lattice),
        tables_(*speller.lexicon_.context()),
        user_words_(speller.model_.user_words()),
        steps_left_(speller.steps_left_),
        choices_(lattice.end()) {
    for (uint32_t node = 0; node < lattice.end(); ++node) {
      for (const Edge& edge : lattice.nodes[node]) {
        if (edge.is_sound()) {
          for (const Character& character : speller.commonest(edge.sound, kCharactersInWords)) {
            add_choice(node, edge, character);
          }
        } else if (edge.han != 0) {
          add_choice(node, edge, {edge.han, 0, true});
        }
      }
    }
  }

  std::vector<Arc> run() {
    for (from_ = 0; from_ < lattice_.end(); ++from_) {
      for (const Choice& choice : choices_[from_]) {
        path_ = {&choice};
        extend(&tables_.trie.roots[choice.code], UserWords::extend(0, choice.key));
      }
    }
    return std::move(found_);
  }

 private:
  struct Choice {
    const Edge* edge;
    Character character;
    char32_t key;   // fully folded
    uint16_t code;  // the model's, or kEdgeCode
  };

  void add_choice(uint32_t node, const Edge& edge, Character character) {
    const char32_t key = kFullFolding.bare(character.code);
    const uint16_t code = key < tables_.code_of.size() ? tables_.code_of[key] : kEdgeCode;
    const bool known = tables_.key_of[code] == key;
    choices_[node].push_back({&edge, character, key, known ? code : kEdgeCode});
  }

  // `link` is null once the path has left the trie.
  void extend(const Link* link, uint64_t hash) {
    const uint32_t node = path_.back()->edge->to;
    if (node == lattice_.end() || steps_left_ < choices_[node].size()) {
      return;
    }
    steps_left_ -= choices_[node].size();
    const bool in_trie = link != nullptr && path_.back()->code != kEdgeCode;
    const bool in_user_words = user_words_ != nullptr && user_words_->filter().may_go_on(hash);
    for (const Choice& choice : choices_[node]) {
      const uint32_t slot = in_trie ? tables_.trie.child(*link, choice.code) : Trie::kUnknownPair;
      const bool listed = slot != Trie::kUnknownPair && choice.code != kEdgeCode;
      if (!listed && !in_user_words) {
        continue;
      }
      const Link* next = listed ? &tables_.trie.nodes[slot].link : nullptr;
      const uint64_t next_hash = UserWords::extend(hash, choice.key);
      const auto verdict = in_user_words ? user_words_->find(next_hash) : UserWords::kAbsent;
      path_.push_back(&choice);
      if (verdict == UserWords::kAdded) {
        record(kUserWordCost);
      } else if (verdict == UserWords::kAbsent && listed && next->word_class != 0) {
        record(cost_of(next->word_class));
      }
      if (listed || user_words_->filter().may_go_on(next_hash)) {
        extend(next, next_hash);
      }
      path_.pop_back();
    }
  }

  void record(int cost) {
    constexpr size_t kStepsPerRecord = 400;
    steps_left_ -= std::min(steps_left_, kStepsPerRecord);
    std::u32string text;
    std::u32string keys;
    for (const Choice* choice : path_) {
      text += choice->character.code;
      keys += choice->key;
    }
    for (size_t i = 0; i < path_.size(); ++i) {
      if (const Edge& edge = *path_[i]->edge; edge.is_sound()) {
        const std::string_view reading = reading_in_word(keys, i);
        const bool right =
            reading.empty() ? path_[i]->character.usual : edge.sound.accepts(reading);
        cost += right ? 0 : kMisreadCost;
      }
    }
    found_.push_back({from_, path_.back()->edge->to, std::move(text), cost});
  }

  const Lattice& lattice_;
  const ContextTables& tables_;
  const UserWords* user_words_;
  size_t& steps_left_;
  std::vector<std::vector<Choice>> choices_;
  std::vector<const Choice*> path_;
  uint32_t from_ = 0;
  std::vector<Arc> found_;
};

Speller::Speller(const Model& model, Folding folding)
    : model_(model),
      lexicon_(model.context() != nullptr ? model : Model::builtin()),
      readings_(folding) {}

void Speller::start_query() {
  steps_left_ = kStepsPerQuery;
}

std::span<const Character> Speller::commonest(Sound sound, size_t count) {
  const std::span<const Character> all = readings_.characters(sound);
  return all.first(std::min(all.size(), count));
}

std::vector<Arc> Speller::words(const Lattice& lattice) {
  if (lattice.empty() || lattice.end() > kMaxNodes || steps_left_ < 8 * kCharactersInWords) {
    return {};
  }
  return Search(*this, lattice).run();
}

std::vector<Arc> Speller::words_and_characters(const Lattice& lattice) {
  std::vector<Arc> arcs = words(lattice);
  for (uint32_t node = 0; node < lattice.end() && lattice.end() <= kMaxNodes; ++node) {
    for (const Edge& edge : lattice.nodes[node]) {
      if (edge.is_sound()) {
        for (const Character& character : commonest(edge.sound, kCharactersAlone)) {
          arcs.push_back(
              {node, edge.to, {character.code}, kTotalBand + kAloneCost - character.band});
        }
      } else if (edge.han != 0) {
        arcs.push_back({node, edge.to, {edge.han}, kTotalBand / 2});
      }
    }
  }
  return arcs;
}

bool Speller::accepts(const Lattice& lattice, std::u32string_view text) {
  std::set<uint32_t> nodes{0};
  for (const char32_t code : text) {
    nodes.erase(lattice.end());
    std::set<uint32_t> next;
    for (const uint32_t node : nodes) {
      for (const Edge& edge : lattice.nodes[node]) {
        if (std::ranges::count(readings_.characters(edge.sound), code, &Character::code) > 0) {
          next.insert(edge.to);
        }
      }
    }
    nodes = std::move(next);
  }
  return nodes.contains(lattice.end());
}

std::vector<Spelling> likeliest(std::vector<Arc> arcs, uint32_t end, size_t count) {
  if (arcs.empty()) {
    return {};
  }
  std::ranges::stable_sort(arcs, {}, [](const Arc& arc) { return std::pair(arc.from, arc.cost); });
  std::vector<std::vector<Spelling>> best(end + 1);
  best[0].emplace_back();
  auto arc = arcs.begin();
  for (uint32_t node = 0; node <= end; ++node) {
    keep_cheapest(best[node], count);
    std::vector<size_t> rank(end + 1);
    for (; arc != arcs.end() && arc->from == node; ++arc) {
      // The i-th start with the j-th arc has i * j - 1 cheaper rivals.
      const size_t starts = std::min(best[node].size(), count / ++rank[arc->to]);
      for (const Spelling& start : std::span(best[node]).first(starts)) {
        best[arc->to].push_back({start.text + arc->text,
                                 start.lengths + static_cast<char>(arc->text.size()),
                                 start.cost + arc->cost});
      }
    }
  }
  return std::move(best[end]);
}

std::vector<Spelling> likeliest_whole(std::vector<Arc> arcs, uint32_t end, size_t count) {
  std::erase_if(arcs, [&](const Arc& arc) { return arc.from != 0 || arc.to != end; });
  return likeliest(std::move(arcs), end, count);
}

}  // namespace hmmseg::pinyin
