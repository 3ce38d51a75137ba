#include "settings.hpp"

#include <algorithm>

#include "failure.hpp"
#include "hmmseg.h"

namespace hmmseg::sqlite {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::string_view kPinyinInitials = "pinyin_initials";

std::vector<std::string_view> setting_names() {
  std::vector<std::string_view> names(kFileKinds.begin(), kFileKinds.end());
  names.push_back(kPinyinInitials);
  for (size_t index = 0; hmmseg_options_name(index) != nullptr; ++index) {
    names.emplace_back(hmmseg_options_name(index));
  }
  return names;
}

// Takes a literal, in which two quotes stand for one, off the front of `text`.
std::string take_literal(std::string_view& text) {
  std::string word;
  while (true) {
    const size_t end = text.find('\'', 1);
    if (end == std::string_view::npos) {
      throw Failure("a quote in the options is not closed");
    }
    word += text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    if (!text.starts_with('\'')) {
      return word;
    }
    word += '\'';
  }
}

bool parse_boolean(const std::string& name, const std::string& value) {
  if (value == "true" || value == "on" || value == "yes" || value == "1") {
    return true;
  }
  if (value == "false" || value == "off" || value == "no" || value == "0") {
    return false;
  }
  throw Failure("the option '" + name + "' is true or false, not '" + value + "'");
}

}  // namespace

std::vector<std::string> split_words(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) {
    throw Failure("the options hold a NUL character");
  }
  std::vector<std::string> words;
  for (size_t start = 0; (start = text.find_first_not_of(kSpaces)) != std::string_view::npos;) {
    text.remove_prefix(start);
    if (text.starts_with('\'')) {
      words.push_back(take_literal(text));
    } else {
      words.emplace_back(text.substr(0, text.find_first_of(kSpaces)));
      text.remove_prefix(words.back().size());
    }
  }
  return words;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& byte : result) {
    if (byte >= 'A' && byte <= 'Z') {
      byte = static_cast<char>(byte - 'A' + 'a');
    }
  }
  return result;
}

bool is_file_kind(std::string_view name) {
  return std::ranges::count(kFileKinds, name) > 0;
}

bool is_setting(std::string_view name) {
  return std::ranges::count(setting_names(), name) > 0;
}

Settings parse_settings(std::span<const std::string> words, std::string_view mode) {
  Settings settings;
  settings.mode = mode;
  for (size_t index = 0; index < words.size(); index += 2) {
    const std::string name = lower_case(words[index]);
    if (!is_setting(name)) {
      std::string message = "unknown option '" + words[index] + "'; the options are:";
      for (const std::string_view known : setting_names()) {
        message.append(" ").append(known);
      }
      throw Failure(message);
    }
    if (index + 1 == words.size()) {
      throw Failure("the option '" + name + "' needs a value");
    }
    const std::string& value = words[index + 1];
    if (name == "mode") {
      settings.mode = lower_case(value);
    } else if (name == kPinyinInitials) {
      settings.pinyin_initials = parse_boolean(name, lower_case(value));
    } else if (name == kModel) {
      std::erase_if(settings.files, [](const Setting& file) { return file.name == kModel; });
      settings.files.insert(settings.files.begin(), {name, value});
    } else {
      (is_file_kind(name) ? settings.files : settings.options).push_back({name, value});
    }
  }
  return settings;
}

}  // namespace hmmseg::sqlite
