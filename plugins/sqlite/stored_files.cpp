#include "stored_files.hpp"

#include "segmenter.hpp"

namespace hmmseg::sqlite {

StoredFiles::StoredFiles(sqlite3* db, std::string schema)
    : db_(db),
      schema_(std::move(schema)),
      table_((schema_.empty() ? "" : quoted(schema_) + ".") + "hmmseg_files") {}

void StoredFiles::store(const Setting& file, std::string_view data) {
  Resources resources;
  resources.add(file, data);
  const Segmenter checked(resources, {}, "words");

  const sqlite3_int64 last_rowid = sqlite3_last_insert_rowid(db_);
  Statement(db_, "CREATE TABLE IF NOT EXISTS " + table_ +
                     "(kind TEXT NOT NULL, name TEXT NOT NULL, version INTEGER NOT NULL,"
                     " data BLOB NOT NULL, PRIMARY KEY (kind, name))")
      .step();
  Statement(db_, "INSERT INTO " + table_ +
                     " VALUES (?, ?, random(), ?) ON CONFLICT (kind, name) DO UPDATE SET"
                     " version = excluded.version, data = excluded.data"
                     " WHERE data != excluded.data")
      .start({file.name, file.value})
      .bind_blob(3, data)
      .step();
  sqlite3_set_last_insert_rowid(db_, last_rowid);
}

std::string StoredFiles::read(const Setting& file) {
  std::optional<Statement> statement;
  return select(statement, "data", file);
}

std::string StoredFiles::versions(std::span<const Setting> files) {
  std::string result;
  for (const Setting& file : files) {
    result.append(select(select_version_, "version", file)).append(" ");
  }
  return result;
}

std::string StoredFiles::select(std::optional<Statement>& statement, const char* column,
                                const Setting& file) {
  // This finds neither views nor, with SQLITE_PREPARE_NO_VTAB, tables that show local files.
  // No column is named: that crashes SQLite 3.53 if the table is virtual and not yet started.
  const auto has_table = [&] {
    const int code = sqlite3_table_column_metadata(db_, schema_.empty() ? nullptr : schema_.c_str(),
                                                   "hmmseg_files", nullptr, nullptr, nullptr,
                                                   nullptr, nullptr, nullptr);
    check(code == SQLITE_ERROR ? SQLITE_OK : code);
    return code == SQLITE_OK;
  };
  if (!statement && has_table()) {
    statement.emplace(
        db_, std::string("SELECT ") + column + " FROM " + table_ + " WHERE kind = ? AND name = ?",
        SQLITE_PREPARE_NO_VTAB);
  }
  if (statement) {
    if (std::optional<std::string> value = statement->start({file.name, file.value}).fetch()) {
      return std::move(*value);
    }
  }
  throw Failure("the database has no " + file.name + " named '" + file.value +
                "'. hmmseg opens no files; store it with: SELECT hmmseg_store('" + file.name +
                "', NAME, CONTENTS);");
}

}  // namespace hmmseg::sqlite
