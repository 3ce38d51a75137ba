// The one exception that the extension throws. Callbacks turn it into a result code.
#pragma once

#include <sqlite3.h>

#include <stdexcept>
#include <string>

namespace hmmseg::sqlite {

class Failure : public std::runtime_error {
 public:
  explicit Failure(const std::string& message, int code = SQLITE_ERROR)
      : std::runtime_error(message), code_(code) {}

  int code() const { return code_; }

 private:
  int code_;
};

}  // namespace hmmseg::sqlite
