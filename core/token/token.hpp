// A token, laid out as hmmseg_token, which explains the fields.
#pragma once

#include <cstdint>

namespace hmmseg {

struct Token {
  static constexpr uint8_t kStacked = 1;

  uint32_t start_offset;
  uint32_t end_offset;
  uint32_t term_offset;
  uint32_t term_length;
  uint32_t position;
  uint16_t position_length;
  uint8_t type;  // a Kind
  uint8_t flags;
};

}  // namespace hmmseg
