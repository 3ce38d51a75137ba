// The options of a tokenizer, as a table's schema or an SQL argument gives them.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hmmseg::sqlite {

inline constexpr std::string_view kModel = "model";
inline constexpr std::string_view kDictionary = "dict";
inline constexpr std::string_view kStopList = "stop_list";
inline constexpr std::array kFileKinds = {kModel, kDictionary, kStopList};

struct Setting {
  std::string name;  // in lower case
  std::string value;

  bool operator==(const Setting&) const = default;
};

struct Settings {
  std::string mode;
  bool pinyin_initials = false;
  std::vector<Setting> options;  // those of the C ABI
  std::vector<Setting> files;    // the kind and name of each stored file, with the model first

  bool operator==(const Settings&) const = default;
};

// Splits at white space. As in a tokenize= directive, a word may stand in single quotes.
std::vector<std::string> split_words(std::string_view text);

std::string lower_case(std::string_view text);

bool is_file_kind(std::string_view name);
bool is_setting(std::string_view name);

// `words` are names and values in turn. `mode` is the one to use if they name none.
Settings parse_settings(std::span<const std::string> words, std::string_view mode);

}  // namespace hmmseg::sqlite
