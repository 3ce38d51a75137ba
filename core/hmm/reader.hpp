// Turns sequences of names into sequences of numbers.
#pragma once

#include <map>

#include "hmm/hmm.hpp"

namespace hmmseg::hmm {

// What each item of a sequence is.
enum class Items { kSymbols, kStates, kLabelled /* symbol/state */ };

class SequenceReader {
 public:
  // With a `model`, only its names are known, and `allow_missing` turns any other symbol into
  // kMissing. Without one, names are numbered as they appear.
  SequenceReader(const Hmm* model, Items items, bool allow_missing);

  // Each of these adds all of its input or none. A text has one sequence a line, with white space
  // between items; errors call it `name`.
  void add(std::span<const std::string_view> items);
  void add_text(std::string_view text, std::string_view name);

  // The sequences lie end to end.
  const std::vector<size_t>& lengths() const { return lengths_; }
  const std::vector<int32_t>& states() const { return states_.numbers; }
  const std::vector<int32_t>& symbols() const { return symbols_.numbers; }
  const std::vector<std::string>& state_names() const { return states_.names; }
  const std::vector<std::string>& symbol_names() const { return symbols_.names; }

 private:
  struct Column {
    int32_t learn(std::string_view name);
    void truncate(size_t name_count, size_t number_count);

    std::vector<std::string> names;
    std::map<std::string, int32_t, std::less<>> index;
    std::vector<int32_t> numbers;
  };

  void append(std::span<const std::string_view> items);
  void append(Column& column, std::string_view name, size_t position);
  template <class Body>
  void all_or_nothing(const Body& body);

  Items items_;
  bool closed_;
  bool allow_missing_;
  Column states_;
  Column symbols_;
  std::vector<size_t> lengths_;
};

}  // namespace hmmseg::hmm
