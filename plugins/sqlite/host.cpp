#include "host.hpp"

#include "syntax.hpp"

namespace hmmseg::sqlite {
namespace {

bool is_out_of_memory(int code) {
  return (code & 0xff) == SQLITE_NOMEM || code == SQLITE_IOERR_NOMEM;
}

// SQLite reads a null pointer as NULL, whatever the length.
const char* not_null(std::string_view text) {
  return text.empty() ? "" : text.data();
}

std::string_view view(const void* data, int size) {
  return {static_cast<const char*>(data), static_cast<size_t>(size)};
}

}  // namespace

thread_local constinit Host sqlite3_api = nullptr;

void check(int code) {
  if (code != SQLITE_OK) {
    throw Failure(sqlite3_errstr(code), code);
  }
}

Caught caught() noexcept {
  try {
    throw;
  } catch (const Failure& failure) {
    if (!is_out_of_memory(failure.code())) {
      return {failure.code(), failure.what()};
    }
  } catch (const std::bad_alloc&) {
    return {SQLITE_NOMEM, nullptr};
  } catch (const std::exception& other) {
    return {SQLITE_INTERNAL, other.what()};
  } catch (...) {
    return {SQLITE_INTERNAL, "a callback threw an exception"};
  }
  return {SQLITE_NOMEM, nullptr};
}

int report(sqlite3_vtab* table) noexcept {
  const Caught failure = caught();
  if (failure.message == nullptr) {
    return SQLITE_NOMEM;
  }
  sqlite3_free(table->zErrMsg);
  table->zErrMsg = sqlite3_mprintf("%s", failure.message);
  return table->zErrMsg == nullptr ? SQLITE_NOMEM : failure.code;
}

std::string_view text_of(sqlite3_value* value) {
  const int type = sqlite3_value_type(value);
  if (type == SQLITE_NULL || (type == SQLITE_BLOB && sqlite3_value_bytes(value) == 0)) {
    return {};
  }
  const void* data = type == SQLITE_BLOB ? sqlite3_value_blob(value) : sqlite3_value_text(value);
  if (data == nullptr) {
    throw std::bad_alloc();
  }
  return view(data, sqlite3_value_bytes(value));
}

void result_text(sqlite3_context* context, std::string_view text) {
  sqlite3_result_text64(context, not_null(text), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

std::string quoted(std::string_view name) {
  return '"' + doubled_quotes(name) + '"';
}

Statement::Statement(sqlite3* db, const std::string& sql, unsigned flags) : db_(db) {
  sqlite3_stmt* statement = nullptr;
  const int code = sqlite3_prepare_v3(db, sql.c_str(), -1, flags, &statement, nullptr);
  statement_.reset(statement);
  if (code != SQLITE_OK) {
    fail(code);
  }
}

Statement& Statement::start(std::initializer_list<std::string_view> texts) {
  sqlite3_reset(statement_.get());
  int parameter = 1;
  for (const std::string_view text : texts) {
    check(sqlite3_bind_text64(statement_.get(), parameter++, not_null(text), text.size(),
                              SQLITE_STATIC, SQLITE_UTF8));
  }
  return *this;
}

Statement& Statement::bind_blob(int parameter, std::string_view bytes) {
  check(sqlite3_bind_blob64(statement_.get(), parameter, not_null(bytes), bytes.size(),
                            SQLITE_STATIC));
  return *this;
}

Statement& Statement::bind_integer(int parameter, sqlite3_int64 value) {
  check(sqlite3_bind_int64(statement_.get(), parameter, value));
  return *this;
}

bool Statement::step() {
  const int code = sqlite3_step(statement_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) {
    // A statement that met a lock would stay active.
    sqlite3_reset(statement_.get());
    fail(code);
  }
  return code == SQLITE_ROW;
}

std::optional<std::string> Statement::fetch() {
  const std::unique_ptr<sqlite3_stmt, void (*)(sqlite3_stmt*)> reset(
      statement_.get(), [](sqlite3_stmt* statement) { sqlite3_reset(statement); });
  if (!step()) {
    return std::nullopt;
  }
  return std::string(text(0));
}

std::string_view Statement::text(int column) {
  sqlite3_stmt* statement = statement_.get();
  const bool blob = sqlite3_column_type(statement, column) == SQLITE_BLOB;
  const void* data =
      blob ? sqlite3_column_blob(statement, column) : sqlite3_column_text(statement, column);
  if (data == nullptr && sqlite3_errcode(db_) == SQLITE_NOMEM) {
    throw std::bad_alloc();
  }
  return view(data, data == nullptr ? 0 : sqlite3_column_bytes(statement, column));
}

void Statement::fail(int code) const {
  throw Failure(sqlite3_errmsg(db_), code);
}

}  // namespace hmmseg::sqlite
