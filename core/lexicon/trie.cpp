#include "lexicon/trie.hpp"

#include <algorithm>

namespace hmmseg {

void Trie::for_each_node(const std::function<void(const Codes&, uint32_t slot)>& visit) const {
  // The owner of each base: a code, or a slot counted on from the codes.
  constexpr uint32_t kNone = UINT32_MAX;
  std::vector<uint32_t> owner(nodes.size(), kNone);
  for (size_t code = 0; code < roots.size(); ++code) {
    owner[roots[code].base] = code;
  }
  for (size_t slot = 0; slot < nodes.size(); ++slot) {
    owner[nodes[slot].link.base] = roots.size() + slot;
  }
  owner[0] = kNone;
  Codes codes;
  for (uint32_t slot = 0; slot < nodes.size(); ++slot) {
    codes.clear();
    uint32_t at = roots.size() + slot;
    while (at != kNone && at >= roots.size() && codes.size() < kMaxWordLength - 1) {
      const uint32_t here = at - roots.size();
      const uint16_t label = nodes[here].label;
      codes.push_back(label);
      at = label < roots.size() && label <= here ? owner[here - label] : kNone;
    }
    if (at < roots.size()) {
      codes.push_back(at);
      std::reverse(codes.begin(), codes.end());
      visit(codes, slot);
    }
  }
}

bool Trie::is_valid() const {
  const auto inside = [&](Link link) { return link.base + roots.size() <= nodes.size(); };
  const auto is_reserved = [](const Node& node) {
    return node.label == kMaxCodes && node.children == 0 && node.link.word_class == 0;
  };
  return !roots.empty() && roots.size() <= kMaxCodes && !nodes.empty() &&
         is_reserved(nodes[kUnknownPair]) && std::all_of(roots.begin(), roots.end(), inside) &&
         std::all_of(nodes.begin(), nodes.end(), [&](const Node& node) {
           const bool has_filter = node.children != 0;
           return inside(node.link) && has_filter == (node.link.base != 0);
         });
}

}  // namespace hmmseg
