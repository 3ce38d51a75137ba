#include "model/context_tables.hpp"

#include <algorithm>
#include <cmath>

namespace hmmseg {

ContextTables ContextTables::view(std::string_view payload, std::string_view name) {
  ContextTables tables;
  const Constants constants = read_section<Constants>(payload, 1, name)[0];
  tables.constants = constants;
  tables.code_of = read_section<uint16_t>(payload, 0x10000, name);
  tables.key_of = read_section<uint16_t>(payload, constants.code_count, name);
  tables.rows = read_section<CharacterRow>(payload, constants.code_count, name);
  tables.trie.roots = read_section<Link>(payload, constants.code_count, name);
  tables.trie.nodes = read_section<Node>(payload, constants.node_count, name);
  tables.tags = {read_section<char>(payload, constants.tags_size, name).data(),
                 constants.tags_size};
  return tables;
}

void ContextTables::validate(std::string_view name) const {
  const auto small = [](int weight) { return std::abs(weight) <= CharacterRow::kLimit; };
  const auto all_small = [&](const CharacterRow& row) {
    return std::all_of(row.weights.begin(), row.weights.end(), small);
  };
  if (!small(constants.cut_bias) || !small(constants.single_bias) ||
      !std::all_of(rows.begin(), rows.end(), all_small) ||
      !(constants.scale > 1e-6F && constants.scale < 1e6F)) {
    fail_damaged(name, "a weight is out of range");
  }
  const auto classed = [](Link link) { return link.word_class < WordClass::kCount; };
  if (!trie.is_valid() || *std::max_element(code_of.begin(), code_of.end()) >= rows.size() ||
      !std::all_of(trie.roots.begin(), trie.roots.end(), classed) ||
      !std::all_of(trie.nodes.begin(), trie.nodes.end(),
                   [&](const Node& node) { return classed(node.link); })) {
    fail_damaged(name, "its lexicon is not well formed");
  }
}

ModelFile ContextTables::pack() const {
  Constants sized = constants;
  sized.code_count = rows.size();
  sized.node_count = trie.nodes.size();
  sized.tags_size = tags.size();
  std::string payload;
  write_section<Constants>(payload, {&sized, 1});
  write_section(payload, code_of);
  write_section(payload, key_of);
  write_section(payload, rows);
  write_section(payload, trie.roots);
  write_section(payload, trie.nodes);
  write_section<char>(payload, tags);
  return ModelFile::pack(ModelKind::kContext, payload);
}

}  // namespace hmmseg
