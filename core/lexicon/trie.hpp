// A model's lexicon: a double-array trie over character codes, with weights in its nodes.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace hmmseg {

// A model numbers its characters by frequency. These codes are the same in every model.
inline constexpr uint16_t kEdgeCode = 0;  // white space, or beyond the text
inline constexpr uint16_t kMaxCodes = 0xFFFF;

// The longest word in a trie. Its nodes weigh one more boundary than that.
inline constexpr size_t kMaxWordLength = 7;

using Codes = std::u16string;

// Where a node's children are, and what kind of word it is.
struct Link {
  uint32_t word_class : 10;  // 0 if it is no word
  uint32_t base : 22;        // the child for a code is nodes[base + code]; no two share a base
};

struct alignas(16) Node {
  uint16_t label;     // the code that leads here, or kMaxCodes
  uint16_t children;  // bit (code % 16) for each child, which spares most failed look-ups
  Link link;
  std::array<int8_t, 8> weights;
};

// A view. Single characters are in `roots`, and longer strings in `nodes`.
struct Trie {
  // No string leads to this node. It has the weights of the pairs that are not listed.
  static constexpr uint32_t kUnknownPair = 0;

  std::span<const Link> roots;  // by code
  std::span<const Node> nodes;

  // The node that follows `link` by `code`, or kUnknownPair.
  uint32_t child(Link link, uint16_t code) const {
    const uint32_t slot = link.base + code;
    return nodes[slot].label == code ? slot : kUnknownPair;
  }

  // Calls `visit(length, slot)` for each listed prefix of `codes`, from length 2.
  template <class Visit>
  void for_each_prefix(const uint16_t* codes, size_t size, const Visit& visit) const {
    Link link = roots[codes[0]];
    for (size_t length = 2; length <= std::min(size, kMaxWordLength); ++length) {
      const uint32_t slot = child(link, codes[length - 1]);
      if (slot == kUnknownPair) {
        return;
      }
      visit(length, slot);
      link = nodes[slot].link;
    }
  }

  // 0 if it is no word.
  uint32_t word_class(const uint16_t* codes, size_t size) const {
    uint32_t found = size == 1 ? roots[codes[0]].word_class : 0;
    for_each_prefix(codes, size, [&](size_t length, uint32_t slot) {
      found = length == size ? nodes[slot].link.word_class : 0;
    });
    return found;
  }

  // Each string of two or more codes that has a node, in no special order.
  void for_each_node(const std::function<void(const Codes&, uint32_t slot)>& visit) const;

  // Whether every look-up stays inside the arrays.
  bool is_valid() const;
};

}  // namespace hmmseg
