#include "text.hpp"

#include <unicode/utf16.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace hmmseg::python {
namespace {

std::span<const Py_UCS4> wide_characters(PyObject* text) {
  return {PyUnicode_4BYTE_DATA(text), static_cast<size_t>(PyUnicode_GET_LENGTH(text))};
}

PyObject* decode(std::u16string_view text) {
  const auto length = static_cast<Py_ssize_t>(text.size());
  if (std::ranges::none_of(text, [](char16_t unit) { return U16_IS_SURROGATE(unit); })) {
    return need(PyUnicode_FromKindAndData(PyUnicode_2BYTE_KIND, text.data(), length));
  }
  int order = std::endian::native == std::endian::little ? -1 : 1;
  const auto* bytes = reinterpret_cast<const char*>(text.data());
  return need(PyUnicode_DecodeUTF16(bytes, 2 * length, "surrogatepass", &order));
}

// Making and freeing a str costs more than finding the word did, and most words are short and
// come again. So the last one with each hash is kept. The GIL guards them.
struct RecentWord {
  uint64_t key;
  PyObject* word;
};
constexpr int kRecentBits = 15;
constexpr size_t kLongestRecent = 3;
std::array<RecentWord, size_t{1} << kRecentBits> recent_words;

}  // namespace

std::u16string_view to_utf16(PyObject* text, std::u16string& scratch) {
  if (!PyUnicode_Check(text)) {
    PyErr_Format(PyExc_TypeError, "text must be str, not %s", Py_TYPE(text)->tp_name);
    throw Raised();
  }
  // Before Python 3.12, this call also makes the data of an old-style str ready.
  const size_t length = PyUnicode_GetLength(text);
  switch (PyUnicode_KIND(text)) {
    case PyUnicode_2BYTE_KIND:
      return {reinterpret_cast<const char16_t*>(PyUnicode_2BYTE_DATA(text)), length};
    case PyUnicode_1BYTE_KIND:
      scratch.resize(length);
      std::copy_n(PyUnicode_1BYTE_DATA(text), length, scratch.data());
      return scratch;
    default:
      scratch.resize(2 * length);
      size_t size = 0;
      for (const Py_UCS4 character : wide_characters(text)) {
        U16_APPEND_UNSAFE(scratch, size, character);
      }
      return {scratch.data(), size};
  }
}

std::vector<uint32_t> str_indexes(PyObject* text) {
  std::vector<uint32_t> indexes;
  if (PyUnicode_KIND(text) == PyUnicode_4BYTE_KIND) {
    uint32_t index = 0;
    for (const Py_UCS4 character : wide_characters(text)) {
      indexes.push_back(index);
      if (U16_LENGTH(character) == 2) {
        indexes.push_back(index);
      }
      ++index;
    }
    indexes.push_back(index);
  }
  return indexes;
}

PyObject* to_str(std::u16string_view text) {
  if (text.empty() || text.size() > kLongestRecent) {
    return decode(text);
  }
  // The first, middle and last units are all of them, and reading those takes no branch.
  const uint64_t key = uint64_t{text.size()} << 48 | uint64_t{text.front()} << 32 |
                       uint64_t{text[text.size() / 2]} << 16 | text.back();
  RecentWord& slot = recent_words[(key * 0x9e3779b97f4a7c15) >> (64 - kRecentBits)];
  if (slot.key != key) {
    PyObject* word = decode(text);
    Py_XDECREF(slot.word);
    slot = {key, word};
  }
  Py_INCREF(slot.word);
  return slot.word;
}

}  // namespace hmmseg::python
