#include <boost/test/unit_test.hpp>
#include <string>

#include "hmmseg.h"

struct WithTokenizer {
  WithTokenizer() {
    BOOST_REQUIRE(hmmseg_tokenizer_new(nullptr, nullptr, &tokenizer, &error) == 0);
  }
  ~WithTokenizer() { hmmseg_tokenizer_free(tokenizer); }

  std::string term(size_t i) const {
    return {static_cast<const char*>(result.terms) + result.tokens[i].term_offset,
            result.tokens[i].term_length};
  }

  hmmseg_tokenizer* tokenizer = nullptr;
  hmmseg_result result{};
  hmmseg_error error{};
};

BOOST_FIXTURE_TEST_SUITE(tokenizer_abi, WithTokenizer)

BOOST_AUTO_TEST_CASE(tokens_have_elasticsearchs_fields) {
  const std::string text = "音乐，ABC";
  BOOST_REQUIRE(
      hmmseg_tokenize(tokenizer, text.data(), text.size(), HMMSEG_UTF8, &result, &error) == 0);
  BOOST_REQUIRE(result.token_count == 2);
  const hmmseg_token& token = result.tokens[1];
  BOOST_TEST(term(1) == "abc");
  BOOST_TEST(token.start_offset == 9U);
  BOOST_TEST(token.end_offset == 12U);
  BOOST_TEST(token.position == 2U);
  BOOST_TEST(token.position_length == 1U);
  BOOST_TEST(hmmseg_token_type_name(token.type) == "<ALPHANUM>");
  BOOST_TEST(!hmmseg_token_type_name(-1));
}

BOOST_AUTO_TEST_CASE(empty_input_needs_no_pointer) {
  BOOST_TEST(hmmseg_tokenize(tokenizer, nullptr, 0, HMMSEG_UTF16, &result, &error) == 0);
  BOOST_TEST(hmmseg_tokenize_stream(tokenizer, nullptr, 0, HMMSEG_UTF8, 1, &result, &error) == 0);
  BOOST_TEST(hmmseg_tokenize_batch(tokenizer, nullptr, nullptr, 0, HMMSEG_UTF8, &result, &error) ==
             0);
  BOOST_TEST(result.token_count == 0U);
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_errors_and_leave_the_tokenizer_usable) {
  BOOST_TEST(hmmseg_tokenize(tokenizer, nullptr, 1, HMMSEG_UTF8, &result, &error) ==
             HMMSEG_ERROR_ARGUMENT);
  BOOST_TEST(error.message == "text is NULL");
  BOOST_TEST(hmmseg_tokenize(tokenizer, "a", 1, 7, &result, nullptr) == HMMSEG_ERROR_ARGUMENT);
  BOOST_TEST(hmmseg_tokenize(nullptr, "a", 1, HMMSEG_UTF8, &result, &error) ==
             HMMSEG_ERROR_ARGUMENT);
  BOOST_TEST(hmmseg_tokenize(tokenizer, "a", HMMSEG_MAX_TEXT_LENGTH + 1, HMMSEG_UTF8, &result,
                             &error) == HMMSEG_ERROR_LIMIT);
  BOOST_TEST(hmmseg_tokenize(tokenizer, "a", 1, HMMSEG_UTF8, &result, &error) == 0);
  BOOST_TEST(term(0) == "a");
}

BOOST_AUTO_TEST_CASE(a_stream_ends_at_a_failure_or_a_reset) {
  BOOST_TEST(hmmseg_tokenize_stream(tokenizer, "a", 1, HMMSEG_UTF8, 0, &result, &error) == 0);
  BOOST_TEST(hmmseg_tokenize_stream(tokenizer, u"b", 1, HMMSEG_UTF16, 0, &result, &error) ==
             HMMSEG_ERROR_ARGUMENT);
  BOOST_TEST(hmmseg_tokenize_stream(tokenizer, "c", 1, HMMSEG_UTF8, 0, &result, &error) == 0);
  hmmseg_tokenizer_reset(tokenizer);
  BOOST_TEST(hmmseg_tokenize_stream(tokenizer, "d", 1, HMMSEG_UTF8, 0, &result, &error) == 0);
  BOOST_TEST(hmmseg_tokenize_stream(tokenizer, "e", 1, HMMSEG_UTF8, 1, &result, &error) == 0);
  BOOST_TEST(term(0) == "de");
}

BOOST_AUTO_TEST_CASE(a_tokenizer_outlives_its_model_and_options) {
  const std::string words = "音乐，ABC";
  hmmseg_model* model = nullptr;
  hmmseg_options* options = nullptr;
  BOOST_REQUIRE(hmmseg_model_add_dictionary(nullptr, words.data(), words.size(), nullptr, &model,
                                            &error) == 0);
  BOOST_REQUIRE(hmmseg_options_new(&options, &error) == 0);
  hmmseg_tokenizer_free(tokenizer);
  BOOST_REQUIRE(hmmseg_tokenizer_new(model, options, &tokenizer, &error) == 0);
  hmmseg_model_release(model);
  hmmseg_options_free(options);
  BOOST_TEST(hmmseg_tokenize(tokenizer, words.data(), words.size(), HMMSEG_UTF8, &result, &error) ==
             0);
  BOOST_TEST(term(0) == "音乐,abc");
}

BOOST_AUTO_TEST_CASE(a_missing_file_is_named) {
  hmmseg_model* model = nullptr;
  BOOST_TEST(hmmseg_model_open("no/such.model", &model, &error) == HMMSEG_ERROR_IO);
  BOOST_TEST(std::string(error.message).find("no/such.model") != std::string::npos);
  BOOST_TEST(!model);
}

BOOST_AUTO_TEST_SUITE_END()
