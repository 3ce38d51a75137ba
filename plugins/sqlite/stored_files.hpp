// Dictionaries, models and stop lists, kept by name in a database's table hmmseg_files.
//
// The extension never opens a path, so no schema can make it read a local file or a device.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "host.hpp"
#include "settings.hpp"

namespace hmmseg::sqlite {

class StoredFiles {
 public:
  // Without a `schema`, the table is looked for as SQL does: in temp, main, then attached ones.
  StoredFiles(sqlite3* db, std::string schema);

  // Checks the data, then adds the file or replaces it.
  void store(const Setting& file, std::string_view data);

  std::string read(const Setting& file);

  // A text that changes whenever one of the files does. It is quick to get.
  std::string versions(std::span<const Setting> files);

 private:
  std::string select(std::optional<Statement>& statement, const char* column, const Setting& file);

  sqlite3* db_;
  std::string schema_;
  std::string table_;
  std::optional<Statement> select_version_;
};

}  // namespace hmmseg::sqlite
