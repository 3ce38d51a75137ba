// The values of options, which come as text.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace hmmseg {

// The index of `value` among `choices`, in any letter case. An error calls it `what`.
size_t parse_choice(std::string_view what, std::string_view value,
                    std::span<const std::string_view> choices);

bool parse_boolean(std::string_view name, std::string_view value);

uint64_t parse_integer(std::string_view name, std::string_view value, uint64_t low, uint64_t high);

// Any finite number.
double parse_number(std::string_view name, std::string_view value);

}  // namespace hmmseg
