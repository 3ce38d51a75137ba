#include <boost/test/unit_test.hpp>

#include "support/tokens.hpp"

using namespace hmmseg;
using namespace hmmseg::test;

namespace {

std::string damage(std::string_view bytes) {
  return error_of([&] { Model::read(bytes, "my.model"); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(model_file)

BOOST_AUTO_TEST_CASE(the_built_in_model_is_valid_and_small) {
  const Model model = Model::builtin();
  BOOST_TEST(Model::read(model.file().bytes(), "copy").fingerprint() == model.fingerprint());
  BOOST_TEST(model.file().bytes().size() <= 16'000'000U);
}

BOOST_AUTO_TEST_CASE(a_damaged_or_newer_file_is_named) {
  std::string bytes(Model::builtin().file().bytes());
  BOOST_TEST(damage("词典") == "my.model is not an hmmseg model");
  BOOST_TEST(damage(bytes.substr(0, 5000)) == "the model my.model is damaged: it is cut short");
  bytes[5000] ^= 1;
  BOOST_TEST(damage(bytes) == "the model my.model is damaged: its checksum is wrong");
  bytes[offsetof(ModelHeader, version)] = 99;
  BOOST_TEST(damage(bytes).starts_with("the model my.model has format 99, from a newer hmmseg"));
}

BOOST_AUTO_TEST_CASE(tables_that_lead_outside_themselves_are_refused) {
  ContextTables tables = *Model::builtin().context();
  tables.trie.nodes = tables.trie.nodes.first(100);
  BOOST_TEST(damage(tables.pack().bytes()) ==
             "the model my.model is damaged: its lexicon is not well formed");
}

BOOST_AUTO_TEST_SUITE_END()
