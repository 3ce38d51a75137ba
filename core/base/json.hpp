// JSON values for model files. nlohmann parses them, but its own tree allocates in a destructor,
// which would abort the host when memory runs out.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.hpp"

namespace hmmseg {

// Errors do not name the file: see `in_file`. `what` names a value in them.
struct Json {
  struct Member;
  using Array = std::vector<Json>;
  using Object = std::vector<Member>;  // in file order, no key twice

  static Json parse(std::string_view text);

  double number(std::string_view what) const;
  const std::string& string(std::string_view what) const;
  const Array& array(std::string_view what) const;
  const Object& object(std::string_view what) const;

  // A member of an object. If there is none, `find` gives null and `at` fails.
  const Json* find(std::string_view key) const;
  const Json& at(std::string_view key) const;

  std::variant<std::monostate, double, std::string, Array, Object> value;
};

struct Json::Member {
  std::string key;
  Json value;
};

// Runs `read`, and reports what it objects to as a fault of the file `name`.
template <class Read>
auto in_file(std::string_view name, const Read& read) try {
  return read();
} catch (const Error& error) {
  const Status status = error.status() == Status::kArgument ? Status::kFormat : error.status();
  fail(status, "{}: {}", name, error.what());
}

// A JSON string literal for well-formed UTF-8.
std::string json_string(std::string_view text);

}  // namespace hmmseg
