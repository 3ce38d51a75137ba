// What holds for every text, shown on seeded random ones.
#include <unicode/uchar.h>

#include <boost/test/unit_test.hpp>
#include <cstdlib>

#include "support/texts.hpp"
#include "support/tokens.hpp"

using namespace hmmseg;
using namespace hmmseg::test;

namespace {

// How much random text to try. An emulator gets less.
size_t rounds() {
  return std::getenv("HMMSEG_TEST_EMULATED") != nullptr ? 1 : 8;
}

// Each mode, with and without user words, and each option that changes a pass.
void for_each_setup(const std::function<void(const Model&, const Settings&)>& check) {
  const Model with_words = Model::builtin().with_dictionary(random_text_dictionary(), "words");
  for (const char* mode : {"words", "chars", "index", "query"}) {
    BOOST_TEST_CONTEXT(mode) {
      check(Model::builtin(), {{"mode", mode}});
      check(with_words, {{"mode", mode}, {"keep_punctuation", "true"}});
    }
  }
  check(with_words, {{"normalize", "false"}, {"fold_accents", "true"}});
  check(with_words, {{"mode", "index"}, {"stop_punctuation", "，。❤"}, {"stop_words", "的 a"}});
}

// Most are as short as queries or lines; some span several windows.
std::vector<std::string> texts(unsigned seed, bool valid) {
  std::mt19937 random(seed);
  std::vector<std::string> all;
  all.reserve(50 * rounds());
  for (size_t i = 0; i < 50 * rounds(); ++i) {
    all.push_back(random_text(random,
                              random() % (i % 50 == 0  ? 3000
                                          : i % 2 == 0 ? 8
                                                       : 80),
                              valid));
  }
  return all;
}

void require_same(const Items& actual, const Items& expected, std::string_view text) {
  const auto [a, e] = std::ranges::mismatch(actual, expected);
  BOOST_TEST_INFO_SCOPE("in " << text.substr(0, 300));
  if (a != actual.end() && e != expected.end()) {
    BOOST_REQUIRE_EQUAL(*a, *e);
  }
  BOOST_REQUIRE_EQUAL(actual.size(), expected.size());
}

Items units_of(Items items) {
  std::erase_if(items, [](const Item& item) { return item.stacked; });
  return items;
}

template <class Char>
Items stream(Tokenizer& tokenizer, Text<Char> text, std::mt19937& random) {
  Items all;
  const size_t most = std::array{3, 200, 20000}[random() % 3];
  for (bool last = false; !last;) {
    const Text<Char> piece = text.substr(0, random() % (most + 1));
    text.remove_prefix(piece.size());
    last = text.empty() && random() % 2 == 0;
    const Items items = items_of(tokenizer.tokenize_stream(piece, last));
    all.insert(all.end(), items.begin(), items.end());
  }
  return all;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(properties)

BOOST_AUTO_TEST_CASE(every_code_path_agrees_with_the_plain_one) {
  for_each_setup([](const Model& model, const Settings& settings) {
    Options options = options_of(settings);
    options.cpu = Cpu::kPlain;
    Tokenizer plain(model, options);
    for (const Cpu cpu : {Cpu::kSse4, Cpu::kAvx2, Cpu::kNeon}) {
      options.cpu = cpu;
      if (cpu_supported(cpu)) {
        Tokenizer tuned(model, options);
        for (const std::string& text : texts(static_cast<unsigned>(cpu), false)) {
          require_same(items_of(tuned.tokenize<char>(text)), items_of(plain.tokenize<char>(text)),
                       text);
        }
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(utf16_gives_the_same_tokens) {
  for_each_setup([](const Model& model, const Settings& settings) {
    Tokenizer tokenizer(model, options_of(settings));
    for (const std::string& text : texts(4, true)) {
      const std::u16string wide = to_utf16(text);
      std::vector<uint32_t> offsets(wide.size() + 1);
      for (uint32_t at = 0, narrow = 0; at < wide.size(); offsets[at] = narrow) {
        decode<char16_t>(wide, at);
        decode<char>(text, narrow);
      }
      Items items = items_of(tokenizer.tokenize<char16_t>(wide));
      for (Item& item : items) {
        item.start = offsets[item.start];
        item.end = offsets[item.end];
      }
      require_same(items, items_of(tokenizer.tokenize<char>(text)), text);
    }
  });
}

BOOST_AUTO_TEST_CASE(a_stream_gives_the_same_tokens_wherever_it_is_cut) {
  std::mt19937 random(5);
  for_each_setup([&](const Model& model, const Settings& settings) {
    Tokenizer tokenizer(model, options_of(settings));
    for (size_t round = 0; round < rounds(); ++round) {
      const std::string text = random_text(random, random() % 5000, false);
      const Items whole = items_of(tokenizer.tokenize<char>(text));
      require_same(stream<char>(tokenizer, text, random), whole, text);
      const std::u16string wide = to_utf16(text);
      const Items whole_wide = items_of(tokenizer.tokenize<char16_t>(wide));
      require_same(stream<char16_t>(tokenizer, wide, random), whole_wide, text);
    }
  });
}

BOOST_AUTO_TEST_CASE(a_batch_gives_the_tokens_of_each_text) {
  const std::vector<std::string> all = texts(6, false);
  std::string joined;
  std::vector<size_t> lengths;
  for (const std::string& text : all) {
    joined += text;
    lengths.push_back(text.size());
  }
  for_each_setup([&](const Model& model, const Settings& settings) {
    Tokenizer batcher(model, options_of(settings));
    Tokenizer single(model, options_of(settings));
    const Result<char> batch = batcher.tokenize_batch(joined.data(), lengths);
    for (size_t i = 0; i < all.size(); ++i) {
      Result<char> part = batch;
      part.tokens = batch.tokens.first(batch.text_starts[i + 1]).subspan(batch.text_starts[i]);
      require_same(items_of(part), items_of(single.tokenize<char>(all[i])), all[i]);
    }
  });
}

BOOST_AUTO_TEST_CASE(offsets_and_positions_never_go_back) {
  for_each_setup([](const Model& model, const Settings& settings) {
    Tokenizer tokenizer(model, options_of(settings));
    for (const std::string& text : texts(7, false)) {
      Item before{};
      for (const Item& item : items_of(tokenizer.tokenize<char>(text))) {
        if (item.start < before.start || item.position < before.position ||
            item.start >= item.end || item.end > text.size() || item.term.empty() ||
            item.term.size() > 32766) {
          BOOST_FAIL(item << " after " << before);
        }
        before = item;
      }
    }
  });
  BOOST_TEST(tokenize("").empty());
}

BOOST_AUTO_TEST_CASE(tokens_cover_every_letter_and_digit_and_point_at_their_own_text) {
  for (const char* mode : {"words", "chars"}) {
    Tokenizer tokenizer(Model::builtin(), options_of({{"mode", mode}}));
    for (const std::string& text : texts(8, false)) {
      std::vector<bool> covered(text.size());
      size_t wrong = 0;
      for (const Item& item : items_of(tokenizer.tokenize<char>(text))) {
        std::fill(covered.begin() + item.start, covered.begin() + item.end, true);
        const std::string source = text.substr(item.start, item.end - item.start);
        wrong += tokenizer.fold<char>(source).terms.find(item.term) == std::string::npos &&
                 item.term.find(' ') == std::string::npos;
      }
      for (uint32_t next = 0; next < text.size();) {
        const bool is_covered = covered[next];
        wrong += u_isalnum(decode<char>(text, next)) != 0 && !is_covered;
      }
      BOOST_TEST_REQUIRE(wrong == 0, mode << " of " << text.substr(0, 300));
    }
  }
}

BOOST_AUTO_TEST_CASE(units_depend_on_no_mode_or_dictionary) {
  const Model with_words = Model::builtin().with_dictionary(random_text_dictionary(), "words");
  Tokenizer chars(Model::builtin(), options_of({{"mode", "chars"}}));
  for (const char* mode : {"index", "query"}) {
    Tokenizer stacking(with_words, options_of({{"mode", mode}}));
    for (const std::string& text : texts(9, false)) {
      require_same(units_of(items_of(stacking.tokenize<char>(text))),
                   items_of(chars.tokenize<char>(text)), text);
    }
  }
}

// The guarantee: the text of any run of whole units gives those units again, as far apart.
BOOST_AUTO_TEST_CASE(a_run_of_units_finds_its_document) {
  std::mt19937 random(10);
  Tokenizer chars(Model::builtin(), options_of({{"mode", "chars"}}));
  for (const std::string& text : texts(10, true)) {
    const Items units = items_of(chars.tokenize<char>(text));
    for (int round = 0; round < 10 && !units.empty(); ++round) {
      const size_t first = random() % units.size();
      const uint64_t start = units[first].start;
      const uint64_t end = units[std::min(first + random() % 8, units.size() - 1)].end;
      Items expected;
      std::ranges::copy_if(units, std::back_inserter(expected),
                           [&](const Item& unit) { return unit.end > start && unit.start < end; });
      // A ligature of several words may give one to a run of letters that goes on outside it.
      if (expected.front().start < start || expected.back().end > end) {
        continue;
      }
      const std::string query = text.substr(start, end - start);
      Items found = items_of(chars.tokenize<char>(query));
      for (Item& item : found) {
        item.start += start;
        item.end += start;
        item.position += expected[0].position;
      }
      require_same(found, expected, query);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
