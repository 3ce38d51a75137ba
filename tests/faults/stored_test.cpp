// Model files of release 0.1.0 must keep opening, and cutting as they did. Never remake them.
#include <boost/test/unit_test.hpp>

#include <cmath>

#include "faults/tokens.hpp"

namespace hmmseg::testing {
namespace {

void check_stored(const std::string& name, uint64_t fingerprint, const std::string& words) {
  const auto model =
      cli::Model::make(hmmseg_model_open, (HMMSEG_TEST_DATA "/stored/" + name).c_str());
  BOOST_TEST(hmmseg_model_fingerprint(model.get()) == fingerprint);
  for (const char* cpu : {"auto", "plain"}) {
    std::string found;
    const auto tokenizer = make_tokenizer(model.get(), {{"cpu", cpu}});
    for (const Kept& token : tokens_of<char>(tokenizer, "我很喜欢看电影，這部喜剧片好看。")) {
      found += token.term + '/';
    }
    BOOST_TEST(found == words);
  }
}

BOOST_AUTO_TEST_SUITE(stored)

BOOST_AUTO_TEST_CASE(context_model) {
  check_stored("context.hmmseg", 0xd1f2944f9ba1ab27, "我/很/喜欢/看/电影/這部/喜剧/片/好看/");
}

BOOST_AUTO_TEST_CASE(classic_model) {
  for (const char* name : {"classic.hmmseg", "classic.json"}) {
    check_stored(name, 0x297e4a0462483809, "我/很/喜欢/看/电影/這部/喜剧片/好看/");
  }
}

BOOST_AUTO_TEST_CASE(general_hmm) {
  const auto hmm = Handle<hmmseg_hmm, hmmseg_hmm_free>::make(hmmseg_hmm_open,
                                                             HMMSEG_TEST_DATA "/stored/hmm.json");
  const int32_t seen[] = {1, 0, 1, 0};
  double log_likelihood = 0;
  call(hmmseg_hmm_forward, hmm.get(), seen, 4, nullptr, &log_likelihood);
  BOOST_CHECK_CLOSE(std::exp(log_likelihood), 0.0467672, 1e-9);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::testing
