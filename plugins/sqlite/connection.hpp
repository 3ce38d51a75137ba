// What the tokenizer and the functions of one connection share. SQLite serialises their calls.
#pragma once

#include <deque>
#include <memory>
#include <string>

#include "host.hpp"
#include "segmenter.hpp"

namespace hmmseg::sqlite {

class Connection {
 public:
  Connection(Host host, sqlite3* db) : host_(host), db_(db) {}

  Host host() const { return host_; }
  sqlite3* db() const { return db_; }

  // For functions, never for tables. Settings that name no model or dictionary get the
  // connection's dictionary.
  std::shared_ptr<Segmenters> segmenters(const Settings& settings);

  // Replaces the connection's dictionary.
  void set_dictionary(std::string_view text);

  // FTS5 takes no message from a tokenizer, so the last one is logged and kept here.
  void note_error(const char* message) noexcept;
  const char* last_error() const { return last_error_.data(); }

 private:
  struct Cached {
    std::string file_versions;
    std::shared_ptr<Segmenters> segmenters;
  };

  Host host_;
  sqlite3* db_;
  Resources dictionary_;
  std::deque<Cached> cache_;
  std::array<char, 2048> last_error_{};
};

// Everything that is registered with SQLite holds one of these as its user data.
using ConnectionHandle = std::shared_ptr<Connection>;

inline Connection& connection_of(void* handle) {
  return **static_cast<ConnectionHandle*>(handle);
}

}  // namespace hmmseg::sqlite
