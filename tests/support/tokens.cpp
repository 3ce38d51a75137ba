#include "support/tokens.hpp"

#include "support/texts.hpp"

namespace hmmseg::test {
namespace {

template <class Char, class ToUtf8>
Items convert(const Result<Char>& result, const ToUtf8& to_string) {
  Items items;
  items.reserve(result.tokens.size());
  for (const Token& token : result.tokens) {
    items.push_back({to_string(result.term(token)), result.offset_base + token.start_offset,
                     result.offset_base + token.end_offset, result.position_base + token.position,
                     token.position_length, token.type, token.flags == Token::kStacked});
  }
  return items;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Item& item) {
  return out << fmt::format("{} [{},{}) at {}+{} type {}{}", item.term, item.start, item.end,
                            item.position, item.length, item.type, item.stacked ? " stacked" : "");
}

Options options_of(const Settings& settings) {
  Options options;
  for (const auto& [name, value] : settings) {
    options.set(name, value);
  }
  return options;
}

Items items_of(const Result<char>& result) {
  return convert(result, [](std::string_view term) { return std::string(term); });
}

Items items_of(const Result<char16_t>& result) {
  return convert(result, to_utf8);
}

Items tokenize(std::string_view text, const Settings& settings, std::string_view words) {
  Tokenizer tokenizer(Model::builtin().with_dictionary(words, "words"), options_of(settings));
  return items_of(tokenizer.tokenize(text));
}

std::string terms(std::string_view text, const Settings& settings, std::string_view words) {
  std::string all;
  for (const Item& item : tokenize(text, settings, words)) {
    all += (all.empty() ? "" : "/") + item.term;
  }
  return all;
}

std::string error_of(const std::function<void()>& run) {
  try {
    run();
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace hmmseg::test
