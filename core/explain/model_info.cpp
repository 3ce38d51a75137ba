#include "explain/model_info.hpp"

#include <algorithm>
#include <cmath>

#include "model/classic_json.hpp"
#include "segment/context_scores.hpp"

namespace hmmseg {
namespace {

size_t count_words(const Trie& trie) {
  size_t words = std::ranges::count_if(trie.roots, [](Link link) { return link.word_class != 0; });
  trie.for_each_node([&](const Codes& /*codes*/, uint32_t slot) {
    words += trie.nodes[slot].link.word_class != 0;
  });
  return words;
}

std::string_view kind_name(const ModelInfo& info) {
  return info.classic ? "classic" : "context";
}

std::string table_row(const ModelInfo& info, std::string_view name, const TagScores& row) {
  std::string line = fmt::format("{:<13}", name);
  for (const double value : row) {
    line += std::isnan(value) ? fmt::format("{:>8}", '-')
                              : fmt::format("{:8.{}f}", value, info.classic ? 4 : 0);
  }
  return line + '\n';
}

}  // namespace

ModelInfo::ModelInfo(const Model& model)
    : classic(model.classic() != nullptr),
      fingerprint(model.fingerprint()),
      transitions(classic ? model.classic()->counts().transition_probabilities()
                          : context_transitions(*model.context())) {
  figures.emplace_back("size", model.file().bytes().size());
  if (classic) {
    figures.emplace_back("characters", model.classic()->counts().emission.size());
    figures.emplace_back("smoothing", model.classic()->counts().smoothing);
  } else {
    figures.emplace_back("characters", model.context()->rows.size());
    figures.emplace_back("words", count_words(model.context()->trie));
  }
  if (model.user_words() != nullptr) {
    figures.emplace_back("user_words", model.user_words()->size());
  }
  for (const Tag to : kAllTags) {
    transitions.start[to] = starts_word(to) ? transitions.start[to] : NAN;
    for (const Tag from : kAllTags) {
      transitions.next[from][to] = may_follow(from, to) ? transitions.next[from][to] : NAN;
    }
  }
}

std::string to_table(const ModelInfo& info) {
  std::string table = fmt::format("kind         {}\n", kind_name(info));
  for (const auto& [name, value] : info.figures) {
    table += fmt::format("{:<13}{}{}\n", name, value, name == "size" ? " bytes" : "");
  }
  table += fmt::format("fingerprint  {:016x}\n\n{:<13}{:>8}{:>8}{:>8}{:>8}\n", info.fingerprint,
                       info.classic ? "probability" : "score", 'B', 'M', 'E', 'S');
  table += table_row(info, "start", info.transitions.start);
  for (const Tag from : kAllTags) {
    table += table_row(info, fmt::format("transition {}", kTagLetters[from]),
                       info.transitions.next[from]);
  }
  return table;
}

std::string to_json(const ModelInfo& info) {
  std::string json = fmt::format(R"({{"kind": "{}")", kind_name(info));
  for (const auto& [name, value] : info.figures) {
    json += fmt::format(R"(, "{}": {})", name, value);
  }
  json += fmt::format(", \"fingerprint\": \"{:016x}\",\n \"start\": {},\n \"transition\": {{",
                      info.fingerprint, state_row_json(info.transitions.start));
  for (const Tag from : kAllTags) {
    json += fmt::format("{}\n  \"{}\": {}", from == kB ? "" : ",", kTagLetters[from],
                        state_row_json(info.transitions.next[from]));
  }
  return json + "}}\n";
}

}  // namespace hmmseg
