// Text files as people save them, line by line and field by field.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace hmmseg {

// Gives each line of `text`, blank ones too, with its number from 1 and without its byte order
// mark or its LF, CRLF or CR. A line that is not UTF-8 is an error that calls the text `name`.
void for_each_line(std::string_view text, std::string_view name,
                   const std::function<void(std::string_view line, size_t number)>& take);

// Replaces `fields` with the pieces of `line` between runs of any Unicode white space.
void split_fields(std::string_view line, std::vector<std::string_view>& fields);

}  // namespace hmmseg
