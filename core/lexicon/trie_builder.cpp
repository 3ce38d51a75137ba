#include "lexicon/trie_builder.hpp"

#include <algorithm>
#include <bit>
#include <deque>

#include "base/error.hpp"

namespace hmmseg {
namespace {

constexpr size_t kMaxNodes = size_t{1} << 22;
constexpr Node kEmpty = {kMaxCodes, 0, {}, {}};

// The numbers that are taken.
class Taken {
 public:
  void add(size_t number) { blocks_[number / 64] |= uint64_t{1} << (number % 64); }

  // Bit i says that `first + i` is free.
  uint64_t free_from(size_t first) const {
    const size_t shift = first % 64;
    return ~((blocks_[first / 64] >> shift) | (blocks_[first / 64 + 1] << 1 << (63 - shift)));
  }

 private:
  std::vector<uint64_t> blocks_ = std::vector<uint64_t>((kMaxNodes + 2 * kMaxCodes) / 64 + 2);
};

// Finds a base for each family of children, trying 64 at a time.
class Packer {
 public:
  explicit Packer(size_t code_count) : code_count_(code_count) {
    slots_.add(Trie::kUnknownPair);
    bases_.add(0);
  }

  uint32_t place(const Codes& labels) {
    // Where one family did not fit, another of its size seldom does, so the search moves on.
    size_t& resume = resume_[labels.size() < 8 ? labels.size() : 4 + std::bit_width(labels.size())];
    const size_t back = labels.size() < 8 ? code_count_ : 16 * code_count_;
    size_t base = resume - std::min(resume, labels.size() < 3 ? labels[0] + size_t{256} : back);
    for (;; base += 64) {
      if (base + 64 + code_count_ > kMaxNodes) {
        fail(Status::kLimit, "the lexicon needs more than {} trie nodes", kMaxNodes);
      }
      uint64_t fits = bases_.free_from(base);
      for (size_t i = 0; i < labels.size() && fits != 0; ++i) {
        fits &= slots_.free_from(base + labels[i]);
      }
      if (fits != 0) {
        base += std::countr_zero(fits);
        break;
      }
    }
    resume = std::max(resume, labels.size() < 3 ? std::min(base + labels[0], resume + 8) : base);
    bases_.add(base);
    for (const char16_t label : labels) {
      slots_.add(base + label);
    }
    return base;
  }

 private:
  size_t code_count_;
  Taken slots_;
  Taken bases_;
  std::array<size_t, 24> resume_{};
};

// The entries that begin with the same `depth` codes, and that string's node or root.
struct Family {
  std::span<const TrieEntry> entries;
  size_t depth;
  uint32_t parent;
};

// Splits sorted entries by their code at `depth`.
std::vector<Family> split(std::span<const TrieEntry> entries, size_t depth) {
  std::vector<Family> families;
  while (!entries.empty()) {
    const char16_t code = entries[0].codes[depth];
    const auto other = [&](const TrieEntry& entry) { return entry.codes[depth] != code; };
    const size_t count = std::find_if(entries.begin(), entries.end(), other) - entries.begin();
    families.push_back({entries.first(count), depth + 1, code});
    entries = entries.subspan(count);
  }
  return families;
}

}  // namespace

// Breadth first and in the order of the codes, so that the pairs of common characters lie close.
TrieArrays build_trie(std::vector<TrieEntry> entries, size_t code_count) {
  std::sort(entries.begin(), entries.end(),
            [](const TrieEntry& a, const TrieEntry& b) { return a.codes < b.codes; });
  TrieArrays trie{std::vector<Link>(code_count), std::vector<Node>(code_count + 2, kEmpty)};
  Packer packer(code_count);
  const std::vector<Family> roots = split(entries, 0);
  for (std::deque<Family> queue(roots.begin(), roots.end()); !queue.empty(); queue.pop_front()) {
    auto [members, depth, parent] = queue.front();
    Node node = kEmpty;
    if (members[0].codes.size() == depth) {
      node.link.word_class = members[0].word_class;
      node.weights = members[0].weights;
    }
    node.label = members[0].codes[depth - 1];
    std::vector<Family> children = split(members.subspan(members[0].codes.size() == depth), depth);
    if (!children.empty()) {
      Codes labels;
      for (const Family& child : children) {
        labels.push_back(child.parent);
        node.children |= 1 << (child.parent % 16);
      }
      node.link.base = packer.place(labels);
      trie.nodes.resize(std::max(trie.nodes.size(), node.link.base + code_count), kEmpty);
    }
    for (Family& child : children) {
      child.parent += node.link.base;
      queue.push_back(child);
    }
    if (depth == 1) {
      trie.roots[parent] = node.link;
    } else {
      trie.nodes[parent] = node;
    }
  }
  return trie;
}

}  // namespace hmmseg
