// The FTS5 tokenizer `hmmseg`.
#pragma once

#include <string_view>

#include "host.hpp"

namespace hmmseg::sqlite {

// FTS5 has no gaps between positions, so in chars mode this term stands where stop punctuation
// breaks a phrase. No text can give it, since a control character is never a unit.
inline constexpr std::string_view kBreakTerm = "\x1f";

// Its user data is a ConnectionHandle.
fts5_tokenizer tokenizer_methods();

}  // namespace hmmseg::sqlite
