// Tokens as values that tests can keep, compare and print.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "token/tokenizer.hpp"

namespace hmmseg::test {

using Settings = std::vector<std::pair<std::string, std::string>>;

struct Item {
  std::string term;
  uint64_t start;
  uint64_t end;
  uint64_t position;
  int length;
  int type;
  bool stacked;

  bool operator==(const Item&) const = default;
};

using Items = std::vector<Item>;

std::ostream& operator<<(std::ostream& out, const Item& item);

Options options_of(const Settings& settings);

// With offsets and positions from the start of the text or the stream.
Items items_of(const Result<char>& result);
Items items_of(const Result<char16_t>& result);

Items tokenize(std::string_view text, const Settings& settings = {}, std::string_view words = "");

// The terms, separated by `/`.
std::string terms(std::string_view text, const Settings& settings = {},
                  std::string_view words = "");

// The message of the Error that `run` throws, or nothing.
std::string error_of(const std::function<void()>& run);

}  // namespace hmmseg::test
