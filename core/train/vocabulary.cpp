#include "train/vocabulary.hpp"

#include <numeric>

#include "base/lines.hpp"
#include "lexicon/dictionary_file.hpp"

namespace hmmseg {
namespace {

// The rarest pairs of a corpus are left out until there are no more than this.
constexpr size_t kMaxPairs = 1'000'000;
// A word of the corpus joins the lexicon if it occurs this often.
constexpr uint32_t kMinWordCount = 2;
constexpr std::string_view kCorpusTag = "corpus";

bool can_be_in_word(uint16_t symbol) {
  return symbol >= kReservedSymbols && (symbol < kLettersPoint || symbol > kIrregularPoint);
}

bool can_be_word(const Codes& symbols) {
  return !symbols.empty() && symbols.size() <= kMaxWordLength &&
         std::all_of(symbols.begin(), symbols.end(), can_be_in_word);
}

}  // namespace

std::vector<ListedWord> read_listed_words(std::string_view text, std::string_view name) {
  std::vector<ListedWord> words;
  AtomReader reader;
  read_dictionary(text, name, [&](const DictionaryEntry& entry) {
    Codes symbols;
    reader.read(entry.word, [&](const Atoms& atoms) {
      for (size_t i = 0; i < atoms.size; ++i) {
        symbols.push_back(symbol_of(atoms.point[i]));
      }
    });
    if (can_be_word(symbols)) {
      words.push_back({symbols, entry.count, std::string(entry.tag)});
    }
  });
  return words;
}

void Vocabulary::add_model(const ContextTables& tables, bool with_weights) {
  std::vector<std::string_view> tags;
  split_fields(tables.tags, tags);
  tags_.assign(tags.begin(), tags.end());
  tags_.resize(std::clamp<size_t>(tags_.size(), 1, WordClass::kTags), "-");
  const float unit = with_weights ? 1 / tables.constants.scale : 0;
  bias_ = {unit * tables.constants.cut_bias, unit * tables.constants.single_bias};
  std::array<size_t, kMaxWordLength + 1> words{};
  const auto add = [&](Codes codes, uint32_t word_class, const auto& weights) {
    if (word_class == 0 && !with_weights) {
      return;
    }
    for (char16_t& code : codes) {
      code = tables.key_of[code];
    }
    Entry& entry = entries_[codes];
    entry.word_class = word_class;
    words[codes.size()] += word_class != 0;
    for (size_t k = 0; k < weights.size(); ++k) {
      entry.weights[k] = unit * weights[k];
      typical_[codes.size()][k] += word_class != 0 ? entry.weights[k] : 0;
    }
  };
  for (size_t code = 0; code < tables.rows.size(); ++code) {
    add(Codes(1, code), tables.trie.roots[code].word_class, tables.rows[code].weights);
  }
  tables.trie.for_each_node([&](const Codes& codes, uint32_t slot) {
    add(codes, tables.trie.nodes[slot].link.word_class, tables.trie.nodes[slot].weights);
  });
  for (size_t length = 1; length <= kMaxWordLength; ++length) {
    for (float& weight : typical_[length]) {
      weight = length == 1 ? 0 : weight / std::max<float>(words[length], 1);
    }
  }
}

uint32_t Vocabulary::word_class(std::optional<uint64_t> count, std::string_view tag) {
  size_t number = tag.empty() ? 0 : std::find(tags_.begin(), tags_.end(), tag) - tags_.begin();
  if (number == WordClass::kTags) {
    number = 0;
  } else if (number == tags_.size()) {
    tags_.emplace_back(tag);
  }
  constexpr uint32_t kUncounted = WordClass::kBands - 1;
  const uint32_t band =
      count ? std::min<uint32_t>(std::bit_width(*count / 2), kUncounted - 1) : kUncounted;
  return WordClass::of(band, number);
}

void Vocabulary::add_word(const ListedWord& word) {
  Entry& entry = entries_[word.symbols];
  if (word.count == 0) {
    entry = {};
    return;
  }
  for (size_t k = 0; k < entry.weights.size() && entry.word_class == 0; ++k) {
    entry.weights[k] += typical_[word.symbols.size()][k];
  }
  entry.word_class = word_class(word.count, word.tag);
}

void Vocabulary::add_pairs(const Sentences& sentences) {
  std::unordered_map<uint32_t, uint32_t> pairs;
  for (size_t s = 0; s < sentences.size(); ++s) {
    uint32_t pair = kEdgeCode;
    for (const uint16_t symbol : sentences[s].symbols) {
      ++counts_[symbol];
      ++pairs[pair = pair << 16 | symbol];
    }
    ++pairs[pair << 16 | kEdgeCode];
  }
  for (uint32_t rarest = 1; pairs.size() > kMaxPairs; ++rarest) {
    std::erase_if(pairs, [&](const auto& pair) { return pair.second <= rarest; });
  }
  for (const auto& [pair, count] : pairs) {
    entries_.try_emplace({static_cast<char16_t>(pair >> 16), static_cast<char16_t>(pair)});
  }
}

void Vocabulary::add_words(const Sentences& sentences) {
  std::unordered_map<Codes, uint32_t> words;
  for (size_t s = 0; s < sentences.size(); ++s) {
    const Sentence sentence = sentences[s];
    Codes word;
    for (size_t i = 0; i < sentence.symbols.size(); ++i) {
      word.push_back(sentence.symbols[i]);
      if (i + 1 == sentence.symbols.size() || sentence.cuts[i + 1] != 0) {
        if (word.size() > 1 && can_be_word(word) && kUnicode[word.back()].kind == kHan) {
          ++words[word];
        }
        word.clear();
      }
    }
  }
  for (const auto& [word, count] : words) {
    if (count >= kMinWordCount && entries_[word].word_class == 0) {
      add_word({word, count, std::string(kCorpusTag)});
    }
  }
}

Lexicon Vocabulary::build() const {
  Lexicon lexicon;
  std::vector<uint64_t> uses(counts_.size());
  for (const auto& [symbols, entry] : entries_) {
    for (const char16_t symbol : symbols) {
      uses[symbol] += 1 + (counts_[symbol] << 8) * (uses[symbol] == 0);
    }
  }
  for (size_t symbol = 0; symbol < kMaxCodes; ++symbol) {
    if (symbol < kReservedSymbols || uses[symbol] != 0) {
      lexicon.key_of.push_back(symbol);
    }
  }
  std::stable_sort(lexicon.key_of.begin() + kReservedSymbols, lexicon.key_of.end(),
                   [&](uint16_t a, uint16_t b) { return uses[a] > uses[b]; });
  for (size_t symbol = 0; symbol < uses.size(); ++symbol) {
    lexicon.code_of.push_back(fallback_symbol(symbol));
  }
  for (size_t code = 0; code < lexicon.key_of.size(); ++code) {
    lexicon.code_of[lexicon.key_of[code]] = code;
  }
  for (const std::string& tag : tags_) {
    lexicon.tags += tag + ' ';
  }

  const auto encode = [&](Codes symbols) {
    for (char16_t& symbol : symbols) {
      symbol = lexicon.code_of[symbol];
    }
    return symbols;
  };
  std::vector<TrieEntry> listed;
  for (const auto& [symbols, entry] : entries_) {
    if (symbols.find(kMaxCodes) == Codes::npos) {
      listed.push_back({encode(symbols), entry.word_class});
    }
  }
  lexicon.trie = build_trie(std::move(listed), lexicon.key_of.size());

  const auto weights_of = [&](const Codes& symbols) {
    const auto found = entries_.find(symbols);
    return found != entries_.end() ? found->second.weights : Row{};
  };
  for (const uint16_t symbol : lexicon.key_of) {
    const Codes alone(1, symbol);
    lexicon.character_rows.push_back(
        weights_of(entries_.contains(alone) ? alone : Codes(1, fallback_symbol(symbol))));
  }
  lexicon.node_rows.resize(lexicon.trie.nodes.size());
  lexicon.trie.view().for_each_node([&](Codes codes, uint32_t slot) {
    for (char16_t& code : codes) {
      code = lexicon.key_of[code];
    }
    lexicon.node_rows[slot] = weights_of(codes);
  });
  lexicon.bias = bias_;
  return lexicon;
}

}  // namespace hmmseg
