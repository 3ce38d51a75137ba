#include "model/jieba_import.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "base/file.hpp"
#include "base/lines.hpp"
#include "base/settings.hpp"
#include "model/classic_json.hpp"
#include "text/unicode.hpp"

namespace hmmseg {
namespace {

constexpr double kRowTotal = 1e6;
constexpr std::array<Tag, 4> kCppjiebaOrder = {kB, kE, kM, kS};

double to_count(double log_probability) {
  if (log_probability > 0) {
    fail(Status::kFormat, "{} is not the logarithm of a probability", log_probability);
  }
  return kRowTotal * std::exp(log_probability);
}

// The file assigns one dictionary, which is JSON but for its quotes. Nothing is run.
Json read_python_table(const std::string& path) {
  std::string text = read_file(path);
  text.erase(0, text.find('{'));
  for (size_t at = 0; (at = text.find('\'', at)) != std::string::npos;) {
    text[at] = '"';
    if (text[at - 1] == 'u') {
      text[at - 1] = ' ';
    }
  }
  return in_file(path, [&] { return Json::parse(text); });
}

ClassicCounts read_finalseg(const std::string& folder) {
  const Json start = read_python_table(folder + "/prob_start.py");
  const Json transition = read_python_table(folder + "/prob_trans.py");
  const Json emission = read_python_table(folder + "/prob_emit.py");
  return in_file(folder, [&] { return read_state_tables(start, transition, emission, to_count); });
}

double read_count(std::string_view text) {
  return to_count(parse_number("a log probability", text));
}

TagScores read_cppjieba_row(const std::vector<std::string_view>& fields) {
  if (fields.size() != 4) {
    fail(Status::kFormat, "four numbers were expected, as in cppjieba's hmm_model.utf8");
  }
  TagScores row{};
  for (size_t k = 0; k < 4; ++k) {
    row[kCppjiebaOrder[k]] = read_count(fields[k]);
  }
  return row;
}

void read_cppjieba_emissions(std::string_view items, Tag tag, ClassicCounts& counts) {
  while (!items.empty()) {
    const std::string_view item = items.substr(0, items.find(','));
    items.remove_prefix(std::min(item.size() + 1, items.size()));
    const size_t colon = item.rfind(':');
    counts.emission[only_character(item.substr(0, colon))][tag] =
        read_count(item.substr(colon + 1));
  }
}

// Apart from comments it has nine lines: the start, four of transitions and four of emissions.
ClassicCounts read_cppjieba(const std::string& path) {
  ClassicCounts counts;
  size_t rows = 0;
  std::vector<std::string_view> fields;
  for_each_line(read_file(path), path, [&](std::string_view line, size_t number) {
    split_fields(line, fields);
    if (fields.empty() || fields[0].starts_with('#')) {
      return;
    }
    in_file(fmt::format("{}:{}", path, number), [&] {
      if (rows < 5) {
        (rows == 0 ? counts.transitions.start : counts.transitions.next[kCppjiebaOrder[rows - 1]]) =
            read_cppjieba_row(fields);
      } else if (rows < 9) {
        for (const std::string_view items : fields) {
          read_cppjieba_emissions(items, kCppjiebaOrder[rows - 5], counts);
        }
      }
    });
    ++rows;
  });
  if (rows != 9) {
    fail(Status::kFormat, "{} has {} lines of numbers, but cppjieba's hmm_model.utf8 has 9", path,
         rows);
  }
  return counts;
}

}  // namespace

Model import_jieba(const std::string& path) {
  std::error_code missing;
  const bool folder =
      std::filesystem::is_directory(std::u8string(path.begin(), path.end()), missing);
  ClassicCounts counts = folder ? read_finalseg(path) : read_cppjieba(path);
  // jieba's emissions do not sum to 1. One total for all the states changes no best path.
  TagScores emitted{};
  for (const auto& entry : counts.emission) {
    add_row(emitted, entry.second);
  }
  counts.state_count.fill(std::ranges::max(emitted));
  // jieba decodes each run of Han characters alone, and so does a model that lists no others.
  std::erase_if(counts.emission, [](const auto& row) { return kUnicode[row.first].kind != kHan; });
  return {counts.pack(), path};
}

}  // namespace hmmseg
