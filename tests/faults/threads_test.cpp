// Threads share what hmmseg.h says they may, from the first call on, and get the same answers.
#include <boost/test/unit_test.hpp>

#include <future>

#include "capi/pinyin_search.hpp"
#include "faults/scratch.hpp"
#include "faults/tokens.hpp"

namespace hmmseg::testing {
namespace {

// Runs `work` on several threads at once, and then alone.
template <class Work>
void check_in_threads(const Work& work) {
  std::vector<std::future<decltype(work())>> results(4);
  for (auto& result : results) {
    result = std::async(std::launch::async, work);
  }
  for (const auto& result : results) {
    result.wait();
  }
  const auto alone = work();
  for (auto& result : results) {
    BOOST_CHECK(result.get() == alone);
  }
}

cli::Model open_stored(const std::string& name) {
  return cli::Model::make(hmmseg_model_open, (HMMSEG_TEST_DATA "/stored/" + name).c_str());
}

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(models_are_shared) {
  std::string text;
  for (int i = 0; i < 100; ++i) {
    text += "我很喜欢看電影，Cafe\u0301 的云计算㈱3.14。";
  }
  const std::string_view words = "云计算\n喜欢 0\n";
  const cli::Model classic = open_stored("classic.hmmseg");
  for (const hmmseg_model* base : {static_cast<hmmseg_model*>(nullptr), classic.get()}) {
    const auto with_words = [&](const hmmseg_model* model) {
      return cli::Model::make(hmmseg_model_add_dictionary, model, words.data(), words.size(), "d");
    };
    const cli::Model shared = with_words(base);
    check_in_threads([&] {
      std::vector<std::vector<Kept>> all;
      for (const char* mode : kModes) {
        const auto own = make_tokenizer(hmmseg_model_retain(shared.get()), {{"mode", mode}});
        hmmseg_model_release(shared.get());
        all.push_back(tokens_of<char>(own, text, 1000));
        all.push_back(tokens_of<char16_t>(own, to_utf16(text)));
      }
      all.push_back(tokens_of<char>(make_tokenizer(with_words(shared.get()).get(), {}), text));
      return all;
    });
  }
}

BOOST_AUTO_TEST_CASE(options_are_shared) {
  const auto options = cli::Options::make(hmmseg_options_new);
  call(hmmseg_options_set, options.get(), "stop_words", "的 很");
  check_in_threads([&] {
    const auto own = cli::Tokenizer::make(hmmseg_tokenizer_new, nullptr, options.get());
    return tokens_of<char>(own, "很好的电影");
  });
}

BOOST_AUTO_TEST_CASE(pinyin_tables_are_shared) {
  check_in_threads([] {
    PinyinSearch search;
    return search.expand(search.parse("beijingdaxue").at(0).pattern);
  });
}

BOOST_AUTO_TEST_CASE(a_general_hmm_is_shared) {
  const auto hmm = Handle<hmmseg_hmm, hmmseg_hmm_free>::make(hmmseg_hmm_open,
                                                             HMMSEG_TEST_DATA "/stored/hmm.json");
  check_in_threads([&] {
    std::vector<int32_t> states(1000);
    std::vector<int32_t> symbols(states.size());
    std::vector<double> table(2 * states.size());
    double score = 0;
    call(hmmseg_hmm_sample, hmm.get(), 1, states.size(), states.data(), symbols.data());
    call(hmmseg_hmm_viterbi, hmm.get(), symbols.data(), symbols.size(), states.data(), &score);
    call(hmmseg_hmm_posterior, hmm.get(), symbols.data(), symbols.size(), table.data(), &score);
    return std::pair(states, table);
  });
}

BOOST_FIXTURE_TEST_CASE(a_file_is_whole_while_threads_train_and_replace_it, Scratch) {
  const cli::Model from = open_stored("context.hmmseg");
  const std::string file = path("model");
  const std::string_view sentence = "他 喜欢 音乐";
  check_in_threads([&] {
    const auto trainer = Handle<hmmseg_trainer, hmmseg_trainer_free>::make(
        hmmseg_trainer_new, "perceptron", from.get());
    call(hmmseg_trainer_add_sentence, trainer.get(), sentence.data(), sentence.size());
    const auto model = cli::Model::make(hmmseg_trainer_run, trainer.get(), nullptr, nullptr);
    call(hmmseg_model_save, model.get(), file.c_str());
    return hmmseg_model_fingerprint(cli::Model::make(hmmseg_model_open, file.c_str()).get());
  });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::testing
