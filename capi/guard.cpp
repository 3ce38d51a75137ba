#include "guard.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <cstring>

namespace hmmseg::capi {
namespace {

static_assert(static_cast<int>(Status::kArgument) == HMMSEG_ERROR_ARGUMENT);
static_assert(static_cast<int>(Status::kInternal) == HMMSEG_ERROR_INTERNAL);

// Messages quote the caller's bytes, which may be ill-formed or too many.
hmmseg_status report(hmmseg_error* error, Status status, const char* message) {
  if (error != nullptr) {
    error->status = static_cast<hmmseg_status>(status);
    constexpr int32_t kRoom = sizeof error->message - U8_MAX_LENGTH;
    int32_t read = 0;
    int32_t written = 0;
    while (message[read] != '\0' && written < kRoom) {
      UChar32 code = 0;
      U8_NEXT_OR_FFFD(message, read, -1, code);
      U8_APPEND_UNSAFE(error->message, written, code);
    }
    error->message[written] = '\0';
  }
  return static_cast<hmmseg_status>(status);
}

}  // namespace

hmmseg_status report_exception(hmmseg_error* error) noexcept {
  try {
    throw;
  } catch (const Error& known) {
    return report(error, known.status(), known.what());
  } catch (const std::bad_alloc&) {
    return report(error, Status::kMemory, "out of memory");
  } catch (const std::length_error&) {
    return report(error, Status::kLimit, "the input is too large");
  } catch (const std::exception& other) {
    return report(error, Status::kInternal, other.what());
  } catch (...) {
    return report(error, Status::kInternal, "a callback threw an exception");
  }
}

void fail_null(const char* name) {
  fail(Status::kArgument, "{} is NULL", name);
}

char* copy_string(std::string_view text) {
  char* copy = new char[text.size() + 1];
  *std::copy(text.begin(), text.end(), copy) = '\0';
  return copy;
}

}  // namespace hmmseg::capi

const char* hmmseg_version(void) {
  return HMMSEG_VERSION;
}

void hmmseg_string_free(char* string) {
  delete[] string;
}
