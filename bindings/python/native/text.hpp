// Between str and UTF-16, which is how Python itself stores most Chinese text.
#pragma once

#include "glue.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hmmseg::python {

// Raises TypeError unless `text` is a str. The view is of the str itself where that is possible,
// and of `scratch` otherwise.
std::u16string_view to_utf16(PyObject* text, std::u16string& scratch);

// For each offset into the UTF-16 of `text`, its index in the str. Empty if they are the same.
std::vector<uint32_t> str_indexes(PyObject* text);

// A new reference.
PyObject* to_str(std::u16string_view text);

}  // namespace hmmseg::python
