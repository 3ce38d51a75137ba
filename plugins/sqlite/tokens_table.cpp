// hmmseg_tokens(text [, options]): a table of tokens.

#include <algorithm>

#include "functions.hpp"

namespace hmmseg::sqlite {
namespace {

constexpr const char* kSchema =
    "CREATE TABLE x(token, start_offset, end_offset, type, position, original,"
    " input HIDDEN, options HIDDEN)";
enum Column { kToken, kStart, kEnd, kType, kPosition, kOriginal, kInput, kOptions };

struct TokensTable : sqlite3_vtab {
  ConnectionHandle connection;
};

struct Entry {
  uint32_t term_offset;
  uint32_t term_length;
  uint32_t start;
  uint32_t end;
  uint32_t position;
  int type;
};

struct Cursor : sqlite3_vtab_cursor {
  std::string input;
  std::string options;
  std::string terms;
  std::vector<Entry> entries;
  size_t index = 0;
};

Cursor& cursor_of(sqlite3_vtab_cursor* cursor) {
  return *static_cast<Cursor*>(cursor);
}

Connection& owner_of(sqlite3_vtab* table) {
  return *static_cast<TokensTable*>(table)->connection;
}

int connect(sqlite3* db, void* handle, int, const char* const*, sqlite3_vtab** out,
            char**) noexcept {
  const HostScope scope(connection_of(handle).host());
  const int code = sqlite3_declare_vtab(db, kSchema);
  if (code != SQLITE_OK) {
    return code;
  }
  sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
  *out = new (std::nothrow) TokensTable{{}, *static_cast<ConnectionHandle*>(handle)};
  return *out == nullptr ? SQLITE_NOMEM : SQLITE_OK;
}

// Passes on the input, and then the options if there are any.
int best_index(sqlite3_vtab* table, sqlite3_index_info* info) noexcept {
  const HostScope scope(owner_of(table).host());
  int argument_count = 0;
  for (const Column column : {kInput, kOptions}) {
    bool constrained = false;
    int usable = -1;
    for (int index = 0; index < info->nConstraint; ++index) {
      const auto& constraint = info->aConstraint[index];
      if (constraint.iColumn == column && constraint.op == SQLITE_INDEX_CONSTRAINT_EQ) {
        constrained = true;
        usable = usable < 0 && constraint.usable != 0 ? index : usable;
      }
    }
    if (usable >= 0) {
      info->aConstraintUsage[usable] = {++argument_count, 1};
    } else if (constrained) {
      return SQLITE_CONSTRAINT;
    } else if (column == kInput) {
      sqlite3_free(table->zErrMsg);
      table->zErrMsg = sqlite3_mprintf("hmmseg_tokens takes a text and, if wanted, options");
      return table->zErrMsg == nullptr ? SQLITE_NOMEM : SQLITE_ERROR;
    }
  }
  info->estimatedCost = 10;
  return SQLITE_OK;
}

void fill(Cursor& cursor, Arguments arguments) {
  cursor.input = text_of(arguments[0]);
  cursor.options = arguments.size() > 1 ? text_of(arguments[1]) : "";
  const Settings settings = parse_settings(split_words(cursor.options), "words");
  owner_of(cursor.pVtab)
      .segmenters(settings)
      ->in_mode(settings.mode)
      .cut(cursor.input, [&](const Token& token) {
        check(cursor.terms.size() <= INT32_MAX ? SQLITE_OK : SQLITE_TOOBIG);
        cursor.entries.push_back(
            {static_cast<uint32_t>(cursor.terms.size()), static_cast<uint32_t>(token.term.size()),
             static_cast<uint32_t>(token.start), static_cast<uint32_t>(token.end),
             static_cast<uint32_t>(token.position), token.type});
        cursor.terms += token.term;
        return true;
      });
}

int filter(sqlite3_vtab_cursor* base, int, const char*, int count,
           sqlite3_value** arguments) noexcept {
  const HostScope scope(owner_of(base->pVtab).host());
  Cursor& cursor = cursor_of(base);
  cursor.terms.clear();
  cursor.entries.clear();
  cursor.index = 0;
  try {
    fill(cursor, {arguments, static_cast<size_t>(count)});
    return SQLITE_OK;
  } catch (...) {
    return report(cursor.pVtab);
  }
}

int column(sqlite3_vtab_cursor* base, sqlite3_context* result, int index) noexcept {
  const HostScope scope(owner_of(base->pVtab).host());
  const Cursor& cursor = cursor_of(base);
  const Entry& entry = cursor.entries[cursor.index];
  const std::string_view input = cursor.input;
  switch (index) {
    case kToken:
      result_text(result, {cursor.terms.data() + entry.term_offset, entry.term_length});
      break;
    case kStart:
      sqlite3_result_int64(result, entry.start);
      break;
    case kEnd:
      sqlite3_result_int64(result, entry.end);
      break;
    case kType:
      sqlite3_result_text(result, hmmseg_token_type_name(entry.type), -1, SQLITE_STATIC);
      break;
    case kPosition:
      sqlite3_result_int64(result, entry.position);
      break;
    case kOriginal:
      result_text(result, {input.data() + entry.start, entry.end - entry.start});
      break;
    default:
      result_text(result, index == kInput ? input : cursor.options);
  }
  return SQLITE_OK;
}

constexpr sqlite3_module make_module() {
  sqlite3_module module{};
  module.xConnect = connect;
  module.xBestIndex = best_index;
  module.xDisconnect = [](sqlite3_vtab* table) {
    delete static_cast<TokensTable*>(table);
    return SQLITE_OK;
  };
  module.xOpen = [](sqlite3_vtab*, sqlite3_vtab_cursor** out) {
    *out = new (std::nothrow) Cursor();
    return *out == nullptr ? SQLITE_NOMEM : SQLITE_OK;
  };
  module.xClose = [](sqlite3_vtab_cursor* cursor) {
    delete &cursor_of(cursor);
    return SQLITE_OK;
  };
  module.xFilter = filter;
  module.xNext = [](sqlite3_vtab_cursor* cursor) {
    ++cursor_of(cursor).index;
    return SQLITE_OK;
  };
  module.xEof = [](sqlite3_vtab_cursor* cursor) {
    return static_cast<int>(cursor_of(cursor).index >= cursor_of(cursor).entries.size());
  };
  module.xColumn = column;
  module.xRowid = [](sqlite3_vtab_cursor* cursor, sqlite3_int64* rowid) {
    *rowid = static_cast<sqlite3_int64>(cursor_of(cursor).index) + 1;
    return SQLITE_OK;
  };
  return module;
}

}  // namespace

const sqlite3_module& tokens_module() {
  static constexpr sqlite3_module kModule = make_module();
  return kModule;
}

}  // namespace hmmseg::sqlite
