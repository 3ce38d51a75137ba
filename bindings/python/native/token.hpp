// hmmseg.Token. It keeps its numbers as C does, so that a token costs one small allocation.
#pragma once

#include "glue.hpp"

namespace hmmseg::python {

// A new reference. The offsets of `token` must already be indexes of the str.
PyObject* new_token(Reference term, const hmmseg_token& token);

}  // namespace hmmseg::python
