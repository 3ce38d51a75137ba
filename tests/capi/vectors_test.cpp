// The test vectors that every binding shares.
#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include <unicode/ustring.h>

#include <fstream>
#include <string>

#include "hmmseg.h"

namespace {

using nlohmann::json;

std::u16string to_utf16(const std::string& text) {
  std::u16string wide(text.size(), 0);
  int32_t length = 0;
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(wide.data(), wide.size(), &length, text.data(), text.size(), &status);
  return wide.substr(0, length);
}

hmmseg_tokenizer* open_tokenizer(const json& vector) {
  const std::string words = vector["dictionary"];
  hmmseg_model* model = nullptr;
  hmmseg_options* options = nullptr;
  hmmseg_tokenizer* tokenizer = nullptr;
  BOOST_REQUIRE(
      !hmmseg_model_add_dictionary(nullptr, words.data(), words.size(), nullptr, &model, nullptr));
  BOOST_REQUIRE(!hmmseg_options_new(&options, nullptr));
  for (const auto& [name, value] : vector["options"].items()) {
    BOOST_REQUIRE(
        !hmmseg_options_set(options, name.c_str(), value.get<std::string>().c_str(), nullptr));
  }
  BOOST_REQUIRE(!hmmseg_tokenizer_new(model, options, &tokenizer, nullptr));
  hmmseg_options_free(options);
  hmmseg_model_release(model);
  return tokenizer;
}

template <class Encode>
void check(const json& vector, hmmseg_encoding encoding, const char* offsets, Encode encode) {
  hmmseg_tokenizer* tokenizer = open_tokenizer(vector);
  const auto text = encode(vector["text"]);
  hmmseg_result result;
  BOOST_REQUIRE(!hmmseg_tokenize(tokenizer, text.data(), text.size(), encoding, &result, nullptr));
  BOOST_REQUIRE_EQUAL(result.token_count, vector["tokens"].size());
  const auto* terms = static_cast<decltype(text.data())>(result.terms);
  for (size_t i = 0; i < result.token_count; ++i) {
    const hmmseg_token& token = result.tokens[i];
    const json& expected = vector["tokens"][i];
    BOOST_CHECK(encode(expected["term"]) ==
                std::basic_string(terms + token.term_offset, token.term_length));
    BOOST_CHECK_EQUAL(expected["type"], hmmseg_token_type_name(token.type));
    BOOST_CHECK_EQUAL(expected["position"], token.position);
    BOOST_CHECK_EQUAL(expected["position_length"], token.position_length);
    BOOST_CHECK_EQUAL(expected["stacked"], (token.flags & HMMSEG_FLAG_STACKED) != 0);
    BOOST_CHECK_EQUAL(expected[offsets], json({token.start_offset, token.end_offset}));
  }
  hmmseg_tokenizer_free(tokenizer);
}

}  // namespace

BOOST_AUTO_TEST_CASE(both_encodings_give_the_shared_tokens) {
  std::ifstream file(HMMSEG_TEST_DATA "/vectors.jsonl");
  size_t count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const json vector = json::parse(line);
    BOOST_TEST_CONTEXT(vector["name"]) {
      check(vector, HMMSEG_UTF8, "utf8", [](const std::string& text) { return text; });
      check(vector, HMMSEG_UTF16, "utf16", to_utf16);
    }
  }
  BOOST_CHECK_GT(count, 20);
}
