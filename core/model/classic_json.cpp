#include "model/classic_json.hpp"

#include <cmath>

#include "text/encoding.hpp"

namespace hmmseg {
namespace {

constexpr int kJsonFormat = 1;

// Calls `take(tag, value)` for each member of an object whose keys are states.
template <class Take>
void for_each_state(const Json& json, std::string_view what, const Take& take) {
  const std::string_view letters(kTagLetters.data(), kTagLetters.size());
  for (const auto& [key, value] : json.object(what)) {
    if (key.size() != 1 || letters.find(key) == std::string_view::npos) {
      fail(Status::kFormat, "{} has the state \"{}\"; the states are B, M, E and S", what, key);
    }
    take(static_cast<Tag>(letters.find(key)), value);
  }
}

TagScores read_row(const Json& json, std::string_view what, ToCount to_count) {
  TagScores row{};
  for_each_state(json, what, [&](Tag tag, const Json& value) {
    row[tag] = to_count(value.number(fmt::format("each value in {}", what)));
  });
  return row;
}

double as_written(double count) {
  return count;
}

std::string emissions_json(const ClassicCounts& counts, Tag tag) {
  std::string json;
  for (const auto& [character, row] : counts.emission) {
    if (row[tag] != 0) {
      std::array<char, 4> bytes;
      const std::string key = json_string({bytes.data(), encode(character, bytes.data())});
      json += fmt::format("{}\n      {}: {}", json.empty() ? "" : ",", key, row[tag]);
    }
  }
  return json.empty() ? "{}" : "{" + json + "\n    }";
}

template <class Row>
std::string rows_json(const Row& row) {
  return fmt::format("{{\n    \"B\": {},\n    \"M\": {},\n    \"E\": {},\n    \"S\": {}\n  }}",
                     row(kB), row(kM), row(kE), row(kS));
}

}  // namespace

char32_t only_character(std::string_view text) {
  uint32_t end = 0;
  const char32_t character = text.empty() ? 0 : decode(text, end);
  if (end == 0 || end != text.size()) {
    fail(Status::kFormat, "a state emits \"{}\", which is not one character", text.substr(0, 60));
  }
  return character;
}

std::string state_row_json(const TagScores& row) {
  const auto number = [&](Tag tag) {
    return std::isfinite(row[tag]) ? fmt::to_string(row[tag]) : "null";
  };
  return fmt::format(R"({{"B": {}, "M": {}, "E": {}, "S": {}}})", number(kB), number(kM),
                     number(kE), number(kS));
}

ClassicCounts read_state_tables(const Json& start, const Json& transition, const Json& emission,
                                ToCount to_count) {
  ClassicCounts counts;
  counts.transitions.start = read_row(start, "init_vec", to_count);
  for_each_state(transition, "trans_mat", [&](Tag from, const Json& row) {
    counts.transitions.next[from] = read_row(row, "a row of trans_mat", to_count);
  });
  for_each_state(emission, "emit_mat", [&](Tag tag, const Json& row) {
    for (const auto& [key, value] : row.object("a row of emit_mat")) {
      counts.emission[only_character(key)][tag] = to_count(value.number("each value in emit_mat"));
    }
  });
  return counts;
}

ClassicCounts ClassicCounts::from_json(std::string_view text) {
  const Json json = Json::parse(text);
  if (const Json* format = json.find("format"); format && format->number("format") > kJsonFormat) {
    fail(Status::kFormat, "it has format {}, from a newer hmmseg; this one reads up to {}",
         format->number("format"), kJsonFormat);
  }
  const Json& start = json.at("init_vec");
  const Json& transition = json.at("trans_mat");
  ClassicCounts counts = read_state_tables(start, transition, json.at("emit_mat"), as_written);
  counts.state_count = read_row(json.at("state_count"), "state_count", as_written);
  const Json* smoothing = json.find("smoothing");
  counts.smoothing = smoothing != nullptr ? smoothing->number("smoothing") : kDefaultSmoothing;
  return counts;
}

std::string ClassicCounts::to_json() const {
  return fmt::format(
      "{{\n  \"format\": {},\n  \"smoothing\": {},\n  \"init_vec\": {},\n  \"trans_mat\": {},\n"
      "  \"state_count\": {},\n  \"emit_mat\": {}\n}}\n",
      kJsonFormat, smoothing, state_row_json(transitions.start),
      rows_json([&](Tag from) { return state_row_json(transitions.next[from]); }),
      state_row_json(state_count), rows_json([&](Tag tag) { return emissions_json(*this, tag); }));
}

}  // namespace hmmseg
