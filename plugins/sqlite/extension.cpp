// The entry point, which registers everything with a connection.

#if defined(SQLITE_CORE)
#define HMMSEG_SQLITE_API
#elif defined(_WIN32)
#define HMMSEG_SQLITE_API __declspec(dllexport)
#else
#define HMMSEG_SQLITE_API __attribute__((visibility("default")))
#endif

#include <atomic>

#include "functions.hpp"
#include "hmmseg_sqlite.h"
#include "tokenizer.hpp"

namespace hmmseg::sqlite {
namespace {

constexpr int kOldestSqlite = 3034000;

// A scalar function needs SQLite's help to find its user data, so each copy of SQLite in the
// process has a slot here, and its own instances of those functions. A slot is written once.
constexpr size_t kMaxHosts = 4;
std::array<std::atomic<Host>, kMaxHosts> hosts;

template <size_t Slot, auto Function>
void scalar(sqlite3_context* context, int count, sqlite3_value** arguments) noexcept {
  const HostScope scope(hosts[Slot]);
  guard(context, [&] {
    Function(connection_of(sqlite3_user_data(context)), context, Arguments(arguments, count));
  });
}

template <auto Function>
void auxiliary(const Fts5ExtensionApi* api, Fts5Context* row, sqlite3_context* context, int count,
               sqlite3_value** arguments) noexcept {
  const HostScope scope(connection_of(api->xUserData(row)).host());
  guard(context, [&] { Function(Row{*api, row}, context, Arguments(arguments, count)); });
}

struct Scalar {
  const char* name;
  int argument_count;
  int flags;
  void (*function)(sqlite3_context*, int, sqlite3_value**);
};

// Views and triggers, which may be a stranger's, cannot call what changes or shows state.
template <size_t Slot>
constexpr std::array kScalars = {
    Scalar{"hmmseg_query", 1, SQLITE_INNOCUOUS, scalar<Slot, query>},
    Scalar{"hmmseg_query", 2, SQLITE_INNOCUOUS, scalar<Slot, query>},
    Scalar{"hmmseg_dictionary", 1, SQLITE_DIRECTONLY, scalar<Slot, dictionary>},
    Scalar{"hmmseg_store", 3, SQLITE_DIRECTONLY, scalar<Slot, store>},
    Scalar{"hmmseg_store", 4, SQLITE_DIRECTONLY, scalar<Slot, store>},
    Scalar{"hmmseg_last_error", 0, SQLITE_DIRECTONLY, scalar<Slot, last_error>},
    Scalar{"hmmseg_version", 0, SQLITE_INNOCUOUS, scalar<Slot, version>},
};

template <size_t Slot = 0>
std::span<const Scalar> scalars_for(Host host) {
  if constexpr (Slot == kMaxHosts) {
    throw Failure("hmmseg is already in use by four other copies of SQLite in this process");
  } else {
    Host owner = nullptr;
    const bool ours = hosts[Slot].compare_exchange_strong(owner, host) || owner == host;
    return ours ? kScalars<Slot> : scalars_for<Slot + 1>(host);
  }
}

constexpr std::array<std::pair<const char*, fts5_extension_function>, 5> kAuxiliaries = {{
    {"hmmseg_rank", auxiliary<rank>},
    {"hmmseg_highlight", auxiliary<highlight>},
    {"hmmseg_highlight_html", auxiliary<highlight_html>},
    {"hmmseg_snippet", auxiliary<snippet>},
    {"hmmseg_snippet_html", auxiliary<snippet_html>},
}};

void release(void* handle) noexcept {
  delete static_cast<ConnectionHandle*>(handle);
}

fts5_api* find_fts5(sqlite3* db) {
  fts5_api* api = nullptr;
  sqlite3_stmt* statement = nullptr;
  int code = sqlite3_prepare_v2(db, "SELECT fts5(?)", -1, &statement, nullptr);
  if (code == SQLITE_OK) {
    sqlite3_bind_pointer(statement, 1, static_cast<void*>(&api), "fts5_api_ptr", nullptr);
    sqlite3_step(statement);
    code = sqlite3_finalize(statement);
  }
  check(code == SQLITE_ERROR ? SQLITE_OK : code);
  if (api == nullptr) {
    throw Failure("hmmseg needs an SQLite that was built with FTS5");
  }
  return api;
}

bool is_registered(fts5_api* fts5) {
  void* handle = nullptr;
  fts5_tokenizer methods{};
  return fts5->xFindTokenizer(fts5, "hmmseg", &handle, &methods) == SQLITE_OK;
}

void register_all(Host host, sqlite3* db) {
  if (sqlite3_libversion_number() < kOldestSqlite) {
    throw Failure(std::string("hmmseg needs SQLite 3.34 or later, not ") + sqlite3_libversion());
  }
  fts5_api* fts5 = find_fts5(db);
  if (is_registered(fts5)) {
    return;
  }
  const auto connection = std::make_shared<Connection>(host, db);

  // SQLite releases the user data of a failed registration, and FTS5 does not.
  for (const auto& [name, argument_count, flags, function] : scalars_for(host)) {
    check(sqlite3_create_function_v2(db, name, argument_count, SQLITE_UTF8 | flags,
                                     new ConnectionHandle(connection), function, nullptr, nullptr,
                                     release));
  }
  check(sqlite3_create_module_v2(db, "hmmseg_tokens", &tokens_module(),
                                 new ConnectionHandle(connection), release));
  const auto add_to_fts5 = [&](auto create, const char* name, auto implementation) {
    auto* handle = new ConnectionHandle(connection);
    const int code = create(fts5, name, handle, implementation, release);
    if (code != SQLITE_OK) {
      release(handle);
    }
    check(code);
  };
  for (const auto& [name, function] : kAuxiliaries) {
    add_to_fts5(fts5->xCreateFunction, name, function);
  }
  fts5_tokenizer methods = tokenizer_methods();
  add_to_fts5(fts5->xCreateTokenizer, "hmmseg", &methods);
}

int start(Host host, sqlite3* db, char** message) noexcept {
  const HostScope scope(host);
  try {
    register_all(host, db);
    return SQLITE_OK;
  } catch (...) {
    const Caught failure = caught();
    if (message != nullptr && failure.message != nullptr) {
      *message = sqlite3_mprintf("%s", failure.message);
    }
    return failure.code;
  }
}

}  // namespace
}  // namespace hmmseg::sqlite

int sqlite3_hmmseg_init(sqlite3* db, char** message, const sqlite3_api_routines* routines) {
  return hmmseg::sqlite::start(routines, db, message);
}

#ifndef SQLITE_CORE
// The name that SQLite tries first, whatever the file is called.
extern "C" HMMSEG_SQLITE_API int sqlite3_extension_init(sqlite3* db, char** message,
                                                        const sqlite3_api_routines* routines) {
  return sqlite3_hmmseg_init(db, message, routines);
}
#endif
