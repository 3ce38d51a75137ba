// hmmseg_query must turn any bytes into an expression that FTS5 takes, and that finds those bytes.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

#include "hmmseg_sqlite.h"

namespace {

void require(bool condition, const char* message) {
  if (!condition) {
    std::fprintf(stderr, "%s\n", message);
    std::abort();
  }
}

sqlite3* open_database() {
  sqlite3* db = nullptr;
  require(sqlite3_open(":memory:", &db) == SQLITE_OK &&
              sqlite3_hmmseg_init(db, nullptr, nullptr) == SQLITE_OK &&
              sqlite3_exec(db,
                           "CREATE VIRTUAL TABLE chars USING fts5(a, tokenize='hmmseg');"
                           "CREATE VIRTUAL TABLE words USING fts5(a, tokenize='hmmseg mode words')",
                           nullptr, nullptr, nullptr) == SQLITE_OK,
          "the database was not set up");
  return db;
}

// Runs a statement whose ?1 is the text and ?2 the flags. Tells whether it gave a row.
bool run(sqlite3* db, const char* sql, std::string_view text = "", const std::string& flags = "") {
  sqlite3_stmt* statement = nullptr;
  sqlite3_prepare_v2(db, sql, -1, &statement, nullptr);
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner(statement,
                                                                         sqlite3_finalize);
  sqlite3_bind_text64(statement, 1, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8);
  sqlite3_bind_text(statement, 2, flags.c_str(), -1, SQLITE_STATIC);
  const int code = sqlite3_step(statement);
  require(code == SQLITE_ROW || code == SQLITE_DONE, sqlite3_errmsg(db));
  return code == SQLITE_ROW;
}

}  // namespace

// The first byte picks the flags, and the rest is the text.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  // No text of this size reaches the limit on a query's terms.
  constexpr size_t kMaxSize = 512;
  if (size == 0 || size > kMaxSize) {
    return 0;
  }
  static sqlite3* const db = open_database();
  std::string flags = (data[0] & 1) != 0 ? "any" : (data[0] & 2) != 0 ? "phrase" : "";
  flags += (data[0] & 4) != 0 ? " prefix" : "";
  flags += (data[0] & 8) != 0 ? " pinyin" : "";
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);

  run(db, "BEGIN");
  run(db, "INSERT INTO chars VALUES (?1)", text);
  run(db, "INSERT INTO words VALUES (?1)", text);
  const bool has_units = run(db, "SELECT 1 FROM hmmseg_tokens(?1, 'mode chars')", text);
  const bool found = run(db,
                         "SELECT hmmseg_rank(chars), hmmseg_highlight_html(chars, 0, '[', ']'),"
                         " hmmseg_snippet(chars, 0, '[', ']', '...', 4)"
                         " FROM chars(hmmseg_query(?1, ?2))",
                         text, flags);
  require(found == has_units, "the text did not find itself");
  run(db, "SELECT hmmseg_snippet(words, 0, '[', ']', '...', 4) FROM words(hmmseg_query(?1, ?2))",
      text, flags);
  run(db, "ROLLBACK");
  return 0;
}
