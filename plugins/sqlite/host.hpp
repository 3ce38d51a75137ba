// SQLite's C interface, as C++ needs it: errors as exceptions inside, and none across a callback.
#pragma once

#include <sqlite3ext.h>

#include <initializer_list>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "failure.hpp"

namespace hmmseg::sqlite {

// The functions of one copy of SQLite. A process may hold several: Python's sqlite3 and apsw, say.
using Host = const sqlite3_api_routines*;

// The macros of sqlite3ext.h call through this name.
extern thread_local constinit Host sqlite3_api;

// Gives a variable a value until the end of the scope.
template <class Value>
class Scoped {
 public:
  Scoped(Value& variable, Value value)
      : variable_(variable), outer_(std::exchange(variable, value)) {}
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { variable_ = outer_; }

 private:
  Value& variable_;
  Value outer_;
};

// Every callback that calls SQLite first makes one of these for the copy that called it.
struct HostScope : Scoped<Host> {
  explicit HostScope(Host host) : Scoped(sqlite3_api, host) {}
};

// Throws unless `code` is SQLITE_OK.
void check(int code);

// The exception being handled. `message` lives as long as the exception, and is null when memory
// ran out.
struct Caught {
  int code;
  const char* message;
};
Caught caught() noexcept;

// Runs the body of an SQL function, and makes any failure its result.
template <class Body>
void guard(sqlite3_context* context, const Body& body) noexcept {
  try {
    body();
  } catch (...) {
    const Caught failure = caught();
    if (failure.message == nullptr) {
      sqlite3_result_error_nomem(context);
    } else {
      sqlite3_result_error(context, failure.message, -1);
      sqlite3_result_error_code(context, failure.code);
    }
  }
}

// Describes the exception being handled on a virtual table, and returns its code.
int report(sqlite3_vtab* table) noexcept;

// A value as UTF-8, or a blob's own bytes. NULL is empty.
std::string_view text_of(sqlite3_value* value);

void result_text(sqlite3_context* context, std::string_view text);

// A name as SQL writes it.
std::string quoted(std::string_view name);

class Statement {
 public:
  // `flags` are those of sqlite3_prepare_v3.
  Statement(sqlite3* db, const std::string& sql, unsigned flags = 0);

  // Starts again, with texts for the parameters. Like all that is bound, they are borrowed.
  Statement& start(std::initializer_list<std::string_view> texts = {});
  Statement& bind_blob(int parameter, std::string_view bytes);
  Statement& bind_integer(int parameter, sqlite3_int64 value);

  // Moves to the next row, if there is one.
  bool step();

  // The first column of the next row, if there is one. The statement is then left idle.
  std::optional<std::string> fetch();

  std::string_view text(int column);

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
  };

  [[noreturn]] void fail(int code) const;

  sqlite3* db_;
  std::unique_ptr<sqlite3_stmt, Finalize> statement_;
};

}  // namespace hmmseg::sqlite
