// Each allocation of each call fails in turn. The call must report it, leak nothing and change
// nothing: made again on the same handles, it leads to the same end as a run without a failure.
#include <boost/test/unit_test.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <functional>
#include <optional>

#include "faults/scarce_memory.hpp"
#include "faults/scratch.hpp"
#include "faults/tokens.hpp"

namespace hmmseg::testing {
namespace {

using Trainer = Handle<hmmseg_trainer, hmmseg_trainer_free>;
using Pinyin = Handle<hmmseg_pinyin, hmmseg_pinyin_free>;
using Hmm = Handle<hmmseg_hmm, hmmseg_hmm_free>;

constexpr std::string_view kText = "我很喜欢看電影，Cafe\u0301 的云计算㈱3.14。";
constexpr std::string_view kCorpus = "我 喜欢 看 电影 。\n他 也 喜欢 iPhone\n";
constexpr std::string_view kWords = "云计算 ３ n\n喜欢 0\ncafé au lait\n";

// One run of a script, in which the calls share one count of allocations.
class Run {
 public:
  Run(size_t first, bool lasting) : left_(first), lasting_(lasting) {}

  bool failed() const { return failed_; }
  size_t outcome() const { return outcome_; }

  // Like `call`, and once more if memory ran out.
  template <class Function, class... Args>
  void operator()(Function function, Args... args) {
    if (!attempt(function, args...)) {
      call(function, args...);
    }
  }

  template <class Made, class Function, class... Args>
  Made make(Function function, Args... args) {
    const auto twice = [&](auto** made, hmmseg_error* error) {
      if (attempt(function, args..., made)) {
        return hmmseg_status{HMMSEG_OK};
      }
      require(*made == nullptr, "a handle that was not made is NULL");
      return function(args..., made, error);
    };
    return Made::make(twice);
  }

  // Makes the call once, and tells whether it worked.
  template <class Function, class... Args>
  bool attempt(Function function, Args... args) {
    hmmseg_error error;
    std::optional<ScarceMemory> scarce(std::in_place, failed_ ? SIZE_MAX : left_, lasting_);
    const hmmseg_status status = function(args..., &error);
    const bool failed = scarce->failed();
    left_ -= scarce->asked();
    scarce.reset();
    failed_ |= failed;
    // A stable sort does without the memory that it asks for.
    require(status == HMMSEG_OK || (failed && status == HMMSEG_ERROR_MEMORY), error.message);
    return status == HMMSEG_OK;
  }

  // These add to the outcome.
  void note(std::string_view bytes) {
    outcome_ = 31 * outcome_ + std::hash<std::string_view>()(bytes);
  }
  void note(const cli::String& text) { note(text.get()); }
  void note(const cli::Model& model) {
    note(std::to_string(hmmseg_model_fingerprint(model.get())));
  }
  void note(const Hmm& hmm) { note(make<cli::String>(hmmseg_hmm_json, hmm.get())); }
  void note(const hmmseg_result& result, size_t width = 1) {
    for (const hmmseg_token& token : std::span(result.tokens, result.token_count)) {
      note({static_cast<const char*>(result.terms) + width * token.term_offset,
            width * token.term_length});
    }
  }

 private:
  size_t left_;
  const bool lasting_;
  bool failed_ = false;
  size_t outcome_ = 0;
};

void fail_each_allocation(const std::function<void(Run&)>& script) {
  Run plain(SIZE_MAX, false);
  script(plain);
  for (const bool lasting : {false, true}) {
    std::vector<size_t> outcomes;
    for (bool failed = true; failed;) {
      Run run(outcomes.size(), lasting);
      const ptrdiff_t before = live_blocks();
      script(run);
      const ptrdiff_t leaked = live_blocks() - before;
      BOOST_REQUIRE_MESSAGE(leaked == 0, "allocation " << outcomes.size() << " leaks " << leaked);
      outcomes.push_back(run.outcome());
      failed = run.failed();
    }
    BOOST_TEST_MESSAGE(outcomes.size() - 1 << " allocations");
    BOOST_TEST(outcomes.size() > 1U);
    BOOST_TEST(outcomes == std::vector(outcomes.size(), plain.outcome()),
               boost::test_tools::per_element());
  }
}

std::string stored(const std::string& name) {
  return HMMSEG_TEST_DATA "/stored/" + name;
}

void tokenize_every_way(Run& run, hmmseg_tokenizer* tokenizer, std::string_view text) {
  hmmseg_result result;
  run(hmmseg_fold, tokenizer, text.data(), text.size(), HMMSEG_UTF8, &result);
  run.note({static_cast<const char*>(result.terms), result.terms_length});
  run(hmmseg_tokenize, tokenizer, kText.data(), kText.size(), HMMSEG_UTF8, &result);
  run.note(result);
  const std::u16string wide = to_utf16(text);
  const size_t lengths[] = {3, wide.size() - 3};
  run(hmmseg_tokenize_batch, tokenizer, wide.data(), lengths, 2, HMMSEG_UTF16, &result);
  run.note(result, 2);
  // A failure ends a stream, so it starts again.
  const auto piece = [&](int last) {
    return run.attempt(hmmseg_tokenize_stream, tokenizer, text.data(), text.size(), HMMSEG_UTF8,
                       last, &result);
  };
  while (!std::ranges::all_of(std::array{0, 0, 1}, piece)) {
  }
  run.note(result);
  run.note(std::to_string(hmmseg_tokenizer_fingerprint(tokenizer)));
}

BOOST_FIXTURE_TEST_SUITE(allocation, Scratch)

// ICU would remember a failure of its first use for good. Each run needs a process in which
// nothing has been used yet, so this test comes first.
BOOST_AUTO_TEST_CASE(first_use) {
  enum { kNoFailure, kBroken, kRecovered };
  int status = kRecovered;
  for (size_t first = 0; status == kRecovered; ++first) {
    if (fork() == 0) {
      try {
        Run run(first, false);
        const auto made = run.make<Pinyin>(hmmseg_pinyin_new, nullptr, nullptr);
        hmmseg_result result;
        run(hmmseg_pinyin_tokenize, made.get(), "e\u0301 ni", 6, HMMSEG_UTF8, &result);
        _exit(run.failed() ? kRecovered : kNoFailure);
      } catch (...) {
        _exit(kBroken);
      }
    }
    wait(&status);
    status = WIFEXITED(status) ? WEXITSTATUS(status) : kBroken;
  }
  BOOST_TEST(status == kNoFailure);
}

BOOST_AUTO_TEST_CASE(tokenizers) {
  std::string text;
  while (text.size() < 4000) {
    text += kText;
  }
  const std::string words = write("words", kWords);
  const std::string stops = write("stops", "的\n很\n");
  for (const char* mode : {"words", "index"}) {
    fail_each_allocation([&](Run& run) {
      const auto base = run.make<cli::Model>(hmmseg_model_default);
      const auto more =
          run.make<cli::Model>(hmmseg_model_add_dictionary_file, base.get(), words.c_str());
      const auto model = run.make<cli::Model>(hmmseg_model_add_dictionary, more.get(), "AI", 2, "");
      const auto options = run.make<cli::Options>(hmmseg_options_new);
      run(hmmseg_options_set, options.get(), "mode", mode);
      run(hmmseg_options_set, options.get(), "stop_words", "我 看");
      run(hmmseg_options_set, options.get(), "remove_stop_punctuation", "，_");
      run(hmmseg_options_add_stop_words_file, options.get(), stops.c_str());
      const auto made = run.make<cli::Tokenizer>(hmmseg_tokenizer_new, model.get(), options.get());
      tokenize_every_way(run, made.get(), text);
    });
  }
}

BOOST_AUTO_TEST_CASE(model_files) {
  for (const char* name : {"context.hmmseg", "classic.hmmseg", "classic.json"}) {
    fail_each_allocation([&](Run& run) {
      const auto model = run.make<cli::Model>(hmmseg_model_open, stored(name).c_str());
      run(hmmseg_model_save, model.get(), write(name, "old").c_str());
      run.note(cli::Model::make(hmmseg_model_open, path(name).c_str()));
      run.note(std::to_string(file_count()));
      hmmseg_score score;
      run(hmmseg_evaluate, model.get(), kCorpus.data(), kCorpus.size(), "gold", &score);
      run.note(std::to_string(score.correct_words));
    });
  }
}

BOOST_AUTO_TEST_CASE(imports) {
  const std::string first = "-1 -3e100 -3e100 -1\n";
  const std::string inner = "-3e100 -1 -1 -3e100\n";
  write("hmm_model.utf8", first + inner + first + inner + first + "我:-1\n你:-1\n他:-1\n她:-1\n");
  write("prob_start.py", "P={'B': -1, 'S': -1}");
  write("prob_trans.py", "P={'B': {'E': -1}}");
  write("prob_emit.py", "P={'B': {u'\\u4e00': -1}}");
  for (const char* name : {"hmm_model.utf8", "."}) {
    fail_each_allocation(
        [&](Run& run) { run.note(run.make<cli::Model>(hmmseg_model_import, path(name).c_str())); });
  }
}

BOOST_AUTO_TEST_CASE(explanations) {
  for (const char* format : {"table", "json", "svg"}) {
    fail_each_allocation([&](Run& run) {
      run.note(run.make<cli::String>(hmmseg_explain, nullptr, "电影院", 9, format));
    });
  }
  const auto model = cli::Model::make(hmmseg_model_open, stored("context.hmmseg").c_str());
  fail_each_allocation(
      [&](Run& run) { run.note(run.make<cli::String>(hmmseg_model_info, model.get(), "table")); });
}

BOOST_AUTO_TEST_CASE(trainers) {
  const std::string corpus = write("corpus", kCorpus);
  for (const std::string algorithm : {"perceptron", "counts", "baum-welch"}) {
    const bool context = algorithm == "perceptron";
    const auto from = cli::Model::make(hmmseg_model_open,
                                       stored(context ? "context.hmmseg" : "classic.json").c_str());
    fail_each_allocation([&](Run& run) {
      const auto trainer = run.make<Trainer>(hmmseg_trainer_new, algorithm.c_str(), from.get());
      run(hmmseg_trainer_set, trainer.get(), context ? "epochs" : "smoothing", "1");
      if (context) {
        run(hmmseg_trainer_add, trainer.get(), HMMSEG_INPUT_DICTIONARY, kWords.data(),
            kWords.size(), "words");
      }
      run(hmmseg_trainer_add_file, trainer.get(), HMMSEG_INPUT_CORPUS, corpus.c_str());
      run(hmmseg_trainer_add_file, trainer.get(), HMMSEG_INPUT_DEV, corpus.c_str());
      run(hmmseg_trainer_add_sentence, trainer.get(), "猫 叫", 7);
      run.note(run.make<cli::Model>(hmmseg_trainer_run, trainer.get(), nullptr, nullptr));
    });
  }
}

BOOST_AUTO_TEST_CASE(pinyin) {
  const std::string_view query = "北京 daxue xian";
  fail_each_allocation([&](Run& run) {
    const auto made = run.make<Pinyin>(hmmseg_pinyin_new, nullptr, nullptr);
    const hmmseg_pinyin_phrase* phrases = nullptr;
    size_t count = 0;
    run(hmmseg_pinyin_parse, made.get(), query.data(), query.size(), 0, &phrases, &count);
    const std::string pattern = phrases[count - 1].pattern;
    hmmseg_result result;
    run(hmmseg_pinyin_expand, made.get(), pattern.data(), pattern.size(), 0, &result);
    run.note(result);
    run(hmmseg_pinyin_tokenize, made.get(), query.data(), query.size(), HMMSEG_UTF8, &result);
    run.note(result);
    run(hmmseg_pinyin_set_limits, made.get(), 2048, 8192);
    const char* terms = nullptr;
    run(hmmseg_pinyin_initials, made.get(), "行", 3, &terms, &count);
    run.note({terms, 2 * count});
  });
}

BOOST_AUTO_TEST_CASE(general_hmms) {
  const std::string labelled = write("labelled", "a/X b/Y a/Y\nc/X a/Z\n");
  fail_each_allocation([&](Run& run) {
    const auto hmm = run.make<Hmm>(hmmseg_hmm_open, stored("hmm.json").c_str());
    run(hmmseg_hmm_save, hmm.get(), path("saved").c_str());
    run.note(run.make<Hmm>(hmmseg_hmm_new, hmmseg_hmm_get(hmm.get())));
    int32_t states[4];
    int32_t symbols[4];
    double table[8];
    double score = 0;
    run(hmmseg_hmm_sample, hmm.get(), 1, 4, states, symbols);
    for (const auto pass : {hmmseg_hmm_forward, hmmseg_hmm_backward, hmmseg_hmm_posterior}) {
      run(pass, hmm.get(), symbols, 4, table, &score);
      run.note(std::to_string(table[0] + score));
    }
    run(hmmseg_hmm_viterbi, hmm.get(), symbols, 4, states, &score);
    run(hmmseg_hmm_score_chain, hmm.get(), states, 4, &score);
    run.note(std::to_string(score));
  });
  fail_each_allocation([&](Run& run) {
    const auto reader = run.make<Handle<hmmseg_hmm_reader, hmmseg_hmm_reader_free>>(
        hmmseg_hmm_reader_new, nullptr, HMMSEG_HMM_LABELLED, 0);
    const char* const items[] = {"d/W", "a/X"};
    run(hmmseg_hmm_reader_add, reader.get(), items, 2);
    run(hmmseg_hmm_reader_add_file, reader.get(), labelled.c_str());
    hmmseg_hmm_sequences seen;
    hmmseg_hmm_parameters shape;
    run(hmmseg_hmm_reader_get, reader.get(), &seen, &shape);
    run.note(run.make<Hmm>(hmmseg_hmm_fit_supervised, &shape, &seen, 1));
    run.note(run.make<Hmm>(hmmseg_hmm_fit_chain, &shape, &seen, 1));
    const auto guess = run.make<Hmm>(hmmseg_hmm_random, &shape, 1);
    run.note(run.make<Hmm>(hmmseg_hmm_fit, guess.get(), &seen, 2, 0, 0, nullptr, nullptr));
  });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::testing
