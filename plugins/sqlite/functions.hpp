// The SQL functions. Each takes its arguments and sets its result, or throws.
#pragma once

#include <span>

#include "connection.hpp"
#include "row.hpp"

namespace hmmseg::sqlite {

using Arguments = std::span<sqlite3_value*>;

// Scalar functions.
void query(Connection& connection, sqlite3_context* result, Arguments arguments);
void dictionary(Connection& connection, sqlite3_context* result, Arguments arguments);
void store(Connection& connection, sqlite3_context* result, Arguments arguments);
void last_error(Connection& connection, sqlite3_context* result, Arguments arguments);
void version(Connection& connection, sqlite3_context* result, Arguments arguments);

// FTS5 auxiliary functions. The arguments are those after the table.
void rank(const Row& row, sqlite3_context* result, Arguments arguments);
void highlight(const Row& row, sqlite3_context* result, Arguments arguments);
void highlight_html(const Row& row, sqlite3_context* result, Arguments arguments);
void snippet(const Row& row, sqlite3_context* result, Arguments arguments);
void snippet_html(const Row& row, sqlite3_context* result, Arguments arguments);

// The table-valued function hmmseg_tokens. Its user data is a ConnectionHandle.
const sqlite3_module& tokens_module();

}  // namespace hmmseg::sqlite
