#include "table.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "settings.hpp"

namespace hmmseg::sqlite {
namespace {

std::vector<std::string> schemas_of(sqlite3* db) {
  Statement databases(db, "PRAGMA database_list");
  std::vector<std::string> names;
  while (databases.step()) {
    names.emplace_back(databases.text(1));
  }
  return names;
}

// The length of the comment, quoted name, bare word or other character that starts some SQL.
size_t token_length(std::string_view sql) {
  using Marks = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] : {Marks("--", "\n"), Marks("/*", "*/"), Marks("[", "]"),
                                    Marks("'", "'"), Marks("\"", "\""), Marks("`", "`")}) {
    if (sql.starts_with(open)) {
      const size_t end = sql.find(close, open.size());
      return end == std::string_view::npos ? sql.size() : end + close.size();
    }
  }
  return std::max<size_t>(std::min(sql.find_first_of(" \t\n\f\r-/['\"`(;"), sql.size()), 1);
}

// Only its declaration can tell. To ask a virtual table is to start it, and another module could
// then open a file of a stranger's choice.
bool declares_fts5(std::string_view sql) {
  std::string_view module;
  while (!sql.empty() && !sql.starts_with('(') && !sql.starts_with(';')) {
    const std::string_view token = sql.substr(0, token_length(sql));
    if (token.find_first_of(" \t\n\f\r-/") != 0) {
      module = token.find_first_of("['\"`") == 0 ? token.substr(1, token.size() - 2) : token;
    }
    sql.remove_prefix(token.size());
  }
  return lower_case(module) == "fts5";
}

// A forged schema can declare a name twice, and SQLite then heeds only one of the two.
std::vector<std::string> tables_that_may_use_hmmseg(sqlite3* db, const std::string& schema) {
  Statement tables(db, "SELECT name, sql FROM " + quoted(schema) +
                           ".sqlite_master WHERE type != 'trigger' GROUP BY lower(name) HAVING"
                           " count(*) = 1 AND type = 'table' AND rootpage = 0"
                           " AND instr(lower(sql), 'hmmseg')");
  std::vector<std::string> names;
  while (tables.step()) {
    if (declares_fts5(tables.text(1))) {
      names.emplace_back(tables.text(0));
    }
  }
  return names;
}

}  // namespace

void run_empty_query(const Table& table) {
  try {
    Statement(table.db, table.search_sql(R"("")")).step();
  } catch (const Failure& failure) {
    // Another table may be unusable, which is no concern of the one that is looked for.
    const int code = failure.code() & 0xff;
    if (code != SQLITE_ERROR && code != SQLITE_CORRUPT) {
      throw;
    }
  }
}

std::optional<Table> find_table(sqlite3* db, const std::function<bool()>& was_asked) {
  for (const std::string& schema : schemas_of(db)) {
    // Reading a database that the running statement does not use could wait for a lock.
    if (sqlite3_txn_state(db, schema.c_str()) == SQLITE_TXN_NONE) {
      continue;
    }
    for (const std::string& name : tables_that_may_use_hmmseg(db, schema)) {
      Table table{db, schema, name};
      run_empty_query(table);
      if (was_asked()) {
        return table;
      }
    }
  }
  return std::nullopt;
}

// A statement takes its message from the public sqlite3_vtab object, to which no call leads.
// EXPLAIN prints its address; should it ever stop, the statement fails with a plain message.
void set_error_message(const Table& table, const char* message) {
  constexpr int kOpcode = 1;
  constexpr int kOperand = 5;
  constexpr std::string_view kPrefix = "vtab:";
  uintptr_t address = 0;
  Statement program(table.db, "EXPLAIN SELECT 1 FROM " + table.sql_name());
  while (address == 0 && program.step()) {
    const std::string_view operand = program.text(kOperand);
    if (program.text(kOpcode) == "VOpen" && operand.starts_with(kPrefix)) {
      const char* end = operand.data() + operand.size();
      if (std::from_chars(operand.data() + kPrefix.size(), end, address, 16).ptr != end) {
        return;
      }
    }
  }
  if (address != 0) {
    auto* object = reinterpret_cast<sqlite3_vtab*>(address);  // NOLINT(performance-no-int-to-ptr)
    sqlite3_free(object->zErrMsg);
    object->zErrMsg = sqlite3_mprintf("%s", message);
    check(object->zErrMsg == nullptr ? SQLITE_NOMEM : SQLITE_OK);
  }
}

}  // namespace hmmseg::sqlite
