#include "functions.hpp"
#include "query.hpp"
#include "stored_files.hpp"

namespace hmmseg::sqlite {
namespace {

// The shell's readfile() gives NULL for a missing file, which must not pass for an empty one.
// A number is refused too: it is what FTS5 passes when a schema names a function as its `rank`.
std::string_view contents_of(sqlite3_value* value) {
  const int type = sqlite3_value_type(value);
  if (type != SQLITE_TEXT && type != SQLITE_BLOB) {
    throw Failure("the contents must be text or a blob; was the file found?");
  }
  return text_of(value);
}

}  // namespace

void query(Connection& connection, sqlite3_context* result, Arguments arguments) {
  const QueryFlags flags = parse_query_flags(arguments.size() > 1 ? text_of(arguments[1]) : "");
  result_text(result,
              build_query(text_of(arguments[0]), flags, *connection.segmenters(flags.settings)));
}

void dictionary(Connection& connection, sqlite3_context*, Arguments arguments) {
  connection.set_dictionary(contents_of(arguments[0]));
}

void store(Connection& connection, sqlite3_context*, Arguments arguments) {
  const Setting file{lower_case(text_of(arguments[0])), std::string(text_of(arguments[1]))};
  if (!is_file_kind(file.name)) {
    throw Failure("unknown kind '" + file.name + "'; the kinds are: dict model stop_list");
  }
  const std::string schema(arguments.size() > 3 ? text_of(arguments[3]) : "main");
  StoredFiles(connection.db(), schema).store(file, contents_of(arguments[2]));
}

void last_error(Connection& connection, sqlite3_context* result, Arguments) {
  const std::string_view message = connection.last_error();
  if (!message.empty()) {
    result_text(result, message);
  }
}

void version(Connection&, sqlite3_context* result, Arguments) {
  result_text(result, hmmseg_version());
}

}  // namespace hmmseg::sqlite
