// Each line, `name=value`, is refused and changes nothing, or gives options that work.
#include <sstream>

#include "fuzz/support.hpp"

using namespace hmmseg;
using namespace hmmseg::testing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string text(FuzzInput(data, size).rest());
  const auto all = cli::Options::make(hmmseg_options_new);
  const auto trainer = Handle<hmmseg_trainer, hmmseg_trainer_free>::make(
      hmmseg_trainer_new, size % 2 == 0 ? "perceptron" : "counts", nullptr);
  std::vector<std::pair<std::string, std::string>> accepted;
  std::istringstream lines(text);
  for (std::string name, value; std::getline(lines, name, '=') && std::getline(lines, value);) {
    accepts(hmmseg_trainer_set, trainer.get(), name.c_str(), value.c_str());
    if (accepts(hmmseg_options_set, all.get(), name.c_str(), value.c_str())) {
      accepted.emplace_back(name, value);
    }
  }
  Settings settings;
  for (const auto& [name, value] : accepted) {
    settings.emplace_back(name.c_str(), value.c_str());
  }
  const auto tokenizer = cli::Tokenizer::make(hmmseg_tokenizer_new, nullptr, all.get());
  require(hmmseg_tokenizer_fingerprint(tokenizer.get()) ==
              hmmseg_tokenizer_fingerprint(make_tokenizer(nullptr, settings).get()),
          "a refused option changes nothing");
  check_paths<char>(nullptr, settings, text, 7);
  check_paths<char16_t>(nullptr, settings, to_utf16(text), 7);
  return 0;
}
