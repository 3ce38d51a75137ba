// What every entry point of the C ABI shares: no exception crosses, and arguments are checked.
#pragma once

#include <new>
#include <string_view>

#include "base/error.hpp"
#include "hmmseg.h"

namespace hmmseg::capi {

// Describes the exception being handled in `error`, without allocating.
hmmseg_status report_exception(hmmseg_error* error) noexcept;

template <class Body>
hmmseg_status guard(hmmseg_error* error, const Body& body) noexcept {
  try {
    body();
    return HMMSEG_OK;
  } catch (...) {
    return report_exception(error);
  }
}

[[noreturn]] void fail_null(const char* name);

template <class T>
T* required(T* pointer, const char* name) {
  if (pointer == nullptr) {
    fail_null(name);
  }
  return pointer;
}

// For an array, which may be NULL when it is empty.
template <class T>
T* required(T* pointer, size_t length, const char* name) {
  return length == 0 ? pointer : required(pointer, name);
}

// Runs `make` for a new handle or string; `*out` is NULL if that fails.
template <class T, class Make>
hmmseg_status create(T** out, hmmseg_error* error, const Make& make) noexcept {
  return guard(error, [&] {
    *required(out, "the output pointer") = nullptr;
    *out = make();
  });
}

// A copy for hmmseg_string_free.
char* copy_string(std::string_view text);

}  // namespace hmmseg::capi
