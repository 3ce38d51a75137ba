// Times the C ABI on one thread beside jieba-rs and ICU's BreakIterator, a line a call.
//
//   bench_core [--dict FILE] TEXT...
#include <fmt/format.h>
#include <unicode/brkiter.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <functional>
#include <random>

#include "open_model.hpp"

extern "C" size_t jieba_cut(const char* text, size_t length, bool for_search);

namespace {

using namespace hmmseg::cli;
using Run = std::function<void()>;

constexpr int kRounds = 5;
constexpr size_t kQueries = 50000;

// The least processor time that each run takes. They take turns, so that all meet the same noise.
std::vector<double> time_all(const std::vector<Run>& runs) {
  std::vector<double> best(runs.size(), 1e9);
  for (int round = 0; round < kRounds; ++round) {
    for (size_t i = 0; i < runs.size(); ++i) {
      runs[i]();  // brings its tables back into the cache
      const std::clock_t start = std::clock();
      runs[i]();
      best[i] = std::min(best[i], static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
  }
  return best;
}

template <class String>
Run run_hmmseg(const Model& model, const char* mode, const std::vector<String>& texts) {
  const auto options = Options::make(hmmseg_options_new);
  call(hmmseg_options_set, options.get(), "mode", mode);
  const auto tokenizer = std::make_shared<Tokenizer>(
      Tokenizer::make(hmmseg_tokenizer_new, model.get(), options.get()));
  return [=, &texts] {
    hmmseg_result result;
    for (const String& text : texts) {
      call(hmmseg_tokenize, tokenizer->get(), text.data(), text.size(),
           sizeof text[0] == 1 ? HMMSEG_UTF8 : HMMSEG_UTF16, &result);
    }
  };
}

Run run_jieba(const std::vector<std::string>& texts, bool for_search) {
  return [&texts, for_search] {
    for (const std::string& text : texts) {
      jieba_cut(text.data(), text.size(), for_search);
    }
  };
}

Run run_icu(const std::vector<std::u16string>& texts) {
  return [&texts] {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::BreakIterator> words(
        icu::BreakIterator::createWordInstance(icu::Locale::getChinese(), status));
    for (const std::u16string& text : texts) {
      const icu::UnicodeString view(0, text.data(), static_cast<int32_t>(text.size()));
      for (words->setText(view); words->next() != icu::BreakIterator::DONE;) {
      }
    }
  };
}

// Random pieces of 2 to 12 characters.
std::vector<std::string> make_queries(const std::string& text) {
  const icu::UnicodeString all = icu::UnicodeString::fromUTF8(text);
  std::mt19937 random(1);
  std::vector<std::string> queries(kQueries);
  for (std::string& query : queries) {
    const int32_t start = all.getChar32Start(static_cast<int32_t>(random() % all.length()));
    const int32_t end = all.moveIndex32(start, static_cast<int32_t>(2 + random() % 11));
    all.tempSubStringBetween(start, end).toUTF8String(query);
  }
  return queries;
}

void time_file(const std::filesystem::path& path, const Model& model, const Model& with_words) {
  std::vector<std::string> lines;
  std::vector<std::u16string> wide_lines;
  std::vector<std::string> whole(1);
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const icu::UnicodeString wide = icu::UnicodeString::fromUTF8(line);
    wide_lines.emplace_back(wide.getBuffer(), wide.length());
    whole[0] += line + '\n';
    lines.push_back(line);
  }
  const std::vector<std::string> queries = make_queries(whole[0]);
  enum { kCut, kWords, kWide, kUser, kChars, kSearch, kIndex, kIcu };
  enum { kCutWhole = kIcu + 1, kWordsWhole, kCutShort, kWordsShort };
  const std::vector<double> time = time_all(
      {run_jieba(lines, false), run_hmmseg(model, "words", lines),
       run_hmmseg(model, "words", wide_lines), run_hmmseg(with_words, "words", lines),
       run_hmmseg(model, "chars", lines), run_jieba(lines, true), run_hmmseg(model, "index", lines),
       run_icu(wide_lines), run_jieba(whole, false), run_hmmseg(model, "words", whole),
       run_jieba(queries, false), run_hmmseg(model, "words", queries)});
  const double megabytes = static_cast<double>(whole[0].size()) / 1e6;
  fmt::print("| {:20} | {:4.0f} | {:3.0f} | {:5.0f} |", path.stem().string(),
             megabytes / time[kCut], megabytes / time[kIcu], megabytes / time[kWords]);
  for (const double ratio : {time[kCut] / time[kWords], time[kCutWhole] / time[kWordsWhole],
                             time[kSearch] / time[kIndex], time[kCut] / time[kChars],
                             time[kCutShort] / time[kWordsShort]}) {
    fmt::print(" {:4.1f}x |", ratio);
  }
  fmt::print(" {:5.0f}% | {:4.0f}% |\n", 100 * time[kWords] / time[kWide],
             100 * time[kWords] / time[kUser]);
}

}  // namespace

int main(int argc, char** argv) try {
  std::vector<std::string> paths(argv + 1, argv + argc);
  std::vector<std::string> dictionaries;
  if (paths.size() > 1 && paths[0] == "--dict") {
    dictionaries.push_back(paths[1]);
    paths.erase(paths.begin(), paths.begin() + 2);
  }
  const Model model = open_model("");
  Model with_words;
  const double load = time_all({[&] { with_words = open_model("", dictionaries); }})[0];
  fmt::print("The dictionary loads in {:.3f} s.\n\n", load);
  fmt::print(
      "| MB/s, then ratios    | jieba-rs | ICU | words | words | whole file | index | chars "
      "| queries | UTF-16 | dictionary |\n|---|---|---|---|---|---|---|---|---|---|---|\n");
  for (const std::string& path : paths) {
    time_file(path, model, with_words);
  }
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
