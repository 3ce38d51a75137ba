// Dictionary files: `word [count] [tag]`, as jieba, cppjieba and IK write them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace hmmseg {

struct DictionaryEntry {
  std::string_view word;  // may hold spaces
  std::optional<uint64_t> count;
  std::string_view tag;
  size_t line;
};

// Errors call the text `name`, and may come after some entries were given.
void read_dictionary(std::string_view text, std::string_view name,
                     const std::function<void(const DictionaryEntry&)>& take);

}  // namespace hmmseg
