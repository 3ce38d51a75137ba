#include "vocabulary.hpp"

namespace hmmseg::sqlite {

Vocabulary::Reader::Reader(Vocabulary& vocabulary) : vocabulary_(vocabulary) {
  const Table& table = vocabulary.table_;
  unsigned version = 0;
  check(sqlite3_file_control(table.db, table.schema.c_str(), SQLITE_FCNTL_DATA_VERSION, &version));
  // Any connection's commit changes the version, but a write or its rollback does not.
  const bool writing = sqlite3_txn_state(table.db, table.schema.c_str()) == SQLITE_TXN_WRITE;
  if (writing || version != vocabulary.version_) {
    std::erase_if(vocabulary.held_, [](const auto& entry) { return !entry.second; });
  }
  vocabulary.version_ = writing ? std::nullopt : std::optional(version);
}

bool Vocabulary::Reader::may_hold(std::string_view term) {
  std::string key(term);
  if (const auto known = vocabulary_.held_.find(key); known != vocabulary_.held_.end()) {
    return known->second;
  }
  if (!search_) {
    search_.emplace(vocabulary_.table_.db, vocabulary_.table_.search_sql("term"));
  }
  const Scoped wanted(vocabulary_.wanted_term_, term);
  const bool held = search_->fetch().has_value();
  vocabulary_.held_.emplace(std::move(key), held);
  return held;
}

}  // namespace hmmseg::sqlite
