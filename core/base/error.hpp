// The one exception that the core throws on purpose. The C ABI turns it into a status.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace hmmseg {

// The values are those of hmmseg_status.
enum class Status : int32_t { kArgument = 1, kMemory, kIo, kFormat, kLimit, kCancelled, kInternal };

class Error : public std::runtime_error {
 public:
  Error(Status status, const std::string& message) : std::runtime_error(message), status_(status) {}
  Status status() const { return status_; }

 private:
  Status status_;
};

template <class... Args>
[[noreturn, gnu::noinline]] void fail(Status status, fmt::format_string<Args...> format,
                                      Args&&... args) {
  throw Error(status, fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace hmmseg
