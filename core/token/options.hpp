// A tokenizer's settings. Every interface sets them here, by name and value.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "base/cpu.hpp"
#include "text/folding.hpp"

namespace hmmseg {

enum class Mode : uint8_t { kWords, kChars, kIndex, kQuery };

struct Options {
  static constexpr std::array<std::string_view, 10> kNames = {"mode",
                                                              "normalize",
                                                              "fold_accents",
                                                              "fold_traditional",
                                                              "keep_punctuation",
                                                              "stop_words",
                                                              "stop_punctuation",
                                                              "add_stop_punctuation",
                                                              "remove_stop_punctuation",
                                                              "cpu"};

  Mode mode = Mode::kWords;
  bool normalize = true;
  std::optional<bool> fold_accents;  // unset, it depends on the mode
  std::optional<bool> fold_traditional;
  bool keep_punctuation = false;
  std::set<std::string> stop_words;  // as they were written
  bool default_stops = true;         // whether punctuation that is not in `stops` is a stop
  std::map<uint64_t, bool> stops;    // whether the mark with this key is one
  Cpu cpu = best_cpu();

  // Changes nothing if it fails.
  void set(std::string_view name, std::string_view value);
  // Errors call the text `name`.
  void add_stop_words(std::string_view text, std::string_view name);

  Folding folding() const {
    const bool search = mode != Mode::kWords;
    return {normalize, fold_accents.value_or(search), fold_traditional.value_or(search)};
  }
};

}  // namespace hmmseg
