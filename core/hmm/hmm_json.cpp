#include "base/json.hpp"
#include "hmm/hmm.hpp"

namespace hmmseg::hmm {
namespace {

// Dice and the like are naturally named by numbers.
std::vector<std::string> read_names(const Json& root, std::string_view key) {
  const std::string what = fmt::format("each of the {}", key);
  std::vector<std::string> names;
  for (const Json& name : root.at(key).array(key)) {
    const double* number = std::get_if<double>(&name.value);
    names.push_back(number != nullptr ? fmt::to_string(*number) : name.string(what));
  }
  return names;
}

void append_row(const Json& row, size_t length, std::string_view what, std::vector<double>& out) {
  const Json::Array& numbers = row.array(what);
  if (numbers.size() != length) {
    fail(Status::kFormat, "{} needs {} numbers, but has {}", what, length, numbers.size());
  }
  const std::string item = fmt::format("each item of {}", what);
  for (const Json& number : numbers) {
    out.push_back(number.number(item));
  }
}

std::vector<double> read_table(const Json& root, std::string_view key, size_t states,
                               size_t columns) {
  const Json::Array& rows = root.at(key).array(key);
  if (rows.size() != states) {
    fail(Status::kFormat, "{} needs {} rows, one for each state, but has {}", key, states,
         rows.size());
  }
  std::vector<double> table;
  for (size_t i = 0; i < states; ++i) {
    append_row(rows[i], columns, fmt::format("{} row {}", key, i + 1), table);
  }
  return table;
}

std::string write_names(const std::vector<std::string>& names) {
  std::string out;
  for (const std::string& name : names) {
    out += (out.empty() ? "" : ", ") + json_string(name);
  }
  return out;
}

std::string write_rows(std::span<const double> table, size_t columns) {
  std::string out;
  for (size_t at = 0; at < table.size(); at += columns) {
    out += fmt::format("{}\n    [{}]", at == 0 ? "" : ",",
                       fmt::join(table.subspan(at, columns), ", "));
  }
  return out;
}

}  // namespace

Hmm from_json(std::string_view text, std::string_view name) {
  return in_file(name, [&] {
    const Json root = Json::parse(text);
    Names names{read_names(root, "states"), {}};
    const size_t states = names.states.size();
    Parameters parameters;
    append_row(root.at("start"), states, "start", parameters.start);
    parameters.transition = read_table(root, "transition", states, states);
    if (root.find("symbols") != nullptr || root.find("emission") != nullptr) {
      names.symbols = read_names(root, "symbols");
      parameters.emission = read_table(root, "emission", states, names.symbols.size());
    }
    return Hmm(std::move(names), std::move(parameters));
  });
}

std::string to_json(const Hmm& model) {
  const Parameters& parameters = model.parameters();
  std::string out = fmt::format("{{\n  \"states\": [{}],\n", write_names(model.names().states));
  if (model.symbols() > 0) {
    out += fmt::format("  \"symbols\": [{}],\n", write_names(model.names().symbols));
  }
  out += fmt::format("  \"start\": [{}],\n  \"transition\": [{}\n  ]",
                     fmt::join(parameters.start, ", "),
                     write_rows(parameters.transition, model.states()));
  if (model.symbols() > 0) {
    out += fmt::format(",\n  \"emission\": [{}\n  ]",
                       write_rows(parameters.emission, model.symbols()));
  }
  return out + "\n}\n";
}

}  // namespace hmmseg::hmm
