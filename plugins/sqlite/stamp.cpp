#include "stamp.hpp"

namespace hmmseg::sqlite {
namespace {

// The fingerprint's row, which the copies follow. FTS5 uses 1, 10 and the ids from 2^37 on.
constexpr sqlite3_int64 kFirstRow = 0x686D6D00;

std::string stamp_of(const Segmenter& segmenter) {
  return "hmmseg " + std::to_string(segmenter.fingerprint());
}

// FTS5 tokenises for a check as it does for a write. Mistaking one for the other is harmless:
// the tokens come from the stamp's copies either way.
bool is_checking_integrity(const Table& table) {
  if (sqlite3_txn_state(table.db, table.schema.c_str()) != SQLITE_TXN_WRITE) {
    return true;
  }
  sqlite3_stmt* statement = nullptr;
  while ((statement = sqlite3_next_stmt(table.db, statement)) != nullptr) {
    const char* sql = sqlite3_stmt_busy(statement) != 0 ? sqlite3_sql(statement) : nullptr;
    if (sql != nullptr && sqlite3_strlike("%integrity_check%", sql, 0) == 0) {
      return true;
    }
  }
  return false;
}

}  // namespace

Stamp::Stamp(Table table, Settings settings)
    : table_(std::move(table)),
      settings_(std::move(settings)),
      files_(table_.db, table_.schema),
      select_row_(table_.db, "SELECT block FROM " + table_.sql_name("_data") + " WHERE id = ?",
                  SQLITE_PREPARE_NO_VTAB) {}

Segmenter* Stamp::for_reading() {
  std::optional<std::string> stamp = read_row(0);
  if (!stamp) {
    return nullptr;
  }
  if (!segmenter_ || *stamp != stamp_) {
    Resources resources;
    for (size_t index = 0; index < settings_.files.size(); ++index) {
      resources.add(settings_.files[index], read_row(index + 1).value_or(""));
    }
    segmenter_ = Segmenter(resources, settings_, settings_.mode);
    stamp_ = std::move(*stamp);
    checked_versions_.clear();
  }
  return &*segmenter_;
}

Segmenter& Stamp::for_writing() {
  Segmenter* segmenter = for_reading();
  if (segmenter == nullptr) {
    return stamp_empty_index();
  }
  if (stamp_of(*segmenter) != stamp_) {
    refuse("another version of hmmseg, whose words may differ");
  }
  check_files();
  return *segmenter;
}

std::optional<std::string> Stamp::read_row(size_t index) {
  return select_row_.start().bind_integer(1, kFirstRow + index).fetch();
}

// This must stay a statement of one row. A larger one opens a savepoint, at which FTS5 would
// flush the row that it is half-way through.
void Stamp::write_row(size_t index, std::string_view data) {
  Statement(table_.db, "REPLACE INTO " + table_.sql_name("_data") + "(id, block) VALUES (?, ?)",
            SQLITE_PREPARE_NO_VTAB)
      .bind_integer(1, kFirstRow + index)
      .bind_blob(2, data)
      .step();
}

Segmenter& Stamp::stamp_empty_index() {
  std::vector<std::string> copies;
  Resources resources;
  for (const Setting& file : settings_.files) {
    resources.add(file, copies.emplace_back(files_.read(file)));
  }
  Segmenter segmenter(resources, settings_, settings_.mode);
  std::string stamp = stamp_of(segmenter);
  // A check of an external-content table gets here too, before anything is indexed.
  if (sqlite3_txn_state(table_.db, table_.schema.c_str()) == SQLITE_TXN_WRITE) {
    for (size_t index = 0; index < copies.size(); ++index) {
      write_row(index + 1, copies[index]);
    }
    write_row(0, stamp);
  }
  stamp_ = std::move(stamp);
  checked_versions_.clear();
  return segmenter_.emplace(std::move(segmenter));
}

void Stamp::check_files() {
  std::string versions = files_.versions(settings_.files);
  if (versions == checked_versions_ || is_checking_integrity(table_)) {
    return;
  }
  for (size_t index = 0; index < settings_.files.size(); ++index) {
    const Setting& file = settings_.files[index];
    if (files_.read(file) != read_row(index + 1)) {
      refuse("an earlier version of the " + file.name + " '" + file.value + "'");
    }
  }
  checked_versions_ = std::move(versions);
}

void Stamp::refuse(const std::string& cause) const {
  const std::string name = quoted(table_.name);
  const std::string target = table_.schema == "main" ? name : table_.sql_name();
  throw Failure("the table " + name + " was indexed with " + cause +
                ". It can be read, but not changed until you run: INSERT INTO " + target + "(" +
                name + ") VALUES('rebuild'); (if it is contentless, use 'delete-all' and insert " +
                "its rows again)");
}

}  // namespace hmmseg::sqlite
