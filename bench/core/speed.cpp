// Times the C ABI on one thread beside jieba-rs and ICU's BreakIterator, a line a call.
// It prints the rows that bench/report.py reads.
//
//   bench_core DICTIONARY TEXT...
#include <fmt/format.h>
#include <unicode/brkiter.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <functional>

#include "open_model.hpp"

extern "C" size_t jieba_cut(const char* text, size_t length, bool for_search);

namespace {

using namespace hmmseg::cli;
using Run = std::function<void()>;

constexpr int kRounds = 5;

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

void time_file(const std::filesystem::path& path, const Model& model, const Model& with_words) {
  std::vector<std::string> lines;
  std::vector<std::u16string> wide_lines;
  double megabytes = 0;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const icu::UnicodeString wide = icu::UnicodeString::fromUTF8(line);
    wide_lines.emplace_back(wide.getBuffer(), wide.length());
    megabytes += static_cast<double>(line.size()) / 1e6;
    lines.push_back(line);
  }
  if (megabytes == 0) {
    throw std::runtime_error(fmt::format("cannot read any text from {}", path.string()));
  }
  enum { kCut, kSearch, kIcu, kWords, kIndex, kQuery, kChars, kWide, kUser };
  const std::vector<double> time =
      time_all({run_jieba(lines, false), run_jieba(lines, true), run_icu(wide_lines),
                run_hmmseg(model, "words", lines), run_hmmseg(model, "index", lines),
                run_hmmseg(model, "query", lines), run_hmmseg(model, "chars", lines),
                run_hmmseg(model, "words", wide_lines), run_hmmseg(with_words, "words", lines)});
  const auto row = [&](const char* feature, const char* peer, size_t ours, size_t theirs) {
    fmt::print("{}\t{}\t{}\t{}\t{}\n", feature, peer, path.stem().string(), megabytes / time[ours],
               megabytes / time[theirs]);
  };
  row("words mode", "jieba-rs `cut`", kWords, kCut);
  row("words mode", "ICU", kWords, kIcu);
  row("index mode", "jieba-rs `cut_for_search`", kIndex, kSearch);
  row("query mode", "jieba-rs `cut`", kQuery, kCut);
  row("chars mode", "jieba-rs `cut`", kChars, kCut);
  row("UTF-16", "UTF-8", kWide, kWords);
  row("with the dictionary", "without", kUser, kWords);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) {
    throw std::runtime_error("usage: bench_core DICTIONARY TEXT...");
  }
  const Model model = open_model("");
  Model with_words;
  const double load = time_all({[&] { with_words = open_model("", {argv[1]}); }})[0];
  fmt::print("The dictionary loads in {:.2f} s.\n", load);
  for (int i = 2; i < argc; ++i) {
    time_file(argv[i], model, with_words);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
