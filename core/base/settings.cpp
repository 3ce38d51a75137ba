#include "base/settings.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/error.hpp"

namespace hmmseg {

size_t parse_choice(std::string_view what, std::string_view value,
                    std::span<const std::string_view> choices) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : +c; };
  for (size_t i = 0; i < choices.size(); ++i) {
    if (std::ranges::equal(value, choices[i], {}, lower)) {
      return i;
    }
  }
  fail(Status::kArgument, "unknown {} '{}'; the known ones are {}", what, value.substr(0, 200),
       fmt::join(choices, ", "));
}

bool parse_boolean(std::string_view name, std::string_view value) {
  constexpr std::array<std::string_view, 8> kValues = {"true", "false", "on", "off",
                                                       "yes",  "no",    "1",  "0"};
  return parse_choice(fmt::format("{} value", name), value, kValues) % 2 == 0;
}

uint64_t parse_integer(std::string_view name, std::string_view value, uint64_t low, uint64_t high) {
  uint64_t number = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
  if (error != std::errc() || end != value.data() + value.size() || number < low || number > high) {
    fail(Status::kArgument, "{} must be a whole number from {} to {}, not '{}'", name, low, high,
         value);
  }
  return number;
}

double parse_number(std::string_view name, std::string_view value) {
  double number = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
  if (error != std::errc() || end != value.data() + value.size() || !std::isfinite(number)) {
    fail(Status::kArgument, "{} must be a number, not '{}'", name, value.substr(0, 200));
  }
  return number;
}

}  // namespace hmmseg
