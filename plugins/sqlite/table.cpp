#include "table.hpp"

#include <charconv>
#include <vector>

namespace hmmseg::sqlite {
namespace {

std::vector<std::string> column_of(Statement statement, int column) {
  std::vector<std::string> values;
  while (statement.step()) {
    values.emplace_back(statement.text(column));
  }
  return values;
}

// An FTS5 table has a hidden column of its own name. SQLite knows a virtual table's columns only
// once it is in use, and asking does not start it: that could open a file of a stranger's choice.
bool is_fts5_in_use(const Table& table) {
  const char* name = table.name.c_str();
  const int code = sqlite3_table_column_metadata(table.db, table.schema.c_str(), name, name,
                                                 nullptr, nullptr, nullptr, nullptr, nullptr);
  check(code == SQLITE_ERROR ? SQLITE_OK : code);
  return code == SQLITE_OK;
}

}  // namespace

void run_empty_query(const Table& table) {
  try {
    Statement(table.db, "SELECT 1 FROM " + table.sql_name() + " WHERE " + quoted(table.name) +
                            " MATCH '\"\"'")
        .step();
  } catch (const Failure& failure) {
    // Another table may be unusable, which is no concern of the one that is looked for.
    if ((failure.code() & 0xff) != SQLITE_ERROR) {
      throw;
    }
  }
}

std::optional<Table> find_table(sqlite3* db, const std::function<bool()>& was_asked) {
  for (const std::string& schema : column_of({db, "PRAGMA database_list"}, 1)) {
    // Reading a database that the running statement does not use could wait for a lock.
    if (sqlite3_txn_state(db, schema.c_str()) == SQLITE_TXN_NONE) {
      continue;
    }
    const std::string candidates = "SELECT name FROM " + quoted(schema) +
                                   ".sqlite_master WHERE type = 'table' AND rootpage = 0"
                                   " AND instr(lower(sql), 'hmmseg')";
    for (const std::string& name : column_of({db, candidates}, 0)) {
      Table table{db, schema, name};
      if (is_fts5_in_use(table)) {
        run_empty_query(table);
        if (was_asked()) {
          return table;
        }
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
