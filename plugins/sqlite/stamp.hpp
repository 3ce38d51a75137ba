// Keeps the tokens of a table that depends on a model or a file in step with its index.
//
// FTS5 deletes a row by tokenising it again, so other tokens than were indexed leave ghost rows.
// Before the first token goes in, the index gets a stamp: the tokenizer's fingerprint and a copy
// of each file. These are rows of FTS5's %_data table, under ids that it does not use. So they
// share the index's transactions and backups, and 'rebuild' and 'delete-all' erase them with it.
#pragma once

#include <optional>
#include <string>

#include "segmenter.hpp"
#include "stored_files.hpp"
#include "table.hpp"

namespace hmmseg::sqlite {

class Stamp {
 public:
  Stamp(Table table, Settings settings);

  const Table& table() const { return table_; }

  // The segmenter that comes nearest to the index's, or null if nothing has been indexed.
  Segmenter* for_reading();

  // The very segmenter that made the index. Fails if that cannot be had, or a file has changed.
  Segmenter& for_writing();

 private:
  std::optional<std::string> read_row(size_t index);
  void write_row(size_t index, std::string_view data);
  Segmenter& stamp_empty_index();
  void check_files();
  [[noreturn]] void refuse(const std::string& cause) const;

  Table table_;
  Settings settings_;
  StoredFiles files_;
  Statement select_row_;
  std::optional<Segmenter> segmenter_;
  std::string stamp_;             // the one that segmenter_ was made for
  std::string checked_versions_;  // of the files, when they last equalled that stamp's copies
};

}  // namespace hmmseg::sqlite
