// Every code point gives valid tokens, the terms that stored indexes hold, and ICU's folding.
#include <boost/test/unit_test.hpp>

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <sstream>

#include "faults/tokens.hpp"
#include "text/encoding.hpp"

namespace hmmseg::testing {
namespace {

// Each code point in turn, surrogates too, between the same two texts.
template <class Char>
struct Batch {
  Batch(char32_t first, char32_t end, std::u32string_view before, std::u32string_view after) {
    const auto left = encoded<Char>(before);
    const auto right = encoded<Char>(after);
    for (char32_t code = first; code < end; ++code) {
      Char units[4];
      const size_t size = encode(code, units);
      texts.append(left).append(units, size).append(right);
      lengths.push_back(left.size() + size + right.size());
    }
  }

  // Checks the tokens of each text, and calls `take(index, result, tokens)`.
  template <class Take>
  void run(const cli::Tokenizer& tokenizer, const Take& take) const {
    hmmseg_result result;
    call(hmmseg_tokenize_batch, tokenizer.get(), texts.data(), lengths.data(), lengths.size(),
         kEncoding<Char>, &result);
    for (size_t i = 0, offset = 0; i < lengths.size(); offset += lengths[i++]) {
      const std::span tokens(result.tokens + result.text_starts[i],
                             result.tokens + result.text_starts[i + 1]);
      check_tokens(result, tokens, Text<Char>(&texts[offset], lengths[i]));
      take(i, result, tokens);
    }
  }

  std::basic_string<Char> texts;
  std::vector<size_t> lengths;
};

constexpr char32_t kPlane = 0x10000;
constexpr char32_t kCodePoints = 0x110000;

// Returns how many cases passed.
template <class Char>
size_t check_every_code_point() {
  size_t passed = 0;
  for (char32_t first = 0; first < kCodePoints; first += kPlane) {
    const Batch<Char> alone(first, first + kPlane, U"", U"");
    const Batch<Char> between(first, first + kPlane, U"中", U"国");
    for (const char* mode : kModes) {
      const auto tokenizer = make_tokenizer(nullptr, {{"mode", mode}});
      alone.run(tokenizer, [&](size_t i, const hmmseg_result& /*result*/, auto tokens) {
        const auto code = static_cast<UChar32>(first + i);
        require(!tokens.empty() || !u_isalnum(code) ||
                    u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT),
                "a letter or a digit that can be seen is a token");
      });
      between.run(tokenizer, [&](size_t i, const hmmseg_result& /*result*/, auto tokens) {
        require(!tokens.empty() && tokens.front().start_offset == 0 &&
                    tokens.back().end_offset == between.lengths[i],
                "the neighbours keep their tokens");
        ++passed;
      });
    }
  }
  return passed;
}

uint64_t digest(const Settings& settings, std::u32string_view before, std::u32string_view after) {
  const auto tokenizer = make_tokenizer(nullptr, settings);
  uint64_t hash = 0;
  for (char32_t first = 0; first < kCodePoints; first += kPlane) {
    std::string all;
    const auto add = [&](size_t /*index*/, const hmmseg_result& result, auto tokens) {
      for (const hmmseg_token& token : tokens) {
        all.append(static_cast<const char*>(result.terms) + token.term_offset, token.term_length);
        all += {'\0', static_cast<char>(token.position)};
      }
      all += '\n';
    };
    Batch<char>(first, first + kPlane, before, after).run(tokenizer, add);
    hash = XXH3_64bits_withSeed(all.data(), all.size(), hash);
  }
  return hash;
}

std::u16string icu_fold(const std::u16string& text) {
  UErrorCode status = U_ZERO_ERROR;
  std::u16string out(20 * text.size(), 0);
  const UNormalizer2* normalizer = unorm2_getNFKCCasefoldInstance(&status);
  out.resize(
      unorm2_normalize(normalizer, text.data(), text.size(), out.data(), out.size(), &status));
  require(U_SUCCESS(status), "ICU normalises");
  return out;
}

// Whether Unicode 15.0, to which folding is pinned, has it.
bool is_pinned(char32_t code) {
  UVersionInfo age;
  u_charAge(static_cast<UChar32>(code), age);
  return age[0] != 0 && 10 * age[0] + age[1] <= 150;
}

// The five columns of each line.
std::vector<std::u16string> normalization_cases() {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> pipe(
      // NOLINTNEXTLINE(bugprone-command-processor): the command is fixed
      popen("bzcat /usr/share/unicode/NormalizationTest.txt.bz2", "r"), pclose);
  std::vector<std::u16string> cases;
  for (std::array<char, 4096> line; std::fgets(line.data(), line.size(), pipe.get()) != nullptr;) {
    std::istringstream columns(line.data());
    std::string column;
    for (int k = 0; k < 5 && std::isxdigit(line[0]) && std::getline(columns, column, ';'); ++k) {
      std::u32string codes;
      std::istringstream numbers(column);
      for (uint32_t code = 0; numbers >> std::hex >> code;) {
        codes += static_cast<char32_t>(code);
      }
      if (std::all_of(codes.begin(), codes.end(), is_pinned)) {
        cases.push_back(encoded<char16_t>(codes));
      }
    }
  }
  return cases;
}

BOOST_AUTO_TEST_SUITE(unicode)

BOOST_AUTO_TEST_CASE(every_code_point_gives_valid_tokens) {
  BOOST_TEST(check_every_code_point<char>() == kCodePoints * std::size(kModes));
  BOOST_TEST(check_every_code_point<char16_t>() == kCodePoints * std::size(kModes));
}

// FTS5 tokenises a row again to delete it, so other terms would corrupt indexes that exist.
BOOST_AUTO_TEST_CASE(chars_terms_never_change) {
  const Settings chars = {{"mode", "chars"}};
  const Settings unfolded = {{"mode", "chars"},
                             {"normalize", "false"},
                             {"fold_accents", "false"},
                             {"fold_traditional", "false"}};
  BOOST_TEST(digest(chars, U"", U"") == 15886203168610275682U);
  BOOST_TEST(digest(chars, U"中", U"国") == 8431857553353638708U);
  BOOST_TEST(digest(chars, U"a", U"1") == 13546394852106919436U);
  BOOST_TEST(digest(unfolded, U"", U"") == 17340318590072371657U);
}

BOOST_AUTO_TEST_CASE(normalisation_agrees_with_icu) {
  const auto tokenizer = make_tokenizer(nullptr, {{"keep_punctuation", "true"}});
  const std::vector<std::u16string> cases = normalization_cases();
  BOOST_TEST(cases.size() > 90'000U);
  for (const std::u16string& text : cases) {
    const std::string narrow = to_utf8(text);
    std::string expected = to_utf8(icu_fold(text));
    BOOST_TEST(to_utf8(folded<char16_t>(tokenizer, text)) == expected);
    BOOST_TEST(folded<char>(tokenizer, narrow) == expected);
    std::string terms;
    for (const Kept& token : tokens_of<char>(tokenizer, narrow)) {
      terms += token.term;
    }
    // White space is no token.
    std::erase(terms, ' ');
    std::erase(expected, ' ');
    BOOST_TEST(terms == expected);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::testing
