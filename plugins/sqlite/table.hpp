// FTS5 tells a tokenizer nothing of its table. This finds the table, and speaks for it.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "host.hpp"

namespace hmmseg::sqlite {

struct Table {
  sqlite3* db;
  std::string schema;
  std::string name;

  // The name for SQL, or with a `suffix` that of a shadow table.
  std::string sql_name(const char* suffix = "") const {
    return quoted(schema) + "." + quoted(name + suffix);
  }

  std::string search_sql(const char* expression) const {
    return "SELECT 1 FROM " + sql_name() + " WHERE " + quoted(name) + " MATCH '" + expression + "'";
  }
};

// Has FTS5 call the table's tokenizer, and close the handle through which it reads the index.
void run_empty_query(const Table& table);

// Has each FTS5 table tokenise a query, and gives the first after which `was_asked`.
std::optional<Table> find_table(sqlite3* db, const std::function<bool()>& was_asked);

// Makes `message` the error message of the statement that is about to fail in `table`, if this
// build of SQLite allows it.
void set_error_message(const Table& table, const char* message);

}  // namespace hmmseg::sqlite
