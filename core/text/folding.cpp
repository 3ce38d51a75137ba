#include "text/folding.hpp"

#include <unicode/unorm2.h>

#include "base/error.hpp"

namespace hmmseg {
namespace {

void add(char32_t code, bool normalize, Cluster& cluster) {
  const CodePoint& point = kUnicode[code];
  if (normalize && point.mapped) {
    for (const char32_t part : kUnicode.mapping(point)) {
      cluster.points[cluster.size++] = part;
    }
  } else {
    cluster.points[cluster.size++] = code;
  }
  ++cluster.sources;
}

// ICU makes its normaliser at the first use, and would remember a failure for good. That use is
// here, as the library loads, and not at some time when the host is short of memory.
[[maybe_unused]] const bool kNormalizerMade = [] {
  UErrorCode status = U_ZERO_ERROR;
  return unorm2_getNFCInstance(&status) != nullptr;
}();

}  // namespace

// Unicode guarantees that composing assigned characters never changes, so any ICU will do.
void compose(Cluster& cluster) {
  constexpr int32_t kRoom = 2 * std::tuple_size_v<decltype(cluster.points)>;
  std::array<char16_t, kRoom> parts;
  std::array<char16_t, kRoom> composed;
  int32_t size = 0;
  for (uint32_t i = 0; i < cluster.size; ++i) {
    size += encode(cluster.points[i], &parts[size]);
  }
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2* nfc = unorm2_getNFCInstance(&status);
  if (U_SUCCESS(status)) {
    size = unorm2_normalize(nfc, parts.data(), size, composed.data(), kRoom, &status);
  }
  if (status == U_MEMORY_ALLOCATION_ERROR) {
    throw std::bad_alloc();
  }
  if (U_FAILURE(status)) {
    fail(Status::kInternal, "ICU cannot normalise the text: {}", u_errorName(status));
  }
  const Text<char16_t> text(composed.data(), size);
  cluster.size = 0;
  for (uint32_t offset = 0; offset < text.size();) {
    cluster.points.at(cluster.size++) = decode(text, offset);
  }
}

template <class Char>
void read_cluster(Text<Char> text, uint32_t offset, bool normalize, Cluster& cluster) {
  cluster.size = 0;
  cluster.sources = 0;
  const char32_t first = decode(text, offset);
  add(first, normalize, cluster);
  cluster.end = offset;
  cluster.next = offset;
  const CodePoint& base = kUnicode[first];
  if (base.kind == kControl) {
    return;
  }
  const uint32_t own = cluster.size;
  while (offset < text.size() && cluster.sources < Cluster::kMaxSources) {
    const char32_t code = decode(text, offset);
    const CodePoint& point = kUnicode[code];
    if (!point.combines || (base.later && point.mapping_size + !point.mapped != 0)) {
      break;
    }
    add(code, normalize, cluster);
    cluster.next = offset;
    if (point.kind != kIgnorable || !normalize) {
      cluster.end = offset;
    }
  }
  if (normalize && cluster.size > own) {
    compose(cluster);
  }
}

template <class Char>
void fold_text(Text<Char> text, Folding folding, Buffer<Char>& out) {
  Cluster cluster;
  bool after_latin = false;
  for (uint32_t offset = 0; offset < text.size(); offset = cluster.next) {
    read_cluster(text, offset, folding.normalize, cluster);
    for (uint32_t i = 0; i < cluster.size; ++i) {
      const char32_t code = cluster.points[i];
      if (kUnicode[code].kind != kMark) {
        after_latin = kUnicode[code].latin;
      } else if (after_latin && folding.accents) {
        continue;
      }
      append(out, U_IS_SURROGATE(code) ? 0xFFFD : folding.bare(code));
    }
  }
}

template void read_cluster(Text<char>, uint32_t, bool, Cluster&);
template void read_cluster(Text<char16_t>, uint32_t, bool, Cluster&);
template void fold_text(Text<char>, Folding, Buffer<char>&);
template void fold_text(Text<char16_t>, Folding, Buffer<char16_t>&);

}  // namespace hmmseg
